#include "ui/pages/compare/compare_page.h"

#include "ui/common/wording.h"
#include "ui/pages/analysis_view.h"
#include "ui/pages/compare/overview_view.h"
#include "ui/pages/compare/search_view.h"
#include "ui/pages/compare/segments_view.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace recscope::ui {

ComparePage::ComparePage(Document& document)
    : Page(document),
      tabs_(new Tabs),
      views_(new QStackedWidget),
      baseline_(makeComboBox(tr("Baseline"))),
      lead_(new MetricBox(tr("Primary metric"))),
      metrics_(new TickMenu(this)) {
    addView(new OverviewView(document), tr("Overview"), tr("Each run's results, and the conclusion."));
    const int search = views_->count();
    addView(new SearchView(document), tr("Trade-off and search"),
            tr("All runs plotted on two metrics, and the search for the best settings."));
    addView(new SegmentsView(document), tr("Segments"), tr("Results by user group, item group and period."));
    for (const Analysis& analysis : analyses()) {
        if (analysis.view == PlainView::Compare) {
            plainTabs_[&analysis] = addView(AnalysisView::makePlain(document, analysis),
                                            toQString(analysis.label), toQString(analysis.help));
        }
    }
    showView(0);

    baseline_->setFixedWidth(180);
    QBoxLayout* bar = makeRow(6);
    bar->addWidget(tabs_);
    bar->addStretch();
    for (QComboBox* box : std::initializer_list<QComboBox*>{baseline_, lead_}) {
        bar->addSpacing(6);
        addNamed(bar, box);
    }
    bar->addWidget(makeMetricsButton());
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->addLayout(bar);
    layout->addWidget(views_, 1);

    connect(tabs_, &Tabs::chosen, this, &ComparePage::showView);
    connect(&document, &Document::searchRequested, this, [this, search] { showView(search); });
    connect(baseline_, &QComboBox::activated, &document, [this, &document] {
        document.editExperiment(tr("Change baseline"),
                                [&](Experiment& each) { each.baseline = baseline_->currentData().toInt(); });
    });
    connect(lead_, &QComboBox::activated, &document, [this, &document] {
        document.editExperiment(tr("Change primary metric"), [&](Experiment& each) {
            each.metrics = joinedMetrics({&lead_->chosen()}, each.metrics);
        });
    });
}

QPushButton* ComparePage::addView(Page* view, const QString& name, const QString& help) {
    views_->addWidget(view);
    return tabs_->add(name, help);
}

void ComparePage::showView(int index) {
    tabs_->setCurrent(index);
    views_->setCurrentIndex(index);
}

QPushButton* ComparePage::makeMetricsButton() {
    for (const Metric* metric : allMetrics()) {
        connect(metrics_->addTick(toQString(metric->label), toQString(explanationOf(*metric))),
                &QAction::triggered, this, [this, metric] {
                    document().editExperiment(tr("Change metrics"), [metric](Experiment& each) {
                        if (std::erase(each.metrics, metric) == 0) {
                            each.metrics.push_back(metric);
                        }
                    });
                });
    }
    QPushButton* button = makeButton(tr("Metrics"), "picker");
    metrics_->setAccessibleName(button->text());
    openFrom(button, metrics_);
    return button;
}

void ComparePage::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    baseline_->clear();
    for (const PinnedRun& pinned : experiment.pinned) {
        baseline_->addItem(toQString(pinned.name()), pinned.style);
    }
    baseline_->setCurrentIndex(baseline_->findData(experiment.baseline));
    baseline_->setEnabled(!experiment.pinned.empty());
    lead_->setMetric(*experiment.metrics.front());
    for (qsizetype place = 0; place < metrics_->actions().size(); ++place) {
        const Metric* metric = allMetrics()[static_cast<std::size_t>(place)];
        QAction* action = metrics_->actions()[place];
        const Text unmet = pipeline.unmetRequirement(*metric);
        action->setChecked(std::ranges::count(experiment.metrics, metric) > 0);
        action->setEnabled(metric != experiment.metrics.front() && unmet.empty());
        action->setToolTip(asToolTip(unmet.empty() ? toQString(explanationOf(*metric)) : toQString(unmet)));
    }
    for (const auto& [analysis, tab] : plainTabs_) {
        tab->setVisible(analysis->applies(experiment));
        if (tab->isChecked() && !analysis->applies(experiment)) {
            showView(0);
        }
    }
}

} // namespace recscope::ui
