#include "ui/widgets/table_view.h"

#include "ui/common/export_dialog.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/widgets/cell_delegate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace recscope::ui {

namespace {

/// Under a style sheet, Qt's own header cuts a long title off.
class ElidingHeader final : public QHeaderView {
public:
    ElidingHeader() : QHeaderView(Qt::Horizontal) { setSectionsClickable(true); }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override {
        QHeaderView::initStyleOptionForIndex(option, section);
        option->text = fontMetrics().elidedText(option->text, Qt::ElideRight, sectionSize(section) - 8);
    }
};

} // namespace

TableView::TableView(int rowHeight)
    : model_(new TableModel(this)), delegate_(new CellDelegate(*model_, this)), menu_(new QMenu(this)) {
    setHorizontalHeader(new ElidingHeader);
    setModel(model_);
    setItemDelegate(delegate_);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    verticalHeader()->hide();
    setRowHeights(rowHeight);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(20);
    // A click on a header sorts, and must not select the column.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    disconnect(horizontalHeader(), &QHeaderView::sectionEntered, this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &TableView::sortBy);
    setMouseTracking(true);
    connect(model_, &TableModel::arranged, this, [this] {
        fitColumns();
        showChosen();
        if (std::exchange(justSorted_, false)) {
            scrollToTop();
        }
    });

    QMenu* sorting = menu_->addMenu(tr("Sort by"));
    connect(sorting, &QMenu::aboutToShow, this, [this, sorting] {
        sorting->clear();
        for (int column = 0; column < model_->columnCount(); ++column) {
            sorting->addAction(toQString(model_->column(column).title).replace('&', "&&"), this,
                               [this, column] { sortBy(column); });
        }
    });
    // The Edit menu's Copy looks for an action of this name on the widget that has the focus.
    QAction* copying = menu_->addAction(tr("Copy"), this, &TableView::copy);
    copying->setObjectName("copy");
    addAction(copying);
    QList<QAction*> needRows{copying};
    for (const auto& [format, text] : {std::pair(TableFormat::Csv, tr("Export as CSV…")),
                                       std::pair(TableFormat::Xlsx, tr("Export as Excel…")),
                                       std::pair(TableFormat::Markdown, tr("Export as Markdown…")),
                                       std::pair(TableFormat::Latex, tr("Export as LaTeX…"))}) {
        needRows << menu_->addAction(text, this, [this, chosen = format] { save(chosen); });
    }
    connect(menu_, &QMenu::aboutToShow, this, [this, needRows] {
        for (QAction* action : needRows) {
            action->setEnabled(isEnabled());
        }
    });
}

void TableView::setTable(Table table) {
    const bool same = table.title == model_->table().title;
    const int scrolled = same ? verticalScrollBar()->value() : 0;
    const int current = same ? currentIndex().row() : -1;
    setAccessibleName(toQString(table.title));
    setEnabled(true);
    chosen_.reset();
    model_->setTable(std::move(table));
    const bool mayScroll = std::ranges::any_of(model_->table().columns,
                                               [](const Column& column) { return column.minWidth > 0; });
    setHorizontalScrollBarPolicy(mayScroll ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    fitColumns();
    updateGeometries();
    const QScopedValueRollback quiet(quiet_, true);
    selectionModel()->setCurrentIndex(firstCellOf(current), QItemSelectionModel::NoUpdate);
    verticalScrollBar()->setValue(scrolled);
}

void TableView::resizeEvent(QResizeEvent* event) {
    fitColumns();
    QTableView::resizeEvent(event);
}

void TableView::fitColumns() {
    // A column of numbers widens for its title, unless that is a long name.
    const auto widthOf = [this](const Column& column) {
        constexpr int widest = 180;
        const bool titled = column.kind == ColumnKind::Number && !horizontalHeader()->isHidden();
        const int title =
            titled
                ? QFontMetrics(fontOfSize(12, QFont::DemiBold)).horizontalAdvance(toQString(column.title)) +
                      18
                : 0;
        return std::max({column.width, column.minWidth, std::min(title, widest)});
    };
    int spare = viewport()->width();
    int sharers = 0;
    for (const Column& column : model_->table().columns) {
        spare -= column.hidden ? 0 : widthOf(column);
        sharers += column.hidden || column.width > 0 ? 0 : 1;
    }
    for (int index = 0; index < model_->columnCount(); ++index) {
        const Column& column = model_->column(index);
        setColumnHidden(index, column.hidden);
        setColumnWidth(index,
                       widthOf(column) + (column.width > 0 ? 0 : std::max(0, spare) / std::max(1, sharers)));
    }
}

void TableView::followSearch(QLineEdit* field) {
    connect(field, &QLineEdit::textChanged, model_, &TableModel::setFilter);
    connect(field, &QLineEdit::returnPressed, this, [this] {
        model_->finishArranging();
        if (isVisible() && isEnabled() && model_->rowCount() > 0) {
            Q_EMIT rowOpened(model_->tableRow(0));
        }
    });
}

void TableView::setRowHeights(int pixels) {
    verticalHeader()->setMinimumSectionSize(pixels);
    verticalHeader()->setDefaultSectionSize(pixels);
}

void TableView::setPlaceholder(const QString& text) {
    placeholder_ = text;
    setAccessibleDescription(text);
    viewport()->update();
}

void TableView::sortBy(int column) {
    // Three clicks go round: the more useful direction, the other one, and the table's own order.
    sortClicks_ = column == sortedColumn_ ? (sortClicks_ + 1) % 3 : 0;
    sortedColumn_ = column;
    const bool descending = model_->column(column).alignsRight() == (sortClicks_ == 0);
    justSorted_ = true;
    model_->sort(sortClicks_ == 2 ? -1 : column, descending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void TableView::choose(std::optional<std::size_t> row) {
    if (row != chosen_) {
        chosen_ = row;
        showChosen();
    }
}

std::vector<std::size_t> TableView::selection() const {
    std::vector<bool> marked(static_cast<std::size_t>(model_->rowCount()));
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        std::fill_n(marked.begin() + range.top(), range.height(), true);
    }
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < marked.size(); ++row) {
        if (marked[row]) {
            rows.push_back(model_->order()[row]);
        }
    }
    return rows;
}

void TableView::select(std::span<const std::size_t> rows) {
    model_->finishArranging();
    const QScopedValueRollback quiet(quiet_, true);
    std::vector<bool> wanted(model_->table().rows);
    std::ranges::for_each(rows, [&](std::size_t row) { wanted[row] = true; });
    const auto isWanted = [&](int row) {
        return row >= 0 && row < model_->rowCount() && wanted[model_->tableRow(row)];
    };
    QItemSelection ranges;
    for (int row = 0, first = 0; row < model_->rowCount(); ++row) {
        first = isWanted(row - 1) ? first : row;
        if (isWanted(row) && !isWanted(row + 1)) {
            ranges.select(model_->index(first, 0), model_->index(row, model_->columnCount() - 1));
        }
    }
    if (!ranges.isEmpty() && !isWanted(currentIndex().row())) {
        selectionModel()->setCurrentIndex(firstCellOf(ranges.front().top()), QItemSelectionModel::NoUpdate);
    }
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
}

void TableView::showChosen() {
    const QScopedValueRollback quiet(quiet_, true);
    const int row = chosen_ ? model_->shownRow(*chosen_) : -1;
    selectionModel()->setCurrentIndex(firstCellOf(row),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(currentIndex());
}

QModelIndex TableView::firstCellOf(int row) const {
    const std::vector<Column>& columns = model_->table().columns;
    return model_->index(
        row, static_cast<int>(std::ranges::find(columns, false, &Column::hidden) - columns.begin()));
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    // Qt also sets a current row when the table merely gains the focus. Then nothing is selected.
    if (current.isValid() && !quiet_ && (previous.isValid() || selectionModel()->hasSelection())) {
        chosen_ = model_->tableRow(current.row());
        Q_EMIT rowChosen(*chosen_);
    }
    viewport()->update();
}

void TableView::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);

        for (int row = std::max(0, rowAt(0)); row < model_->rowCount() && rowViewportPosition(row) < height();
             ++row) {
            painter.setPen(keyboardFocus_ && row == currentIndex().row() ? QPen(colours().accent)
                                                                         : Qt::NoPen);
            painter.setBrush(selectionModel()->isRowSelected(row) ? QBrush(colours().selection)
                                                                  : Qt::NoBrush);
            painter.drawRoundedRect(
                QRectF(0.5, rowViewportPosition(row) + 0.5, viewport()->width() - 1, rowHeight(row) - 1), 6,
                6);
            delegate_->paintSecondLine(painter, *this, row);
            if (model_->table().hasSecondLines()) {
                painter.fillRect(QRect(6, rowViewportPosition(row), viewport()->width() - 12, 1),
                                 colours().grid);
            }
        }
        if (model_->rowCount() == 0) {
            const QString& why =
                model_->columnCount() > 0 && !whenEmpty_.isEmpty() ? whenEmpty_ : placeholder_;
            painter.setPen(colours().muted);
            painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                             model_->table().rows > 0 ? tr("Nothing matches.") : why);
        }
    }
    QTableView::paintEvent(event);
}

void TableView::focusInEvent(QFocusEvent* event) {
    keyboardFocus_ =
        event->reason() != Qt::MouseFocusReason && event->reason() != Qt::ActiveWindowFocusReason;
    QTableView::focusInEvent(event);
    viewport()->update();
}

void TableView::focusOutEvent(QFocusEvent* event) {
    keyboardFocus_ = false;
    QTableView::focusOutEvent(event);
    viewport()->update();
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
    menu_->popup(event->globalPos());
}

ColumnKind TableView::targetAt(QPoint pixel) const {
    const QModelIndex index = indexAt(pixel);
    const ColumnKind kind = index.isValid() ? model_->column(index.column()).kind : ColumnKind::Text;
    const bool afterMarker = kind == ColumnKind::Link && model_->column(index.column()).style;
    const int into = pixel.x() - visualRect(index).left() - (afterMarker ? CellDelegate::markerWidth : 0);
    const bool onBox = kind == ColumnKind::Check && into < CellDelegate::checkWidth;
    const bool onLink = kind == ColumnKind::Link &&
                        into < std::max(40, fontMetrics().horizontalAdvance(index.data().toString()) + 10);
    return onBox || onLink ? kind : ColumnKind::Text;
}

void TableView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid()) {
        return;
    }
    const bool plainClick = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    const ColumnKind target = plainClick ? targetAt(event->pos()) : ColumnKind::Text;
    {
        const QScopedValueRollback quiet(quiet_, true);
        QTableView::mousePressEvent(event);
    }
    const std::size_t row = model_->tableRow(index.row());
    chosen_ = row;
    if (target == ColumnKind::Check) {
        Q_EMIT rowToggled(row);
    } else if (target == ColumnKind::Link) {
        Q_EMIT rowOpened(row);
    } else {
        Q_EMIT rowChosen(row);
    }
}

void TableView::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(targetAt(event->pos()) == ColumnKind::Text ? Qt::ArrowCursor
                                                                     : Qt::PointingHandCursor);
    QTableView::mouseMoveEvent(event);
}

void TableView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->pos()); targetAt(event->pos()) == ColumnKind::Check) {
        Q_EMIT rowToggled(model_->tableRow(index.row()));
    } else if (index.isValid()) {
        Q_EMIT rowOpened(model_->tableRow(index.row()));
    }
}

void TableView::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (currentIndex().isValid() && enter) {
        Q_EMIT rowOpened(model_->tableRow(currentIndex().row()));
    } else if (currentIndex().isValid() && event->key() == Qt::Key_Space) {
        Q_EMIT rowToggled(model_->tableRow(currentIndex().row()));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableView::copy() {
    model_->finishArranging();
    // One marked row is where the user is, not a choice of what to copy.
    const bool all = selectionModel()->selectedRows().size() <= 1;
    std::vector<std::size_t> copied;
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (all || selectionModel()->isRowSelected(row)) {
            copied.push_back(model_->tableRow(row));
        }
    }
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(delimitedTable(model_->table(), copied, '\t')));
    tell(this, tr("Rows copied: %1").arg(copied.size()));
}

void TableView::save(TableFormat format) {
    model_->finishArranging();
    try {
        // Made first, since results may arrive while the dialog is open.
        const std::string bytes = exportTable(model_->table(), format, model_->order());
        if (const auto path = askWhereToSave(this, toQString(model_->table().title), suffixOf(format))) {
            saveAndTell(this, *path, bytes);
        }
    } catch (const Error& error) {
        tellNotSaved(this, error);
    }
}

} // namespace recscope::ui
