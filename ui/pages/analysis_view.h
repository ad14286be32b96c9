#pragma once

#include "ui/pages/measuring_view.h"

class QCheckBox;
class QLabel;

namespace recscope::ui {

class ChartCard;

/// Shows one analysis of the registry: its settings in a side panel, and its Result under the conclusion.
class AnalysisView : public MeasuringView {
    Q_OBJECT

public:
    /// A plain view, which lays out whatever the result holds.
    static AnalysisView* makePlain(Document& document, const Analysis& analysis);

protected:
    AnalysisView(Document& document, std::string_view key);

    /// Runs the analysis, and presents its result.
    void refresh(const Pipeline& pipeline) override;
    virtual void present(const Result& result);
    void presentNothing() override;
    /// Puts the result's tables and charts into the cards, in the order in which those were made.
    void fill(const Result& result);
    void conclude(const Text& conclusion, const Texts& warnings = {});

    /// A click on a run in one of these loads the run.
    ChartCard* makeChart();
    TableCard makeTable(int rowHeight);

    /// It appears once it is asked for.
    QBoxLayout* panel();
    void addSettings(std::initializer_list<std::string_view> keys);
    void addLabelled(QWidget* control);
    /// Ends the panel with a note and, if `withTick`, the report's tick.
    void finishPanel(const QString& note, bool withTick = true);

    const Analysis& analysis;
    std::vector<ChartCard*> charts;
    std::vector<TableCard> tables;

private:
    QBoxLayout* panel_ = nullptr;
    QLabel* conclusion_;
};

/// Says whether the report has this optional analysis of the experiment that is shown, and follows the
/// document.
QCheckBox* makeReportTick(Document& document, const Analysis& analysis, const QString& label = {});

} // namespace recscope::ui
