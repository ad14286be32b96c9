#pragma once

#include "engine/settings/parameter.h"

#include <QWidget>

#include <optional>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace recscope::ui {

class ParameterSlider;

/// The controls of one parameter, made from its description, which must outlive the row.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    enum class Extra {
        None,
        /// A button that makes the parameter the curves' axis.
        CurveButton,
        /// The number may be left empty.
        Optional,
    };

    explicit ParameterRow(const Parameter& parameter, Extra extra = Extra::None);

    /// Without a signal.
    void setValue(std::optional<double> value);
    /// After the field, which joins the slider to leave the label a whole line.
    void addButton(QWidget* button);
    void setIsAxis(bool isAxis);
    /// Disables the row, and says why. An empty text enables it.
    void setDisabledReason(const QString& unmet);

signals:
    void edited(double value);
    void cleared();
    void axisChosen();

private:
    void addNumberField(QBoxLayout* line, bool optional);
    void addCurveButton(QBoxLayout* line);
    void readField();
    void showRemark(const QString& text, const char* role);
    /// Its default means "none", and no slider shows it.
    [[nodiscard]] bool isBlankByDefault() const;
    [[nodiscard]] QString textOf(std::optional<double> value) const;

    const Parameter& parameter_;
    std::optional<double> value_;
    QLabel* label_ = nullptr;
    QLabel* remark_;
    QLineEdit* field_ = nullptr;
    ParameterSlider* slider_ = nullptr;
    QCheckBox* flag_ = nullptr;
    QComboBox* choice_ = nullptr;
    QToolButton* curve_ = nullptr;
};

} // namespace recscope::ui
