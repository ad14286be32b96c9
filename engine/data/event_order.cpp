#include "engine/data/event_order.h"

#include "engine/data/split_positions.h"

#include <unordered_map>

namespace recscope {

Moment EventOrder::momentOf(const RawRows& rows, Index row) const {
    return {rows.times[row], rows.position(row),
            ties_ == Ties::ByFile ? row : pairHash(dataset_, seed_, rows.users[row], rows.items[row])};
}

void EventOrder::findSteps(const RawRows& rows, std::span<const Index> own,
                           std::vector<Moment>& steps) const {
    steps.resize(own.size());
    std::unordered_map<std::uint64_t, Moment> baskets;
    for (std::size_t place = 0; place < own.size(); ++place) {
        Moment& moment = steps[place] = momentOf(rows, own[place]);
        if (const std::uint64_t basket = rows.basket(own[place]); basket != noBasket) {
            moment.tie = ties_ == Ties::ByFile ? moment.tie : mixHash(seed_, basket);
            Moment& first = baskets.emplace(basket, moment).first->second;
            first = std::min(first, moment);
        }
    }
    for (std::size_t place = 0; place < own.size() && !baskets.empty(); ++place) {
        if (const std::uint64_t basket = rows.basket(own[place]); basket != noBasket) {
            steps[place] = baskets.at(basket);
        }
    }
}

} // namespace recscope
