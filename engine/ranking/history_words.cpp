#include "engine/ranking/history_words.h"

#include <cmath>

namespace recscope {

Text withCount(const Text& words, const SparseRow& row, Index index, const Training& training) {
    const std::optional<std::size_t> place = row.placeOf(index);
    const float count = place ? row.count(*place) : 1;
    if (count == 1) {
        return words;
    }
    const Text pattern =
        training.events.hasQuantities ? Text::tr("%1 (quantity %2)") : Text::tr("%1 (%2 times)");
    return count == std::floor(count) ? pattern.with(words, std::llround(count)) : pattern.with(words, count);
}

Text whenText(Index item, Timing timing, const Query& query, const Training& training) {
    if (timing == Timing::None || !training.events.hasOrder) {
        return {};
    }
    QueryEvents timelines(training);
    const Timeline events = timelines.of(query);
    const auto latest = std::ranges::find(events.rbegin(), events.rend(), item, &Event::item);
    if (latest == events.rend()) {
        return {};
    }
    if (timing == Timing::Date && latest->time != noTime && std::ranges::count(query.added, item) == 0) {
        return Text::tr("on %1").with(dayInWords(latest->time, timelines.now(events)));
    }
    const std::size_t back = events.back().step - latest->step + 1;
    return training.events.hasBaskets && !training.events.hasOtherKinds
               ? counted(back, Text::tr("in the last order"), Text::tr("%1 orders ago"))
               : counted(back, Text::tr("%1 step ago"), Text::tr("%1 steps ago"));
}

Text repeatText(Index item, const Query& query, const Training& training) {
    const auto steps =
        static_cast<std::size_t>(std::ranges::count(QueryEvents(training).of(query), item, &Event::item));
    Text often = counted(steps, Text::tr("In the history once"), Text::tr("In the history %1 times"));
    const bool arePurchases = !training.events.hasOtherKinds;
    if (arePurchases && training.events.hasBaskets) {
        often = counted(steps, Text::tr("Bought in %1 order"), Text::tr("Bought in %1 orders"));
    } else if (arePurchases && training.events.hasQuantities) {
        often = counted(steps, Text::tr("Bought once"), Text::tr("Bought %1 times"));
    }
    const Text when = whenText(item, Timing::Date, query, training);
    if (when.empty()) {
        return often;
    }
    return (steps == 1 ? Text::tr("%1, %2") : Text::tr("%1, last %2")).with(often, when);
}

} // namespace recscope
