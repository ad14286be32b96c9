#pragma once

#include "engine/analysis/field/survey.h"
#include "ui/pages/analysis_view.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace recscope::ui {

/// Sets up a blind survey, and gives its tally.
class SurveyView : public AnalysisView {
    Q_OBJECT

public:
    explicit SurveyView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    void chooseRuns();
    void merge();
    void draw();

    std::array<QComboBox*, 2> runs_;
    QPushButton* start_;
    QLabel* file_;
    QComboBox* pair_;
    TableCard table_;

    std::vector<SurveyTally> tallies_;
    JobLane merging_;
};

} // namespace recscope::ui
