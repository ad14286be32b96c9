#pragma once

#include "ui/pages/measuring_view.h"

namespace recscope::ui {

/// A source's figures beside the measured ones.
class PublishedView : public MeasuringView {
    Q_OBJECT

public:
    explicit PublishedView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    TableCard table_;
    std::vector<Run> runs_;
};

} // namespace recscope::ui
