#pragma once

#include "engine/analysis/search/search.h"

#include <QFrame>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace recscope::ui {

class MetricBox;
class ParameterRow;
class TickMenu;

/// What to search for, and among which models.
class SearchForm : public QFrame {
    Q_OBJECT

public:
    SearchForm();

    void setPlan(const SearchPlan& plan);
    /// Throws UsageError for a bound that is not one, or if no model is ticked.
    [[nodiscard]] SearchPlan plan() const;
    void setRunning(bool running);
    void setRemark(const QString& text, bool isProblem);

signals:
    void startRequested();
    void stopRequested();

private:
    struct ConstraintRow {
        QWidget* widget;
        MetricBox* metric;
        QComboBox* side;
        QLineEdit* bound;
    };

    struct Ticks {
        QPushButton* button;
        TickMenu* menu;
    };

    Ticks makeTicks(const QString& name);
    void addConstraint(const std::optional<Constraint>& constraint);
    void showSeeking();

    QWidget* fields_;
    MetricBox* metric_;
    QLabel* seeking_;
    bool seeksLowest_ = false;
    QBoxLayout* constraintRows_;
    std::vector<ConstraintRow> constraints_;
    Ticks models_;
    Ticks reranks_;
    ParameterRow* trialRow_;
    std::size_t trials_ = 0;
    QLabel* remark_;
    QPushButton* start_;
    bool running_ = false;
};

} // namespace recscope::ui
