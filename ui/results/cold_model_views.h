#pragma once

#include "engine/models/profile/interview_tree.h"
#include "ui/charts/chart_data.h"
#include "ui/widgets/table.h"

#include <QCoreApplication>

namespace recscope::ui {

/// A table, with the item, the user or the node that each row leads to.
struct LinkedTable {
    Table table;
    QString subtitle;
    bool leadsToUsers = false;
    std::vector<Index> targets;
};

/// What the cold-start models have learnt, for the Model page and the Cold start page.
class ColdModelViews {
    Q_DECLARE_TR_FUNCTIONS(ColdModelViews)

public:
    /// These two lead to each row's first item. The rows of `favourites` are those of the groups.
    static LinkedTable topics(const Topics& topics, const Entities& items);
    static LinkedTable favourites(const UserGroups& groups, const Settings& settings);
    static ChartData groupSizes(const UserGroups& groups);
    /// Leads to nodes. Only the nodes of `open` show their children, unless it is empty.
    static LinkedTable tree(const Interview& interview, const Entities& items, std::span<const Index> open);

    static QString replyName(Reply reply);
};

} // namespace recscope::ui
