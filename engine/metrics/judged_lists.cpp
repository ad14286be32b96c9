#include "engine/metrics/judged_lists.h"

namespace recscope {

JudgedLists judge(const Lists& lists, std::span<const Index> users, std::size_t top,
                  const Interactions& test) {
    JudgedLists judged{.users = {users.begin(), users.end()}, .top = top};
    judged.lists.reserve(std::min(users.size() * top, lists.values().size()));
    std::vector<Index> testedBy(test.columns(), test.rows());
    for (std::size_t row = 0; row < users.size(); ++row) {
        for (const Index item : test[users[row]].indices) {
            testedBy[item] = users[row];
        }
        const std::span<const Listed> list = firstOf(lists[row], top);
        for (Index place = 0; place < list.size(); ++place) {
            if (testedBy[list[place].item] == users[row]) {
                judged.hits.append(place);
            }
        }
        judged.hits.endRow();
        judged.lists.appendRow(list);
    }
    return judged;
}

} // namespace recscope
