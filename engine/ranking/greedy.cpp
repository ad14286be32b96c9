#include "engine/ranking/reranker.h"

#include <algorithm>

namespace recscope {
namespace {

/// Fills the places one by one with the item whose scaled score, less a weighted penalty, is largest.
class GreedyReranker : public Reranker {
public:
    GreedyReranker(const Settings& settings, const LabelColumn& categories)
        : categories_(categories), weight_(settings.number("weight")) {}

protected:
    virtual void start(const RerankInput& input) = 0;
    /// On the scale of a score, for taking the item at this place of the pool next.
    [[nodiscard]] virtual double penalty(const RerankInput& input, std::size_t place) const = 0;
    virtual void take(const RerankInput& input, std::size_t place) = 0;
    /// Why an item came before, or after, ones with higher scores.
    [[nodiscard]] virtual Text note(bool preferred, const std::string& labels) const = 0;

    [[nodiscard]] std::span<const Index> labelsOf(const RerankInput& input, std::size_t place) const {
        return categories_.of[input.pool[place].item];
    }
    [[nodiscard]] std::size_t categoryCount() const { return categories_.labels.size(); }

private:
    /// From 0 to 1 over the scored items. A fallback item gets 0, as does a cold-start model's behind the
    /// main model's, and equal scores all get 1.
    void scaleScores(std::span<const RankedItem> pool) {
        const auto isScored = [&](const RankedItem& listed) {
            return !listed.fallback && listed.by == pool.front().by;
        };
        const auto scored = std::ranges::count_if(pool, isScored);
        const auto highest = static_cast<double>(pool.front().score);
        const auto lowest = static_cast<double>(
            pool[static_cast<std::size_t>(std::max<std::ptrdiff_t>(scored, 1) - 1)].score);
        scaled_.resize(pool.size());
        std::ranges::transform(pool, scaled_.begin(), [&](const RankedItem& listed) {
            const double share =
                highest == lowest ? 1 : (static_cast<double>(listed.score) - lowest) / (highest - lowest);
            return isScored(listed) ? share : 0;
        });
    }

    void choose(const RerankInput& input, std::vector<std::size_t>& picks, std::vector<Text>* notes) final {
        // Values that are equal on paper go to the earlier item, whatever their rounding.
        constexpr double tolerance = 1e-12;
        scaleScores(input.pool);
        open_.resize(input.pool.size());
        std::iota(open_.begin(), open_.end(), 0);
        start(input);
        while (picks.size() < input.top) {
            std::size_t best = open_.front();
            double bestValue = std::numeric_limits<double>::lowest();
            for (const std::size_t place : open_) {
                if (const double value = (1 - weight_) * scaled_[place] - weight_ * penalty(input, place);
                    value > bestValue + tolerance) {
                    best = place;
                    bestValue = value;
                }
            }
            picks.push_back(best);
            std::erase(open_, best);
            take(input, best);
        }
        for (std::size_t place = 0; notes != nullptr && place < input.pool.size(); ++place) {
            const auto rank = static_cast<std::size_t>(std::ranges::find(picks, place) - picks.begin());
            (*notes)[place] =
                note(rank < picks.size() && rank <= place, categories_.listed(input.pool[place].item));
        }
    }

    const LabelColumn& categories_;
    double weight_;
    std::vector<double> scaled_;
    std::vector<std::size_t> open_;
};

/// The penalty is how far the list's category distribution would lie from the user's if every later rank
/// matched it exactly. Times N, that is the norm of (shares taken + this item's − ranks filled · user's).
class Calibrated final : public GreedyReranker {
public:
    using GreedyReranker::GreedyReranker;

private:
    void start(const RerankInput& input) override {
        surplus_.assign(categoryCount(), 0);
        squares_ = 0;
        openPlace(input);
    }

    void shift(Index category, double by) {
        squares_ += by * (2 * surplus_[category] + by);
        surplus_[category] += by;
    }

    void openPlace(const RerankInput& input) {
        for (const auto [category, share] : input.distribution) {
            shift(category, -share);
        }
    }

    [[nodiscard]] double penalty(const RerankInput& input, std::size_t place) const override {
        const std::span<const Index> labels = labelsOf(input, place);
        double squares = squares_;
        for (const Index label : labels) {
            const double share = 1 / static_cast<double>(labels.size());
            squares += share * (2 * surplus_[label] + share);
        }
        return squares < 1e-12 ? 0 : std::sqrt(squares);
    }

    void take(const RerankInput& input, std::size_t place) override {
        const std::span<const Index> labels = labelsOf(input, place);
        for (const Index label : labels) {
            shift(label, 1 / static_cast<double>(labels.size()));
        }
        openPlace(input);
    }

    [[nodiscard]] Text note(bool preferred, const std::string& labels) const override {
        if (!preferred) {
            return Text::tr("other items gave a better balance of score and calibration");
        }
        return labels.empty() ? Text::tr("it harmed the list's calibration less than the items it overtook")
                              : Text::tr("its categories (%1) matched this user's taste better than those of "
                                         "the items it overtook")
                                    .with(labels);
    }

    std::vector<double> surplus_;
    double squares_ = 0;
};

/// The penalty is the largest category cosine to an item already taken.
class MaximalMarginalRelevance final : public GreedyReranker {
public:
    using GreedyReranker::GreedyReranker;

private:
    void start(const RerankInput& input) override { nearest_.assign(input.pool.size(), 0); }

    [[nodiscard]] double penalty(const RerankInput& /*input*/, std::size_t place) const override {
        return nearest_[place];
    }

    void take(const RerankInput& input, std::size_t place) override {
        const std::span<const Index> taken = labelsOf(input, place);
        for (std::size_t other = 0; other < nearest_.size(); ++other) {
            const std::span<const Index> labels = labelsOf(input, other);
            if (const std::size_t shared = sharedCount(taken, labels); shared > 0) {
                nearest_[other] = std::max(nearest_[other],
                                           static_cast<double>(shared) /
                                               std::sqrt(static_cast<double>(taken.size() * labels.size())));
            }
        }
    }

    [[nodiscard]] Text note(bool preferred, const std::string& labels) const override {
        if (!preferred) {
            return Text::tr("other items gave a better balance of score and diversity");
        }
        return labels.empty()
                   ? Text::tr("it has no category, so it adds no redundancy")
                   : Text::tr(
                         "its categories overlap less with the list than those of the items it overtook");
    }

    std::vector<double> nearest_;
};

Parameter weightParameter(double defaultValue, Text label, Text help) {
    return {.key = "weight",
            .label = std::move(label),
            .help = std::move(help),
            .stage = Stage::Rerank,
            .defaultValue = defaultValue,
            .allowed = {0, 1},
            .grid = {0, 0.2, 0.4, 0.6, 0.8, 1}};
}

} // namespace

RerankMethod describeCalibrated() {
    return {
        .about = {.name = "calibrated",
                  .label = Text::tr("Calibrated"),
                  .summary = Text::tr(
                      "Balances the score against matching the category distribution of the user's history."),
                  .citation = "After Steck 2018, with Liu Li's distance",
                  .need = DataRequirement::Categories,
                  .parameters =
                      {poolParameter(5),
                       weightParameter(
                           0.4, Text::tr("Calibration weight"),
                           Text::tr("The weight of matching the user's category distribution, relative to "
                                    "the score. A higher value raises satisfaction and lowers accuracy."))}},
        .make = makeAs<Calibrated>};
}

RerankMethod describeMmr() {
    return {
        .about = {.name = "mmr",
                  .label = Text::tr("Diversity (MMR)"),
                  .summary = Text::tr("Maximal marginal relevance: balances the score against similarity to "
                                      "the items already selected."),
                  .citation = "Maximal marginal relevance",
                  .need = DataRequirement::Categories,
                  .parameters = {poolParameter(5),
                                 weightParameter(
                                     0.3, Text::tr("Diversity weight"),
                                     Text::tr(
                                         "The penalty for repeating a category, relative to the score. A "
                                         "higher value raises category diversity and lowers accuracy."))}},
        .make = makeAs<MaximalMarginalRelevance>};
}

} // namespace recscope
