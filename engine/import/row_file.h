#pragma once

#include "engine/compute/job.h"
#include "engine/data/dataset_builder.h"
#include "engine/import/import_options.h"
#include "engine/import/source.h"

namespace recscope {

struct RowFile {
    RawRows rows;
    std::size_t skipped = 0;
    /// Which column was taken as what.
    std::vector<Text> layoutNotes;
    /// What was dropped, or read in a special way.
    std::vector<Text> notes;
};

/// Reads a delimited file of interactions, numbering its ids in `builder`.
RowFile readRowFile(const Source& source, const ImportOptions& options, DatasetBuilder& builder,
                    const Job& job);

} // namespace recscope
