#pragma once

#include "engine/analysis/experiment.h"
#include "engine/analysis/explain/stories.h"
#include "engine/results/chart.h"
#include "engine/results/result.h"

namespace recscope {

/// Puts stories into the rows and columns of the Explain page. Each table keeps what it reads alive.
class StoryTables {
public:
    /// In the order of the overview's lists.
    static Table users(const Overview& overview);
    /// In the order of the catalogue.
    static Table items(const Overview& overview);

    /// What was added, and then the training rows, the best rated first.
    static std::vector<Index> historyOrder(const UserStory& story);
    static Table history(const std::shared_ptr<const UserStory>& story);
    static Table list(const std::shared_ptr<const UserStory>& story);
    /// The reasons that carry weight.
    static Table parts(const Text& title, const std::vector<Reason>& reasons);
    static Chart taste(const UserStory& story, const PinnedRun* beside);

    static Table neighbours(const std::shared_ptr<const ItemStory>& story);
    static Table audience(const std::shared_ptr<const ItemStory>& story);
};

} // namespace recscope
