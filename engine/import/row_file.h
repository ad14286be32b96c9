#pragma once

#include "engine/compute/job.h"
#include "engine/data/dataset_builder.h"
#include "engine/import/import_options.h"
#include "engine/import/rating_meaning.h"
#include "engine/import/source.h"

namespace recscope {

/// A file of interactions as it was read, with notes on how.
struct RowFile {
    RawRows rows;
    RawRows declined;
    std::size_t skipped = 0;
    /// Those of the skipped rows that are guests'.
    std::size_t guests = 0;
    UserUnit unit = UserUnit::Person;
    /// Sessions or baskets that stand for users are numbered within each person, so their ids have the
    /// person's too.
    bool unitsArePerPerson = false;
    bool hasQuantities = false;
    /// As given or found.
    Layout layout = Layout::Rows;
    /// Empty if the file has no column of ratings.
    std::optional<RatingMeaning> meaning;
    /// Which column was taken as what.
    std::vector<Text> layoutNotes;
    /// What was dropped, or read in a special way.
    std::vector<Text> notes;
};

/// Reads a file of interactions, numbering its ids in `builder`. `data` is null, except for a test file. That
/// takes the meaning of the data's ratings, since its own few values may suggest another.
RowFile readRowFile(const Source& source, const ImportOptions& options, const RowFile* data,
                    DatasetBuilder& builder, const Job& job);

} // namespace recscope
