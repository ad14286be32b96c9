#pragma once

#include "engine/data/filters.h"
#include "engine/data/interactions.h"

namespace recscope {

/// The size of a data set, counting only users and items that have an interaction.
struct Extent {
    std::size_t users = 0;
    std::size_t items = 0;
    std::size_t rows = 0;
};

Extent extentOf(const Interactions& pairs);

/// The data after its filters, with its size after each step.
struct PreparedData {
    Interactions pairs;
    std::size_t duplicates = 0;
    /// The purchases that were returned in full.
    std::size_t returned = 0;
    Extent merged;
    Extent afterMinRating;
    Extent afterCore;
    DroppedCounts dropped;
    /// Empty if the interaction filter keeps everything.
    std::optional<Dataset> selected;

    /// The raw rows that the pairs were made of. `whole` is what was prepared.
    [[nodiscard]] const Dataset& rowsOf(const Dataset& whole) const { return selected ? *selected : whole; }
    [[nodiscard]] std::size_t bytes() const { return pairs.bytes() + (selected ? selected->bytes() : 0); }
};

/// Row numbers by user, each user's ordered by item, then time, then position, then place in the file.
Ragged<Index> rowsByUser(const RawRows& rows, Index users, const Job& job);

/// Merges the ratings of one pair, given in their order. Interactions without a rating do not count: a later
/// view does not take a rating back.
class RatingMerger {
public:
    explicit RatingMerger(Duplicates rule) : rule_(rule) {}

    void add(float rating) {
        if (isRated(rating)) {
            sum_ += static_cast<double>(rating);
            kept_ = rule_ == Duplicates::First && rated_ > 0 ? kept_ : rating;
            ++rated_;
        }
    }
    [[nodiscard]] float merged() const {
        const bool combines = rule_ == Duplicates::Mean || rule_ == Duplicates::Sum;
        return rated_ == 0 || !combines
                   ? kept_
                   : static_cast<float>(rule_ == Duplicates::Mean ? sum_ / rated_ : sum_);
    }

private:
    Duplicates rule_;
    float kept_ = noRating;
    double sum_ = 0;
    double rated_ = 0;
};

/// One entry per pair of `byUser`, which is `rowsByUser` or a part of it. `netCounts` are the rows' own, and
/// a purchase of which nothing is left does not count.
Interactions mergeRepeats(const RawRows& rows, const Ragged<Index>& byUser, Index items, Duplicates rule,
                          std::span<const float> netCounts);

/// The k-core: repeatedly drops users and items with fewer than `core` interactions.
Interactions kCoreOf(const Interactions& pairs, std::size_t core, const Job& job);

Interactions testFilePairs(const Dataset& dataset, Duplicates rule, const Job& job);

/// The result may be empty. Throws Error for a filter that the data cannot serve.
PreparedData prepare(const Dataset& whole, const Filters& filters, const Job& job);

} // namespace recscope
