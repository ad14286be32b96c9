#include "engine/analysis/compare/overview.h"

#include <numeric>

namespace recscope {
namespace {

/// The runs that can be held against the baseline in one metric, the best first.
struct Challengers {
    Challengers(const Comparison& comparison, const Metric& primary)
        : metric(primary), baseline(comparison.runs[comparison.baseline]) {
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
    [[nodiscard]] bool isSignificant(const ComparedRun& run) const {
        return run.difference(metric)->isSignificant();
    }
    [[nodiscard]] bool winsSignificantly(const ComparedRun& run) const {
        return isSignificant(run) && gainOf(run) > 0;
    }

    /// As in `31.70% against 30.25%, p < 0.001`.
    [[nodiscard]] Text evidence(const ComparedRun& run) const {
        const Text metricValues =
            Text::tr("%1 against %2")
                .with(formatPrecisely(metric, run.outcome.evaluation.value(metric)),
                      formatPrecisely(metric, baseline.outcome.evaluation.value(metric)));
        const std::optional<double> p = run.difference(metric)->p;
        return p ? (*p < 0.001 ? Text::tr("%1, p\u00a0%2") : Text::tr("%1, p\u00a0=\u00a0%2"))
                       .with(metricValues, formatPValue(*p))
                 : metricValues;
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
    const auto winsSignificantly = [&](const ComparedRun* run) {
        return challengers.winsSignificantly(*run);
    };
    if (const auto winner = std::ranges::find_if(runs, winsSignificantly); winner != runs.end()) {
        const auto winners = std::ranges::count_if(runs, winsSignificantly);
        return winners == 1
                   ? challengers.sentence(
                         Text::tr("“%1” has significantly better %2 than the baseline “%3” (%4)."), **winner)
                   : Text::tr(
                         "%1 runs have significantly better %2 than the baseline “%3”, led by “%4” (%5).")
                         .with(winners, metricName(challengers.metric), challengers.baseline.named.name,
                               (*winner)->named.name, challengers.evidence(**winner));
    }
    const auto unclear =
        std::ranges::find_if(runs, [&](const ComparedRun* run) { return !challengers.isSignificant(*run); });
    if (unclear == runs.end()) {
        return challengers.sentence(
            runs.size() == 1 ? Text::tr("“%1” has significantly worse %2 than the baseline “%3” (%4).")
                             : Text::tr("Every run has significantly worse %2 than the baseline “%3”; the "
                                        "closest is “%1” (%4)."),
            *runs.front());
    }
    return challengers.sentence(
        runs.size() == 1
            ? Text::tr("There is no significant difference in %2 between “%1” and the baseline “%3” (%4).")
            : Text::tr("No run has significantly better %2 than the baseline “%3”. The difference for “%1” "
                       "is not significant (%4)."),
        **unclear);
}

Text thinConclusion(const Challengers& challengers, std::size_t hits) {
    const ComparedRun& leader = *challengers.runs.front();
    return Text::tr("There are too few hits to tell which run has the best %1: the best run has only %2.")
               .with(metricName(challengers.metric), counted(hits, Text::tr("%1 hit"), Text::tr("%1 hits"))) +
           " " +
           (challengers.winsSignificantly(leader)
                ? challengers.sentence(Text::tr("So far, “%1” is ahead of the baseline “%3” in %2 (%4)."),
                                       leader)
                : Text::tr("So there is no evidence that any run beats the baseline “%1”.")
                      .with(challengers.baseline.named.name));
}

Text againstBaseline(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    const ComparedRun& baseline = comparison.runs[comparison.baseline];
    const std::optional<double> reference = baseline.outcome.evaluation.value(metric);
    if (!reference) {
        return Text::tr("Nothing can be concluded, because the baseline “%1” has no value for %2.")
            .with(baseline.named.name, metricName(metric));
    }
    const Challengers challengers(comparison, metric);
    if (challengers.runs.empty()) {
        return Text::tr("The %2 of “%1” is %3, and there is no other run to compare it with.")
            .with(baseline.named.name, metricName(metric), formatPrecisely(metric, reference));
    }
    const ComparedRun& leader = *challengers.runs.front();
    const std::size_t hits =
        std::max(leader.outcome.evaluation.reportedHits, baseline.outcome.evaluation.reportedHits);
    if (metric.countsHits && hits < minHits) {
        return thinConclusion(challengers, hits);
    }
    if (metric.perUser == nullptr) {
        const auto valueOf = [&](const ComparedRun& run) { return run.outcome.evaluation.value(metric); };
        if (const Texts names = namesWith(comparison.runs, valueOf(leader), valueOf);
            challengers.gainOf(leader) > 0 && names.size() > 1) {
            return Text::tr("%1 tie for the best %2, ahead of the baseline “%3” (%4). This metric is not a "
                            "per-user average, so it has no significance test.")
                .with(Text::joined(names, ", "), metricName(metric), baseline.named.name,
                      challengers.evidence(leader));
        }
        return challengers.sentence(
            challengers.gainOf(leader) > 0
                ? Text::tr("“%1” has the best %2, ahead of the baseline “%3” (%4). This metric is not a "
                           "per-user average, so it has no significance test.")
                : Text::tr("No run has better %2 than the baseline “%3”; the closest is “%1” (%4). This "
                           "metric is not a per-user average, so it has no significance test."),
            leader);
    }
    return leader.difference(metric)->p
               ? testedConclusion(challengers)
               : Text::tr("There are too few test users to tell which run has the best %1.")
                     .with(metricName(metric));
}

/// Empty unless returning users lead, and yet have too few hits to speak for all.
Text overAllUsers(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    const auto metricOf = [&](const ComparedRun& run) {
        return run.outcome.evaluation.metricValue(metric).all;
    };
    const ComparedRun& baseline = comparison.runs[comparison.baseline];
    const ComparedRun& best = *std::ranges::max_element(comparison.runs, {}, metricOf);
    const Evaluation& evaluation = best.outcome.evaluation;
    if (!metric.countsHits || !evaluation.returningOnly || evaluation.reportedHits >= minHits ||
        evaluation.counts.hits < minHits || !metricOf(baseline) || metricOf(best) == metricOf(baseline)) {
        return {};
    }
    return Text::tr("When new users are included, “%1” is ahead of the baseline “%2” (%3 against %4).")
        .with(best.named.name, baseline.named.name, formatPrecisely(metric, metricOf(best)),
              formatPrecisely(metric, metricOf(baseline)));
}

Text underConstraints(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    const Text bounds = boundsText(comparison.constraints);
    const ComparedRun* choice = comparison.choice();
    if (choice == nullptr) {
        return Text::tr("No run has %1.").with(bounds);
    }
    const std::optional<double> best = choice->outcome.evaluation.value(metric);
    const Texts names = namesWith(comparison.runs, best, [&](const ComparedRun& run) {
        return comparison.meetsConstraints(run) ? run.outcome.evaluation.value(metric) : std::nullopt;
    });
    return (names.size() > 1 ? Text::tr("Among the runs with %1, these tie for the best: %2 (%3).")
                             : Text::tr("Among the runs with %1, the best is %2 (%3)."))
        .with(bounds, Text::joined(names, ", "), formatPrecisely(metric, best));
}

} // namespace

Text conclusionOf(const Comparison& comparison) {
    const Text verdict = comparison.constraints.empty()
                             ? againstBaseline(comparison)
                             : Text::tr("%1 Ignoring the constraints: %2")
                                   .with(underConstraints(comparison), againstBaseline(comparison));
    return sentences({verdict, overAllUsers(comparison), comparison.predicted});
}

Texts cautionsOf(const Comparison& comparison) {
    Texts warnings;
    if (const Evaluation* any = comparison.anyEvaluation()) {
        warnings.push_back(any->newUsersNote(true).value_or(Text()));
    }
    warnings.push_back(comparison.repeats);
    // Runs with the same caution share a sentence.
    const auto rounding =
        comparison.runs.size() > 2 ? Evaluation::Rounding::Rough : Evaluation::Rounding::Exact;
    std::vector<std::pair<Text, Texts>> namesByWarning;
    const auto add = [&](const Text& warning, const ComparedRun& run) {
        auto found =
            std::ranges::find(namesByWarning, warning, [](const auto& entry) { return entry.first; });
        found = found != namesByWarning.end() ? found : namesByWarning.emplace(found, warning, Texts());
        found->second.push_back(Text::tr("“%1”").with(run.named.name));
    };
    for (const ComparedRun& run : comparison.runs) {
        const bool works = run.outcome.failure.empty();
        for (const Text& warning :
             works ? run.outcome.evaluation.warnings(rounding) : std::vector{run.outcome.failure}) {
            add(warning, run);
        }
        if (works && run.named.tunedOnTest) {
            add(Text::tr("Tuned on the test set: results are optimistic."), run);
        } else if (works && run.named.searchedUnderOtherSplit) {
            add(Text::tr("The split or the data has changed since the search, so this run may have been "
                         "tuned on part of the current test set. Run the search again."),
                run);
        }
    }
    for (const auto& [warning, names] : namesByWarning) {
        const bool ofAll = names.size() > 2 && names.size() == comparison.runs.size();
        warnings.push_back(
            Text::tr("%1: %2").with(ofAll ? Text::tr("Every run") : Text::joined(names, ", "), warning));
    }
    std::erase(warnings, Text());
    return warnings;
}

Text boundsText(std::span<const Constraint> constraints) {
    Texts parts;
    for (const auto& [metric, isUpperBound, bound] : constraints) {
        parts.push_back((isUpperBound ? Text::tr("%1 at most %2") : Text::tr("%1 at least %2"))
                            .with(metricName(*metric), metric->unit == Unit::Share
                                                           ? formatExact(100 * bound) + '%'
                                                           : formatExact(bound)));
    }
    return std::accumulate(
        parts.begin() + 1, parts.end(), parts.front(),
        [](const Text& earlier, const Text& part) { return earlier + Text::tr(" and ") + part; });
}

} // namespace recscope
