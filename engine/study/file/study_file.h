#pragma once

#include "engine/study/study.h"

namespace recscope {

inline constexpr int studyFormat = 4;

/// Paths in the text are relative to `folder`. Throws Error, with the line and the cause, for a text that is
/// broken, is of a later format, or has a key that this format does not.
Study parseStudy(std::string_view text, const std::filesystem::path& folder);

/// Throws Error, naming the file.
std::string readStudyText(const std::filesystem::path& file);
Study parseStudyFile(std::string_view text, const std::filesystem::path& file);

/// Paths become relative to `folder`. Throws Error if the text would not read back.
std::string studyText(const Study& study, const std::filesystem::path& folder);

/// What the paths in this file are relative to.
std::filesystem::path studyFolderOf(const std::filesystem::path& file);

bool isStudyPath(const std::filesystem::path& path);

// How a study file spells things. Words are in the order of their enumeration.

inline constexpr std::array evaluationSetWords{"validation", "test"};
inline constexpr std::array paperWords{"a4", "letter"};
inline constexpr std::array legendWords{"top", "bottom", "right", "none"};

inline constexpr std::array figureTexts{std::pair{"title", &FigureStyle::title},
                                        std::pair{"x_label", &FigureStyle::xLabel},
                                        std::pair{"y_label", &FigureStyle::yLabel}};
inline constexpr std::array figureBounds{
    std::pair{"x_from", &FigureStyle::xFrom}, std::pair{"x_to", &FigureStyle::xTo},
    std::pair{"y_from", &FigureStyle::yFrom}, std::pair{"y_to", &FigureStyle::yTo}};

} // namespace recscope
