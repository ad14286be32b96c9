#include "ui/pages/cold/picks_view.h"

#include "ui/widgets/pick_list.h"

#include <QBoxLayout>

namespace recscope::ui {

PicksView::PicksView(Document& document)
    : NewUserView(document), items_(new PickList(PickList::User::Analyst)) {
    items_->setFixedWidth(500);
    frame()->insertWidget(0, items_);
    connect(items_, &PickList::edited, this, &PicksView::refreshIfShown);
    connect(&document, &Document::dataOpened, items_, &PickList::clear);
}

void PicksView::focusSearch() {
    items_->focusSearch();
}

void PicksView::refresh(const Pipeline& pipeline) {
    recommend(pipeline, document().experiment().current, {.picks = items_->picks()});
}

void PicksView::presentModel() {
    items_->setFold(fold());
}

} // namespace recscope::ui
