#pragma once

#include "engine/compute/scores.h"
#include "engine/models/model.h"

namespace recscope {

// How much an interaction counts, by its kind of event and by how long ago it was.

Parameter halfLifeParameter(Stage stage = Stage::Fit);
Parameter recencyParameter(Stage stage = Stage::Rank);

/// 0.5 to the power of the age in half-lives. It is 1 for a half-life of 0, and an event without a time
/// counts as very old.
double decayAt(Time time, Time now, double halfLifeDays);

/// How many steps a query with `recency` keeps.
inline constexpr std::size_t recentSteps = 30;
/// The least that a pause leaves of a step's weight.
inline constexpr float gapFloor = 0.3F;

/// What a pause leaves of the weight of a step: e^(−pause / 1 hour), and at least `gapFloor`.
float gapFactor(Time earlier, Time later);
/// (1 + steps back)^−recency.
float stepFactor(std::size_t back, double recency);

/// The settings `half_life` and `recency`. Each is 0 where a method lacks it.
struct TimeWeights {
    double halfLife = 0;
    double recency = 0;

    static TimeWeights of(const Settings& settings);
    [[nodiscard]] Timing timing() const;
};

/// Weighs the items of histories. A pair has the weight of its strongest kind of event, and the age of its
/// latest event. Each thread has its own.
class HistoryWeigher {
public:
    HistoryWeigher(const Training& training, TimeWeights weights, const Job& job = {});

    /// Whether every weight is 1.
    [[nodiscard]] bool isPlain() const { return !events_; }
    [[nodiscard]] Timing timing() const { return weights_.timing(); }
    /// One for each place of the history, and 0 for the items that `recency` leaves out. Valid until the next
    /// call.
    std::span<const float> of(const Query& query);

private:
    TimeWeights weights_;
    std::optional<QueryEvents> events_;
    std::vector<float> stepFactors_;
    std::vector<float> byPlace_;
    std::vector<float> kinds_;
};

/// For each item, the sum of its events' weights and decays. Events before `earliest` do not count.
std::vector<double> trendingCounts(const Timelines& timelines, Index items, double halfLifeDays,
                                   Time earliest = noTime);

/// The training matrix with a weight for each pair, in the order of the matrix.
struct PairWeights {
    Ragged<Scored> byUser;
    Ragged<Scored> byItem;

    [[nodiscard]] std::size_t bytes() const { return byUser.bytes() + byItem.bytes(); }
};

/// By the event weights and `half_life`. Null where every weight is 1.
std::shared_ptr<const PairWeights> pairWeightsOf(const FitInput& input);
/// Never 0, so that it can be a divisor.
double sumOfPowers(std::span<const Scored> weights, double power);
/// The same rows, with each column replaced by its place.
Ragged<Scored> withPlaces(Ragged<Scored> rows, std::span<const Index> places);

} // namespace recscope
