#include "engine/import/return_rows.h"

#include "engine/data/event_kinds.h"

#include <map>

namespace recscope {
namespace {

/// `own` are the purchases and returns of one pair. Returns how many of the returns cancel something.
std::size_t cancelPurchases(RawRows& rows, std::vector<Index>& own, const std::vector<bool>& isReturn) {
    // At one time the purchases come first, and nothing goes by the order of the file.
    std::ranges::sort(own, {}, [&](Index row) {
        const bool isTimed = rows.times[row] != noTime;
        return std::tuple(rows.times[row], isTimed ? 0 : rows.position(row), isReturn[row],
                          rows.position(row), rows.basket(row), rows.counts[row]);
    });
    std::vector<std::pair<Index, float>> held;
    std::size_t matched = 0;
    for (const Index row : own) {
        if (!isReturn[row]) {
            held.emplace_back(row, rows.counts[row]);
            continue;
        }
        matched += held.empty() ? 0U : 1U;
        for (float owed = rows.counts[row]; owed > 0 && !held.empty();) {
            auto& [purchase, left] = held.back();
            const float taken = std::min(owed, left);
            rows.returns.push_back({purchase, taken, rows.times[row], rows.position(row)});
            owed -= taken;
            left -= taken;
            if (left <= 0) {
                held.pop_back();
            }
        }
    }
    return matched;
}

} // namespace

void ReturnRows::markAsNoPurchase(Index row) {
    noPurchase_.resize(row + 1);
    noPurchase_[row] = true;
}

std::size_t ReturnRows::match(RawRows& rows, const Interner& users, const Interner& items,
                              const Interner& events) const {
    if (read_.empty()) {
        return 0;
    }
    std::vector<bool> isReturn(rows.size());
    std::vector<bool> hasReturns(users.size());
    std::map<std::pair<Index, Index>, std::vector<Index>> rowsOfPair;
    for (const Read& each : read_) {
        isReturn[each.row] = true;
        const std::optional<Index> user = users.find(each.user);
        if (const std::optional<Index> item = items.find(each.item); user && item) {
            rowsOfPair[{*user, *item}].push_back(each.row);
            hasReturns[*user] = true;
        }
    }
    std::vector<bool> purchases(events.size());
    for (Index kind = 0; kind < events.size(); ++kind) {
        purchases[kind] = isPurchaseEvent(events.text(kind));
    }
    const bool namesPurchases = !rows.events.empty() && std::ranges::count(purchases, true) > 0;
    for (Index row = 0; row < rows.size(); ++row) {
        if (!isReturn[row] && hasReturns[rows.users[row]] &&
            (row >= noPurchase_.size() || !noPurchase_[row]) &&
            (!namesPurchases || purchases[rows.events[row]])) {
            if (const auto found = rowsOfPair.find({rows.users[row], rows.items[row]});
                found != rowsOfPair.end()) {
                found->second.push_back(row);
            }
        }
    }
    std::size_t matched = 0;
    for (auto& [pair, own] : rowsOfPair) {
        matched += cancelPurchases(rows, own, isReturn);
    }
    std::ranges::stable_sort(rows.returns, {}, &Return::row);
    rows = rows.select([&](Index row) { return !isReturn[row]; });
    return read_.size() - matched;
}

} // namespace recscope
