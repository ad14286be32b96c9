#pragma once

#include "ui/document/document.h"

namespace recscope::ui {

/// The points of the experiment's curves, as far as they are known. It has the missing ones computed, the
/// current run's own first.
class SweepResults : public QObject {
    Q_OBJECT

public:
    SweepResults(JobRunner& jobs, QObject* parent) : QObject(parent), lane_(jobs) {}

    /// `banded` are among `metrics`.
    void request(const Pipeline& pipeline, const Study& study, const Metrics& metrics, const Metrics& banded);
    void stop() { lane_.stop(); }

    [[nodiscard]] const std::vector<NamedCurve>& curves() const { return curves_; }
    [[nodiscard]] const Outcomes& outcomes() const { return outcomes_; }
    /// A sentence for each cause that keeps points off the curves, but for the current run's own.
    [[nodiscard]] QStringList gaps() const;
    /// With every band.
    [[nodiscard]] bool complete() const { return missing_ == 0; }

signals:
    void arrived(bool current);

private:
    [[nodiscard]] Batch missingPoints(const Experiment& experiment) const;
    void receive(const Run& run, const Outcome& outcome);

    std::optional<Run> current_;
    std::vector<NamedCurve> curves_;
    /// What the outcomes are for: the pipeline, the evaluation set and the metrics.
    Key context_;
    Outcomes outcomes_;
    std::size_t missing_ = 0;
    JobLane lane_;
};

} // namespace recscope::ui
