#include "engine/models/time_weights.h"

#include "engine/compute/parallel.h"

#include <cmath>

namespace recscope {

Parameter halfLifeParameter(Stage stage) {
    return {.key = "half_life",
            .label = Text::tr("Half-life (days)"),
            .help = Text::tr("An interaction counts half as much for every so many days of its age; 0 "
                             "ignores age. A shorter half-life follows trends more closely."),
            .stage = stage,
            .allowed = {0, 36'500},
            .grid = {7, 14, 30, 60, 120, 365},
            .scale = Scale::Logarithmic,
            .special = SpecialValue{.label = Text::tr("none")},
            .need = DataRequirement::Times,
            .advanced = true};
}

Parameter recencyParameter(Stage stage) {
    return {.key = "recency",
            .label = Text::tr("Recency"),
            .help = Text::tr("How much more a user's latest steps count than their earlier ones; 0 ignores "
                             "the order. Above 0, only the last 30 steps count."),
            .stage = stage,
            .allowed = {0, 5},
            .grid = {0, 0.3, 0.5, 0.7, 1, 1.5},
            .need = DataRequirement::Order,
            .advanced = true};
}

double decayAt(Time time, Time now, double halfLifeDays) {
    // Beyond this, products of weights would underflow.
    constexpr double maxHalvings = 30;
    if (halfLifeDays == 0 || now == noTime) {
        return 1;
    }
    const double halvings =
        time == noTime ? maxHalvings : static_cast<double>(now - time) / millisecondsPerDay / halfLifeDays;
    return std::exp2(-std::min(halvings, maxHalvings));
}

float gapFactor(Time earlier, Time later) {
    constexpr float hour = 3'600'000;
    if (earlier == noTime || later == noTime) {
        return earlier == later ? 1 : gapFloor;
    }
    return std::max(gapFloor, std::exp(-std::min(2.0F, static_cast<float>(later - earlier) / hour)));
}

float stepFactor(std::size_t back, double recency) {
    return static_cast<float>(std::pow(1 + static_cast<double>(back), -recency));
}

TimeWeights TimeWeights::of(const Settings& settings) {
    const auto valueOf = [&](const char* key) {
        return settings.find(key) != nullptr ? settings.number(key) : 0;
    };
    return {valueOf("half_life"), valueOf("recency")};
}

Timing TimeWeights::timing() const {
    if (recency > 0) {
        return Timing::Steps;
    }
    return halfLife > 0 ? Timing::Date : Timing::None;
}

HistoryWeigher::HistoryWeigher(const Training& training, TimeWeights weights, const Job& job)
    : weights_(weights) {
    if (weights.timing() != Timing::None || training.events.hasWeights) {
        events_.emplace(training, job);
    }
    for (std::size_t back = 0; weights.recency > 0 && back < recentSteps; ++back) {
        stepFactors_.push_back(stepFactor(back, weights.recency));
    }
}

std::span<const float> HistoryWeigher::of(const Query& query) {
    byPlace_.assign(query.history.size(), isPlain() ? 1 : 0);
    if (isPlain()) {
        return byPlace_;
    }
    const Timeline events = events_->of(query);
    const Time now = events_->now(events);
    kinds_.assign(byPlace_.size(), 0);
    for (const Event& event : stepFactors_.empty() ? events : lastSteps(events, recentSteps)) {
        const std::size_t place = query.history.placeOf(event.item).value();
        kinds_[place] = std::max(kinds_[place], event.weight);
        byPlace_[place] = kinds_[place] * static_cast<float>(decayAt(event.time, now, weights_.halfLife));
        if (!stepFactors_.empty()) {
            byPlace_[place] *=
                stepFactors_[events.back().step - event.step] * gapFactor(event.time, events.back().time);
        }
    }
    return byPlace_;
}

std::vector<double> trendingCounts(const Timelines& timelines, Index items, double halfLifeDays,
                                   Time earliest) {
    std::vector<double> counts(items);
    for (const Event& event : timelines.byUser.values()) {
        counts[event.item] += event.time >= earliest ? static_cast<double>(event.weight) *
                                                           decayAt(event.time, timelines.end, halfLifeDays)
                                                     : 0;
    }
    return counts;
}

std::shared_ptr<const PairWeights> pairWeightsOf(const FitInput& input) {
    const Training& training = *input.training;
    const TimeWeights weights{.halfLife = TimeWeights::of(input.settings).halfLife};
    const Job job = input.job.part(0, 10);
    if (HistoryWeigher(training, weights, job).isPlain()) {
        return nullptr;
    }
    return input.cache.obtain<PairWeights>(input.key.with("pair weights").with(weights.halfLife), job, [&] {
        PairWeights pairs{Ragged<Scored>(training.byUser.rowLengths())};
        inParallel(training.byUser.rows(), job, [&](WorkQueue& queue) {
            HistoryWeigher weigher(training, weights);
            queue.forEach([&](Index user) {
                std::ranges::transform(training.byUser[user].indices, weigher.of(Query::of(training, user)),
                                       pairs.byUser[user].begin(), [](Index item, float weight) {
                                           return Scored{item, weight};
                                       });
            });
        });
        pairs.byItem = transposed(pairs.byUser, training.byUser.columns());
        return pairs;
    });
}

double sumOfPowers(std::span<const Scored> weights, double power) {
    double sum = 0;
    for (const Scored& entry : weights) {
        sum += std::pow(static_cast<double>(entry.score), power);
    }
    return sum > 0 ? sum : 1;
}

Ragged<Scored> withPlaces(Ragged<Scored> rows, std::span<const Index> places) {
    for (Scored& entry : rows.values()) {
        entry.index = places[entry.index];
    }
    return rows;
}

} // namespace recscope
