#include "ui/pages/explain/subject_list.h"

#include "engine/analysis/explain/explain_tables.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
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

Table groupTable(const std::shared_ptr<const SegmentUsers>& group,
                 const std::shared_ptr<const Entities>& users) {
    return {
        group->name,
        group->changes.size(),
        {{.title = Text::tr("User"),
          .text = [group, users](std::size_t row) { return users->ids[group->changes[row].user]; }},
         {.title = Text::tr("Change"),
          .kind = ColumnKind::Number,
          .width = 100,
          .text =
              [group](std::size_t row) { return formatChange(*group->metric, group->changes[row].change); },
          .number = [group](std::size_t row) { return group->changes[row].change; },
          .help = Text::tr("The user's %1 with this run, minus their value with the baseline.")
                      .with(metricName(*group->metric))}}};
}

} // namespace

SubjectList::SubjectList()
    : search_(makeSearchField(tr("Find a user or an item"))),
      group_(new Banner(Banner::Kind::Notice)),
      tabs_(new Tabs),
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
    tabs_->add(tr("Users"));
    tabs_->add(tr("Items"));
    tabRow->addWidget(tabs_);
    tabRow->addStretch();
    QToolButton* more = makeMenuButton(users_->menu());
    tabRow->addWidget(more);
    layout->addWidget(group_);
    connect(group_->addButton(tr("Show all")), &QPushButton::clicked, this, &SubjectList::groupDismissed);
    layout->addWidget(tables_, 1);
    tables_->addWidget(users_);
    tables_->addWidget(items_);
    showTable(0);

    connect(tables_, &QStackedWidget::currentChanged, more,
            [this, more](int index) { more->setMenu((index == 0 ? users_ : items_)->menu()); });
    connect(tabs_, &Tabs::chosen, this, &SubjectList::showTable);
    users_->followSearch(search_);
    items_->followSearch(search_);
    connect(search_, &QLineEdit::textChanged, this, &SubjectList::showMatches);
    // Queued, since a search arranges both tables.
    for (const TableView* table : {users_, items_}) {
        connect(&table->rows(), &TableModel::arranged, this, &SubjectList::showMatches, Qt::QueuedConnection);
    }
    for (const auto signal : {&TableView::rowChosen, &TableView::rowOpened}) {
        connect(users_, signal, this, [this](std::size_t row) {
            if (overview_) {
                Q_EMIT userChosen(listedUsers_[row]);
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
    tabs_->setCurrent(index);
    tables_->setCurrentIndex(index);
}

void SubjectList::showMatches() {
    const std::array<int, 2> matches{users_->rows().rowCount(), items_->rows().rowCount()};
    const auto shownTable = static_cast<std::size_t>(tables_->currentIndex());
    if (!users_->rows().isArranging() && !items_->rows().isArranging() && matches.at(shownTable) == 0 &&
        matches.at(1 - shownTable) > 0) {
        showTable(1 - tables_->currentIndex());
    }
}

void SubjectList::present(const RunOverview& overview, const std::shared_ptr<const SegmentUsers>& group) {
    overview_ = overview;
    listedUsers_ = overview.users;
    if (group) {
        listedUsers_.resize(group->changes.size());
        std::ranges::transform(group->changes, listedUsers_.begin(), &UserChange::user);
    }
    group_->setMessage(group ? tr("Segment: %1").arg(toQString(group->name)) : QString());
    users_->setTable(group ? groupTable(group, overview.fold->training->users)
                           : ExplainTables::users(overview));
    items_->setTable(ExplainTables::items(overview));
}

void SubjectList::mark(Index user, std::optional<Index> item) {
    if (overview_) {
        showTable(item ? 1 : 0);
        users_->choose(placeIn(listedUsers_, user));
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
