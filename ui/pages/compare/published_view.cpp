#include "ui/pages/compare/published_view.h"

#include "ui/results/metric_parts.h"
#include "ui/results/published_views.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>

namespace recscope::ui {

PublishedView::PublishedView(Document& document) : MeasuringView(document), table_(twoLineRowHeight) {
    results()->addWidget(table_.card);
    connect(table_.view, &TableView::rowOpened, this, [this](std::size_t row) { load({runs_.at(row)}); });
}

void PublishedView::refresh(const Pipeline& pipeline) {
    measure([this, pipeline, experiment = document().experiment()](const Job& job) {
        const Outcomes outcomes = outcomesOf(pipeline, batchFor(experiment.published), job);
        return [this, views = PublishedViews(experiment, reproduce(experiment.published, outcomes))] {
            const Table table = views.table();
            runs_.clear();
            for (std::size_t row = 0; row < table.rows; ++row) {
                runs_.push_back(views.runAt(row));
            }
            table_.present(table, views.tally() + ' ' + views.legend());
        };
    });
}

} // namespace recscope::ui
