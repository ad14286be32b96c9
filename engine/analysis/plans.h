#pragma once

#include "engine/evaluation/goal.h"
#include "engine/import/outcome_log.h"
#include "engine/settings/parameter.h"

namespace recscope {

// What an experiment keeps of the search and of each field test.

inline constexpr std::size_t maxTrials = 500;

/// A hyperparameter search: its goal, its models and its number of trials.
struct SearchPlan {
    Goal goal;
    /// Specs. Each model is tried with each re-ranker; an empty one stands for the model's or the preset's
    /// own.
    std::vector<std::string> models;
    std::vector<std::string> reranks;
    std::size_t trials = 40;
    /// Held in every trial.
    ColdStartModels coldStart;

    bool operator==(const SearchPlan&) const = default;
};

/// The settings of a temporal replay.
struct ReplayPlan {
    std::size_t periods = 10;
    /// The model is fitted before every so many periods.
    std::size_t refit = 3;
    /// Weeks or months take the place of `periods`.
    CalendarPeriod by = CalendarPeriod::None;

    bool operator==(const ReplayPlan&) const = default;
};

enum class AttackKind { Bandwagon, Average, Random };

/// The settings of a shilling attack.
struct AttackPlan {
    /// An id. Empty for the item in the middle of the catalogue.
    std::string item;
    AttackKind kind = AttackKind::Bandwagon;
    std::size_t profiles = 200;
    std::size_t filler = 10;
    bool nuke = false;

    bool operator==(const AttackPlan&) const = default;
};

/// The settings of a blind survey of two runs.
struct SurveyPlan {
    /// The styles of the two runs. The run set's first two stand in for any that is not in it.
    std::vector<int> styles{0, 1};
    /// Empty until a survey is started.
    std::filesystem::path responses;

    bool operator==(const SurveyPlan&) const = default;
};

/// The settings of an A/B test: its groups, its power analysis and its outcome log.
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

    bool operator==(const AbPlan&) const = default;
};

const Fields<ReplayPlan>& replayFields();
const Fields<AttackPlan>& attackFields();
const Fields<SurveyPlan>& surveyFields();
const Fields<AbPlan>& abFields();

/// They add up to 1, and are equal if none are given. Throws Error unless there is one for each group.
std::vector<double> sharesFor(std::size_t groups, std::span<const double> given);

} // namespace recscope
