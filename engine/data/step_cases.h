#pragma once

#include "engine/compute/parallel.h"
#include "engine/data/event_reader.h"

namespace recscope {

/// A merged history that owns its entries.
struct OwnedRow {
    std::vector<Index> items;
    std::vector<float> ratings;
    std::vector<float> counts;

    [[nodiscard]] SparseRow row() const { return {items, ratings, counts}; }
};

/// The test cases of a fold that predicts the next step: one for each test step with something before it.
/// Their numbers follow those of the users, and each user's are consecutive.
class StepCases {
public:
    /// `heldOut` has every pair of the test side, whatever counts as a hit.
    StepCases(const EventReader& reader, const Interactions& heldOut, const Protocol& protocol,
              const Job& job);

    [[nodiscard]] Index first() const { return events_.rows(); }
    [[nodiscard]] Index end() const { return targets_.rows(); }
    [[nodiscard]] Index userOf(Index number) const { return cases_[number - first()].user; }
    /// The user's cases, of which there may be none.
    [[nodiscard]] Block casesOf(Index user) const;
    /// All that came before the case.
    [[nodiscard]] Timeline eventsBefore(Index number) const {
        return events_[userOf(number)].first(cases_[number - first()].known);
    }
    /// The same, merged by item.
    [[nodiscard]] OwnedRow historyOf(Index number) const;
    /// A row for each case number. Those of the users are empty.
    [[nodiscard]] const Interactions& targets() const { return targets_; }
    /// Targets that were in their case's history. Unless repeats are allowed, they are left out.
    [[nodiscard]] std::size_t repeats() const { return repeats_; }
    [[nodiscard]] std::size_t bytes() const {
        return events_.bytes() + ratings_.bytes() + byItem_.bytes() + bytesOf(cases_) + targets_.bytes();
    }

private:
    struct Case {
        Index user = 0;
        /// How many of the user's events are its history.
        Index known = 0;
    };

    void addCases(Index user, std::span<const SplitEvent> events, const Protocol& protocol,
                  std::vector<Index>& seenBy);

    Duplicates rule_;
    /// By user, of both sides.
    Ragged<Event> events_;
    Ragged<float> ratings_;
    /// The places of a user's events, by item and then by time.
    Ragged<Index> byItem_;
    std::vector<Case> cases_;
    Interactions targets_;
    std::size_t repeats_ = 0;
};

} // namespace recscope
