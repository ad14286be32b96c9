#pragma once

#include "ui/pages/cold/new_user_view.h"

class QLineEdit;
class QPushButton;

namespace recscope::ui {

/// A new user by the items that they pick, under the current run.
class PicksView : public NewUserView {
    Q_OBJECT

public:
    explicit PicksView(Document& document);

    void focusSearch() override;

protected:
    void refresh(const Pipeline& pipeline) override;
    void presentModel() override;

private:
    void toggle(std::size_t row);

    QLineEdit* search_;
    TableCard items_;
    QPushButton* clear_;
    std::vector<Index> picks_;
};

} // namespace recscope::ui
