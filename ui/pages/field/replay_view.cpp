#include "ui/pages/field/replay_view.h"

#include "engine/analysis/field/replay.h"
#include "engine/results/result.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/tabs.h"

#include <QBoxLayout>

namespace recscope::ui {

ReplayView::ReplayView(Document& document)
    : AnalysisView(document, "replay"),
      metric_(new MetricBox(tr("Judge by"))),
      audience_(new Tabs),
      smallCharts_(makeColumn(cardGap)) {
    addSettings({"periods", "refit"});
    addLabelled(metric_);
    audience_->setAccessibleName(tr("Whose lists"));
    audience_->add(
        tr("Returning users"),
        tr("Those with an earlier row. New users can be most of a period, and hide every difference."));
    audience_->add(tr("All users"), tr("Everyone with a row in the period."));
    addLabelled(audience_);
    finishPanel(tr("The rows are replayed in order of time, whatever the split. No model sees a row of its "
                   "period, or a later one."));
    QBoxLayout* upper = makeRow(cardGap);
    upper->addWidget(makeChart(), 3);
    upper->addLayout(smallCharts_, 2);
    smallCharts_->addWidget(makeChart(), 1);
    smallCharts_->addWidget(makeChart(), 1);
    results()->addLayout(upper, 7);
    results()->addWidget(makeTable(26).card, 3);
    tables.front().card->setMinimumHeight(176);

    connect(metric_, &QComboBox::activated, this, [this] {
        this->document().editExperiment(tr("Choice of the metric to judge by"), [&](Experiment& each) {
            each.metrics = joinedMetrics({&metric_->chosen()}, each.metrics);
        });
    });
    connect(audience_, &Tabs::chosen, this, [this](int index) {
        returningOnly_ = index == 0;
        refreshIfShown();
    });
}

void ReplayView::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    metric_->setMetric(*experiment.metrics.front());
    measure([this, pipeline, lineup = experiment.lineup(), plan = experiment.replay,
             metric = experiment.metrics.front(), chosen = returningOnly_](const Job& job) {
        if (Text obstacle = replayPipeline(pipeline, plan.periods).obstacle(*metric); !obstacle.empty()) {
            throw Error(std::move(obstacle));
        }
        const Replay made = replay(pipeline, lineup, plan, {metric}, job);
        const bool returningOnly = chosen.value_or(made.leadsWithReturning);
        Result result = resultOf(made, returningOnly, pipeline);
        // The large chart beside it has the legend.
        std::ranges::for_each(result.charts[1].series, [](Series& series) { series.unlisted = true; });
        return [this, result, returningOnly] {
            audience_->setCurrent(returningOnly ? 0 : 1);
            present(result);
        };
    });
}

void ReplayView::resizeEvent(QResizeEvent* /*event*/) {
    smallCharts_->setDirection(height() > 680 ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

} // namespace recscope::ui
