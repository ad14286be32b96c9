#pragma once

#include "ui/charts/chart_export.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace recscope::ui {

/// The fields of a FigureStyle, and the format.
class FigureForm : public QWidget {
    Q_OBJECT

public:
    FigureForm(const Chart& chart, const FigureStyle& style);

    /// Throws Error, which names the field that holds no value of its kind.
    [[nodiscard]] FigureStyle figureStyle() const;
    [[nodiscard]] ChartFormat format() const;

signals:
    void changed();

private:
    struct AxisFields {
        Axis axis;
        QLineEdit* label = nullptr;
        QLineEdit* from = nullptr;
        QLineEdit* to = nullptr;
    };

    void addPageRows(const FigureStyle& style);
    void addTypeRows(const FigureStyle& style);
    void addAxisRows(AxisFields& fields, const QString& name, const std::optional<std::string>& label,
                     std::optional<double> from, std::optional<double> to);
    QLineEdit* makeField(const QString& name, const QString& text) const;
    QComboBox* makeChoice(const QString& name, const QStringList& entries, int chosen) const;
    QCheckBox* addCheck(const QString& text, bool checked);
    /// A row of fields with words between them.
    void addRow(const QString& label, std::initializer_list<QWidget*> parts);

    QString chartTitle_;
    QFormLayout* rows_;
    QComboBox* format_ = nullptr;
    QLineEdit* width_ = nullptr;
    QLineEdit* height_ = nullptr;
    QLineEdit* dpi_ = nullptr;
    QComboBox* font_ = nullptr;
    QLineEdit* fontPoints_ = nullptr;
    QComboBox* legend_ = nullptr;
    QLineEdit* title_ = nullptr;
    AxisFields x_;
    AxisFields y_;
    QCheckBox* blackAndWhite_ = nullptr;
    QCheckBox* footnote_ = nullptr;
};

} // namespace recscope::ui
