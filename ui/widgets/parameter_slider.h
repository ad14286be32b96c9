#pragma once

#include "engine/settings/parameter.h"

#include <QSlider>
#include <QTimer>

namespace recscope::ui {

/// A slider over a parameter's grid that stops only at round values.
class ParameterSlider : public QSlider {
    Q_OBJECT

public:
    explicit ParameterSlider(const Parameter& parameter);

    /// Without a signal. A value outside the slider's span puts it at that end.
    void showValue(double value);
    [[nodiscard]] int positionOf(double value) const;

signals:
    /// At every step, for display.
    void moved(double value);
    /// At the first step at once, and then at a pace that lets results arrive while the hand is still moving.
    void settled(double value);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] double valueAt(int position) const;
    [[nodiscard]] double scaled(double value) const;
    void follow(int action);
    void flush();

    const Parameter& parameter_;
    Range span_;
    double value_ = 0;
    bool pending_ = false;
    QTimer pace_;
};

} // namespace recscope::ui
