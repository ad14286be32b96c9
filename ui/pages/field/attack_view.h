#pragma once

#include "engine/analysis/field/attack.h"
#include "ui/pages/analysis_view.h"

class QPushButton;

namespace recscope::ui {

/// A target's exposure against the number of fake profiles, with lists before and after.
class AttackView : public AnalysisView {
    Q_OBJECT

public:
    explicit AttackView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    void chooseTarget();
    void showAttack(const std::shared_ptr<const Attack>& attack, Result result);
    void showExample();

    QPushButton* target_;
    TableCard table_;
    TableCard example_;
    QPushButton* another_;
    std::shared_ptr<const Attack> attack_;
    std::size_t run_ = 0;
    std::size_t examplesSeen_ = 0;
    JobLane picking_;
};

} // namespace recscope::ui
