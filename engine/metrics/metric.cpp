#include "engine/metrics/metric.h"

#include <algorithm>

namespace recscope {
namespace {

template <typename Includes>
std::optional<double> valueOver(const Metric& metric, const MeasureInput& input,
                                const std::vector<Ratio>& perUser, Includes includes) {
    const TestLists& testLists = input.testLists;
    if (metric.perUser != nullptr) {
        Ratio sum;
        for (std::size_t row = 0; row < perUser.size(); ++row) {
            if (includes(testLists.cases[row])) {
                sum += perUser[row];
            }
        }
        return metric.valueOf(sum);
    }
    Exposure exposure{.top = testLists.top};
    std::vector<std::size_t> shown(input.fold.test.columns());
    for (std::size_t row = 0; row < testLists.cases.size(); ++row) {
        if (includes(testLists.cases[row])) {
            ++exposure.users;
            for (const RankedItem& listed : testLists.lists[row]) {
                ++shown[listed.item];
            }
        }
    }
    for (const Index item : input.fold.catalogue.items) {
        exposure.lists.push_back(shown[item]);
    }
    return exposure.users == 0 ? std::nullopt : metric.overall(exposure);
}

} // namespace

const Metrics& allMetrics() {
    static const std::vector<std::vector<Metric>> families{
        accuracyMetrics(), ratingErrorMetrics(), exposureMetrics(), varietyMetrics(), repeatMetrics()};
    static const Metrics metrics = [] {
        Metrics all;
        for (const std::vector<Metric>& family : families) {
            for (const Metric& metric : family) {
                all.push_back(&metric);
            }
        }
        return all;
    }();
    return metrics;
}

Metrics everyMetric(bool repeats) {
    Metrics metrics = allMetrics();
    std::erase_if(metrics,
                  [&](const Metric* each) { return !repeats && each->need == DataRequirement::Repeats; });
    return metrics;
}

const Metric& findMetric(std::string_view key) {
    std::vector<std::string> known;
    for (const Metric* metric : allMetrics()) {
        if (metric->key == key) {
            return *metric;
        }
        known.push_back(metric->key);
    }
    refuseName(key, known);
}

Metrics findMetrics(std::initializer_list<std::string_view> keys) {
    Metrics metrics;
    for (const std::string_view key : keys) {
        metrics.push_back(&findMetric(key));
    }
    return metrics;
}

Metrics joinedMetrics(Metrics first, std::span<const Metric* const> second) {
    for (const Metric* metric : second) {
        if (std::ranges::count(first, metric) == 0) {
            first.push_back(metric);
        }
    }
    return first;
}

Measurement measure(const Metric& metric, const MeasureInput& input) {
    Measurement result;
    if (metric.perUser != nullptr) {
        result.perUser = metric.perUser(input);
        // An interview can ask about all of a user's test items, which leaves nothing to evaluate on.
        for (std::size_t row = 0; row < result.perUser.size() && input.fold.answers.rows() > 0; ++row) {
            result.perUser[row] =
                input.fold.targets().length(input.testLists.cases[row]) > 0 ? result.perUser[row] : Ratio();
        }
    }

    result.all = valueOver(metric, input, result.perUser, [](Index) { return true; });
    result.returning =
        valueOver(metric, input, result.perUser, [&](Index number) { return input.fold.hasHistory(number); });
    return result;
}

} // namespace recscope
