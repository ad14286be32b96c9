#include "ui/pages/compare/exposure_view.h"

#include "ui/results/phrases.h"
#include "ui/results/showing_views.h"
#include "ui/widgets/chart_card.h"

#include <QBoxLayout>

namespace recscope::ui {

ExposureView::ExposureView(Document& document)
    : MeasuringView(document), lorenz_(new ChartCard), overlaps_(new ChartCard) {
    results()->setDirection(QBoxLayout::LeftToRight);
    results()->addWidget(lorenz_, 1);
    results()->addWidget(overlaps_, 1);
    connect(lorenz_->view(), &ChartView::legendClicked, &document, &Document::loadPinned);
    connect(lorenz_->view(), &ChartView::pointClicked, &document,
            [&document](const ChartPoint&, int style) { document.loadPinned(style); });
}

void ExposureView::refresh(const Pipeline& pipeline) {
    const QString provenance =
        Phrases::provenance(pipeline.firstFoldOnly(), document().experiment().current.top);
    measureLineup(pipeline, [this, pipeline, provenance](const Lineup& lineup, const Job& job) {
        return [this, provenance, showings = showingsOf(pipeline, lineup, job)] {
            for (auto [card, chart] : {std::pair(lorenz_, ShowingViews::lorenz(showings)),
                                       {overlaps_, ShowingViews::overlaps(showings)}}) {
                chart.provenance = provenance;
                card->setChart(chart);
            }
        };
    });
}

} // namespace recscope::ui
