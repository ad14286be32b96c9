#include "ui/pages/compare/costs_view.h"

#include "ui/results/comparison_views.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace recscope::ui {

CostsView::CostsView(Document& document)
    : MeasuringView(document), table_(30), reported_(new QCheckBox(tr("In the report"))) {
    table_.card->addButton(reported_);
    results()->addWidget(table_.card);
    connect(table_.view, &TableView::rowOpened, this,
            [this](std::size_t row) { load(lineup_.runs.at(row)); });
    connect(reported_, &QCheckBox::clicked, &document, [&document](bool reported) {
        document.editExperiment(tr("Choice of the report's sections"),
                                [reported](Experiment& each) { each.costs = reported; });
    });
}

void CostsView::refresh(const Pipeline& pipeline) {
    reported_->setChecked(document().experiment().costs);
    measureLineup(pipeline, [this, pipeline](const Lineup& lineup, const Job& job) {
        return [this, lineup, costs = costsOf(pipeline, lineup, job)] {
            lineup_ = lineup;
            table_.present(ComparisonViews::costs(lineup, costs), ComparisonViews::costsLegend());
        };
    });
}

} // namespace recscope::ui
