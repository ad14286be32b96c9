#include "engine/import/row_file.h"

#include "engine/import/row_layout.h"
#include "engine/import/time_column.h"

namespace recscope {
namespace {

constexpr std::size_t mostRows = std::numeric_limits<std::int32_t>::max();

class RowParser {
public:
    RowParser(DelimitedReader& reader, const RowLayout& layout, const ImportOptions& options,
              DatasetBuilder& builder)
        : reader_(reader),
          layout_(layout),
          skipBadRows_(options.skipBadRows),
          builder_(builder),
          times_(layout.columnName(layout.time.value_or(0)), options.dateOrder) {}

    RowFile parse() {
        std::size_t bad = 0;
        while (reader_.next()) {
            if (reader_.line() < layout_.firstLine || repeatsHeader(reader_.cells(), layout_.header)) {
                continue;
            }
            refuseSwallowedRows();
            if (const std::optional<Text> fault = parseRow()) {
                if (!skipBadRows_) {
                    throw reader_.error(
                        Text::tr("%1 Correct it, or drop such rows with --skip-bad-rows.").with(*fault));
                }
                ++bad;
            }
        }
        file_.notes.push_back(times_.settle(file_.rows.times, reader_.source()));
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
    /// Two stray quotes make one cell of all the rows between them. That is no single bad row, to be skipped.
    void refuseSwallowedRows() const {
        if (reader_.spansLines() &&
            countLineBreaks(reader_.cell(layout_.user)) + countLineBreaks(reader_.cell(layout_.item)) > 0) {
            throw reader_.error(
                Text::tr("a quote opens an id here, and closes on a later line. Remove it, or double it."));
        }
    }

    [[nodiscard]] std::optional<Text> shapeFault() const {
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
        if (!reader_.hasLineEnd() && layout_.time == reader_.width() - 1 &&
            times_.looksCut(reader_.cells().back())) {
            return Text::tr("the file ends in the middle of the time \"%1\", so it looks cut short.")
                .with(reader_.cells().back());
        }
        return std::nullopt;
    }

    /// Gives the fault, if the row has one.
    std::optional<Text> parseRow() {
        if (std::optional<Text> fault = shapeFault()) {
            return fault;
        }
        if (reader_.cell(layout_.user).empty() || reader_.cell(layout_.item).empty()) {
            ++withoutId_;
            return std::nullopt;
        }
        std::optional<float> rating = noRating;
        if (layout_.rating && !isMissing(reader_.cell(*layout_.rating))) {
            rating = parseRating(reader_.cell(*layout_.rating));
            if (!rating) {
                return Text::tr("\"%1\" in %2 is not a number.")
                    .with(reader_.cell(*layout_.rating), layout_.columnName(*layout_.rating));
            }
        }
        Time time = noTime;
        if (layout_.time && !isMissing(reader_.cell(*layout_.time))) {
            if (std::optional<Text> fault =
                    times_.read(reader_.cell(*layout_.time), file_.rows.size(), reader_.line(), time)) {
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

    DelimitedReader& reader_;
    const RowLayout& layout_;
    bool skipBadRows_;
    DatasetBuilder& builder_;
    TimeColumn times_;
    RowFile file_;
    std::size_t withoutId_ = 0;
};

} // namespace

RowFile readRowFile(const Source& source, const ImportOptions& options,
                    const std::optional<RatingMeaning>& meaning, DatasetBuilder& builder, const Job& job) {
    job.begin(Text::tr("Reading %1").with(source.fileName()));
    DelimitedReader reader(source, options.encodingOr("UTF-8"), std::nullopt, job);
    const RowLayout layout = findRowLayout(reader, options.columns);
    RowFile file = RowParser(reader, layout, options, builder).parse();
    file.layoutNotes = layout.notes;
    if (layout.rating) {
        const Text column = layout.columnName(*layout.rating);
        if (layout.namedAsVerdict && !holdsOnlyYesAndNo(file.rows.ratings)) {
            throw source.error(layout.header.line,
                               Text::tr("%1 is named like a yes or no, but holds other numbers. Say what it "
                                        "is with --columns rating=%2 or --columns rating=none.")
                                   .with(column, *layout.rating + 1));
        }
        file.meaning = layout.namedAsVerdict ? RatingMeaning{.verdict = true} : meaning;
        if (!file.meaning) {
            file.meaning = meaningOf(file.rows.ratings, options.unrated);
        }
        const std::size_t before = file.rows.size();
        file.notes.push_back(applyMeaning(*file.meaning, file.rows, column));
        file.skipped += before - file.rows.size();
    }
    std::erase_if(file.notes, [](const Text& note) { return note.empty(); });
    if (file.rows.size() == 0) {
        throw source.error(Text::joined({Text::tr("the file has no rows."), Text::joined(file.notes, " ")},
                                        file.notes.empty() ? "" : " "));
    }
    return file;
}

} // namespace recscope
