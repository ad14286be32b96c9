#include "engine/models/neighbourhood/item_similarity.h"
#include "engine/models/neighbourhood/item_votes.h"

namespace recscope {
namespace {

class ItemCfScorer final : public ItemVoteScorer {
public:
    /// `divisors` is empty unless the votes are normalised.
    ItemCfScorer(const Training& training, const ItemVotes& votes, Options options,
                 const ItemSimilarity& similarity, std::span<const float> divisors)
        : ItemVoteScorer(training, votes, options),
          similarity_(similarity),
          divisors_(divisors),
          items_(training.items->size()) {}

    std::vector<Scored> similar(Index item) override {
        Accumulator sums(items_);
        std::vector<Scored> weights;
        for (const auto [other, overlap] : similarity_.overlaps(item, sums)) {
            if (other != item) {
                weights.push_back({other, similarity_.weight(item, other, overlap) /
                                              (divisors_.empty() ? 1 : divisors_[item])});
            }
        }
        return weights;
    }

private:
    const ItemSimilarity& similarity_;
    std::span<const float> divisors_;
    Index items_;
};

class ItemCfModel final : public Model {
public:
    explicit ItemCfModel(const FitInput& input)
        : training_(input.training),
          similarity_(*training_, input.settings),
          largest_(training_->items->size()) {
        const Index items = training_->items->size();
        const bool byCandidate = input.settings.choice("neighbourhood") == "candidate";
        NeighbourLists lists = findNeighbours(items, input.job, [&] {
            return
                [&, sums = Accumulator(items), best = TopK(input.settings.count("k"))](Index item) mutable {
                    return neighboursOf(item, byCandidate, similarity_.overlaps(item, sums), best);
                };
        });
        votes_ = byCandidate ? ItemVotes::byCandidate(lists) : ItemVotes::byHistory(std::move(lists));
        normalised_ = votes_.dividedBy(largest_);
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings) const override {
        const ItemVoteScorer::Options options{.k = settings.count("k"),
                                              .weighted = settings.flag("weighted")};
        const bool normalize = settings.flag("normalize");
        return std::make_unique<ItemCfScorer>(*training_, normalize ? normalised_ : votes_, options,
                                              similarity_, normalize ? largest_ : std::span<const float>());
    }
    [[nodiscard]] std::size_t bytes() const override {
        return similarity_.bytes() + 2 * votes_.bytes() + bytesOf(largest_);
    }

private:
    std::span<const Scored> neighboursOf(Index item, bool byCandidate, std::span<const Scored> overlaps,
                                         TopK& best) {
        const std::span<const Scored> outgoing = best.select(overlaps, [&](Scored other) {
            return other.index == item ? TopK::excluded : similarity_.weight(item, other.index, other.score);
        });
        largest_[item] = outgoing.empty() ? 0 : outgoing.front().score;
        if (!byCandidate) {
            return outgoing;
        }
        return best.select(overlaps, [&](Scored other) {
            return other.index == item ? TopK::excluded : similarity_.weight(other.index, item, other.score);
        });
    }

    std::shared_ptr<const Training> training_;
    ItemSimilarity similarity_;
    /// The largest w(j→·) of each j.
    std::vector<float> largest_;
    ItemVotes votes_;
    /// Divided beforehand: a product with the reciprocal would not give exactly 1, and so would break ties.
    ItemVotes normalised_;
};

std::vector<Parameter> itemCfParameters() {
    return {
        neighbourCountParameter(
            10,
            Text::tr(
                "How many similar items each item votes for. More gives steadier but more popular lists.")),
        {.key = "alpha",
         .label = Text::tr("Popularity penalty"),
         .help = Text::tr(
             "How much a candidate's popularity counts against it. 0.5 is the cosine; more gives rarer "
             "items and, soon, less accuracy."),
         .initial = 0.5,
         .allowed = {0, 1},
         .grid = {0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8}},
        {.key = "iuf",
         .label = Text::tr("Discount very active users (IUF)"),
         .help = Text::tr(
             "A user with many items says less about any two of them. It tends to raise accuracy a little."),
         .type = ParameterType::Flag},
        {.key = "normalize",
         .label = Text::tr("Normalise similarities"),
         .help = Text::tr(
             "Scales each item's strongest vote to 1, so that niche items are heard. It tends to raise "
             "coverage."),
         .type = ParameterType::Flag,
         .stage = Stage::Rank},
        {.key = "agreement",
         .label = Text::tr("Rating agreement"),
         .help = Text::tr(
             "A user links two items less, the more their two ratings differ. Exponential is the strictest."),
         .type = ParameterType::Choice,
         .choices = {{"none", Text::tr("None")},
                     {"inverse", Text::tr("Inverse")},
                     {"exp", Text::tr("Exponential")},
                     {"logistic", Text::tr("Logistic")}},
         .need = Need::Ratings},
        {.key = "shrink",
         .label = Text::tr("Shrink"),
         .help = Text::tr(
             "Weakens similarities that rest on few users. More keeps obscure items out of the lists."),
         .allowed = {0, 1'000'000},
         .grid = {0, 3, 10, 30, 100, 300},
         .scale = Scale::Logarithmic,
         .advanced = true},
        {.key = "max_activity",
         .label = Text::tr("Most rows per user"),
         .help = Text::tr(
             "Users with more rows than this link no items; 0 is no limit. Lower shuts out bulk buyers."),
         .type = ParameterType::Count,
         .allowed = {0, 1'000'000'000},
         .grid = {20, 50, 100, 300, 1000},
         .scale = Scale::Logarithmic,
         .zeroIsUnlimited = true,
         .advanced = true},
        {.key = "neighbourhood",
         .label = Text::tr("Whose k nearest"),
         .help = Text::tr(
             "Each history item votes for its k nearest, or each candidate hears from its k nearest. The "
             "second covers more of the catalogue."),
         .type = ParameterType::Choice,
         .choices = {{"history", Text::tr("History")}, {"candidate", Text::tr("Candidate")}},
         .advanced = true},
        weightedParameter(),
    };
}

} // namespace

ModelMethod describeItemCf() {
    return {
        .about = {.name = "itemcf",
                  .label = Text::tr("ItemCF"),
                  .summary = Text::tr("Items like the ones a user already has."),
                  .citation =
                      "Xiang Liang, Recommender System Practice, ch. 2; rating agreement after Liu Li, 2021",
                  .parameters = itemCfParameters()},
        .hasSimilar = true,
        .unscored = Text::tr("No item of the history speaks for it: with this k, none is near enough."),
        .fit = fitAs<ItemCfModel>};
}

} // namespace recscope
