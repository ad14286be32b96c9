#pragma once

#include "engine/data/summary.h"

#include <QWidget>

class QCheckBox;

namespace recscope::ui {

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
