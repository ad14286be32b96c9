#include "engine/models/rating/rating_similarity.h"

#include "engine/models/neighbourhood/neighbours.h"

namespace recscope {
namespace {

float squaresOf(std::span<const Scored> row) {
    float squares = 0;
    for (const Scored& entry : row) {
        squares += entry.score * entry.score;
    }
    return squares;
}

} // namespace

RatingSimilarity::RatingSimilarity(Ragged<Scored> byRow, Index columns)
    : byRow_(std::move(byRow)), byColumn_(transposed(byRow_, columns)) {
    for (Index index = 0; index < byRow_.rows(); ++index) {
        squares_.push_back(squaresOf(byRow_[index]));
    }
}

RatingSimilarity::Search::Search(const RatingSimilarity& matrix, bool sharedNorms, double shrink)
    : matrix_(matrix),
      sharedNorms_(sharedNorms),
      shrink_(static_cast<float>(shrink)),
      sums_(matrix.byRow_.rows()) {}

std::span<const Scored> RatingSimilarity::Search::operator()(std::span<const Scored> row, Index self) {
    std::size_t work = 0;
    for (const auto [column, own] : row) {
        work += matrix_.byColumn_.length(column);
        for (const auto [other, theirs] : matrix_.byColumn_[column]) {
            Sums& sums = sums_[other];
            sums = {sums.product + own * theirs, sums.ownSquares + own * own,
                    sums.theirSquares + theirs * theirs, sums.shared + 1};
        }
    }
    const float wholeSquares = squaresOf(row);
    similar_.clear();
    const auto take = [&](Index other) {
        const Sums sums = std::exchange(sums_[other], {});
        const float norms = sharedNorms_ ? std::sqrt(sums.ownSquares) * std::sqrt(sums.theirSquares)
                                         : std::sqrt(wholeSquares) * std::sqrt(matrix_.squares_[other]);
        // A product that is 0 on paper must not count as evidence by its rounding.
        if (sums.product > 1e-6F * norms && norms > 0 && other != self) {
            similar_.push_back({other, sums.product / norms * (sums.shared / (sums.shared + shrink_))});
        }
    };
    if (work < sums_.size()) {
        for (const Scored& entry : row) {
            std::ranges::for_each(matrix_.byColumn_[entry.index], take, &Scored::index);
        }
    } else {
        for (Index other = 0; other < sums_.size(); ++other) {
            take(other);
        }
    }
    return similar_;
}

Parameter ratingShrinkParameter() {
    return {.key = "shrink",
            .label = Text::tr("Shrinkage"),
            .help = Text::tr(
                "Shrinks similarities that are based on few co-ratings. A higher value shrinks them more."),
            .defaultValue = 25,
            .allowed = {0, 1'000'000},
            .grid = {0, 3, 10, 30, 100, 300},
            .scale = Scale::Logarithmic};
}

Parameter ratingNeighboursParameter(double defaultValue, Text help) {
    Parameter k = neighbourCountParameter(defaultValue, std::move(help));
    k.stage = Stage::Rank;
    return k;
}

} // namespace recscope
