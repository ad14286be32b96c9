#include "engine/compute/overlaps.h"
#include "engine/compute/parallel.h"
#include "engine/metrics/metric.h"

#include <algorithm>

namespace recscope {
namespace {

struct ListPlace {
    Index row = 0;
    Index place = 0;
};

/// The plain co-occurrence cosine between one item and any other.
class CosineRow {
public:
    CosineRow(const Training& training, const BitRows& histories) : training_(training), shared_(histories) {}

    void moveTo(Index item) {
        shared_.count(training_.byItem[item].indices);
        popularity_ = static_cast<double>(training_.popularity(item));
    }

    double operator()(Index other) const {
        const auto shared = static_cast<double>(shared_[other]);
        return shared == 0
                   ? 0
                   : shared / std::sqrt(popularity_ * static_cast<double>(training_.popularity(other)));
    }

private:
    const Training& training_;
    Overlaps shared_;
    double popularity_ = 0;
};

/// For each list, the sum of `valueAt(cosines of the item, place)` over its places, or over its hits alone.
/// The places are visited item by item, so each item's cosines are worked out once and never stored.
template <typename ValueAt>
std::vector<double> sumByCosines(const MeasureInput& input, bool hitsOnly, ValueAt valueAt) {
    const TestLists& testLists = input.testLists;
    const Ragged<ListPlace> byItem = groupedByRow<ListPlace>(input.fold.test.columns(), [&](const auto& add) {
        for (Index row = 0; row < testLists.lists.rows(); ++row) {
            for (Index place = 0; place < testLists.lists.length(row); ++place) {
                if (!hitsOnly || std::ranges::binary_search(testLists.hits[row], place)) {
                    add(testLists.lists[row][place].item, ListPlace{row, place});
                }
            }
        }
    });
    std::vector<double> values(testLists.lists.values().size());
    const Training& training = *input.fold.training;
    const std::shared_ptr<const BitRows> histories = input.histories();
    inParallel(byItem.rows(), input.job, [&](WorkQueue& queue) {
        CosineRow cosines(training, *histories);
        queue.forEach([&](Index item) {
            if (byItem.length(item) > 0) {
                cosines.moveTo(item);
            }
            for (const ListPlace at : byItem[item]) {
                values[testLists.lists.offset(at.row) + at.place] = valueAt(cosines, at);
            }
        });
    });
    std::vector<double> sums(testLists.lists.rows());
    for (Index row = 0; row < sums.size(); ++row) {
        const auto own = std::span(values).subspan(testLists.lists.offset(row), testLists.lists.length(row));
        sums[row] = std::accumulate(own.begin(), own.end(), 0.0);
    }
    return sums;
}

Ratio dissimilarity(double similaritySum, std::size_t length) {
    const double pairs = static_cast<double>(length) * (static_cast<double>(length) - 1) / 2;
    return length < 2 ? Ratio{} : Ratio{1 - similaritySum / pairs, 1};
}

std::vector<Ratio> diversityOver(const MeasureInput& input) {
    const Lists& lists = input.testLists.lists;
    const std::vector<double> sums = sumByCosines(input, false, [&](const CosineRow& cosines, ListPlace at) {
        double sum = 0;
        for (const RankedItem& earlier : lists[at.row].first(at.place)) {
            sum += cosines(earlier.item);
        }
        return sum;
    });
    std::size_t row = 0;
    return overLists(input,
                     [&](const TestList& list) { return dissimilarity(sums[row++], list.items.size()); });
}

std::vector<Ratio> serendipityOver(const MeasureInput& input) {
    const std::vector<double> sums = sumByCosines(input, true, [&](const CosineRow& cosines, ListPlace at) {
        double nearest = 0;
        for (const CaseHistory history = input.fold.historyOf(input.testLists.cases[at.row]);
             const Index seen : history.row.indices) {
            nearest = std::max(nearest, cosines(seen));
        }
        return 1 - nearest;
    });
    std::size_t row = 0;
    return overLists(input, [&](const TestList& list) {
        return Ratio{sums[row++], static_cast<double>(list.items.size())};
    });
}

std::vector<Ratio> categoryDiversityOver(const MeasureInput& input) {
    const LabelColumn& categories = *input.categories;
    // The sum of the unit category vectors so far: one product with it gives the cosines to all earlier
    // items.
    std::vector<double> earlier(categories.labels.size());
    return overLists(input, [&](const TestList& list) {
        double sum = 0;
        for (const RankedItem& listed : list.items) {
            const std::span<const Index> labels = categories.of[listed.item];
            for (const Index label : labels) {
                const double entry = 1 / std::sqrt(static_cast<double>(labels.size()));
                sum += entry * earlier[label];
                earlier[label] += entry;
            }
        }
        for (const RankedItem& listed : list.items) {
            for (const Index label : categories.of[listed.item]) {
                earlier[label] = 0;
            }
        }
        return dissimilarity(sum, list.items.size());
    });
}

std::vector<Ratio> satisfactionOver(const MeasureInput& input) {
    CategoryCounter counter(*input.categories);
    return overLists(input, [&](const TestList& list) {
        const CategoryDistribution taste = input.userProfiles->distributions[list.number];
        if (taste.empty()) {
            return Ratio{};
        }
        for (const RankedItem& listed : list.items) {
            counter.add(listed.item);
        }
        return Ratio{1 / (1 + euclideanDistance(taste, counter.take())), 1};
    });
}

} // namespace

std::vector<Metric> varietyMetrics() {
    return {
        {.key = "diversity",
         .label = Text::tr("Diversity"),
         .title = Text::tr("Intra-list diversity"),
         .direction = Text::tr("higher is more diverse"),
         .help = Text::tr("One minus the mean cosine similarity between the items of a list, based on the "
                          "users they share."),
         .perUser = diversityOver},
        {.key = "category_diversity",
         .label = Text::tr("Category diversity"),
         .title = Text::tr("Intra-list category diversity"),
         .direction = Text::tr("higher is more diverse"),
         .help = Text::tr(
             "One minus the mean cosine similarity between the items of a list, based on their categories."),
         .need = DataRequirement::Categories,
         .perUser = categoryDiversityOver},
        {.key = "serendipity",
         .label = Text::tr("Serendipity"),
         .title = Text::tr("Serendipity"),
         .direction = Text::tr("higher means more unexpected hits"),
         .help = Text::tr("Precision with each hit weighted by how dissimilar it is to the user's history."),
         .perUser = serendipityOver},
        {.key = "satisfaction",
         .label = Text::tr("Satisfaction"),
         .title = Text::tr("Satisfaction (taste match)"),
         .direction = Text::tr("higher is a closer match"),
         .help = Text::tr("How closely the category distribution of a list matches that of the user's "
                          "history. It is computed from the data, not from asking users."),
         .need = DataRequirement::Categories,
         .perUser = satisfactionOver},
    };
}

} // namespace recscope
