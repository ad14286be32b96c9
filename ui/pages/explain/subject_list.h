#pragma once

#include "ui/pages/explain/stories.h"

#include <QFrame>

class QButtonGroup;
class QLineEdit;
class QStackedWidget;

namespace recscope::ui {

class TableView;

/// The users and the items to choose from, with one search over both.
class SubjectList : public QFrame {
    Q_OBJECT

public:
    SubjectList();

    void present(const Overview& overview);
    /// Marks the user, or the item if there is one, without a signal.
    void mark(Index user, std::optional<Index> item);
    void focusSearch();
    void clearSearch();

signals:
    void userChosen(recscope::Index user);
    void itemChosen(recscope::Index item);

private:
    void showMatches();
    void showTable(int index);

    std::optional<Overview> overview_;
    QLineEdit* search_;
    QButtonGroup* tabs_;
    QStackedWidget* tables_;
    TableView* users_;
    TableView* items_;
};

} // namespace recscope::ui
