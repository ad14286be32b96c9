#include "ui/pages/tune/sweep_results.h"

#include "engine/evaluation/batch.h"
#include "ui/common/wording.h"

namespace recscope::ui {

Batch SweepResults::missingPoints(const Experiment& experiment) const {
    // The headline results come first: the current run, and the baseline that it is held against. Level lines
    // are one point each, and should not wait for a slow curve.
    Batch batch;
    for (const auto& [style, name, curve] : curves_) {
        if (style == currentStyle) {
            batch.add(curve.run, curve.cacheDepth);
        }
    }
    if (const PinnedRun* baseline = experiment.findPinned(experiment.baseline)) {
        const auto own =
            std::ranges::find(curves_, baseline->run, [](const NamedCurve& each) { return each.curve.run; });
        batch.add(baseline->run, own != curves_.end() ? own->curve.cacheDepth : CacheDepth());
    }
    for (const NamedCurve& each : curves_) {
        if (each.curve.points.empty()) {
            batch.add(each.curve.run, each.curve.cacheDepth);
        }
    }
    addCurves(batch, curves_);
    std::erase_if(batch.runs, [&](const PlannedRun& planned) {
        const Outcome* known = outcomes_.find(planned.run);
        return known != nullptr && known->whole;
    });
    return batch;
}

void SweepResults::request(const Pipeline& pipeline, const Study& study, const Metrics& metrics,
                           const Metrics& banded) {
    constexpr std::size_t maxRemembered = 5000;
    const bool onTest = study.tuningSet() == EvaluationSet::Test;
    Key context = pipeline.key().with(onTest).with(banded.size());
    for (const Metric* metric : metrics) {
        context = context.with(metric->key);
    }
    if (std::exchange(context_, context) != context || outcomes_.size() > maxRemembered) {
        outcomes_ = {};
    }
    current_ = study.experiment().current;
    curves_ = curvesOf(study.experiment());
    Batch batch = missingPoints(study.experiment());
    batch.metrics = metrics;
    batch.resampled = banded;
    missing_ = batch.runs.size();
    lane_.stop();
    if (batch.runs.empty()) {
        return;
    }
    lane_.start(
        [this, pipeline, onTest, batch](const Job& job, const JobRunner::Deliver& deliver) {
            estimateAndEvaluate(onTest ? pipeline : validationOf(pipeline, job.part(0, 100)), batch, job,
                                [&](const Run& run, const Outcome& outcome) {
                                    deliver([this, run, outcome] { receive(run, outcome); });
                                });
        },
        [this, batch](const QString& problem) {
            // The failure may be the machine's and not the runs', so the next request tries again.
            context_ = {};
            for (const PlannedRun& planned : batch.runs) {
                if (const Outcome* known = outcomes_.find(planned.run); known == nullptr || !known->whole) {
                    receive(planned.run,
                            {known != nullptr && !known->estimated ? known->evaluation : Evaluation(),
                             Text(problem.toStdString())});
                }
            }
        });
}

QStringList SweepResults::gaps() const {
    const Outcome* current = outcomes_.find(*current_);
    QStringList causes{QString(), current != nullptr ? toQString(current->failure) : QString()};
    QStringList sentences;
    for (const auto& [style, name, curve] : curves_) {
        for (const Run& run : curve.points.empty() ? std::vector{curve.run} : curve.points) {
            if (const Outcome* outcome = outcomes_.find(run);
                outcome != nullptr && !causes.contains(toQString(outcome->failure))) {
                causes << toQString(outcome->failure);
                sentences << tr("%1 is not plotted: %2").arg(toQString(runName(run)), causes.back());
            }
        }
    }
    return sentences;
}

void SweepResults::receive(const Run& run, const Outcome& outcome) {
    const Outcome* known = outcomes_.find(run);
    const bool isNew = known == nullptr || known->estimated;
    // A request that was cut short may have left the exact results without their intervals.
    if (outcome.estimated && !isNew) {
        return;
    }
    outcomes_.set(run, outcome);
    missing_ -= outcome.whole ? 1 : 0;
    Q_EMIT arrived(isNew && run == current_);
}

} // namespace recscope::ui
