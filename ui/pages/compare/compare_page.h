#pragma once

#include "ui/pages/page.h"

class QComboBox;
class QPushButton;
class QStackedWidget;

namespace recscope::ui {

class MetricBox;
class Tabs;
class TickMenu;

/// The Compare page: which run is better, and for whom. It holds what its views share, and they do the work.
class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;
    void suspend() override {}

private:
    QPushButton* addView(Page* view, const QString& name, const QString& help);
    void showView(int index);
    QPushButton* makeMetricsButton();

    Tabs* tabs_;
    QStackedWidget* views_;
    /// The tabs of the plain views.
    std::map<const Analysis*, QPushButton*> plainTabs_;
    QComboBox* baseline_;
    MetricBox* lead_;
    TickMenu* metrics_;
};

} // namespace recscope::ui
