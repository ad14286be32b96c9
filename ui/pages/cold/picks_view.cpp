#include "ui/pages/cold/picks_view.h"

#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace recscope::ui {

PicksView::PicksView(Document& document)
    : NewUserView(document),
      search_(makeSearchField(tr("Find an item, and press Enter to pick the first"))),
      items_(26),
      clear_(makeButton(tr("Clear the picks"), "link")) {
    items_.card->addButton(clear_);
    items_.card->addSearch(search_);
    items_.card->setFixedWidth(500);
    frame()->insertWidget(0, items_.card);
    items_.view->followSearch(search_);
    connect(items_.view, &TableView::rowOpened, this, &PicksView::toggle);
    connect(items_.view, &TableView::rowToggled, this, &PicksView::toggle);
    connect(clear_, &QPushButton::clicked, this, [this] {
        picks_.clear();
        presentModel();
        refreshIfShown();
    });
    connect(&document, &Document::dataOpened, this, [this] { picks_.clear(); });
}

void PicksView::focusSearch() {
    search_->setFocus();
}

void PicksView::refresh(const Pipeline& pipeline) {
    recommend(pipeline, document().experiment().current, {.picks = picks_});
}

void PicksView::toggle(std::size_t row) {
    if (const Index item = fold()->catalogue.items[row]; std::erase(picks_, item) == 0) {
        picks_.push_back(item);
    }
    search_->selectAll();
    presentModel();
    refreshIfShown();
}

void PicksView::presentModel() {
    clear_->setEnabled(!picks_.empty());
    if (model() == nullptr) {
        items_.say(tr("Items to pick"), {});
        return;
    }
    const auto itemOf = [rows = fold()](std::size_t row) { return rows->catalogue.items[row]; };
    const std::shared_ptr<const Training> training = fold()->training;
    Column users = countColumn(
        tr("Users"), 64, [itemOf, training](std::size_t row) { return training->popularity(itemOf(row)); });
    users.hidden = training->byUser.size() == 0;
    items_.present(
        {tr("Items to pick"),
         fold()->catalogue.items.size(),
         {{.title = tr("Item"),
           .text = [itemOf, training](std::size_t row) { return shown(training->items->ids[itemOf(row)]); },
           .hidden = true},
          {.title = tr("Title"),
           .kind = ColumnKind::Link,
           .text = [itemOf,
                    training](std::size_t row) { return shown(training->items->title(itemOf(row))); }},
          {.title = tr("Picked"),
           .kind = ColumnKind::Badge,
           .width = 80,
           .text =
               [itemOf, picks = picks_](std::size_t row) {
                   return std::ranges::count(picks, itemOf(row)) > 0 ? tr("picked") : QString();
               }},
          users}},
        picks_.empty() ? tr("Click an item to pick it, and again to take it back")
                       : tr("Picked: %1").arg(titlesOf(*training->items, picks_)));
}

} // namespace recscope::ui
