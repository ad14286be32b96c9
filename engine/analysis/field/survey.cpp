#include "engine/analysis/field/survey.h"

#include "engine/analysis/explain/explainer.h"
#include "engine/text/error.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace recscope {
namespace {

Text plainWordsFor(const ExplainedItem& entry, const Entities& items) {
    const Reason& strongest = *std::ranges::max_element(entry.reasons, {}, [](const Reason& reason) {
        const bool tells = reason.kind != ContributionKind::Base && reason.kind != ContributionKind::Rest &&
                           (reason.weight > 0 || reason.kind == ContributionKind::Fallback);
        return std::pair(tells, reason.weight);
    });
    switch (strongest.weight < 0 ? ContributionKind::Rest : strongest.kind) {
    case ContributionKind::Item:
        return Text::tr("Because you picked %1").with(items.title(*strongest.subject));
    case ContributionKind::User:
    case ContributionKind::Answer:
        return Text::tr("People with similar picks also chose it");
    case ContributionKind::Factor:
    case ContributionKind::Word:
        return Text::tr("It matches the taste shown by your picks");
    case ContributionKind::Bias:
        return Text::tr("People rate it highly");
    case ContributionKind::Popularity:
    case ContributionKind::Fallback:
        return Text::tr("Many people chose it");
    default:
        return Text::tr("Something to try");
    }
}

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

std::array<NamedRun, 2> surveyRuns(const RunSet& runSet, const SurveyPlan& plan) {
    std::vector<NamedRun> runs = runSet.runs;
    if (runs.size() < 2) {
        throw Error(Text::tr("A survey compares two runs. Pin a second one on the Tune page."));
    }
    for (std::size_t side = 0; side < std::min<std::size_t>(2, plan.styles.size()); ++side) {
        if (const auto found =
                std::ranges::find(std::span(runs).subspan(side), plan.styles.at(side), &NamedRun::style);
            found != std::span(runs).end()) {
            std::swap(runs[side], *found);
        }
    }
    return {runs[0], runs[1]};
}

void requireServing(const Pipeline& pipeline, const Run& run) {
    if (run.model.method->about.takesFile) {
        throw Error(Text::tr("Lists from a file cannot be used in a survey, because participants are not in "
                             "the file. Choose another run."));
    }
    servingOf(pipeline).require(run);
}

std::string surveyRunText(const Run& run) {
    std::vector<std::string> words;
    for (const auto& [option, value] : runOptions(run)) {
        words.push_back(words.empty() ? value : fmt::format("{} {}", option, value));
    }
    return fmt::to_string(fmt::join(words, " "));
}

std::vector<SurveyItem> surveyList(const Pipeline& serving, const Run& run, std::span<const Index> picks,
                                   const Job& job) {
    constexpr std::size_t maxItems = 10;
    Explainer explainer(serving, {withValue(run, "top", static_cast<double>(std::min(run.top, maxItems)))},
                        job);
    const Training& training = *explainer.fold().training;
    EditedHistory history;
    std::ranges::for_each(picks,
                          [&](Index item) { history.add(item, ratingOfPick(*run.model.method, training)); });
    std::vector<SurveyItem> list;
    for (const ExplainedItem& entry : explainer.list(
             {.history = history.row(), .edited = true, .leftOut = picks, .added = history.added()},
             maxItems)) {
        const bool unearned = entry.listed.fallback && training.popularity(entry.listed.item) == 0;
        list.push_back({entry.listed.item,
                        unearned ? Text::tr("Something to try") : plainWordsFor(entry, *training.items)});
    }
    return list;
}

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
