#pragma once

#include "engine/analysis/search/search_result.h"
#include "engine/study/findings.h"
#include "ui/pages/measuring_view.h"

class QLabel;
class QPushButton;

namespace recscope::ui {

class ChartCard;
class MetricBox;
class SearchForm;

/// The trade-off between two metrics over all runs and trials, and the search that makes trials. A search
/// goes on while the view is hidden.
class SearchView : public MeasuringView {
    Q_OBJECT

public:
    explicit SearchView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    QWidget* makeVerdict();
    void start();
    void addTrial(const Run& run);
    void stop();
    void followDocument();
    [[nodiscard]] Key searchKey() const;
    void present(const Experiment& experiment, const SearchFindings& findings);
    void loadTrial(std::size_t trial);

    SearchForm* form_;
    QLabel* verdict_;
    QPushButton* load_;
    QPushButton* pin_;
    MetricBox* x_;
    MetricBox* y_;
    ChartCard* chart_;
    TableCard trials_;

    /// What the form was last filled from.
    std::optional<SearchPlan> formPlan_;
    /// What the chart and the table show.
    Experiment shown_;
    std::vector<std::size_t> ranked_;
    std::optional<BestTrial> pick_;

    /// Set while a search runs: what it is on, and its trials so far.
    std::optional<Key> searching_;
    std::vector<Run> made_;
    JobLane searchLane_;
};

} // namespace recscope::ui
