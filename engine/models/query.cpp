#include "engine/models/query.h"

namespace recscope {

Query Query::with(const SparseRow& other, std::span<const Index> addedItems) const {
    Query changed = *this;
    changed.history = other;
    changed.added = addedItems;
    changed.edited = true;
    changed.answers = {};
    changed.number.reset();
    return changed;
}

Timeline QueryEvents::of(const Query& query) {
    const Training& training = query.training != nullptr ? *query.training : training_;
    const Timeline own =
        query.events.empty() && query.user ? training.timelines().byUser[*query.user] : query.events;
    if (query.number || (query.user && !query.edited)) {
        return own;
    }
    edited_.clear();
    std::vector<bool> isPlaced(query.history.size());
    std::optional<Index> lastStep;
    const auto nextStep = [&] { return edited_.empty() ? 0 : edited_.back().step + 1; };
    for (Event event : own) {
        if (const std::optional<std::size_t> place = query.history.placeOf(event.item)) {
            isPlaced[*place] = true;
            event.step = std::exchange(lastStep, event.step) == event.step ? edited_.back().step : nextStep();
            edited_.push_back(event);
        }
    }
    Time time = std::max(now(own), training.timelines().end);
    const auto append = [&](std::size_t place) {
        time += time == noTime ? 0 : 1;
        edited_.push_back({time, query.history.indices[place], nextStep(), query.history.count(place)});
    };
    const std::vector<bool> isOwn = isPlaced;
    for (const Index item : query.added) {
        if (const std::optional<std::size_t> place = query.history.placeOf(item); place && !isOwn[*place]) {
            isPlaced[*place] = true;
            append(*place);
        }
    }
    for (std::size_t place = 0; place < isPlaced.size(); ++place) {
        if (!isPlaced[place]) {
            append(place);
        }
    }
    return edited_;
}

Timeline lastSteps(Timeline events, std::size_t count) {
    if (events.empty() || events.back().step < count) {
        return events;
    }
    return {std::ranges::upper_bound(events, events.back().step - count, {}, &Event::step), events.end()};
}

} // namespace recscope
