#include "ui/results/phrases.h"

#include "engine/study/filter_words.h"
#include "ui/common/wording.h"

#include <algorithm>

namespace recscope::ui {
namespace {

QString signedFixed(double value, int decimals) {
    return (std::round(value * std::pow(10, decimals)) > 0 ? "+" : "") + formatFixed(value, decimals);
}

int decimalsFor(double size) {
    return size >= 10 ? 2 : 4 - static_cast<int>(size >= 2);
}

QString goalFigures(const Goal& goal, const Evaluation& evaluation) {
    QStringList parts;
    for (const Metric* metric : goal.metrics()) {
        parts << Phrases::metricName(*metric) + ' ' + Phrases::figure(*metric, evaluation.leading(*metric));
    }
    return parts.join(", ");
}

} // namespace

QStringList Phrases::filters(const Filters& filters) {
    const Selection& selection = filters.selection;
    QStringList captions;
    if (!selection.events.empty()) {
        captions << tr("only %1").arg(shown(commaSeparated(selection.events)));
    }
    if (selection.since) {
        captions << tr("from %1").arg(shown(dateBoundText(selection.since, DateBound::Since)));
    }
    if (selection.until) {
        captions << tr("until %1").arg(shown(dateBoundText(selection.until, DateBound::Until)));
    }
    if (selection.userShare < 1) {
        captions << tr("%1% of the users").arg(formatExact(100 * selection.userShare));
    }
    if (selection.maxUserRows > 0) {
        captions << tr("users with at most %1 rows").arg(formatCount(selection.maxUserRows));
    }
    if (filters.minRating) {
        captions << tr("rated %1 or more").arg(formatExact(*filters.minRating));
    }
    if (filters.core > 1) {
        captions << tr("%1-core").arg(filters.core);
    }
    return captions;
}

QString Phrases::split(const Protocol& protocol) {
    const Description& about = protocol.split.method->about;
    QStringList amounts;
    for (const Parameter& parameter : about.parameters) {
        const double value = protocol.split.settings.number(parameter.key);
        if (parameter.type == ParameterType::Number) {
            amounts << formatExact(100 * value) + '%';
        } else if (parameter.key != protocol.split.method->foldsKey) {
            amounts << formatCount(value);
        }
    }
    if (const std::size_t folds = foldCount(protocol.split); folds > 1) {
        amounts << "× " + formatCount(folds);
    }
    QStringList parts{(QStringList{shown(about.label)} + amounts).join(' ')};
    if (protocol.split.method->seeded) {
        parts << tr("seed %1").arg(protocol.seed);
    }
    if (!protocol.target.empty()) {
        parts << tr("predicting %1").arg(shown(protocol.target));
    }
    if (protocol.repeats) {
        parts << tr("repeats");
    }
    if (protocol.relevant) {
        parts << tr("hits rated %1+").arg(formatExact(*protocol.relevant));
    }
    if (protocol.minSupport > 0) {
        parts << tr("support %1").arg(protocol.minSupport);
    }
    return parts.join(", ");
}

QString Phrases::provenance(const Pipeline& pipeline, std::optional<std::size_t> top, JudgedRows rows) {
    const Protocol& protocol = pipeline.protocol();
    QStringList parts{shown(pipeline.dataset().name)};
    parts << filters(protocol.filters) << split(protocol);
    if (rows == JudgedRows::Validation) {
        parts << tr("validation rows");
    } else if (pipeline.folds() < foldCount(protocol.split)) {
        parts << tr("first fold");
    }
    if (!protocol.categories.empty()) {
        parts << tr("taste in %1").arg(shown(protocol.categories));
    }
    if (top) {
        parts << tr("top %1").arg(*top);
    }
    return parts.join(" · ");
}

QString Phrases::figure(const Metric& metric, std::optional<double> value) {
    if (!value) {
        return "–";
    }
    return metric.unit == Unit::Share ? formatFixed(100 * *value, 2) + '%'
                                      : formatFixed(*value, decimalsFor(std::abs(*value)));
}

QString Phrases::interval(const Metric& metric, const Interval& interval) {
    return tr("%1 to %2")
        .arg(figure(metric, interval.low).remove('%'), figure(metric, interval.high).remove('%'));
}

QString Phrases::change(const Metric& metric, double value) {
    return metric.unit == Unit::Share ? tr("%1 pt").arg(signedFixed(100 * value, 2)) : signedFixed(value, 4);
}

QString Phrases::changeInterval(const Metric& metric, const Interval& interval) {
    const auto bound = [&](double value) {
        return metric.unit == Unit::Share ? signedFixed(100 * value, 2) : signedFixed(value, 4);
    };
    return tr("%1 to %2").arg(bound(interval.low), bound(interval.high));
}

QString Phrases::pValue(double p) {
    return p < 0.001 ? "<\u00a00.001" : formatFixed(p, p < 0.1 ? 3 : 2);
}

QString Phrases::metricName(const Metric& metric) {
    QString name = shown(metric.label);
    const bool isName = metric.key == "gini" || metric.key == "hamming";
    if (name.size() > 1 && name[1].isLower() && !isName) {
        name[0] = name[0].toLower();
    }
    return name;
}

QString Phrases::goal(const Goal& goal) {
    const QString aim =
        (goal.seeksLowest ? tr("the lowest %1") : tr("the highest %1")).arg(metricName(*goal.metric));
    return goal.requirements.empty() ? aim : tr("%1 with %2").arg(aim, bounds(goal.requirements));
}

QString Phrases::bounds(std::span<const Requirement> requirements) {
    QStringList parts;
    for (const auto& [metric, isCeiling, bound] : requirements) {
        parts << (isCeiling ? tr("%1 at most %2") : tr("%1 at least %2"))
                     .arg(metricName(*metric),
                          metric->unit == Unit::Share ? formatExact(100 * bound) + '%' : formatExact(bound));
    }
    return parts.join(tr(" and "));
}

QString Phrases::searchResult(const Experiment& experiment, const SearchFindings& findings,
                              std::size_t folds) {
    const Goal& aim = experiment.search->goal;
    if (!findings.pick) {
        const Outcome* first =
            experiment.trials.empty() ? nullptr : findings.outcomes.find(experiment.trials.front());
        return tr("No trial has figures. %1")
            .arg(first != nullptr ? shown(first->failure) : QString())
            .trimmed();
    }
    const Run& run = experiment.trials[findings.pick->trial];
    const QString count =
        shown(counted(experiment.trials.size(), Text::tr("%1 trial"), Text::tr("%1 trials")));
    const QString inValidation = goalFigures(aim, findings.outcomes.find(run)->evaluation);
    if (!findings.pick->meetsRequirements) {
        return tr("Nothing meets the requirements in %1. The nearest is “%2”. In validation it has %3.")
            .arg(count, shown(runName(run)), inValidation);
    }
    QStringList sentences{
        tr("The best of %1 is “%2”. In validation it has %3.").arg(count, shown(runName(run)), inValidation)};
    if (findings.onTest && findings.onTest->failure.empty()) {
        const Evaluation& onTest = findings.onTest->evaluation;
        sentences << (folds > 1 ? tr("On the first fold's test rows it has %1.")
                                : tr("On the test rows it has %1."))
                         .arg(goalFigures(aim, onTest))
                  << shown(Text::joined(brokenRequirements(aim, onTest), " "))
                  << shown(Text::joined(onTest.cautions(), " "));
    } else if (findings.onTest) {
        sentences << shown(findings.onTest->failure);
    }
    if (findings.underOtherSplit) {
        sentences << tr("The split or the rows have changed since the search, so it may have seen some of "
                        "these test rows. Search again.");
    }
    return sentences.join(' ').simplified();
}

} // namespace recscope::ui
