#include "ui/pages/model/epoch_charts.h"

#include "engine/analysis/inspect/insight_formatter.h"
#include "ui/widgets/chart_card.h"

namespace recscope::ui {

EpochCharts::EpochCharts(Document& document)
    : document_(document), loss_(new ChartCard), validation_(new ChartCard), lane_(document.jobs()) {
    for (ChartCard* card : cards()) {
        connect(card->view(), &ChartView::pointClicked, this,
                [this](const ChartPoint& point) { document_.setParameter("epochs", point.x); });
    }
}

void EpochCharts::refresh(const Pipeline& pipeline) {
    const std::optional<Run> before = std::exchange(training_, trainingRunOf(document_.experiment().current));
    for (ChartCard* card : cards()) {
        card->setVisible(training_.has_value());
    }
    if (!training_) {
        lane_.stop();
        return;
    }
    const Key traced = pipeline.key().with(runText(withValue(*training_, "epochs", 1)));
    if (std::exchange(traced_, traced) != traced) {
        points_.clear();
    } else if (before == training_ && lane_.busy()) {
        return;
    }
    lane_.stop();
    draw();
    if (points_.size() >= training_->model.settings.count("epochs")) {
        return;
    }
    lane_.start(
        [this, pipeline, training = *training_](const Job& job, const JobRunner::Deliver& deliver) {
            traceEpochs(pipeline, training, job, [&](const EpochPoint& point) {
                deliver([this, point] {
                    if (point.epoch > points_.size()) {
                        points_.push_back(point);
                        draw();
                    }
                });
            });
        },
        [this](const QString& problem) {
            // The loss up to a divergence is worth seeing, and exporting.
            Chart loss = loss_->chart();
            loss.partial = false;
            loss.message = points_.empty() ? Text::tr("Training did not complete an epoch.") : Text();
            loss_->setChart(loss);
            validation_->setChart({.title = validation_->chart().title, .message = problem.toStdString()});
        });
}

void EpochCharts::draw() {
    const std::span<const EpochPoint> points =
        std::span(points_).first(std::min(points_.size(), training_->model.settings.count("epochs")));
    const Text provenance = runName(*training_) + " · " + document_.provenance();
    for (auto [card, chart] : {std::pair(loss_, InsightFormatter::loss(*training_, points)),
                               {validation_, InsightFormatter::validation(*training_, points)}}) {
        chart.provenance = provenance;
        if (training_->model.method != document_.experiment().current.model.method) {
            chart.title = Text::tr("First stage: %1").with(chart.title);
        }
        card->setChart(chart);
    }
}

} // namespace recscope::ui
