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
    auto next = returns.begin();
    for (Index row = 0; row < size(); ++row) {
        if (!keep(row)) {
            continue;
        }
        for (next = std::ranges::lower_bound(next, returns.end(), row, {}, &Return::row);
             next != returns.end() && next->row == row; ++next) {
            kept.returns.emplace_back(*next).row = kept.size();
        }
        kept.append(users[row], items[row], ratings[row], times[row]);
        const auto copy = [&](auto column) {
            if (!(this->*column).empty()) {
                (kept.*column).push_back((this->*column)[row]);
            }
        };
        copy(&RawRows::counts);
        copy(&RawRows::events);
        copy(&RawRows::baskets);
        copy(&RawRows::positions);
    }
    return kept;
}

std::vector<float> RawRows::netCounts(const std::vector<bool>& marks) const {
    std::vector<float> left = returns.empty() ? std::vector<float>() : counts;
    for (std::size_t place = 0; place < returns.size(); ++place) {
        if (const Index row = returns[place].row; marks.empty() || marks[place]) {
            left[row] -= returns[place].quantity;
            // Fractions such as kilograms do not cancel exactly.
            left[row] = left[row] > 1e-6F * counts[row] ? left[row] : 0;
        }
    }
    return left;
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
            .hasBaskets = hasBaskets,
            .hasPositions = hasPositions,
            .hasQuantities = hasQuantities,
            .unit = unit,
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
