#pragma once

#include "engine/import/survey_file.h"
#include "engine/metrics/statistics.h"
#include "engine/results/result.h"

namespace recscope {

/// Under this many responses, the tally gives no verdict.
inline constexpr std::size_t enoughResponses = 10;

/// The responses on one pair of runs and one data set. Each pair of figures is in the order of `runs`.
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
/// Runs that are in the lineup keep their colours.
Result resultOf(const SurveyTally& tally, const Lineup& lineup);

} // namespace recscope
