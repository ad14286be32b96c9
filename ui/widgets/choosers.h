#pragma once

#include "engine/data/summary.h"
#include "engine/metrics/metric.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QMenu>
#include <QWidget>

class QPushButton;

class QCheckBox;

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

/// A row of buttons of which one is on.
class Tabs : public QWidget {
    Q_OBJECT

public:
    Tabs();

    QPushButton* add(const QString& name, const QString& help = {});
    /// Without a signal.
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup buttons_;
};

/// A box for each kind of event, with its count. It is hidden while there are none.
class EventTicks : public QWidget {
    Q_OBJECT

public:
    EventTicks();

    /// `kept` is empty for all. Without a signal.
    void setEvents(const std::vector<EventCount>& kinds, const std::vector<std::string>& kept);

signals:
    /// Empty for all.
    void edited(const std::vector<std::string>& kept);

private:
    void toggle(std::size_t kind, bool keep);

    std::vector<EventCount> kinds_;
    std::vector<bool> kept_;
    /// For the commonest kinds.
    std::vector<QCheckBox*> boxes_;
};

} // namespace recscope::ui
