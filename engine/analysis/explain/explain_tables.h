#pragma once

#include "engine/analysis/experiment.h"
#include "engine/analysis/explain/explain_details.h"
#include "engine/results/chart.h"
#include "engine/results/result.h"

namespace recscope {

/// Makes the tables of the Explain page. Each table keeps what it reads alive.
class ExplainTables {
public:
    /// In the order of the overview's lists.
    static Table users(const RunOverview& overview);
    /// In the order of the catalogue.
    static Table items(const RunOverview& overview);

    /// What was added, and then the training interactions, the best rated first.
    static std::vector<Index> historyOrder(const UserDetails& details);
    static Table history(const std::shared_ptr<const UserDetails>& details);
    static Table list(const std::shared_ptr<const UserDetails>& details);
    /// The reasons that carry weight.
    static Table parts(const Text& title, const std::vector<Reason>& reasons);
    static Chart taste(const UserDetails& details, const PinnedRun* compared);

    static Table neighbours(const std::shared_ptr<const ItemDetails>& details);
    static Table audience(const std::shared_ptr<const ItemDetails>& details);
};

} // namespace recscope
