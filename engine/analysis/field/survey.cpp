#include "engine/analysis/field/survey.h"

#include "engine/analysis/explain/explainer.h"
#include "engine/text/error.h"

#include <fmt/format.h>

namespace recscope {
namespace {

Text plainWordsFor(const ExplainedItem& entry, const Entities& items) {
    const Reason& strongest = *std::ranges::max_element(entry.reasons, {}, [](const Reason& reason) {
        const bool tells = reason.kind != PartKind::Base && reason.kind != PartKind::Rest &&
                           (reason.weight > 0 || reason.kind == PartKind::Fallback);
        return std::pair(tells, reason.weight);
    });
    switch (strongest.weight < 0 ? PartKind::Rest : strongest.kind) {
    case PartKind::Item:
        return Text::tr("Because you picked %1").with(items.title(*strongest.subject));
    case PartKind::User:
    case PartKind::Answer:
        return Text::tr("People with picks like yours have it");
    case PartKind::Factor:
    case PartKind::Word:
        return Text::tr("It suits the taste that your picks show");
    case PartKind::Bias:
        return Text::tr("People rate it well");
    case PartKind::Popularity:
    case PartKind::Fallback:
        return Text::tr("Many people have it");
    default:
        return Text::tr("Something to try");
    }
}

} // namespace

std::array<NamedRun, 2> surveyRuns(const Lineup& lineup, const SurveyPlan& plan) {
    std::vector<NamedRun> runs = lineup.runs;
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
        throw Error(Text::tr(
            "Lists from a file have nothing for a participant, who is not in the data. Choose another run."));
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
    constexpr std::size_t mostItems = 10;
    Explainer explainer(serving, {withValue(run, "top", static_cast<double>(std::min(run.top, mostItems)))},
                        job);
    const Training& training = *explainer.fold().training;
    EditedHistory history;
    std::ranges::for_each(picks,
                          [&](Index item) { history.add(item, ratingOfPick(*run.model.method, training)); });
    std::vector<SurveyItem> list;
    for (const ExplainedItem& entry :
         explainer.list({.history = history.row(), .edited = true, .leftOut = picks}, mostItems)) {
        const bool unearned = entry.listed.fallback && training.popularity(entry.listed.item) == 0;
        list.push_back({entry.listed.item,
                        unearned ? Text::tr("Something to try") : plainWordsFor(entry, *training.items)});
    }
    return list;
}

} // namespace recscope
