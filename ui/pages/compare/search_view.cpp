#include "ui/pages/compare/search_view.h"

#include "engine/analysis/search/search.h"
#include "engine/results/result.h"
#include "engine/text/error.h"
#include "ui/common/wording.h"
#include "ui/pages/compare/search_form.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {
namespace {

SearchPlan planFor(const Experiment& experiment) {
    const Run& run = experiment.current;
    const Metric* metric = experiment.metrics.front();
    return experiment.search.value_or(SearchPlan{{metric, metric->better == Better::Lower},
                                                 {run.model.method->about.name},
                                                 {run.rerank ? run.rerank->method->about.name : "none"}});
}

bool trialsSawTestSet(const Experiment& experiment, const Pipeline& pipeline) {
    // With several folds, the search has seen the other folds' test sets.
    return pipeline.folds() > 1 || experiment.searchedUnderOtherSplit(pipeline.protocol());
}

} // namespace

SearchView::SearchView(Document& document)
    : MeasuringView(document),
      form_(new SearchForm),
      verdict_(makeParagraph({}, "")),
      load_(makeButton(tr("Load"), "")),
      pin_(makeButton(tr("Pin"), "primary")),
      x_(new MetricBox(tr("X axis"))),
      y_(new MetricBox(tr("Y axis"))),
      chart_(new ChartCard),
      trials_(26),
      searchLane_(document.jobs()) {
    x_->setMetric(findMetric("coverage"));
    for (MetricBox* box : {x_, y_}) {
        box->setToolTip(box->accessibleName());
        connect(box, &QComboBox::activated, this, &SearchView::refreshIfShown);
    }
    QBoxLayout* axes = makeRow(6);
    axes->addWidget(new ElidedLabel(tr("Plot"), "hint"));
    axes->addWidget(y_);
    axes->addWidget(new ElidedLabel(tr("against"), "hint"));
    axes->addWidget(x_);
    axes->addStretch();
    frame()->insertWidget(0, form_);
    results()->addWidget(makeVerdict());
    results()->addLayout(axes);
    results()->addWidget(chart_, 3);
    results()->addWidget(trials_.card, 2);

    connect(form_, &SearchForm::startRequested, this, &SearchView::start);
    connect(form_, &SearchForm::stopRequested, this, &SearchView::stop);
    connect(&document.jobs(), &JobRunner::cancelled, this, [this] {
        searching_.reset();
        form_->setRunning(false);
    });
    connect(&document, &Document::changed, this, &SearchView::followDocument);
    connect(trials_.view, &TableView::rowOpened, this,
            [this](std::size_t row) { loadTrial(ranked_.at(row)); });
    connect(chart_->view(), &ChartView::legendClicked, &document, &Document::loadPinned);
    connect(chart_->view(), &ChartView::pointClicked, this, [this](const ChartPoint& point) {
        const RunSet runSet = shown_.runSet();
        if (*point.target < runSet.runs.size()) {
            load(runSet.runs[*point.target]);
        } else {
            loadTrial(*point.target - runSet.runs.size());
        }
    });
}

QWidget* SearchView::makeVerdict() {
    QFrame* card = makeFrame("card");
    QBoxLayout* layout = makeRow(8, card);
    layout->setContentsMargins(cardPadding, 9, cardPadding, 9);
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout->addWidget(verdict_, 1);
    layout->addWidget(load_);
    layout->addWidget(pin_);
    card->hide();
    connect(load_, &QPushButton::clicked, this, [this] { loadTrial(pick_->trial); });
    connect(pin_, &QPushButton::clicked, this, [this] {
        document().editExperiment(tr("Pin run"), [&](Experiment& each) {
            const std::size_t before = each.pinned.size();
            each.pin(shown_.trials.at(pick_->trial), trialsSawTestSet(shown_, *document().pipeline()));
            // Its own name lists every setting, which is too long for a heading.
            if (each.pinned.size() > before) {
                each.pinned.back().customName =
                    tr("Search result %1").arg(each.pinned.back().style).toStdString();
            }
        });
    });
    return card;
}

void SearchView::loadTrial(std::size_t trial) {
    load({.run = shown_.trials.at(trial), .tunedOnTest = trialsSawTestSet(shown_, *document().pipeline())});
}

Key SearchView::searchKey() const {
    return document()
        .pipeline()
        ->key()
        .with(document().study().shown)
        .with(document().experiment().current.top);
}

void SearchView::start() {
    if (document().pipeline() == nullptr) {
        return;
    }
    const std::size_t top = document().experiment().current.top;
    try {
        formPlan_ = form_->plan();
        formPlan_->coldStart = document().experiment().current.coldStart;
        static_cast<void>(searchSpacesOf(*formPlan_, top));
    } catch (const Error& error) {
        form_->setRemark(toQString(error.text()), true);
        return;
    }
    const auto [x, y] = tradeOffOf(formPlan_->goal);
    x_->setMetric(*x);
    y_->setMetric(*y);
    searching_ = searchKey();
    made_.clear();
    form_->setRunning(true);
    form_->setRemark(tr("Trial 1 of %1").arg(formPlan_->trials), false);
    searchLane_.start(
        [this, pipeline = *document().pipeline(), plan = *formPlan_, top](const Job& job,
                                                                          const JobRunner::Deliver& deliver) {
            search(validationOf(pipeline, job.part(0, 100)), plan, top, job,
                   [&](const Run& run, const Outcome&) { deliver([this, run] { addTrial(run); }); });
            deliver([this] { stop(); });
        },
        [this](const QString& problem) {
            stop();
            form_->setRemark(problem, true);
        });
}

void SearchView::addTrial(const Run& run) {
    made_.push_back(run);
    form_->setRemark(
        tr("Trial %1 of %2").arg(std::min(made_.size() + 1, formPlan_->trials)).arg(formPlan_->trials),
        false);
    document().editExperiment(
        tr("Search"),
        [this](Experiment& each) {
            each.keepSearchWarnings(document().pipeline()->protocol());
            each.search = formPlan_;
            each.trials = made_;
            each.triedUnder = testSetName(document().pipeline()->protocol());
        },
        made_.size() == 1 ? Document::Merge::WithLaterRepeats : Document::Merge::WithRepeats);
}

void SearchView::stop() {
    searchLane_.stop();
    searching_.reset();
    form_->setRunning(false);
    refreshIfShown();
}

void SearchView::followDocument() {
    // Other data, another experiment, or an undo of its trials end a search.
    if (searching_ &&
        (searching_ != searchKey() || (!made_.empty() && made_ != document().experiment().trials))) {
        stop();
    }
}

void SearchView::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    // What the user has typed into the form stays until the study says something else.
    if (const SearchPlan plan = planFor(experiment);
        !searching_ && (!formPlan_ || plan != planFor(shown_)) && plan != formPlan_) {
        formPlan_ = plan;
        form_->setPlan(plan);
        const auto [x, y] = tradeOffOf(plan.goal);
        x_->setMetric(*x);
        y_->setMetric(*y);
    }
    measure([this, pipeline, experiment, metrics = joinedMetrics({&x_->chosen()}, std::array{&y_->chosen()}),
             finished = !searching_](const Job& job) {
        return [this, experiment, findings = searchFindingsOf(pipeline, experiment, metrics, finished, job)] {
            present(experiment, findings);
        };
    });
}

void SearchView::present(const Experiment& experiment, const SearchFindings& findings) {
    const bool searched = !experiment.trials.empty();
    shown_ = experiment;
    pick_ = findings.pick;
    ranked_ = searched ? rankedTrials(experiment.search->goal, experiment.trials, findings.outcomes)
                       : std::vector<std::size_t>();
    Result result =
        resultOf(findings, experiment, *document().pipeline(), ranked_, x_->chosen(), y_->chosen());
    result.charts.front().partial = searching_.has_value();
    chart_->setChart(result.charts.front());
    trials_.present(result.tables.front());
    verdict_->setText(toQString(result.conclusion));
    verdict_->parentWidget()->setVisible(searched);
    trials_.card->setVisible(searched);
    load_->setEnabled(pick_ && experiment.trials[pick_->trial] != experiment.current);
    pin_->setEnabled(pick_ && !experiment.isPinned(experiment.trials[pick_->trial]));
}

} // namespace recscope::ui
