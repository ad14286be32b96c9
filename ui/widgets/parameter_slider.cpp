#include "ui/widgets/parameter_slider.h"

#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace recscope::ui {

ParameterSlider::ParameterSlider(const Parameter& parameter)
    : QSlider(Qt::Horizontal),
      parameter_(parameter),
      span_{parameter.grid.front(), placeOnAxis(parameter, curveValues(parameter).back())} {
    setRange(0, 1000);
    setPageStep(100);
    setFocusPolicy(Qt::StrongFocus);
    pace_.setSingleShot(true);
    pace_.setInterval(80);
    connect(this, &QSlider::actionTriggered, this, &ParameterSlider::follow);
    connect(this, &QSlider::sliderReleased, this, [this] {
        flush();
        showValue(value_);
    });
    connect(&pace_, &QTimer::timeout, this, &ParameterSlider::flush);
}

double ParameterSlider::scaled(double value) const {
    return parameter_.scale == Scale::Logarithmic ? std::log(value + (parameter_.grid.front() == 0 ? 1 : 0))
                                                  : value;
}

int ParameterSlider::positionOf(double value) const {
    const auto [low, high] = span_;
    return qRound(maximum() * (scaled(std::clamp(placeOnAxis(parameter_, value), low, high)) - scaled(low)) /
                  (scaled(high) - scaled(low)));
}

double ParameterSlider::valueAt(int position) const {
    const auto [low, high] = span_;
    const double place = std::lerp(scaled(low), scaled(high), static_cast<double>(position) / maximum());
    const bool logarithmic = parameter_.scale == Scale::Logarithmic;
    const double last = parameter_.grid.back();
    if (parameter_.special && place > std::midpoint(scaled(last), scaled(high))) {
        return parameter_.special->value;
    }
    const double exact = std::min(last, logarithmic ? std::exp(place) - (low == 0 ? 1 : 0) : place);
    if (parameter_.type == ParameterType::Count) {
        return std::round(exact);
    }
    // Two significant digits of the value on a logarithmic scale, and hundredths of the span otherwise.
    const double size = logarithmic ? std::max(exact, low == 0 ? 1.0 : low) : last - low;
    const double perUnit =
        std::pow(10, logarithmic ? 1 - std::floor(std::log10(size)) : 2 - std::ceil(std::log10(size)));
    return std::clamp(perUnit >= 1 ? std::round(exact * perUnit) / perUnit
                                   : std::round(exact * perUnit) * std::round(1 / perUnit),
                      low, high);
}

void ParameterSlider::showValue(double value) {
    if (!isSliderDown() && !pending_) {
        value_ = value;
        setValue(positionOf(value));
    }
}

void ParameterSlider::follow(int action) {
    int position = sliderPosition();
    // An arrow key goes to the next value, however many positions away that is.
    if (const bool up = action == SliderSingleStepAdd; up || action == SliderSingleStepSub) {
        const auto gain = [&] {
            return (placeOnAxis(parameter_, valueAt(position)) - placeOnAxis(parameter_, value_)) *
                   (up ? 1 : -1);
        };
        while (position > minimum() && position < maximum() && gain() <= 0) {
            position += up ? 1 : -1;
        }
        setSliderPosition(positionOf(valueAt(position)));
    }
    if (const double value = valueAt(position); value != value_) {
        value_ = value;
        pending_ = true;
        Q_EMIT moved(value);
        if (!pace_.isActive()) {
            flush();
        }
    }
}

void ParameterSlider::flush() {
    if (pending_) {
        pace_.start();
        Q_EMIT settled(value_);
        pending_ = false;
    }
}

void ParameterSlider::wheelEvent(QWheelEvent* event) {
    // Scrolling the form must not change what passes under the pointer.
    event->ignore();
}

} // namespace recscope::ui
