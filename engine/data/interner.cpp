#include "engine/data/interner.h"

#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {

Index Interner::add(std::string_view text, Slot& slot) {
    // A second probe is a mispredicted branch, so a table that fits in the cache is kept emptier.
    constexpr std::size_t cachedSlots = 1U << 15U;
    slot = {codeOf(text), static_cast<Index>(text.size()), size()};
    texts_.emplace_back(text);
    bytes_ += bytesHeldFor(text);
    if (texts_.size() * (slots_.size() < cachedSlots ? 8 : 2) > slots_.size()) {
        for (const Slot& moved : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (moved.number != unused) {
                slots_[slotOf(texts_[moved.number])] = moved;
            }
        }
    }
    return size() - 1;
}

std::optional<Index> Interner::find(std::string_view text) const {
    const Index number = slots_[slotOf(text)].number;
    return number == unused ? std::nullopt : std::optional(number);
}

Interner::Sorted Interner::sorted() const {
    std::vector<std::pair<std::string_view, Index>> order;
    order.reserve(size());
    for (const std::string& text : texts_) {
        order.emplace_back(text, static_cast<Index>(order.size()));
    }
    // Merging is quick on ids that come nearly in order, as they mostly do.
    std::ranges::stable_sort(order, naturallyBefore, [](const auto& entry) { return entry.first; });
    Sorted result{.places = std::vector<Index>(size())};
    result.texts.reserve(size());
    for (const auto& [text, number] : order) {
        result.places[number] = static_cast<Index>(result.texts.size());
        result.texts.emplace_back(text);
    }
    return result;
}

} // namespace recscope
