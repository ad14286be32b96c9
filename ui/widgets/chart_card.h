#pragma once

#include "engine/results/figure_style.h"
#include "ui/charts/chart_export.h"
#include "ui/charts/chart_view.h"

#include <QFrame>
#include <QPointer>

class QBoxLayout;
class QMenu;
class QPushButton;

namespace recscope::ui {

/// Remembers how each chart was last set for print. A ChartCard looks for one among its ancestors.
class FigureMemory {
public:
    virtual ~FigureMemory() = default;

    /// `chart` is a Chart's `id`.
    [[nodiscard]] virtual FigureStyle figureStyle(const std::string& chart) const = 0;
    virtual void keepFigureStyle(const std::string& chart, const FigureStyle& style) = 0;
};

/// A chart in a frame, with its menu: enlarge, copy and export.
class ChartCard : public QFrame {
    Q_OBJECT

public:
    ChartCard();

    void setChart(const Chart& chart);
    /// Dims the chart until the next `setChart`.
    void setStale();
    /// Beside the menu's button.
    void addButton(QWidget* button);
    /// Offers a way out under the chart's message. Empty for none.
    void setRemedy(const QString& caption);

    [[nodiscard]] const Chart& chart() const { return view_->chart(); }
    [[nodiscard]] ChartView* view() const { return view_; }
    /// Pages may add to it.
    [[nodiscard]] QMenu* menu() const { return menu_; }

signals:
    void remedyRequested();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void enlarge();
    void openFigureDialog();
    void saveCsv();

    ChartView* view_ = new ChartView;
    QMenu* menu_;
    QBoxLayout* corner_;
    QPushButton* remedy_;
    QList<QAction*> needWholeChart_;
    QPointer<ChartView> enlarged_;
};

} // namespace recscope::ui
