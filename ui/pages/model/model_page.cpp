#include "ui/pages/model/model_page.h"

#include "engine/analysis/inspect/dendrogram.h"
#include "ui/common/wording.h"
#include "ui/pages/run_form.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {

ModelPage::ModelPage(Document& document)
    : Page(document),
      epochs_(document),
      notice_(new Banner(Banner::Kind::Notice)),
      upperRow_(makeRow(cardGap)),
      lowerRow_(makeRow(cardGap)),
      shape_(new ChartCard),
      dots_(new ChartCard),
      otherSide_(makeButton({}, "link")),
      table_(new TableView),
      tableCard_(new Card(table_, table_->menu())),
      lane_(document.jobs()) {
    QBoxLayout* layout = makeRow(cardGap, this);
    layout->addWidget(new RunForm(document, RunForm::Purpose::Inspecting));
    QBoxLayout* content = makeColumn(cardGap);
    layout->addLayout(content, 1);
    content->addWidget(notice_);
    content->addLayout(upperRow_, 2);
    content->addLayout(lowerRow_, 3);
    for (ChartCard* card : epochs_.cards()) {
        upperRow_->addWidget(card, 1);
    }
    upperRow_->addWidget(shape_, 1);
    lowerRow_->addWidget(tableCard_, 1);
    lowerRow_->addWidget(dots_, 1);
    tableCard_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    dots_->addButton(otherSide_);

    dimming_.setSingleShot(true);
    dimming_.setInterval(150);
    connect(&dimming_, &QTimer::timeout, this, &ModelPage::dim);
    followClicks();
}

void ModelPage::followClicks() {
    connect(otherSide_, &QPushButton::clicked, this, [this] {
        mapsUsers_ = !mapsUsers_;
        if (insight_ && shown_ == wanted_) {
            present();
        }
    });
    connect(dots_->view(), &ChartView::pointClicked, this,
            [this](const ChartPoint& point) { lead(dotsAreUsers_, point.target.value_or(0)); });
    connect(table_, &TableView::rowOpened, this,
            [this](std::size_t row) { lead(linked_.leadsToUsers, linked_.targets[row]); });
    connect(shape_->view(), &ChartView::cutDragged, this, &ModelPage::cutAt);
}

void ModelPage::lead(bool toUser, Index index) {
    Q_EMIT toUser ? document().userRequested(index) : document().itemRequested(index);
}

void ModelPage::cutAt(double height) {
    if (insight_ && insight_->clustering &&
        document().experiment().current.model.method->has<ClusteredModel>()) {
        const auto clusters =
            static_cast<double>(std::min(clustersAt(insight_->clustering->tree(), height), dendrogramLeaves));
        document().editExperiment(
            tr("Move dendrogram cut"),
            [&](Experiment& experiment) {
                experiment.current =
                    withValue(withValue(experiment.current, "max_distance", 0), "clusters", clusters);
            },
            Document::Merge::WithRepeats);
    }
}

void ModelPage::arrangeFor(const ModelMethod& method) {
    const ModelKind kind = kindOf(method);
    const bool clusters = kind == ModelKind::Clusters;
    // First, or for a moment one row would hold four charts, and widen the window.
    std::ranges::for_each(epochs_.cards(), &QWidget::hide);
    // The tree needs the height of the lower row, and takes the map's place there.
    (clusters ? lowerRow_ : upperRow_)->addWidget(shape_, 1);
    (kind == ModelKind::Factors ? lowerRow_ : upperRow_)->addWidget(dots_, 1);
    shape_->setVisible(clusters || kind == ModelKind::Neighbours);
    otherSide_->setVisible(clusters || kind == ModelKind::Factors);
    mapsUsers_ = clusters;
    otherSide_->setText({});
    presentNothing(tr("This appears once %1 is fitted.").arg(toQString(method.about.label)));
}

void ModelPage::refresh(const Pipeline& evaluated) {
    const Pipeline pipeline = evaluated.dataset().isItemsOnly() ? servingOf(evaluated) : evaluated;
    const Run run{document().experiment().current.model};
    if (std::exchange(arranged_, run.model.method) != run.model.method) {
        arrangeFor(*run.model.method);
    }
    epochs_.refresh(pipeline);
    const Key subject = pipeline.key().with(runText(run));
    const bool sameData = insight_ && insight_->fold->training->items == pipeline.dataset().items;
    if (std::exchange(wanted_, subject) == subject &&
        (lane_.busy() || (sameData && shown_ == subject && table_->isEnabled()))) {
        return;
    }
    notice_->setMessage({});
    if (sameData) {
        dimming_.start();
    } else if (insight_) {
        dim();
    }
    lane_.run(
        [pipeline, run](const Job& job) {
            return std::make_shared<const ModelInsight>(insightOf(pipeline, run, job));
        },
        [this](const std::shared_ptr<const ModelInsight>& insight) {
            insight_ = insight;
            shown_ = wanted_;
            present();
        },
        [this](const QString& problem) {
            notice_->setMessage(problem);
            presentNothing(tr("There is no fitted model to show."));
        });
}

void ModelPage::suspend() {
    epochs_.suspend();
    if (lane_.busy()) {
        lane_.stop();
        dim();
    }
}

void ModelPage::dim() {
    dimming_.stop();
    shape_->setStale();
    dots_->setStale();
    table_->setEnabled(false);
}

void ModelPage::present() {
    dimming_.stop();
    const ModelInsight& insight = *insight_;
    notice_->setMessage(toQString(insight.warning));
    table_->setPlaceholder({});
    Chart shape;
    if (insight.itemMap) {
        otherSide_->setText(mapsUsers_ ? tr("Items") : tr("Users"));
        presentDots(InsightFormatter::map(insight, mapsUsers_), mapsUsers_);
        shape = insight.clustering ? dendrogramOf(*insight.clustering) : shape;
        presentTable(insight.clustering
                         ? InsightFormatter::clusters(insight, document().pipeline()->categories() != nullptr)
                         : InsightFormatter::latentFactors(insight),
                     true);
    } else if (insight.neighbourhood) {
        shape = InsightFormatter::similarities(*insight.neighbourhood);
        presentDots(InsightFormatter::hubsByCount(insight), insight.neighbourhood->ofUsers);
        const auto* text = insight.model->as<TextModel>();
        const Topics* topics = text != nullptr ? text->topics() : nullptr;
        presentTable(topics != nullptr ? ColdModelFormatter::topics(*topics, *insight.fold->training->items)
                                       : InsightFormatter::hubs(insight_),
                     topics != nullptr);
    } else if (const auto* grouping = insight.model->as<GroupModel>()) {
        presentDots(ColdModelFormatter::groupSizes(grouping->groups()), false);
        presentTable(ColdModelFormatter::favourites(grouping->groups(),
                                                    document().experiment().current.model.settings),
                     true);
    } else {
        presentDots(InsightFormatter::scoresByCount(insight), false);
        presentTable(InsightFormatter::newUserScores(insight_), false);
    }
    shape.provenance = dots_->chart().provenance;
    shape_->setChart(shape);
}

void ModelPage::presentNothing(const QString& why) {
    dimming_.stop();
    insight_.reset();
    for (ChartCard* card : {shape_, dots_}) {
        card->setChart({.message = why.toStdString()});
    }
    table_->setPlaceholder(why);
    presentTable({}, false);
}

void ModelPage::presentDots(Chart chart, bool ofUsers) {
    chart.provenance =
        runName({document().experiment().current.model}) + " · " + document().provenance(false);
    dotsAreUsers_ = ofUsers;
    dots_->setChart(chart);
}

void ModelPage::presentTable(LinkedTable linked, bool twoLines) {
    linked_ = std::move(linked);
    tableCard_->setTitle(toQString(linked_.table.title));
    tableCard_->setSubtitle(toQString(linked_.subtitle));
    table_->setRowHeights(twoLines ? twoLineTextHeight : 26);
    table_->setTable(linked_.table);
}

} // namespace recscope::ui
