#pragma once

#include "ui/charts/chart_export.h"

#include <QDialog>

class QLabel;

namespace recscope::ui {

class FigureForm;
class FigurePreview;

/// Sets a chart for print beside a preview, and exports it. It is accepted once the figure is saved, or the
/// user keeps the settings.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    /// It holds a copy of the chart, since results may arrive while it is open.
    FigureDialog(Chart chart, const FigureStyle& style, QWidget* parent);

    /// The last choices that could be drawn.
    [[nodiscard]] const FigureStyle& figureStyle() const { return style_; }

private:
    void refresh();
    [[nodiscard]] QString summary() const;
    void save();

    Chart chart_;
    FigureStyle style_;
    FigureForm* form_;
    FigurePreview* preview_;
    QLabel* status_;
    QPushButton* keep_;
    QPushButton* export_;
};

} // namespace recscope::ui
