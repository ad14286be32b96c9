#pragma once

#include "engine/analysis/cold_start/new_item.h"
#include "ui/pages/measuring_view.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace recscope::ui {

/// An item that is not in the data, placed by its text.
class NewItemView : public MeasuringView {
    Q_OBJECT

public:
    explicit NewItemView(Document& document);

    void focusSearch() override;

protected:
    void refresh(const Pipeline& pipeline) override;
    void suspend() override;
    void presentNothing() override;

private:
    QWidget* makePanel();
    void fillInExample();
    void findTopics(const Pipeline& serving, const ItemWords& words);
    void present(const std::shared_ptr<const NewItem>& item, const Run& run);

    QLineEdit* title_;
    QPlainTextEdit* text_;
    QLineEdit* labels_;
    QComboBox* model_;
    QPushButton* remedy_;
    TableCard keywords_;
    TableCard topics_;
    TableCard neighbours_;
    TableCard recipients_;
    std::shared_ptr<const NewItem> item_;
    std::size_t examples_ = 0;
    QTimer typing_;
    /// Topics take seconds to fit, and the rest need not wait.
    JobLane topicLane_;
};

} // namespace recscope::ui
