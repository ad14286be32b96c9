#include "engine/data/prepare.h"

#include "engine/compute/parallel.h"
#include "engine/compute/scan_kernels.h"
#include "engine/text/error.h"

#include <algorithm>

namespace recscope {
namespace {

void orderRows(const RawRows& rows, std::span<Index> own, std::vector<std::uint64_t>& keys) {
    keys.resize(own.size());
    std::ranges::transform(own, keys.begin(),
                           [&](Index row) { return std::uint64_t{rows.items[row]} << 32U | row; });
    sortAscending(keys);
    std::ranges::transform(keys, own.begin(), [](std::uint64_t key) { return static_cast<Index>(key); });
    for (std::size_t first = 0, end = 1; end <= own.size(); ++end) {
        if (end == own.size() || keys[end] >> 32U != keys[first] >> 32U) {
            if (end - first > 1) {
                std::ranges::sort(own.subspan(first, end - first), {}, [&](Index row) {
                    return std::tuple(rows.times[row], rows.position(row), row);
                });
            }
            first = end;
        }
    }
}

/// One side of the user-item graph while its core is peeled.
struct CoreSide {
    CoreSide(const Interactions& matrix, std::size_t core) : rows(matrix), left(matrix.rowLengths()) {
        for (Index index = 0; index < matrix.rows(); ++index) {
            if (left[index] < core) {
                toDrop.push_back(index);
            }
        }
    }

    void dropFrom(CoreSide& other, std::size_t core) {
        for (const Index dropped : std::exchange(toDrop, {})) {
            for (const Index partner : rows[dropped].indices) {
                if (other.left[partner]-- == core) {
                    other.toDrop.push_back(partner);
                }
            }
        }
    }

    const Interactions& rows;
    std::vector<std::size_t> left;
    std::vector<Index> toDrop;
};

} // namespace

Extent extentOf(const Interactions& pairs) {
    const auto present = [](const std::vector<std::size_t>& lengths) {
        return lengths.size() - static_cast<std::size_t>(std::ranges::count(lengths, 0U));
    };
    return {
        .users = present(pairs.rowLengths()), .items = present(pairs.columnLengths()), .rows = pairs.size()};
}

Interactions kCoreOf(const Interactions& pairs, std::size_t core, const Job& job) {
    const Interactions byItem = pairs.transposed();
    CoreSide users(pairs, core);
    CoreSide items(byItem, core);
    while (!users.toDrop.empty() || !items.toDrop.empty()) {
        job.throwIfStopped();
        users.dropFrom(items, core);
        items.dropFrom(users, core);
    }
    return pairs.select(pairs.mark([&](Index user, std::size_t position) {
        return users.left[user] >= core && items.left[pairs.column(position)] >= core;
    }));
}

Ragged<Index> rowsByUser(const RawRows& rows, Index users, const Job& job) {
    Ragged<Index> byUser = groupedByRow<Index>(users, [&](const auto& place) {
        for (Index row = 0; row < rows.size(); ++row) {
            place(rows.users[row], row);
        }
    });
    inParallel(users, job, [&](WorkQueue& queue) {
        std::vector<std::uint64_t> keys;
        queue.forEach([&](Index user) { orderRows(rows, byUser[user], keys); });
    });
    return byUser;
}

Interactions mergeRepeats(const RawRows& rows, const Ragged<Index>& byUser, Index items, Duplicates rule,
                          std::span<const float> netCounts) {
    Interactions merged(items);
    merged.reserve(byUser.values().size());
    for (Index user = 0; user < byUser.rows(); ++user) {
        for (std::span<const Index> rest = byUser[user]; !rest.empty();) {
            const Index item = rows.items[rest.front()];
            const std::span<const Index> repeats(
                rest.begin(), std::ranges::find_if(rest, [&](Index row) { return rows.items[row] != item; }));
            RatingMerger rating(rule);
            Time time = noTime;
            double count = 0;
            for (const Index row : repeats) {
                if (const float left = netCounts.empty() ? rows.count(row) : netCounts[row]; left > 0) {
                    time = rule == Duplicates::First && count > 0 ? time : rows.times[row];
                    rating.add(rows.ratings[row]);
                    count += static_cast<double>(left);
                }
            }
            if (count > 0) {
                merged.append(item, rating.merged(), time, static_cast<float>(count));
            }
            rest = rest.subspan(repeats.size());
        }
        merged.endRow();
    }
    return merged;
}

Interactions testFilePairs(const Dataset& dataset, Duplicates rule, const Job& job) {
    const RawRows& rows = dataset.testRows;
    return mergeRepeats(rows, rowsByUser(rows, dataset.users->size(), job), dataset.items->size(), rule,
                        rows.netCounts());
}

PreparedData prepare(const Dataset& whole, const Filters& filters, const Job& job) {
    job.begin(Text::tr("Preparing the data"));
    if (filters.minRating && !whole.hasRatings) {
        throw Error(Text::tr("A minimum rating needs ratings, and this data has none."));
    }
    PreparedData prepared;
    if (filters.selection != InteractionFilter()) {
        prepared.selected = filterInteractions(whole, filters.selection, prepared.dropped, job);
    }
    const Dataset& dataset = prepared.rowsOf(whole);
    Interactions& pairs = prepared.pairs;
    const std::vector<float> netCounts = dataset.rows.netCounts();
    pairs = mergeRepeats(dataset.rows, rowsByUser(dataset.rows, dataset.users->size(), job),
                         dataset.items->size(), filters.duplicates, netCounts);
    prepared.returned = static_cast<std::size_t>(std::ranges::count(netCounts, 0.0F));
    prepared.duplicates = dataset.rows.size() - prepared.returned - pairs.size();
    if (dataset.testRows.size() > 0) {
        pairs = pairs.joinedWith(testFilePairs(dataset, filters.duplicates, job));
    }
    prepared.merged = extentOf(pairs);
    if (filters.minRating) {
        pairs = pairs.ratedAtLeast(*filters.minRating);
    }
    prepared.afterMinRating = filters.minRating ? extentOf(pairs) : prepared.merged;
    if (filters.core > 1) {
        pairs = kCoreOf(pairs, filters.core, job);
    }
    prepared.afterCore = filters.core > 1 ? extentOf(pairs) : prepared.afterMinRating;
    return prepared;
}

} // namespace recscope
