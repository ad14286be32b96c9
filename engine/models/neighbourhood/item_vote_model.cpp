#include "engine/models/neighbourhood/item_vote_model.h"

namespace recscope {

class ItemVoteModel::ItemScorer final : public ItemVoteScorer {
public:
    ItemScorer(const ItemVoteModel& model, Options options, bool normalize)
        : ItemVoteScorer(*model.training_, normalize ? model.normalised_ : model.votes_, options),
          model_(model),
          normalize_(normalize),
          overlaps_(model.largest_.size()) {}

    std::vector<Scored> similar(Index item) override {
        const float divisor = normalize_ ? model_.largest_[item] : 1;
        std::vector<Scored> weights;
        for (const auto [other, overlap] : model_.similarity_.overlaps(item, overlaps_)) {
            if (other != item) {
                weights.push_back({other, model_.similarity_.weight(item, other, overlap) / divisor});
            }
        }
        return weights;
    }

private:
    const ItemVoteModel& model_;
    bool normalize_;
    Accumulator overlaps_;
};

ItemVoteModel::ItemVoteModel(const FitInput& input, ItemSimilarity::Terms terms, bool byCandidate)
    : training_(input.training),
      similarity_(*training_, std::move(terms)),
      largest_(training_->items->size()) {
    const Index items = training_->items->size();
    NeighbourLists lists = findNeighbours(items, input.job, [&] {
        return [&, sums = Accumulator(items), best = TopK(input.settings.count("k"))](Index item) mutable {
            return neighboursOf(item, byCandidate, similarity_.overlaps(item, sums), best);
        };
    });
    votes_ = byCandidate ? ItemVotes::byCandidate(lists) : ItemVotes::byHistory(std::move(lists));
    if (input.settings.find("normalize") != nullptr) {
        normalised_ = votes_.dividedBy(largest_);
    }
}

std::span<const Scored> ItemVoteModel::neighboursOf(Index item, bool byCandidate,
                                                    std::span<const Scored> overlaps, TopK& best) {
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

std::unique_ptr<Scorer> ItemVoteModel::scorer(const Settings& settings, const Job& /*job*/) const {
    const auto isOn = [&](const char* key) { return settings.find(key) != nullptr && settings.flag(key); };
    return std::make_unique<ItemScorer>(*this, ItemVoteScorer::Options{settings.count("k"), isOn("weighted")},
                                        isOn("normalize"));
}

std::size_t ItemVoteModel::bytes() const {
    return similarity_.bytes() + votes_.bytes() + normalised_.bytes() + bytesOf(largest_);
}

} // namespace recscope
