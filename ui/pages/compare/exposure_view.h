#pragma once

#include "ui/pages/measuring_view.h"

namespace recscope::ui {

/// How evenly the runs show items, and how far their lists overlap.
class ExposureView : public MeasuringView {
    Q_OBJECT

public:
    explicit ExposureView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    ChartCard* lorenz_;
    ChartCard* overlaps_;
};

} // namespace recscope::ui
