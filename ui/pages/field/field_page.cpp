#include "ui/pages/field/field_page.h"

#include "ui/pages/field/ab_plan_view.h"
#include "ui/pages/field/ab_result_view.h"
#include "ui/pages/field/attack_view.h"
#include "ui/pages/field/replay_view.h"
#include "ui/pages/field/survey_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tabs.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace recscope::ui {

FieldPage::FieldPage(Document& document) : Page(document) {
    auto* tabs = new Tabs;
    auto* views = new QStackedWidget;
    const auto add = [&](Page* view, const QString& name, const QString& help) {
        views->addWidget(view);
        tabs->add(name, help);
    };
    add(new ReplayView(document), tr("Replay over time"),
        tr("Each period judged by a model of all earlier rows."));
    add(new AttackView(document), tr("Robustness"), tr("How far fake profiles move an item."));
    add(new SurveyView(document), tr("Blind survey"),
        tr("What people say of two lists whose makers they do not know."));
    add(new AbPlanView(document), tr("A/B plan"), tr("Who gets which run, and how many users a test needs."));
    add(new AbResultView(document), tr("A/B outcomes"), tr("What the groups did."));
    tabs->setCurrent(0);
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->addWidget(tabs);
    layout->addWidget(views, 1);
    connect(tabs, &Tabs::chosen, views, &QStackedWidget::setCurrentIndex);
}

} // namespace recscope::ui
