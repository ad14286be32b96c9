#pragma once

#include "engine/ranking/list_maker.h"

namespace recscope {

/// One query's candidates in a blend, with each member's rank for each.
struct Candidates {
    std::span<const Index> items;
    /// Item by item, and from 0. It is `unranked` where the item is outside a member's ranking.
    std::span<const std::uint16_t> ranks;

    static constexpr std::uint16_t unranked = std::numeric_limits<std::uint16_t>::max();
};

/// Turns ranks into the features that a blend weighs: ln((1 + 2 · depth) / (1 + rank)), and 0 outside the
/// depth. Leaving out the constant would give the same order.
class RankFeatures {
public:
    /// The depth is 100, or the pool if that is larger.
    explicit RankFeatures(std::size_t pool);

    [[nodiscard]] std::size_t depth() const { return features_.size() - 1; }
    float operator()(std::uint16_t rank) const { return features_[std::min<std::size_t>(rank, depth())]; }

private:
    std::vector<float> features_;
};

/// Ranks with every member, and joins their top items. Each thread has its own.
class CandidateFinder {
public:
    using Sink = std::function<void(std::size_t query, const Candidates&)>;

    /// The members and the catalogue must outlive it.
    CandidateFinder(std::span<const FittedSpec> members, const Catalogue& catalogue, std::size_t pool,
                    const Job& job);

    void find(std::span<const Query> queries, const Sink& sink);
    Scorer& scorer(std::size_t member) { return *scorers_[member]; }

private:
    const Catalogue& catalogue_;
    std::size_t pool_;
    std::vector<std::unique_ptr<Scorer>> scorers_;
    Ranker ranker_;
    /// By query, and then by member.
    std::vector<std::vector<Index>> lists_;
    /// By item: its place among the candidates, while they are being joined.
    std::vector<Index> places_;
    std::vector<Index> items_;
    std::vector<std::uint16_t> ranks_;
    std::vector<Index> excluded_;
};

/// The candidates of many cases of a fold, which any weights can then rank at once.
class CandidateTable {
public:
    /// `numbers` ascend.
    CandidateTable(std::span<const FittedSpec> members, const Fold& fold, std::span<const Index> numbers,
                   std::size_t pool, const Job& job);

    [[nodiscard]] std::span<const Index> numbers() const { return numbers_; }
    Candidates operator[](std::size_t row) const { return {items_[row], ranks_[row]}; }
    [[nodiscard]] std::optional<Candidates> find(const Query& query) const;
    [[nodiscard]] std::size_t bytes() const { return bytesOf(numbers_) + items_.bytes() + ranks_.bytes(); }

private:
    std::vector<Index> numbers_;
    Ragged<Index> items_;
    Ragged<std::uint16_t> ranks_;
};

} // namespace recscope
