#pragma once

#include "ui/pages/analysis_view.h"

namespace recscope::ui {

/// The conclusion, the runs' results, and their differences from the baseline.
class OverviewView : public AnalysisView {
    Q_OBJECT

public:
    explicit OverviewView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

    void present(const Result& result) override;

private:
    QLabel* verdict_;
    QLabel* warnings_;
};

} // namespace recscope::ui
