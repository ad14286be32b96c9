#include "engine/data/summary.h"
#include "engine/metrics/metric.h"

#include <algorithm>

namespace recscope {
namespace {

std::optional<double> coverageOf(const Exposure& exposure) {
    const auto shown = std::ranges::count_if(exposure.lists, [](std::size_t lists) { return lists > 0; });
    return static_cast<double>(shown) / static_cast<double>(exposure.lists.size());
}

std::optional<double> entropyOf(const Exposure& exposure) {
    const auto places = static_cast<double>(std::reduce(exposure.lists.begin(), exposure.lists.end()));
    double entropy = 0;
    for (const std::size_t lists : exposure.lists) {
        if (lists > 0) {
            const double share = static_cast<double>(lists) / places;
            entropy -= share * std::log(share);
        }
    }
    return places == 0 ? std::nullopt : std::optional(entropy);
}

std::optional<double> giniOf(const Exposure& exposure) {
    return giniIndex(exposure.lists);
}

std::optional<double> hammingOf(const Exposure& exposure) {
    if (exposure.users < 2) {
        return std::nullopt;
    }
    const auto orderedPairs = [](std::size_t count) {
        return static_cast<double>(count) * (static_cast<double>(count) - 1);
    };
    double shared = 0;
    for (const std::size_t lists : exposure.lists) {
        shared += orderedPairs(lists);
    }
    return 1 - shared / (orderedPairs(exposure.users) * static_cast<double>(exposure.top));
}

template <typename ValueOf>
std::vector<Ratio> meanOverPlaces(const MeasureInput& input, ValueOf valueOf) {
    return overLists(input, [&](const TestList& list) {
        Ratio ratio{.denominator = static_cast<double>(list.items.size())};
        for (const RankedItem& listed : list.items) {
            ratio.numerator += valueOf(listed);
        }
        return ratio;
    });
}

std::vector<Ratio> popularityOver(const MeasureInput& input) {
    std::vector<double> logarithms(input.fold.test.columns());
    for (const Index item : input.fold.catalogue.items) {
        logarithms[item] = std::log1p(static_cast<double>(input.fold.training->popularity(item)));
    }
    return meanOverPlaces(input, [&](const RankedItem& listed) { return logarithms[listed.item]; });
}

std::vector<Ratio> longTailOver(const MeasureInput& input) {
    const std::span<const Index> byPopularity = input.fold.catalogue.items;
    std::vector<bool> inHead(input.fold.test.columns());
    for (const Index item : byPopularity.first(byPopularity.size() / 5)) {
        inHead[item] = true;
    }
    return meanOverPlaces(input, [&](const RankedItem& listed) { return inHead[listed.item] ? 0 : 1; });
}

std::vector<Ratio> fallbackRateOver(const MeasureInput& input) {
    return meanOverPlaces(input, [](const RankedItem& listed) { return listed.fallback ? 1 : 0; });
}

} // namespace

std::vector<Metric> exposureMetrics() {
    return {
        {.key = "coverage",
         .label = Text::tr("Coverage"),
         .title = Text::tr("Catalogue coverage"),
         .direction = Text::tr("higher reaches more items"),
         .help = Text::tr("The share of the catalogue that is recommended to at least one user."),
         .unit = Unit::Share,
         .overall = coverageOf},
        {.key = "entropy",
         .label = Text::tr("Entropy"),
         .title = Text::tr("Entropy of item exposure"),
         .direction = Text::tr("higher is more even"),
         .help = Text::tr("The Shannon entropy of how often each item is recommended."),
         .overall = entropyOf},
        {.key = "gini",
         .label = Text::tr("Gini"),
         .title = Text::tr("Gini index of item exposure"),
         .direction = Text::tr("lower is more even"),
         .help = Text::tr("How unequally items are recommended: 0 if all are recommended equally often, and "
                          "1 if one item fills every slot."),
         .better = Better::Lower,
         .overall = giniOf},
        {.key = "popularity",
         .label = Text::tr("Popularity"),
         .title = Text::tr("Popularity of recommended items"),
         .direction = Text::tr("lower is more novel"),
         .help = Text::tr("The mean of ln(1 + training interactions) over the recommended items."),
         .better = Better::Lower,
         .needsPopularity = true,
         .perUser = popularityOver},
        {.key = "long_tail",
         .label = Text::tr("Long tail"),
         .title = Text::tr("Share of long-tail items"),
         .direction = Text::tr("higher is more novel"),
         .help = Text::tr("The share of recommendations that are outside the most popular 20% of items."),
         .unit = Unit::Share,
         .needsPopularity = true,
         .perUser = longTailOver},
        {.key = "hamming",
         .label = Text::tr("Hamming distance"),
         .title = Text::tr("Difference between users' lists"),
         .direction = Text::tr("higher is more personalised"),
         .help = Text::tr(
             "The share of items by which two users' lists differ, averaged over all pairs of users."),
         .overall = hammingOf},
        {.key = "fallback_rate",
         .label = Text::tr("Fallback rate"),
         .title = Text::tr("Slots filled by the fallback"),
         .direction = Text::tr("lower is more personalised"),
         .help = Text::tr(
             "The share of list slots filled with popular items because the model scored too few items."),
         .better = Better::Lower,
         .unit = Unit::Share,
         .perUser = fallbackRateOver},
    };
}

} // namespace recscope
