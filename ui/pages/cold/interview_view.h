#pragma once

#include "ui/pages/cold/new_user_view.h"

class QLabel;
class QPushButton;

namespace recscope::ui {

/// A new user by their answers, beside the tree of questions.
class InterviewView : public NewUserView {
    Q_OBJECT

public:
    explicit InterviewView(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;
    void presentModel() override;

private:
    QWidget* makePanel();
    void setAnswers(std::vector<Answer> answers);
    void goTo(Index node);
    void showQuestion(std::size_t usersAlike);

    QLabel* step_;
    QLabel* question_;
    QLabel* facts_;
    std::vector<QPushButton*> replies_;
    QPushButton* back_;
    QPushButton* restart_;
    QLabel* given_;
    TableCard tree_;
    QPushButton* whole_;
    bool showsWhole_ = false;
    std::vector<Index> nodeOfRow_;
    std::vector<Answer> answers_;
    std::optional<Index> asked_;
};

} // namespace recscope::ui
