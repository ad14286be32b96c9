#pragma once

#include "ui/pages/measuring_view.h"

class QLabel;

namespace recscope::ui {

/// The conclusion, the runs' figures, and their differences from the baseline.
class OverviewView : public MeasuringView {
    Q_OBJECT

public:
    explicit OverviewView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    void present(const Comparison& comparison);

    QLabel* conclusion_;
    QLabel* cautions_;
    TableCard figures_;
    TableCard differences_;
    ChartCard* chart_;
    std::vector<NamedRun> runs_;
};

} // namespace recscope::ui
