#include "engine/models/content/content_space.h"

#include "engine/models/neighbourhood/item_votes.h"

namespace recscope {
namespace {

class ContentVoteModel final : public Model, public TextModel, public Remarking {
public:
    ContentVoteModel(const FitInput& input, std::shared_ptr<const ContentSpace> space, Key key)
        : training_(input.training),
          space_(std::move(space)),
          byCandidate_(input.settings.choice("neighbourhood") == "candidate") {
        const std::size_t k = input.settings.count("k");
        nearest_ =
            input.cache.obtain<NeighbourLists>(key.with("nearest"), {k, k}, input.job, [&](const auto&) {
                input.job.begin(Text::tr("Finding each item's nearest neighbours"));
                return std::make_shared<const NeighbourLists>(
                    findNeighbours(training_->items->size(), input.job, [&] {
                        return [search = Search(*space_, k)](Index item) mutable {
                            return search.nearestTo(item);
                        };
                    }));
            });
        votes_ = byCandidate_ ? ItemVotes::byCandidate(*nearest_) : ItemVotes::byHistory(*nearest_);
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings,
                                                 const Job& /*job*/) const override {
        return std::make_unique<ContentScorer>(*this, settings.count("k"), TimeWeights::of(settings));
    }
    [[nodiscard]] const Corpus& corpus() const override { return space_->corpus(); }
    [[nodiscard]] const Topics* topics() const override { return space_->topics(); }
    [[nodiscard]] Text remark() const override {
        const std::vector<Index>& items = corpus().documents().indices;
        return wordlessRemark(static_cast<std::size_t>(std::ranges::count_if(
                                  items, [&](Index item) { return pointOfItem(*space_, item).empty(); })),
                              items.size());
    }
    [[nodiscard]] std::size_t bytes() const override { return votes_.bytes(); }

private:
    static Bag pointOfItem(const ContentSpace& space, Index item) {
        const Index document = space.corpus().documents().places[item];
        return document == IndexMap::absent ? Bag() : space.point(document);
    }

    class Search {
    public:
        Search(const ContentSpace& space, std::size_t k)
            : space_(space), sums_(space.corpus().documents().size()), best_(k) {}

        /// By document, and valid until the next call.
        std::span<const Scored> allLike(Bag point) {
            sums_.clear();
            if (!point.empty()) {
                space_.compare(point, sums_);
            }
            return sums_.positive();
        }

        std::span<const Scored> nearestTo(Index item) {
            const IndexMap& documents = space_.corpus().documents();
            found_ = documents.byIndex(best_.select(allLike(pointOfItem(space_, item)),
                                                    [own = documents.places[item]](Scored other) {
                                                        return TopK::unless(other.index == own, other.score);
                                                    }));
            return found_;
        }

    private:
        const ContentSpace& space_;
        Accumulator sums_;
        TopK best_;
        std::vector<Scored> found_;
    };

    class ContentScorer final : public ItemVoteScorer, public NewItemPlacer {
    public:
        ContentScorer(const ContentVoteModel& model, std::size_t k, TimeWeights overTime)
            : ItemVoteScorer(*model.training_, model.votes_, {.k = k, .overTime = overTime}),
              model_(model),
              space_(*model.space_),
              search_(space_, k),
              k_(k) {}

        std::vector<Scored> similar(Index item) override {
            return documents().byIndex(search_.allLike(pointOfItem(space_, item)));
        }

        Text shared(Index item, Index other) override {
            return space_.shared(documents().places[item], documents().places[other]);
        }

        Text lack(const Query& query) override {
            const auto isWordless = [&](Index item) {
                return model_.training_->knows(item) && pointOfItem(space_, item).empty();
            };
            return !query.history.empty() && std::ranges::all_of(query.history.indices, isWordless)
                       ? Text::tr("no item in the history has an informative word")
                       : Text();
        }

        Placement place(Bag words) override {
            const std::span<const Scored> alike = search_.allLike(space_.pointOf(words));
            Placement placement{documents().byIndex(alike)};
            const Training& training = *model_.training_;
            Accumulator scores(training.users->size());
            for (const auto [voter, weight] : votersAmong(alike)) {
                for (const Index user : training.byItem[voter].indices) {
                    const Query query = Query::of(training, user);
                    scores.add({&user, 1}, weigher().isPlain()
                                               ? weight
                                               : weight * weigher().of(query)[*query.history.placeOf(voter)]);
                }
            }
            const std::span<const Scored> users = scores.positive();
            placement.users.assign(users.begin(), users.end());
            return placement;
        }

    private:
        [[nodiscard]] const IndexMap& documents() const { return space_.corpus().documents(); }

        /// The new item's k nearest, or those among whose k nearest it would be.
        [[nodiscard]] std::vector<Scored> votersAmong(std::span<const Scored> alike) const {
            TopK best(k_);
            std::vector<Scored> voters =
                documents().byIndex(model_.byCandidate_ ? best.select(alike) : alike);
            std::erase_if(voters, [&](Scored voter) {
                const std::span<const Scored> own = (*model_.nearest_)[voter.index];
                return !model_.byCandidate_ && own.size() >= k_ && voter.score <= own[k_ - 1].score;
            });
            return voters;
        }

        const ContentVoteModel& model_;
        const ContentSpace& space_;
        Search search_;
        std::size_t k_;
    };

    std::shared_ptr<const Training> training_;
    std::shared_ptr<const ContentSpace> space_;
    bool byCandidate_;
    std::shared_ptr<const NeighbourLists> nearest_;
    ItemVotes votes_;
};

} // namespace

void WordSpace::compare(Bag point, Accumulator& sums) const {
    for (const auto [word, weight] : point) {
        sums.add(corpus().postings(word), weight);
    }
}

Text WordSpace::shared(Index document, Index other) const {
    return Text::tr("shared words: %1").with(corpus().sharedWords(point(document), point(other)));
}

std::shared_ptr<const Model> fitContentVotes(const FitInput& input, std::shared_ptr<const ContentSpace> space,
                                             Key key) {
    return std::make_shared<const ContentVoteModel>(input, std::move(space), key);
}

Text wordlessRemark(std::size_t wordless, std::size_t documents) {
    return wordless * 20 <= documents ? Text()
                                      : Text::tr("%1 of the %2 items have no informative words, so they "
                                                 "cannot be scored by content. Add descriptions or tags.")
                                            .with(wordless, documents);
}

} // namespace recscope
