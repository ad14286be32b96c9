#include "engine/data/split_methods.h"
#include "engine/data/split_positions.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

enum class SplitSide { Training, Test, Neither };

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
                merged([&](Index row) { return passes(row); }, {}).joinedWith(input.pairs);
            const Interactions core = kCoreOf(passing, input.filters.core, input.job);
            userRows_ = core.rowLengths();
            itemRows_ = core.columnLengths();
        }
    }

    /// Whether the row passes the filters, and so counts towards the size of the test set.
    [[nodiscard]] bool counts(Index row) const { return inCore(row) && passes(row); }

    /// Rows that agree in all three stay together.
    using Instant = std::tuple<Time, Index, Index>;
    [[nodiscard]] Instant instantOf(Index row) const {
        return {rows_.times[row], rows_.users[row], rows_.items[row]};
    }

    /// Where a period of a replay starts, and where the next one does.
    [[nodiscard]] std::pair<Instant, Instant> boundsOf(std::size_t period, std::size_t periods) const {
        std::vector<Instant> instants;
        for (Index row = 0; row < rows_.size(); ++row) {
            if (counts(row) && rows_.times[row] != noTime) {
                instants.push_back(instantOf(row));
            }
        }
        if (instants.size() < periods) {
            throw Error(Text::tr("Only %1 interactions have a timestamp, which is too few for %2 periods.")
                            .with(instants.size(), periods));
        }
        const auto startOf = [&](std::size_t each) {
            return each == periods ? Instant(std::numeric_limits<Time>::max(), 0, 0)
                                   : valueAtPlace(instants, each * instants.size() / periods);
        };
        return {startOf(period), startOf(period + 1)};
    }

    /// By `sideOf(user, item, time)`, which must own what it reads.
    template <typename SideOf>
    [[nodiscard]] TrainTestSplit splitByTime(const SideOf& sideOf) const {
        TrainTestSplit made =
            split([&](Index row) { return sideOf(rows_.users[row], rows_.items[row], rows_.times[row]); },
                  [&](const Return& each) {
                      return sideOf(rows_.users[each.row], rows_.items[each.row], each.time);
                  });
        made.holdsOut = [sideOf](Index user, Index item, Time time) {
            return sideOf(user, item, time) != SplitSide::Training;
        };
        return made;
    }

    /// Holds out each user's last `count` moments. `findMoments(rows, moments)` gives one for each of a
    /// user's rows. With `basketsOnly`, no other rows are tested, such as the views after the last order.
    template <typename FindMoments>
    [[nodiscard]] TrainTestSplit splitLatest(std::size_t count, bool basketsOnly,
                                             const FindMoments& findMoments) const {
        const auto mayBeTested = [&](Index row) { return !basketsOnly || rows_.basket(row) != noBasket; };
        const std::vector<float> netCounts = rows_.netCounts();
        std::vector<Moment> firstTested(byUser_.rows(), {std::numeric_limits<Time>::max()});
        std::vector<bool> later(rows_.size());
        std::vector<Moment> moments;
        std::vector<Moment> counting;
        for (Index user = 0; user < byUser_.rows(); ++user) {
            const std::span<const Index> own = byUser_[user];
            findMoments(own, moments);
            counting.clear();
            for (std::size_t place = 0; place < own.size(); ++place) {
                if (counts(own[place]) && mayBeTested(own[place]) &&
                    (netCounts.empty() || netCounts[own[place]] > 0) &&
                    (moments[place].time != noTime || !input_.dataset.hasTimes)) {
                    counting.push_back(moments[place]);
                }
            }
            if (!counting.empty()) {
                firstTested[user] =
                    valueAtPlace(counting, counting.size() - std::min(count, counting.size()));
            }
            for (std::size_t place = 0; place < own.size(); ++place) {
                later[own[place]] = moments[place] >= firstTested[user];
            }
        }
        const auto sideIf = [](bool isLater) { return isLater ? SplitSide::Test : SplitSide::Training; };
        TrainTestSplit made = split(
            [&](Index row) {
                return later[row] && !mayBeTested(row) ? SplitSide::Neither : sideIf(later[row]);
            },
            [&](const Return& each) {
                const Moment& first = firstTested[rows_.users[each.row]];
                return sideIf(later[each.row] ||
                              std::pair(each.time, each.position) >= std::pair(first.time, first.position));
            });
        const bool tiesByPair =
            input_.ties == Ties::ByHash && !input_.dataset.hasBaskets && !input_.dataset.hasPositions;
        made.holdsOut = [firstTested, tiesByPair, &dataset = input_.dataset,
                         seed = input_.seed](Index user, Index item, Time time) {
            const Moment& first = firstTested[user];
            return time != noTime &&
                   Moment{time, first.position,
                          tiesByPair ? pairHash(dataset, seed, user, item) : first.tie} >= first;
        };
        return made;
    }

private:
    template <typename SideOfRow, typename SideOfReturn>
    [[nodiscard]] TrainTestSplit split(const SideOfRow& sideOfRow, const SideOfReturn& sideOfReturn) const {
        RowSides sides{std::vector<bool>(rows_.size()), std::vector<bool>(rows_.size())};
        for (Index row = 0; row < rows_.size(); ++row) {
            const SplitSide side = sideOfRow(row);
            sides.later[row] = side != SplitSide::Training;
            sides.tested[row] = side == SplitSide::Test;
        }
        for (const Return& each : rows_.returns) {
            sides.returns.push_back(sideOfReturn(each) == sideOfRow(each.row));
        }
        const std::vector<float> netCounts = rows_.netCounts(sides.returns);
        Interactions training = pairsOf([&](Index row) { return !sides.later[row]; }, netCounts);
        Interactions test = pairsOf([&](Index row) -> bool { return sides.tested[row]; }, netCounts);
        return {std::move(training), std::move(test), std::move(sides)};
    }

    [[nodiscard]] bool passes(Index row) const {
        const std::optional<double>& minimum = input_.filters.minRating;
        return !minimum || rows_.ratings[row] >= static_cast<float>(*minimum);
    }

    [[nodiscard]] bool inCore(Index row) const {
        return userRows_.empty() || (userRows_[rows_.users[row]] > 0 && itemRows_[rows_.items[row]] > 0);
    }

    template <typename Keep>
    [[nodiscard]] Interactions merged(Keep keep, std::span<const float> netCounts) const {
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
        return mergeRepeats(rows_, kept, input_.pairs.columns(), input_.filters.duplicates, netCounts);
    }

    template <typename Keep>
    [[nodiscard]] Interactions pairsOf(Keep keep, std::span<const float> netCounts) const {
        Interactions pairs = merged([&](Index row) { return inCore(row) && keep(row); }, netCounts);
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

TrainTestSplit splitAround(const SplitInput& input, TimeSpan tested) {
    return TimedRows(input).splitByTime([tested](Index, Index, Time time) {
        if (time < tested.first) {
            return SplitSide::Training;
        }
        return time <= tested.last ? SplitSide::Test : SplitSide::Neither;
    });
}

bool hasStartDate(const Settings& split) {
    return !isSpecial(split.parameter("from"), split.number("from"));
}

Time lengthOf(const Settings& split) {
    return static_cast<Time>(split.count("days")) * millisecondsPerDay;
}

TimeSpan periodByDate(const Settings& split, std::span<const Time> times, std::optional<Time> until) {
    const auto [first, last] = std::ranges::minmax(times);
    const bool hasStart = hasStartDate(split);
    const Time end = until && (!hasStart || *until - last < millisecondsPerDay) ? *until : last;
    const Time length = lengthOf(split);
    const Time start = hasStart ? static_cast<Time>(split.number("from")) : end + 1 - length;
    const TimeSpan period{start, length > 0 ? std::min(end, start + length - 1) : end};
    if (start <= first || (hasStart && start > last)) {
        const Text cause = hasStart ? Text::tr("The test set cannot start on %1: the filtered data runs from "
                                               "%2. Choose a date within it, after its first interaction.")
                                          .with(dateBoundText(start, DateBound::Since))
                                    : Text::tr("The last %1 days leave nothing to train on: the filtered "
                                               "data runs from %2. Choose fewer days.")
                                          .with(split.count("days"));
        throw Error(cause.with(spanText({first, last})));
    }
    if (std::ranges::none_of(times, [&](Time time) { return time >= period.first && time <= period.last; })) {
        throw Error(Text::tr("The test period, %1, has no interactions. Choose another period.")
                        .with(spanText(period)));
    }
    return period;
}

} // namespace

std::optional<TimeSpan> testPeriodOf(const Dataset& dataset, const Filters& filters, const Settings& split) {
    std::vector<Time> times = split.find("from") != nullptr && dataset.hasTimes ? timesUnder(dataset, filters)
                                                                                : std::vector<Time>();
    if (times.empty()) {
        return std::nullopt;
    }
    if (split.overruling(split.parameter("test")) != nullptr) {
        return periodByDate(split, times, filters.selection.until);
    }
    const std::size_t later = shareOf(times.size(), split.number("test"));
    if (later == 0) {
        return std::nullopt;
    }
    // Rows of one moment stay together. They go to the test side, unless that would leave nothing to learn
    // from.
    const auto [first, last] = std::ranges::minmax(times);
    const Time start = std::max(valueAtPlace(times, times.size() - later), first + 1);
    return TimeSpan{start, std::max(start, last)};
}

std::size_t periodsIn(const Dataset& dataset, const Filters& filters, CalendarPeriod calendar) {
    const std::vector<Time> times = timesUnder(dataset, filters);
    std::size_t periods = 0;
    if (!times.empty()) {
        for (const auto [first, last] = std::ranges::minmax(times);
             startOfPeriod(calendar, first, periods) <= last;) {
            ++periods;
        }
    }
    return periods;
}

TrainTestSplit splitTemporal(const SplitInput& input) {
    const std::optional<TimeSpan> period = testPeriodOf(input.dataset, input.filters, input.settings);
    if (!period) {
        return splitNothing(input);
    }
    // Not the period's own end, since returns can follow the last purchase.
    const Time length = lengthOf(input.settings);
    return splitAround(input, {period->first, length > 0 && hasStartDate(input.settings)
                                                  ? period->first + length - 1
                                                  : std::numeric_limits<Time>::max()});
}

TrainTestSplit splitLeaveLast(const SplitInput& input) {
    const EventOrder order(input.dataset, input.seed, input.ties);
    return TimedRows(input).splitLatest(
        input.settings.count("count"), false, [&](std::span<const Index> rows, std::vector<Moment>& moments) {
            moments.resize(rows.size());
            std::ranges::transform(rows, moments.begin(),
                                   [&](Index row) { return order.momentOf(input.dataset.rows, row); });
        });
}

TrainTestSplit splitLastBasket(const SplitInput& input) {
    const EventOrder order(input.dataset, input.seed, input.ties);
    return TimedRows(input).splitLatest(1, true,
                                        [&](std::span<const Index> rows, std::vector<Moment>& moments) {
                                            order.findSteps(input.dataset.rows, rows, moments);
                                        });
}

TrainTestSplit splitPeriod(const SplitInput& input) {
    if (const auto calendar = static_cast<CalendarPeriod>(input.settings.count("by"));
        calendar != CalendarPeriod::None) {
        const Time first = std::ranges::min(timesUnder(input.dataset, input.filters));
        return splitAround(input, {startOfPeriod(calendar, first, input.fold + 1),
                                   startOfPeriod(calendar, first, input.fold + 2) - 1});
    }
    const TimedRows timed(input);
    return timed.splitByTime([bounds = timed.boundsOf(input.fold + 1, input.settings.count("judged") + 1)](
                                 Index user, Index item, Time time) {
        const TimedRows::Instant instant(time, user, item);
        if (instant < bounds.first) {
            return SplitSide::Training;
        }
        return instant < bounds.second ? SplitSide::Test : SplitSide::Neither;
    });
}

TrainTestSplit splitShuffled(const SplitInput& input) {
    return TimedRows(input).splitByTime(
        [&dataset = input.dataset, seed = input.seed,
         share = input.settings.number("test")](Index user, Index item, Time time) {
            const bool drawn = time != noTime && unitShare(mixHash(pairHash(dataset, seed, user, item),
                                                                   static_cast<std::uint64_t>(time))) < share;
            return drawn ? SplitSide::Test : SplitSide::Training;
        });
}

} // namespace recscope
