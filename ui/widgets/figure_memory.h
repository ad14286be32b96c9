#pragma once

#include "engine/results/figure_style.h"

namespace recscope::ui {

/// Remembers how each chart was last set for print. A ChartCard looks for one among its ancestors.
class FigureMemory {
public:
    virtual ~FigureMemory() = default;

    /// `chart` is a Chart's `id`.
    [[nodiscard]] virtual FigureStyle figureStyle(const std::string& chart) const = 0;
    virtual void keepFigureStyle(const std::string& chart, const FigureStyle& style) = 0;
};

} // namespace recscope::ui
