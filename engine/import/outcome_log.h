#pragma once

#include "engine/import/import.h"

namespace recscope {

/// How a user's rows become their one outcome.
enum class PerUser { Mean, Sum, FromData };
inline constexpr std::array perUserWords{"mean", "sum"};

/// Where the outcome log of an A/B test is, and how to read it.
struct OutcomeSource {
    /// Only the options that say how a table is read are used. `columns` has the keys of `outcomeRoleKeys`.
    ImportOptions file{.data = {}};
    /// In a log of events, only this one has an outcome: the row's amount, or 1. Any other has 0.
    std::string event;
    PerUser perUser = PerUser::FromData;

    bool operator==(const OutcomeSource&) const = default;
};

/// The outcomes of one arm of an A/B test.
struct OutcomeGroup {
    std::string name;
    /// For each of its users, the sum of their rows' outcomes, and how many rows they have.
    std::vector<double> sums;
    std::vector<std::size_t> rows;

    /// One for each of its users.
    [[nodiscard]] std::vector<double> outcomes(PerUser perUser) const;
};

/// The outcomes of an A/B test.
struct OutcomeLog {
    std::string name;
    /// What is measured, as in `"revenue"`.
    Text outcome;
    /// At least two, by name. Names that differ only in case are one.
    std::vector<OutcomeGroup> groups;
    std::vector<Text> notes;
    /// Still `FromData` if neither the user nor the column says.
    PerUser perUser = PerUser::FromData;
};

std::span<const ColumnChoices::RoleKey> outcomeRoleKeys();

/// The start of the file, as `readOutcomeLog` would read it.
ImportPreview previewOutcomeLog(const OutcomeSource& source, const Job& job);

/// Throws Error with the file, the line and the cause; also for a single group, and for a user in two.
OutcomeLog readOutcomeLog(const OutcomeSource& source, const Job& job);

} // namespace recscope
