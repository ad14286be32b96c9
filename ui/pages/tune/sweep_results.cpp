#include "ui/pages/tune/sweep_results.h"

#include "engine/text/error.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"

namespace recscope::ui {

const SweepResults::Outcome* SweepResults::find(const Run& run) const {
    const auto found = outcomes_.find(runText(run));
    return found == outcomes_.end() ? nullptr : &found->second;
}

std::vector<SweepResults::Point> SweepResults::missingPoints(int baseline) const {
    std::vector<Point> points;
    const auto add = [&](const Run& run, const Curve& curve) {
        if (find(run) == nullptr && std::ranges::count(points, run, &Point::run) == 0) {
            points.push_back({run, curve.reach});
        }
    };
    // The headline figures come first: the current run, and the baseline that it is held against. Level lines
    // are one point each, and should not wait for a slow curve.
    for (const auto& [style, curve] : curves_) {
        if (style == primaryStyle || style == baseline || curve.points.empty()) {
            add(curve.run, curve);
        }
    }
    for (const auto& [style, curve] : curves_) {
        add(curve.run, curve);
        for (const Run& run : curve.points) {
            add(run, curve);
        }
    }
    return points;
}

void SweepResults::request(const Pipeline& pipeline, const Study& study, const Metrics& metrics) {
    constexpr std::size_t mostRemembered = 5000;
    Key context = pipeline.key();
    for (const Metric* metric : metrics) {
        context = context.with(metric->key);
    }
    if (std::exchange(context_, context) != context || outcomes_.size() > mostRemembered) {
        outcomes_.clear();
    }
    std::erase_if(outcomes_, [](const auto& entry) { return entry.second.passing; });
    const Parameter& axis = *findParameter(study.current, study.axis);
    curves_ = {{primaryStyle, curveOf(study.current, study.axis, axis)}};
    for (const PinnedRun& pinned : study.pinned) {
        curves_.push_back({pinned.style, curveOf(pinned.run, study.axis, axis)});
    }
    const std::vector<Point> points = missingPoints(study.baseline);
    missing_ = points.size();
    lane_.stop();
    if (points.empty()) {
        return;
    }
    lane_.start(
        [this, pipeline, metrics, points](const Job& job, const JobRunner::Deliver& deliver) {
            for (std::size_t index = 0; index < points.size(); ++index) {
                const Point& point = points[index];
                Outcome outcome;
                try {
                    outcome.evaluation =
                        evaluate(pipeline, point.run, metrics, job.part(index, points.size()), point.reach);
                } catch (const std::exception& error) {
                    outcome.failure = currentProblem();
                    outcome.passing = dynamic_cast<const Error*>(&error) == nullptr;
                }
                deliver([this, run = point.run, outcome] { receive(run, outcome); });
            }
        },
        [this, points](const QString& problem) {
            for (const Point& point : points) {
                if (find(point.run) == nullptr) {
                    receive(point.run, {.failure = problem, .passing = true});
                }
            }
        });
}

QStringList SweepResults::gaps() const {
    const Outcome* current = find(curves_.front().curve.run);
    QStringList causes{QString(), current != nullptr ? current->failure : QString()};
    QStringList sentences;
    for (const auto& [style, curve] : curves_) {
        for (const Run& run : curve.points.empty() ? std::vector{curve.run} : curve.points) {
            if (const Outcome* outcome = find(run);
                outcome != nullptr && !causes.contains(outcome->failure)) {
                causes << outcome->failure;
                sentences << tr("%1 is not drawn: %2").arg(shown(runName(run)), outcome->failure);
            }
        }
    }
    return sentences;
}

void SweepResults::receive(const Run& run, const Outcome& outcome) {
    outcomes_[runText(run)] = outcome;
    --missing_;
    Q_EMIT arrived(run == curves_.front().curve.run);
}

} // namespace recscope::ui
