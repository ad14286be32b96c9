#pragma once

#include "engine/data/protocol.h"
#include "engine/data/timelines.h"

namespace recscope {

/// An event, with what the test side needs of it.
struct SplitEvent {
    Event event;
    float rating = noRating;
    bool isTested = false;
    /// It has the event to predict, if there is one.
    bool isTarget = false;
};

/// Turns the raw rows of a split's two sides into each user's events.
class EventReader {
public:
    /// Without `test`, it reads the training side alone. All must outlive it.
    EventReader(const Dataset& dataset, const Protocol& protocol, const RowSides& sides,
                const Interactions& training, const Interactions* test);

    /// In order. Within a step, the training events come first.
    [[nodiscard]] std::vector<SplitEvent> eventsOf(Index user) const;
    /// Of every user.
    [[nodiscard]] Ragged<Event> timelines(const Job& job) const;

private:
    /// The data's rows, or the test file's.
    struct File {
        const RawRows* rows = nullptr;
        Ragged<Index> byUser;
        std::vector<float> netCounts;
    };
    struct Placed;

    /// Whether the row is tested. Empty if it is in neither set.
    [[nodiscard]] std::optional<bool> isTested(const File& file, Index row) const;
    void place(const File& file, Index user, std::vector<Placed>& placed) const;

    const RowSides& sides_;
    const Interactions& training_;
    const Interactions* test_;
    EventOrder order_;
    std::optional<double> minRating_;
    std::vector<File> files_;
    std::vector<float> weights_;
    /// Empty for all kinds.
    std::vector<bool> targets_;
};

} // namespace recscope
