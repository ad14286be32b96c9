#include "engine/analysis/field/survey_tally.h"

#include <algorithm>
#include <map>

namespace recscope {
namespace {

void addShares(SurveyTally::Shares& shares, const std::array<const SurveyResponse::Side*, 2>& sides,
               bool mustAppeal) {
    std::array<double, 2> values{};
    for (std::size_t run = 0; run < 2; ++run) {
        const std::vector<SurveyResponse::Mark>& marks = sides.at(run)->marks;
        const auto count = std::ranges::count_if(marks, [&](const SurveyResponse::Mark& mark) {
            return !mark.knew && (mark.wouldTry || !mustAppeal);
        });
        shares.ofRun.at(run).add(values.at(run) =
                                     static_cast<double>(count) / static_cast<double>(marks.size()));
    }
    shares.firstLessSecond.add(values[0] - values[1]);
}

} // namespace

std::vector<SurveyTally> tallySurvey(std::span<const SurveyResponse> responses) {
    std::map<std::array<std::string, 3>, SurveyTally> byPair;
    for (const SurveyResponse& response : responses) {
        const std::size_t first = response.sides[0].run <= response.sides[1].run ? 0 : 1;
        const std::array sides{&response.sides.at(first), &response.sides.at(1 - first)};
        SurveyTally& tally = byPair[{response.data, sides[0]->run, sides[1]->run}];
        tally.data = response.data;
        tally.runs = {sides[0]->run, sides[1]->run};
        tally.names = {sides[0]->name, sides[1]->name};
        ++tally.responses;
        for (const auto& [choice, votes] :
             {std::pair(response.preferred, &tally.preferred), {response.trusted, &tally.trusted}}) {
            if (choice != SurveyChoice::Neither) {
                ++votes->counts.at(static_cast<std::size_t>(choice) == first ? 0 : 1);
            }
        }
        addShares(tally.novelty, sides, false);
        addShares(tally.serendipity, sides, true);
        (response.reasonsShown ? tally.trustWithReasons : tally.trustWithoutReasons).add(response.trust);
    }
    std::vector<SurveyTally> tallies;
    std::ranges::transform(byPair, std::back_inserter(tallies),
                           [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(tallies, std::greater<>(), &SurveyTally::responses);
    return tallies;
}

} // namespace recscope
