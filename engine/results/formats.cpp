#include "engine/results/formats.h"

#include <fmt/format.h>

namespace recscope {
namespace {

std::string preciseDigits(const Metric& metric, double value) {
    const int decimals = std::abs(value) >= 10 ? 2 : 4 - static_cast<int>(std::abs(value) >= 2);
    return metric.unit == Unit::Share ? formatFixed(100 * value, 2) : formatFixed(value, decimals);
}

std::string changeDigits(const Metric& metric, double change) {
    return metric.unit == Unit::Share ? formatSigned(100 * change, 2) : formatSigned(change, 4);
}

} // namespace

std::string formatCount(double count) {
    return formatFixed(count, 0);
}

std::string formatCount(std::size_t count) {
    return formatCount(static_cast<double>(count));
}

std::string formatFixed(double number, int decimals) {
    // An exact half rounds up, as people round.
    std::string text = fmt::format("{:.{}f}", std::nextafter(std::abs(number), HUGE_VAL), decimals);
    for (std::size_t end = std::min(text.find('.'), text.size()); end > 3; end -= 3) {
        text.insert(end - 3, ",");
    }
    return (std::round(number * std::pow(10, decimals)) < 0 ? "−" : "") + text;
}

std::string formatSigned(double number, int decimals) {
    return (std::round(number * std::pow(10, decimals)) > 0 ? "+" : "") + formatFixed(number, decimals);
}

std::string formatNumber(double number) {
    const double size = std::abs(number);
    if (size >= 100) {
        return formatCount(number);
    }
    if (size > 0 && size < 1e-4) {
        return fmt::format("{:.2g}", number);
    }
    const int leadingZeros = size == 0 || size >= 0.01 ? 0 : static_cast<int>(-std::log10(size)) - 1;
    return formatFixed(number, size >= 1 ? 2 : 3 + leadingZeros);
}

std::string formatPercent(double share) {
    const double size = std::abs(share);
    const int decimals = size == 0 || size >= 0.095 ? 1 : 2;
    return formatFixed(100 * share, size > 0 && size < 0.001 ? 3 : decimals) + '%';
}

std::string formatExact(double number) {
    return fmt::format("{:.10g}", number);
}

std::string formatPValue(double p) {
    return p < 0.001 ? "<\u00a00.001" : formatFixed(p, p < 0.1 ? 3 : 2);
}

Text formatValue(const Parameter& parameter, double value) {
    if (isSpecial(parameter, value)) {
        return parameter.special->label;
    }
    if (parameter.type == ParameterType::Flag) {
        return value != 0 ? Text::tr("On") : Text::tr("Off");
    }
    if (parameter.type == ParameterType::Date) {
        return valueText(parameter, value);
    }
    return parameter.type == ParameterType::Choice
               ? parameter.choices.at(static_cast<std::size_t>(value)).label
               : formatExact(value);
}

std::string formatMetric(const Metric& metric, std::optional<double> value) {
    if (!value) {
        return "–";
    }
    return metric.unit == Unit::Share ? formatPercent(*value) : formatNumber(*value);
}

std::string formatPrecisely(const Metric& metric, std::optional<double> value) {
    return value ? preciseDigits(metric, *value) + (metric.unit == Unit::Share ? "%" : "") : "–";
}

Text formatChange(const Metric& metric, std::optional<double> change) {
    if (!change) {
        return "–";
    }
    return metric.unit == Unit::Share ? Text::tr("%1 pt").with(changeDigits(metric, *change))
                                      : changeDigits(metric, *change);
}

Text formatInterval(const Metric& metric, const Interval& interval) {
    return Text::tr("%1 to %2")
        .with(preciseDigits(metric, interval.low), preciseDigits(metric, interval.high));
}

Text formatChangeInterval(const Metric& metric, const Interval& interval) {
    return Text::tr("%1 to %2").with(changeDigits(metric, interval.low), changeDigits(metric, interval.high));
}

Text labelAt(const Metric& metric, std::size_t top) {
    return metric.countsHits ? metric.label + ("@" + std::to_string(top)) : metric.label;
}

Text metricName(const Metric& metric) {
    return metric.key == "gini" || metric.key == "hamming" ? metric.label : metric.label.inSentence();
}

Text explanationOf(const Metric& metric) {
    return Text::tr("%1 %2.").with(metric.help, metric.direction.capitalised());
}

Text titlesOf(const Entities& items, std::span<const Index> indices) {
    Texts titles;
    for (const Index item : indices) {
        titles.emplace_back(items.title(item));
    }
    return Text::joined(titles, "  ·  ");
}

Text titlesOf(const Entities& items, std::span<const Scored> scored) {
    std::vector<Index> indices(scored.size());
    std::ranges::transform(scored, indices.begin(), &Scored::index);
    return titlesOf(items, indices);
}

} // namespace recscope
