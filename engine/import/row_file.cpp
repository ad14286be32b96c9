#include "engine/import/row_file.h"

#include "engine/data/summary.h"
#include "engine/import/cell_values.h"
#include "engine/import/count_column.h"
#include "engine/import/header_lines.h"
#include "engine/import/record_splitter.h"
#include "engine/import/return_rows.h"
#include "engine/import/row_attributes.h"
#include "engine/import/row_groups.h"
#include "engine/import/row_limits.h"
#include "engine/import/row_table.h"
#include "engine/import/time_column.h"
#include "engine/text/strings.h"

namespace recscope {
namespace {

class RowParser {
public:
    RowParser(TableReader& reader, const RowLayout& layout, const ImportOptions& options,
              DatasetBuilder& builder)
        : reader_(reader),
          layout_(layout),
          user_(*layout.userColumn()),
          item_(*layout.column(Role::Item)),
          rating_(layout.column(Role::Rating) ? layout.column(Role::Rating) : layout.column(Role::Verdict)),
          time_(layout.column(Role::Timestamp)),
          clock_(layout.column(Role::TimeOfDay)),
          event_(layout.column(Role::Event)),
          count_(layout.column(Role::Count)),
          hasNumberedUsers_(layout.mostly(user_, hasDigit)),
          hasNumberedItems_(layout.mostly(item_, hasDigit)),
          skipBadRows_(options.skipBadRows),
          builder_(builder),
          groups_(layout, options, reader.source()),
          users_(groups_.replacesUsers() ? people_ : builder.users.ids),
          keepsGuests_(options.keepsGuests || groups_.replacesUsers()),
          attributes_(layout, builder.items),
          times_(layout.columnName(time_.value_or(0)), options.dateOrder, reader.form().countsFrom1904) {}

    /// `data` is null, except for a test file.
    RowFile parse(const RowFile* data) {
        std::size_t bad = 0;
        while (reader_.next()) {
            if (!layout_.isRow(reader_)) {
                continue;
            }
            if (!takeRowOfNumbers()) {
                bad += takeAnyRow() ? 0U : 1U;
            }
            if (file_.rows.size() == rowsToEstimateFrom) {
                reserveForWholeFile();
            }
            requireRoomForRows(std::size_t{builder_.draft.rows.size()} + file_.rows.size(), reader_.source(),
                               builder_.bytes() + attributes_.bytes() + times_.bytes() + counts_.bytes() +
                                   groups_.bytes() + people_.bytes() + returns_.bytes());
        }
        refuseIfMostAreBad(bad);
        file_.notes = {times_.settle(file_.rows.times, reader_.source()), counts_.settle(file_.rows.counts)};
        finishGroups(data);
        file_.notes.push_back(attributes_.finish(file_.rows, data != nullptr));
        noteSkipped(totals_, Text::tr("Skipped %1 row that is a total or a separator line."),
                    Text::tr("Skipped %1 rows that are totals or separator lines."));
        noteSkipped(withoutId_, Text::tr("Skipped %1 row without a user or an item."),
                    Text::tr("Skipped %1 rows without a user or an item."));
        noteSkipped(withoutAmount_, Text::tr("Skipped %1 row with a count or quantity of 0."),
                    Text::tr("Skipped %1 rows with a count or quantity of 0."));
        noteSkipped(bad, Text::tr("Skipped %1 bad row."), Text::tr("Skipped %1 bad rows."));
        return std::move(file_);
    }

    [[nodiscard]] std::optional<std::size_t> ratingColumn() const { return rating_; }

private:
    static constexpr Index rowsToEstimateFrom = 50'000;

    void finishGroups(const RowFile* data) {
        groups_.settlePositions(file_.rows, time_.has_value());
        const std::size_t unmatched = returns_.match(file_.rows, users_, builder_.items.ids, builder_.events);
        if (const std::size_t matched = returns_.size() - unmatched; matched > 0) {
            file_.notes.push_back(counted(matched, Text::tr("%1 return was netted off an earlier purchase."),
                                          Text::tr("%1 returns were netted off earlier purchases.")));
        }
        noteSkipped(unmatched, Text::tr("Skipped %1 return without an earlier purchase."),
                    Text::tr("Skipped %1 returns without an earlier purchase."));
        if (groups_.replacesUsers()) {
            file_.unitsArePerPerson =
                data != nullptr ? data->unitsArePerPerson : groups_.areUnitsPerPerson(file_.rows);
            groups_.replaceUsers(file_.rows, people_, file_.unitsArePerPerson, builder_.users.ids);
        }
        file_.unit = groups_.unit();
        file_.hasQuantities = layout_.hasQuantities();
        if (file_.unit != UserUnit::Person && data == nullptr) {
            file_.notes.push_back(file_.unit == UserUnit::Session
                                      ? Text::tr("Each session counts as a user.")
                                      : Text::tr("Each basket counts as a user."));
        }
    }

    /// Growing by doubling would copy every row, and touch twice the memory.
    void reserveForWholeFile() {
        if (const double share = reader_.shareRead(); share > 0) {
            file_.rows.reserve(static_cast<std::size_t>(
                std::min(1.25 * rowsToEstimateFrom / share, static_cast<double>(maxRowsInMemory()))));
        }
    }

    /// The quick way, for the rows of most large files: numbered ids, a rating, and Unix seconds. No
    /// check of `takeAnyRow` can object to such a row. False for any other.
    bool takeRowOfNumbers() {
        const Cells cells = reader_.cells();
        const auto endsInDigit = [&](std::size_t column) {
            return !cells[column].empty() && isDigit(cells[column].back());
        };
        if (!reader_.isPlain() || cells.size() != layout_.width() || count_ || clock_ ||
            !endsInDigit(user_) || !endsInDigit(item_) || groups_.lacksUnit(reader_) ||
            groups_.badColumn(reader_)) {
            return false;
        }
        std::optional<float> rating = noRating;
        if (rating_) {
            const std::string_view cell = cells[*rating_];
            rating = cell.size() == 1 && isDigit(cell.front()) ? static_cast<float>(cell.front() - '0')
                                                               : parseRating(cell);
        }
        Time time = noTime;
        if (!rating || (time_ && !times_.readSeconds(cells[*time_], time))) {
            return false;
        }
        append(reader_.cell(user_), *rating, time, 1);
        return true;
    }

    /// False for a bad row that is skipped.
    bool takeAnyRow() {
        refuseSwallowedRows();
        refuseOtherHeader();
        const std::optional<Text> fault = parseRow();
        if (fault && !skipBadRows_) {
            throw reader_.error(*fault, Text::tr("Correct the row, or skip such rows with --skip-bad-rows."));
        }
        if (fault && !firstFault_) {
            firstFault_ = {reader_.line(), *fault};
        }
        return !fault;
    }

    /// What is left of such a file is not the data.
    void refuseIfMostAreBad(std::size_t bad) const {
        const std::size_t good = file_.rows.size() + totals_ + withoutId_ + withoutAmount_;
        if (bad > good) {
            throw reader_.source().error(
                firstFault_->first,
                Text::tr("%1 Most rows are bad (%2 of %3), so skipping them would not help.")
                    .with(firstFault_->second, bad, bad + good),
                Text::tr("Check --delimiter, --layout and --columns. In --columns, time=none or rating=none "
                         "ignores that column."));
        }
    }

    void noteSkipped(std::size_t count, const Text& one, const Text& many) {
        if (count > 0) {
            file_.notes.push_back(counted(count, one, many));
            file_.skipped += count;
        }
    }

    /// Two stray quotes make one cell of all the rows between them. That is no single bad row, to be skipped.
    void refuseSwallowedRows() const {
        if (reader_.spansLines() &&
            countLineBreaks(reader_.cell(user_)) + countLineBreaks(reader_.cell(item_)) > 0) {
            throw reader_.error(Text::tr("an id starts with a quote here that only closes on a later line. "
                                         "Remove the quote, or double it."));
        }
    }

    /// The rows under it would be read in the wrong columns.
    void refuseOtherHeader() const {
        if (const std::vector<std::string>& names = layout_.header.cells;
            !hasDigit(reader_.cell(user_)) && names.size() == reader_.cells().size() && !names.empty() &&
            std::ranges::count(names, reader_.cell(user_)) > 0 &&
            std::ranges::is_permutation(names, reader_.cells(), std::equal_to<>())) {
            throw reader_.error(Text::tr("a second header lists the columns in a different order. Use the "
                                         "same order throughout the file."));
        }
    }

    /// Gives the fault, if the time has one.
    std::optional<Text> readTime(Time& time) {
        if (!has(time_)) {
            return std::nullopt;
        }
        const std::string_view cell = reader_.cell(*time_);
        const std::string joined =
            has(clock_) ? std::string(cell).append(" ").append(reader_.cell(*clock_)) : "";
        return times_.read(joined.empty() ? cell : joined, file_.rows.size(), reader_.line(), time);
    }

    [[nodiscard]] bool has(std::optional<std::size_t> column) const {
        return column && !isMissing(reader_.cell(*column));
    }

    [[nodiscard]] Text notANumber(std::size_t column) const {
        return Text::tr("\"%1\" in %2 is not a number.")
            .with(reader_.cell(column), layout_.columnName(column));
    }

    /// Gives the fault, if the row has one.
    std::optional<Text> parseRow() {
        if (std::optional<Text> fault = reader_.fault(layout_.width())) {
            return fault;
        }
        if (time_ == reader_.cells().size() - 1 && reader_.endsInCell() &&
            times_.looksCut(reader_.cell(*time_))) {
            return Text::tr("the file ends in the middle of the timestamp \"%1\", so it looks truncated.")
                .with(reader_.cell(*time_));
        }
        const bool lacksUser = isMissingId(reader_.cell(user_), hasNumberedUsers_);
        const bool lacksItem = isMissingId(reader_.cell(item_), hasNumberedItems_);
        const std::string guest =
            lacksUser && !lacksItem && layout_.roles[user_] == Role::User ? groups_.guestId(reader_) : "";
        if ((lacksUser && (guest.empty() || !keepsGuests_)) || lacksItem || groups_.lacksUnit(reader_)) {
            file_.guests += guest.empty() || keepsGuests_ ? 0U : 1U;
            ++withoutId_;
            return std::nullopt;
        }
        // Among names, "Total" may be a band.
        if ((hasNumberedUsers_ && isRuleOrTotal(reader_.cell(user_))) ||
            (hasNumberedItems_ && isRuleOrTotal(reader_.cell(item_)))) {
            ++totals_;
            return std::nullopt;
        }
        if (reader_.holdsSeveral(user_) || reader_.holdsSeveral(item_)) {
            return Text::tr("%1 contains several ids, but each row must have one user and one item.")
                .with(layout_.columnName(reader_.holdsSeveral(user_) ? user_ : item_));
        }
        return parseValues(lacksUser ? guest : reader_.cell(user_));
    }

    std::optional<Text> parseValues(std::string_view user) {
        if (const std::optional<std::size_t> column = groups_.badColumn(reader_)) {
            return notANumber(*column);
        }
        const std::optional<float> rating = has(rating_) ? parseRating(reader_.cell(*rating_)) : noRating;
        const std::optional<double> count = has(count_) ? CountColumn::parse(reader_.cell(*count_)) : 1;
        if (!rating || !count) {
            return notANumber(rating ? *count_ : *rating_);
        }
        // In a log, only a purchase has a quantity, and a view has 0.
        if (*count == 0 && !event_) {
            ++withoutAmount_;
            return std::nullopt;
        }
        Time time = noTime;
        if (std::optional<Text> fault = readTime(time)) {
            return fault;
        }
        if (has(count_) && *count != 0) {
            counts_.note(reader_.cell(*count_), file_.rows.size());
        } else if (count_ && event_) {
            returns_.markAsNoPurchase(file_.rows.size());
        }
        if (*count < 0) {
            appendReturn(user, time, static_cast<float>(-*count));
        } else {
            append(user, *rating, time, *count > 0 ? static_cast<float>(*count) : 1);
        }
        return std::nullopt;
    }

    void append(std::string_view user, float rating, Time time, float count) {
        RawRows& rows = file_.rows;
        const Index item = builder_.items.ids.intern(reader_.cell(item_));
        rows.append(users_.intern(user), item, rating, time);
        if (count_) {
            rows.counts.push_back(count);
        }
        if (event_) {
            rows.events.push_back(
                builder_.events.intern(reader_.cell(*event_).empty() ? "(empty)" : reader_.cell(*event_)));
        }
        groups_.read(reader_, rows, false);
        attributes_.read(reader_, item);
    }

    void appendReturn(std::string_view user, Time time, float quantity) {
        RawRows& rows = file_.rows;
        returns_.add(rows.size(), user, reader_.cell(item_));
        rows.append(0, 0, noRating, time);
        rows.counts.push_back(quantity);
        rows.events.resize(event_ ? rows.size() : 0);
        groups_.read(reader_, rows, true);
    }

    TableReader& reader_;
    const RowLayout& layout_;
    std::size_t user_;
    std::size_t item_;
    std::optional<std::size_t> rating_;
    std::optional<std::size_t> time_;
    std::optional<std::size_t> clock_;
    std::optional<std::size_t> event_;
    std::optional<std::size_t> count_;
    bool hasNumberedUsers_;
    bool hasNumberedItems_;
    bool skipBadRows_;
    DatasetBuilder& builder_;
    RowGroups groups_;
    /// Where sessions or baskets replace them as users, people are numbered only to match their returns.
    Interner people_;
    Interner& users_;
    bool keepsGuests_;
    ReturnRows returns_;
    RowAttributes attributes_;
    TimeColumn times_;
    CountColumn counts_;
    RowFile file_;
    /// With its line.
    std::optional<std::pair<std::size_t, Text>> firstFault_;
    std::size_t totals_ = 0;
    std::size_t withoutId_ = 0;
    std::size_t withoutAmount_ = 0;
};

/// The date of an export, or of the few returns, does not.
bool ordersTheRows(const Times& times) {
    const std::optional<TimeSpan> span = timeSpanOf(times);
    return span && span->first < span->last && 2 * times.known() >= times.size();
}

/// As where a table's index was saved without its header.
bool startsWithRowNumbers(const RowLayout& layout, const RawRows& rows) {
    return layout.header.cells.empty() && layout.column(Role::User) == 0 && layout.width() > 2 &&
           rows.size() >= rowsThatShowAnIndex && rows.users.back() == rows.size() - 1 &&
           countsRows(layout.sample);
}

} // namespace

RowFile readRowFile(const Source& source, const ImportOptions& options, const RowFile* data,
                    DatasetBuilder& builder, const Job& job) {
    job.begin(Text::tr("Reading %1").with(source.fileName()));
    const RowTable table(source, options, job);
    const RowLayout layout = table.findLayout();
    if (layout.ambiguity) {
        throw Error(*layout.ambiguity);
    }
    RowParser parser(table.reader(), layout, options, builder);
    RowFile file = parser.parse(data);
    if (data == nullptr && options.columns.empty() && startsWithRowNumbers(layout, file.rows)) {
        throw source.error(
            layout.firstLine,
            Text::tr("there is no header, and column 1 looks like a row number rather than a user id."),
            Text::tr("Add a header, or give the column numbers as in --columns user=2,item=3."));
    }
    if (data == nullptr && layout.timeIsGuessed && !ordersTheRows(file.rows.times)) {
        file.rows.times = Times(file.rows.size());
        std::ranges::for_each(file.rows.returns, [](Return& each) { each.time = noTime; });
        file.notes.push_back(Text::tr("%1 is mostly empty or constant, so it was not used as the timestamp.")
                                 .with(layout.columnName(*layout.column(Role::Timestamp))));
    }
    file.layoutNotes = layout.notes;
    file.layout = table.reader().form().layout;
    // A matrix of ticks has no ratings.
    if (file.layout == Layout::Matrix &&
        (data != nullptr ? !data->meaning
                         : std::ranges::count(file.rows.ratings, 1.0F) == file.rows.size())) {
        std::ranges::fill(file.rows.ratings, noRating);
    } else if (const std::optional<std::size_t> rating = parser.ratingColumn()) {
        const Text column = layout.columnName(*rating);
        const bool namedAsVerdict = layout.roles[*rating] == Role::Verdict;
        if (namedAsVerdict && !holdsOnlyYesAndNo(file.rows.ratings)) {
            throw source.error(
                layout.header.line,
                Text::tr("the name %1 suggests a yes/no column, but it contains other numbers.").with(column),
                Text::tr(
                    "Use it as the rating with --columns rating=%1, or ignore it with --columns rating=none.")
                    .with(*rating + 1));
        }
        if (namedAsVerdict) {
            file.meaning = {.verdict = true};
        } else if (data != nullptr && data->meaning) {
            file.meaning = data->meaning;
        } else {
            file.meaning = meaningOf(file.rows.ratings, options.unrated);
        }
        const std::size_t before = file.rows.size();
        file.notes.push_back(applyMeaning(*file.meaning, file.rows, file.declined, column));
        file.skipped += before - file.rows.size();
    }
    std::erase_if(file.notes, [](const Text& note) { return note.empty(); });
    // A log that has only its header so far opens with an item file, as a new site.
    if (file.rows.size() == 0 && (options.items.empty() || file.skipped > 0)) {
        throw source.error(Text::joined({Text::tr("the file has no rows."), Text::joined(file.notes, " ")},
                                        file.notes.empty() ? "" : " "));
    }
    return file;
}

} // namespace recscope
