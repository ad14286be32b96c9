#include "ui/pages/cold/payoff_view.h"

#include "ui/pages/report_tick.h"
#include "ui/results/payoff_views.h"
#include "ui/results/phrases.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace recscope::ui {

PayoffView::PayoffView(Document& document)
    : MeasuringView(document), conclusion_(makeParagraph({}, "strong")), chart_(new ChartCard), table_(28) {
    conclusion_->setContentsMargins(cardPadding, 0, cardPadding, 0);
    table_.card->addButton(makeReportTick(document, Extra::Payoff));
    results()->addWidget(conclusion_);
    results()->addWidget(chart_, 3);
    results()->addWidget(table_.card, 2);
    connect(chart_->view(), &ChartView::legendClicked, &document, &Document::loadPinned);
    connect(chart_->view(), &ChartView::pointClicked, &document,
            [&document](const ChartPoint&, int style) { document.loadPinned(style); });
    connect(table_.view, &TableView::rowOpened, this,
            [this](std::size_t row) { load(lineup_.runs.at(row)); });
}

void PayoffView::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    measure([this, pipeline, lineup = experiment.lineup(), metric = experiment.metrics.front(),
             provenance = Phrases::provenance(payoffPipeline(pipeline), experiment.current.top)](
                const Job& job) -> Presentation {
        const Payoff payoff = payoffOf(pipeline, lineup, *metric, job);
        return [this, lineup, provenance, payoff] {
            const PayoffViews views(payoff);
            lineup_ = lineup;
            conclusion_->setText(views.conclusion());
            ChartData chart = views.chart();
            chart.provenance = provenance;
            chart_->setChart(chart);
            table_.present(views.table(), views.legend());
        };
    });
}

} // namespace recscope::ui
