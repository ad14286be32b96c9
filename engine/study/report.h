#pragma once

#include "engine/study/findings.h"

#include <variant>

namespace recscope {

// A report as plain values, for the HTML and the pages to set. Every text in it is text, never markup.

struct Heading {
    /// From 1, the title, to 3.
    int level = 2;
    Text text;
};

struct Paragraph {
    enum class Tone { Plain, Lead, Muted, Warning, Code };

    /// Its line breaks are kept.
    Text text;
    Tone tone = Tone::Plain;
    /// It introduces what follows, so it does not end a page.
    bool introduces = false;
};

struct TableBlock {
    Table table;

    /// For a list of facts, whose columns need no names.
    bool bare = false;
};

struct ReportChart {
    Chart chart;
    /// Its size is that of its place on a page.
    FigureStyle style;
};

/// Side by side.
using ChartRow = std::vector<ReportChart>;

using ReportBlock = std::variant<Heading, Paragraph, TableBlock, ChartRow>;

/// The width of a page's text.
inline constexpr double reportWidthMm = 174;

struct Report {
    Text title;
    Paper paper = Paper::A4;
    std::vector<ReportBlock> blocks;
};

/// The title, the notes, the paper and the figures' styles may have changed since the findings were made.
/// `dataChanged` says that the study was written for other data.
Report reportOf(const Study& study, const StudyFindings& findings, bool dataChanged);

/// Appends a result. `figures` has the styles that the analyst gave its charts.
void addResult(Report& report, const Result& result, const std::map<std::string, FigureStyle>& figureStyles);

} // namespace recscope
