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
    const JudgedLists& judged = input.judged;
    const Ragged<ListPlace> byItem = groupedByRow<ListPlace>(input.fold.test.columns(), [&](const auto& add) {
        for (Index row = 0; row < judged.lists.rows(); ++row) {
            for (Index place = 0; place < judged.lists.length(row); ++place) {
                if (!hitsOnly || std::ranges::binary_search(judged.hits[row], place)) {
                    add(judged.lists[row][place].item, ListPlace{row, place});
                }
            }
        }
    });
    std::vector<double> values(judged.lists.values().size());
    const Training& training = *input.fold.training;
    const std::shared_ptr<const BitRows> histories = input.histories();
    inParallel(byItem.rows(), input.job, [&](WorkQueue& queue) {
        CosineRow cosines(training, *histories);
        queue.forEach([&](Index item) {
            if (byItem.length(item) > 0) {
                cosines.moveTo(item);
            }
            for (const ListPlace at : byItem[item]) {
                values[judged.lists.offset(at.row) + at.place] = valueAt(cosines, at);
            }
        });
    });
    std::vector<double> sums(judged.lists.rows());
    for (Index row = 0; row < sums.size(); ++row) {
        const auto own = std::span(values).subspan(judged.lists.offset(row), judged.lists.length(row));
        sums[row] = std::accumulate(own.begin(), own.end(), 0.0);
    }
    return sums;
}

Ratio dissimilarity(double similaritySum, std::size_t length) {
    const double pairs = static_cast<double>(length) * (static_cast<double>(length) - 1) / 2;
    return length < 2 ? Ratio{} : Ratio{1 - similaritySum / pairs, 1};
}

std::vector<Ratio> diversityOver(const MeasureInput& input) {
    const Lists& lists = input.judged.lists;
    const std::vector<double> sums = sumByCosines(input, false, [&](const CosineRow& cosines, ListPlace at) {
        double sum = 0;
        for (const Listed& earlier : lists[at.row].first(at.place)) {
            sum += cosines(earlier.item);
        }
        return sum;
    });
    std::size_t row = 0;
    return overLists(input,
                     [&](const JudgedList& list) { return dissimilarity(sums[row++], list.items.size()); });
}

std::vector<Ratio> serendipityOver(const MeasureInput& input) {
    const std::vector<double> sums = sumByCosines(input, true, [&](const CosineRow& cosines, ListPlace at) {
        double nearest = 0;
        for (const Index seen : input.fold.training->byUser[input.judged.users[at.row]].indices) {
            nearest = std::max(nearest, cosines(seen));
        }
        return 1 - nearest;
    });
    std::size_t row = 0;
    return overLists(input, [&](const JudgedList& list) {
        return Ratio{sums[row++], static_cast<double>(list.items.size())};
    });
}

std::vector<Ratio> categoryDiversityOver(const MeasureInput& input) {
    const LabelColumn& categories = *input.categories;
    // The sum of the unit category vectors so far: one product with it gives the cosines to all earlier
    // items.
    std::vector<double> earlier(categories.labels.size());
    return overLists(input, [&](const JudgedList& list) {
        double sum = 0;
        for (const Listed& listed : list.items) {
            const std::span<const Index> labels = categories.of[listed.item];
            for (const Index label : labels) {
                const double entry = 1 / std::sqrt(static_cast<double>(labels.size()));
                sum += entry * earlier[label];
                earlier[label] += entry;
            }
        }
        for (const Listed& listed : list.items) {
            for (const Index label : categories.of[listed.item]) {
                earlier[label] = 0;
            }
        }
        return dissimilarity(sum, list.items.size());
    });
}

std::vector<Ratio> satisfactionOver(const MeasureInput& input) {
    Mixer mixer(*input.categories);
    return overLists(input, [&](const JudgedList& list) {
        const Mix taste = input.tastes->mixes[list.user];
        if (taste.empty()) {
            return Ratio{};
        }
        for (const Listed& listed : list.items) {
            mixer.add(listed.item);
        }
        return Ratio{1 / (1 + mixDistance(taste, mixer.take())), 1};
    });
}

} // namespace

std::vector<Metric> varietyMetrics() {
    return {
        {.key = "diversity",
         .label = Text::tr("Diversity"),
         .title = Text::tr("Diversity within a list"),
         .direction = Text::tr("higher is more varied"),
         .help = Text::tr("How little the audiences of the items on one list overlap."),
         .perUser = diversityOver},
        {.key = "category_diversity",
         .label = Text::tr("Category diversity"),
         .title = Text::tr("Category diversity within a list"),
         .direction = Text::tr("higher is more varied"),
         .help = Text::tr("How little the categories of the items on one list overlap."),
         .need = Need::Categories,
         .perUser = categoryDiversityOver},
        {.key = "serendipity",
         .label = Text::tr("Serendipity"),
         .title = Text::tr("Serendipity"),
         .direction = Text::tr("higher has more surprising hits"),
         .help = Text::tr(
             "Precision in which a hit counts more, the less it is like anything in the user's history."),
         .perUser = serendipityOver},
        {.key = "satisfaction",
         .label = Text::tr("Satisfaction"),
         .title = Text::tr("Satisfaction"),
         .direction = Text::tr("higher is nearer each user's taste"),
         .help = Text::tr(
             "How closely a list's mix of categories matches the user's past. It is not a measured opinion."),
         .need = Need::Categories,
         .perUser = satisfactionOver},
    };
}

} // namespace recscope
