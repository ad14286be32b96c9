#include "ui/report/report_pages.h"

#include "ui/common/theme.h"
#include "ui/common/wording.h"

#include <QPainter>

namespace recscope::ui {
namespace {

constexpr double pageTopMargin = 62;
constexpr double pageBottomMargin = 72;

/// Of the strip and those that it keeps with.
double heldHeight(std::span<const Strip> strips) {
    double height = 0;
    for (const Strip& strip : strips) {
        height += strip.gapAbove + strip.height;
        if (!strip.keepsWithNext) {
            break;
        }
    }
    return height;
}

} // namespace

QPageSize pageSizeOf(Paper paper) {
    return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
}

ReportPages::ReportPages(const Report& report)
    : title_(toQString(report.title).simplified()),
      size_(pageSizeOf(report.paper).size(QPageSize::Inch) * pageDpi),
      pages_(1) {
    Strips strips;
    for (const ReportBlock& block : report.blocks) {
        std::ranges::move(std::visit([](const auto& each) { return stripsOf(each); }, block),
                          std::back_inserter(strips));
    }
    place(strips);
}

void ReportPages::place(const Strips& strips) {
    const double bottom = size_.height() - pageBottomMargin;
    double top = pageTopMargin;
    const auto put = [&](const Strip& strip) {
        top += pages_.back().empty() ? 0 : strip.gapAbove;
        pages_.back().push_back({top, strip.paint});
        top += strip.height;
    };
    for (std::size_t place = 0; place < strips.size(); ++place) {
        const Strip& strip = strips[place];
        const bool startsGroup = place == 0 || !strips[place - 1].keepsWithNext;
        const double needed =
            startsGroup ? heldHeight(std::span(strips).subspan(place)) : strip.gapAbove + strip.height;
        if (top + needed > bottom && !pages_.back().empty()) {
            pages_.emplace_back();
            top = pageTopMargin;
            if (strip.header) {
                put(*strip.header);
            }
        }
        put(strip);
    }
}

void ReportPages::paint(QPainter& painter, std::size_t page) const {
    const double left = (size_.width() - stripWidth) / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Placed& placed : pages_[page]) {
        painter.save();
        painter.translate(left, placed.top);
        placed.paint(painter);
        painter.restore();
    }
    const QRectF footer(left, size_.height() - pageBottomMargin + 18, stripWidth, 14);
    painter.setFont(fontOfSize(9));
    painter.setPen(coloursOf(Theme::Light).muted);
    drawTextLine(painter, footer,
                 QFontMetricsF(painter.font()).elidedText(title_, Qt::ElideRight, stripWidth - 100));
    drawTextLine(painter, footer, tr("Page %1 of %2").arg(page + 1).arg(count()), Qt::AlignRight);
}

} // namespace recscope::ui
