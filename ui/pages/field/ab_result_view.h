#pragma once

#include "ui/pages/analysis_view.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace recscope::ui {

/// Each group's mean, lift and p-value, from a log of outcomes.
class AbResultView : public AnalysisView {
    Q_OBJECT

public:
    explicit AbResultView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    void openLog();
    void askHowToRead(const OutcomeSource& source);
    void adopt(const OutcomeSource& source);

    QLabel* file_;
    QPushButton* change_;
    QComboBox* perUser_;
    QComboBox* control_;
    QLabel* notes_;
    TableCard table_;

    JobLane trying_;
};

} // namespace recscope::ui
