#pragma once

#include "ui/pages/page.h"
#include "ui/pages/tune/metric_chart.h"

#include <QTimer>

namespace recscope::ui {

class Banner;
class ChartCard;
class Tile;

/// The Tune page: curves of metrics along a parameter.
class TunePage : public Page {
    Q_OBJECT

public:
    explicit TunePage(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;
    void suspend() override;

private:
    ChartCard* makeChart(std::size_t slot);
    void choosePoint(const ChartPoint& point);
    void chooseCurve(int style);
    void receive(bool current);
    Q_SLOT void draw();
    void drawHeadline(const Outcome& outcome);

    SweepResults results_;
    std::vector<std::pair<const Metric*, Tile*>> tiles_;
    std::vector<ChartCard*> cards_;
    std::array<MetricChart, 4> charts_;
    Banner* notice_;
    /// Gathers points that arrive close together into one repaint, and spares quick changes a flash of
    /// dimming.
    QTimer redraw_;
    /// Of the last `refresh`.
    Key pipelineKey_;
    /// Of the split, and so true of any run's estimate too.
    QString lastingNote_;
};

} // namespace recscope::ui
