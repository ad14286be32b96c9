#include "engine/ranking/blend_model.h"

#include "engine/models/blend.h"

namespace recscope {
namespace {

double weightOf(const BlendModel::Parts& blend, const Settings& settings, std::size_t member) {
    return weightSetFor(settings, member).value_or(blend.weights.empty() ? 1 : blend.weights[member]);
}

class BlendScorer final : public Scorer {
public:
    BlendScorer(const BlendModel::Parts& blend, const CandidateTable* table, const Settings& settings,
                Job job)
        : blend_(blend),
          table_(table),
          pool_(candidatesPerMember(settings)),
          feature_(pool_),
          job_(std::move(job)) {
        for (std::size_t member = 0; member < blend.members.size(); ++member) {
            weights_.push_back(weightOf(blend, settings, member));
            weightsForNew_.push_back(std::abs(weights_.back()));
        }
    }

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        std::vector<Query> unknown;
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < queries.size(); ++place) {
            if (const std::optional<Candidates> known =
                    table_ != nullptr ? table_->find(queries[place]) : std::nullopt) {
                sink(place, scoresOf(queries[place], *known));
            } else {
                unknown.push_back(queries[place]);
                places.push_back(place);
            }
        }
        if (!unknown.empty()) {
            finder().find(unknown, [&](std::size_t query, const Candidates& found) {
                sink(places[query], scoresOf(unknown[query], found));
            });
        }
    }

    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> items) override {
        const std::span<const double> weights = weightsFor(query);
        std::vector<std::vector<Contribution>> parts(items.size());
        finder().find({&query, 1}, [&](std::size_t, const Candidates& found) {
            for (std::size_t member = 0; member < weights.size(); ++member) {
                std::vector<std::vector<Contribution>> own = finder().scorer(member).explain(query, items);
                for (std::size_t asked = 0; asked < items.size(); ++asked) {
                    const auto place = static_cast<std::size_t>(std::ranges::find(found.items, items[asked]) -
                                                                found.items.begin());
                    if (const std::uint16_t rank = place < found.items.size()
                                                       ? found.ranks[place * weights.size() + member]
                                                       : Candidates::unranked;
                        rank != Candidates::unranked) {
                        parts[asked].push_back(
                            {.kind = ContributionKind::Member,
                             .weight = weights[member] * static_cast<double>(feature_(rank)),
                             .subject = static_cast<Index>(member),
                             .text = blend_.names[member],
                             .evidence = Text::tr("rank %1, weight %2").with(rank + 1, weights[member]),
                             .parts = std::move(own[asked])});
                    }
                }
            }
        });
        return parts;
    }

private:
    CandidateFinder& finder() {
        return finder_ ? *finder_ : finder_.emplace(blend_.members, blend_.catalogue, pool_, job_);
    }

    /// Popularity may well count against an item once the history is known, but never for a new user.
    [[nodiscard]] std::span<const double> weightsFor(const Query& query) const {
        return query.history.empty() ? weightsForNew_ : weights_;
    }

    std::span<const Scored> scoresOf(const Query& query, const Candidates& candidates) {
        const std::span<const double> weights = weightsFor(query);
        scores_.resize(candidates.items.size());
        for (std::size_t place = 0; place < scores_.size(); ++place) {
            double sum = 0;
            for (std::size_t member = 0; member < weights.size(); ++member) {
                sum += weights[member] *
                       static_cast<double>(feature_(candidates.ranks[place * weights.size() + member]));
            }
            scores_[place] = {candidates.items[place], static_cast<float>(sum)};
        }
        return scores_;
    }

    const BlendModel::Parts& blend_;
    const CandidateTable* table_;
    std::size_t pool_;
    RankFeatures feature_;
    Job job_;
    std::vector<double> weights_;
    std::vector<double> weightsForNew_;
    std::optional<CandidateFinder> finder_;
    std::vector<Scored> scores_;
};

} // namespace

std::shared_ptr<const BlendModel> BlendModel::knowing(std::shared_ptr<const CandidateTable> table) const {
    auto copy = std::make_shared<BlendModel>(*this);
    copy->table_ = std::move(table);
    return copy;
}

std::unique_ptr<Scorer> BlendModel::scorer(const Settings& settings, const Job& job) const {
    return std::make_unique<BlendScorer>(*parts_, table_.get(), settings, job);
}

void BlendModel::settle(Settings& settings) const {
    std::vector<Settings> own;
    for (const FittedSpec& member : members()) {
        settings.set(weightKey(own.size()), weightOf(*parts_, settings, own.size()));
        own.push_back(member.spec.settings);
    }
    settings.setMembers(std::move(own));
}

Text BlendModel::remark() const {
    return parts_->weights.empty() ? Text::tr("The training set is too small to learn the blend's weights "
                                              "from, so each member weighs 1.")
                                   : Text();
}

std::size_t BlendModel::bytes() const {
    return std::transform_reduce(members().begin(), members().end(), 5 * bytesOf(parts_->catalogue.tieRank),
                                 std::plus<>(),
                                 [](const FittedSpec& member) { return member.model->bytes(); });
}

std::size_t candidatesPerMember(const Settings& blend) {
    return static_cast<std::size_t>(numberOr(blend, "pool", usualCandidates));
}

} // namespace recscope
