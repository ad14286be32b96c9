#include "ui/pages/explain/subject_list.h"

#include "ui/pages/explain/story_tables.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace recscope::ui {
namespace {

std::optional<std::size_t> placeIn(const std::vector<Index>& indices, std::optional<Index> index) {
    const auto found = index ? std::ranges::find(indices, *index) : indices.end();
    return found == indices.end() ? std::nullopt
                                  : std::optional(static_cast<std::size_t>(found - indices.begin()));
}

} // namespace

SubjectList::SubjectList()
    : search_(makeSearchField(tr("Find a user or an item"))),
      tabs_(new QButtonGroup(this)),
      tables_(new QStackedWidget),
      users_(new TableView),
      items_(new TableView) {
    setRole(this, "card");
    setFixedWidth(250);
    QBoxLayout* layout = makeColumn(6, this);
    layout->setContentsMargins(6, 10, 6, 6);
    QBoxLayout* searchRow = makeRow(0);
    layout->addLayout(searchRow);
    searchRow->setContentsMargins(5, 0, 5, 0);
    searchRow->addWidget(search_);
    QBoxLayout* tabRow = makeRow(2);
    layout->addLayout(tabRow);
    tabRow->setContentsMargins(5, 0, 0, 0);
    for (const QString& name : {tr("Users"), tr("Items")}) {
        QPushButton* tab = makeButton(name, "tab");
        tab->setCheckable(true);
        tabs_->addButton(tab, tabRow->count());
        tabRow->addWidget(tab);
    }
    tabRow->addStretch();
    QToolButton* more = makeMenuButton(users_->menu());
    tabRow->addWidget(more);
    layout->addWidget(tables_, 1);
    tables_->addWidget(users_);
    tables_->addWidget(items_);
    showTable(0);

    connect(tables_, &QStackedWidget::currentChanged, more,
            [this, more](int index) { more->setMenu((index == 0 ? users_ : items_)->menu()); });
    connect(tabs_, &QButtonGroup::idClicked, this, &SubjectList::showTable);
    users_->followSearch(search_);
    items_->followSearch(search_);
    connect(search_, &QLineEdit::textChanged, this, &SubjectList::showMatches);
    for (const auto signal : {&TableView::rowChosen, &TableView::rowOpened}) {
        connect(users_, signal, this, [this](std::size_t row) {
            if (overview_) {
                Q_EMIT userChosen(overview_->lists->users[row]);
            }
        });
        connect(items_, signal, this, [this](std::size_t row) {
            if (overview_) {
                Q_EMIT itemChosen(overview_->fold->catalogue.items[row]);
            }
        });
    }
}

void SubjectList::showTable(int index) {
    tabs_->button(index)->setChecked(true);
    tables_->setCurrentIndex(index);
}

void SubjectList::showMatches() {
    const std::array<int, 2> matches{users_->rows().rowCount(), items_->rows().rowCount()};
    const auto shownTable = static_cast<std::size_t>(tables_->currentIndex());
    if (matches.at(shownTable) == 0 && matches.at(1 - shownTable) > 0) {
        showTable(1 - tables_->currentIndex());
    }
}

void SubjectList::present(const Overview& overview) {
    overview_ = overview;
    users_->setTable(StoryTables::users(overview));
    items_->setTable(StoryTables::items(overview));
}

void SubjectList::mark(Index user, std::optional<Index> item) {
    if (overview_) {
        showTable(item ? 1 : 0);
        users_->choose(placeIn(overview_->lists->users, user));
        items_->choose(placeIn(overview_->fold->catalogue.items, item));
    }
}

void SubjectList::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void SubjectList::clearSearch() {
    search_->clear();
}

} // namespace recscope::ui
