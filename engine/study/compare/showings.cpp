#include "engine/study/compare/showings.h"

#include "engine/data/summary.h"

#include <algorithm>
#include <numeric>

namespace recscope {
namespace {

/// The items of the lists that count, each list in ascending order.
Ragged<Index> sortedItemsOf(const JudgedLists& judged, const Fold& fold, bool returningOnly) {
    Ragged<Index> items;
    for (std::size_t row = 0; row < judged.users.size(); ++row) {
        if (!returningOnly || fold.training->byUser.length(judged.users[row]) > 0) {
            for (const Listed& listed : judged.lists[row]) {
                items.append(listed.item);
            }
            items.endRow();
            std::ranges::sort(items[items.rows() - 1]);
        }
    }
    return items;
}

Lorenz lorenzOverCatalogue(const std::vector<std::size_t>& byItem, const Fold& fold) {
    std::vector<std::size_t> counts;
    counts.reserve(fold.catalogue.items.size());
    for (const Index item : fold.catalogue.items) {
        counts.push_back(byItem[item]);
    }
    return lorenzOf(std::move(counts));
}

double overlapOf(const Ragged<Index>& first, const Ragged<Index>& second) {
    std::size_t shared = 0;
    for (Index row = 0; row < first.rows(); ++row) {
        shared += sharedCount(first[row], second[row]);
    }
    return static_cast<double>(shared) / static_cast<double>(std::max<std::size_t>(1, first.values().size()));
}

} // namespace

Lorenz lorenzOf(std::vector<std::size_t> counts) {
    constexpr std::size_t mostSteps = 500;
    Lorenz lorenz{{{0, 0}}, giniIndex(counts)};
    std::ranges::sort(counts);
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    const std::size_t steps = counts.empty() || counts.back() == 0 ? 0 : std::min(counts.size(), mostSteps);
    for (std::size_t step = 1; step <= steps; ++step) {
        const std::size_t items = step * counts.size() / steps;
        lorenz.points.emplace_back(static_cast<double>(items) / static_cast<double>(counts.size()),
                                   static_cast<double>(counts[items - 1]) /
                                       static_cast<double>(counts.back()));
    }
    return lorenz;
}

Showings showingsOf(const Pipeline& pipeline, const Lineup& lineup, const Job& job) {
    const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
    Showings showings{lineup, lorenzOverCatalogue(fold->training->byItem.rowLengths(), *fold)};
    showings.returningOnly =
        !lineup.runs.empty() && evaluate(pipeline, lineup.runs.front().run, {}, job).leadsWithReturning;
    std::vector<Ragged<Index>> lists;
    for (const NamedRun& named : lineup.runs) {
        lists.push_back(sortedItemsOf(*pipeline.lists({named.run}, job), *fold, showings.returningOnly));
        std::vector<std::size_t> shown(fold->test.columns());
        for (const Index item : lists.back().values()) {
            ++shown[item];
        }
        showings.runs.push_back(lorenzOverCatalogue(shown, *fold));
    }
    for (const Ragged<Index>& first : lists) {
        job.report(1);
        std::vector<double>& row = showings.overlaps.emplace_back();
        for (const Ragged<Index>& second : lists) {
            row.push_back(overlapOf(first, second));
        }
    }
    return showings;
}

} // namespace recscope
