#pragma once

#include "engine/analysis/plans.h"
#include "engine/evaluation/comparison.h"
#include "engine/import/survey_file.h"
#include "engine/metrics/statistics.h"
#include "engine/results/result.h"

namespace recscope {

/// The plan's two runs. Throws Error if the run set has only one.
std::array<NamedRun, 2> surveyRuns(const RunSet& runSet, const SurveyPlan& plan);

/// Throws Error if the run cannot make a list for someone who is not in the data.
void requireServing(const Pipeline& pipeline, const Run& run);

/// What tells a run from others in a file of responses.
std::string surveyRunText(const Run& run);

/// An item of a list that a participant sees.
struct SurveyItem {
    Index item = 0;
    /// In words for a participant, which name no model, score or other user.
    Text reason;
};

/// At most ten items, for someone who likes the picks.
std::vector<SurveyItem> surveyList(const Pipeline& serving, const Run& run, std::span<const Index> picks,
                                   const Job& job);

/// Under this many responses, the tally gives no verdict.
inline constexpr std::size_t minResponses = 10;

/// The responses on one pair of runs and one data set. Each pair of values is in the order of `runs`.
struct SurveyTally {
    struct Votes {
        std::array<std::size_t, 2> counts{};
        /// The first run's share of those who chose one.
        [[nodiscard]] Difference test() const { return signTest(counts[0], counts[1]); }
    };
    /// Each participant gives one share for each list.
    struct Shares {
        std::array<Moments, 2> ofRun;
        Moments firstLessSecond;
    };

    std::string data;
    std::array<std::string, 2> runs;
    std::array<std::string, 2> names;
    std::size_t responses = 0;
    Votes preferred;
    Votes trusted;
    /// Of items that they did not know, and of those that they would also try.
    Shares novelty;
    Shares serendipity;
    Moments trustWithReasons;
    Moments trustWithoutReasons;
};

/// The pair with the most responses first.
std::vector<SurveyTally> tallySurvey(std::span<const SurveyResponse> responses);

/// As in `“ItemCF” against “Popular”`.
Text pairName(const SurveyTally& tally);
/// Runs that are in the run set keep their colours.
Result resultOf(const SurveyTally& tally, const RunSet& runSet);

} // namespace recscope
