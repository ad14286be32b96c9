#include "engine/data/summary.h"

#include <algorithm>

namespace recscope {
std::optional<TimeSpan> timeSpanOf(const Times& times) {
    TimeSpan span{.first = std::numeric_limits<Time>::max(), .last = noTime};
    for (std::size_t place = 0; place < times.size(); ++place) {
        if (const Time time = times[place]; time != noTime) {
            span = {std::min(span.first, time), std::max(span.last, time)};
        }
    }
    return span.last == noTime ? std::nullopt : std::optional(span);
}

std::optional<Times> timesWithRepeats(const Dataset& dataset, const PreparedData& prepared) {
    const Dataset& selected = prepared.rowsOf(dataset);
    if (!dataset.hasTimes || prepared.merged.rows + prepared.returned ==
                                 std::size_t{selected.rows.size()} + selected.testRows.size()) {
        return std::nullopt;
    }
    const Interactions& pairs = prepared.pairs;
    if (pairs.size() == prepared.merged.rows && selected.testRows.size() == 0) {
        return selected.rows.times;
    }
    Times times;
    std::vector<bool> inData(pairs.size());
    for (const RawRows* rows : {&selected.rows, &selected.testRows}) {
        const bool isData = rows == &selected.rows;
        for (Index row = 0; row < rows->size(); ++row) {
            const std::optional<std::size_t> pair = pairs.positionOf(rows->users[row], rows->items[row]);
            // A test file may be a copy of some of the data's rows.
            if (pair && (isData || !inData[*pair] || pairs.times()[*pair] != rows->times[row])) {
                times.append(rows->times[row]);
                inData[*pair] = inData[*pair] || isData;
            }
        }
    }
    return times;
}

std::vector<EventCount> countEvents(const Dataset& dataset) {
    std::vector<EventCount> counts(dataset.events.size());
    std::ranges::transform(dataset.events, counts.begin(),
                           [](const std::string& name) { return EventCount{name}; });
    for (const Index event : dataset.rows.events) {
        ++counts[event].rows;
    }
    std::erase_if(counts, [](const EventCount& kind) { return kind.rows == 0; });
    std::ranges::stable_sort(counts, std::greater<>(), &EventCount::rows);
    return counts;
}

namespace {

std::size_t labelsInUse(const LabelColumn& categories, const std::vector<std::size_t>& itemRows) {
    std::vector<bool> used(categories.labels.size());
    for (Index item = 0; item < itemRows.size(); ++item) {
        for (const Index label : categories.of[item]) {
            used[label] = used[label] || itemRows[item] > 0;
        }
    }
    return static_cast<std::size_t>(std::count(used.begin(), used.end(), true));
}

} // namespace

double Summary::density() const {
    const double pairs = static_cast<double>(extent.users) * static_cast<double>(extent.items);
    return pairs == 0 ? 0 : static_cast<double>(extent.rows) / pairs;
}

std::optional<RatingSummary> summariseRatings(std::span<const float> ratings) {
    float lowest = std::numeric_limits<float>::max();
    float highest = std::numeric_limits<float>::lowest();
    double sum = 0;
    double count = 0;
    for (const float rating : ratings) {
        if (isRated(rating)) {
            lowest = std::min(lowest, rating);
            highest = std::max(highest, rating);
            sum += static_cast<double>(rating);
            ++count;
        }
    }
    if (count == 0) {
        return std::nullopt;
    }
    return RatingSummary{.lowest = asWritten(lowest), .highest = asWritten(highest), .mean = sum / count};
}

Summary summarise(const Dataset& dataset, const PreparedData& prepared, const LabelColumn* categories) {
    const std::optional<Times> times = timesWithRepeats(dataset, prepared);
    return {.extent = dataset.isItemsOnly() ? Extent{.items = dataset.items->size()} : prepared.afterCore,
            .categories =
                categories != nullptr ? labelsInUse(*categories, prepared.pairs.columnLengths()) : 0,
            .duplicates = prepared.duplicates,
            .skipped = dataset.skippedRows,
            .ratings = summariseRatings(prepared.pairs.ratings()),
            .times = timeSpanOf(times ? *times : prepared.pairs.times()),
            .events = countEvents(dataset)};
}

std::optional<double> giniIndex(std::vector<std::size_t> counts) {
    std::ranges::sort(counts);
    const auto size = static_cast<double>(counts.size());
    double weighted = 0;
    double total = 0;
    double place = 0;
    for (const std::size_t count : counts) {
        weighted += (2 * ++place - size - 1) * static_cast<double>(count);
        total += static_cast<double>(count);
    }
    if (size < 2 || total == 0) {
        return std::nullopt;
    }
    return weighted / total / (size - 1);
}

std::vector<Range> quintilesOf(std::span<const double> sorted) {
    std::vector<Range> fifths;
    auto start = sorted.begin();
    for (std::size_t fifth = 1; fifth <= 5 && start != sorted.end(); ++fifth) {
        if (const double high = sorted[(fifth * sorted.size() + 4) / 5 - 1]; high >= *start) {
            fifths.push_back({*start, high});
            start = std::ranges::upper_bound(sorted, high);
        }
    }
    return fifths;
}

} // namespace recscope
