#include "ui/pages/compare/segments_view.h"

#include "engine/results/result.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>

namespace recscope::ui {

SegmentsView::SegmentsView(Document& document)
    : MeasuringView(document),
      dimension_(makeComboBox(tr("Segment by"))),
      run_(makeComboBox(tr("Run in the chart"))),
      table_(twoLineRowHeight),
      chart_(new ChartCard) {
    QBoxLayout* choices = makeRow(6);
    for (QComboBox* box : {dimension_, run_}) {
        box->setFixedWidth(box == run_ ? 330 : 200);
        addNamed(choices, box);
        choices->addSpacing(12);
    }
    choices->addStretch();
    choices->addWidget(new ElidedLabel(
        tr("Click a segment to see its users, with the largest gains and losses first."), "hint"));
    frame()->setDirection(QBoxLayout::TopToBottom);
    frame()->insertLayout(0, choices);

    results()->addWidget(table_.card, 5);
    results()->addWidget(chart_, 3);

    connect(dimension_, &QComboBox::activated, this, &SegmentsView::refreshIfShown);
    connect(run_, &QComboBox::activated, this, [this](int index) {
        chosenStyle_ = breakdown_->runSet.runs[static_cast<std::size_t>(index)].style;
        draw();
    });
    connect(table_.view, &TableView::rowOpened, this, &SegmentsView::lead);
    connect(chart_->view(), &ChartView::pointClicked, this,
            [this](const ChartPoint& point) { lead(*point.target); });
}

void SegmentsView::refresh(const Pipeline& pipeline) {
    const std::vector<Dimension> dimensions = dimensionsOf(pipeline);
    const QString chosen = dimension_->currentText();
    dimension_->clear();
    for (const Dimension& each : dimensions) {
        dimension_->addItem(toQString(each.label));
    }
    dimension_->setCurrentIndex(std::max(0, dimension_->findText(chosen)));
    const Metric* wanted = document().experiment().metrics.front();
    const Metric* metric = pipeline.unmetRequirement(*wanted).empty() ? wanted : &findMetric("precision");
    measure([this, metric, input = document().study().inputFor(document().experiment(), pipeline),
             dimension = dimensions[static_cast<std::size_t>(dimension_->currentIndex())]](const Job& job) {
        const auto breakdown = std::make_shared<const Breakdown>(breakDown(
            input.pipeline, input.workingRunSet(job.part(0, 2)), dimension, *metric, job.part(1, 2)));
        return [this, breakdown] { present(breakdown); };
    });
}

void SegmentsView::present(const std::shared_ptr<const Breakdown>& breakdown) {
    constexpr std::size_t fewSegments = 6;
    const bool stacked = breakdown->segments.size() <= fewSegments && height() > 600;
    results()->setDirection(stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    results()->setStretch(1, stacked ? 5 : 2);
    breakdown_ = breakdown;
    const RunSet& runSet = breakdown->runSet;
    const auto chosen =
        std::ranges::find_if(runSet.runs, [&](const NamedRun& each) { return each.style == chosenStyle_; });
    run_->clear();
    std::ranges::for_each(runSet.runs,
                          [this](const NamedRun& named) { run_->addItem(toQString(named.name)); });
    run_->setCurrentIndex(chosen != runSet.runs.end()
                              ? static_cast<int>(chosen - runSet.runs.begin())
                              : static_cast<int>(challengerIn(runSet, document().experiment().current)));

    draw();
}

void SegmentsView::draw() {
    const Result result =
        resultOf(*breakdown_, static_cast<std::size_t>(run_->currentIndex()), *document().pipeline());
    table_.present(result.tables.front());
    chart_->setChart(result.charts.front());
}

void SegmentsView::lead(std::size_t segment) {
    const std::shared_ptr<const Breakdown> breakdown = breakdown_;
    const auto run = static_cast<std::size_t>(run_->currentIndex());
    load(breakdown->runSet.runs[run]);
    Q_EMIT document().groupRequested(
        {breakdown->segments[segment].label, breakdown->metric, changesIn(*breakdown, segment, run)});
}

} // namespace recscope::ui
