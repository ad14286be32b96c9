#include "ui/pages/field/replay_view.h"

#include "engine/results/result.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/choosers.h"

#include <QBoxLayout>

namespace recscope::ui {

ReplayView::ReplayView(Document& document)
    : AnalysisView(document, "replay"),
      metric_(new MetricBox(tr("Primary metric"))),
      audience_(new Tabs),
      smallCharts_(makeColumn(cardGap)) {
    addSettings({"by", "periods", "refit"});
    addLabelled(metric_);
    audience_->setAccessibleName(tr("Evaluate on"));
    audience_->add(tr("Returning users"), tr("Users with an earlier interaction. New users can make up most "
                                             "of a period and hide the differences between runs."));
    audience_->add(tr("All users"), tr("Everyone with an interaction in the period."));
    addLabelled(audience_);
    finishPanel(tr("The interactions are replayed in time order, regardless of the split. No model is "
                   "trained on the period that it is tested on, or on a later one."));
    QBoxLayout* upper = makeRow(cardGap);
    upper->addWidget(makeChart(), 3);
    upper->addLayout(smallCharts_, 2);
    smallCharts_->addWidget(makeChart(), 1);
    smallCharts_->addWidget(makeChart(), 1);
    results()->addLayout(upper, 7);
    results()->addWidget(makeTable(26).card, 3);
    tables.front().card->setMinimumHeight(176);

    connect(metric_, &QComboBox::activated, this, [this] {
        this->document().editExperiment(tr("Change primary metric"), [&](Experiment& each) {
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
    measure([this, pipeline, runSet = experiment.runSet(), plan = experiment.replay,
             metric = experiment.metrics.front(), chosen = returningOnly_](const Job& job) {
        if (Text unmet = replayPipeline(pipeline, plan).unmetRequirement(*metric); !unmet.empty()) {
            throw Error(std::move(unmet));
        }
        const Replay made = replay(pipeline, runSet, plan, {metric}, job);
        const bool returningOnly = chosen.value_or(made.returningOnly);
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
