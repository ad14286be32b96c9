#pragma once

#include "engine/metrics/metric.h"

#include <QComboBox>
#include <QMenu>

namespace recscope::ui {

/// Chooses one metric.
class MetricBox : public QComboBox {
    Q_OBJECT

public:
    explicit MetricBox(const QString& accessibleName);

    [[nodiscard]] const Metric& chosen() const {
        return *allMetrics()[static_cast<std::size_t>(currentIndex())];
    }
    /// Without `activated`.
    void setMetric(const Metric& metric);
};

/// A menu of boxes to tick, which stays open for the next.
class TickMenu : public QMenu {
    Q_OBJECT

public:
    explicit TickMenu(QWidget* parent);

    QAction* addTick(const QString& name, const QString& help);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
};

} // namespace recscope::ui
