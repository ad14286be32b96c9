#include "engine/import/list_file.h"

#include "engine/data/dataset_builder.h"
#include "engine/import/cell_values.h"
#include "engine/import/id_columns.h"
#include "engine/import/row_limits.h"

#include <algorithm>

namespace recscope {
namespace {

struct ListRow {
    Index item = 0;
    double rank = 0;
    /// NaN where there is none.
    double score = 0;
};

struct ListTable {
    Interner users;
    Interner items;
    /// By the numbers of `users`, in the order of the file.
    std::vector<std::vector<ListRow>> rows;
    Text order;
};

bool isNumberCell(std::string_view cell) {
    return parseDecimal(cell).has_value();
}

/// A column of numbers with no telling name is a score if it falls within a user or has fractions, and a rank
/// if it only rises.
Role roleByValues(const RowLayout& layout, std::size_t column, const Source& source) {
    const std::size_t user = *layout.column(Role::User);
    bool rises = false;
    bool falls = false;
    bool hasFractions = false;
    std::map<std::string, double> last;
    for (const Record& record : layout.sample) {
        if (const std::optional<double> value = std::max(user, column) < record.cells.size()
                                                    ? parseDecimal(record.cells[column])
                                                    : std::nullopt) {
            const auto before = last.emplace(record.cells[user], *value).first;
            rises = rises || *value > before->second;
            falls = falls || *value < before->second;
            hasFractions = hasFractions || *value != std::floor(*value);
            before->second = *value;
        }
    }
    if (rises && falls && !hasFractions) {
        throw source.error(
            Text::tr("%1 could be a rank or a score. Add a header that names it rank or score.")
                .with(layout.columnName(column)));
    }
    if (hasFractions || falls) {
        return Role::Score;
    }
    return rises ? Role::Rank : Role::None;
}

RowLayout findListLayout(TableReader& reader) {
    const ColumnChoices choices(
        "", {{"user", Role::User}, {"item", Role::Item}, {"rank", Role::Rank}, {"score", Role::Score}}, "");
    RowLayout layout = findTable(reader, choices, Header::FromData);
    findIdColumns(layout, choices, reader.source());
    if (layout.ambiguity) {
        throw Error(Text::tr("%1 A list file needs the columns user, item, and either rank or score.")
                        .with(layout.ambiguity->text()));
    }
    for (const Role role : {Role::Rank, Role::Score}) {
        if (const auto column = choices.find(role, layout.header, layout.width(), reader.source())) {
            layout.roles[*column] = role;
        }
    }
    std::vector<std::size_t> numbers;
    for (std::size_t column = 0; column < layout.width(); ++column) {
        const bool isIndex = column < *layout.column(Role::User) && column < *layout.column(Role::Item);
        if (!layout.column(Role::Rank) && !layout.column(Role::Score) && !isIndex &&
            layout.roles[column] == Role::None && layout.mostly(column, isNumberCell) &&
            !layout.mostly(column, looksLikeTime)) {
            numbers.push_back(column);
        }
    }
    if (numbers.size() > 1) {
        throw reader.source().error(
            Text::tr("the lists could be ordered by either %1 or %2. Rename one of them to rank or score.")
                .with(layout.columnName(numbers[0]), layout.columnName(numbers[1])));
    }
    if (!numbers.empty()) {
        layout.roles[numbers.front()] = roleByValues(layout, numbers.front(), reader.source());
    }
    return layout;
}

void readListTable(TableReader& reader, ListTable& table) {
    const RowLayout layout = findListLayout(reader);
    const std::size_t user = *layout.column(Role::User);
    const std::size_t item = *layout.column(Role::Item);
    const std::optional<std::size_t> rank = layout.column(Role::Rank);
    const std::optional<std::size_t> score = layout.column(Role::Score);
    table.order = score ? Text::tr("the score in %1").with(layout.columnName(*score))
                        : Text::tr("their position in the file");
    table.order = rank ? Text::tr("the rank in %1").with(layout.columnName(*rank)) : table.order;
    const auto numberIn = [&](std::size_t column, bool mayLack) {
        const std::optional<double> number = parseDecimal(reader.cell(column));
        if (!number && !(mayLack && isMissing(reader.cell(column)))) {
            throw reader.error(Text::tr("\"%1\" in %2 is not a number.")
                                   .with(reader.cell(column), layout.columnName(column)));
        }
        return number.value_or(std::numeric_limits<double>::quiet_NaN());
    };
    for (std::size_t count = 0; reader.next(); ++count) {
        if (!layout.isRow(reader)) {
            continue;
        }
        if (const std::optional<Text> fault = reader.fault(layout.width())) {
            throw reader.error(*fault);
        }
        if (reader.cell(user).empty() || reader.cell(item).empty()) {
            continue;
        }
        if (reader.holdsSeveral(item)) {
            throw reader.error(Text::tr("%1 contains a whole list. Write one row per item instead.")
                                   .with(layout.columnName(item)));
        }
        requireRoomForRows(count, reader.source(), table.users.bytes() + table.items.bytes());
        const Index listed = table.users.intern(reader.cell(user));
        table.rows.resize(table.users.size());
        const double scored = score ? numberIn(*score, true) : std::numeric_limits<double>::quiet_NaN();
        const double byScore = std::isnan(scored) ? std::numeric_limits<double>::infinity() : -scored;
        const double unranked = score ? byScore : static_cast<double>(count);
        table.rows[listed].push_back(
            {table.items.intern(reader.cell(item)), rank ? numberIn(*rank, false) : unranked, scored});
    }
}

/// A CSV that is safe for spreadsheets has an apostrophe before an id such as `-5`.
std::vector<std::optional<Index>> matchIds(const Interner& listed, const Entities& known) {
    std::vector<std::optional<Index>> matches(listed.size());
    for (Index number = 0; number < listed.size(); ++number) {
        const std::string_view id = listed.text(number);
        matches[number] = known.find(id);
        if (!matches[number] && id.starts_with('\'')) {
            matches[number] = known.find(id.substr(1));
        }
    }
    return matches;
}

/// In single precision, and still in the file's order.
void appendList(std::vector<ListRow>& rows, std::span<const std::optional<Index>> items,
                std::vector<bool>& taken, Ragged<Scored>& lists) {
    constexpr double largest = 1e30;
    std::ranges::stable_sort(rows, {}, &ListRow::rank);
    const bool keepsScores =
        std::ranges::all_of(rows, [](const ListRow& row) { return std::abs(row.score) < largest; }) &&
        std::ranges::is_sorted(rows, std::greater<>(), &ListRow::score);
    float score = std::numeric_limits<float>::infinity();
    for (std::size_t place = 0; place < rows.size(); ++place) {
        if (place == 0 || rows[place].rank != rows[place - 1].rank) {
            const double own = keepsScores ? rows[place].score : 1 / static_cast<double>(place + 1);
            score = std::min(static_cast<float>(own),
                             std::nextafter(score, -std::numeric_limits<float>::infinity()));
        }
        if (const std::optional<Index> item = items[rows[place].item]; item && !taken[*item]) {
            taken[*item] = true;
            lists.append({*item, score});
        }
    }
    for (const ListRow& row : rows) {
        taken[items[row.item].value_or(0)] = false;
    }
}

} // namespace

ListFile readListFile(const std::filesystem::path& path, const Entities& users, const Entities& items,
                      const Job& job) {
    const Source source = onlyFileIn(path);
    job.begin(Text::tr("Reading %1").with(source.fileName()));
    ListTable table;
    readListTable(*openTable(source, {}, job), table);
    if (table.rows.empty()) {
        throw source.error(Text::tr("the file has no rows."));
    }
    const std::vector<std::optional<Index>> userMatches = matchIds(table.users, users);
    const std::vector<std::optional<Index>> itemMatches = matchIds(table.items, items);
    const auto matched = [](const std::vector<std::optional<Index>>& matches) {
        return static_cast<std::size_t>(std::ranges::count_if(matches, &std::optional<Index>::has_value));
    };
    ListFile file{
        {}, userMatches.size(), matched(userMatches), itemMatches.size(), matched(itemMatches), table.order};
    if (file.matchedUsers == 0 || file.matchedItems == 0) {
        const bool ofUsers = file.matchedUsers == 0;
        throw source.error(
            (ofUsers ? Text::tr("none of its users is in the data. Its ids look like \"%1\", and those in "
                                "the data look like \"%2\".")
                     : Text::tr("none of its items is in the data. Its ids look like \"%1\", and those in "
                                "the data look like \"%2\"."))
                .with((ofUsers ? table.users : table.items).text(0), (ofUsers ? users : items).ids.front()));
    }
    std::vector<std::vector<ListRow>> byUser(users.size());
    for (Index listed = 0; listed < userMatches.size(); ++listed) {
        if (userMatches[listed]) {
            std::ranges::move(table.rows[listed], std::back_inserter(byUser[*userMatches[listed]]));
        }
    }
    std::vector<bool> taken(items.size());
    for (std::vector<ListRow>& rows : byUser) {
        appendList(rows, itemMatches, taken, file.lists);
        file.lists.endRow();
    }
    return file;
}

} // namespace recscope
