#include "engine/data/step_cases.h"

#include "engine/data/prepare.h"

namespace recscope {

StepCases::StepCases(const EventReader& reader, const Interactions& heldOut, const Protocol& protocol,
                     const Job& job)
    : rule_(protocol.filters.duplicates), targets_(heldOut.columns()) {
    const Ragged<SplitEvent> read = rowsInParallel<SplitEvent>(heldOut.rows(), job, [&](Index user) {
        return heldOut.length(user) > 0 ? reader.eventsOf(user) : std::vector<SplitEvent>();
    });
    for (Index user = 0; user < read.rows(); ++user) {
        targets_.endRow();
    }
    std::vector<Index> seenBy(heldOut.columns(), heldOut.rows());
    for (Index user = 0; user < read.rows(); ++user) {
        job.throwIfStopped();
        for (Index place = 0; const SplitEvent& each : read[user]) {
            events_.append(each.event);
            ratings_.append(each.rating);
            byItem_.append(place++);
        }
        events_.endRow();
        ratings_.endRow();
        byItem_.endRow();
        std::ranges::sort(byItem_[user], {},
                          [own = events_[user]](Index place) { return std::pair(own[place].item, place); });
        addCases(user, read[user], protocol, seenBy);
    }
}

void StepCases::addCases(Index user, std::span<const SplitEvent> events, const Protocol& protocol,
                         std::vector<Index>& seenBy) {
    for (std::size_t first = 0; first < events.size();) {
        const auto sameStepAndSide = [&](const SplitEvent& each) {
            return each.event.step == events[first].event.step && each.isTested == events[first].isTested;
        };
        const std::span<const SplitEvent> rest = events.subspan(first);
        const std::span<const SplitEvent> step(rest.begin(), std::ranges::find_if_not(rest, sameStepAndSide));
        const std::size_t before = targets_.size();
        for (const auto& [event, rating, isTested, isTarget] : step) {
            const bool isRepeat = std::exchange(seenBy[event.item], user) == user;
            if (isTested && isTarget && first > 0 &&
                (!protocol.relevant || rating >= static_cast<float>(*protocol.relevant))) {
                repeats_ += isRepeat ? 1 : 0;
                if (protocol.repeats || !isRepeat) {
                    targets_.append(event.item, rating, event.time, event.count);
                }
            }
        }
        if (targets_.size() > before) {
            targets_.endRow();
            cases_.push_back({user, static_cast<Index>(first)});
        }
        first += step.size();
    }
}

Block StepCases::casesOf(Index user) const {
    const auto own = std::ranges::equal_range(cases_, user, {}, &Case::user);
    return {first() + static_cast<Index>(own.begin() - cases_.begin()),
            first() + static_cast<Index>(own.end() - cases_.begin())};
}

OwnedRow StepCases::historyOf(Index number) const {
    const auto [user, known] = cases_[number - first()];
    OwnedRow history;
    RatingMerger rating(rule_);
    for (const Index place : byItem_[user]) {
        if (place >= known) {
            continue;
        }
        const Event& event = events_[user][place];
        if (history.items.empty() || history.items.back() != event.item) {
            rating = RatingMerger(rule_);
            history.items.push_back(event.item);
            history.ratings.emplace_back();
            history.counts.emplace_back();
        }
        rating.add(ratings_[user][place]);
        history.ratings.back() = rating.merged();
        history.counts.back() += event.count;
    }
    return history;
}

} // namespace recscope
