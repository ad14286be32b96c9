#pragma once

#include "ui/report/report.h"

#include <filesystem>

namespace recscope::ui {

/// One file that loads nothing, with its charts as SVG.
std::string reportHtml(const Report& report);
std::string reportPdf(const Report& report);

/// What each file in `charts` ends with, so that it can be told from the user's own.
std::string reportChartMark(const std::string& fileName);

/// `report.html`, `report.pdf` and `charts/*.svg`, each with its bytes.
std::vector<std::pair<std::filesystem::path, std::string>> reportFiles(const Report& report);

} // namespace recscope::ui
