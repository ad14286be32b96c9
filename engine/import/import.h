#pragma once

#include "engine/data/dataset.h"
#include "engine/import/row_layout.h"

namespace recscope {

/// Throws Error with the file, the line and the cause.
std::shared_ptr<const Dataset> importDataset(const ImportOptions& options, const Job& job = {});

/// The start of a file, as `importDataset` would read it.
struct ImportPreview {
    TableForm form;
    /// Has no columns if there is no table. Its `ambiguity` then says why.
    RowLayout layout;
    /// Whether the ambiguity is that the file seems to have another layout than rows.
    bool needsLayout = false;
    /// The header of the item file, if it has one. Has no cells without an item file that can be read.
    Record firstItemLine;
};

ImportPreview previewImport(const ImportOptions& options, const Job& job = {});

} // namespace recscope
