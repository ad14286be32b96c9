#include "ui/pages/blend_form.h"

#include "engine/models/blend.h"
#include "engine/models/registry.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_row.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace recscope::ui {

BlendForm::BlendForm(Document& document, bool tuning)
    : document_(document),
      tuning_(tuning),
      rowLayout_(makeColumn(4)),
      relearn_(makeButton(tr("Learnt weights"), "link")),
      lane_(document.jobs()) {
    QPushButton* add = makeButton(tr("Add a pinned run"), "link");
    auto* menu = new QMenu(add);
    menu->setToolTipsVisible(true);
    add->setMenu(menu);
    relearn_->setToolTip(asToolTip(tr("Go back to the weights that were learnt on the validation set.")));
    QBoxLayout* buttons = makeRow(6);
    buttons->addWidget(add);
    buttons->addStretch();
    buttons->addWidget(relearn_);
    QBoxLayout* layout = makeColumn(4, this);
    layout->addLayout(buttons);
    layout->addLayout(rowLayout_);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerPinned(menu); });
    connect(relearn_, &QPushButton::clicked, this, [this] {
        document_.editExperiment(tr("Use the learnt weights"), [](Experiment& each) {
            Settings& settings = each.current.model.settings;
            settings = withLearntWeights(settings);
        });
    });
    connect(&document, &Document::changed, this, &BlendForm::showRun);
    connect(&document.jobs(), &JobRunner::resumeRequested, this, &BlendForm::askForWeights);
    hide();
}

Settings BlendForm::blend() const {
    return document_.pipeline()->withMembers(document_.experiment().current).model.settings;
}

void BlendForm::setMembers(const QString& description, std::vector<Settings> members) {
    document_.editExperiment(description, [&](Experiment& each) {
        each.current.model.settings = withMembers(blend(), std::move(members));
    });
}

void BlendForm::offerPinned(QMenu* menu) {
    menu->clear();
    for (const PinnedRun& pinned : document_.experiment().pinned) {
        const Settings member = pinned.run.model.settings;
        QAction* action = menu->addAction(asCaption(toQString(pinned.name())), this, [this, member] {
            std::vector<Settings> members = members_;
            members.push_back(member);
            setMembers(tr("Add a member"), std::move(members));
        });
        Text cause = sentences({whyNoMember(member.description()),
                                document_.pipeline()->unmetRequirement(Run{pinned.run.model})});
        if (std::ranges::count(members_, member) > 0) {
            cause = Text::tr("Its model is a member already.");
        } else if (members_.size() == maxMembers) {
            cause = Text::tr("%1 can have at most %2 members.").with(blend().description().label, maxMembers);
        }
        action->setEnabled(cause.empty());
        action->setToolTip(
            asToolTip(cause.empty() ? tr("Adds its model, without any re-ranker.") : toQString(cause)));
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("No run is pinned"))->setEnabled(false);
    }
}

void BlendForm::showRun() {
    const bool applies =
        document_.pipeline() != nullptr && document_.experiment().current.model.method->about.members;
    setVisible(applies);
    if (!applies) {
        return;
    }
    if (const Settings settings = blend(); settings.members() != members_) {
        members_ = settings.members();
        makeRows();
    }
    askForWeights();
    showWeights();
}

void BlendForm::makeRows() {
    for (ParameterRow* row : std::exchange(rows_, {})) {
        // Later, since the row's own button may be what led here.
        row->disconnect(this);
        row->hide();
        row->deleteLater();
    }
    while (rows_.size() < members_.size()) {
        addRow(rows_.size());
    }
}

void BlendForm::addRow(std::size_t member) {
    const std::string key = weightKey(member);
    auto weight = std::make_shared<Parameter>(blend().parameter(key));
    weight->label = runName({modelWith(members_[member])});
    weight->help = Text::tr("%1: %2").with(weight->label, weight->help);
    weight->special.reset();
    auto* row = rows_.emplace_back(
        new ParameterRow(*weight, tuning_ ? ParameterRow::Extra::CurveButton : ParameterRow::Extra::None));
    rowLayout_->addWidget(row);
    // The row's description must live as long as the row.
    connect(row, &QObject::destroyed, [weight] {});

    auto* remove = new QToolButton;
    setRole(remove, "curve");
    remove->setText("×");
    remove->setFixedSize(18, 24);
    remove->setAccessibleName(tr("Remove %1 from the blend").arg(toQString(weight->label)));
    remove->setToolTip(asToolTip(remove->accessibleName()));
    remove->setEnabled(members_.size() > 1);
    row->addButton(remove);
    connect(remove, &QToolButton::clicked, this, [this, member] {
        std::vector<Settings> members = members_;
        members.erase(members.begin() + static_cast<std::ptrdiff_t>(member));
        setMembers(tr("Remove a member"), std::move(members));
    });
    connect(row, &ParameterRow::edited, this, [this, key, name = toQString(weight->label)](double value) {
        document_.editExperiment(
            tr("Change the weight of %1").arg(name),
            [&](Experiment& each) {
                Run run = each.current;
                run.model.settings = blend();
                each.load(withValue(run, key, value), each.currentTunedOnTest || document_.tunesOnTestSet());
            },
            Document::Merge::WithRepeats);
    });
    connect(row, &ParameterRow::axisChosen, this, [this, key] {
        document_.editExperiment(tr("Change curve axis"), [&](Experiment& each) {
            each.current.model.settings = blend();
            each.sweep.first = {key};
        });
    });
}

void BlendForm::showWeights() {
    const Settings settings = blend();
    bool anySet = false;
    for (std::size_t member = 0; member < rows_.size(); ++member) {
        const std::optional<double> set = weightSetFor(settings, member);
        anySet = anySet || set;
        rows_[member]->setValue(set || !learnt_ ? set : weightSetFor(*learnt_, member));
        rows_[member]->setIsAxis(document_.experiment().sweep.first.key == weightKey(member));
    }
    relearn_->setVisible(anySet);
}

void BlendForm::askForWeights() {
    if (!isVisible()) {
        return;
    }
    const Run run{modelWith(withLearntWeights(blend()))};
    const bool onValidation = tuning_ && document_.study().tuningSet() == EvaluationSet::Validation;
    const Key key =
        withSettings(document_.pipeline()->key().with(onValidation), run.model.settings, Stage::Fit);
    if (std::exchange(learntFor_, key) == key && (learnt_ || lane_.busy())) {
        return;
    }
    learnt_.reset();
    lane_.run(
        [pipeline = *document_.pipeline(), run, onValidation](const Job& job) {
            return (onValidation ? validationOf(pipeline, job.part(0, 100)) : pipeline)
                .settledModel({run}, job)
                .settings;
        },
        [this](const Settings& settings) {
            learnt_ = settings;
            showWeights();
        },
        // The page beside it says why the blend cannot run.
        [](const QString&) {});
}

void BlendForm::showEvent(QShowEvent* /*event*/) {
    if (members_ == blend().members()) {
        askForWeights();
        showWeights();
    }
}

void BlendForm::hideEvent(QHideEvent* /*event*/) {
    lane_.stop();
}

} // namespace recscope::ui
