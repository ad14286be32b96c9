#include "engine/import/row_file.h"

#include "engine/import/cell_values.h"
#include "engine/import/row_layout.h"
#include "engine/text/strings.h"

#include <algorithm>
#include <unordered_map>

namespace recscope {
namespace {

constexpr std::size_t mostRows = std::numeric_limits<std::int32_t>::max();

/// Dates such as 03/04/2021 wait here until the whole column has shown which order it allows.
class AmbiguousDates {
public:
    void add(Index row, const TimeReadings& readings, std::string_view cell, std::size_t line) {
        rows_.emplace_back(row, readings);
        Example* example = &either_;
        if (!readings.dayFirst || !readings.monthFirst) {
            example = readings.dayFirst ? &onlyDayFirst_ : &onlyMonthFirst_;
        }
        if (example->line == 0) {
            *example = {line, std::string(cell)};
        }
    }

    void settle(RowFile& file, const Source& source) const {
        if (rows_.empty()) {
            return;
        }
        if (onlyDayFirst_.line > 0 && onlyMonthFirst_.line > 0) {
            throw source.error(
                onlyMonthFirst_.line,
                Text::tr("\"%1\" has the month first, but \"%2\" on line %3 has the day first.")
                    .with(onlyMonthFirst_.cell, onlyDayFirst_.cell, std::to_string(onlyDayFirst_.line)));
        }
        if (onlyDayFirst_.line == 0 && onlyMonthFirst_.line == 0) {
            throw source.error(either_.line,
                               Text::tr("\"%1\" could have the day or the month first. Say which with "
                                        "--date-order dmy or --date-order mdy.")
                                   .with(either_.cell));
        }
        const bool dayFirst = onlyDayFirst_.line > 0;
        for (const auto& [row, readings] : rows_) {
            file.rows.times[row] = (dayFirst ? readings.dayFirst : readings.monthFirst).value_or(noTime);
        }
        file.notes.push_back(dayFirst ? Text::tr("Dates have the day first.")
                                      : Text::tr("Dates have the month first."));
    }

private:
    struct Example {
        std::size_t line = 0;
        std::string cell;
    };

    std::vector<std::pair<Index, TimeReadings>> rows_;
    Example either_;
    Example onlyDayFirst_;
    Example onlyMonthFirst_;
};

/// A spreadsheet writes a date as days since 1900. A column is taken so if all of its times lie between 1954
/// and 2119 that way, since as Unix times they would all fall on 1 January 1970.
class DaySerials {
public:
    void add(Index row, std::string_view cell) {
        const double day = possible_ ? parseDecimal(cell).value_or(0) : 0;
        possible_ = day >= 20'000 && day < 80'000;
        if (possible_) {
            days_.emplace_back(row, day);
        }
    }

    void settle(RowFile& file) const {
        constexpr double startOf1970 = 25'569;
        if (!possible_ || days_.empty()) {
            return;
        }
        for (const auto& [row, day] : days_) {
            file.rows.times[row] = 1000 * std::llround((day - startOf1970) * 86'400);
        }
        file.notes.push_back(Text::tr("Took the times as a spreadsheet's day numbers."));
    }

private:
    bool possible_ = true;
    std::vector<std::pair<Index, double>> days_;
};

class RowParser {
public:
    RowParser(DelimitedReader& reader, const RowLayout& layout, const ImportOptions& options,
              DatasetBuilder& builder)
        : reader_(reader),
          layout_(layout),
          options_(options),
          builder_(builder),
          valueColumn_(layout.rating ? layout.rating : layout.verdict) {}

    RowFile parse() {
        std::size_t bad = 0;
        while (reader_.next()) {
            if (reader_.line() < layout_.firstLine || repeatsHeader(reader_.cells(), layout_.header)) {
                continue;
            }
            if (const std::optional<Text> fault = parseRow()) {
                if (!options_.skipBadRows) {
                    throw reader_.error(
                        Text::tr("%1 Correct it, or drop such rows with --skip-bad-rows.").with(*fault));
                }
                ++bad;
            }
        }
        dates_.settle(file_, reader_.source());
        serials_.settle(file_);
        if (withoutId_ > 0) {
            file_.notes.push_back(counted(withoutId_, Text::tr("Skipped %1 row without a user or an item."),
                                          Text::tr("Skipped %1 rows without a user or an item.")));
        }
        if (bad > 0) {
            file_.notes.push_back(
                counted(bad, Text::tr("Skipped %1 bad row."), Text::tr("Skipped %1 bad rows.")));
        }
        file_.skipped = withoutId_ + bad;
        return std::move(file_);
    }

private:
    /// Gives the fault, if the row has one.
    std::optional<Text> parseRow() {
        if (reader_.width() < layout_.width) {
            return (reader_.hasLineEnd()
                        ? Text::tr("this row has %1 of the %2 columns.")
                        : Text::tr("the file ends after %1 of this row's %2 columns, so it looks cut short."))
                .with(reader_.width(), layout_.width);
        }
        if (reader_.cells().size() > layout_.width) {
            return Text::tr("this row has %1 columns, and the table has %2.")
                .with(reader_.cells().size(), layout_.width);
        }
        if (reader_.cell(layout_.user).empty() || reader_.cell(layout_.item).empty()) {
            ++withoutId_;
            return std::nullopt;
        }
        std::optional<float> rating = noRating;
        if (valueColumn_ && !isMissing(reader_.cell(*valueColumn_))) {
            rating = parseRating(reader_.cell(*valueColumn_));
            if (!rating) {
                return Text::tr("\"%1\" in %2 is not a number.")
                    .with(reader_.cell(*valueColumn_), layout_.columnName(*valueColumn_));
            }
        }
        Time time = noTime;
        if (layout_.time && !isMissing(reader_.cell(*layout_.time))) {
            if (std::optional<Text> fault = parseTimeCell(*layout_.time, time)) {
                return fault;
            }
        }
        if (file_.rows.size() == mostRows) {
            throw reader_.error(Text::tr("the file has more than the limit of %1 rows.").with(mostRows));
        }
        file_.rows.append(builder_.users.ids.intern(reader_.cell(layout_.user)),
                          builder_.items.ids.intern(reader_.cell(layout_.item)), *rating, time);
        return std::nullopt;
    }

    std::optional<Text> parseTimeCell(std::size_t column, Time& time) {
        const std::string_view cell = reader_.cell(column);
        TimeReadings readings = parseTime(cell);
        if (options_.dateOrder != DateOrder::FromData) {
            readings.dayFirst = readings.monthFirst =
                options_.dateOrder == DateOrder::DayFirst ? readings.dayFirst : readings.monthFirst;
        }
        if (!readings.any()) {
            return Text::tr("\"%1\" in %2 is not a time.").with(cell, layout_.columnName(column));
        }
        if (readings.dayFirst != readings.monthFirst) {
            dates_.add(file_.rows.size(), readings, cell, reader_.line());
        }
        time = readings.dayFirst.value_or(noTime);
        // A Unix time that lost digits is still a number, but a shorter one than every other.
        if (!reader_.hasLineEnd() && column + 1 == reader_.width() && parseNumber(cell) &&
            cell.size() < shortestTime_ && shortestTime_ >= 9 && file_.rows.size() > 0) {
            return Text::tr("the file ends in the middle of the time \"%1\", so it looks cut short.")
                .with(cell);
        }
        serials_.add(file_.rows.size(), cell);
        shortestTime_ = std::min(shortestTime_, cell.size());
        return std::nullopt;
    }

    DelimitedReader& reader_;
    const RowLayout& layout_;
    const ImportOptions& options_;
    DatasetBuilder& builder_;
    std::optional<std::size_t> valueColumn_;
    RowFile file_;
    AmbiguousDates dates_;
    DaySerials serials_;
    std::size_t withoutId_ = 0;
    std::size_t shortestTime_ = std::numeric_limits<std::size_t>::max();
};

using RatingCounts = std::unordered_map<float, std::size_t>;

RatingCounts countRatings(std::span<const float> ratings) {
    RatingCounts counts;
    for (const float rating : ratings) {
        if (isRated(rating)) {
            ++counts[rating];
        }
    }
    return counts;
}

bool isVerdict(const RatingCounts& counts) {
    return counts.size() == 2 && counts.contains(1) && (counts.contains(0) || counts.contains(-1));
}

void dropRefusals(RowFile& file, const Text& column) {
    RawRows kept;
    const RawRows& rows = file.rows;
    for (Index row = 0; row < rows.size(); ++row) {
        if (rows.ratings[row] > 0) {
            kept.append(rows.users[row], rows.items[row], noRating, rows.times[row]);
        }
    }
    const std::size_t dropped = rows.size() - kept.size();
    file.skipped += dropped;
    file.notes.push_back(
        Text::tr("Took %1 as yes or no. Rows dropped for not saying yes: %2.").with(column, dropped));
    file.rows = std::move(kept);
}

std::optional<float> unratedValue(const RatingCounts& counts, const std::string& option) {
    if (option == "none") {
        return std::nullopt;
    }
    if (!option.empty()) {
        const std::optional<float> value = parseRating(option);
        if (!value) {
            throw UsageError(
                Text::tr("--unrated cannot be \"%1\". Allowed: a number, or none.").with(option));
        }
        return value;
    }
    const bool zeroStandsOut =
        counts.size() > 1 && counts.contains(0) && std::ranges::all_of(counts, [&](const auto& entry) {
            return entry.first == 0 || (entry.first > 0 && entry.second < counts.at(0));
        });
    return zeroStandsOut ? std::optional(0.0F) : std::nullopt;
}

void interpretRatings(RowFile& file, const RowLayout& layout, const ImportOptions& options) {
    const RatingCounts counts = countRatings(file.rows.ratings);
    if (layout.verdict) {
        dropRefusals(file, layout.columnName(*layout.verdict));
    } else if (layout.rating && options.unrated.empty() && isVerdict(counts)) {
        dropRefusals(file, layout.columnName(*layout.rating));
    } else if (const std::optional<float> unrated = unratedValue(counts, options.unrated);
               unrated && counts.contains(*unrated)) {
        std::ranges::replace(file.rows.ratings, *unrated, noRating);
        file.notes.push_back(
            Text::tr("Took the rating %1 to mean \"not rated\" (rows: %2). --unrated none keeps it.")
                .with(*unrated, counts.at(*unrated)));
    }
}

} // namespace

RowFile readRowFile(const Source& source, const ImportOptions& options, DatasetBuilder& builder,
                    const Job& job) {
    job.begin(Text::tr("Reading %1").with(source.fileName()));
    DelimitedReader reader(source, options.encodingOr("UTF-8"), std::nullopt, job);
    const RowLayout layout = findRowLayout(reader, options.columns);
    RowFile file = RowParser(reader, layout, options, builder).parse();
    interpretRatings(file, layout, options);
    if (file.rows.size() == 0) {
        throw source.error(Text::tr("the file has no rows. %1").with(Text::joined(file.notes, " ")));
    }
    file.layoutNotes = layout.notes;
    return file;
}

} // namespace recscope
