#pragma once

#include "engine/analysis/explain/explainer.h"

#include <set>

namespace recscope {

/// The current run on the first fold, with every user's list or, where the next step is predicted, every test
/// step's.
struct RunOverview {
    Pipeline pipeline;
    FoldRun foldRun;
    std::shared_ptr<const Fold> fold;
    std::shared_ptr<const TestLists> lists;
    /// Those who have a list, ascending.
    std::vector<Index> users;
};

/// What the analyst has changed in one user's history.
struct WhatIf {
    std::set<Index> removed;
    /// In the order added.
    std::vector<Index> added;

    [[nodiscard]] bool empty() const { return removed.empty() && added.empty(); }
};

/// What the Explain page is asked to show of one user.
struct UserRequest {
    Index user = 0;
    WhatIf whatIf;
    /// The run to compare with the current one.
    std::optional<Run> compared;
    /// The item of "why not?".
    std::optional<Index> missing;
    /// Every contribution to each score, in place of the largest few.
    bool allParts = false;
    /// Which of the user's test steps, from 0. Empty for the last.
    std::optional<Index> step;
};

/// All that the page shows of one user.
struct UserDetails {
    RunOverview overview;
    UserRequest question;
    /// The case that is shown, before the what-if, and all the user's test steps.
    Query original;
    Block steps;
    /// Empty if the data has no order.
    Timeline timeline;
    std::vector<ExplainedItem> list;
    /// The items of the list before the what-if. Empty without one.
    std::vector<Index> before;
    std::vector<Index> comparedList;
    std::optional<WhyNotExplanation> absence;
    /// Of the history, the list and the compared list.
    std::array<std::vector<CategoryShare>, 3> distributions;

    [[nodiscard]] SparseRow targets() const { return overview.fold->targets()[original.number.value_or(0)]; }
};

/// All that the page shows of one item.
struct ItemDetails {
    struct Impression {
        Index user = 0;
        std::size_t rank = 0;
        bool hit = false;
    };

    RunOverview overview;
    Index item = 0;
    std::vector<ExplainedItem> neighbours;
    /// The model cannot compare items, so the neighbours are those of plain ItemCF.
    bool borrowedNeighbours = false;
    std::vector<Impression> impressions;
};

/// For one of the user's test steps, by default the last, or else for their training history.
Query queryFor(const Fold& fold, Index user, std::optional<Index> step);
RunOverview overviewOf(const Pipeline& pipeline, const Run& run, const Job& job);
UserDetails userDetailsOf(const RunOverview& overview, const UserRequest& question, const Job& job);
ItemDetails itemDetailsOf(const RunOverview& overview, Index item, const Job& job);

} // namespace recscope
