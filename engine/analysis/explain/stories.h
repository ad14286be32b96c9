#pragma once

#include "engine/analysis/explain/explainer.h"

#include <set>

namespace recscope {

/// The current run on the first fold, with every user's list.
struct Overview {
    Pipeline pipeline;
    Trial trial;
    std::shared_ptr<const Fold> fold;
    std::shared_ptr<const JudgedLists> lists;
};

/// What the analyst has changed in one user's history.
struct WhatIf {
    std::set<Index> removed;
    /// In the order added.
    std::vector<Index> added;

    [[nodiscard]] bool empty() const { return removed.empty() && added.empty(); }
};

struct UserQuestion {
    Index user = 0;
    WhatIf whatIf;
    /// The run to show beside the current one.
    std::optional<Run> beside;
    /// The item of "why not?".
    std::optional<Index> missing;
    /// Every part of each score, in place of the largest few.
    bool allParts = false;
};

/// All that the page shows of one user.
struct UserStory {
    Overview overview;
    UserQuestion question;
    std::vector<ExplainedItem> list;
    /// The items of the list before the what-if. Empty without one.
    std::vector<Index> before;
    std::vector<Index> besideList;
    std::optional<Absence> absence;
    /// Of the history, the list and the list beside it.
    std::array<std::vector<CategoryShare>, 3> mixes;
};

/// All that the page shows of one item.
struct ItemStory {
    struct Showing {
        Index user = 0;
        std::size_t rank = 0;
        bool hit = false;
    };

    Overview overview;
    Index item = 0;
    std::vector<ExplainedItem> neighbours;
    /// The model cannot compare items, so the neighbours are those of plain ItemCF.
    bool borrowedNeighbours = false;
    std::vector<Showing> shownTo;
};

Overview overviewOf(const Pipeline& pipeline, const Run& run, const Job& job);
UserStory storyOfUser(const Overview& overview, const UserQuestion& question, const Job& job);
ItemStory storyOfItem(const Overview& overview, Index item, const Job& job);

} // namespace recscope
