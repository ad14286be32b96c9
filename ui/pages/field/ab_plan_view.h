#pragma once

#include "engine/analysis/field/ab_groups.h"
#include "engine/analysis/field/ab_test.h"
#include "ui/pages/analysis_view.h"

class QPushButton;

namespace recscope::ui {

/// Assigns users to runs, exports their lists, and says how many a test needs.
class AbPlanView : public AnalysisView {
    Q_OBJECT

public:
    explicit AbPlanView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    void showGroups(const RunSet& runSet, const std::vector<AbGroup>& groups,
                    const std::vector<std::size_t>& sizes);
    void exportLists();

    QPushButton* export_;
    TableCard table_;
    std::vector<int> styles_;
    std::vector<AbGroup> groups_;
    JobLane exporting_;
};

} // namespace recscope::ui
