#pragma once

#include "engine/metrics/metric.h"

#include <QString>

namespace recscope::ui {

/// In the window's language.
QString shown(const Text& text);
QString shown(std::string_view text);

/// Tooltips are parsed as HTML, so plain text must go through this.
QString asToolTip(const QString& text);
/// Buttons and menus take `&` for a shortcut, so users' text must go through this.
QString asCaption(const QString& text);

QString formatCount(double count);
QString formatCount(std::size_t count);
QString formatFixed(double number, int decimals);
/// About three significant digits, and no exponent for ordinary sizes.
QString formatNumber(double number);
QString formatPercent(double share);
/// With no more digits than it has: `4`, `3.5`.
QString formatExact(double number);
/// A dash where there is no value.
QString formatMetric(const Metric& metric, std::optional<double> value);
QString formatValue(const Parameter& parameter, double value);

/// In one line, with dots between them.
QString titlesOf(const Entities& items, std::span<const Index> indices);
QString titlesOf(const Entities& items, std::span<const Scored> scored);

/// One sentence, and which way is better.
QString explanationOf(const Metric& metric);

} // namespace recscope::ui
