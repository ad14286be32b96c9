#include "ui/pages/field/field_page.h"

#include "ui/common/wording.h"
#include "ui/pages/field/ab_plan_view.h"
#include "ui/pages/field/ab_result_view.h"
#include "ui/pages/field/attack_view.h"
#include "ui/pages/field/replay_view.h"
#include "ui/pages/field/survey_view.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/controls.h"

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
    const auto addAnalysis = [&](Page* view, const Analysis& analysis) {
        add(view, toQString(analysis.label), toQString(analysis.help));
    };
    addAnalysis(new ReplayView(document), findAnalysis("replay"));
    addAnalysis(new AttackView(document), findAnalysis("attack"));
    addAnalysis(new SurveyView(document), findAnalysis("survey"));
    add(new AbPlanView(document), tr("A/B plan"),
        tr("Assigns users to runs, and estimates how many users the test needs."));
    addAnalysis(new AbResultView(document), findAnalysis("abtest"));
    for (const Analysis& analysis : analyses()) {
        if (analysis.view == PlainView::FieldTests) {
            addAnalysis(AnalysisView::makePlain(document, analysis), analysis);
        }
    }
    tabs->setCurrent(0);
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->addWidget(tabs);
    layout->addWidget(views, 1);
    connect(tabs, &Tabs::chosen, views, &QStackedWidget::setCurrentIndex);
}

} // namespace recscope::ui
