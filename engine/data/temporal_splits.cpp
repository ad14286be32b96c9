#include "engine/data/split_methods.h"
#include "engine/data/split_positions.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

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
            const Interactions core = kCoreOf(passing, input.filters.core, input.job);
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
            throw Error(Text::tr("Only %1 interactions have a timestamp, which is too few for %2 periods.")
                            .with(moments.size(), periods));
        }
        const auto startOf = [&](std::size_t each) {
            return each == periods ? Moment(std::numeric_limits<Time>::max(), 0, 0)
                                   : valueAtPlace(moments, each * moments.size() / periods);
        };
        return {startOf(period), startOf(period + 1)};
    }

    /// The split keeps `isLater(user, item, time)`, which must own what it reads.
    template <typename IsLater>
    [[nodiscard]] TrainTestSplit split(const IsLater& isLater) const {
        return split(isLater, [](Index) { return true; });
    }

    template <typename IsLater, typename IsTested>
    [[nodiscard]] TrainTestSplit split(const IsLater& isLater, IsTested isTested) const {
        std::vector<bool> later(rows_.size());
        std::vector<bool> evaluated(rows_.size());
        for (Index row = 0; row < rows_.size(); ++row) {
            later[row] = isLater(rows_.users[row], rows_.items[row], rows_.times[row]);
            evaluated[row] = later[row] && isTested(row);
        }
        Interactions training = side([&](Index row) { return !later[row]; });
        Interactions test = side([&](Index row) -> bool { return evaluated[row]; });
        return {std::move(training), std::move(test), std::move(later), std::move(evaluated), isLater};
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

TrainTestSplit splitTemporal(const SplitInput& input) {
    const TimedRows timed(input);
    const std::optional<Time> firstTested = timed.startOfLatest(input.settings.number("test"));
    return firstTested
               ? timed.split([first = *firstTested](Index, Index, Time time) { return time >= first; })
               : splitNothing(input);
}

TrainTestSplit splitLeaveLast(const SplitInput& input) {
    using Moment = std::pair<Time, std::uint64_t>;
    const RawRows& rows = input.dataset.rows;
    const auto momentOf = [&dataset = input.dataset, seed = input.seed](Index user, Index item, Time time) {
        return Moment(time, pairHash(dataset, seed, user, item));
    };
    const TimedRows timed(input);
    const std::size_t count = input.settings.count("count");
    std::vector<Moment> firstTested(input.pairs.rows(), {std::numeric_limits<Time>::max(), 0});
    std::vector<Moment> moments;
    for (Index user = 0; user < input.pairs.rows(); ++user) {
        moments.clear();
        for (const Index row : timed.of(user)) {
            if (timed.counts(row) && rows.times[row] != noTime) {
                moments.push_back(momentOf(user, rows.items[row], rows.times[row]));
            }
        }
        if (!moments.empty()) {
            firstTested[user] = valueAtPlace(moments, moments.size() - std::min(count, moments.size()));
        }
    }
    return timed.split(
        [=](Index user, Index item, Time time) { return momentOf(user, item, time) >= firstTested[user]; });
}

TrainTestSplit splitPeriod(const SplitInput& input) {
    const TimedRows timed(input);
    const auto bounds = timed.boundsOf(input.fold + 1, input.settings.count("judged") + 1);
    return timed.split([bounds](Index user, Index item,
                                Time time) { return TimedRows::Moment(time, user, item) >= bounds.first; },
                       [&](Index row) { return timed.momentOf(row) < bounds.second; });
}

TrainTestSplit splitShuffled(const SplitInput& input) {
    return TimedRows(input).split([&dataset = input.dataset, seed = input.seed,
                                   share = input.settings.number("test")](Index user, Index item, Time time) {
        return time != noTime && unitShare(mixHash(pairHash(dataset, seed, user, item),
                                                   static_cast<std::uint64_t>(time))) < share;
    });
}

} // namespace recscope
