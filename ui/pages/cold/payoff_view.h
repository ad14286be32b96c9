#pragma once

#include "ui/pages/measuring_view.h"

class QLabel;

namespace recscope::ui {

/// Accuracy against the rows known of a user, for each run.
class PayoffView : public MeasuringView {
    Q_OBJECT

public:
    explicit PayoffView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    QLabel* conclusion_;
    ChartCard* chart_;
    TableCard table_;
    Lineup lineup_;
};

} // namespace recscope::ui
