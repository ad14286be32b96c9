#pragma once

#include "ui/widgets/table_export.h"

#include <QTableView>

class QLineEdit;
class QMenu;

namespace recscope::ui {

class CellDelegate;

/// The heights of rows whose numbers, or whose texts, have a second line.
inline constexpr int twoLineRowHeight = 40;
inline constexpr int twoLineTextHeight = 44;

/// Every table of the window: it sorts, filters, copies and exports. Its signals give rows of the Table,
/// whatever order they are shown in.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(int rowHeight = 26);

    /// Keeps the scroll position and the keyboard's place if the title is the same.
    void setTable(Table table);
    /// Filters by the field's text. Enter in the field opens the first match, while the table is shown.
    void followSearch(QLineEdit* field);
    void setRowHeights(int pixels);
    /// Shown where there are no rows.
    void setPlaceholder(const QString& text);
    /// Takes its place once there is a table, and that has no rows.
    void setWhenEmpty(const QString& text) { whenEmpty_ = text; }

    /// Marks a row, or none, without a signal.
    void choose(std::optional<std::size_t> row);
    /// The marked rows, in the order in which they are shown.
    [[nodiscard]] std::vector<std::size_t> selection() const;
    /// Without a signal. The keyboard's place moves to the first, unless it is among them.
    void select(std::span<const std::size_t> rows);

    [[nodiscard]] const TableModel& rows() const { return *model_; }
    [[nodiscard]] QMenu* menu() const { return menu_; }

signals:
    /// The user moved to the row.
    void rowChosen(std::size_t row);
    /// By a double-click, Enter, or a click on a link.
    void rowOpened(std::size_t row);
    void rowToggled(std::size_t row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void sortBy(int column);
    void fitColumns();
    void showChosen();
    [[nodiscard]] QModelIndex firstCellOf(int row) const;
    /// The kind of the cell's column if the pixel is on its link or its box, and `Text` otherwise.
    [[nodiscard]] ColumnKind targetAt(QPoint pixel) const;
    void copy();
    void save(TableFormat format);

    TableModel* model_;
    CellDelegate* delegate_;
    QMenu* menu_;
    QString placeholder_;
    QString whenEmpty_;
    std::optional<std::size_t> chosen_;
    bool quiet_ = false;
    bool keyboardFocus_ = false;
    int sortedColumn_ = -1;
    int sortClicks_ = 0;
    bool justSorted_ = false;
};

} // namespace recscope::ui
