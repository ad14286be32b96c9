#include "ui/charts/chart_export.h"

#include "engine/text/csv_writer.h"
#include "engine/text/strings.h"
#include "ui/charts/chart_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace recscope::ui {
namespace {

constexpr QSize exportSize(720, 440);
constexpr int screenDpi = 96;

void paintExport(QPaintDevice& device, const ChartData& data) {
    QPainter painter(&device);
    const ChartLayout layout(data, exportSize, std::nullopt, true);
    painter.fillRect(layout.whole, Qt::white);
    paintChart(painter, layout, coloursOf(Theme::Light));
}

void writeSvg(QBuffer& buffer, const ChartData& data) {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(exportSize);
    svg.setViewBox(QRect(QPoint(), exportSize));
    svg.setResolution(screenDpi);
    // The generator writes these two without escaping them.
    svg.setTitle(data.title.toHtmlEscaped());
    svg.setDescription(data.provenance.toHtmlEscaped());
    paintExport(svg, data);
}

/// XML allows no control characters, and a reader without the font should still get one without serifs.
QByteArray portableSvg(const QByteArray& svg) {
    static const QRegularExpression control("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f]");
    return QString::fromUtf8(svg)
        .remove(control)
        .replace("font-family=\"Inter\"", "font-family=\"Inter, sans-serif\"")
        .toUtf8();
}

void writePdf(QBuffer& buffer, const ChartData& data) {
    QPdfWriter pdf(&buffer);
    pdf.setTitle(data.title);
    pdf.setCreator("RecScope");
    pdf.setResolution(screenDpi);
    pdf.setPageSize(QPageSize(QSizeF(exportSize) / screenDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintExport(pdf, data);
}

void writeCell(CsvWriter& csv, const AxisData& axis, double value) {
    if (axis.kind == AxisKind::Categories || (axis.moved && axis.moved->first == value)) {
        csv.text(axisValueText(axis, value).toStdString());
    } else if (axis.style == NumberStyle::Date) {
        csv.text(isoTime(std::llround(value)));
    } else {
        csv.number(value);
    }
}

std::string chartCsv(const ChartData& data) {
    const bool labelled = std::ranges::any_of(data.series, [](const SeriesData& series) {
        return !series.points.empty() && !series.points.front().label.isEmpty();
    });
    CsvWriter csv;
    csv.text("series")
        .text(data.x.title.toStdString())
        .text(data.y.title.isEmpty() ? "category" : data.y.title.toStdString());
    if (labelled) {
        csv.text("label");
    }
    csv.text("source").endRow();
    const std::string source = data.provenance.toStdString();
    for (const SeriesData& series : data.series) {
        for (const ChartPoint& point : series.points) {
            csv.text((series.name.isEmpty() ? data.title : series.name).toStdString());
            if (series.kind == SeriesKind::Level) {
                csv.text("");
            } else {
                writeCell(csv, data.x, point.x);
            }
            writeCell(csv, data.y, point.y);
            if (labelled) {
                csv.text(point.label.toStdString());
            }
            csv.text(source).endRow();
        }
    }
    return csv.take();
}

} // namespace

QString suffixOf(ChartFormat format) {
    constexpr std::array suffixes{"png", "svg", "pdf", "csv"};
    return suffixes.at(static_cast<std::size_t>(format));
}

QImage chartImage(const ChartData& data) {
    constexpr int sharpness = 3;
    QImage image(exportSize * sharpness, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(sharpness);
    image.fill(Qt::white);
    paintExport(image, data);
    const int dotsPerMetre = qRound(sharpness * screenDpi / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray exportChart(const ChartData& data, ChartFormat format) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    switch (format) {
    case ChartFormat::Png:
        chartImage(data).save(&buffer, "PNG");
        break;
    case ChartFormat::Svg:
        writeSvg(buffer, data);
        return portableSvg(buffer.data());
    case ChartFormat::Pdf:
        writePdf(buffer, data);
        break;
    case ChartFormat::Csv:
        return QByteArray::fromStdString(chartCsv(data));
    }
    return buffer.data();
}

} // namespace recscope::ui
