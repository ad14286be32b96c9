#include "ui/widgets/pick_list.h"

#include "engine/results/table.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace recscope::ui {

PickList::PickList(User user)
    : user_(user),
      search_(makeSearchField(tr("Find an item; Enter picks the first match"))),
      table_(new TableView),
      card_(new Card(table_, user == User::Analyst ? table_->menu() : nullptr)),
      clear_(makeButton(tr("Clear the picks"), "link")) {
    card_->setTitle(tr("Items to pick"));
    card_->addButton(clear_);
    card_->addSearch(search_, table_);
    makeColumn(0, this)->addWidget(card_);
    table_->setContextMenuPolicy(user == User::Analyst ? Qt::DefaultContextMenu : Qt::PreventContextMenu);
    table_->followSearch(search_);
    connect(table_, &TableView::rowOpened, this, &PickList::toggle);
    connect(table_, &TableView::rowToggled, this, &PickList::toggle);
    connect(clear_, &QPushButton::clicked, this, [this] {
        clear();
        Q_EMIT edited();
    });
    showItems();
}

void PickList::setFold(std::shared_ptr<const Fold> fold) {
    fold_ = std::move(fold);
    showItems();
}

void PickList::clear() {
    picks_.clear();
    search_->clear();
    showItems();
}

void PickList::focusSearch() {
    search_->setFocus();
}

void PickList::toggle(std::size_t row) {
    if (const Index item = fold_->catalogue.items[row]; std::erase(picks_, item) == 0) {
        picks_.push_back(item);
    }
    search_->selectAll();
    showItems();
    Q_EMIT edited();
}

void PickList::showItems() {
    clear_->setEnabled(!picks_.empty());
    Table table{Text::tr("Items to pick")};
    if (fold_) {
        const auto itemOf = [fold = fold_](std::size_t row) { return fold->catalogue.items[row]; };
        const std::shared_ptr<const Training> training = fold_->training;
        table.rows = fold_->catalogue.items.size();
        table.columns = {
            {.title = Text::tr("Item"),
             .text = [itemOf, training](std::size_t row) { return training->items->ids[itemOf(row)]; },
             .hidden = true},
            {.title = Text::tr("Title"),
             .kind = ColumnKind::Link,
             .text = [itemOf, training](std::size_t row) { return training->items->title(itemOf(row)); }},
            {.title = Text::tr("Picked"),
             .kind = ColumnKind::Badge,
             .width = 80,
             .text = [itemOf, picks = picks_](std::size_t row) {
                 return std::ranges::count(picks, itemOf(row)) > 0 ? Text::tr("picked") : Text();
             }}};
        if (user_ == User::Analyst && training->byUser.size() > 0) {
            table.columns.push_back(countColumn(Text::tr("Users"), 64, [itemOf, training](std::size_t row) {
                return training->popularity(itemOf(row));
            }));
        }
    }
    card_->setSubtitle(picks_.empty() || !fold_
                           ? tr("Click an item to pick it, and again to remove it")
                           : tr("Picked: %1").arg(toQString(titlesOf(*fold_->training->items, picks_))));
    table_->setTable(std::move(table));
}

} // namespace recscope::ui
