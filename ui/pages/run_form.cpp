#include "ui/pages/run_form.h"

#include "engine/models/registry.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/pages/blend_form.h"
#include "ui/pages/cold_start_fields.h"
#include "ui/pages/pinned_list.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace recscope::ui {

RunForm::RunForm(Document& document, Purpose purpose)
    : document_(document),
      model_(makeComboBox(tr("Algorithm"))),
      summary_(makeParagraph()),
      file_(makeButton({}, "")),
      modelForm_(new SettingsForm(purpose == Purpose::Tuning ? ParameterRow::Extra::CurveButton
                                                             : ParameterRow::Extra::None)),
      rerank_(makeComboBox(tr("Re-ranking"))),
      rerankProblem_(makeParagraph()),
      rerankForm_(new SettingsForm(ParameterRow::Extra::CurveButton)),
      top_(new ParameterRow(topParameter(), ParameterRow::Extra::CurveButton)),
      pin_(makeButton({}, "primary")) {
    setRole(this, "card");
    setFixedWidth(sidePanelWidth);
    QBoxLayout* layout = makeColumn(0, this);
    layout->addWidget(makeScrolling(makeSettings(purpose)), 1);
    layout->addWidget(makeFrame("rule"));
    layout->addLayout(makePinning());

    for (const ModelMethod& method : modelMethods()) {
        addChoice(model_, toQString(method.about.label), toQString(method.about.summary));
    }
    addChoice(rerank_, tr("None"), tr("Keeps the model's own ranking."));
    for (const RerankMethod& method : rerankMethods()) {
        addChoice(rerank_, toQString(method.about.label), toQString(method.about.summary));
    }
    bind(modelForm_, "");
    bind(rerankForm_, std::string(rerankPrefix));
    connect(model_, &QComboBox::activated, this, &RunForm::chooseModel);
    file_->setAccessibleName(tr("List file"));
    connect(file_, &QPushButton::clicked, this,
            [this] { chooseFile(*document_.experiment().current.model.method); });
    connect(rerank_, &QComboBox::activated, this, &RunForm::chooseRerank);
    connect(top_, &ParameterRow::edited, this,
            [this](double value) { document_.setParameter(topParameter().key, value); });
    connect(top_, &ParameterRow::axisChosen, this, [this] { chooseAxis(topParameter().key); });
    connect(pin_, &QPushButton::clicked, &document, &Document::pinCurrent);
    connect(&document, &Document::changed, this, &RunForm::showRun);
    showRun();
}

QLayout* RunForm::makeSettings(Purpose purpose) {
    auto* afterModel = new QWidget;
    QBoxLayout* later = makeColumn(8, afterModel);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             makeFrame("rule"), makeSectionLabel(rerank_->accessibleName()), rerank_, rerankProblem_,
             rerankForm_, makeFrame("rule"), top_, makeFrame("rule"), new ColdStartFields(document_)}) {
        later->addWidget(widget);
    }
    QBoxLayout* heading = makeRow(0);
    heading->addWidget(makeSectionLabel(model_->accessibleName()), 1);
    heading->addWidget(makePresetButton());
    QBoxLayout* layout = makeColumn(8);
    layout->setContentsMargins(cardPadding, 8, cardPadding, 6);
    layout->addLayout(heading);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             model_, summary_, file_, new AttributeField(document_),
             new BlendForm(document_, purpose == Purpose::Tuning), modelForm_, afterModel}) {
        layout->addWidget(widget);
    }
    afterModel->setVisible(purpose == Purpose::Tuning);
    layout->addStretch();
    return layout;
}

QLayout* RunForm::makePinning() {
    QBoxLayout* list = makeColumn(0);
    list->addWidget(new PinnedList(document_));
    QScrollArea* scrolling = makeScrolling(list);
    const auto fitList = [this, scrolling] {
        constexpr int rowHeight = 23;
        scrolling->setFixedHeight(rowHeight *
                                  std::clamp(static_cast<int>(document_.experiment().pinned.size()), 1, 5));
    };
    connect(&document_, &Document::changed, scrolling, fitList);
    fitList();

    QBoxLayout* heading = makeRow(0);
    heading->addWidget(makeSectionLabel(tr("Pinned runs")), 1);
    heading->addWidget(pin_);
    QBoxLayout* layout = makeColumn(6);
    layout->setContentsMargins(cardPadding, 9, cardPadding, 8);
    layout->addLayout(heading);
    layout->addWidget(scrolling);
    return layout;
}

QWidget* RunForm::makePresetButton() {
    QPushButton* button = makeButton(tr("Presets…"), "link");
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    for (const Preset& preset : presets()) {
        QAction* action = menu->addAction(toQString(preset.name), this, [this, &preset] {
            document_.editExperiment(tr("Apply preset"),
                                     [&](Experiment& experiment) { experiment.load(parseRun(preset.name)); });
        });
        action->setToolTip(asToolTip(toQString(preset.summary)));
    }
    button->setMenu(menu);
    return button;
}

void RunForm::bind(SettingsForm* form, const std::string& prefix) {
    connect(form, &SettingsForm::edited, this, [this, prefix](const std::string& key, double value) {
        document_.setParameter(prefix + key, value);
    });
    connect(form, &SettingsForm::axisChosen, this,
            [this, prefix](const std::string& key) { chooseAxis(prefix + key); });
}

void RunForm::chooseAxis(const std::string& key) {
    document_.editExperiment(tr("Change curve axis"), [&](Experiment& experiment) {
        if (key != experiment.sweep.first.key) {
            experiment.sweep.first = {key};
        }
    });
}

void RunForm::chooseModel(int index) {
    const ModelMethod& method = modelMethods()[static_cast<std::size_t>(index)];
    if (method.about.takesFile) {
        chooseFile(method);
    } else if (&method != document_.experiment().current.model.method) {
        document_.editExperiment(tr("Change algorithm"), [&](Experiment& experiment) {
            experiment.load({.model = ModelSpec(method),
                             .rerank = experiment.current.rerank,
                             .coldStart = experiment.current.coldStart});
        });
    }
}

void RunForm::chooseFile(const ModelMethod& method) {
    ModelSpec model(method);
    model.settings.setFile(toPath(
        QFileDialog::getOpenFileName(this, tr("Open a list file (columns: user, item, and rank or score)"),
                                     fromPath(document_.source().data.parent_path()))));
    if (!model.settings.file().empty()) {
        document_.edit(tr("Change list file"), [&](Study& study) {
            // As they are: a re-ranker that was left in the form would pass for the other system's work.
            study.experiment().load({model});
        });
    }
    showRun();
}

void RunForm::chooseRerank(int index) {
    const RerankMethod* method = index == 0 ? nullptr : &rerankMethods()[static_cast<std::size_t>(index - 1)];
    const std::optional<RerankSpec>& chosen = document_.experiment().current.rerank;
    if (method != (chosen ? chosen->method : nullptr)) {
        document_.editExperiment(tr("Change re-ranker"), [&](Experiment& experiment) {
            experiment.current.rerank = method != nullptr ? std::optional(RerankSpec(*method)) : std::nullopt;
        });
    }
}

void RunForm::showRun() {
    const Experiment& experiment = document_.experiment();
    const Run& run = experiment.current;
    const Description& about = run.model.method->about;
    model_->setCurrentIndex(static_cast<int>(run.model.method - modelMethods().data()));
    summary_->setText(toQString(about.summary));
    summary_->setToolTip(asToolTip(toQString(about.citation)));
    file_->setVisible(about.takesFile);
    const QString file = fromPath(run.model.settings.file().filename());
    file_->setText(file.isEmpty() ? tr("Choose the file…")
                                  : asCaption(fontMetrics().elidedText(file, Qt::ElideMiddle, 220)));
    file_->setToolTip(asToolTip(fromPath(run.model.settings.file())));
    modelForm_->setSettings(&run.model.settings);
    modelForm_->setAxis(experiment.sweep.first.key);
    rerank_->setCurrentIndex(run.rerank ? static_cast<int>(run.rerank->method - rerankMethods().data()) + 1
                                        : 0);
    rerank_->setToolTip(rerank_->currentData(Qt::ToolTipRole).toString());
    rerankForm_->setSettings(run.rerank ? &run.rerank->settings : nullptr);
    rerankForm_->setAxis(experiment.sweep.first.key.starts_with(rerankPrefix)
                             ? experiment.sweep.first.key.substr(rerankPrefix.size())
                             : "");
    top_->setValue(static_cast<double>(run.top));
    top_->setIsAxis(experiment.sweep.first.key == topParameter().key);
    pin_->setEnabled(!experiment.isPinned(experiment.current));
    pin_->setText(experiment.isPinned(experiment.current) ? tr("Pinned") : tr("Pin this run"));

    QString unmet;
    if (const Pipeline* pipeline = document_.pipeline()) {
        // A setting that is in effect stays open, so that it can be taken back.
        modelForm_->setDisabledReasons([&](const Parameter& parameter) {
            const bool idle = run.model.settings.number(parameter.key) == parameter.defaultValue;
            return idle ? toQString(pipeline->unmetRequirement(Text::tr("This setting"), parameter.need))
                        : QString();
        });
        unmet = run.rerank ? toQString(pipeline->unmetRequirement(run.rerank->method->about.label,
                                                                  run.rerank->method->about.need))
                           : "";
    }
    rerankProblem_->setText(unmet);
    rerankProblem_->setVisible(!unmet.isEmpty());
}

} // namespace recscope::ui
