#pragma once

#include "engine/study/field/replay.h"
#include "ui/pages/field/field_view.h"

namespace recscope::ui {

class MetricBox;
class Tabs;

/// The runs period by period, beside a stale fit and a random split.
class ReplayView : public FieldView {
    Q_OBJECT

public:
    explicit ReplayView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void draw();

    MetricBox* metric_;
    Tabs* audience_;
    std::array<ChartCard*, 3> charts_;
    QBoxLayout* smallCharts_;
    TableCard table_;
    std::shared_ptr<const Replay> replay_;
    QString provenance_;
    /// Empty for whichever leads.
    std::optional<bool> returningOnly_;
};

} // namespace recscope::ui
