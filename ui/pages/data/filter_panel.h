#pragma once

#include "engine/analysis/explore/data_charts.h"
#include "ui/document/document.h"
#include "ui/widgets/parameter_row.h"

namespace recscope::ui {

class EventTicks;

/// The filters with what each removes, and what the import decided.
class FilterPanel : public QWidget {
    Q_OBJECT

public:
    explicit FilterPanel(Document& document);

    /// Shows the settings, and blanks their effects until `showEffects`.
    void showSettings(const Pipeline& pipeline);
    void showEffects(const ProfiledData& profiled);

private:
    Document& document_;
    QLabel* source_;
    EventTicks* events_;
    /// Of the data that `events_` shows.
    std::vector<EventCount> kinds_;
    /// What each step of the filters removes, by the key of its last field.
    std::map<std::string, QLabel*> effects_;
    QComboBox* categories_;
    QLabel* notes_;
};

} // namespace recscope::ui
