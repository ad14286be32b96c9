#pragma once

#include "engine/data/tags.h"
#include "engine/evaluation/run.h"
#include "engine/import/import_options.h"

namespace recscope {

/// As one word of a POSIX shell, whatever it holds.
std::string shellWord(std::string_view text);

/// The `recscope evaluate` line that measures the run. `more` are further arguments. With a `width`, it is
/// broken into continued lines.
std::string evaluateCommandText(const ImportOptions& source, const Protocol& protocol, const Run& run,
                                const std::vector<std::string>& more = {}, std::size_t width = 0);

/// What a command needs beside its options to have these tags. Empty without any.
std::vector<std::string> tagArguments(const Tags& tags);

} // namespace recscope
