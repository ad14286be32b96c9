#pragma once

#include "engine/analysis/inspect/epochs.h"
#include "ui/document/document.h"

namespace recscope::ui {

class ChartCard;

/// Loss and validation accuracy by epoch, drawn while the model trains.
class EpochCharts : public QObject {
    Q_OBJECT

public:
    explicit EpochCharts(Document& document);

    /// For the page to lay out. They are hidden for a model without epochs.
    [[nodiscard]] std::array<ChartCard*, 2> cards() const { return {loss_, validation_}; }

    void refresh(const Pipeline& pipeline);
    void suspend() { lane_.stop(); }

private:
    void draw();

    Document& document_;
    ChartCard* loss_;
    ChartCard* validation_;
    /// What the points are of, but for the number of epochs.
    Key traced_;
    std::optional<Run> training_;
    std::vector<EpochPoint> points_;
    JobLane lane_;
};

} // namespace recscope::ui
