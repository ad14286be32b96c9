#pragma once

#include "engine/models/content/lda.h"
#include "engine/models/profile/interview_tree.h"
#include "engine/models/profile/user_groups.h"
#include "engine/results/chart.h"
#include "engine/results/table.h"

namespace recscope {

/// A table, with the item, the user or the node that each row leads to.
struct LinkedTable {
    Table table;
    Text subtitle;
    bool leadsToUsers = false;
    std::vector<Index> targets;
};

/// What the cold-start models have learnt, for the Model page and the Cold start page.
class ColdModelFormatter {
public:
    /// These two lead to each row's first item. The rows of `favourites` are those of the groups.
    static LinkedTable topics(const Topics& topics, const Entities& items);
    static LinkedTable favourites(const UserGroups& groups, const Settings& settings);
    static Chart groupSizes(const UserGroups& groups);
    /// Leads to nodes. Only the nodes of `open` show their children, unless it is empty.
    static LinkedTable tree(const Interview& interview, const Entities& items, std::span<const Index> open);

    static Text replyName(Reply reply);
};

} // namespace recscope
