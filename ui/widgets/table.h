#pragma once

#include <QStringList>

#include <algorithm>
#include <functional>
#include <optional>
#include <span>

namespace recscope::ui {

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

/// A column reads its cells from the page's own data when they are shown, so nothing is copied.
struct Column {
    QString title;
    ColumnKind kind = ColumnKind::Text;
    /// In pixels. Columns with 0 share what is left.
    int width = 0;
    std::function<QString(std::size_t row)> text;
    /// Where it is set, the column sorts and exports by it.
    std::function<std::optional<double>(std::size_t row)> number;
    /// The second line of `TwoLines`, and a tooltip elsewhere. It is exported if it has a title.
    std::function<QString(std::size_t row)> detail;
    QString detailTitle;
    std::function<bool(std::size_t row)> checked;
    QString help;
    /// A `Bar` larger than this is left out, so that it does not dwarf the others.
    double longestBar = std::numeric_limits<double>::infinity();
    bool muted = false;
    /// Searched, copied and exported, but not shown.
    bool hidden = false;
    /// Paints the detail of a `Number` as a smaller line under it, which needs rows of about 40 pixels.
    bool showsDetail = false;
    /// Whether the cell stands out, as the best of its column does.
    std::function<bool(std::size_t row)> marked;
    /// The run style whose marker goes before a `Text` or a `Link`.
    std::function<std::optional<int>(std::size_t row)> style;
    /// What a column without a `width` has before the rest is shared. The table scrolls if that is too much.
    int leastWidth = 0;
    /// What the detail says, as columns of numbers, for the exports that hold numbers in full.
    std::vector<Column> detailNumbers;

    [[nodiscard]] bool alignsRight() const { return kind >= ColumnKind::Number; }
    [[nodiscard]] bool hasSecondLine() const { return kind == ColumnKind::Number && showsDetail && detail; }
    [[nodiscard]] bool isMarked(std::size_t row) const { return marked && marked(row); }
};

/// A column of numbers, shown by `format`, and empty where there is none.
Column numberColumn(QString title, int width, std::function<std::optional<double>(std::size_t)> number,
                    QString (*format)(double), QString help = {});

/// A long one is searched and sorted on another thread, so its columns must own what they read.
struct Table {
    /// Names the exported file, and the table for screen readers.
    QString title;
    std::size_t rows = 0;
    std::vector<Column> columns;

    [[nodiscard]] bool hasSecondLines() const { return std::ranges::any_of(columns, &Column::hasSecondLine); }
};

} // namespace recscope::ui
