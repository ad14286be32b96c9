#include "ui/shell/split_popup.h"

#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QStandardItemModel>

namespace recscope::ui {
namespace {

struct JudgingParameters {
    Parameter seed{
        .key = "seed",
        .label = Text::tr("Seed"),
        .help = Text::tr("Decides every random draw. Try another to see how much of a difference is chance."),
        .type = ParameterType::Count,
        .allowed = {0, 4'294'967'295}};
    Parameter relevant{
        .key = "relevant",
        .label = Text::tr("Lowest rating of a hit"),
        .help = Text::tr("Only test rows rated this or more count; training keeps all. Higher is stricter."),
        .allowed = {-1e9, 1e9}};
    Parameter repeats{
        .key = "repeats",
        .label = Text::tr("Allow repeats"),
        .help = Text::tr(
            "Lists may hold what the user has seen, and a later row of a known pair counts as a hit."),
        .type = ParameterType::Flag};
    Parameter minSupport{
        .key = "min-support",
        .label = Text::tr("Minimum support"),
        .help = Text::tr("Only items with this many training rows can be recommended. Higher keeps "
                         "obscure items out."),
        .type = ParameterType::Count,
        .allowed = {0, 1e9}};
};

const JudgingParameters& judgingParameters() {
    static const JudgingParameters parameters;
    return parameters;
}

} // namespace

SplitPopup::SplitPopup(Document& document, QWidget* parent)
    : QFrame(parent, Qt::Popup),
      document_(document),
      method_(makeComboBox(tr("Split"))),
      summary_(makeParagraph()),
      form_(new SettingsForm(ParameterRow::Extra::None)),
      seed_(new ParameterRow(judgingParameters().seed)),
      relevant_(new ParameterRow(judgingParameters().relevant, ParameterRow::Extra::Optional)),
      minSupport_(new ParameterRow(judgingParameters().minSupport)),
      targetLabel_(makeParagraph(tr("Event to predict"), "")),
      target_(makeComboBox(targetLabel_->text())),
      repeats_(new ParameterRow(judgingParameters().repeats)) {
    setRole(this, "popup");
    setAttribute(Qt::WA_NoMouseReplay);
    QBoxLayout* layout = makeColumn(7, this);
    layout->setContentsMargins(cardPadding, cardPadding, cardPadding, cardPadding);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    summary_->setFixedWidth(sidePanelWidth - 2 * cardPadding);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             makeSectionLabel(method_->accessibleName()), method_, summary_, form_, seed_, makeFrame("rule"),
             targetLabel_, target_, repeats_, relevant_, minSupport_}) {
        layout->addWidget(widget);
    }
    connect(method_, &QComboBox::activated, this, [this](int index) {
        if (const SplitMethod* method = methods_[static_cast<std::size_t>(index)];
            method != document_.pipeline()->protocol().split.method) {
            editProtocol(tr("Choice of the split"),
                         [&](Protocol& protocol) { protocol.split = SplitSpec(*method); });
        }
    });
    connect(form_, &SettingsForm::edited, this, [this](const std::string& key, double value) {
        editProtocol(tr("Change of the split"),
                     [&](Protocol& protocol) { protocol.split.settings.set(key, value); });
    });
    connect(seed_, &ParameterRow::edited, this, [this](double value) {
        editProtocol(tr("Change of the seed"),
                     [&](Protocol& protocol) { protocol.seed = static_cast<std::uint64_t>(value); });
    });
    const auto setRelevant = [this](std::optional<double> value) {
        editProtocol(tr("Change of the lowest rating of a hit"),
                     [&](Protocol& protocol) { protocol.relevant = value; });
    };
    connect(relevant_, &ParameterRow::edited, this, setRelevant);
    connect(relevant_, &ParameterRow::cleared, this, [setRelevant] { setRelevant(std::nullopt); });
    connect(minSupport_, &ParameterRow::edited, this, [this](double value) {
        editProtocol(tr("Change of the minimum support"),
                     [&](Protocol& protocol) { protocol.minSupport = static_cast<std::size_t>(value); });
    });
    connect(target_, &QComboBox::activated, this, [this] {
        editProtocol(tr("Choice of the event to predict"), [&](Protocol& protocol) {
            protocol.target = target_->currentData().toString().toStdString();
        });
    });
    connect(repeats_, &ParameterRow::edited, this, [this](double value) {
        editProtocol(tr("Change of repeats"), [&](Protocol& protocol) { protocol.repeats = value != 0; });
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
    // With a test file, the test rows are given.
    methods_ = {protocol.split.method};
    if (pipeline->dataset().testRows.size() == 0) {
        methods_.resize(splitMethods().size());
        std::ranges::transform(splitMethods(), methods_.begin(),
                               [](const SplitMethod& method) { return &method; });
    }
    method_->clear();
    for (const SplitMethod* method : methods_) {
        const QString obstacle = shown(pipeline->obstacle(Text::tr("This split"), method->about.need));
        addChoice(method_, shown(method->about.label),
                  obstacle.isEmpty() ? shown(method->about.summary) : obstacle);
        qobject_cast<QStandardItemModel*>(method_->model())
            ->item(method_->count() - 1)
            ->setEnabled(obstacle.isEmpty());
    }
    method_->setCurrentIndex(
        static_cast<int>(std::ranges::find(methods_, protocol.split.method) - methods_.begin()));
    summary_->setText(shown(protocol.split.method->about.summary));
    form_->setSettings(&protocol.split.settings);
    seed_->setValue(static_cast<double>(protocol.seed));
    relevant_->setValue(protocol.relevant);
    relevant_->setObstacle(shown(pipeline->obstacle(Text::tr("This"), Need::Ratings)));
    minSupport_->setValue(static_cast<double>(protocol.minSupport));
    repeats_->setValue(protocol.repeats ? 1 : 0);
    showTarget(*pipeline);
}

void SplitPopup::showTarget(const Pipeline& pipeline) {
    constexpr std::size_t mostEvents = 500;
    const std::vector<std::string>& events = pipeline.dataset().events;
    const QString target = shown(pipeline.protocol().target);
    target_->clear();
    target_->addItem(tr("Any event"), QString(""));
    for (const std::string& event : std::span(events).first(std::min(events.size(), mostEvents))) {
        target_->addItem(shown(event), shown(event));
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
