#pragma once

#include "engine/analysis/experiment.h"
#include "engine/analysis/explain/explain_details.h"
#include "engine/results/chart.h"
#include "engine/results/result.h"

namespace recscope {

/// The power of ten in which a list's scores are shown, so that tiny ones stay readable.
struct ScoreUnit {
    int exponent = 0;

    static ScoreUnit of(std::span<const ExplainedItem> list);
    /// Without the unit.
    [[nodiscard]] std::string format(double score) const;
    /// As in ` × 10⁻⁴`. Empty for a unit of 1.
    [[nodiscard]] std::string suffix() const;
};

/// Makes the tables of the Explain page. Each table keeps what it reads alive.
class ExplainTables {
public:
    /// In the order of the overview's users.
    static Table users(const RunOverview& overview);
    /// In the order of the catalogue.
    static Table items(const RunOverview& overview);

    static Table list(const std::shared_ptr<const UserDetails>& details);
    /// A row of `parts`.
    struct PartRow {
        Reason reason;
        /// It belongs to the member above it, and is in that member's own units.
        bool isNested = false;
        bool isOpen = false;
    };
    /// The reasons that carry weight. Under each blend member that is open come its own.
    static std::vector<PartRow> partRows(const std::vector<Reason>& reasons,
                                         const std::function<bool(const Reason&)>& isOpen);
    static Table parts(const Text& title, const std::vector<PartRow>& rows, ScoreUnit unit);
    static Chart taste(const UserDetails& details, const PinnedRun* compared);

    static Table neighbours(const std::shared_ptr<const ItemDetails>& details);
    static Table audience(const std::shared_ptr<const ItemDetails>& details);
};

} // namespace recscope
