#include "ui/import/role_table.h"

#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>

namespace recscope::ui {
namespace {

struct RoleChoice {
    Role role;
    Text label;
    Text help;
};

std::span<const RoleChoice> roleChoices() {
    static const std::vector<RoleChoice> choices{
        {Role::None, Text::tr("Not used"), Text::tr("The column is ignored.")},
        {Role::User, Text::tr("User"), Text::tr("The user's id.")},
        {Role::Item, Text::tr("Item"), Text::tr("The item's id.")},
        {Role::Group, Text::tr("Group"), Text::tr("The test group that the user was in.")},
        {Role::Outcome, Text::tr("Outcome"),
         Text::tr("A yes/no value such as a click, a count, or an amount of money.")},
        {Role::Rating, Text::tr("Rating"),
         Text::tr("A rating on any scale. In a yes/no column, only the rows that say yes are kept.")},
        {Role::Count, Text::tr("Quantity or count"),
         Text::tr("Units bought, or a number of times such as plays. A negative quantity is a return.")},
        {Role::Basket, Text::tr("Basket"),
         Text::tr("The order or invoice. Whole numbers put the baskets in order where there is no time.")},
        {Role::Session, Text::tr("Session"),
         Text::tr("The visit. Without a user column, each session is a user.")},
        {Role::Position, Text::tr("Position"),
         Text::tr("A number that orders the interactions that have the same time, or none.")},
        {Role::Event, Text::tr("Event"), Text::tr("The kind of interaction, such as a view or a purchase.")},
        {Role::Timestamp, Text::tr("Time"), Text::tr("The date or timestamp of the interaction.")},
        {Role::TimeOfDay, Text::tr("Time of day"),
         Text::tr("Use this if the Time column contains only the date.")},
        {Role::Categories, Text::tr("Item category"),
         Text::tr("A category, a brand or genres. Several columns can have this role.")},
        {Role::Title, Text::tr("Item title"), Text::tr("Shown instead of the item's id.")}};
    return choices;
}

QString previewCell(std::string_view cell) {
    constexpr qsizetype longest = 200;
    return toQString(cell).left(longest).simplified();
}

} // namespace

std::string columnChoiceText(const Record& header, std::size_t column) {
    const std::string name = column < header.cells.size() ? header.cells[column] : "";
    const bool isSafe = !name.empty() && name != "none" &&
                        name.find_first_of(",+\r\n") == std::string::npos &&
                        std::ranges::count(header.cells, name) == 1;
    return isSafe ? name : std::to_string(column + 1);
}

RoleTable::RoleTable(std::span<const ColumnChoices::RoleKey> keys) : keys_(keys) {
    setAccessibleName(tr("First rows"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(24);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setSectionsClickable(false);
}

void RoleTable::makeColumns(const QStringList& names) {
    names_ = names;
    clear();
    setColumnCount(static_cast<int>(names.size()));
    setRowCount(1);
    setRowHeight(0, 36);
    setHorizontalHeaderLabels(names);
    for (int column = 0; column < columnCount(); ++column) {
        QComboBox* box = makeComboBox(tr("Role of %1").arg(names[column]));
        for (const RoleChoice& choice : roleChoices()) {
            if (choice.role == Role::None ||
                std::ranges::count(keys_, choice.role, &ColumnChoices::RoleKey::role) > 0) {
                addChoice(box, toQString(choice.label), toQString(choice.help));
                box->setItemData(box->count() - 1, static_cast<int>(choice.role));
            }
        }
        connect(box, &QComboBox::activated, this, [this, column, box] {
            choose(static_cast<std::size_t>(column), static_cast<Role>(box->currentData().toInt()));
        });
        auto* holder = new QWidget;
        QBoxLayout* padded = makeRow(0, holder);
        padded->setContentsMargins(2, 0, 6, 0);
        padded->addWidget(box);
        setCellWidget(0, column, holder);
    }
}

void RoleTable::setRows(const RowLayout& rows) {
    constexpr std::size_t maxColumns = 300;
    constexpr std::size_t maxRowCount = 50;
    header_ = rows.header;
    roles_ = rows.roles;
    std::ranges::replace(roles_, Role::Verdict, Role::Rating);
    QStringList names;
    for (std::size_t column = 0; column < std::min(roles_.size(), maxColumns); ++column) {
        const bool named = column < header_.cells.size() && !header_.cells[column].empty();
        names << (named ? previewCell(header_.cells[column]) : tr("Column %1").arg(column + 1));
    }
    // Otherwise the box that was just used would go, and the focus with it.
    if (names != names_) {
        makeColumns(names);
    }
    setRowCount(static_cast<int>(1 + std::min(rows.sample.size(), maxRowCount)));
    for (int column = 0; column < columnCount(); ++column) {
        const auto place = static_cast<std::size_t>(column);
        auto* box = cellWidget(0, column)->findChild<QComboBox*>();
        box->setCurrentIndex(box->findData(static_cast<int>(roles_[place])));
        int widest = fontMetrics().horizontalAdvance(names[column]);
        for (int row = 1; row < rowCount(); ++row) {
            const std::vector<std::string>& cells = rows.sample[static_cast<std::size_t>(row - 1)].cells;
            auto* cell = new QTableWidgetItem(place < cells.size() ? previewCell(cells[place]) : QString());
            cell->setFlags(roles_[place] == Role::None ? Qt::NoItemFlags : Qt::ItemIsEnabled);
            widest = std::max(widest, fontMetrics().horizontalAdvance(cell->text()));
            setItem(row, column, cell);
        }
        setColumnWidth(column, std::clamp(widest + 22, 140, 200));
    }
}

void RoleTable::choose(std::size_t column, Role role) {
    if (role != Role::Categories) {
        std::ranges::replace(roles_, role, Role::None);
    }
    roles_[column] = role;
    QStringList assignments;
    for (const auto& [key, known] : keys_) {
        QStringList columns;
        for (std::size_t each = 0; each < roles_.size(); ++each) {
            if (roles_[each] == known) {
                columns << toQString(columnChoiceText(header_, each));
            }
        }
        assignments << toQString(key) + '=' + (columns.isEmpty() ? "none" : columns.join('+'));
    }
    Q_EMIT rolesEdited(assignments.join(',').toStdString());
}

} // namespace recscope::ui
