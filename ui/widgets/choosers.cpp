#include "ui/widgets/choosers.h"

#include "engine/text/strings.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMouseEvent>
#include <QPushButton>

namespace recscope::ui {

MetricBox::MetricBox(const QString& accessibleName) {
    prepareComboBox(this, accessibleName);
    setMinimumContentsLength(10);
    for (const Metric* each : allMetrics()) {
        addChoice(this, toQString(each->label), toQString(explanationOf(*each)));
    }
}

void MetricBox::setMetric(const Metric& metric) {
    setCurrentIndex(static_cast<int>(std::ranges::find(allMetrics(), &metric) - allMetrics().begin()));
}

TickMenu::TickMenu(QWidget* parent) : QMenu(parent) {
    setToolTipsVisible(true);
}

QAction* TickMenu::addTick(const QString& name, const QString& help) {
    QAction* action = addAction(asCaption(name));
    action->setCheckable(true);
    action->setToolTip(asToolTip(help));
    return action;
}

void TickMenu::mouseReleaseEvent(QMouseEvent* event) {
    if (QAction* action = actionAt(event->pos()); action != nullptr && action->isEnabled()) {
        action->trigger();
    } else {
        QMenu::mouseReleaseEvent(event);
    }
}

Tabs::Tabs() {
    makeRow(3, this);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&buttons_, &QButtonGroup::idClicked, this, &Tabs::chosen);
    // The Tab key stops at the one that is on, and the arrows go from there.
    connect(&buttons_, &QButtonGroup::idToggled, this, [this] {
        for (QAbstractButton* tab : buttons_.buttons()) {
            tab->setFocusPolicy(tab->isChecked() ? Qt::TabFocus : Qt::NoFocus);
        }
    });
}

QPushButton* Tabs::add(const QString& name, const QString& help) {
    QPushButton* tab = makeButton(name, "tab");
    tab->setCheckable(true);
    tab->setToolTip(asToolTip(help));
    buttons_.addButton(tab, layout()->count());
    layout()->addWidget(tab);
    return tab;
}

void Tabs::setCurrent(int index) {
    buttons_.button(index)->setChecked(true);
}

EventTicks::EventTicks() {
    makeColumn(4, this)->addWidget(makeParagraph(tr("Events to keep"), ""));
    hide();
}

void EventTicks::setEvents(const std::vector<EventCount>& kinds, const std::vector<std::string>& kept) {
    constexpr std::size_t maxBoxes = 40;
    kinds_ = kinds;
    kept_.assign(kinds.size(), kept.empty());
    for (std::size_t kind = 0; kind < kinds.size() && !kept.empty(); ++kind) {
        kept_[kind] = std::ranges::count(kept, caseFolded(kinds[kind].name), caseFolded) > 0;
    }
    for (std::size_t kind = boxes_.size(); kind < std::min(kinds.size(), maxBoxes); ++kind) {
        layout()->addWidget(boxes_.emplace_back(new QCheckBox));
        connect(boxes_.back(), &QCheckBox::clicked, this, [this, kind](bool keep) { toggle(kind, keep); });
    }
    for (std::size_t kind = 0; kind < boxes_.size(); ++kind) {
        boxes_[kind]->setVisible(kind < kinds.size());
        if (kind < kinds.size()) {
            const QString name = fontMetrics().elidedText(toQString(kinds[kind].name), Qt::ElideRight, 150);
            boxes_[kind]->setText(
                asCaption(tr("%1 (%2)").arg(name, toQString(formatCount(kinds[kind].rows)))));
            boxes_[kind]->setChecked(kept_[kind]);
        }
    }
    setVisible(!kinds.empty());
}

void EventTicks::toggle(std::size_t kind, bool keep) {
    kept_[kind] = keep;
    std::vector<std::string> names;
    for (std::size_t each = 0; each < kinds_.size(); ++each) {
        if (kept_[each]) {
            names.push_back(kinds_[each].name);
        }
    }
    if (names.empty()) {
        kept_[kind] = true;
        boxes_[kind]->setChecked(true);
    } else {
        Q_EMIT edited(names.size() == kinds_.size() ? std::vector<std::string>() : names);
    }
}

} // namespace recscope::ui
