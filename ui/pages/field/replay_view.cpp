#include "ui/pages/field/replay_view.h"

#include "ui/results/phrases.h"
#include "ui/results/replay_views.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/tabs.h"

#include <QBoxLayout>

namespace recscope::ui {

ReplayView::ReplayView(Document& document)
    : FieldView(document),
      metric_(new MetricBox(tr("Judge by"))),
      audience_(new Tabs),
      charts_{makeRunChart(), makeRunChart(), new ChartCard},
      smallCharts_(makeColumn(cardGap)),
      table_(26) {
    addCount(periodsParameter(), &Experiment::replay, &ReplayPlan::periods);
    addCount(refitParameter(), &Experiment::replay, &ReplayPlan::refit);
    addLabelled(metric_);
    audience_->setAccessibleName(tr("Whose lists"));
    audience_->add(
        tr("Returning users"),
        tr("Those with an earlier row. New users can be most of a period, and hide every difference."));
    audience_->add(tr("All users"), tr("Everyone with a row in the period."));
    addLabelled(audience_);
    finishPanel(tr("The rows are replayed in order of time, whatever the split. No model sees a row of its "
                   "period, or a later one."),
                Extra::Replay);
    smallCharts_->addWidget(charts_[1], 1);
    smallCharts_->addWidget(charts_[2], 1);
    QBoxLayout* charts = makeRow(cardGap);
    charts->addWidget(charts_[0], 3);
    charts->addLayout(smallCharts_, 2);
    results()->addLayout(charts, 7);
    results()->addWidget(table_.card, 3);
    table_.card->setMinimumHeight(176);

    connect(metric_, &QComboBox::activated, this, [this] {
        this->document().editExperiment(tr("Choice of the metric to judge by"), [&](Experiment& each) {
            each.metrics = joinedMetrics({&metric_->chosen()}, each.metrics);
        });
    });
    connect(audience_, &Tabs::chosen, this, [this](int index) {
        returningOnly_ = index == 0;
        refreshIfShown();
    });
    connect(table_.view, &TableView::rowOpened, this,
            [this](std::size_t row) { load(replay_->runs.at(row).named); });
}

void ReplayView::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    metric_->setMetric(*experiment.metrics.front());
    measure([this, pipeline, lineup = experiment.lineup(), plan = experiment.replay,
             metric = experiment.metrics.front()](const Job& job) -> Presentation {
        const Pipeline periods = replayPipeline(pipeline, plan.periods);
        if (Text obstacle = periods.obstacle(*metric); !obstacle.empty()) {
            throw Error(std::move(obstacle));
        }
        const auto result = std::make_shared<const Replay>(replay(pipeline, lineup, plan, {metric}, job));
        return [this, result, periods] {
            replay_ = result;
            provenance_ = Phrases::provenance(periods, result->runs.front().named.run.top);
            draw();
        };
    });
}

void ReplayView::resizeEvent(QResizeEvent* /*event*/) {
    smallCharts_->setDirection(height() > 680 ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void ReplayView::draw() {
    const bool returningOnly = returningOnly_.value_or(replay_->leadsWithReturning);
    audience_->setCurrent(returningOnly ? 0 : 1);
    const ReplayViews views(*replay_, returningOnly);
    conclude(views.conclusion(), views.cautions());
    std::array charts{views.byPeriod(*replay_->metrics.front()), views.byPeriod(ssdMetric()),
                      views.newcomers()};
    // The large chart beside it has the legend.
    std::ranges::for_each(charts[1].series, [](SeriesData& series) { series.unlisted = true; });
    for (std::size_t place = 0; place < charts.size(); ++place) {
        charts.at(place).provenance = provenance_;
        charts_.at(place)->setChart(charts.at(place));
    }
    table_.present(views.table(), views.legend());
}

} // namespace recscope::ui
