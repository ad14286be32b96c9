#pragma once

#include "engine/study/field/attack.h"
#include "ui/pages/field/field_view.h"

class QCheckBox;
class QPushButton;

namespace recscope::ui {

/// A target's exposure against the number of fake profiles, with lists before and after.
class AttackView : public FieldView {
    Q_OBJECT

public:
    explicit AttackView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;

private:
    void chooseTarget();
    void present(const std::shared_ptr<const Attack>& attack, const QString& provenance);
    void showExample();

    QPushButton* target_;
    QCheckBox* nuke_;
    ChartCard* chart_;
    TableCard example_;
    QPushButton* another_;
    TableCard table_;
    std::shared_ptr<const Attack> attack_;
    std::size_t run_ = 0;
    std::size_t examplesSeen_ = 0;
    JobLane picking_;
};

} // namespace recscope::ui
