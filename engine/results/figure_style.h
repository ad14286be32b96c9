#pragma once

#include <optional>
#include <string>

namespace recscope {

enum class LegendPlace { Top, Bottom, Right, None };

/// How a chart is set for print. What is empty follows the chart.
struct FigureStyle {
    double widthMm = 190;
    double heightMm = 116;
    int dpi = 300;
    std::string font = "Inter";
    /// Of the ticks and labels. The title is in proportion.
    double fontPoints = 8;
    LegendPlace legend = LegendPlace::Top;
    /// Series differ by dashes and markers alone.
    bool blackAndWhite = false;
    /// Whether a line under the chart says where its numbers come from.
    bool footnote = true;

    std::optional<std::string> title;
    std::optional<std::string> xLabel;
    std::optional<std::string> yLabel;
    std::optional<double> xFrom;
    std::optional<double> xTo;
    std::optional<double> yFrom;
    std::optional<double> yTo;

    /// What the figures of one paper share: all but the words and the ranges.
    [[nodiscard]] FigureStyle look() const {
        return {widthMm, heightMm, dpi, font, fontPoints, legend, blackAndWhite, footnote};
    }

    bool operator==(const FigureStyle&) const = default;
};

// What the dialog offers and a study may hold.
inline constexpr double smallestFigureMm = 50;
inline constexpr double largestFigureMm = 420;
inline constexpr int lowestDpi = 72;
inline constexpr int highestDpi = 1200;
inline constexpr double smallestFontPoints = 5;
inline constexpr double largestFontPoints = 24;

} // namespace recscope
