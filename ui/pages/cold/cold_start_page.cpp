#include "ui/pages/cold/cold_start_page.h"

#include "ui/pages/analysis_view.h"
#include "ui/pages/cold/attributes_view.h"
#include "ui/pages/cold/interview_view.h"
#include "ui/pages/cold/new_item_view.h"
#include "ui/pages/cold/picks_view.h"
#include "ui/pages/cold/site_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tabs.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace recscope::ui {

ColdStartPage::ColdStartPage(Document& document)
    : Page(document), subjects_(new Tabs), ways_(new Tabs), views_(new QStackedWidget) {
    subjects_->add(tr("A new user"), tr("A list for someone who has no rows."));
    subjects_->add(tr("A new item"), tr("Where an item would stand, from its text alone."));
    subjects_->add(tr("A new site"), tr("Similar items and your own tags, which need no interactions."));
    subjects_->add(tr("How soon does it pay?"), tr("Accuracy against the rows known of a user."));
    ways_->add(tr("Attributes"), tr("By what is known of the person."));
    ways_->add(tr("Interview"), tr("By their answers to a few questions."));
    ways_->add(tr("Picks"), tr("By items that they choose."));
    for (Page* view : std::initializer_list<Page*>{
             new AttributesView(document), new InterviewView(document), new PicksView(document),
             new NewItemView(document), new SiteView(document),
             AnalysisView::makePlain(document, findAnalysis("payoff"))}) {
        views_->addWidget(view);
    }
    QBoxLayout* bar = makeRow(6);
    bar->addWidget(subjects_);
    bar->addStretch();
    bar->addWidget(ways_);
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->addLayout(bar);
    layout->addWidget(views_, 1);

    connect(subjects_, &Tabs::chosen, this, [this](int subject) { showView(subject, way_); });
    connect(ways_, &Tabs::chosen, this, [this](int way) { showView(subject_, way); });
    connect(&document, &Document::dataOpened, this, &ColdStartPage::suitData);
    suitData();
}

void ColdStartPage::suitData() {
    const Pipeline* pipeline = document().pipeline();
    if (pipeline != nullptr && pipeline->dataset().isItemsOnly()) {
        showView(NewSite, Picks);
    } else {
        showView(subject_, pipeline == nullptr || !pipeline->dataset().users->attributes.empty() ? Attributes
                                                                                                 : Interview);
    }
}

void ColdStartPage::showView(int subject, int way) {
    subject_ = subject;
    way_ = way;
    subjects_->setCurrent(subject);
    ways_->setCurrent(way);
    ways_->setVisible(subject == NewUser);
    views_->setCurrentIndex(subject == NewUser ? way : Picks + subject);
}

void ColdStartPage::focusSearch() {
    qobject_cast<Page*>(views_->currentWidget())->focusSearch();
}

} // namespace recscope::ui
