#include "engine/metrics/metric.h"

namespace recscope {
namespace {

/// Of one list, among either its repeats or the items that are new to its user.
struct KindCounts {
    double listed = 0;
    double hits = 0;
    double targets = 0;
};

KindCounts countKind(const TestList& list, const Fold& fold, bool repeats) {
    const CaseHistory history = fold.historyOf(list.number);
    const auto isOfKind = [&](Index item) { return history.row.placeOf(item).has_value() == repeats; };
    return {static_cast<double>(std::ranges::count_if(list.items, isOfKind, &RankedItem::item)),
            static_cast<double>(std::ranges::count_if(
                list.hits, [&](Index place) { return isOfKind(list.items[place].item); })),
            static_cast<double>(std::ranges::count_if(list.test.indices, isOfKind))};
}

template <bool Repeats>
std::vector<Ratio> precisionAmong(const MeasureInput& input) {
    return overLists(input, [&](const TestList& list) {
        const KindCounts counts = countKind(list, input.fold, Repeats);
        return Ratio{counts.hits, counts.listed};
    });
}

template <bool Repeats>
std::vector<Ratio> recallAmong(const MeasureInput& input) {
    return overLists(input, [&](const TestList& list) {
        const KindCounts counts = countKind(list, input.fold, Repeats);
        return counts.targets == 0 ? Ratio() : Ratio{counts.hits / counts.targets, 1};
    });
}

std::vector<Ratio> repeatShare(const MeasureInput& input) {
    return overLists(input, [&](const TestList& list) {
        return Ratio{countKind(list, input.fold, true).listed, static_cast<double>(list.items.size())};
    });
}

} // namespace

std::vector<Metric> repeatMetrics() {
    const Text higher = Text::tr("higher is better");
    std::vector<Metric> metrics{
        {.key = "repeat_precision",
         .label = Text::tr("Repeat precision"),
         .title = Text::tr("Precision@%1 of repeats"),
         .direction = higher,
         .help = Text::tr("Among the recommended items that are in the user's history, the share that are in "
                          "their test set."),
         .countsHits = true,
         .perUser = precisionAmong<true>},
        {.key = "new_precision",
         .label = Text::tr("New-item precision"),
         .title = Text::tr("Precision@%1 of items new to the user"),
         .direction = higher,
         .help = Text::tr(
             "Among the recommended items that are new to the user, the share that are in their test set."),
         .countsHits = true,
         .perUser = precisionAmong<false>},
        {.key = "repeat_recall",
         .label = Text::tr("Repeat recall"),
         .title = Text::tr("Recall@%1 of repeats"),
         .direction = higher,
         .help = Text::tr("The share of a user's repeated test items that are recommended, averaged over the "
                          "users who have any."),
         .countsHits = true,
         .perUser = recallAmong<true>},
        {.key = "new_recall",
         .label = Text::tr("New-item recall"),
         .title = Text::tr("Recall@%1 of items new to the user"),
         .direction = higher,
         .help = Text::tr("Among the test items that are new to a user, the share that are recommended, "
                          "averaged over the users who have any."),
         .countsHits = true,
         .perUser = recallAmong<false>},
        {.key = "repeat_share",
         .label = Text::tr("Repeat share"),
         .title = Text::tr("Share of repeats in the lists"),
         .direction = Text::tr("lower offers more discovery"),
         .help = Text::tr("The share of recommended items that are already in the user's history."),
         .better = Better::Lower,
         .perUser = repeatShare}};
    for (Metric& metric : metrics) {
        metric.unit = Unit::Share;
        metric.need = DataRequirement::Repeats;
    }
    return metrics;
}

} // namespace recscope
