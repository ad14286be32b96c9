#include "ui/report/strips.h"

#include "ui/charts/chart_export.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"

#include <QPainter>
#include <QTextLayout>

namespace recscope::ui {
namespace {

struct TextSetting {
    QFont font;
    QColor colour;
    double gapAbove = 5;
    /// Invalid for none.
    QColor ground;
};

/// Glyphs that a font swaps in, as Inter does between digits, could not be searched for or copied in a PDF.
QFont unshaped(QFont font) {
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

Strips textStrips(const QString& text, const TextSetting& setting) {
    const bool boxed = setting.ground.isValid();
    const double inset = boxed ? 9 : 0;
    const double lineHeight = std::round(1.45 * setting.font.pixelSize());
    const QStringList lines = wrappedLines(text.trimmed(), setting.font, stripWidth - 2 * inset);
    Strips strips;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        const double above = boxed && place == 0 ? 6 : 0;
        const bool last = place + 1 == lines.size();
        const double height = above + lineHeight + (boxed && last ? 6 : 0);
        const auto paint = [=, line = lines[place]](QPainter& painter) {
            if (boxed) {
                // The overlap hides the seam between two lines.
                painter.fillRect(QRectF(0, 0, stripWidth, height + 1), setting.ground);
            }
            painter.setFont(setting.font);
            painter.setPen(setting.colour);
            drawTextLine(painter, {inset, above, stripWidth - 2 * inset, lineHeight}, line);
        };
        strips.push_back({height, place == 0 ? setting.gapAbove : 0, paint,
                          !last && (place == 0 || place + 2 == lines.size())});
    }
    return strips;
}

} // namespace

QStringList wrappedLines(const QString& text, const QFont& font, double width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStringList lines;
    for (QString paragraph : text.split('\n')) {
        paragraph.remove('\r').replace('\t', "    ");
        QTextLayout layout(paragraph, unshaped(font));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines << paragraph.mid(line.textStart(), line.textLength());
        }
        layout.endLayout();
    }
    return lines;
}

void drawTextLine(QPainter& painter, const QRectF& area, const QString& line, Qt::Alignment alignment) {
    painter.setFont(unshaped(painter.font()));
    painter.drawText(area,
                     static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine,
                     alignment == Qt::AlignLeft ? line : line.trimmed());
}

Strips stripsOf(const Heading& heading) {
    constexpr std::array sizes{23, 16, 12};
    constexpr std::array gaps{0.0, 24.0, 14.0};
    const auto level = static_cast<std::size_t>(heading.level - 1);
    const Colours& light = coloursOf(Theme::Light);
    Strips strips = textStrips(toQString(heading.text),
                               {fontOfSize(sizes.at(level), QFont::DemiBold), light.text, gaps.at(level)});
    if (heading.level == 2) {
        strips.push_back({3, 0, [&light](QPainter& painter) {
                              painter.fillRect(QRectF(0, 2, stripWidth, 0.75), light.field);
                          }});
    }
    for (Strip& strip : strips) {
        strip.keepsWithNext = true;
    }
    return strips;
}

Strips stripsOf(const Paragraph& paragraph) {
    const Colours& light = coloursOf(Theme::Light);
    QFont fixed("monospace");
    fixed.setStyleHint(QFont::Monospace);
    fixed.setHintingPreference(QFont::PreferNoHinting);
    fixed.setPixelSize(10);
    const std::array<TextSetting, 5> settings{{{fontOfSize(12), light.text},
                                               {fontOfSize(13), light.text, 8, light.selection},
                                               {fontOfSize(10), light.muted, 2},
                                               {fontOfSize(11), light.text, 6, light.noticeFill},
                                               {fixed, light.text, 5, light.window}}};
    Strips strips =
        textStrips(toQString(paragraph.text), settings.at(static_cast<std::size_t>(paragraph.tone)));
    constexpr std::size_t maxKeptLines = 6;
    for (Strip& strip : strips) {
        strip.keepsWithNext = strip.keepsWithNext || (paragraph.introduces && strips.size() <= maxKeptLines);
    }
    return strips;
}

Strips stripsOf(const ChartRow& row) {
    const auto paint = [row](QPainter& painter) {
        double left = 0;
        for (const auto& [chart, style] : row) {
            const QRectF area(left, 0, style.widthMm * pixelsPerMm, style.heightMm * pixelsPerMm);
            paintFigure(painter, area, chart, style);
            left = area.right();
        }
    };
    return {{row.front().style.heightMm * pixelsPerMm, 6, paint}};
}

} // namespace recscope::ui
