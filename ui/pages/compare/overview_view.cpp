#include "ui/pages/compare/overview_view.h"

#include "ui/common/wording.h"
#include "ui/results/comparison_views.h"
#include "ui/results/metric_parts.h"
#include "ui/results/phrases.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace recscope::ui {

OverviewView::OverviewView(Document& document)
    : MeasuringView(document),
      conclusion_(makeParagraph(tr("Measuring…"), "title")),
      cautions_(makeParagraph()),
      figures_(twoLineRowHeight),
      differences_(twoLineRowHeight),
      chart_(new ChartCard) {
    conclusion_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFrame* verdict = makeFrame("card");
    QBoxLayout* sentences = makeColumn(4, verdict);
    sentences->setContentsMargins(cardPadding, 10, cardPadding, 10);
    sentences->addWidget(conclusion_);
    sentences->addWidget(cautions_);
    cautions_->hide();

    QBoxLayout* below = makeRow(cardGap);
    below->addWidget(differences_.card, 3);
    below->addWidget(chart_, 2);
    QBoxLayout* all = makeColumn(cardGap);
    all->addWidget(verdict);
    all->addWidget(figures_.card, 1);
    all->addLayout(below, 1);
    results()->addWidget(makeScrolling(all));

    for (const TableView* table : {figures_.view, differences_.view}) {
        connect(table, &TableView::rowOpened, this, [this](std::size_t row) { load(runs_.at(row)); });
    }
    connect(chart_->view(), &ChartView::pointClicked, this,
            [this](const ChartPoint& point) { load(runs_.at(*point.target)); });
}

void OverviewView::refresh(const Pipeline& pipeline) {
    measure([this, pipeline, experiment = document().experiment()](const Job& job) {
        return [this, comparison = compare(pipeline, experiment.lineup(pipeline.protocol()),
                                           experiment.metrics, job)] { present(comparison); };
    });
}

void OverviewView::present(const Comparison& comparison) {
    runs_.clear();
    std::ranges::transform(comparison.runs, std::back_inserter(runs_), &ComparedRun::named);
    conclusion_->setText(Phrases::conclusion(comparison));

    QStringList cautions = Phrases::cautions(comparison);
    if (const Metric* wanted = document().experiment().metrics.front();
        wanted != comparison.metrics.front()) {
        const Text obstacle = document().pipeline()->obstacle(*wanted);
        cautions.prepend(obstacle.empty()
                             ? tr("%1 needs a model that predicts ratings.").arg(shown(wanted->label))
                             : shown(obstacle));
    }
    cautions_->setText(cautions.join('\n'));
    cautions_->setVisible(!cautions.isEmpty());

    figures_.present(ComparisonViews::figures(comparison), ComparisonViews::figuresLegend(comparison));
    differences_.present(ComparisonViews::differences(comparison),
                         ComparisonViews::differencesLegend(comparison));
    // In a low window the page scrolls, so that the best run is never out of sight in its table.
    constexpr std::size_t mostRowsInView = 8;
    for (TableView* table : {figures_.view, differences_.view}) {
        table->setMinimumHeight(28 +
                                twoLineRowHeight * static_cast<int>(std::min(runs_.size(), mostRowsInView)));
    }
    ChartData chart = ComparisonViews::differencesChart(comparison);
    chart.provenance = document().provenance();
    chart_->setChart(chart);
}

} // namespace recscope::ui
