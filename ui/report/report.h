#pragma once

#include "engine/study/study.h"
#include "ui/charts/chart_data.h"
#include "ui/widgets/table_model.h"

#include <variant>

namespace recscope::ui {

// A report as plain values, for the HTML and the pages to set. Every text in it is text, never markup.

struct Heading {
    /// From 1, the title, to 3.
    int level = 2;
    QString text;
};

struct Paragraph {
    enum class Tone { Plain, Lead, Muted, Caution, Code };

    /// Its line breaks are kept.
    QString text;
    Tone tone = Tone::Plain;
    /// It introduces what follows, so it does not end a page.
    bool introduces = false;
};

struct Tabulation {
    Table table;
    /// Under the title.
    QString legend;
    /// For a list of facts, whose columns need no names.
    bool bare = false;
};

struct ReportChart {
    ChartData chart;
    /// Its size is that of its place on a page.
    FigureStyle style;
};

/// Side by side.
using ChartRow = std::vector<ReportChart>;

using ReportBlock = std::variant<Heading, Paragraph, Tabulation, ChartRow>;

/// The width of a page's text.
inline constexpr double reportWidthMm = 174;

struct Report {
    QString title;
    Paper paper = Paper::A4;
    std::vector<ReportBlock> blocks;
};

} // namespace recscope::ui
