#pragma once

#include "engine/study/evaluation.h"
#include "engine/study/sweep.h"
#include "ui/document/document.h"

namespace recscope::ui {

/// The points of the study's curves, as far as they are known. It has the missing ones computed, the current
/// run's own first.
class SweepResults : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        Evaluation evaluation;
        /// Why there are no figures. Empty if there are.
        QString failure;
        /// The failure was the machine's and not the run's, so it is tried again.
        bool passing = false;
    };

    struct RunCurve {
        int style = 0;
        Curve curve;
    };

    explicit SweepResults(JobRunner& jobs) : lane_(jobs) {}

    void request(const Pipeline& pipeline, const Study& study, const Metrics& metrics);
    void stop() { lane_.stop(); }

    /// The current run's, and then the pinned runs'.
    [[nodiscard]] const std::vector<RunCurve>& curves() const { return curves_; }
    /// Null while it is not known.
    [[nodiscard]] const Outcome* find(const Run& run) const;
    /// A sentence for each cause that keeps points off the curves, but for the current run's own.
    [[nodiscard]] QStringList gaps() const;
    [[nodiscard]] bool complete() const { return missing_ == 0; }

signals:
    void arrived(bool current);

private:
    struct Point {
        Run run;
        Reach reach;
    };

    [[nodiscard]] std::vector<Point> missingPoints(int baseline) const;
    void receive(const Run& run, const Outcome& outcome);

    std::vector<RunCurve> curves_;
    /// What the outcomes are for: the pipeline and the metrics.
    Key context_;
    std::map<std::string, Outcome> outcomes_;
    std::size_t missing_ = 0;
    JobLane lane_;
};

} // namespace recscope::ui
