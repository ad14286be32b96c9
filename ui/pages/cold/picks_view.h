#pragma once

#include "ui/pages/cold/new_user_view.h"

namespace recscope::ui {

class PickList;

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
    PickList* items_;
};

} // namespace recscope::ui
