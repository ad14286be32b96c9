#include "ui/pages/cold_start_fields.h"

#include "engine/models/registry.h"
#include "ui/common/wording.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {
namespace {

/// Each possible cold-start model, by default and as the experiment has it, so that tuned settings can be
/// chosen.
std::vector<ModelSpec> coldStartChoices(const ColdStartRole& role, Experiment experiment) {
    std::vector<ModelSpec> choices;
    const auto offer = [&](const ModelSpec* spec) {
        if (spec->method->has(role.capability) && std::ranges::count(choices, *spec) == 0) {
            choices.push_back(*spec);
        }
    };
    for (const ModelMethod& method : modelMethods()) {
        const ModelSpec plain(method);
        offer(&plain);
    }
    experiment.trials.clear();
    experiment.forEachRun([&](const Run& run) { std::ranges::for_each(run.models(), offer); });
    std::ranges::stable_sort(choices, {}, &ModelSpec::method);
    return choices;
}

} // namespace

AttributeField::AttributeField(Document& document)
    : document_(document), button_(makeButton({}, "picker")), menu_(new TickMenu(this)) {
    button_->setAccessibleName(tr("Attributes"));
    menu_->setAccessibleName(button_->accessibleName());
    button_->setFixedWidth(160);
    openFrom(button_, menu_);
    QBoxLayout* line = makeRow(5, this);
    line->addWidget(new ElidedLabel(button_->accessibleName()), 1);
    line->addWidget(button_);
    connect(menu_, &QMenu::triggered, this, &AttributeField::readTicks);
    connect(&document, &Document::dataOpened, menu_, &QMenu::clear);
    connect(&document, &Document::changed, this, &AttributeField::showRun);
    hide();
}

void AttributeField::showRun() {
    const Settings& settings = document_.experiment().current.model.settings;
    const bool applies = settings.description().names && document_.pipeline() != nullptr;
    setVisible(applies);
    if (!applies) {
        return;
    }
    setToolTip(asToolTip(toQString(settings.description().names->help)));
    const std::vector<LabelColumn>& attributes = document_.pipeline()->dataset().users->attributes;
    for (const LabelColumn& column :
         std::span(attributes).subspan(static_cast<std::size_t>(menu_->actions().size()))) {
        menu_
            ->addTick(asCaption(toQString(column.name)),
                      tr("Values: %1").arg(toQString(formatCount(column.labels.size()))))
            ->setData(toQString(asSettingName(column.name)));
    }
    for (QAction* action : menu_->actions()) {
        action->setChecked(std::ranges::count(settings.names(), action->data().toString().toStdString()) > 0);
    }
    button_->setEnabled(!attributes.empty());
    button_->setText(settings.names().empty() ? tr("Automatic")
                                              : asCaption(fontMetrics().elidedText(
                                                    toQString(settings.namesText()), Qt::ElideRight, 120)));
}

void AttributeField::readTicks() {
    std::vector<std::string> names;
    for (const QAction* action : menu_->actions()) {
        if (action->isChecked()) {
            names.push_back(action->data().toString().toStdString());
        }
    }
    document_.editExperiment(tr("Change attributes"), [&](Experiment& each) {
        each.current.model.settings.setNames(std::vector<std::string_view>(names.begin(), names.end()));
    });
}

ColdStartFields::ColdStartFields(Document& document) : document_(document) {
    QBoxLayout* layout = makeColumn(6, this);
    layout->addWidget(makeSectionLabel(tr("Cold start")));
    for (const ColdStartRole& role : coldStartRoles()) {
        QComboBox* box = makeComboBox(toQString(role.label));
        box->setFixedWidth(160);
        box->view()->setMinimumWidth(240);
        box->setToolTip(
            asToolTip(tr("%1 To use other settings, pin a run that has them.").arg(toQString(role.help))));
        QBoxLayout* line = makeRow(5);
        layout->addLayout(line);
        line->addWidget(new ElidedLabel(box->accessibleName()), 1);
        line->addWidget(box);
        connect(box, &QComboBox::activated, this, [this, box, &role] {
            const std::optional<ModelSpec> chosen = role.parse(box->currentData().toString().toStdString());
            document_.editExperiment(tr("Change cold-start model"),
                                     [&](Experiment& each) { each.current.coldStart.*role.member = chosen; });
        });
        connect(&document, &Document::changed, this, [this, box, &role] { showRun(role, *box); });
        showRun(role, *box);
    }
}

void ColdStartFields::showRun(const ColdStartRole& role, QComboBox& box) {
    box.clear();
    addChoice(&box, tr("None"), tr("The most popular items fill the slots that the model leaves empty."));
    box.setItemData(0, QString());
    for (const ModelSpec& spec : coldStartChoices(role, document_.experiment())) {
        addChoice(&box, toQString(runName({spec})), toQString(spec.method->about.summary));
        box.setItemData(box.count() - 1, toQString(spec.settings.text()));
    }
    box.setCurrentIndex(
        std::max(0, box.findData(toQString(role.textIn(document_.experiment().current.coldStart)))));
}

} // namespace recscope::ui
