#include "ui/shell/split_popup.h"

#include "ui/common/wording.h"
#include "ui/pages/field_row.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QStandardItemModel>

namespace recscope::ui {

SplitPopup::SplitPopup(Document& document, QWidget* parent)
    : QFrame(parent, Qt::Popup),
      document_(document),
      method_(makeComboBox(tr("Split"))),
      summary_(makeParagraph()),
      form_(new SettingsForm(ParameterRow::Extra::None)),
      targetLabel_(makeParagraph(toQString(fieldNamed(protocolFields(), "target").parameter.label), "")),
      target_(makeComboBox(targetLabel_->text())) {
    setRole(this, "popup");
    setAttribute(Qt::WA_NoMouseReplay);
    QBoxLayout* layout = makeColumn(7, this);
    layout->setContentsMargins(cardPadding, cardPadding, cardPadding, cardPadding);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    summary_->setFixedWidth(sidePanelWidth - 2 * cardPadding);
    for (QWidget* widget : std::initializer_list<QWidget*>{makeSectionLabel(method_->accessibleName()),
                                                           method_, summary_, form_}) {
        layout->addWidget(widget);
    }
    for (const Field<Protocol>& field : protocolFields()) {
        if (field.parameter.key == "target") {
            layout->addWidget(makeFrame("rule"));
            layout->addWidget(targetLabel_);
            layout->addWidget(target_);
        } else if (field.parameter.key != "categories") {
            layout->addWidget(makeFieldRow(document, field));
        }
    }
    connect(method_, &QComboBox::activated, this, [this](int index) {
        if (const SplitMethod* method = methods_[static_cast<std::size_t>(index)];
            method != document_.pipeline()->protocol().split.method) {
            editProtocol(tr("Change split method"),
                         [&](Protocol& protocol) { protocol.split = SplitSpec(*method); });
        }
    });
    connect(form_, &SettingsForm::edited, this, [this](const std::string& key, double value) {
        editProtocol(tr("Change split settings"),
                     [&](Protocol& protocol) { protocol.split.settings.set(key, value); });
    });
    connect(target_, &QComboBox::activated, this, [this] {
        editProtocol(tr("Change event to predict"), [&](Protocol& protocol) {
            protocol.target = target_->currentData().toString().toStdString();
        });
    });

    connect(&document, &Document::changed, this, &SplitPopup::showProtocol);
}

void SplitPopup::editProtocol(const QString& description, const std::function<void(Protocol&)>& change) {
    document_.edit(
        description,
        [&](Study& study) {
            Protocol protocol = study.protocolOf(study.experiment());
            change(protocol);
            study.setProtocol(protocol);
        },
        Document::Merge::WithRepeats);
}

void SplitPopup::showProtocol() {
    const Pipeline* pipeline = document_.pipeline();
    if (pipeline == nullptr) {
        return;
    }
    const Protocol& protocol = pipeline->protocol();
    // With a test file, the test set is given.
    methods_ = {protocol.split.method};
    if (pipeline->dataset().testRows.size() == 0) {
        methods_.resize(splitMethods().size());
        std::ranges::transform(splitMethods(), methods_.begin(),
                               [](const SplitMethod& method) { return &method; });
    }
    method_->clear();
    for (const SplitMethod* method : methods_) {
        const QString unmet =
            toQString(pipeline->unmetRequirement(Text::tr("This split"), method->about.need));
        addChoice(method_, toQString(method->about.label),
                  unmet.isEmpty() ? toQString(method->about.summary) : unmet);
        qobject_cast<QStandardItemModel*>(method_->model())
            ->item(method_->count() - 1)
            ->setEnabled(unmet.isEmpty());
    }
    method_->setCurrentIndex(
        static_cast<int>(std::ranges::find(methods_, protocol.split.method) - methods_.begin()));
    summary_->setText(toQString(protocol.split.method->about.summary));
    form_->setSettings(&protocol.split.settings);
    form_->setDisabledReasons([](const Parameter&) { return QString(); });

    showTarget(*pipeline);
}

void SplitPopup::showTarget(const Pipeline& pipeline) {
    constexpr std::size_t maxEvents = 500;
    const std::vector<std::string>& events = pipeline.dataset().events;
    const QString target = toQString(pipeline.protocol().target);
    target_->clear();
    target_->addItem(tr("Any event"), QString(""));
    for (const std::string& event : std::span(events).first(std::min(events.size(), maxEvents))) {
        target_->addItem(toQString(event), toQString(event));
    }
    if (target_->findData(target) < 0) {
        target_->addItem(target, target);
    }
    target_->setCurrentIndex(target_->findData(target));
    target_->setVisible(target_->count() > 1);
    targetLabel_->setVisible(target_->count() > 1);
}

void SplitPopup::openUnder(const QWidget* anchor) {
    adjustSize();
    move(anchor->mapToGlobal(QPoint(anchor->width() - width(), anchor->height() + 4)));
    show();
    method_->setFocus();
}

void SplitPopup::keyPressEvent(QKeyEvent* event) {
    // A field passes on the Enter that it has used, which must not close the popup over its answer.
    if (event->matches(QKeySequence::Cancel)) {
        close();
    }
}

} // namespace recscope::ui
