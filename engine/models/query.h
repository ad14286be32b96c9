#pragma once

#include "engine/data/fold.h"

namespace recscope {

/// A stranger's value of one of the users' attributes, as a label or a number.
struct AttributeValue {
    std::string attribute;
    std::string value;

    bool operator==(const AttributeValue&) const = default;
};

/// Someone to score for. One call serves evaluation, a what-if and a new user.
struct Query {
    /// Empty for someone who is not in the data.
    std::optional<Index> user;
    SparseRow history;
    /// Whether `history` is something other than the user's training interactions.
    bool edited = false;
    /// In place of a known user's attributes.
    std::span<const AttributeValue> traits;
    /// In the order asked. Their items stay off the list, as those of `leftOut` do.
    std::span<const Answer> answers;
    std::span<const Index> leftOut;
    /// The items that were added to the history, in that order.
    std::span<const Index> added;

    /// The events of a test step. Otherwise they are the user's in `training`, or in the model's own training
    /// set.
    Timeline events;
    const Training* training = nullptr;
    /// Its number among a fold's cases, while it is unchanged.
    std::optional<Index> number;
    /// Keeps `history` alive where the training set does not.
    std::shared_ptr<const OwnedRow> storage;

    static Query of(const Training& training, Index user) {
        return {.user = user, .history = training.byUser[user], .training = &training};
    }
    /// The same person at the same moment, with another history.
    [[nodiscard]] Query with(const SparseRow& other, std::span<const Index> addedItems) const;
};

/// Gives queries' histories in order. Each thread has its own.
class QueryEvents {
public:
    explicit QueryEvents(const Training& training, const Job& job = {})
        : training_(training), end_(training.timelines(job).end) {}

    /// An edited history loses the events of the items that it lacks, and each new item is a step that has
    /// only just happened. Valid until the next call.
    Timeline of(const Query& query);
    /// What ages count back from: the end of training, or the latest event if that is later.
    [[nodiscard]] Time now(Timeline events) const {
        return events.empty() ? end_ : std::max(end_, events.back().time);
    }

private:
    const Training& training_;
    Time end_;
    std::vector<Event> edited_;
};

/// The timeline's last `count` steps.
Timeline lastSteps(Timeline events, std::size_t count);

} // namespace recscope
