#pragma once

#include "engine/compute/bit_rows.h"
#include "engine/metrics/test_lists.h"

#include <functional>

namespace recscope {

/// One user's term in a metric, which is Σ numerators / Σ denominators. A user who does not count has 0 / 0.
struct Ratio {
    double numerator = 0;
    double denominator = 0;

    [[nodiscard]] std::optional<double> value() const {
        return denominator == 0 ? std::nullopt : std::optional(numerator / denominator);
    }
    Ratio& operator+=(const Ratio& other) {
        numerator += other.numerator;
        denominator += other.denominator;
        return *this;
    }
    bool operator==(const Ratio&) const = default;
};

/// What a metric is computed from: one run's lists on one fold.
struct MeasureInput {
    const Fold& fold;
    const TestLists& testLists;
    /// Both are null if the items have no categories. The profiles go by the cases' numbers.
    const LabelColumn* categories;
    const CategoryProfiles* userProfiles;
    const Job& job;
    /// For each list, the predicted rating of each test interaction. Only for metrics that need them.
    const Ragged<float>* predictions = nullptr;
    /// Gives each user's training items.
    std::function<std::shared_ptr<const BitRows>()> histories;
};

/// How many lists each item of the catalogue is in.
struct Exposure {
    std::vector<std::size_t> lists;
    std::size_t users = 0;
    std::size_t top = 0;
};

enum class Better { Higher, Lower };

enum class Unit { Share, Number };

/// A registry entry for an evaluation metric: its description, and how it is computed.
struct Metric {
    std::string key;
    Text label;
    /// A chart's title. `%1` may stand for the list length.
    Text title;
    /// Which way is better, in a few words.
    Text direction;
    Text help;
    Better better = Better::Higher;
    Unit unit = Unit::Number;
    DataRequirement need = DataRequirement::Nothing;
    /// It is computed from hits, so it is unreliable with few of them.
    bool countsHits = false;
    /// Means nothing where no candidate has a training interaction.
    bool needsPopularity = false;
    /// Applies to models that predict ratings.
    bool needsPredictions = false;
    /// The metric is the square root of its ratio.
    bool rooted = false;
    /// One of the two is set. The first gives a ratio for each list.
    std::vector<Ratio> (*perUser)(const MeasureInput&) = nullptr;
    std::optional<double> (*overall)(const Exposure&) = nullptr;

    /// A change, signed so that more is better.
    [[nodiscard]] double gain(double change) const { return better == Better::Higher ? change : -change; }

    [[nodiscard]] std::optional<double> valueOf(const Ratio& ratio) const {
        const std::optional<double> value = ratio.value();
        return value && rooted ? std::sqrt(*value) : value;
    }
};

using Metrics = std::vector<const Metric*>;

const Metrics& allMetrics();
/// All, but for those about repeats where none are allowed.
Metrics everyMetric(bool repeats);
/// Throws UsageError, with the names that exist.
const Metric& findMetric(std::string_view key);
Metrics findMetrics(std::initializer_list<std::string_view> keys);
/// The first, and then those of the second that it lacks.
Metrics joinedMetrics(Metrics first, std::span<const Metric* const> second);

/// One metric's value on one fold: over all test users, over the returning ones, and for each.
struct Measurement {
    std::optional<double> all;
    /// Over the users who have a training interaction.
    std::optional<double> returning;
    /// In the order of the lists. Empty for a metric that is no sum over users.
    std::vector<Ratio> perUser;

    [[nodiscard]] std::size_t bytes() const { return sizeof *this + bytesOf(perUser); }
};

/// The data must have what the metric needs.
Measurement measure(const Metric& metric, const MeasureInput& input);

/// One case's list, as the functions behind `perUser` see it.
struct TestList {
    /// The case's.
    Index number = 0;
    std::span<const RankedItem> items;
    std::span<const Index> hits;
    SparseRow test;
    std::size_t top = 0;
};

template <typename RatioOf>
std::vector<Ratio> overLists(const MeasureInput& input, RatioOf ratioOf) {
    const TestLists& testLists = input.testLists;
    std::vector<Ratio> ratios(testLists.cases.size());
    for (std::size_t row = 0; row < ratios.size(); ++row) {
        input.job.throwIfStopped();
        const Index number = testLists.cases[row];
        ratios[row] = ratioOf(TestList{number, testLists.lists[row], testLists.hits[row],
                                       input.fold.targets()[number], testLists.top});
    }
    return ratios;
}

std::vector<Metric> accuracyMetrics();
std::vector<Metric> ratingErrorMetrics();
std::vector<Metric> exposureMetrics();
std::vector<Metric> varietyMetrics();
std::vector<Metric> repeatMetrics();

} // namespace recscope
