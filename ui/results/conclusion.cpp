#include "ui/common/wording.h"
#include "ui/results/metric_parts.h"
#include "ui/results/phrases.h"

#include <algorithm>

namespace recscope::ui {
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
    [[nodiscard]] QString evidence(const ComparedRun& run) const {
        const QString figures =
            Phrases::tr("%1 against %2")
                .arg(Phrases::figure(metric, run.outcome.evaluation.leading(metric)),
                     Phrases::figure(metric, baseline.outcome.evaluation.leading(metric)));
        const std::optional<double> p = run.difference(metric)->p;
        return p ? (*p < 0.001 ? Phrases::tr("%1, p\u00a0%2") : Phrases::tr("%1, p\u00a0=\u00a0%2"))
                       .arg(figures, Phrases::pValue(*p))
                 : figures;
    }

    [[nodiscard]] QString sentence(const QString& pattern, const ComparedRun& run) const {
        return pattern.arg(shown(run.named.name), Phrases::metricName(metric), shown(baseline.named.name),
                           evidence(run));
    }

    const Metric& metric;
    const ComparedRun& baseline;
    std::vector<const ComparedRun*> runs;
};

QString testedConclusion(const Challengers& challengers) {
    const auto& runs = challengers.runs;
    const auto winsClearly = [&](const ComparedRun* run) { return challengers.winsClearly(*run); };
    if (const auto winner = std::ranges::find_if(runs, winsClearly); winner != runs.end()) {
        const auto winners = std::ranges::count_if(runs, winsClearly);
        return winners == 1
                   ? challengers.sentence(
                         Phrases::tr("“%1” is clearly better in %2 than the baseline “%3” (%4)."), **winner)
                   : Phrases::tr("%1 runs are clearly better in %2 than the baseline “%3”, led by “%4” (%5).")
                         .arg(QString::number(winners), Phrases::metricName(challengers.metric),
                              shown(challengers.baseline.named.name), shown((*winner)->named.name),
                              challengers.evidence(**winner));
    }
    const auto unclear =
        std::ranges::find_if(runs, [&](const ComparedRun* run) { return !challengers.isClear(*run); });
    if (unclear == runs.end()) {
        return challengers.sentence(
            runs.size() == 1
                ? Phrases::tr("“%1” is clearly worse in %2 than the baseline “%3” (%4).")
                : Phrases::tr(
                      "Every run is clearly worse in %2 than the baseline “%3”; the nearest is “%1” (%4)."),
            *runs.front());
    }
    return challengers.sentence(
        runs.size() == 1
            ? Phrases::tr("There is no clear difference in %2 between “%1” and the baseline “%3” (%4).")
            : Phrases::tr(
                  "No run clearly beats the baseline “%3” in %2: there is no clear difference to “%1” (%4)."),
        **unclear);
}

QString thinConclusion(const Challengers& challengers, std::size_t hits) {
    const ComparedRun& leader = *challengers.runs.front();
    return Phrases::tr("There is too little to tell which run has the best %1: the best has only %2.")
               .arg(Phrases::metricName(challengers.metric),
                    shown(counted(hits, Text::tr("%1 hit"), Text::tr("%1 hits")))) +
           ' ' +
           (challengers.winsClearly(leader)
                ? challengers.sentence(Phrases::tr("So far, “%1” is ahead of the baseline “%3” in %2 (%4)."),
                                       leader)
                : Phrases::tr("So nothing is shown to beat the baseline “%1”.")
                      .arg(shown(challengers.baseline.named.name)));
}

QString againstBaseline(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    const ComparedRun& baseline = comparison.runs[comparison.baseline];
    const std::optional<double> reference = baseline.outcome.evaluation.leading(metric);
    if (!reference) {
        return Phrases::tr("Nothing can be concluded, since the baseline “%1” has no %2.")
            .arg(shown(baseline.named.name), Phrases::metricName(metric));
    }
    const Challengers challengers(comparison, metric);
    if (challengers.runs.empty()) {
        return Phrases::tr("“%1” has %2 %3, and there is no other run to hold against it.")
            .arg(shown(baseline.named.name), Phrases::metricName(metric), Phrases::figure(metric, reference));
    }
    const ComparedRun& leader = *challengers.runs.front();
    const std::size_t hits =
        std::max(leader.outcome.evaluation.leadingHits, baseline.outcome.evaluation.leadingHits);
    if (metric.countsHits && hits < enoughHits) {
        return thinConclusion(challengers, hits);
    }
    if (metric.perUser == nullptr) {
        const auto valueOf = [&](const ComparedRun& run) { return run.outcome.evaluation.leading(metric); };
        if (const QStringList names = namesWith(comparison.runs, valueOf(leader), valueOf);
            challengers.gainOf(leader) > 0 && names.size() > 1) {
            return Phrases::tr("%1 tie for the best %2, ahead of the baseline “%3” (%4), but this metric is "
                               "no mean over users and has no test.")
                .arg(names.join(", "), Phrases::metricName(metric), shown(baseline.named.name),
                     challengers.evidence(leader));
        }
        return challengers.sentence(
            challengers.gainOf(leader) > 0
                ? Phrases::tr("“%1” has the best %2, ahead of the baseline “%3” (%4), but "
                              "this metric is no mean over users and has no test.")
                : Phrases::tr("No run beats the baseline “%3” in %2; the nearest is “%1” "
                              "(%4), but this metric is no mean over users and has no test."),
            leader);
    }
    return leader.difference(metric)->p
               ? testedConclusion(challengers)
               : Phrases::tr("There are too few judged users to tell which run has the best %1.")
                     .arg(Phrases::metricName(metric));
}

/// Empty unless returning users lead, and yet have too few hits to speak for all.
QString overAllUsers(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    const auto figureOf = [&](const ComparedRun& run) {
        const auto found = run.outcome.evaluation.figures.find(metric.key);
        return found != run.outcome.evaluation.figures.end() ? found->second.all : std::nullopt;
    };
    const ComparedRun& baseline = comparison.runs[comparison.baseline];
    const ComparedRun& best = *std::ranges::max_element(comparison.runs, {}, figureOf);
    const Evaluation& evaluation = best.outcome.evaluation;
    if (!metric.countsHits || !evaluation.leadsWithReturning || evaluation.leadingHits >= enoughHits ||
        evaluation.turnout.hits < enoughHits || !figureOf(baseline) || figureOf(best) == figureOf(baseline)) {
        return {};
    }
    return Phrases::tr("With the new users, “%1” is ahead of the baseline “%2” (%3 against %4).")
        .arg(shown(best.named.name), shown(baseline.named.name), Phrases::figure(metric, figureOf(best)),
             Phrases::figure(metric, figureOf(baseline)));
}

QString underRequirements(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    const QString bounds = Phrases::bounds(comparison.requirements);
    const ComparedRun* choice = comparison.choice();
    if (choice == nullptr) {
        return Phrases::tr("No run has %1.").arg(bounds);
    }
    const std::optional<double> best = choice->outcome.evaluation.leading(metric);
    const QStringList names = namesWith(comparison.runs, best, [&](const ComparedRun& run) {
        return comparison.meetsRequirements(run) ? run.outcome.evaluation.leading(metric) : std::nullopt;
    });
    return (names.size() > 1 ? Phrases::tr("With %1, these runs tie for the best: %2 (%3).")
                             : Phrases::tr("With %1, the best is %2 (%3)."))
        .arg(bounds, names.join(", "), Phrases::figure(metric, best));
}

} // namespace

QString Phrases::conclusion(const Comparison& comparison) {
    const QString verdict =
        comparison.requirements.empty()
            ? againstBaseline(comparison)
            : tr("%1 Requirements aside: %2").arg(underRequirements(comparison), againstBaseline(comparison));
    QStringList sentences{verdict, overAllUsers(comparison), shown(comparison.predicted)};
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QStringList Phrases::cautions(const Comparison& comparison) {
    QStringList sentences;
    if (const Evaluation* any = comparison.anyEvaluation()) {
        sentences << shown(any->newUsersNote(true).value_or(Text()));
    }
    sentences << shown(comparison.repeats);
    // Runs with the same caution share a sentence.
    const auto counts = comparison.runs.size() > 2 ? Evaluation::Counts::Rough : Evaluation::Counts::Exact;
    std::vector<std::pair<QString, QStringList>> namesByCaution;
    const auto add = [&](const QString& caution, const ComparedRun& run) {
        auto found =
            std::ranges::find(namesByCaution, caution, [](const auto& entry) { return entry.first; });
        found = found != namesByCaution.end() ? found : namesByCaution.emplace(found, caution, QStringList());
        found->second << tr("“%1”").arg(shown(run.named.name));
    };
    for (const ComparedRun& run : comparison.runs) {
        const bool works = run.outcome.failure.empty();
        for (const Text& caution :
             works ? run.outcome.evaluation.cautions(counts) : std::vector{run.outcome.failure}) {
            add(shown(caution), run);
        }
        if (works && run.named.tunedOnTest) {
            add(tr("Tuned on the rows that judge it, which flatters its figures."), run);
        } else if (works && run.named.searchedUnderOtherSplit) {
            add(tr("The split or the data has changed since the search tried it, so it may have seen part of "
                   "this test set. Search again."),
                run);
        }
    }
    for (const auto& [caution, names] : namesByCaution) {
        const bool ofAll = names.size() > 2 && names.size() == std::ssize(comparison.runs);
        sentences << tr("%1: %2").arg(ofAll ? tr("Every run") : names.join(", "), caution);
    }
    sentences.removeAll(QString());
    return sentences;
}

} // namespace recscope::ui
