#pragma once

#include "ui/charts/chart_layout.h"

#include <QPixmap>
#include <QString>
#include <QWidget>

namespace recscope::ui {

/// Shows a chart. Hover or the arrow keys give values, a drag zooms, and a double-click resets.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    void setChart(Chart chart);
    [[nodiscard]] const Chart& chart() const { return chart_; }
    /// Valid until the chart, the size or the zoom changes.
    [[nodiscard]] const ChartLayout& chartLayout();

    [[nodiscard]] bool isZoomed() const { return zoom_.has_value(); }
    void resetZoom();

signals:
    void pointClicked(const recscope::ChartPoint& point, int style);
    void legendClicked(int style);
    void cutDragged(double height);
    /// A new picture of the chart has been drawn.
    void redrawn();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void invalidate();
    void highlight(std::optional<PointRef> point);
    void activate(PointRef point);
    [[nodiscard]] bool isOnCut(QPointF pixel);
    void moveCut(double pixel);
    void step(int series, int points);
    [[nodiscard]] QString describe(PointRef point) const;
    [[nodiscard]] const LegendEntry* legendAt(QPointF pixel);

    Chart chart_;
    std::optional<Zoom> zoom_;
    std::optional<ChartLayout> layout_;
    QPixmap picture_;
    std::optional<PointRef> highlighted_;
    std::optional<QPointF> pressedAt_;
    QRectF dragged_;
    bool holdingCut_ = false;
};

} // namespace recscope::ui
