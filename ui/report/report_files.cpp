#include "ui/report/report_files.h"

#include "ui/charts/chart_export.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/report/report_pages.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>

namespace recscope::ui {
namespace {

/// What each file in `charts` ends with, so that it can be told from the user's own.
std::string reportChartMark(const std::string& fileName) {
    return "<!-- " + fileName + " of a RecScope report -->\n";
}

} // namespace

void removeReportCharts(const std::filesystem::path& folder) {
    const QDir charts(fromPath(folder / "charts"));
    for (const QString& name : charts.entryList({"[0-9][0-9]*.svg"}, QDir::Files | QDir::NoSymLinks)) {
        if (QFile chart(charts.filePath(name));
            chart.open(QIODevice::ReadOnly) &&
            chart.readAll().endsWith(reportChartMark(name.toStdString()).c_str())) {
            chart.remove();
        }
    }
}

std::string reportPdf(const Report& report) {
    const ReportPages pages(report);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(toQString(report.title));
    pdf.setCreator("RecScope");
    pdf.setResolution(pageDpi);
    pdf.setPageSize(pageSizeOf(report.paper));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    for (std::size_t page = 0; page < pages.count(); ++page) {
        if (page > 0) {
            pdf.newPage();
        }
        pages.paint(painter, page);
    }
    painter.end();
    return buffer.data().toStdString();
}

std::vector<std::pair<std::filesystem::path, std::string>> reportFiles(const Report& report) {
    static const QRegularExpression separators("[^a-z0-9]+");
    std::vector<std::pair<std::filesystem::path, std::string>> files;
    for (const ReportBlock& block : report.blocks) {
        const auto* row = std::get_if<ChartRow>(&block);
        for (const auto& [chart, placed] : row != nullptr ? *row : ChartRow()) {
            const QStringList words = toQString(chart.title)
                                          .replace('@', " at ")
                                          .left(60)
                                          .toLower()
                                          .split(separators, Qt::SkipEmptyParts);
            const std::string name =
                (QStringList{QString::number(files.size() + 1).rightJustified(2, '0')} + words)
                    .join('-')
                    .toStdString() +
                ".svg";
            FigureStyle style = placed;
            style.widthMm = reportWidthMm;
            style.heightMm = 1.4 * placed.heightMm;
            style.footnote = true;
            files.emplace_back("charts/" + name, exportChart(chart, ChartFormat::Svg, style).toStdString() +
                                                     reportChartMark(name));
        }
    }
    files.emplace_back("report.html", reportHtml(report));
    files.emplace_back("report.pdf", reportPdf(report));
    return files;
}

} // namespace recscope::ui
