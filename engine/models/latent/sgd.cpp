#include "engine/models/latent/sgd.h"

#include "engine/compute/kernels.h"
#include "engine/compute/memory.h"
#include "engine/compute/parallel.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

ItemGroups groupItems(Index items, Index groups, RandomStream random) {
    std::vector<Index> order(items);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(std::span(order));
    ItemGroups result{.groupOf = std::vector<Index>(items)};
    result.members = groupedByRow<Index>(groups, [&](const auto& place) {
        for (Index at = 0; at < items; ++at) {
            place(result.groupOf[order[at]] = at % groups, order[at]);
        }
    });
    return result;
}

void drawFor(const SgdRule& rule, const SamplingContext& draw, std::vector<Example>& examples) {
    const auto mark = [&](std::uint8_t value) {
        std::ranges::for_each(draw.history.indices, [&](Index item) { draw.taken[item] = value; });
    };
    examples.clear();
    mark(1);
    rule.draw(draw, examples);
    mark(0);
}

SgdStep descentIn(std::size_t epoch, const SgdRule& rule) {
    const auto rate = static_cast<float>(rule.rate * std::pow(rule.decay, static_cast<double>(epoch)));
    return {.userRate = rate,
            .itemRate = rate / rule.unit / rule.unit,
            .keep = 1 - rate * static_cast<float>(rule.regularization),
            .lastColumn = rule.biased ? rule.width - 1 : 0,
            .unit = rule.unit};
}

class StratifiedEpochs {
public:
    StratifiedEpochs(const CompactMatrix& observed, const SgdRule& rule, std::uint64_t seed)
        : observed_(observed),
          rule_(rule),
          seed_(seed),
          groups_(groupCount(observed)),
          blocks_(std::size_t{groups_} * groups_) {}

    void advance(Factorisation& state, std::size_t epoch, const Job& job) {
        const std::uint64_t seed = mixHash(seed_, epoch + 1);
        const ItemGroups items = groupItems(observed_.items.size(), groups_, RandomStream(seed));
        forEachGroup(job.part(0, 3), [&](Index group) {
            drawGroup(group, items, RandomStream(mixHash(seed, group + 1)), job);
        });
        const SgdStep descent = descentIn(epoch, rule_);
        std::vector<double> losses(groups_);
        for (Index round = 0; round < groups_; ++round) {
            forEachGroup(job.part(round, groups_), [&](Index group) {
                losses[group] +=
                    descend(descent, blockOf(group, (group + round) % groups_), state.users, state.items);
            });
        }
        const double steps = std::transform_reduce(
            blocks_.begin(), blocks_.end(), 0.0, std::plus<>(),
            [](const std::vector<Example>& block) { return static_cast<double>(block.size()); });
        state.loss = std::accumulate(losses.begin(), losses.end(), 0.0) / std::max(steps, 1.0);
    }

private:
    /// By the data alone. Groups of a few items would leave no negatives to sample.
    static Index groupCount(const CompactMatrix& observed) {
        const Index wanted = observed.byUser.size() > 4'000'000 ? 32 : 8;
        return std::clamp<Index>(observed.items.size() / 64, 1, wanted);
    }

    std::vector<Example>& blockOf(Index userGroup, Index itemGroup) {
        return blocks_[std::size_t{userGroup} * groups_ + itemGroup];
    }

    void forEachGroup(const Job& job, const std::function<void(Index)>& visit) const {
        inParallel(
            groups_, job, [&](WorkQueue& queue) { queue.forEach(visit); }, 1);
    }

    void drawGroup(Index group, const ItemGroups& items, RandomStream random, const Job& job) {
        // Filled apart from the other groups' blocks, whose ends would share its cache lines.
        std::vector<std::vector<Example>> own(groups_);
        for (Index itemGroup = 0; itemGroup < groups_; ++itemGroup) {
            own[itemGroup] = std::move(blockOf(group, itemGroup));
            own[itemGroup].clear();
        }
        std::vector<std::uint8_t> taken(observed_.items.size());
        std::vector<Example> examples;
        for (Index user = group; user < observed_.users.size(); user += groups_) {
            job.throwIfStopped();
            drawFor(rule_, {user, observed_.byUser[user], observed_, items, random, taken}, examples);
            if (!rule_.shufflesAll) {
                random.shuffle(std::span(examples));
            }
            for (const Example& example : examples) {
                own[items.groupOf[example.item]].push_back(example);
            }
        }
        for (Index itemGroup = 0; itemGroup < groups_; ++itemGroup) {
            if (rule_.shufflesAll) {
                random.shuffle(std::span(own[itemGroup]));
            }
            blockOf(group, itemGroup) = std::move(own[itemGroup]);
        }
    }

    const CompactMatrix& observed_;
    const SgdRule& rule_;
    std::uint64_t seed_;
    Index groups_;
    std::vector<std::vector<Example>> blocks_;
};

} // namespace

std::shared_ptr<const Factorisation>
trainBySgd(const FitInput& input, const std::shared_ptr<const CompactMatrix>& observed, const SgdRule& rule) {
    const double examples = std::min(static_cast<double>(observed->byUser.size()) * rule.examplesPerRow,
                                     static_cast<double>(observed->users.size()) * observed->items.size());
    requireMemory(1.5 * examples * sizeof(Example), Text::tr("The training samples of one epoch"),
                  Text::tr("Use fewer negative samples, or filter the data."));
    StratifiedEpochs epochs(*observed, rule, input.seed);
    return trainFactors(input, observed,
                        {.key = rule.key,
                         .width = rule.width,
                         .unit = rule.unit,
                         .start = rule.start,
                         .advance = [&](Factorisation& state, std::size_t epoch,
                                        const Job& job) { epochs.advance(state, epoch, job); },
                         .remedy = Text::tr("Lower the learning rate.")});
}

Matrix FoldIn::train(const SparseRow& history, const Job& job) const {
    const CompactMatrix& observed = *state_.observed;
    const ItemGroups items = groupItems(observed.items.size(), 1, RandomStream(seed_));
    std::vector<std::uint8_t> taken(observed.items.size());
    std::vector<Example> examples;
    Matrix vector(1, rule_.width);
    RandomStream start(seed_);
    rule_.start(vector[0].first(rule_.width), Side::Users, start);
    for (std::size_t epoch = 0; epoch < epochs_; ++epoch) {
        job.throwIfStopped();
        // Every history gets the same draws, and each item the same place in the order. The difference
        // between two fold-ins is then mostly the edit's, and not chance's.
        const std::uint64_t seed = mixHash(seed_, epoch + 1);
        RandomStream random(seed);
        drawFor(rule_, {0, history, observed, items, random, taken}, examples);
        std::ranges::sort(examples, {}, [&](const Example& example) { return mixHash(seed, example.item); });
        descendUser(descentIn(epoch, rule_), examples, vector[0], state_.items);
    }
    if (!std::ranges::all_of(vector[0], [&](float value) { return std::abs(value) < 1e9F * rule_.unit; })) {
        throw Error(Text::tr("Training diverged on this history. Lower the learning rate."));
    }
    return vector;
}

std::optional<Matrix> FoldIn::vectorOf(const Query& query, const Job& job) const {
    const CompactMatrix& observed = *state_.observed;
    const CompactHistory history = observed.historyOf(query.history);
    if (history.places.empty()) {
        return std::nullopt;
    }
    const Index place = observed.placeOf(query);
    if (place == IndexMap::absent || observed.byUser.length(place) == 0) {
        return train(history.row(), job);
    }
    Matrix vector = query.edited ? train(history.row(), job) : Matrix(1, rule_.width);
    if (query.edited) {
        blend(vector[0], 1, train(observed.byUser[place], job)[0], -1);
    }
    blend(vector[0], 1, state_.users[place], 1);
    return vector;
}

} // namespace recscope
