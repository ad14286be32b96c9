#pragma once

#include "engine/study/report.h"

#include <filesystem>

namespace recscope::ui {

/// One file that loads nothing, with its charts as SVG.
std::string reportHtml(const Report& report);
std::string reportPdf(const Report& report);

/// Removes the charts that an earlier report left in the folder, which would pass for the next one's. A chart
/// that was renamed, or saved by another program, stays.
void removeReportCharts(const std::filesystem::path& folder);

/// `report.html`, `report.pdf` and `charts/*.svg`, each with its bytes.
std::vector<std::pair<std::filesystem::path, std::string>> reportFiles(const Report& report);

} // namespace recscope::ui
