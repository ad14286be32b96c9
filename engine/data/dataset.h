#pragma once

#include "engine/compute/key.h"
#include "engine/data/entities.h"
#include "engine/data/times.h"
#include "engine/text/text.h"

#include <cmath>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>

namespace recscope {

inline constexpr float noRating = std::numeric_limits<float>::quiet_NaN();

inline bool isRated(float rating) {
    return !std::isnan(rating);
}

/// The double that prints as the float does: 0.1, not 0.10000000149.
double asWritten(float number);

/// The part of a return that cancels one purchase.
struct Return {
    /// The purchase.
    Index row = 0;
    float quantity = 0;
    Time time = noTime;
    double position = 0;
};

/// The basket of a row that is in none.
inline constexpr std::uint64_t noBasket = 0;

/// The interaction log as it was read, by column, before repeated user-item pairs are merged.
struct RawRows {
    std::vector<Index> users;
    std::vector<Index> items;
    std::vector<float> ratings;
    Times times;
    /// Each of these is empty if the file has no such column.
    std::vector<float> counts;
    std::vector<Index> events;
    /// Hashes of their ids. Two users' baskets may have the same id.
    std::vector<std::uint64_t> baskets;
    /// They order the rows that have the same time, or none.
    std::vector<double> positions;
    /// By ascending row.
    std::vector<Return> returns;

    [[nodiscard]] float count(Index row) const { return counts.empty() ? 1 : counts[row]; }
    [[nodiscard]] std::uint64_t basket(Index row) const { return baskets.empty() ? noBasket : baskets[row]; }
    [[nodiscard]] double position(Index row) const { return positions.empty() ? 0 : positions[row]; }
    /// What is left of each row's count after the marked returns, or after all if there are no marks. Empty
    /// without returns.
    [[nodiscard]] std::vector<float> netCounts(const std::vector<bool>& marks = {}) const;
    [[nodiscard]] std::size_t bytes() const {
        return bytesOf(users) + bytesOf(items) + bytesOf(ratings) + times.bytes() + bytesOf(counts) +
               bytesOf(events) + bytesOf(baskets) + bytesOf(positions) + bytesOf(returns);
    }
    [[nodiscard]] RawRows select(const std::function<bool(Index row)>& keep) const;

    [[nodiscard]] Index size() const { return static_cast<Index>(users.size()); }

    /// For the columns that every file has.
    void reserve(std::size_t count);
    void append(Index user, Index item, float rating, Time time) {
        users.push_back(user);
        items.push_back(item);
        ratings.push_back(rating);
        times.append(time);
    }
};

/// Decides the default split: benchmarks follow the literature, and people's own data good practice.
enum class Origin { OwnData, Benchmark, Synthetic };

/// What the data set calls a user.
enum class UserUnit { Session, Basket, Person };

/// Everything that was read, before any filter. Users and items may have no interactions.
struct Dataset {
    std::string name;
    Origin origin = Origin::OwnData;
    std::shared_ptr<const Entities> users;
    std::shared_ptr<const Entities> items;
    RawRows rows;
    /// From a separate test file, if one was given.
    RawRows testRows;
    /// Rows with a "no". They are not interactions, but their user has seen the item.
    RawRows declinedRows;
    /// The kinds, in natural order. Empty without a column of events.
    std::vector<std::string> events;
    bool hasRatings = false;
    bool hasTimes = false;
    bool hasBaskets = false;
    bool hasPositions = false;
    /// Its counts are units bought, and not plays or views.
    bool hasQuantities = false;
    UserUnit unit = UserUnit::Person;
    /// From the first row's time to the last one's, as they were read.
    Time duration = 0;
    std::size_t skippedRows = 0;
    /// Those of them that have a session or a basket, but no user.
    std::size_t guestRows = 0;
    /// What the import decided for the user.
    std::vector<Text> notes;
    /// The files on disk that it was read from.
    std::vector<std::filesystem::path> files;
    /// Of the content, not of the file's name or form.
    Key fingerprint;

    /// A new site: an item file, and no interactions yet.
    [[nodiscard]] bool isItemsOnly() const { return rows.size() + testRows.size() == 0; }

    [[nodiscard]] bool isShopLog() const { return hasBaskets || hasQuantities; }
    /// Without the users and items.
    [[nodiscard]] std::size_t bytes() const { return rows.bytes() + testRows.bytes() + declinedRows.bytes(); }

    /// With the same users, items and kinds of column. `key` stands for the new rows.
    [[nodiscard]] Dataset withRows(RawRows others, RawRows otherTestRows, Key key) const;
    /// For each kind, whether it is among the names, whatever their case. Throws Error for one that is no
    /// kind.
    [[nodiscard]] std::vector<bool> markEvents(std::span<const std::string> names) const;
};

} // namespace recscope
