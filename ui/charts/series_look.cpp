#include "ui/charts/series_look.h"

#include <QPainter>
#include <QRectF>

namespace recscope::ui {
namespace {

/// How many series of this sort come before it. Styles would repeat a pattern while others are still free.
std::size_t rankAmong(const Chart& data, std::size_t series, bool (*isOfSort)(const Series&)) {
    return static_cast<std::size_t>(std::ranges::count_if(std::span(data.series).first(series), isOfSort));
}

bool needsOwnDashes(const Series& series) {
    return isLineLike(series) || (series.kind == SeriesKind::Segments && !series.name.empty());
}

QList<double> dashesOfRank(std::size_t rank) {
    static const std::array<QList<double>, 9> patterns{{{},
                                                        {4, 2},
                                                        {1, 1.5},
                                                        {5, 1.5, 1, 1.5},
                                                        {9, 2},
                                                        {4, 1.5, 1, 1.5, 1, 1.5},
                                                        {1, 4},
                                                        {3, 5},
                                                        {1, 1, 1, 4}}};
    return patterns.at(rank % patterns.size());
}

/// Strokes rather than a brush's pattern, which would be a bitmap in a PDF.
void hatch(QPainter& painter, const QRectF& bar, double degrees, double gap) {
    const QPointF along = QLineF::fromPolar(1, degrees).p2();
    const QPointF across(-along.y(), along.x());
    const double reach = std::hypot(bar.width(), bar.height()) / 2;
    const auto strokes = static_cast<int>(reach / gap);
    for (int stroke = -strokes; stroke <= strokes; ++stroke) {
        const QPointF middle = bar.center() + across * gap * stroke;
        if (const auto inside = clippedStroke({middle - along * reach, middle + along * reach}, bar)) {
            painter.drawLine(*inside);
        }
    }
}

} // namespace

std::optional<QLineF> clippedStroke(const QLineF& stroke, const QRectF& area) {
    double enters = 0;
    double leaves = 1;
    const auto holdBetween = [&](double start, double run, double low, double high) {
        if (run == 0) {
            return start >= low && start <= high;
        }
        const double atLow = (low - start) / run;
        const double atHigh = (high - start) / run;
        enters = std::max(enters, std::min(atLow, atHigh));
        leaves = std::min(leaves, std::max(atLow, atHigh));
        return enters <= leaves;
    };
    if (!holdBetween(stroke.x1(), stroke.dx(), area.left(), area.right()) ||
        !holdBetween(stroke.y1(), stroke.dy(), area.top(), area.bottom())) {
        return std::nullopt;
    }
    return QLineF(stroke.pointAt(enters), leaves == 1 ? stroke.p2() : stroke.pointAt(leaves));
}

std::vector<QPolygonF> clippedLine(const QPolygonF& line, const QRectF& area) {
    std::vector<QPolygonF> pieces;
    for (qsizetype end = 1; end < line.size(); ++end) {
        if (const std::optional<QLineF> inside = clippedStroke({line[end - 1], line[end]}, area)) {
            if (pieces.empty() || pieces.back().back() != inside->p1()) {
                pieces.emplace_back() << inside->p1();
            }
            pieces.back() << inside->p2();
        }
    }
    return pieces;
}

QPen penOf(const ChartLayout& layout, std::size_t series, const Colours& colours) {
    const Series& drawn = layout.data.series[series];
    QColor colour = colours.ofStyle(drawn.style);
    colour.setAlphaF(drawn.ghost ? 0.3F : 1);
    QPen pen(colour, drawn.bold ? 2.75 : 1.75, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (layout.blackAndWhite()) {
        pen.setWidthF(drawn.bold ? 2 : 1.3);
        if (needsOwnDashes(drawn)) {
            pen.setDashPattern(dashesOfRank(rankAmong(layout.data, series, needsOwnDashes)));
        }
    } else if (drawn.dashed || drawn.kind == SeriesKind::Level) {
        pen.setWidthF(1.4);
        pen.setDashPattern({4, 3});
    }
    return pen;
}

void useMarkerInk(QPainter& painter, const ChartLayout& layout, int style, const QColor& colour) {
    // Once the shapes run out, they come again in white and then in grey.
    const int round = layout.blackAndWhite() ? std::max(style, 0) / markerShapes % 3 : 0;
    painter.setPen(round == 0 ? QPen(Qt::NoPen) : QPen(colour, 0.9));
    painter.setBrush(round == 0 ? colour : QColor(round == 1 ? 0xffffff : 0xaaaaaa));
}

void fillBar(QPainter& painter, const ChartLayout& layout, std::size_t series, const QRectF& bar,
             const Colours& colours) {
    if (!layout.blackAndWhite()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.ofStyle(layout.data.series[series].style));
        painter.drawRect(bar);
        return;
    }
    static const std::array<std::vector<double>, 7> angles{{{}, {45}, {45, 135}, {135}, {0}, {0, 90}, {90}}};
    const std::size_t rank = rankAmong(layout.data, series, isBarLike);
    const bool again = rank >= angles.size();
    painter.setPen(QPen(colours.text, 0.6));
    painter.setBrush((rank % angles.size() == 0) != again ? QColor(0xc4c4c4) : colours.card);
    painter.drawRect(bar);
    for (const double degrees : angles.at(rank % angles.size())) {
        hatch(painter, bar, degrees, 3.5);
    }
}

} // namespace recscope::ui
