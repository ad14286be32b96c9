#include "ui/charts/chart_export.h"

#include "engine/text/error.h"
#include "ui/charts/chart_csv.h"
#include "ui/charts/chart_painter.h"
#include "ui/common/wording.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace recscope::ui {
namespace {

struct FigureProblems {
    Q_DECLARE_TR_FUNCTIONS(FigureProblems)
};

constexpr double mmPerInch = 25.4;

/// The chart with the style's words in place of its own.
Chart reworded(Chart data, const FigureStyle& style) {
    data.title = style.title ? Text(*style.title) : data.title;
    // A figure without a title has a caption, which says what the subtitle would.
    data.subtitle = style.title && style.title->empty() ? Text() : data.subtitle;
    data.x.title = style.xLabel ? Text(*style.xLabel) : data.x.title;
    data.y.title = style.yLabel ? Text(*style.yLabel) : data.y.title;
    std::erase_if(data.series, [](const Series& series) { return series.ghost; });
    return data;
}

bool hasTooManyPixels(const FigureStyle& style) {
    constexpr qint64 maxPixels = 150'000'000; // An A4 page at 1200 dpi fits, in 600 MB.
    const QSize pixels = figurePixels(style);
    return qint64{pixels.width()} * pixels.height() > maxPixels;
}

Text tooManyPixels(const FigureStyle& style) {
    return Text::tr(
               "An image of %1 × %2 pixels is too large for memory. Lower the resolution or the size, or "
               "export as SVG or PDF.")
        .with(figurePixels(style).width(), figurePixels(style).height());
}

QString rangeProblem(const Axis& axis, const AxisScale& scale, AxisRange range, const QString& name) {
    if (axis.kind == AxisKind::Logarithmic && std::min(range.from.value_or(1), range.to.value_or(1)) <= 0) {
        return FigureProblems::tr("The %1 axis is logarithmic, so its range must lie above 0.").arg(name);
    }
    if (range.from && range.to && *range.from >= *range.to) {
        return FigureProblems::tr("The %1 axis must start below where it ends.").arg(name);
    }
    if (axis.kind == AxisKind::Categories || (!range.from && !range.to) || scale.followsRange()) {
        return {};
    }
    return range.from && range.to
               ? FigureProblems::tr("The range of the %1 axis is too narrow or too wide to draw.").arg(name)
               : FigureProblems::tr("The range of the %1 axis is too far from the data. Give both ends.")
                     .arg(name);
}

QByteArray figureSvg(const Chart& data, const FigureStyle& style) {
    constexpr int dotsPerMm = 100;
    const QRectF whole(QPointF(), figureLayoutSize(style));
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(qRound(dotsPerMm * mmPerInch));
    svg.setSize((QSizeF(style.widthMm, style.heightMm) * dotsPerMm).toSize());
    svg.setViewBox(whole);
    // The generator writes these two without escaping them.
    svg.setTitle((style.title ? toQString(*style.title) : toQString(data.title)).toHtmlEscaped());
    svg.setDescription(toQString(data.provenance).toHtmlEscaped());
    QPainter painter(&svg);
    paintFigure(painter, whole, data, style);
    painter.end();
    // XML allows no control characters, and a reader without the font should still get one without serifs.
    static const QRegularExpression control("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\x{fffe}\\x{ffff}]");
    static const QRegularExpression family("font-family=\"([^\"]*)\"");
    return QString::fromUtf8(buffer.data())
        .remove(control)
        .replace(family, "font-family=\"'\\1', sans-serif\"")
        .toUtf8();
}

/// Qt rounds a page to whole points. The true size takes as many bytes, so the file's offsets stay right.
QByteArray withPageSize(QByteArray pdf, QSizeF points) {
    const QByteArray opening = "/MediaBox [0 0 ";
    const qsizetype found = pdf.lastIndexOf(opening);
    const qsizetype start = found + opening.size();
    const qsizetype length = pdf.indexOf(']', start) - start;
    const QByteArray size =
        QByteArray::number(points.width(), 'f', 3) + ' ' + QByteArray::number(points.height(), 'f', 3);
    return found >= 0 && size.size() <= length ? pdf.replace(start, length, size.leftJustified(length)) : pdf;
}

QByteArray figurePdf(const Chart& data, const FigureStyle& style) {
    constexpr int pointsPerInch = 72;
    const QSizeF points = QSizeF(style.widthMm, style.heightMm) * pointsPerInch / mmPerInch;
    const QSizeF page(std::ceil(points.width()), std::ceil(points.height()));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(style.title ? toQString(*style.title) : toQString(data.title));
    pdf.setCreator("RecScope");
    pdf.setResolution(pointsPerInch);
    pdf.setPageSize(QPageSize(page, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    // A PDF measures from the bottom, so that is the edge which stays.
    paintFigure(painter, QRectF(QPointF(0, page.height() - points.height()), points), data, style);
    painter.end();
    return withPageSize(buffer.data(), points);
}

QByteArray figurePng(const Chart& data, const FigureStyle& style) {
    QBuffer buffer;
    if (!chartImage(data, style).save(&buffer, "PNG")) {
        throw Error(tooManyPixels(style));
    }
    return buffer.data();
}

} // namespace

QString suffixOf(ChartFormat format) {
    constexpr std::array suffixes{"png", "svg", "pdf", "csv"};
    return suffixes.at(static_cast<std::size_t>(format));
}

QSize figurePixels(const FigureStyle& style) {
    return (QSizeF(style.widthMm, style.heightMm) * style.dpi / mmPerInch).toSize();
}

void paintFigure(QPainter& painter, const QRectF& area, const Chart& data, const FigureStyle& style) {
    const Chart chart = reworded(data, style);
    const ChartLayout layout(chart, figureLayoutSize(style), std::nullopt, style);
    const double scale = std::min(area.width() / layout.whole.width(), area.height() / layout.whole.height());
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-layout.whole.center());
    painter.fillRect(layout.whole, Qt::white);
    paintChart(painter, layout, style.blackAndWhite ? blackAndWhiteColours() : coloursOf(Theme::Light));
    painter.restore();
}

QImage chartImage(const Chart& data, const FigureStyle& style) {
    QImage image = hasTooManyPixels(style) ? QImage() : QImage(figurePixels(style), QImage::Format_RGB32);
    if (image.isNull()) {
        throw Error(tooManyPixels(style));
    }
    image.fill(Qt::white);
    QPainter painter(&image);
    paintFigure(painter, image.rect(), data, style);
    painter.end();
    const int dotsPerMetre = qRound(style.dpi * 1000 / mmPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray exportChart(const Chart& data, ChartFormat format, const FigureStyle& style) {
    switch (format) {
    case ChartFormat::Png:
        return figurePng(data, style);
    case ChartFormat::Svg:
        return figureSvg(data, style);
    case ChartFormat::Pdf:
        return figurePdf(data, style);
    case ChartFormat::Csv:
        break;
    }
    return QByteArray::fromStdString(chartCsv(data));
}

QString figureProblem(const Chart& data, ChartFormat format, const FigureStyle& style) {
    const Chart chart = reworded(data, style);
    const ChartLayout layout(chart, figureLayoutSize(style), std::nullopt, style);
    const bool cramped = std::min(layout.plot.width(), layout.plot.height()) < 30 ||
                         std::ranges::any_of(layout.legend, [&](const LegendEntry& entry) {
                             return entry.area.bottom() > (layout.footnote.isEmpty() ? layout.whole.bottom()
                                                                                     : layout.footnote.top());
                         });
    QStringList problems{
        rangeProblem(chart.x, layout.x(), {style.xFrom, style.xTo}, "x"),
        rangeProblem(chart.y, layout.y(), {style.yFrom, style.yTo}, "y"),
        format == ChartFormat::Png && hasTooManyPixels(style) ? toQString(tooManyPixels(style)) : QString(),
        cramped ? FigureProblems::tr(
                      "The text leaves too little room. Make the figure larger or the font smaller, or "
                      "move the legend.")
                : QString()};
    problems.removeAll(QString());
    return problems.value(0);
}

} // namespace recscope::ui
