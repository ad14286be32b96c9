#pragma once

#include "engine/study/experiment.h"
#include "engine/study/file/toml_fields.h"
#include "engine/study/file/toml_lines.h"

namespace recscope {

/// The tables of an experiment's field tests. Those at their defaults are left out.
void writeFieldTests(TomlLines& lines, const Experiment& experiment);
void readFieldTests(TomlFields& fields, Experiment& experiment);

} // namespace recscope
