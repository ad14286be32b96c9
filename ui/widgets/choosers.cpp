#include "ui/widgets/choosers.h"

#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>

namespace recscope::ui {

MetricBox::MetricBox(const QString& accessibleName) {
    prepareComboBox(this, accessibleName);
    setMinimumContentsLength(10);
    for (const Metric* each : allMetrics()) {
        addChoice(this, shown(each->label), shown(explanationOf(*each)));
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

} // namespace recscope::ui
