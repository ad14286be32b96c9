#include "engine/metrics/test_lists.h"

namespace recscope {

TestLists markHits(const Lists& lists, std::span<const Index> users, std::size_t top,
                   const Interactions& test) {
    TestLists testLists{.users = {users.begin(), users.end()}, .top = top};
    testLists.lists.reserve(std::min(users.size() * top, lists.values().size()));
    std::vector<Index> testedBy(test.columns(), test.rows());
    for (std::size_t row = 0; row < users.size(); ++row) {
        for (const Index item : test[users[row]].indices) {
            testedBy[item] = users[row];
        }
        const std::span<const RankedItem> list = firstOf(lists[row], top);
        for (Index place = 0; place < list.size(); ++place) {
            if (testedBy[list[place].item] == users[row]) {
                testLists.hits.append(place);
            }
        }
        testLists.hits.endRow();
        testLists.lists.appendRow(list);
    }
    return testLists;
}

} // namespace recscope
