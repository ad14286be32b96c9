#include "engine/data/dataset.h"

#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope {

void RawRows::reserve(std::size_t count) {
    reserveLarge(users, count);
    reserveLarge(items, count);
    reserveLarge(ratings, count);
    times.reserve(count);
}

RawRows RawRows::select(const std::function<bool(Index)>& keep) const {
    RawRows kept;
    for (Index row = 0; row < size(); ++row) {
        if (!keep(row)) {
            continue;
        }
        kept.append(users[row], items[row], ratings[row], times[row]);
        if (!counts.empty()) {
            kept.counts.push_back(counts[row]);
        }
        if (!events.empty()) {
            kept.events.push_back(events[row]);
        }
    }
    return kept;
}

Dataset Dataset::withRows(RawRows others, RawRows otherTestRows, Key key) const {
    return {.name = name,
            .origin = origin,
            .users = users,
            .items = items,
            .rows = std::move(others),
            .testRows = std::move(otherTestRows),
            .events = events,
            .hasRatings = hasRatings,
            .hasTimes = hasTimes,
            .fingerprint = key};
}

std::vector<bool> Dataset::markEvents(std::span<const std::string> names) const {
    constexpr std::size_t maxNamed = 20;
    std::vector<bool> marks(events.size());
    for (const std::string& wanted : names) {
        bool found = false;
        for (std::size_t kind = 0; kind < events.size(); ++kind) {
            if (labelKey(events[kind]) == labelKey(wanted)) {
                marks[kind] = found = true;
            }
        }
        if (!found) {
            const std::span<const std::string> known =
                std::span(events).first(std::min(events.size(), maxNamed));
            throw Error(
                events.empty()
                    ? Text::tr("There is no event \"%1\": this data has no event column.").with(wanted)
                    : Text::tr("There is no event \"%1\". The events in the data are: %2.")
                          .with(wanted, commaSeparated({known.begin(), known.end()})));
        }
    }
    return marks;
}

double asWritten(float number) {
    return parseNumber(fmt::to_string(number)).value_or(static_cast<double>(number));
}

} // namespace recscope
