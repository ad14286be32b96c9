#include "ui/charts/axis_scale.h"

#include "ui/common/wording.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>

namespace recscope::ui {
namespace {

std::string tickLabel(NumberStyle style, double value, double step) {
    const auto decimalsOf = [](double unit) {
        return std::max(0, static_cast<int>(std::ceil(-std::log10(unit) - 1e-9)));
    };
    if (style == NumberStyle::Percent) {
        return formatFixed(100 * value, decimalsOf(100 * step)) + '%';
    }
    if (style == NumberStyle::Count && step >= 1000 && value != 0) {
        return std::abs(value) >= 1e6 ? formatExact(value / 1e6) + 'M' : formatExact(value / 1000) + 'k';
    }
    return formatFixed(value, decimalsOf(step));
}

std::vector<Tick> linearTicks(NumberStyle style, double low, double high, double most) {
    const double least = std::max((high - low) / most, style == NumberStyle::Count ? 1.0 : 1e-12);
    double step = std::pow(10, std::floor(std::log10(least)));
    for (const double growth : {2.0, 2.5, 2.0}) {
        step *= step < least ? growth : 1;
    }
    std::vector<Tick> ticks;
    for (auto index = std::llround(std::ceil(low / step - 1e-9));
         static_cast<double>(index) <= high / step + 1e-9; ++index) {
        const double value = static_cast<double>(index) * step;
        ticks.push_back({value, tickLabel(style, value, step)});
    }
    return ticks;
}

std::vector<Tick> logarithmicTicks(NumberStyle style, double low, double high, double most) {
    const double decades = std::log10(high / low);
    const std::vector<double> factors = 3 * decades <= most ? std::vector{1.0, 2.0, 5.0} : std::vector{1.0};
    const int stride = std::max(1, static_cast<int>(std::ceil(decades / (most + 1))));
    std::vector<Tick> ticks;
    for (auto exponent = static_cast<int>(std::floor(std::log10(low))); std::pow(10, exponent) <= high;
         ++exponent) {
        for (const double factor : factors) {
            const double power = std::pow(10, exponent);
            if (exponent % stride == 0 && factor * power >= low && factor * power <= high) {
                ticks.push_back({factor * power, tickLabel(style, factor * power, power)});
            }
        }
    }
    return ticks.size() < 2 ? linearTicks(style, low, high, most) : ticks;
}

QDateTime momentAt(double milliseconds) {
    return QDateTime::fromMSecsSinceEpoch(std::llround(milliseconds), Qt::UTC);
}

std::vector<Tick> dateTicks(double low, double high, double most) {
    constexpr double secondsPerMonth = 30.44 * 86'400;
    const double leastSeconds = (high - low) / 1000 / most;
    std::vector<Tick> ticks;
    const auto add = [&](double value, const char* format) {
        if (value >= low) {
            ticks.push_back({value, QLocale::c().toString(momentAt(value), format).toStdString()});
        }
    };
    for (const double seconds :
         {1, 5, 15, 60, 300, 900, 3600, 3 * 3600, 6 * 3600, 86'400, 2 * 86'400, 7 * 86'400, 14 * 86'400}) {
        if (seconds >= leastSeconds) {
            const char* clock = seconds < 60 ? "hh:mm:ss" : "hh:mm";
            const double step = seconds * 1000;
            for (auto index = std::llround(low / step); static_cast<double>(index) * step <= high; ++index) {
                add(static_cast<double>(index) * step, seconds < 86'400 ? clock : "d MMM");
            }
            return ticks;
        }
    }
    int months = 1;
    for (const int more : {2, 3, 6, 12, 24, 60, 120, 600, 1200, 12'000}) {
        months = months * secondsPerMonth < leastSeconds ? more : months;
    }
    const int year = momentAt(low).date().year();
    QDateTime moment = QDate(std::max(1, year - year % std::max(1, months / 12)), 1, 1).startOfDay(Qt::UTC);
    for (; static_cast<double>(moment.toMSecsSinceEpoch()) <= high; moment = moment.addMonths(months)) {
        add(static_cast<double>(moment.toMSecsSinceEpoch()), months < 12 ? "MMM yyyy" : "yyyy");
    }
    return ticks;
}

} // namespace

AxisScale::AxisScale(const Axis& axis, std::span<const double> values, std::optional<Span> zoom,
                     double pixels, double tickGap, AxisRange range)
    : logarithmic_(axis.kind == AxisKind::Logarithmic), moved_(axis.moved.value_or(std::pair(0.0, 0.0))) {
    std::vector<double> placed(values.begin(), values.end());
    std::ranges::replace(placed, moved_.first, moved_.second);
    shift_ = std::ranges::any_of(placed, [](double value) { return value <= 0; }) ? 1 : 0;
    span_ = zoom ? *zoom : spanOf(axis, placed);
    if (axis.kind != AxisKind::Categories && (range.from || range.to)) {
        follow(range);
    }
    std::ranges::copy_if(axis.ticks, std::back_inserter(ticks_), [&](const Tick& tick) {
        return shareOf(tick.value) >= 0 && shareOf(tick.value) <= 1;
    });
    if (axis.kind == AxisKind::Categories || ticks_.size() >= 2 ||
        (!ticks_.empty() && !zoom && !followsRange_)) {
        return;
    }
    // A tick at the very end of a range must survive the rounding of exp and log.
    const double slack = logarithmic_ ? 1e-12 : 0;
    const double low = valueAt(span_.low - slack);
    const double high = valueAt(span_.high + slack);
    const double most = std::clamp(pixels / tickGap, 4.0, 12.0);
    if (axis.style == NumberStyle::Date) {
        ticks_ = dateTicks(low, high, std::max(2.0, most / 1.5));
    } else {
        ticks_ = logarithmic_ && low > 0 ? logarithmicTicks(axis.style, low, high, most)
                                         : linearTicks(axis.style, low, high, most);
    }
}

void AxisScale::dropEveryOtherTick() {
    for (std::size_t place = 1; place < ticks_.size(); ++place) {
        ticks_.erase(ticks_.begin() + static_cast<std::ptrdiff_t>(place));
    }
}

void AxisScale::follow(AxisRange range) {
    const auto isUsable = [&](std::optional<double> end) {
        return !end || (std::abs(*end) <= 1e15 && (!logarithmic_ || *end > 0));
    };
    const Span asked{range.from ? positionOf(*range.from) : span_.low,
                     range.to ? positionOf(*range.to) : span_.high};
    followsRange_ = isUsable(range.from) && isUsable(range.to) && asked.canBeDrawn();
    span_ = followsRange_ ? asked : span_;
}

double AxisScale::positionOf(double value) const {
    const double placed = value == moved_.first ? moved_.second : value;
    return logarithmic_ ? std::log(std::max(placed + shift_, 1e-12)) : placed;
}

double AxisScale::valueAt(double position) const {
    return logarithmic_ ? std::exp(position) - shift_ : position;
}

Span AxisScale::spanOf(const Axis& axis, std::span<const double> values) const {
    if (values.empty()) {
        return {};
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    if (axis.kind == AxisKind::Categories) {
        return {lowest - 0.5, highest + 0.5};
    }
    Span span{positionOf(axis.fromZero ? std::min(lowest, 0.0) : lowest), positionOf(highest)};
    const double size = std::max(std::abs(span.high), 1e-3);
    const double flatRoom = axis.style == NumberStyle::Date ? 60'000 : size / 10;
    const double room = span.length() > size * 1e-9 ? span.length() / 20 : flatRoom;
    // A share is never negative, so its axis does not go below 0.
    const bool floored = lowest >= 0 && axis.kind != AxisKind::Logarithmic &&
                         (axis.fromZero || (axis.style == NumberStyle::Percent && span.low < room));
    return {floored ? 0 : span.low - room, span.high + room};
}

QString axisValueText(const Axis& axis, double value) {
    if (const auto tick = std::ranges::find(axis.ticks, value, &Tick::value); tick != axis.ticks.end()) {
        return toQString(tick->label);
    }
    switch (axis.style) {
    case NumberStyle::Percent:
        return toQString(formatFixed(100 * value, 2) + '%');
    case NumberStyle::Count:
        return toQString(formatCount(value));
    case NumberStyle::Date:
        return momentAt(value).toString("yyyy-MM-dd hh:mm");
    case NumberStyle::Plain:
        break;
    }
    return QString::number(value, 'g', 4);
}

} // namespace recscope::ui
