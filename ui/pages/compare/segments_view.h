#pragma once

#include "engine/analysis/compare/segments.h"
#include "ui/pages/measuring_view.h"

class QComboBox;

namespace recscope::ui {

/// The runs' results by segment of users or items.
class SegmentsView : public MeasuringView {
    Q_OBJECT

public:
    explicit SegmentsView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    void present(const std::shared_ptr<const Breakdown>& breakdown);
    void draw();
    void lead(std::size_t segment);

    QComboBox* dimension_;
    QComboBox* run_;
    TableCard table_;
    ChartCard* chart_;
    std::shared_ptr<const Breakdown> breakdown_;
    /// Empty until the user chooses a run.
    std::optional<int> chosenStyle_;
};

} // namespace recscope::ui
