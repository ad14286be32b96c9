#pragma once

#include <QAbstractTableModel>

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

struct Table {
    /// Names the exported file, and the table for screen readers.
    QString title;
    std::size_t rows = 0;
    std::vector<Column> columns;

    [[nodiscard]] bool hasSecondLines() const { return std::ranges::any_of(columns, &Column::hasSecondLine); }
};

/// A Table in the order and with the filter that the user chose.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(Table table);
    /// Keeps the rows in which every word occurs in some column of text.
    void setFilter(const QString& filter);
    /// A column of -1 restores the table's own order.
    void sort(int column, Qt::SortOrder order) override;

    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] const Column& column(int index) const {
        return table_.columns[static_cast<std::size_t>(index)];
    }
    [[nodiscard]] std::size_t tableRow(int row) const { return order_[static_cast<std::size_t>(row)]; }
    /// -1 if the row is filtered out.
    [[nodiscard]] int shownRow(std::size_t tableRow) const;
    /// From 0 to 1.
    [[nodiscard]] double barLength(const QModelIndex& index) const;
    /// The rows of the Table that are shown, in the order in which they are.
    [[nodiscard]] std::span<const std::size_t> order() const { return order_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void arrange();
    void sortRows();
    [[nodiscard]] bool matches(std::size_t row) const;

    Table table_;
    QStringList words_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    std::vector<std::size_t> order_;
    std::vector<double> longestBars_;
};

} // namespace recscope::ui
