#pragma once

#include "engine/compute/job.h"
#include "engine/data/interactions.h"

#include <functional>
#include <mutex>

namespace recscope {

/// One interaction of a user's timeline. The rows of one item in one step are one event.
struct Event {
    /// Its step's.
    Time time = noTime;
    Index item = 0;
    /// Counts from 0. A step is a basket, or an interaction that is in none.
    Index step = 0;
    /// Net of returns.
    float count = 1;
    /// The weight of its kind.
    float weight = 1;
};

/// A user's events, the earliest first.
using Timeline = std::span<const Event>;

/// Every training event, by user.
struct Timelines {
    Ragged<Event> byUser;
    /// The latest time among them.
    Time end = noTime;
};

/// What a training set's events say beyond the merged matrix.
struct EventTraits {
    bool hasTimes = false;
    /// Without one, the order of the steps is random.
    bool hasOrder = false;
    bool hasBaskets = false;
    bool hasQuantities = false;
    /// Some of them are not purchases, but views or the like.
    bool hasOtherKinds = false;
    /// Some kind of event weighs other than 1.
    bool hasWeights = false;
};

/// Timelines that are made when they are first asked for, since most models never do. Any thread may ask.
class LazyTimelines {
public:
    /// Is given the training matrix.
    using Make = std::function<Ragged<Event>(const Interactions&, const Job&)>;

    explicit LazyTimelines(Make make) : make_(std::move(make)) {}
    const Timelines& get(const Interactions& training, const Job& job);

private:
    Make make_;
    std::mutex mutex_;
    std::atomic<bool> made_ = false;
    Timelines timelines_;
};

} // namespace recscope
