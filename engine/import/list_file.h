#pragma once

#include "engine/compute/job.h"
#include "engine/compute/top_k.h"
#include "engine/data/entities.h"

#include <filesystem>

namespace recscope {

/// Lists that another program made, as far as the data knows their users and items.
struct ListFile {
    /// For each user, the best first. Scores are the file's own where it has some that agree with its order,
    /// and else 1 / place.
    Ragged<Scored> lists;
    /// The different ids in the file, and how many of them the data has.
    std::size_t users = 0;
    std::size_t matchedUsers = 0;
    std::size_t items = 0;
    std::size_t matchedItems = 0;
    /// What the lists are ordered by.
    Text order;
};

/// Reads `user,item` with a rank, a score, or neither, in any format that data may have. Throws Error if no
/// row matches.
ListFile readListFile(const std::filesystem::path& path, const Entities& users, const Entities& items,
                      const Job& job);

} // namespace recscope
