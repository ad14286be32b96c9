#include "engine/analysis/compare/overview.h"

#include <numeric>

namespace recscope {
namespace {

/// The runs that can be held against the baseline in one metric, the best first.
struct Challengers {
    Challengers(const Comparison& comparison, const Metric& judgedBy)
        : metric(judgedBy), baseline(comparison.runs[comparison.baseline]) {
        for (const ComparedRun& run : comparison.runs) {
            if (run.difference(metric) != nullptr) {
                runs.push_back(&run);
            }
        }
        std::ranges::stable_sort(runs, std::greater<>(),
                                 [&](const ComparedRun* run) { return gainOf(*run); });
    }

    [[nodiscard]] double gainOf(const ComparedRun& run) const {
        return metric.gain(run.difference(metric)->value);
    }
    [[nodiscard]] bool isClear(const ComparedRun& run) const { return run.difference(metric)->isClear(); }
    [[nodiscard]] bool winsClearly(const ComparedRun& run) const { return isClear(run) && gainOf(run) > 0; }

    /// As in `31.70% against 30.25%, p < 0.001`.
    [[nodiscard]] Text evidence(const ComparedRun& run) const {
        const Text figures = Text::tr("%1 against %2")
                                 .with(formatPrecisely(metric, run.outcome.evaluation.leading(metric)),
                                       formatPrecisely(metric, baseline.outcome.evaluation.leading(metric)));
        const std::optional<double> p = run.difference(metric)->p;
        return p ? (*p < 0.001 ? Text::tr("%1, p\u00a0%2") : Text::tr("%1, p\u00a0=\u00a0%2"))
                       .with(figures, formatPValue(*p))
                 : figures;
    }

    [[nodiscard]] Text sentence(const Text& pattern, const ComparedRun& run) const {
        return pattern.with(run.named.name, metricName(metric), baseline.named.name, evidence(run));
    }

    const Metric& metric;
    const ComparedRun& baseline;
    std::vector<const ComparedRun*> runs;
};

Text testedConclusion(const Challengers& challengers) {
    const auto& runs = challengers.runs;
    const auto winsClearly = [&](const ComparedRun* run) { return challengers.winsClearly(*run); };
    if (const auto winner = std::ranges::find_if(runs, winsClearly); winner != runs.end()) {
        const auto winners = std::ranges::count_if(runs, winsClearly);
        return winners == 1
                   ? challengers.sentence(
                         Text::tr("“%1” is clearly better in %2 than the baseline “%3” (%4)."), **winner)
                   : Text::tr("%1 runs are clearly better in %2 than the baseline “%3”, led by “%4” (%5).")
                         .with(winners, metricName(challengers.metric), challengers.baseline.named.name,
                               (*winner)->named.name, challengers.evidence(**winner));
    }
    const auto unclear =
        std::ranges::find_if(runs, [&](const ComparedRun* run) { return !challengers.isClear(*run); });
    if (unclear == runs.end()) {
        return challengers.sentence(
            runs.size() == 1
                ? Text::tr("“%1” is clearly worse in %2 than the baseline “%3” (%4).")
                : Text::tr(
                      "Every run is clearly worse in %2 than the baseline “%3”; the nearest is “%1” (%4)."),
            *runs.front());
    }
    return challengers.sentence(
        runs.size() == 1
            ? Text::tr("There is no clear difference in %2 between “%1” and the baseline “%3” (%4).")
            : Text::tr(
                  "No run clearly beats the baseline “%3” in %2: there is no clear difference to “%1” (%4)."),
        **unclear);
}

Text thinConclusion(const Challengers& challengers, std::size_t hits) {
    const ComparedRun& leader = *challengers.runs.front();
    return Text::tr("There is too little to tell which run has the best %1: the best has only %2.")
               .with(metricName(challengers.metric), counted(hits, Text::tr("%1 hit"), Text::tr("%1 hits"))) +
           " " +
           (challengers.winsClearly(leader)
                ? challengers.sentence(Text::tr("So far, “%1” is ahead of the baseline “%3” in %2 (%4)."),
                                       leader)
                : Text::tr("So nothing is shown to beat the baseline “%1”.")
                      .with(challengers.baseline.named.name));
}

Text againstBaseline(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    const ComparedRun& baseline = comparison.runs[comparison.baseline];
    const std::optional<double> reference = baseline.outcome.evaluation.leading(metric);
    if (!reference) {
        return Text::tr("Nothing can be concluded, since the baseline “%1” has no %2.")
            .with(baseline.named.name, metricName(metric));
    }
    const Challengers challengers(comparison, metric);
    if (challengers.runs.empty()) {
        return Text::tr("“%1” has %2 %3, and there is no other run to hold against it.")
            .with(baseline.named.name, metricName(metric), formatPrecisely(metric, reference));
    }
    const ComparedRun& leader = *challengers.runs.front();
    const std::size_t hits =
        std::max(leader.outcome.evaluation.leadingHits, baseline.outcome.evaluation.leadingHits);
    if (metric.countsHits && hits < enoughHits) {
        return thinConclusion(challengers, hits);
    }
    if (metric.perUser == nullptr) {
        const auto valueOf = [&](const ComparedRun& run) { return run.outcome.evaluation.leading(metric); };
        if (const Texts names = namesWith(comparison.runs, valueOf(leader), valueOf);
            challengers.gainOf(leader) > 0 && names.size() > 1) {
            return Text::tr("%1 tie for the best %2, ahead of the baseline “%3” (%4), but this metric is "
                            "no mean over users and has no test.")
                .with(Text::joined(names, ", "), metricName(metric), baseline.named.name,
                      challengers.evidence(leader));
        }
        return challengers.sentence(
            challengers.gainOf(leader) > 0
                ? Text::tr("“%1” has the best %2, ahead of the baseline “%3” (%4), but "
                           "this metric is no mean over users and has no test.")
                : Text::tr("No run beats the baseline “%3” in %2; the nearest is “%1” "
                           "(%4), but this metric is no mean over users and has no test."),
            leader);
    }
    return leader.difference(metric)->p
               ? testedConclusion(challengers)
               : Text::tr("There are too few judged users to tell which run has the best %1.")
                     .with(metricName(metric));
}

/// Empty unless returning users lead, and yet have too few hits to speak for all.
Text overAllUsers(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    const auto figureOf = [&](const ComparedRun& run) { return run.outcome.evaluation.figure(metric).all; };
    const ComparedRun& baseline = comparison.runs[comparison.baseline];
    const ComparedRun& best = *std::ranges::max_element(comparison.runs, {}, figureOf);
    const Evaluation& evaluation = best.outcome.evaluation;
    if (!metric.countsHits || !evaluation.leadsWithReturning || evaluation.leadingHits >= enoughHits ||
        evaluation.turnout.hits < enoughHits || !figureOf(baseline) || figureOf(best) == figureOf(baseline)) {
        return {};
    }
    return Text::tr("With the new users, “%1” is ahead of the baseline “%2” (%3 against %4).")
        .with(best.named.name, baseline.named.name, formatPrecisely(metric, figureOf(best)),
              formatPrecisely(metric, figureOf(baseline)));
}

Text underRequirements(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    const Text bounds = boundsText(comparison.requirements);
    const ComparedRun* choice = comparison.choice();
    if (choice == nullptr) {
        return Text::tr("No run has %1.").with(bounds);
    }
    const std::optional<double> best = choice->outcome.evaluation.leading(metric);
    const Texts names = namesWith(comparison.runs, best, [&](const ComparedRun& run) {
        return comparison.meetsRequirements(run) ? run.outcome.evaluation.leading(metric) : std::nullopt;
    });
    return (names.size() > 1 ? Text::tr("With %1, these runs tie for the best: %2 (%3).")
                             : Text::tr("With %1, the best is %2 (%3)."))
        .with(bounds, Text::joined(names, ", "), formatPrecisely(metric, best));
}

} // namespace

Text conclusionOf(const Comparison& comparison) {
    const Text verdict = comparison.requirements.empty()
                             ? againstBaseline(comparison)
                             : Text::tr("%1 Requirements aside: %2")
                                   .with(underRequirements(comparison), againstBaseline(comparison));
    return sentences({verdict, overAllUsers(comparison), comparison.predicted});
}

Texts cautionsOf(const Comparison& comparison) {
    Texts warnings;
    if (const Evaluation* any = comparison.anyEvaluation()) {
        warnings.push_back(any->newUsersNote(true).value_or(Text()));
    }
    warnings.push_back(comparison.repeats);
    // Runs with the same caution share a sentence.
    const auto counts = comparison.runs.size() > 2 ? Evaluation::Counts::Rough : Evaluation::Counts::Exact;
    std::vector<std::pair<Text, Texts>> namesByCaution;
    const auto add = [&](const Text& caution, const ComparedRun& run) {
        auto found =
            std::ranges::find(namesByCaution, caution, [](const auto& entry) { return entry.first; });
        found = found != namesByCaution.end() ? found : namesByCaution.emplace(found, caution, Texts());
        found->second.push_back(Text::tr("“%1”").with(run.named.name));
    };
    for (const ComparedRun& run : comparison.runs) {
        const bool works = run.outcome.failure.empty();
        for (const Text& caution :
             works ? run.outcome.evaluation.cautions(counts) : std::vector{run.outcome.failure}) {
            add(caution, run);
        }
        if (works && run.named.tunedOnTest) {
            add(Text::tr("Tuned on the rows that judge it, which flatters its figures."), run);
        } else if (works && run.named.searchedUnderOtherSplit) {
            add(Text::tr("The split or the data has changed since the search tried it, so it may have seen "
                         "part of "
                         "this test set. Search again."),
                run);
        }
    }
    for (const auto& [caution, names] : namesByCaution) {
        const bool ofAll = names.size() > 2 && names.size() == comparison.runs.size();
        warnings.push_back(
            Text::tr("%1: %2").with(ofAll ? Text::tr("Every run") : Text::joined(names, ", "), caution));
    }
    std::erase(warnings, Text());
    return warnings;
}

Text boundsText(std::span<const Requirement> requirements) {
    Texts parts;
    for (const auto& [metric, isCeiling, bound] : requirements) {
        parts.push_back((isCeiling ? Text::tr("%1 at most %2") : Text::tr("%1 at least %2"))
                            .with(metricName(*metric), metric->unit == Unit::Share
                                                           ? formatExact(100 * bound) + '%'
                                                           : formatExact(bound)));
    }
    return std::accumulate(
        parts.begin() + 1, parts.end(), parts.front(),
        [](const Text& earlier, const Text& part) { return earlier + Text::tr(" and ") + part; });
}

} // namespace recscope
