#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/report/strips.h"

#include <QFontMetricsF>
#include <QPainter>

#include <numeric>

namespace recscope::ui {
namespace {

constexpr double cellInset = 7;
constexpr double cellLine = 15;
constexpr double detailLine = 12;
constexpr double cellMarker = 14;
constexpr qsizetype maxCellLines = 12;

QFont cellFont(bool bold = false) {
    return fontOfSize(11, bold ? QFont::DemiBold : QFont::Normal);
}
QFont cellDetailFont() {
    return fontOfSize(9);
}
QFont cellHeaderFont() {
    return fontOfSize(10, QFont::DemiBold);
}

struct SetColumn {
    const Column* column = nullptr;
    /// What it needs with no line broken, and what it can do with.
    double natural = 0;
    double least = 0;
    double width = 0;
};

SetColumn measured(const Column& column, std::size_t rows) {
    const QFontMetricsF text(cellFont(column.alignsRight()));
    const QFontMetricsF detail(cellDetailFont());
    double widest = 0;
    for (std::size_t row = 0; row < rows; ++row) {
        widest = std::max({widest, text.horizontalAdvance(toQString(column.text(row)).simplified()),
                           column.showsDetail ? detail.horizontalAdvance(toQString(column.detail(row))) : 0});
    }
    const double title = QFontMetricsF(cellHeaderFont()).horizontalAdvance(toQString(column.title));
    const double margins = 2 * cellInset + 2 + (column.style ? cellMarker : 0);
    const double natural = std::max(widest, title) + margins;
    const double least =
        column.alignsRight() ? std::max(widest, std::min(title, 70.0)) + margins : std::min(natural, 125.0);
    return {&column, natural, least, least};
}

/// Text gets the spare room first, the narrowest first, and the numbers share what is left.
void spread(std::vector<SetColumn>& columns) {
    double spare = stripWidth;
    std::vector<SetColumn*> texts;
    for (SetColumn& each : columns) {
        spare -= each.least;
        if (!each.column->alignsRight()) {
            texts.push_back(&each);
        }
    }
    std::ranges::sort(texts, {}, &SetColumn::natural);
    for (std::size_t place = 0; place < texts.size(); ++place) {
        const double more = std::min(texts[place]->natural - texts[place]->least,
                                     spare / static_cast<double>(texts.size() - place));
        texts[place]->width += more;
        spare -= more;
    }
    const std::size_t numbers = columns.size() - texts.size();
    const double each = std::min(40.0, spare / static_cast<double>(std::max<std::size_t>(1, numbers)));
    for (SetColumn& column : columns) {
        column.width += column.column->alignsRight() ? each : 0;
    }
    (texts.empty() ? &columns.front() : texts.back())->width += spare - each * static_cast<double>(numbers);
}

using TableParts = std::vector<std::vector<SetColumn>>;

/// Each part starts with the first column.
TableParts partsWithin(const std::vector<SetColumn>& columns, double width) {
    TableParts parts{{columns.front()}};
    double used = columns.front().least;
    for (const SetColumn& set : std::span(columns).subspan(1)) {
        if (used + set.least > width && parts.back().size() > 1) {
            parts.push_back({columns.front()});
            used = columns.front().least;
        }
        parts.back().push_back(set);
        used += set.least;
    }
    return parts;
}

TableParts partsOf(const Table& table) {
    std::vector<SetColumn> columns;
    std::ranges::transform(table.columns, std::back_inserter(columns),
                           [&](const Column& column) { return measured(column, table.rows); });
    // The least width that needs no further part evens them out, so that no column is left alone.
    const std::size_t count = partsWithin(columns, stripWidth).size();
    constexpr double step = 10;
    double width = stripWidth;
    while (width > step && partsWithin(columns, width - step).size() == count) {
        width -= step;
    }
    TableParts parts = partsWithin(columns, width);
    std::ranges::for_each(parts, spread);
    return parts;
}

struct SetCell {
    QStringList lines;
    QString detail;
    QFont font;
    QColor colour;
    std::optional<int> style;
    double width = 0;
    bool right = false;

    [[nodiscard]] double height() const {
        return cellLine * static_cast<double>(lines.size()) + (detail.isEmpty() ? 0 : detailLine);
    }

    void paint(QPainter& painter, double left) const {
        const Colours& light = coloursOf(Theme::Light);
        QRectF area(left + cellInset, 3, width - 2 * cellInset, cellLine);
        if (style) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(light.ofStyle(*style));
            drawMarker(painter, *style, {area.left() + 4, area.center().y()}, 3.2);
            area.setLeft(area.left() + cellMarker);
        }
        const Qt::Alignment alignment = right ? Qt::AlignRight : Qt::AlignLeft;
        painter.setFont(font);
        painter.setPen(colour);
        for (const QString& line : lines) {
            drawTextLine(painter, area, line, alignment);
            area.translate(0, cellLine);
        }
        painter.setFont(cellDetailFont());
        painter.setPen(light.muted);
        drawTextLine(painter, {area.topLeft(), QSizeF(area.width(), detailLine)}, detail, alignment);
    }
};

SetCell cellIn(const SetColumn& set, const QString& text, const QFont& font, const QColor& colour) {
    const double room = set.width - 2 * cellInset - (set.column->style ? cellMarker : 0);
    QStringList lines = wrappedLines(text.simplified(), font, room);
    if (lines.size() > maxCellLines) {
        lines.resize(maxCellLines);
        lines.back() = "…";
    }
    return {.lines = lines,
            .font = font,
            .colour = colour,
            .width = set.width,
            .right = set.column->alignsRight()};
}

Strip rowStrip(const std::vector<SetCell>& cells, const QColor& rule) {
    const double height = std::ranges::max(cells, {}, &SetCell::height).height() + 7;
    return {height, 0, [cells, height, rule](QPainter& painter) {
                double left = 0;
                for (const SetCell& cell : cells) {
                    cell.paint(painter, left);
                    left += cell.width;
                }
                painter.fillRect(QRectF(0, height - 0.6, stripWidth, 0.6), rule);
            }};
}

Strip headerStrip(const std::vector<SetColumn>& columns) {
    const Colours& light = coloursOf(Theme::Light);
    std::vector<SetCell> cells;
    cells.reserve(columns.size());
    for (const SetColumn& set : columns) {
        cells.push_back(cellIn(set, toQString(set.column->title), cellHeaderFont(), light.muted));
    }
    Strip strip = rowStrip(cells, light.faint);
    strip.gapAbove = 3;
    strip.keepsWithNext = true;
    return strip;
}

Strip bodyStrip(const std::vector<SetColumn>& columns, std::size_t row) {
    const Colours& light = coloursOf(Theme::Light);
    std::vector<SetCell> cells;
    for (const SetColumn& set : columns) {
        const Column& column = *set.column;
        const bool marked = column.kind == ColumnKind::Badge || (column.marked && column.marked(row));
        const QColor plain = column.muted ? light.muted : light.text;
        SetCell& cell = cells.emplace_back(
            cellIn(set, toQString(column.text(row)), cellFont(marked), marked ? light.good : plain));
        cell.detail = column.showsDetail ? toQString(column.detail(row)) : QString();
        cell.style = column.style ? column.style(row) : std::nullopt;
    }
    return rowStrip(cells, light.border);
}

} // namespace

Strips stripsOf(const TableBlock& tabulation) {
    constexpr std::size_t maxKeptTogether = 8;
    const Table& table = tabulation.table;
    Strips strips;
    if (!tabulation.bare) {
        strips = stripsOf(Heading{3, table.title});
        std::ranges::copy(stripsOf(Paragraph{table.legend, Paragraph::Tone::Muted, true}),
                          std::back_inserter(strips));
    }
    for (const std::vector<SetColumn>& columns : partsOf(table)) {
        const auto header = tabulation.bare ? nullptr : std::make_shared<const Strip>(headerStrip(columns));
        if (header) {
            strips.push_back(*header);
        }
        for (std::size_t row = 0; row < table.rows; ++row) {
            Strip& strip = strips.emplace_back(bodyStrip(columns, row));
            strip.header = header;
            strip.keepsWithNext =
                row + 1 < table.rows && (table.rows <= maxKeptTogether || row < 2 || row + 3 > table.rows);
        }
    }
    return strips;
}

} // namespace recscope::ui
