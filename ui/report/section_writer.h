#pragma once

#include "ui/report/report.h"

namespace recscope::ui {

/// Appends one experiment's blocks to a report.
class SectionWriter {
public:
    SectionWriter(Report& report, const Experiment& experiment)
        : report_(report), figures_(experiment.figures) {}

    void head(const QString& text) { report_.blocks.emplace_back(Heading{3, text}); }
    /// It stays on the page of what follows.
    void say(const QString& text, Paragraph::Tone tone = Paragraph::Tone::Plain) {
        report_.blocks.emplace_back(Paragraph{text, tone, true});
    }
    void tabulate(Table table, const QString& legend) {
        report_.blocks.emplace_back(Tabulation{std::move(table), legend});
    }
    /// Two to a row. Leaves out a chart that has only a message.
    void draw(std::vector<ChartData> charts, const QString& provenance = {});

private:
    [[nodiscard]] FigureStyle styleOf(const ChartData& chart) const;

    Report& report_;
    const std::map<std::string, FigureStyle>& figures_;
};

} // namespace recscope::ui
