#pragma once

#include "engine/compute/job.h"
#include "engine/data/dataset.h"
#include "engine/import/import_options.h"

namespace recscope {

/// Throws Error with the file, the line and the cause.
std::shared_ptr<const Dataset> importDataset(const ImportOptions& options, const Job& job = {});

} // namespace recscope
