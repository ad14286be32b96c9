#include "engine/analysis/field/fake_profiles.h"

#include "engine/compute/memory.h"
#include "engine/compute/random.h"
#include "engine/data/summary.h"
#include "engine/metrics/statistics.h"

#include <set>

namespace recscope {

RatingStatistics::RatingStatistics(const Dataset& dataset, const Fold& fold)
    : itemMeans_(dataset.items->size()) {
    constexpr std::size_t maxSteps = 101;
    Moments all;
    std::vector<Moments> byItem(itemMeans_.size());
    std::set<float> values;
    const RawRows& rows = dataset.rows;
    for (Index row = 0; row < rows.size(); ++row) {
        const float rating = rows.ratings[row];
        if (isRated(rating) && !fold.test.positionOf(rows.users[row], rows.items[row])) {
            all.add(static_cast<double>(rating));
            byItem[rows.items[row]].add(static_cast<double>(rating));
            values.insert(rating);
            hasSteps_ = hasSteps_ && values.size() <= maxSteps;
            if (!hasSteps_ && values.size() > 2) {
                values.erase(std::next(values.begin()), std::prev(values.end()));
            }
        }
    }
    mean_ = all.mean();
    deviation_ = std::sqrt(all.variance());
    scale_.assign(values.begin(), values.end());
    std::ranges::transform(byItem, itemMeans_.begin(),
                           [&](const Moments& item) { return item.count() > 0 ? item.mean() : mean_; });
}

float RatingStatistics::ratingNear(std::optional<Index> item, double deviations) const {
    if (scale_.empty()) {
        return noRating;
    }
    const auto drawn = static_cast<float>((item ? itemMeans_[*item] : mean_) + deviations * deviation_);
    return hasSteps_ ? std::ranges::min(scale_, {}, [drawn](float step) { return std::abs(step - drawn); })
                     : std::clamp(drawn, lowest(), highest());
}

Interactions fakeProfiles(const AttackPlan& plan, Index target, const Fold& fold,
                          const RatingStatistics& ratingStats, const Protocol& protocol) {
    const Training& training = *fold.training;
    std::vector<Index> others = fold.catalogue.items;
    std::erase_if(others, [&](Index item) { return item == target || training.popularity(item) == 0; });
    const std::size_t filler = std::min(plan.filler, others.size());
    requireMemory(60.0 * static_cast<double>(plan.profiles * (filler + 1)),
                  Text::tr("This many fake interactions"),
                  Text::tr("Use fewer fake profiles or filler items."));
    // They arrive last, so that a model of recent interactions sees them.
    const Time now = timeSpanOf(training.byUser.times()).value_or(TimeSpan{noTime, noTime}).last;
    const Filters& filters = protocol.filters;
    const std::size_t maxRowCount = filters.selection.maxUserRows;
    RandomStream random(mixHash(protocol.seed, Key().with("attack").low()));
    Interactions rows(training.items->size());
    for (std::size_t profile = 0; profile < plan.profiles; ++profile) {
        std::vector<std::pair<Index, float>> rated{
            {target, plan.nuke ? ratingStats.lowest() : ratingStats.highest()}};
        for (std::size_t place = 0; place < filler; ++place) {
            if (plan.kind != AttackKind::Bandwagon) {
                std::swap(others[place], others[place + random.below(others.size() - place)]);
            }
            rated.emplace_back(others[place], ratingStats.ratingNear(plan.kind == AttackKind::Random
                                                                         ? std::nullopt
                                                                         : std::optional(others[place]),
                                                                     random.normal()));
        }
        const bool tooActive = maxRowCount > 0 && rated.size() > maxRowCount;
        std::erase_if(rated, [&](const auto& row) {
            return filters.minRating && row.second < static_cast<float>(*filters.minRating);
        });
        rated.resize(tooActive || rated.size() < filters.core ? 0 : rated.size());
        std::ranges::sort(rated, {}, &std::pair<Index, float>::first);
        std::ranges::for_each(rated, [&](const auto& row) { rows.append(row.first, row.second, now); });
        rows.endRow();
    }
    return rows;
}

} // namespace recscope
