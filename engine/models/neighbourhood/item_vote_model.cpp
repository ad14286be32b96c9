#include "engine/models/neighbourhood/item_vote_model.h"

namespace recscope {

class ItemVoteModel::ItemScorer final : public ItemVoteScorer {
public:
    ItemScorer(const ItemVoteModel& model, Options options, bool normalize)
        : ItemVoteScorer(*model.training_, normalize ? model.normalised_ : model.votes_, options),
          model_(model),
          normalize_(normalize) {}

    std::vector<Scored> similar(Index item) override {
        if (model_.training_->popularity(item) == 0) {
            return {};
        }
        if (!row_) {
            row_.emplace(model_.similarity_);
        }
        row_->moveTo(item);
        TopK all(model_.largest_.size());
        std::vector<Scored> weights;
        for (const auto [other, weight] : row_->strongestFrom(all)) {
            weights.push_back({other, normalize_ ? weight / model_.largest_[item] : weight});
        }
        return weights;
    }

private:
    const ItemVoteModel& model_;
    bool normalize_;
    std::optional<ItemSimilarity::Row> row_;
};

ItemVoteModel::ItemVoteModel(const FitInput& input, ItemSimilarity::Terms terms, bool byCandidate)
    : training_(input.training), similarity_(input, std::move(terms)), largest_(training_->items->size()) {
    NeighbourLists lists = findNeighbours(training_->items->size(), input.job, [&] {
        return [&, row = ItemSimilarity::Row(similarity_), best = TopK(input.settings.count("k"))](
                   Index item) mutable { return neighboursOf(item, byCandidate, row, best); };
    });
    votes_ = byCandidate ? ItemVotes::byCandidate(lists) : ItemVotes::byHistory(std::move(lists));
    if (input.settings.find("normalize") != nullptr) {
        normalised_ = votes_.dividedBy(largest_);
    }
}

std::span<const Scored> ItemVoteModel::neighboursOf(Index item, bool byCandidate, ItemSimilarity::Row& row,
                                                    TopK& best) {
    if (training_->popularity(item) == 0) {
        return {};
    }
    row.moveTo(item);
    const std::span<const Scored> outgoing = row.strongestFrom(best);
    largest_[item] = outgoing.empty() ? 0 : outgoing.front().score;
    return byCandidate ? row.strongestTo(best) : outgoing;
}

std::unique_ptr<Scorer> ItemVoteModel::scorer(const Settings& settings, const Job& /*job*/) const {
    const auto isOn = [&](const char* key) { return settings.find(key) != nullptr && settings.flag(key); };
    return std::make_unique<ItemScorer>(
        *this, ItemVoteScorer::Options{settings.count("k"), isOn("weighted"), TimeWeights::of(settings)},
        isOn("normalize"));
}

std::size_t ItemVoteModel::bytes() const {
    return similarity_.bytes() + votes_.bytes() + normalised_.bytes() + bytesOf(largest_);
}

} // namespace recscope
