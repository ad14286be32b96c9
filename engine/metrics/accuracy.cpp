#include "engine/metrics/metric.h"

#include <algorithm>

namespace recscope {
namespace {

double discountAt(std::size_t place) {
    return 1 / std::log2(static_cast<double>(place) + 2);
}

Ratio precisionOf(const JudgedList& list) {
    return {static_cast<double>(list.hits.size()), static_cast<double>(list.items.size())};
}

Ratio recallOf(const JudgedList& list) {
    return {static_cast<double>(list.hits.size()), static_cast<double>(list.test.size())};
}

Ratio userRecallOf(const JudgedList& list) {
    return {recallOf(list).value().value_or(0), 1};
}

Ratio hitRateOf(const JudgedList& list) {
    return {list.hits.empty() ? 0.0 : 1.0, 1};
}

Ratio reciprocalRankOf(const JudgedList& list) {
    return {list.hits.empty() ? 0 : 1.0 / (list.hits.front() + 1), 1};
}

Ratio averagePrecisionOf(const JudgedList& list) {
    double sum = 0;
    double hits = 0;
    for (const Index place : list.hits) {
        sum += ++hits / (place + 1);
    }
    return {sum / static_cast<double>(std::min(list.test.size(), list.top)), 1};
}

std::vector<Ratio> ndcgOver(const MeasureInput& input) {
    std::vector<double> ideal{0};
    for (std::size_t place = 0; place < input.judged.top; ++place) {
        ideal.push_back(ideal.back() + discountAt(place));
    }
    return overLists(input, [&](const JudgedList& list) {
        double gained = 0;
        for (const Index place : list.hits) {
            gained += discountAt(place);
        }
        return Ratio{gained / ideal[std::min(list.test.size(), list.top)], 1};
    });
}

/// A missing or negative rating gains nothing, or the ratio would leave 0 to 1.
double gainOf(float rating) {
    return rating > 0 ? static_cast<double>(rating) : 0;
}

Ratio gradedNdcgOf(const JudgedList& list) {
    std::vector<double> gains(list.test.size());
    std::ranges::transform(list.test.ratings, gains.begin(), gainOf);
    std::ranges::sort(gains, std::greater<>());
    double ideal = 0;
    for (std::size_t place = 0; place < std::min(gains.size(), list.top); ++place) {
        ideal += gains[place] * discountAt(place);
    }
    double gained = 0;
    for (const Index place : list.hits) {
        gained += gainOf(list.test.find(list.items[place].item).value_or(0)) * discountAt(place);
    }
    return ideal == 0 ? Ratio{} : Ratio{gained / ideal, 1};
}

template <Ratio (*RatioOf)(const JudgedList&)>
std::vector<Ratio> forEachList(const MeasureInput& input) {
    return overLists(input, RatioOf);
}

} // namespace

std::vector<Metric> accuracyMetrics() {
    const Text higher = Text::tr("higher is better");
    std::vector<Metric> metrics{
        {.key = "precision",
         .label = Text::tr("Precision"),
         .title = Text::tr("Accuracy: precision at %1"),
         .direction = higher,
         .help = Text::tr("The share of recommended items that are among the user's test rows."),
         .unit = Unit::Share,
         .perUser = forEachList<precisionOf>},
        {.key = "recall",
         .label = Text::tr("Pooled recall"),
         .title = Text::tr("Accuracy: pooled recall at %1"),
         .direction = higher,
         .help = Text::tr(
             "The share of all test interactions that were recommended, so that active users count more."),
         .unit = Unit::Share,
         .perUser = forEachList<recallOf>},
        {.key = "user_recall",
         .label = Text::tr("Recall"),
         .title = Text::tr("Accuracy: recall at %1"),
         .direction = higher,
         .help = Text::tr("The share of a user's test items that their list holds, averaged over users, as "
                          "most papers report it."),
         .unit = Unit::Share,
         .perUser = forEachList<userRecallOf>},
        {.key = "hit_rate",
         .label = Text::tr("Hit rate"),
         .title = Text::tr("Accuracy: hit rate at %1"),
         .direction = higher,
         .help = Text::tr("The share of users whose list holds at least one of their test items."),
         .unit = Unit::Share,
         .perUser = forEachList<hitRateOf>},
        {.key = "ndcg",
         .label = Text::tr("NDCG"),
         .title = Text::tr("Accuracy: NDCG at %1"),
         .direction = higher,
         .help =
             Text::tr("Hits, counted more the higher they stand, as a share of the best possible list's."),
         .perUser = ndcgOver},
        {.key = "ndcg_graded",
         .label = Text::tr("Graded NDCG"),
         .title = Text::tr("Accuracy: graded NDCG at %1"),
         .direction = higher,
         .help = Text::tr("NDCG in which a hit counts as much as its test rating."),
         .need = Need::Ratings,
         .perUser = forEachList<gradedNdcgOf>},
        {.key = "map",
         .label = Text::tr("MAP"),
         .title = Text::tr("Accuracy: MAP at %1"),
         .direction = higher,
         .help =
             Text::tr("The precision down to each hit, averaged over the hits that a list could have had."),
         .perUser = forEachList<averagePrecisionOf>},
        {.key = "mrr",
         .label = Text::tr("MRR"),
         .title = Text::tr("Accuracy: MRR at %1"),
         .direction = higher,
         .help = Text::tr("One over the rank of a user's first hit, averaged over users."),
         .perUser = forEachList<reciprocalRankOf>},
    };
    for (Metric& metric : metrics) {
        metric.countsHits = true;
    }
    return metrics;
}

} // namespace recscope
