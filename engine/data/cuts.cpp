#include "engine/data/cuts.h"

#include "engine/compute/random.h"
#include "engine/text/error.h"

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

/// Rounded, but a share strictly between 0 and 1 leaves something on both sides where it can.
std::size_t shareOf(std::size_t count, double share) {
    const auto rounded = static_cast<std::size_t>(std::llround(share * static_cast<double>(count)));
    return share > 0 && share < 1 && count > 1 ? std::clamp<std::size_t>(rounded, 1, count - 1) : rounded;
}

/// The value at this place of the ascending order.
template <typename T>
T valueAtPlace(std::vector<T>& values, std::size_t place) {
    const auto nth = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::nth_element(values.begin(), nth, values.end());
    return *nth;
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

std::uint64_t pairHash(const Dataset& dataset, std::uint64_t seed, Index user, Index item) {
    return mixed(mixed(seed, dataset.users->hashes[user]), dataset.items->hashes[item]);
}

/// Marks a slice of those users or items that have rows.
std::vector<bool> drawEntities(const Entities& entities, const std::vector<std::size_t>& rows,
                               std::uint64_t seed, Slice slice) {
    std::vector<std::uint64_t> hashes;
    for (Index entity = 0; entity < entities.size(); ++entity) {
        if (rows[entity] > 0) {
            hashes.push_back(mixed(seed, entities.hashes[entity]));
        }
    }
    const HashSlice drawn(std::move(hashes), slice);
    std::vector<bool> marks(entities.size());
    for (Index entity = 0; entity < entities.size(); ++entity) {
        marks[entity] = drawn.holds(mixed(seed, entities.hashes[entity]));
    }
    return marks;
}

template <typename IsTest>
Cut cutWhere(const Interactions& pairs, IsTest isTest) {
    const std::vector<bool> marks = pairs.mark(isTest);
    return {.training = pairs.select(marks, false), .test = pairs.select(marks, true)};
}

/// Holds out a slice of the rows of the marked users.
Cut cutRows(const SplitInput& input, const std::vector<bool>& users, std::uint64_t seed, Slice slice) {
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
    return cutWhere(input.pairs, [&](Index user, std::size_t position) {
        return users[user] && drawn.holds(hashOf(user, position));
    });
}

std::vector<bool> everyUser(const SplitInput& input) {
    std::vector<bool> users(input.pairs.rows(), true);
    return users;
}

/// The raw rows of the users and items that the core filter left, ready to be divided by time.
class TimedRows {
public:
    explicit TimedRows(const SplitInput& input)
        : input_(input),
          rows_(input.dataset.rows),
          byUser_(rowsByUser(rows_, input.pairs.rows(), input.job)) {
        if (input.filters.core > 1) {
            // A pair counts if any of its rows passes, or a later low rating could take a user out of
            // training.
            const Interactions passing =
                merged([&](Index row) { return passes(row); }).joinedWith(input.pairs);
            const Interactions core = coreOf(passing, input.filters.core, input.job);
            userRows_ = core.rowLengths();
            itemRows_ = core.columnLengths();
        }
    }

    [[nodiscard]] std::span<const Index> of(Index user) const { return byUser_[user]; }

    /// Whether the row passes the filters, and so counts towards the size of the test set.
    [[nodiscard]] bool counts(Index row) const { return inCore(row) && passes(row); }

    /// Empty if that share is no row.
    [[nodiscard]] std::optional<Time> startOfLatest(double share) const {
        std::vector<Time> times;
        reserveLarge(times, rows_.size());
        for (Index row = 0; row < rows_.size(); ++row) {
            if (counts(row) && rows_.times[row] != noTime) {
                times.push_back(rows_.times[row]);
            }
        }
        const std::size_t later = shareOf(times.size(), share);
        if (later == 0) {
            return std::nullopt;
        }
        // Rows of one moment stay together. They go to the test side, unless that would leave nothing to
        // learn from.
        const Time earliest = std::ranges::min(times);
        return std::max(valueAtPlace(times, times.size() - later), earliest + 1);
    }

    /// Rows that agree in all three stay together.
    using Moment = std::tuple<Time, Index, Index>;
    [[nodiscard]] Moment momentOf(Index row) const {
        return {rows_.times[row], rows_.users[row], rows_.items[row]};
    }

    /// Where a period of a replay starts, and where the next one does.
    [[nodiscard]] std::pair<Moment, Moment> boundsOf(std::size_t period, std::size_t periods) const {
        std::vector<Moment> moments;
        for (Index row = 0; row < rows_.size(); ++row) {
            if (counts(row) && rows_.times[row] != noTime) {
                moments.push_back(momentOf(row));
            }
        }
        if (moments.size() < periods) {
            throw Error(Text::tr("%1 rows have a time, which is too few for %2 periods.")
                            .with(moments.size(), periods));
        }
        const auto startOf = [&](std::size_t each) {
            return each == periods ? Moment(std::numeric_limits<Time>::max(), 0, 0)
                                   : valueAtPlace(moments, each * moments.size() / periods);
        };
        return {startOf(period), startOf(period + 1)};
    }

    template <typename IsLater>
    [[nodiscard]] Cut cut(IsLater isLater) const {
        return cut(isLater, [](Index) { return true; });
    }

    template <typename IsLater, typename IsJudged>
    [[nodiscard]] Cut cut(IsLater isLater, IsJudged isJudged) const {
        std::vector<bool> later(rows_.size());
        std::vector<bool> judged(rows_.size());
        for (Index row = 0; row < rows_.size(); ++row) {
            later[row] = isLater(row);
            judged[row] = later[row] && isJudged(row);
        }
        Interactions training = side([&](Index row) { return !later[row]; });
        Interactions test = side([&](Index row) -> bool { return judged[row]; });
        return {std::move(training), std::move(test), std::move(later), std::move(judged)};
    }

private:
    [[nodiscard]] bool passes(Index row) const {
        const std::optional<double>& minimum = input_.filters.minRating;
        return !minimum || rows_.ratings[row] >= static_cast<float>(*minimum);
    }

    [[nodiscard]] bool inCore(Index row) const {
        return userRows_.empty() || (userRows_[rows_.users[row]] > 0 && itemRows_[rows_.items[row]] > 0);
    }

    template <typename Keep>
    [[nodiscard]] Interactions merged(Keep keep) const {
        Ragged<Index> kept;
        kept.reserve(rows_.size());
        for (Index user = 0; user < byUser_.rows(); ++user) {
            for (const Index row : byUser_[user]) {
                if (keep(row)) {
                    kept.append(row);
                }
            }
            kept.endRow();
        }
        return mergeRepeats(rows_, kept, input_.pairs.columns(), input_.filters.duplicates);
    }

    template <typename Keep>
    [[nodiscard]] Interactions side(Keep keep) const {
        Interactions pairs = merged([&](Index row) { return inCore(row) && keep(row); });
        const std::optional<double>& minimum = input_.filters.minRating;
        return minimum ? pairs.ratedAtLeast(*minimum) : std::move(pairs);
    }

    const SplitInput& input_;
    const RawRows& rows_;
    Ragged<Index> byUser_;
    /// In the core. Empty without a core filter.
    std::vector<std::size_t> userRows_;
    std::vector<std::size_t> itemRows_;
};

} // namespace

Cut cutHoldout(const SplitInput& input) {
    return cutRows(input, everyUser(input), mixed(input.seed, input.fold),
                   {0, input.settings.number("test")});
}

Cut cutKFold(const SplitInput& input) {
    return cutRows(input, everyUser(input), mixed(input.seed, 0), foldSlice(input));
}

Cut cutUserFolds(const SplitInput& input) {
    const std::vector<bool> users =
        drawEntities(*input.dataset.users, input.pairs.rowLengths(), input.seed, foldSlice(input));
    return cutRows(input, users, mixed(input.seed, 0), {0, input.settings.number("test")});
}

Cut cutColdUsers(const SplitInput& input) {
    const std::vector<bool> cold = drawEntities(*input.dataset.users, input.pairs.rowLengths(), input.seed,
                                                {0, input.settings.number("share")});
    return cutWhere(input.pairs, [&](Index user, std::size_t) { return cold[user]; });
}

Cut cutColdItems(const SplitInput& input) {
    const std::vector<bool> cold = drawEntities(*input.dataset.items, input.pairs.columnLengths(), input.seed,
                                                {0, input.settings.number("share")});
    return cutWhere(input.pairs,
                    [&](Index, std::size_t position) { return cold[input.pairs.column(position)]; });
}

Cut cutTemporal(const SplitInput& input) {
    const RawRows& rows = input.dataset.rows;
    const TimedRows timed(input);
    const std::optional<Time> firstTested = timed.startOfLatest(input.settings.number("test"));
    return firstTested ? timed.cut([&](Index row) { return rows.times[row] >= *firstTested; })
                       : cutNothing(input);
}

Cut cutLeaveLast(const SplitInput& input) {
    using Moment = std::pair<Time, std::uint64_t>;
    const RawRows& rows = input.dataset.rows;
    const auto momentOf = [&](Index row) {
        return Moment(rows.times[row], pairHash(input.dataset, input.seed, rows.users[row], rows.items[row]));
    };
    const TimedRows timed(input);
    const std::size_t count = input.settings.count("count");
    std::vector<Moment> firstTested(input.pairs.rows(), {std::numeric_limits<Time>::max(), 0});
    std::vector<Moment> moments;
    for (Index user = 0; user < input.pairs.rows(); ++user) {
        moments.clear();
        for (const Index row : timed.of(user)) {
            if (timed.counts(row) && rows.times[row] != noTime) {
                moments.push_back(momentOf(row));
            }
        }
        if (!moments.empty()) {
            firstTested[user] = valueAtPlace(moments, moments.size() - std::min(count, moments.size()));
        }
    }
    return timed.cut([&](Index row) { return momentOf(row) >= firstTested[rows.users[row]]; });
}

Cut cutPeriod(const SplitInput& input) {
    const TimedRows timed(input);
    const auto bounds = timed.boundsOf(input.fold + 1, input.settings.count("judged") + 1);
    return timed.cut([&](Index row) { return timed.momentOf(row) >= bounds.first; },
                     [&](Index row) { return timed.momentOf(row) < bounds.second; });
}

Cut cutTestFile(const SplitInput& input) {
    const Interactions listed = testFilePairs(input.dataset, input.filters.duplicates, input.job);
    Cut cut = cutWhere(input.pairs, [&](Index user, std::size_t position) {
        return listed[user].find(input.pairs.column(position)).has_value();
    });
    if (input.repeats) {
        const RawRows& rows = input.dataset.rows;
        std::vector<bool> inData(input.pairs.size());
        for (Index row = 0; row < rows.size(); ++row) {
            if (const std::optional<std::size_t> position =
                    input.pairs.positionOf(rows.users[row], rows.items[row])) {
                inData[*position] = true;
            }
        }
        cut.training = input.pairs.select(inData);
        // The test side has its own values, since the data's are now learnt from.
        cut.test = listed.select(listed.mark([&](Index user, std::size_t position) {
            return input.pairs[user].placeOf(listed.column(position)).has_value();
        }));
        if (input.filters.minRating) {
            cut.test = cut.test.ratedAtLeast(*input.filters.minRating);
        }
    }
    return cut;
}

Cut cutNothing(const SplitInput& input) {
    return cutWhere(input.pairs, [](Index, std::size_t) { return false; });
}

} // namespace recscope
