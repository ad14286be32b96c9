#pragma once

#include "engine/compute/key.h"

#include <filesystem>
#include <optional>
#include <string>

namespace recscope {

/// Results in a folder, so that they outlive the process. It only ever saves time: a file that is missing,
/// damaged or cannot be written is no error. Any number of threads and processes may share the folder.
class ResultStore {
public:
    /// `build` stands for the code that computes, so that no other program's result is taken for this one's.
    ResultStore(std::filesystem::path folder, Key build) : folder_(std::move(folder)), build_(build) {}

    [[nodiscard]] std::optional<std::string> load(Key key) const;
    void save(Key key, std::string_view bytes) const;
    /// Deletes the files that were used longest ago, until the rest is within the budget.
    void trim(std::uintmax_t budget) const;

private:
    [[nodiscard]] std::filesystem::path pathOf(Key key) const;

    std::filesystem::path folder_;
    Key build_;
};

} // namespace recscope
