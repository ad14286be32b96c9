#pragma once

#include "engine/analysis/explain/explain_details.h"
#include "ui/document/document.h"

#include <QFrame>

class QLineEdit;
class QStackedWidget;

namespace recscope::ui {

class Banner;
class TableView;
class Tabs;

/// The users and the items to choose from, with one search over both.
class SubjectList : public QFrame {
    Q_OBJECT

public:
    SubjectList();

    /// With a group, the users are its users, in its order.
    void present(const RunOverview& overview, const std::shared_ptr<const SegmentUsers>& group);
    /// Marks the user, or the item if there is one, without a signal.
    void mark(Index user, std::optional<Index> item);
    void focusSearch();
    void clearSearch();

signals:
    void userChosen(recscope::Index user);
    void itemChosen(recscope::Index item);
    void groupDismissed();

private:
    void showMatches();
    void showTable(int index);

    std::optional<RunOverview> overview_;
    QLineEdit* search_;
    /// By their rows.
    std::vector<Index> listedUsers_;
    Banner* group_;
    Tabs* tabs_;
    QStackedWidget* tables_;
    TableView* users_;
    TableView* items_;
};

} // namespace recscope::ui
