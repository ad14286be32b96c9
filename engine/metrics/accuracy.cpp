#include "engine/metrics/metric.h"

#include <algorithm>

namespace recscope {
namespace {

double discountAt(std::size_t place) {
    return 1 / std::log2(static_cast<double>(place) + 2);
}

Ratio precisionOf(const TestList& list) {
    return {static_cast<double>(list.hits.size()), static_cast<double>(list.items.size())};
}

Ratio recallOf(const TestList& list) {
    return {static_cast<double>(list.hits.size()), static_cast<double>(list.test.size())};
}

Ratio userRecallOf(const TestList& list) {
    return {recallOf(list).value().value_or(0), 1};
}

Ratio hitRateOf(const TestList& list) {
    return {list.hits.empty() ? 0.0 : 1.0, 1};
}

Ratio reciprocalRankOf(const TestList& list) {
    return {list.hits.empty() ? 0 : 1.0 / (list.hits.front() + 1), 1};
}

Ratio averagePrecisionOf(const TestList& list) {
    double sum = 0;
    double hits = 0;
    for (const Index place : list.hits) {
        sum += ++hits / (place + 1);
    }
    return {sum / static_cast<double>(std::min(list.test.size(), list.top)), 1};
}

std::vector<Ratio> ndcgOver(const MeasureInput& input) {
    std::vector<double> ideal{0};
    for (std::size_t place = 0; place < input.testLists.top; ++place) {
        ideal.push_back(ideal.back() + discountAt(place));
    }
    return overLists(input, [&](const TestList& list) {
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

Ratio gradedNdcgOf(const TestList& list) {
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

template <Ratio (*RatioOf)(const TestList&)>
std::vector<Ratio> forEachList(const MeasureInput& input) {
    return overLists(input, RatioOf);
}

} // namespace

std::vector<Metric> accuracyMetrics() {
    const Text higher = Text::tr("higher is better");
    std::vector<Metric> metrics{
        {.key = "precision",
         .label = Text::tr("Precision"),
         .title = Text::tr("Accuracy: Precision@%1"),
         .direction = higher,
         .help = Text::tr("The share of recommended items that are in the user's test set."),
         .unit = Unit::Share,
         .perUser = forEachList<precisionOf>},
        {.key = "recall",
         .label = Text::tr("Pooled recall"),
         .title = Text::tr("Accuracy: Pooled recall@%1"),
         .direction = higher,
         .help = Text::tr("Total hits divided by total test interactions (micro-averaged recall), so active "
                          "users count more."),
         .unit = Unit::Share,
         .perUser = forEachList<recallOf>},
        {.key = "user_recall",
         .label = Text::tr("Recall"),
         .title = Text::tr("Accuracy: Recall@%1"),
         .direction = higher,
         .help = Text::tr("The share of a user's test items that are recommended, averaged over users. This "
                          "is the recall that most papers report."),
         .unit = Unit::Share,
         .perUser = forEachList<userRecallOf>},
        {.key = "hit_rate",
         .label = Text::tr("Hit rate"),
         .title = Text::tr("Accuracy: Hit rate@%1"),
         .direction = higher,
         .help = Text::tr("The share of users whose list contains at least one of their test items."),
         .unit = Unit::Share,
         .perUser = forEachList<hitRateOf>},
        {.key = "ndcg",
         .label = Text::tr("NDCG"),
         .title = Text::tr("Accuracy: NDCG@%1"),
         .direction = higher,
         .help = Text::tr("Normalised discounted cumulative gain. Hits near the top count more, and an ideal "
                          "list scores 1."),
         .perUser = ndcgOver},
        {.key = "ndcg_graded",
         .label = Text::tr("Graded NDCG"),
         .title = Text::tr("Accuracy: Graded NDCG@%1"),
         .direction = higher,
         .help = Text::tr("NDCG with the test rating as the gain of each hit."),
         .need = DataRequirement::Ratings,
         .perUser = forEachList<gradedNdcgOf>},
        {.key = "map",
         .label = Text::tr("MAP"),
         .title = Text::tr("Accuracy: MAP@%1"),
         .direction = higher,
         .help = Text::tr("Mean average precision. The precision at each hit is summed and divided by the "
                          "largest possible number of hits, then averaged over users."),
         .perUser = forEachList<averagePrecisionOf>},
        {.key = "mrr",
         .label = Text::tr("MRR"),
         .title = Text::tr("Accuracy: MRR@%1"),
         .direction = higher,
         .help = Text::tr(
             "Mean reciprocal rank: 1 divided by the rank of a user's first hit, averaged over users."),
         .perUser = forEachList<reciprocalRankOf>},
    };
    for (Metric& metric : metrics) {
        metric.countsHits = true;
    }
    return metrics;
}

} // namespace recscope
