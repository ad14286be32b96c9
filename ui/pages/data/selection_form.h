#pragma once

#include "engine/study/filter_words.h"
#include "ui/document/document.h"
#include "ui/pages/data/data_charts.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace recscope::ui {

class EventTicks;
class ParameterRow;

/// The filters by event, date and user, with what they remove.
class SelectionForm : public QWidget {
    Q_OBJECT

public:
    explicit SelectionForm(Document& document);

    void showSettings(const Pipeline& pipeline);
    void showEffects(const ProfiledData& profiled);

private:
    QLineEdit* makeDateField(const QString& name, DateBound bound, std::optional<Time> Selection::*member);
    void edit(const QString& description, const std::function<void(Selection&)>& change);

    Document& document_;
    EventTicks* events_;
    QLineEdit* since_;
    QLineEdit* until_;
    QWidget* dates_;
    QLabel* dateProblem_;
    ParameterRow* share_;
    ParameterRow* maxRows_;
    QLabel* effect_;
    /// Of the data that `events_` shows.
    std::vector<EventCount> kinds_;
};

} // namespace recscope::ui
