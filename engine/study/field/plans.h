#pragma once

#include "engine/import/outcome_log.h"
#include "engine/settings/parameter.h"

namespace recscope {

// What an experiment keeps of each field test.

struct ReplayPlan {
    std::size_t periods = 10;
    /// The model is fitted before every so many periods.
    std::size_t refit = 3;
    bool inReport = false;

    bool operator==(const ReplayPlan&) const = default;
};

const Parameter& periodsParameter();
const Parameter& refitParameter();

enum class AttackKind { Bandwagon, Average, Random };
inline constexpr std::array attackKindWords{"bandwagon", "average", "random"};

struct AttackPlan {
    /// An id. Empty for the item in the middle of the catalogue.
    std::string item;
    AttackKind kind = AttackKind::Bandwagon;
    std::size_t profiles = 200;
    std::size_t filler = 10;
    bool nuke = false;
    bool inReport = false;

    bool operator==(const AttackPlan&) const = default;
};

const Parameter& attackKindParameter();
const Parameter& profilesParameter();
const Parameter& fillerParameter();

struct SurveyPlan {
    /// The styles of the two runs. The lineup's first two stand in for any that is not in it.
    std::array<int, 2> styles{0, 1};
    /// Empty until a survey is started.
    std::filesystem::path responses;
    bool inReport = false;

    bool operator==(const SurveyPlan&) const = default;
};

struct AbPlan {
    std::string salt = "test 1";
    /// The styles of the runs that get no group.
    std::vector<int> without;
    /// In the order of the groups, the control first. Empty for equal ones.
    std::vector<double> shares;
    /// For planning: a user's mean outcome, its deviation (empty for a yes or no), and the lift to be seen.
    double mean = 0.1;
    std::optional<double> deviation;
    double lift = 0.05;
    OutcomeSource log;
    /// A group of the log. Empty for the one whose name says so, or else the first.
    std::string control;
    bool inReport = false;

    bool operator==(const AbPlan&) const = default;
};

const Parameter& plannedMeanParameter();
const Parameter& plannedDeviationParameter();
const Parameter& plannedLiftParameter();

inline constexpr Range allowedGroupShares{1e-6, 1e9};

/// Reads `90,10` or `0.9 0.1`. Throws UsageError unless all are above 0.
std::vector<double> parseShares(std::string_view text);
/// They add up to 1, and are equal if none are given. Throws Error unless there is one for each group.
std::vector<double> sharesFor(std::size_t groups, std::span<const double> given);

} // namespace recscope
