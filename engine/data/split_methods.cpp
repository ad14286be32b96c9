#include "engine/data/split_methods.h"

#include "engine/data/split_positions.h"

#include <algorithm>

namespace recscope {
namespace {

/// A run of places in a shuffled order, as shares of the whole.
struct Slice {
    double from = 0;
    double to = 0;
};

Slice foldSlice(const SplitInput& input) {
    const double folds = input.settings.number("folds");
    return {static_cast<double>(input.fold) / folds, static_cast<double>(input.fold + 1) / folds};
}

/// Says which of the hashes fall into a slice of their ascending order.
class HashSlice {
public:
    HashSlice(std::vector<std::uint64_t> hashes, Slice slice)
        : low_(boundAt(hashes, slice.from)), high_(boundAt(hashes, slice.to)) {}

    [[nodiscard]] bool holds(std::uint64_t hash) const { return hash >= low_ && hash < high_; }

private:
    static std::uint64_t boundAt(std::vector<std::uint64_t>& hashes, double share) {
        const std::size_t place = shareOf(hashes.size(), share);
        if (place >= hashes.size()) {
            return std::numeric_limits<std::uint64_t>::max();
        }
        return place == 0 ? 0 : valueAtPlace(hashes, place);
    }

    std::uint64_t low_;
    std::uint64_t high_;
};

/// Marks a slice of those users or items that have interactions.
std::vector<bool> drawEntities(const Entities& entities, const std::vector<std::size_t>& rows,
                               std::uint64_t seed, Slice slice) {
    std::vector<std::uint64_t> hashes;
    for (Index entity = 0; entity < entities.size(); ++entity) {
        if (rows[entity] > 0) {
            hashes.push_back(mixHash(seed, entities.hashes[entity]));
        }
    }
    const HashSlice drawn(std::move(hashes), slice);
    std::vector<bool> marks(entities.size());
    for (Index entity = 0; entity < entities.size(); ++entity) {
        marks[entity] = drawn.holds(mixHash(seed, entities.hashes[entity]));
    }
    return marks;
}

template <typename IsTest>
TrainTestSplit splitWhere(const Interactions& pairs, IsTest isTest) {
    const std::vector<bool> marks = pairs.mark(isTest);
    return {.training = pairs.select(marks, false), .test = pairs.select(marks, true)};
}

/// Holds out a slice of the interactions of the marked users.
TrainTestSplit splitPerUser(const SplitInput& input, const std::vector<bool>& users, std::uint64_t seed,
                            Slice slice) {
    const auto hashOf = [&](Index user, std::size_t position) {
        return pairHash(input.dataset, seed, user, input.pairs.column(position));
    };
    std::vector<std::uint64_t> hashes;
    reserveLarge(hashes, input.pairs.size());
    input.pairs.forEach([&](Index user, std::size_t position) {
        if (users[user]) {
            hashes.push_back(hashOf(user, position));
        }
    });
    const HashSlice drawn(std::move(hashes), slice);
    return splitWhere(input.pairs, [&](Index user, std::size_t position) {
        return users[user] && drawn.holds(hashOf(user, position));
    });
}

TrainTestSplit withUsersHeldOut(const SplitInput& input, const std::vector<bool>& users) {
    TrainTestSplit split = splitWhere(input.pairs, [&](Index user, std::size_t) { return users[user]; });
    split.holdsOut = [users](Index user, Index, Time) -> bool { return users[user]; };
    return split;
}

std::vector<bool> everyUser(const SplitInput& input) {
    std::vector<bool> users(input.pairs.rows(), true);
    return users;
}

} // namespace

TrainTestSplit splitHoldout(const SplitInput& input) {
    return splitPerUser(input, everyUser(input), mixHash(input.seed, input.fold),
                        {0, input.settings.number("test")});
}

TrainTestSplit splitKFold(const SplitInput& input) {
    return splitPerUser(input, everyUser(input), mixHash(input.seed, 0), foldSlice(input));
}

TrainTestSplit splitUserFolds(const SplitInput& input) {
    const std::vector<bool> users =
        drawEntities(*input.dataset.users, input.pairs.rowLengths(), input.seed, foldSlice(input));
    return splitPerUser(input, users, mixHash(input.seed, 0), {0, input.settings.number("test")});
}

TrainTestSplit splitColdUsers(const SplitInput& input) {
    const std::vector<bool> cold = drawEntities(*input.dataset.users, input.pairs.rowLengths(), input.seed,
                                                {0, input.settings.number("share")});
    return withUsersHeldOut(input, cold);
}

TrainTestSplit splitColdItems(const SplitInput& input) {
    const std::vector<bool> cold = drawEntities(*input.dataset.items, input.pairs.columnLengths(), input.seed,
                                                {0, input.settings.number("share")});
    TrainTestSplit split = splitWhere(
        input.pairs, [&](Index, std::size_t position) { return cold[input.pairs.column(position)]; });
    split.holdsOut = [cold](Index, Index item, Time) -> bool { return cold[item]; };
    return split;
}

TrainTestSplit splitLatestUsers(const SplitInput& input) {
    using Arrival = std::pair<Time, Index>;
    std::vector<Arrival> arrivals;
    input.pairs.forEach([&](Index user, std::size_t position) {
        const Arrival arrival(input.pairs.times()[position], user);
        if (arrivals.empty() || arrivals.back().second != user) {
            arrivals.push_back(arrival);
        }
        arrivals.back() = std::min(arrivals.back(), arrival);
    });
    std::ranges::sort(arrivals, std::greater<>());
    std::vector<bool> late(input.pairs.rows());
    for (const auto& [time, user] :
         std::span(arrivals).first(shareOf(arrivals.size(), input.settings.number("test")))) {
        late[user] = true;
    }
    return withUsersHeldOut(input, late);
}

TrainTestSplit splitTestFile(const SplitInput& input) {
    Interactions listed = testFilePairs(input.dataset, input.filters.duplicates, input.job);
    TrainTestSplit split = splitWhere(input.pairs, [&](Index user, std::size_t position) {
        return listed[user].find(input.pairs.column(position)).has_value();
    });
    split.sides.testsFile = true;
    if (input.repeats) {
        const RawRows& rows = input.dataset.rows;
        std::vector<bool> inData(input.pairs.size());
        for (Index row = 0; row < rows.size(); ++row) {
            if (const std::optional<std::size_t> position =
                    input.pairs.positionOf(rows.users[row], rows.items[row])) {
                inData[*position] = true;
            }
        }
        split.training = input.pairs.select(inData);
        // The test side has its own values, since the data's are now learnt from.
        split.test = listed.select(listed.mark([&](Index user, std::size_t position) {
            return input.pairs[user].placeOf(listed.column(position)).has_value();
        }));
        if (input.filters.minRating) {
            split.test = split.test.ratedAtLeast(*input.filters.minRating);
        }
    } else {
        split.holdsOut = [pairs = std::move(listed)](Index user, Index item, Time) {
            return pairs[user].placeOf(item).has_value();
        };
    }
    return split;
}

TrainTestSplit splitNothing(const SplitInput& input) {
    return splitWhere(input.pairs, [](Index, std::size_t) { return false; });
}

} // namespace recscope
