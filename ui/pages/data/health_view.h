#pragma once

#include "engine/analysis/explore/health.h"
#include "ui/pages/page.h"

class QScrollArea;

namespace recscope::ui {

/// What is odd about the data, each with its remedy and what that would cost.
class HealthView : public Page {
    Q_OBJECT

public:
    explicit HealthView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;
    void suspend() override { lane_.stop(); }

private:
    void present(const std::vector<HealthFinding>& findings, const QString& otherwise);
    QLayout* makeFinding(const HealthFinding& finding);
    void apply(const HealthFinding& finding);

    QWidget* list_ = nullptr;
    QScrollArea* scrolling_;
    JobLane lane_;
};

} // namespace recscope::ui
