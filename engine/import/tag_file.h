#pragma once

#include "engine/compute/job.h"
#include "engine/data/tags.h"

namespace recscope {

/// The tags that a file gives and rejects.
struct TagFile {
    std::vector<ItemTag> given;
    std::vector<ItemTag> rejected;
    /// How it matched the items.
    Text note;

    void addTo(Tags& tags) const {
        tags.give(given);
        tags.reject(rejected);
    }
};

/// Reads a table with a column of item ids, one of tags, and perhaps a status. Ids that are not among the
/// items are kept. Throws Error, with the line and the cause.
TagFile readTagFile(const std::filesystem::path& path, const Entities& items, const Job& job,
                    const std::string& encoding = {});

/// A row for each item and tag, which `readTagFile` reads back.
std::string tagsCsv(const Tags& tags, const Entities& items);

} // namespace recscope
