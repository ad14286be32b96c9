#pragma once

#include "engine/compute/files.h"
#include "engine/compute/key.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace recscope {

/// Results in a folder, so that they outlive the process. A file that is missing or damaged is no error, and
/// one is there whole or not at all. Any number of threads, processes and machines may share the folder.
class ResultStore {
public:
    enum class Writing {
        /// The store only saves time.
        IfPossible,
        /// It is the work's only outcome, so a failure throws Error.
        Required,
    };

    /// `build` stands for the code that computes, so that no other program's result is taken for this one's.
    ResultStore(std::filesystem::path folder, Key build, Writing writing = Writing::IfPossible)
        : folder_(std::move(folder)), build_(build), writing_(writing) {}

    /// Empty if the result is missing or damaged.
    [[nodiscard]] std::optional<std::string> load(Key key) const;
    void save(Key key, std::string_view bytes) const;
    /// Deletes the files that were used longest ago, until the rest is within the budget, and those unused
    /// for a week: they are about people, and must not long outlive the data.
    void trim(std::uintmax_t budget) const;

private:
    [[nodiscard]] std::filesystem::path pathOf(Key key) const;

    std::filesystem::path folder_;
    Key build_;
    Writing writing_;
};

/// For this build of the program. It trims the folder to its budget.
std::shared_ptr<const ResultStore> openResultStore(const std::filesystem::path& folder = cacheFolder() /
                                                                                         "results");

/// For shards, which may run on differing processors. Nothing in it is ever deleted.
std::shared_ptr<const ResultStore> openShardStore(const std::filesystem::path& folder,
                                                  ResultStore::Writing writing);

/// An earlier release kept plain copies of large data files in the user's cache.
void deleteCopiesOfData();

} // namespace recscope
