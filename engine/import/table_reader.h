#pragma once

#include "engine/compute/job.h"
#include "engine/import/import_options.h"
#include "engine/import/source.h"

#include <algorithm>
#include <deque>

namespace recscope {

/// One record's cells, without the empty ones at its end.
using Cells = std::span<const std::string_view>;

/// One line of a table, split into cells.
struct Record {
    /// 0 for a header that stands on no line, as JSON's.
    std::size_t line = 0;
    std::vector<std::string> cells;
};

/// What a reader has found out about its file.
struct TableForm {
    enum class Kind { Delimited, Json, Workbook };

    Kind kind = Kind::Delimited;
    /// As for `--delimiter`.
    std::string delimiter;
    std::vector<std::string> sheets;
    std::string sheet;
    /// Of a workbook's day numbers.
    bool countsFrom1904 = false;
    Layout layout = Layout::Rows;
    /// On how the lines became rows. Empty where each is one.
    Text note;
};

/// Streams the records of a table in any format, leaving out the empty ones.
class TableReader {
public:
    static constexpr std::size_t longestRow = 4U << 20U;
    static constexpr std::size_t maxColumns = 10'000;
    static constexpr std::size_t previewRecords = 200;

    explicit TableReader(Source source) : source_(std::move(source)) {}
    TableReader(const TableReader&) = delete;
    TableReader& operator=(const TableReader&) = delete;
    virtual ~TableReader() = default;

    [[nodiscard]] virtual TableForm form() const = 0;
    /// Copies of the first records, from which to work out the table's shape. Call it before `next`.
    virtual std::vector<Record> preview() = 0;
    /// Moves to the next record. False at the end.
    virtual bool next() = 0;
    /// Why the record cannot be a row of a table that is so wide, if it cannot.
    [[nodiscard]] virtual std::optional<Text> fault(std::size_t width) const = 0;
    /// Whether the file ends in the record's last cell, which may then be cut short.
    [[nodiscard]] virtual bool endsInCell() const { return false; }
    /// Whether the cell is an array's values, joined by `|`.
    [[nodiscard]] virtual bool holdsSeveral(std::size_t /*column*/) const { return false; }
    /// Whether a quote made one record of several lines.
    [[nodiscard]] virtual bool spansLines() const { return false; }

    /// For lines that hold all of a user's items.
    void liftColumnLimit() { columnLimit_ = 1'000'000; }
    [[nodiscard]] std::size_t columnLimit() const { return columnLimit_; }

    /// Of the file, so far. 0 where the reader cannot tell.
    [[nodiscard]] virtual double shareRead() const { return 0; }

    /// Whether the record is known to be one whole line with nothing but its cells. The four checks above
    /// then find nothing, if it has the table's width.
    [[nodiscard]] bool isPlain() const { return isPlain_; }
    [[nodiscard]] Cells cells() const { return cells_; }
    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells_.size() ? cells_[column] : std::string_view();
    }
    [[nodiscard]] std::size_t line() const { return line_; }
    [[nodiscard]] const Source& source() const { return source_; }

    /// Names the file and the current line.
    [[nodiscard]] Error error(const Text& cause, const Text& hint = {}) const {
        return source_.error(line_, cause, hint);
    }

protected:
    void setRecord(std::size_t line, Cells cells);
    /// Its last cell is not empty.
    void setPlainRecord(std::size_t line, Cells cells) {
        line_ = line;
        cells_ = cells;
        isPlain_ = true;
    }

private:
    Source source_;
    std::size_t line_ = 0;
    Cells cells_;
    bool isPlain_ = false;
    std::size_t columnLimit_ = maxColumns;
};

/// For the formats in which each cell says where it stands, so that no row is short or long.
class GridReader : public TableReader {
public:
    using TableReader::TableReader;

    std::vector<Record> preview() override;
    bool next() final;
    [[nodiscard]] std::optional<Text> fault(std::size_t /*width*/) const final { return current_.fault; }
    [[nodiscard]] bool holdsSeveral(std::size_t column) const final {
        return std::ranges::count(current_.arrays, column) > 0;
    }

protected:
    struct Parsed {
        Record record;
        std::optional<Text> fault;
        /// The columns that hold several values.
        std::vector<std::size_t> arrays;
    };

    /// Fills `parsed`, which comes without cells. False at the end.
    virtual bool parse(Parsed& parsed) = 0;

private:
    bool parseNonEmpty(Parsed& parsed);

    std::deque<Parsed> previewed_;
    Parsed current_;
    std::vector<std::string_view> views_;
};

Cells withoutEmptyEnd(Cells cells);
Text rowTooLong();
Text tooManyColumns(std::size_t limit = TableReader::maxColumns);

/// How much of a file will be read.
enum class Reading { Preview, Whole };

/// Tells the format from the content. Of `options`, it takes the encoding, the delimiter and the sheet, and
/// for JSON the columns' names.
std::unique_ptr<TableReader> openTable(const Source& source, const ImportOptions& options, const Job& job,
                                       Reading reading = Reading::Whole);

} // namespace recscope
