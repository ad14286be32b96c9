#pragma once

#include "engine/evaluation/run_set.h"
#include "engine/results/formats.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <span>

namespace recscope {

enum class ColumnKind {
    Text,
    /// Text that leads somewhere with one click.
    Link,
    /// Bold text with a smaller line under it.
    TwoLines,
    /// Text with a box to tick.
    Check,
    Number,
    /// A number with a bar as long as it.
    Bar,
    /// A word on a green ground.
    Badge,
};

template <typename Value>
using PerRow = std::function<Value(std::size_t row)>;

/// A column makes its cells when they are shown, so a long table is never copied.
struct Column {
    /// Names it in JSON and CSV on the command line, so it never changes. Every column of a Result has one.
    std::string key;
    Text title;
    ColumnKind kind = ColumnKind::Text;
    /// In pixels. Columns with 0 share what is left.
    int width = 0;
    PerRow<Text> text;
    /// Where it is set, the column sorts and exports by it.
    PerRow<std::optional<double>> number;
    /// The second line of `TwoLines`, and a tooltip elsewhere. It is exported if it has a title.
    PerRow<Text> detail;
    Text detailTitle;
    PerRow<bool> checked;
    Text help;
    /// A `Bar` larger than this is left out, so that it does not dwarf the others.
    double longestBar = std::numeric_limits<double>::infinity();
    bool muted = false;
    /// Searched, copied and exported, but not shown.
    bool hidden = false;
    /// Paints the detail of a `Number` as a smaller line under it, which needs rows of about 40 pixels.
    bool showsDetail = false;
    /// Whether the cell stands out, as the best of its column does.
    PerRow<bool> marked;
    /// The run style whose marker goes before a `Text` or a `Link`.
    PerRow<std::optional<int>> style;
    /// What a column without a `width` has before the rest is shared. The table scrolls if that is too much.
    int minWidth = 0;
    /// What the detail says, as columns of numbers, for the exports that hold numbers in full.
    std::vector<Column> detailNumbers;

    [[nodiscard]] bool alignsRight() const { return kind >= ColumnKind::Number; }
    [[nodiscard]] bool hasSecondLine() const { return kind == ColumnKind::Number && showsDetail && detail; }
    [[nodiscard]] bool isMarked(std::size_t row) const { return marked && marked(row); }
};

/// A table as columns. A long one is searched and sorted on another thread, so its columns must own their
/// data.
struct Table {
    /// Names the exported file, and the table for screen readers.
    Text title;
    std::size_t rows = 0;
    std::vector<Column> columns;
    /// Under the title: what the cells hold.
    Text legend;
    /// The run that each row stands for, where rows are runs.
    std::vector<NamedRun> runs;

    [[nodiscard]] bool hasSecondLines() const { return std::ranges::any_of(columns, &Column::hasSecondLine); }
};

/// Keeps the rows of a table for its columns: `rows(&Group::name)` gives the cells of that member.
template <typename Row>
class TableRows {
public:
    explicit TableRows(std::vector<Row> rows)
        : rows_(std::make_shared<const std::vector<Row>>(std::move(rows))) {}

    template <typename Cell>
    auto operator()(Cell cell) const {
        return [rows = rows_, cell](std::size_t row) { return std::invoke(cell, (*rows)[row]); };
    }

private:
    std::shared_ptr<const std::vector<Row>> rows_;
};

/// A column of numbers, shown by `format`, and empty where there is none.
Column numberColumn(Text title, int width, const PerRow<std::optional<double>>& number,
                    std::string (*format)(double), Text help = {});
Column countColumn(Text title, int width, const PerRow<std::size_t>& count, Text help = {});
Column textColumn(Text title, ColumnKind kind, const Texts& cells, int width = 0);
Column twoLineColumn(Text title, const Texts& cells, Text detailTitle, const Texts& details);

Column keyed(std::string key, Column column);
/// The same column of numbers, with a bar for each.
Column barColumn(Column column);
/// The same column, with a second line in each cell.
Column withDetail(Column column, const Text& name, PerRow<Text> detail);
/// Adds a number that the detail gives, for CSV and xlsx.
void addDetailNumber(Column& column, const std::string& key, const Text& name,
                     const PerRow<std::optional<double>>& number);
/// The same for both ends of an interval.
void addDetailInterval(Column& column, const PerRow<std::optional<Interval>>& interval);
/// The same column, with an interval under each number.
Column withInterval(Column column, const PerRow<std::optional<Interval>>& interval,
                    const std::function<Text(const Interval&)>& format,
                    const Text& name = Text::tr("95% CI"));

} // namespace recscope
