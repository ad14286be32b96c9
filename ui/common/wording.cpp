#include "ui/common/wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace recscope::ui {
namespace {

/// The engine's sentences write numbers this way, and one window should not mix two ways.
const QLocale& numberLocale() {
    static const QLocale locale(QLocale::English, QLocale::UnitedStates);
    return locale;
}

} // namespace

QString shown(const Text& text) {
    return shown(text.render([](const char* pattern) {
        const QString translated = QCoreApplication::translate("recscope::Text", pattern);
        // In some functions lupdate loses track of the namespace.
        return (translated != pattern ? translated : QCoreApplication::translate("Text", pattern))
            .toStdString();
    }));
}

QString shown(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString asToolTip(const QString& text) {
    constexpr qsizetype longestUnwrapped = 70;
    const QString wrapping = text.size() <= longestUnwrapped ? "pre" : "pre-wrap";
    return text.isEmpty() ? text : "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

QString asCaption(const QString& text) {
    return text.simplified().replace('&', "&&");
}

QString formatCount(double count) {
    return formatFixed(count, 0);
}

QString formatCount(std::size_t count) {
    return formatCount(static_cast<double>(count));
}

QString formatFixed(double number, int decimals) {
    const bool negative = std::round(number * std::pow(10, decimals)) < 0;
    return (negative ? "−" : "") + numberLocale().toString(std::abs(number), 'f', decimals);
}

QString formatNumber(double number) {
    const double size = std::abs(number);
    if (size >= 100) {
        return formatCount(number);
    }
    if (size > 0 && size < 1e-4) {
        return numberLocale().toString(number, 'g', 2);
    }
    const int leadingZeros = size == 0 || size >= 0.01 ? 0 : static_cast<int>(-std::log10(size)) - 1;
    return formatFixed(number, size >= 1 ? 2 : 3 + leadingZeros);
}

QString formatPercent(double share) {
    const double size = std::abs(share);
    const int decimals = size == 0 || size >= 0.095 ? 1 : 2;
    return formatFixed(100 * share, size > 0 && size < 0.001 ? 3 : decimals) + '%';
}

QString formatExact(double number) {
    return QString::number(number, 'g', 10);
}

QString formatMetric(const Metric& metric, std::optional<double> value) {
    if (!value) {
        return "–";
    }
    return metric.unit == Unit::Share ? formatPercent(*value) : formatNumber(*value);
}

QString formatValue(const Parameter& parameter, double value) {
    if (isSpecial(parameter, value)) {
        return shown(parameter.special->label);
    }
    if (parameter.type == ParameterType::Flag) {
        return value != 0 ? QCoreApplication::translate("Wording", "On")
                          : QCoreApplication::translate("Wording", "Off");
    }
    return parameter.type == ParameterType::Choice
               ? shown(parameter.choices.at(static_cast<std::size_t>(value)).label)
               : formatExact(value);
}

QString titlesOf(const Entities& items, std::span<const Index> indices) {
    QStringList titles;
    for (const Index item : indices) {
        titles << shown(items.title(item));
    }
    return titles.join("  ·  ");
}

QString titlesOf(const Entities& items, std::span<const Scored> scored) {
    std::vector<Index> indices(scored.size());
    std::ranges::transform(scored, indices.begin(), &Scored::index);
    return titlesOf(items, indices);
}

QString explanationOf(const Metric& metric) {
    QString direction = shown(metric.direction);
    direction[0] = direction[0].toUpper();
    return QCoreApplication::translate("Wording", "%1 %2.").arg(shown(metric.help), direction);
}

} // namespace recscope::ui
