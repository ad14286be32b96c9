#include "engine/data/interactions.h"

#include <algorithm>

namespace recscope {

std::optional<std::size_t> SparseRow::placeOf(Index index) const {
    const auto found = std::ranges::lower_bound(indices, index);
    if (found == indices.end() || *found != index) {
        return std::nullopt;
    }
    return found - indices.begin();
}

std::optional<float> SparseRow::find(Index index) const {
    const std::optional<std::size_t> place = placeOf(index);
    return place ? std::optional(ratings[*place]) : std::nullopt;
}

std::optional<std::size_t> Interactions::positionOf(Index row, Index column) const {
    const std::optional<std::size_t> place = (*this)[row].placeOf(column);
    return place ? std::optional(indices_.offset(row) + *place) : std::nullopt;
}

bool SparseRow::sameAs(const SparseRow& other) const {
    bool same = std::ranges::equal(indices, other.indices) &&
                std::ranges::equal(std::as_bytes(ratings), std::as_bytes(other.ratings));
    for (std::size_t place = 0; same && place < size(); ++place) {
        same = count(place) == other.count(place);
    }
    return same;
}

std::size_t sharedCount(std::span<const Index> first, std::span<const Index> second) {
    std::size_t shared = 0;
    for (std::size_t a = 0, b = 0; a < first.size() && b < second.size();) {
        const Index left = first[a];
        const Index right = second[b];
        shared += left == right ? 1 : 0;
        a += left <= right ? 1 : 0;
        b += right <= left ? 1 : 0;
    }
    return shared;
}

void Interactions::reserve(std::size_t count) {
    indices_.reserve(count);
    reserveLarge(ratings_, count);
    times_.reserve(count);
}

std::vector<std::size_t> Interactions::columnLengths() const {
    std::vector<std::size_t> lengths(columns_);
    for (const Index index : indices_.values()) {
        ++lengths[index];
    }
    return lengths;
}

Interactions Interactions::select(const std::vector<bool>& marks, bool wanted) const {
    Interactions selected(columns_);
    selected.reserve(static_cast<std::size_t>(std::count(marks.begin(), marks.end(), wanted)));
    for (Index row = 0; row < rows(); ++row) {
        for (std::size_t position = indices_.offset(row); position < indices_.offset(row + 1); ++position) {
            if (marks[position] == wanted) {
                selected.appendEntry(*this, position);
            }
        }
        selected.endRow();
    }
    return selected;
}

Interactions Interactions::ratedAtLeast(double rating) const {
    // Compared as stored, or a rating of 0.7 would fall short of a minimum of 0.7.
    const auto minimum = static_cast<float>(rating);
    return select(mark([&](Index, std::size_t position) { return ratings_[position] >= minimum; }));
}

Interactions Interactions::joinedWith(const Interactions& other) const {
    Interactions joined(columns_);
    joined.reserve(size() + other.size());
    for (Index row = 0; row < rows(); ++row) {
        std::size_t theirs = other.indices_.offset(row);
        const auto takeTheirsBefore = [&](Index bound) {
            for (; theirs < other.indices_.offset(row + 1) && other.column(theirs) <= bound; ++theirs) {
                if (other.column(theirs) < bound) {
                    joined.appendEntry(other, theirs);
                }
            }
        };
        for (std::size_t ours = indices_.offset(row); ours < indices_.offset(row + 1); ++ours) {
            takeTheirsBefore(column(ours));
            joined.appendEntry(*this, ours);
        }
        takeTheirsBefore(columns_);
        joined.endRow();
    }
    return joined;
}

Interactions Interactions::transposed() const {
    Interactions result(rows());
    result.indices_ = Ragged<Index>(columnLengths());
    reserveLarge(result.ratings_, size());
    result.ratings_.resize(size());
    result.counts_.resize(counts_.size());
    std::vector<std::size_t> filled(columns_);
    forEach([&](Index row, std::size_t position) {
        const Index target = column(position);
        const std::size_t place = result.indices_.offset(target) + filled[target];
        result.ratings_[place] = ratings_[position];
        if (hasCounts()) {
            result.counts_[place] = counts_[position];
        }
        result.indices_[target][filled[target]++] = row;
    });
    return result;
}

} // namespace recscope
