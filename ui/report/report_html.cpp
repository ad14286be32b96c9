#include "ui/charts/chart_export.h"
#include "ui/common/wording.h"
#include "ui/report/report_files.h"

#include <QFile>

namespace recscope::ui {
namespace {

QString element(const char* tag, const QString& html, const QString& classes = {}) {
    const QString attribute = classes.isEmpty() ? QString() : " class=\"" + classes + '"';
    return '<' + QString(tag) + attribute + '>' + html + "</" + tag + '>';
}

QString htmlOf(const Heading& heading) {
    constexpr std::array tags{"h1", "h2", "h3"};
    return element(tags.at(static_cast<std::size_t>(heading.level - 1)),
                   toQString(heading.text).toHtmlEscaped());
}

QString htmlOf(const Paragraph& paragraph) {
    constexpr std::array classes{"", "lead", "muted", "caution", "code"};
    return element("p", toQString(paragraph.text).trimmed().toHtmlEscaped(),
                   classes.at(static_cast<std::size_t>(paragraph.tone)));
}

QString cellHtml(const Column& column, std::size_t row) {
    QString html = toQString(column.text(row)).toHtmlEscaped();
    if ((column.marked && column.marked(row)) || (column.kind == ColumnKind::Badge && !html.isEmpty())) {
        html = element("strong", html);
    }
    if (column.showsDetail) {
        html += element("small", toQString(column.detail(row)).toHtmlEscaped());
    }
    const char* textClass = column.muted ? "muted" : "";
    return element("td", html, column.alignsRight() ? "number" : textClass);
}

QString htmlOf(const TableBlock& tabulation) {
    const Table& table = tabulation.table;
    QString html;
    if (!tabulation.bare) {
        QString names;
        for (const Column& column : table.columns) {
            names +=
                element("th", toQString(column.title).toHtmlEscaped(), column.alignsRight() ? "number" : "");
        }
        html = element("caption", element("b", toQString(table.title).toHtmlEscaped()) +
                                      element("small", toQString(table.legend).toHtmlEscaped())) +
               element("thead", element("tr", names));
    }
    for (std::size_t row = 0; row < table.rows; ++row) {
        QString cells;
        for (const Column& column : table.columns) {
            cells += cellHtml(column, row);
        }
        html += '\n' + element("tr", cells);
    }
    return element("div", element("table", html, tabulation.bare ? "facts" : ""), "scrolling");
}

QString htmlOf(const ChartRow& row) {
    QString html;
    for (const auto& [chart, style] : row) {
        const QString svg = QString::fromUtf8(exportChart(chart, ChartFormat::Svg, style));
        html += element("figure", svg.mid(svg.indexOf("<svg")), style.widthMm < reportWidthMm ? "half" : "");
    }
    return element("div", html, "charts");
}

} // namespace

std::string reportHtml(const Report& report) {
    QFile sheet(":/report.css");
    sheet.open(QIODevice::ReadOnly);
    const QString policy = "default-src 'none'; style-src 'unsafe-inline'";
    QStringList lines{"<!DOCTYPE html>",
                      "<html lang=\"en\"><head><meta charset=\"utf-8\">",
                      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
                      "<meta http-equiv=\"Content-Security-Policy\" content=\"" + policy + "\">",
                      element("title", toQString(report.title).toHtmlEscaped()),
                      element("style", QString::fromUtf8(sheet.readAll())),
                      "</head><body>"};
    for (const ReportBlock& block : report.blocks) {
        lines << std::visit([](const auto& each) { return htmlOf(each); }, block);
    }
    return (lines << "</body></html>\n").join('\n').toStdString();
}

} // namespace recscope::ui
