#pragma once

#include "ui/pages/page.h"

class QStackedWidget;

namespace recscope::ui {

class Tabs;

/// The Cold start page: recommendations for a new user, a new item or a new site.
class ColdStartPage : public Page {
    Q_OBJECT

public:
    explicit ColdStartPage(Document& document);

    void focusSearch() override;

protected:
    void refresh(const Pipeline& /*pipeline*/) override {}
    void suspend() override {}

private:
    enum Subject { NewUser, NewItem, NewSite, ProfileSizeCurve };
    enum Way { Attributes, Interview, Picks };

    void showView(int subject, int way);
    void suitData();

    Tabs* subjects_;
    Tabs* ways_;
    QStackedWidget* views_;
    int subject_ = NewUser;
    int way_ = Attributes;
};

} // namespace recscope::ui
