#include "ui/pages/cold/cold_start_page.h"

#include "ui/pages/analysis_view.h"
#include "ui/pages/cold/attributes_view.h"
#include "ui/pages/cold/interview_view.h"
#include "ui/pages/cold/new_item_view.h"
#include "ui/pages/cold/new_user_view.h"
#include "ui/pages/cold/site_view.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace recscope::ui {

ColdStartPage::ColdStartPage(Document& document)
    : Page(document), subjects_(new Tabs), ways_(new Tabs), views_(new QStackedWidget) {
    subjects_->add(tr("New user"), tr("Recommendations for a user without interactions."));
    subjects_->add(tr("New item"), tr("How an item would be ranked from its text alone."));
    subjects_->add(tr("New site"), tr("Similar items and your own tags, which need no interactions."));
    subjects_->add(tr("Accuracy by profile size"),
                   tr("How accuracy grows with the number of interactions known for a new user."));
    ways_->add(tr("Attributes"), tr("Recommend from the user's attributes."));
    ways_->add(tr("Interview"), tr("Recommend from the user's answers to a few questions."));
    ways_->add(tr("Picks"), tr("Recommend from items that the user picks."));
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
