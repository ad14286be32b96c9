#pragma once

#include "ui/pages/measuring_view.h"

namespace recscope::ui {

/// Each run's time and memory.
class CostsView : public MeasuringView {
    Q_OBJECT

public:
    explicit CostsView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    TableCard table_;
    Lineup lineup_;
};

} // namespace recscope::ui
