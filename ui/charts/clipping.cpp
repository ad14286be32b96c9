#include "ui/charts/clipping.h"

#include <QRectF>

namespace recscope::ui {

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

} // namespace recscope::ui
