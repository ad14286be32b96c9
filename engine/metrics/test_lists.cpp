#include "engine/metrics/test_lists.h"

namespace recscope {

TestLists markHits(const Lists& lists, std::span<const Index> cases, std::size_t top,
                   const Interactions& targets) {
    TestLists testLists{.cases = {cases.begin(), cases.end()}, .top = top};
    testLists.lists.reserve(std::min(cases.size() * top, lists.values().size()));
    std::vector<Index> testedBy(targets.columns(), targets.rows());
    for (std::size_t row = 0; row < cases.size(); ++row) {
        for (const Index item : targets[cases[row]].indices) {
            testedBy[item] = cases[row];
        }
        const std::span<const RankedItem> list = firstOf(lists[row], top);
        for (Index place = 0; place < list.size(); ++place) {
            if (testedBy[list[place].item] == cases[row]) {
                testLists.hits.append(place);
            }
        }
        testLists.hits.endRow();
        testLists.lists.appendRow(list);
    }
    return testLists;
}

} // namespace recscope
