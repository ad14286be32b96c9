#pragma once

#include "engine/study/study.h"

namespace recscope {

// How a study file spells things. Words are in the order of their enumeration.

inline constexpr std::array judgedRowsWords{"validation", "test"};
inline constexpr std::array paperWords{"a4", "letter"};
inline constexpr std::array legendWords{"top", "bottom", "right", "none"};

inline constexpr std::array figureTexts{std::pair{"title", &FigureStyle::title},
                                        std::pair{"x_label", &FigureStyle::xLabel},
                                        std::pair{"y_label", &FigureStyle::yLabel}};
inline constexpr std::array figureBounds{
    std::pair{"x_from", &FigureStyle::xFrom}, std::pair{"x_to", &FigureStyle::xTo},
    std::pair{"y_from", &FigureStyle::yFrom}, std::pair{"y_to", &FigureStyle::yTo}};

} // namespace recscope
