#include "ui/pages/compare/search_form.h"

#include "engine/models/registry.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"
#include "ui/common/wording.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_row.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace recscope::ui {
namespace {

const Parameter& trialsParameter() {
    static const Parameter trials{.key = "trials",
                                  .label = Text::tr("Trials"),
                                  .help = Text::tr("How many combinations of settings are tried. More trials "
                                                   "find better settings, but take longer."),
                                  .type = ParameterType::Count,
                                  .defaultValue = 40,
                                  .allowed = {1, maxTrials}};
    return trials;
}

std::vector<std::string> tickedSpecs(const QMenu& menu) {
    std::vector<std::string> specs;
    for (const QAction* action : menu.actions()) {
        if (action->isChecked()) {
            specs.push_back(action->data().toString().toStdString());
        }
    }
    return specs;
}

void showTicks(QPushButton& button, const QMenu& menu) {
    QStringList names;
    for (const QAction* action : menu.actions()) {
        if (action->isChecked()) {
            names << action->text();
        }
    }
    button.setText(button.fontMetrics().elidedText(
        names.isEmpty() ? SearchForm::tr("None") : names.join(", "), Qt::ElideRight, 215));
}

/// A spec that holds some settings, as a study's file may have, gets an entry of its own.
void tickSpecs(TickMenu& menu, const std::vector<std::string>& specs) {
    for (const std::string& spec : specs) {
        const QList<QAction*> actions = menu.actions();
        if (std::ranges::count(actions, QVariant(toQString(spec)), &QAction::data) == 0) {
            menu.addTick(toQString(spec), {})->setData(toQString(spec));
        }
    }
    for (QAction* action : menu.actions()) {
        action->setChecked(std::ranges::count(specs, action->data().toString().toStdString()) > 0);
    }
}

} // namespace

SearchForm::SearchForm()
    : fields_(new QWidget),
      metric_(new MetricBox(tr("Objective"))),
      seeking_(makeParagraph()),
      constraintRows_(makeColumn(5)),
      models_(makeTicks(tr("Algorithms"))),
      reranks_(makeTicks(tr("Re-rankers"))),
      trialRow_(new ParameterRow(trialsParameter())),
      remark_(makeParagraph()),
      start_(makeButton({}, "primary")) {
    setRole(this, "card");
    setFixedWidth(sidePanelWidth);
    for (const ModelMethod& method : modelMethods()) {
        // Its maker has seen the validation set.
        if (!method.about.takesFile) {
            models_.menu->addTick(toQString(method.about.label), toQString(method.about.summary))
                ->setData(toQString(method.about.name));
        }
    }
    reranks_.menu->addTick(tr("None"), tr("Keeps the model's own ranking."))->setData("none");
    for (const RerankMethod& method : rerankMethods()) {
        reranks_.menu->addTick(toQString(method.about.label), toQString(method.about.summary))
            ->setData(toQString(method.about.name));
    }
    QPushButton* more = makeButton(tr("Add a constraint"), "link");

    QBoxLayout* fields = makeColumn(7, fields_);
    fields->addWidget(makeSectionLabel(metric_->accessibleName()));
    fields->addWidget(metric_);
    fields->addWidget(seeking_);
    fields->addWidget(makeFrame("rule"));
    fields->addWidget(makeSectionLabel(tr("Constraints")));
    fields->addLayout(constraintRows_);
    fields->addWidget(more, 0, Qt::AlignLeft);
    fields->addWidget(makeFrame("rule"));
    for (QPushButton* button : {models_.button, reranks_.button}) {
        fields->addWidget(makeSectionLabel(button->accessibleName()));
        fields->addWidget(button);
    }
    fields->addWidget(trialRow_);
    QBoxLayout* inside = makeColumn(8);
    inside->setContentsMargins(cardPadding, cardPadding, cardPadding, cardPadding);
    for (QWidget* widget : std::initializer_list<QWidget*>{fields_, start_, remark_}) {
        inside->addWidget(widget);
    }
    inside->addStretch();
    makeColumn(0, this)->addWidget(makeScrolling(inside));

    connect(metric_, &QComboBox::activated, this, [this] {
        seeksLowest_ = metric_->chosen().better == Better::Lower;
        showSeeking();
    });
    connect(more, &QPushButton::clicked, this, [this] { addConstraint(std::nullopt); });
    connect(trialRow_, &ParameterRow::edited, this, [this](double value) {
        trials_ = static_cast<std::size_t>(value);
        trialRow_->setValue(value);
    });
    connect(start_, &QPushButton::clicked, this, [this] {
        // So that a number that is still being typed counts.
        start_->setFocus();
        Q_EMIT running_ ? stopRequested() : startRequested();
    });
    setRunning(false);
}

SearchForm::Ticks SearchForm::makeTicks(const QString& name) {
    const Ticks ticks{makeButton({}, "picker"), new TickMenu(this)};
    ticks.button->setAccessibleName(name);
    ticks.menu->setAccessibleName(name);
    openFrom(ticks.button, ticks.menu);
    connect(ticks.menu, &QMenu::triggered, this, [ticks] { showTicks(*ticks.button, *ticks.menu); });
    return ticks;
}

void SearchForm::addConstraint(const std::optional<Constraint>& constraint) {
    const ConstraintRow row{new QWidget, new MetricBox(tr("Constrained metric")),
                            makeComboBox(tr("At least or at most")), new QLineEdit};
    addChoice(row.side, "≥", tr("At least"));
    addChoice(row.side, "≤", tr("At most"));
    row.side->setFixedWidth(58);
    row.metric->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.bound->setAccessibleName(tr("Bound"));
    row.bound->setFixedWidth(52);
    setRole(row.bound, "number");
    QPushButton* remove = makeButton("×", "link");
    remove->setAccessibleName(tr("Remove the constraint"));
    remove->setToolTip(remove->accessibleName());
    QBoxLayout* layout = makeRow(4, row.widget);
    layout->addWidget(row.metric, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{row.side, row.bound, remove}) {
        layout->addWidget(widget);
    }

    const auto followMetric = [row] {
        row.side->setCurrentIndex(row.metric->chosen().better == Better::Lower ? 1 : 0);
        row.bound->setPlaceholderText(row.metric->chosen().unit == Unit::Share ? "%" : "");
    };
    row.metric->setMetric(constraint ? *constraint->metric : findMetric("coverage"));
    followMetric();
    if (constraint) {
        row.side->setCurrentIndex(constraint->isUpperBound ? 1 : 0);
        row.bound->setText(constraint->metric->unit == Unit::Share
                               ? toQString(formatExact(100 * constraint->bound)) + '%'
                               : toQString(formatExact(constraint->bound)));
    }
    connect(row.metric, &QComboBox::activated, this, followMetric);
    connect(remove, &QPushButton::clicked, this, [this, widget = row.widget] {
        std::erase_if(constraints_, [&](const ConstraintRow& each) { return each.widget == widget; });
        widget->deleteLater();
    });
    constraintRows_->addWidget(constraints_.emplace_back(row).widget);
}

void SearchForm::showSeeking() {
    seeking_->setText(seeksLowest_ ? tr("The lowest value wins.") : tr("The highest value wins."));
}

void SearchForm::setPlan(const SearchPlan& plan) {
    metric_->setMetric(*plan.goal.metric);
    seeksLowest_ = plan.goal.seeksLowest;
    showSeeking();
    for (const ConstraintRow& row : std::exchange(constraints_, {})) {
        delete row.widget;
    }
    for (const Constraint& constraint : plan.goal.constraints) {
        addConstraint(constraint);
    }
    tickSpecs(*models_.menu, plan.models);
    tickSpecs(*reranks_.menu, plan.reranks);
    for (const Ticks& ticks : {models_, reranks_}) {
        showTicks(*ticks.button, *ticks.menu);
    }
    trials_ = plan.trials;
    trialRow_->setValue(static_cast<double>(trials_));
}

SearchPlan SearchForm::plan() const {
    SearchPlan plan{
        {&metric_->chosen(), seeksLowest_}, tickedSpecs(*models_.menu), tickedSpecs(*reranks_.menu), trials_};
    if (plan.models.empty()) {
        throw UsageError(Text::tr("Tick at least one algorithm."));
    }
    for (const ConstraintRow& row : constraints_) {
        const Metric& metric = row.metric->chosen();
        QString bound = row.bound->text().trimmed().replace(',', '.');
        const std::optional<double> number = parseNumber(QString(bound).remove('%').trimmed().toStdString());
        if (!number) {
            throw UsageError(Text::tr("The constraint on %1 needs a number.").with(metric.label));
        }
        // The empty field shows "%", and 30 can mean nothing else.
        if (metric.unit == Unit::Share && *number > 1 && !bound.contains('%')) {
            bound += '%';
        }
        plan.goal.constraints.push_back(parseConstraint(
            metric.key + (row.side->currentIndex() == 0 ? ">=" : "<=") + bound.toStdString()));
    }
    return plan;
}

void SearchForm::setRunning(bool running) {
    running_ = running;
    fields_->setEnabled(!running);
    start_->setText(running ? tr("Stop") : tr("Find best"));
    if (!running) {
        setRemark(tr("Trials are evaluated on a validation set taken from the training set. Only the best "
                     "trial is evaluated on the test set."),
                  false);
    }
}

void SearchForm::setRemark(const QString& text, bool isProblem) {
    remark_->setText(text);
    setRole(remark_, isProblem ? "bad" : "hint");
}

} // namespace recscope::ui
