#pragma once

#include "engine/analysis/field/replay.h"
#include "ui/pages/analysis_view.h"

namespace recscope::ui {

class MetricBox;
class Tabs;

/// The runs period by period, compared with no retraining and with a random split.
class ReplayView : public AnalysisView {
    Q_OBJECT

public:
    explicit ReplayView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    MetricBox* metric_;
    Tabs* audience_;

    QBoxLayout* smallCharts_;

    /// Empty for whichever leads.
    std::optional<bool> returningOnly_;
};

} // namespace recscope::ui
