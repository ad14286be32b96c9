#include "engine/data/event_reader.h"

#include "engine/compute/parallel.h"

namespace recscope {

struct EventReader::Placed {
    Moment step;
    /// A test file follows the data, unless the times say otherwise.
    bool followsData = false;
    /// Rows without a time, a position or a basket are steps of their own, even if they repeat a pair.
    bool standsAlone = false;
    /// Orders the rows of one basket.
    Moment own;
    SplitEvent read;

    [[nodiscard]] auto stepKey() const { return std::tie(step.time, followsData, step.position, step.tie); }
};

EventReader::EventReader(const Dataset& dataset, const Protocol& protocol, const RowSides& sides,
                         const Interactions& training, const Interactions* test)
    : sides_(sides),
      training_(training),
      test_(test),
      order_(dataset, protocol.seed, protocol.ties),
      minRating_(protocol.filters.minRating),
      weights_(protocol.weightsOfEvents(dataset)) {
    const auto add = [&](const RawRows& rows, std::vector<float> netCounts) {
        Ragged<Index> byUser = groupedByRow<Index>(training.rows(), [&](const auto& put) {
            for (Index row = 0; row < rows.size(); ++row) {
                put(rows.users[row], row);
            }
        });
        files_.push_back({&rows, std::move(byUser), std::move(netCounts)});
    };
    add(dataset.rows, dataset.rows.netCounts(sides.returns));
    if (dataset.testRows.size() > 0 && sides.later.empty() && (test != nullptr || !sides.testsFile)) {
        add(dataset.testRows, dataset.testRows.netCounts());
    }
    if (test != nullptr && !protocol.target.empty()) {
        targets_ = dataset.markEvents({&protocol.target, 1});
    }
}

std::optional<bool> EventReader::isTested(const File& file, Index row) const {
    const auto isIn = [&](const Interactions* pairs) {
        return pairs != nullptr && (*pairs)[file.rows->users[row]].placeOf(file.rows->items[row]);
    };
    const bool isData = &file == &files_.front();
    const bool mayTrain = sides_.testsFile ? isData : !sides_.isLater(row);
    const bool mayTest = sides_.testsFile ? !isData : sides_.tested.empty() || sides_.tested[row];
    if (mayTrain && isIn(&training_)) {
        return false;
    }
    const bool passes = !minRating_ || file.rows->ratings[row] >= static_cast<float>(*minRating_);
    return mayTest && passes && isIn(test_) ? std::optional(true) : std::nullopt;
}

void EventReader::place(const File& file, Index user, std::vector<Placed>& placed) const {
    const RawRows& rows = *file.rows;
    const std::size_t first = placed.size();
    placed.reserve(first + file.byUser.length(user));
    std::vector<Index> kept;
    for (const Index row : file.byUser[user]) {
        const float count = file.netCounts.empty() ? rows.count(row) : file.netCounts[row];
        if (const std::optional<bool> tested = isTested(file, row); tested && count > 0) {
            kept.push_back(row);
            const float weight = rows.events.empty() ? 1 : weights_[rows.events[row]];
            placed.push_back(
                {.followsData = sides_.testsFile && *tested,
                 .standsAlone =
                     rows.times[row] == noTime && rows.positions.empty() && rows.basket(row) == noBasket,
                 .own = order_.momentOf(rows, row),
                 .read = {{.item = rows.items[row], .count = count, .weight = weight},
                          rows.ratings[row],
                          *tested,
                          targets_.empty() || (!rows.events.empty() && targets_[rows.events[row]])}});
        }
    }
    std::vector<Moment> steps;
    order_.findSteps(rows, kept, steps);
    for (std::size_t at = 0; at < steps.size(); ++at) {
        placed[first + at].step = steps[at];
    }
}

std::vector<SplitEvent> EventReader::eventsOf(Index user) const {
    std::vector<Placed> placed;
    std::ranges::for_each(files_, [&](const File& file) { place(file, user, placed); });
    std::vector<const Placed*> order(placed.size());
    std::ranges::transform(placed, order.begin(), [](const Placed& each) { return &each; });
    std::ranges::stable_sort(order, {}, [](const Placed* each) {
        return std::tuple_cat(each->stepKey(),
                              std::tie(each->read.isTested, each->read.event.item, each->own));
    });

    std::vector<SplitEvent> events;
    events.reserve(order.size());
    Index step = 0;
    for (const Placed* before = nullptr; const Placed* each : order) {
        const SplitEvent& read = each->read;
        const bool sameStep = before != nullptr && before->stepKey() == each->stepKey() && !each->standsAlone;
        if (sameStep && events.back().event.item == read.event.item &&
            events.back().isTested == read.isTested) {
            SplitEvent& merged = events.back();
            merged.event.count += read.event.count;
            merged.event.weight = std::max(merged.event.weight, read.event.weight);
            merged.rating = isRated(read.rating) ? read.rating : merged.rating;
            merged.isTarget = merged.isTarget || read.isTarget;
        } else {
            step += before != nullptr && !sameStep ? 1U : 0U;
            Event& event = events.emplace_back(read).event;
            event.time = each->step.time;
            event.step = step;
        }
        before = each;
    }
    return events;
}

Ragged<Event> EventReader::timelines(const Job& job) const {
    return rowsInParallel<Event>(training_.rows(), job, [&](Index user) {
        const std::vector<SplitEvent> read = eventsOf(user);
        std::vector<Event> events(read.size());
        std::ranges::transform(read, events.begin(), &SplitEvent::event);
        return events;
    });
}

} // namespace recscope
