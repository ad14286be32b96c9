#pragma once

#include "engine/import/import_options.h"
#include "engine/study/run.h"

namespace recscope {

/// As one word of a POSIX shell, whatever it holds.
std::string shellWord(std::string_view text);

/// The `recscope evaluate` line that measures the run. `more` are further arguments.
std::string evaluateCommandText(const ImportOptions& source, const Protocol& protocol, const Run& run,
                                const std::vector<std::string>& more = {});

} // namespace recscope
