#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QBoxLayout;
class QMenu;

namespace recscope::ui {

/// One pinned run: a click loads it, and its menu renames it, removes it or makes it the baseline.
class PinnedRow : public QWidget {
    Q_OBJECT

public:
    PinnedRow(Document& document, const PinnedRun& pinned);

protected:
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void rename();

    Document& document_;
    int style_;
    QMenu* menu_;
};

/// The experiment's pinned runs, a row for each.
class PinnedList : public QWidget {
    Q_OBJECT

public:
    explicit PinnedList(Document& document);

private:
    void showRuns();

    Document& document_;
    QBoxLayout* layout_;
    QWidget* empty_;
    std::vector<PinnedRow*> rows_;
    /// What the rows show, so that they are made again only when that changes.
    QStringList shown_;
};

} // namespace recscope::ui
