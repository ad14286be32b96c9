#include "ui/pages/compare/costs_view.h"

#include "ui/pages/report_tick.h"
#include "ui/results/comparison_views.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace recscope::ui {

CostsView::CostsView(Document& document) : MeasuringView(document), table_(30) {
    table_.card->addButton(makeReportTick(document, Extra::Costs));
    results()->addWidget(table_.card);
    connect(table_.view, &TableView::rowOpened, this,
            [this](std::size_t row) { load(lineup_.runs.at(row)); });
}

void CostsView::refresh(const Pipeline& pipeline) {
    measureLineup(pipeline, [this, pipeline](const Lineup& lineup, const Job& job) {
        return [this, lineup, costs = costsOf(pipeline, lineup, job)] {
            lineup_ = lineup;
            table_.present(ComparisonViews::costs(lineup, costs), ComparisonViews::costsLegend());
        };
    });
}

} // namespace recscope::ui
