#include "ui/charts/chart_layout.h"

#include "ui/charts/wrapped_text.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"

#include <QFontMetricsF>
#include <QLineF>
#include <QRegularExpression>

#include <algorithm>

namespace recscope::ui {
namespace {

constexpr double chartMargin = 14;
constexpr double lineHeight = 17;
/// Under the plot, for the labels of the x ticks.
constexpr double tickRoom = 22;

void addIntervalEnds(std::vector<double>& values, const ChartPoint& point, const Axis& axis) {
    if (point.interval) {
        for (const double end : {point.interval->low, point.interval->high}) {
            // An interval may reach below 0 where the values cannot.
            if (axis.kind != AxisKind::Logarithmic || end > 0) {
                values.push_back(end);
            }
        }
    }
}

std::vector<double> xValuesOf(const Chart& data) {
    std::vector<double> values;
    for (const Series& series : data.series) {
        const bool wide = series.kind == SeriesKind::Columns && data.x.kind != AxisKind::Categories;
        for (const ChartPoint& point : series.points) {
            if (wide) {
                values.insert(values.end(),
                              {point.x - series.columnWidth / 2, point.x + series.columnWidth / 2});
            } else if (series.kind != SeriesKind::Level) {
                values.push_back(point.x);
            }
            if (series.kind == SeriesKind::Bars) {
                addIntervalEnds(values, point, data.x);
            }
        }
    }
    for (const Tick& tick : data.x.ticks) {
        values.push_back(tick.value);
    }
    if (data.cursor) {
        values.push_back(*data.cursor);
    }
    return values;
}

std::vector<double> yValuesOf(const Chart& data) {
    std::vector<double> values;
    for (const Series& series : data.series) {
        for (const ChartPoint& point : series.points) {
            values.push_back(point.y);
            if (series.kind != SeriesKind::Bars && series.kind != SeriesKind::HeatMap) {
                addIntervalEnds(values, point, data.y);
            }
        }
    }
    // Rows whose cells are still to come keep their place.
    if (isHeatMap(data)) {
        std::ranges::transform(data.y.ticks, std::back_inserter(values), &Tick::value);
    }
    return values;
}

std::vector<double> shadesOf(const Chart& data) {
    std::vector<double> shades;
    for (const Series& series : data.series) {
        if (series.kind == SeriesKind::HeatMap) {
            std::ranges::transform(series.points, std::back_inserter(shades), &ChartPoint::shade);
        }
    }
    return shades;
}

/// Of a family such as "Threshold 0.2", "Threshold 0.3" and so on, only the first has the words.
QStringList legendNames(const Chart& data) {
    QStringList names;
    for (const Series& series : data.series) {
        if (isInLegend(series)) {
            names << toQString(series.name).simplified();
        }
    }
    const QString word = names.value(0).section(' ', 0, -2) + ' ';
    if (names.size() > 4 && std::ranges::all_of(names, [&](const QString& name) {
            return name.startsWith(word) && name.lastIndexOf(' ') < word.size();
        })) {
        for (qsizetype place = 1; place < names.size(); ++place) {
            names[place].remove(0, word.size());
        }
    }
    return names;
}

QFont chartFont(const std::optional<FigureStyle>& print, int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font = fontOfSize(pixels, weight);
    if (print) {
        // The SVG generator writes the name without escaping it.
        static const QRegularExpression markup("[<>&\"'\\\\]");
        font.setFamilies({QString::fromStdString(print->font).remove(markup).simplified()});
        // Shaping swaps in glyphs that a PDF cannot map back to text, such as Inter's `+` between digits.
        font.setStyleStrategy(
            static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    }
    return font;
}

} // namespace

bool isBarLike(const Series& series) {
    return series.kind == SeriesKind::Columns || series.kind == SeriesKind::Bars;
}

bool isLineLike(const Series& series) {
    return series.kind == SeriesKind::Line || series.kind == SeriesKind::Curve ||
           series.kind == SeriesKind::Level;
}

bool isInLegend(const Series& series) {
    return !series.ghost && !series.unlisted && !series.name.empty() && series.kind != SeriesKind::HeatMap;
}

bool isHeatMap(const Chart& chart) {
    return std::ranges::count(chart.series, SeriesKind::HeatMap, &Series::kind) > 0;
}

ChartLayout::ChartLayout(const Chart& chart, QSizeF size, std::optional<Zoom> zoom,
                         std::optional<FigureStyle> style)
    : data(chart),
      print(std::move(style)),
      titleFont(chartFont(print, 14, QFont::DemiBold)),
      labelFont(chartFont(print, labelPixels)),
      smallFont(chartFont(print, 9)),
      whole(QPointF(), size),
      x_(chart.x, xValuesOf(chart), zoom ? std::optional(zoom->x) : std::nullopt, size.width() - 80, 44,
         print ? AxisRange{print->xFrom, print->xTo} : AxisRange{}),
      y_(chart.y, yValuesOf(chart), zoom ? std::optional(zoom->y) : std::nullopt, size.height() - 105, 27,
         print ? AxisRange{print->yFrom, print->yTo} : AxisRange{}),
      shade_(chart.shade, shadesOf(chart), std::nullopt, size.height() - 105, 40),
      yTicks_(y_.ticks()) {
    layOutPlot(print ? layOutPrintFrame() : layOutScreenFrame());
}

QStringList ChartLayout::linesOf(const QString& text, const QFont& font, double width) const {
    return print ? wrappedLabel(text, font, width + 1)
                 : QStringList(QFontMetricsF(font).elidedText(
                       text.simplified(), text.contains(' ') ? Qt::ElideRight : Qt::ElideMiddle, width + 1));
}

QRectF ChartLayout::layOutScreenFrame() {
    constexpr double menuButtonRoom = 24;
    const double width = whole.width() - 2 * chartMargin;
    title = QRectF(chartMargin, 10, width - menuButtonRoom, 20);
    subtitle = QRectF(chartMargin, title.bottom(), width, lineHeight);
    return {QPointF(chartMargin, layOutLegend() + 9), QPointF(chartMargin + width, whole.height() - 8)};
}

double ChartLayout::heightOfAxisTitle(const QString& text, double length) const {
    if (text.isEmpty()) {
        return 0;
    }
    return print ? 3 + 14 * static_cast<double>(linesOf(text, labelFont, length).size()) : lineHeight;
}

void ChartLayout::layOutPlot(QRectF room) {
    // On the screen the room stays, so that plots side by side end at one height.
    const double xTitleHeight = print ? heightOfAxisTitle(toQString(data.x.title), room.width()) : lineHeight;
    plot = room.adjusted(0, 0, -4, -xTitleHeight - tickRoom);
    plot.setHeight(std::max(1.0, plot.height()));
    yTitle = QRectF(room.left() - 3, plot.top() - 8, 0, plot.height() + 16 + tickRoom);
    yTitle.setWidth(heightOfAxisTitle(toQString(data.y.title), yTitle.height()));
    plot.setLeft(room.left() + yTitle.width() + std::ceil(fitYLabels(room.width() * (print ? 0.42 : 0.35))) +
                 8);
    const QFontMetricsF metrics(labelFont);
    if (isHeatMap(data)) {
        plot.setRight(layOutShadeKey(room.right()) - 10);
    } else if (print && !x_.ticks().empty()) {
        // A range may end on a tick, whose label then reaches past the plot.
        const Tick& last = x_.ticks().back();
        const double beyond =
            pixelOf({last.value}).x() + metrics.horizontalAdvance(toQString(last.label)) / 2 - room.right();
        plot.setRight(plot.right() - std::clamp(beyond, 0.0, 30.0));
    }
    plot.setWidth(std::max(1.0, plot.width()));
    if (data.x.kind != AxisKind::Categories) {
        thinXTicks();
    }
    xTitle = QRectF(plot.left(), room.bottom() - xTitleHeight, plot.width(), xTitleHeight);
    if (const double needed = metrics.horizontalAdvance(toQString(data.x.title)) + 2; needed > plot.width()) {
        xTitle.setLeft(std::max(room.left(), room.right() - needed));
        xTitle.setRight(room.right());
    }
}

void ChartLayout::thinXTicks() {
    const QFontMetricsF metrics(labelFont);
    const auto overlap = [&](const Tick& left, const Tick& right) {
        return 2 * (pixelOf({right.value}).x() - pixelOf({left.value}).x()) <
               metrics.horizontalAdvance(toQString(left.label) + "  " + toQString(right.label));
    };
    while (x_.ticks().size() > 2 && std::ranges::adjacent_find(x_.ticks(), overlap) != x_.ticks().end()) {
        x_.dropEveryOtherTick();
    }
}

double ChartLayout::fitYLabels(double widest) {
    const QFontMetricsF metrics(labelFont);
    const double rowHeight = plot.height() / std::max(1.0, static_cast<double>(yTicks_.size()));
    const auto maxLines = print ? std::max(1, static_cast<int>((rowHeight - 2) / metrics.height())) : 1;
    double width = yRunsDown() ? 0 : 24;
    for (Tick& tick : yTicks_) {
        QStringList lines = linesOf(toQString(tick.label), labelFont, widest);
        if (lines.size() > maxLines) {
            const QString rest = lines.mid(maxLines - 1).join(' ');
            lines = lines.first(maxLines - 1) << metrics.elidedText(rest, Qt::ElideRight, widest);
        }
        tick.label = lines.join('\n').toStdString();
        width = std::max(width, widthOfLines(lines, labelFont));
    }
    return width;
}

double ChartLayout::layOutShadeKey(double right) {
    constexpr double keyWidth = 9;
    QStringList labels;
    std::ranges::for_each(shade_.ticks(), [&](const Tick& tick) { labels << toQString(tick.label); });
    shadeTitle = yTitle;
    shadeTitle.setWidth(heightOfAxisTitle(toQString(data.shade.title), shadeTitle.height()));
    shadeTitle.moveRight(right + 3);
    const double left = shadeTitle.left() - widthOfLines(labels, labelFont) - 7 - keyWidth;
    if (!shadesOf(data).empty()) {
        shadeKey = QRectF(left, plot.top(), keyWidth, plot.height());
    }
    return left;
}

bool ChartLayout::moveSubtitleBesideTitle() {
    constexpr double minWidth = 150;
    const double left = title.left() + QFontMetricsF(titleFont).horizontalAdvance(toQString(data.title)) + 10;
    if (data.subtitle.empty() || title.right() - left < minWidth) {
        return false;
    }
    subtitle = QRectF(left, title.top() + 3, title.right() - left, lineHeight);
    title.setRight(left);
    return true;
}

double ChartLayout::layOutLegend() {
    constexpr double gap = 12;
    const QFontMetricsF metrics(labelFont);
    const QRectF line = subtitle;
    const QStringList names = data.message.empty() ? legendNames(data) : QStringList();
    double needed = 0;
    for (const QString& name : names) {
        needed += metrics.horizontalAdvance(name) + legendKeyWidth() + gap;
    }
    // The subtitle gives up its line, and then names are shortened, before the legend takes the plot's room.
    const double ownLines = std::max(1.0, std::floor((whole.height() - 130) / 55));
    const bool moved = needed - gap > ownLines * line.width() && moveSubtitleBesideTitle();
    const double perLine = std::ceil(static_cast<double>(names.size()) / (ownLines + (moved ? 1 : 0)));
    const double sharers = needed - gap <= line.width() ? 1 : std::max(1.0, perLine);
    const double share = std::max(30.0, (line.width() + gap) / sharers - gap - legendKeyWidth());
    // On a single line, the first name may have what the short ones leave.
    const double spare = line.width() + gap - needed + metrics.horizontalAdvance(names.value(0));
    double total = -gap;
    for (std::size_t index = 0; std::ssize(legend) < names.size(); ++index) {
        if (isInLegend(data.series[index])) {
            const double widest = legend.empty() ? std::max(share, spare) : share;
            const QString label = metrics.elidedText(names[std::ssize(legend)], Qt::ElideMiddle, widest);
            legend.push_back({index,
                              QRectF(0, 0, legendKeyWidth() + metrics.horizontalAdvance(label), lineHeight),
                              {label}});
            total += legend.back().area.width() + gap;
        }
    }
    // Beside the subtitle if there is room, and on lines of its own otherwise.
    const bool beside =
        !moved && metrics.horizontalAdvance(toQString(data.subtitle)) + gap + total <= line.width();
    QPointF next = beside ? QPointF(line.right() - total, line.top())
                          : QPointF(line.left(), moved || data.subtitle.empty() ? line.top() : line.bottom());
    double bottom = line.bottom();
    for (LegendEntry& entry : legend) {
        if (next.x() + entry.area.width() > line.right() + 1) {
            next = QPointF(line.left(), next.y() + lineHeight);
        }
        entry.area.moveTopLeft(next);
        next.rx() += entry.area.width() + gap;
        bottom = entry.area.bottom();
    }
    return bottom;
}

QPointF ChartLayout::pixelOf(const ChartPoint& point) const {
    const double up = y_.shareOf(point.y);
    return {plot.left() + plot.width() * x_.shareOf(point.x),
            plot.top() + plot.height() * (yRunsDown() ? up : 1 - up)};
}

std::optional<double> ChartLayout::cutPixel() const {
    const double y = data.cut ? pixelOf({0, *data.cut}).y() : -1;
    return y >= plot.top() && y <= plot.bottom() ? std::optional(y) : std::nullopt;
}

double ChartLayout::cutAt(double pixel) const {
    return y_.span().low +
           y_.span().length() * std::clamp((plot.bottom() - pixel) / plot.height(), 0.05, 0.95);
}

QRectF ChartLayout::cellOf(const ChartPoint& cell) const {
    return QRectF(pixelOf({cell.x - 0.5, cell.y - 0.5}), pixelOf({cell.x + 0.5, cell.y + 0.5}))
        .normalized()
        .intersected(plot);
}

QRectF ChartLayout::barOf(PointRef bar) const {
    const Series& series = data.series[bar.series];
    const ChartPoint& point = series.points[bar.point];
    const auto count = series.alone ? 1 : static_cast<double>(std::ranges::count_if(data.series, isBarLike));
    const auto place =
        series.alone
            ? 0
            : static_cast<double>(std::ranges::count_if(std::span(data.series).first(bar.series), isBarLike));
    const bool upright = series.kind == SeriesKind::Columns;
    const bool separate = (upright ? data.x.kind : data.y.kind) == AxisKind::Categories;
    constexpr double thickestBar = 30;
    const double widest =
        upright ? series.columnWidth : count * thickestBar * y_.span().length() / plot.height();
    const double filled = std::min(widest, series.columnWidth * (separate ? 0.74 : 0.9));
    const double start = filled * (place / count - 0.5);
    const double end = start + filled / count;
    return (upright ? QRectF(pixelOf({point.x + start, point.y}), pixelOf({point.x + end, 0}))
                    : QRectF(pixelOf({0, point.y + start}), pixelOf({point.x, point.y + end})))
        .normalized();
}

QPointF ChartLayout::anchorOf(PointRef point) const {
    const Series& series = data.series[point.series];
    const QPointF pixel = pixelOf(series.points[point.point]);
    if (series.kind == SeriesKind::Level) {
        return {plot.center().x(), pixel.y()};
    }
    if (series.kind == SeriesKind::Bars) {
        return {pixel.x(), barOf(point).center().y()};
    }
    return series.kind == SeriesKind::Columns ? QPointF(barOf(point).center().x(), pixel.y()) : pixel;
}

double ChartLayout::distanceTo(PointRef point, QPointF pixel) const {
    const QPointF offset = pixel - anchorOf(point);
    const Series& series = data.series[point.series];
    switch (series.kind) {
    case SeriesKind::HeatMap:
        return cellOf(series.points[point.point]).contains(pixel) ? 0
                                                                  : std::numeric_limits<double>::infinity();
    case SeriesKind::Dots:
        return std::hypot(offset.x(), offset.y()) -
               (series.bold ? 3 : 0); // A large marker covers those near it.
    case SeriesKind::Level:
        return std::abs(offset.y()) + 10; // So that a point near a level line wins.
    case SeriesKind::Columns:
        return std::max(0.0, std::abs(offset.x()) - barOf(point).width() / 2);
    case SeriesKind::Bars:
        return std::max(0.0, std::abs(offset.y()) - barOf(point).height() / 2);
    default:
        return std::hypot(offset.x(), offset.y());
    }
}

std::optional<PointRef> ChartLayout::pointNear(QPointF pixel) const {
    double nearest = 16;
    std::optional<PointRef> found;
    if (!data.message.empty() || !plot.adjusted(-6, -6, 6, 6).contains(pixel)) {
        return found;
    }
    for (std::size_t series = 0; series < data.series.size(); ++series) {
        for (std::size_t point = 0; point < data.series[series].points.size() && !data.series[series].ghost;
             ++point) {
            if (const double distance = distanceTo({series, point}, pixel); distance < nearest) {
                nearest = distance;
                found = {series, point};
            }
        }
    }
    return found;
}

PointRef ChartLayout::cellBeside(PointRef cell, int right, int down) const {
    const std::vector<ChartPoint>& cells = data.series[cell.series].points;
    const ChartPoint& from = cells[cell.point];
    // How far aside, and then how far ahead: a missing cell is passed over, not walked around.
    std::optional<std::pair<double, double>> nearest;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const QPointF offset(cells[index].x - from.x, cells[index].y - from.y);
        const std::pair distance(std::abs(offset.x() * down + offset.y() * right),
                                 offset.x() * right + offset.y() * down);
        if (distance.second > 0 && (!nearest || distance < *nearest)) {
            nearest = distance;
            cell.point = index;
        }
    }
    return cell;
}

Zoom ChartLayout::zoomTo(const QRectF& area) const {
    const auto part = [](Span span, double from, double to) {
        const Span inner{span.low + span.length() * from, span.low + span.length() * to};
        return inner.canBeDrawn() ? inner : span;
    };
    const double top = (area.top() - plot.top()) / plot.height();
    const double bottom = (area.bottom() - plot.top()) / plot.height();
    return {part(x_.span(), (area.left() - plot.left()) / plot.width(),
                 (area.right() - plot.left()) / plot.width()),
            yRunsDown() ? part(y_.span(), top, bottom) : part(y_.span(), 1 - bottom, 1 - top)};
}

} // namespace recscope::ui
