#pragma once

#include "engine/analysis/experiment.h"
#include "engine/study/file/toml_fields.h"

namespace recscope {

Experiment readExperiment(TomlFields fields);

/// Of the table's `split`, if it has one.
std::optional<SplitSpec> readSplit(TomlFields& fields);

} // namespace recscope
