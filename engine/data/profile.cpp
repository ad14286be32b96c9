#include "engine/data/profile.h"

#include "engine/data/category_profiles.h"

#include <Eigen/Core>

#include <algorithm>
#include <map>

namespace recscope {
namespace {

SideProfile profileSide(const Interactions& matrix) {
    SideProfile side{.rows = matrix.rowLengths(),
                     .meanRating = std::vector<std::optional<double>>(matrix.rows())};
    for (Index index = 0; index < matrix.rows(); ++index) {
        if (side.rows[index] > 0) {
            side.ranked.push_back(index);
        }
        if (const std::optional<RatingSummary> ratings = summariseRatings(matrix[index].ratings)) {
            side.meanRating[index] = ratings->mean;
        }
    }
    std::ranges::stable_sort(side.ranked, std::greater<>(), [&](Index index) { return side.rows[index]; });
    std::vector<std::size_t> counts(side.ranked.size());
    std::ranges::transform(side.ranked, counts.begin(), [&](Index index) { return side.rows[index]; });
    side.zipf = fitZipf(std::vector<double>(counts.begin(), counts.end()));
    side.gini = giniIndex(std::move(counts));
    return side;
}

/// Bins of one width that start at a multiple of it.
class Histogram {
public:
    Histogram(double lowest, double highest, double width)
        : width_(width), first_(std::floor(lowest / width)) {
        const auto count = static_cast<int>(std::floor(highest / width) - first_) + 1;
        for (int bin = 0; bin < count; ++bin) {
            bins.push_back({.low = (first_ + bin) * width, .high = (first_ + bin + 1) * width});
        }
    }

    void add(double value) {
        const double place = std::max(std::floor(value / width_) - first_, 0.0);
        ++bins[std::min(static_cast<std::size_t>(place), bins.size() - 1)].count;
    }

    std::vector<Bin> bins;

private:
    double width_;
    double first_;
};

/// The smallest of 1, 2, 5, 10, 20, … (and their tenths) that gives at most about 24 bins.
double roundBinWidth(double span) {
    const double least = std::max(span, 1e-6) / 24;
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

std::vector<Bin> ratingBins(std::span<const float> ratings, const RatingSummary& summary) {
    constexpr std::size_t maxExactValues = 21;
    std::map<float, std::size_t> exact;
    Histogram histogram(summary.lowest, summary.highest, roundBinWidth(summary.highest - summary.lowest));
    for (const float rating : ratings) {
        if (isRated(rating)) {
            histogram.add(static_cast<double>(rating));
            if (exact.size() <= maxExactValues) {
                ++exact[rating];
            }
        }
    }
    if (exact.size() > maxExactValues) {
        return histogram.bins;
    }
    std::vector<Bin> bins;
    bins.reserve(exact.size());
    for (const auto& [rating, count] : exact) {
        bins.push_back({asWritten(rating), asWritten(rating), count});
    }
    return bins;
}

std::vector<Bin> periodBins(const Times& times, TimeSpan span) {
    constexpr Time maxPeriods = 200;
    constexpr Time day = millisecondsPerDay;
    Time width = 365 * day;
    for (const Time finer : {30 * day, 7 * day, day, day / 24, Time{60'000}, Time{1000}}) {
        width = (span.last - span.first) / finer < maxPeriods ? finer : width;
    }
    Histogram histogram(static_cast<double>(span.first), static_cast<double>(span.last),
                        static_cast<double>(width));
    for (std::size_t position = 0; position < times.size(); ++position) {
        if (const Time time = times[position]; time != noTime) {
            histogram.add(static_cast<double>(time));
        }
    }
    return histogram.bins;
}

std::vector<CategoryUse> categoryUse(const LabelColumn& categories, const SideProfile& items,
                                     std::size_t rows) {
    std::vector<CategoryUse> uses(categories.labels.size());
    for (const Index item : items.ranked) {
        for (const Index label : categories.of[item]) {
            uses[label].category = label;
            uses[label].shareOfItems += 1 / static_cast<double>(items.ranked.size());
            uses[label].shareOfInteractions +=
                static_cast<double>(items.rows[item]) / static_cast<double>(rows);
        }
    }
    std::erase_if(uses, [](const CategoryUse& use) { return use.shareOfItems == 0; });
    std::ranges::stable_sort(uses, std::greater<>(), &CategoryUse::shareOfInteractions);
    return uses;
}

void profileTastes(DataProfile& profile, const CategoryProfiles& userProfiles) {
    std::vector<double> entropies;
    for (Index user = 0; user < userProfiles.distributions.rows(); ++user) {
        if (!userProfiles.distributions[user].empty()) {
            profile.tasteDiversityByUser[user] =
                entropies.emplace_back(distributionEntropy(userProfiles.distributions[user]));
        }
    }
    profile.tasteDiversity = histogramOf(entropies);
}

std::vector<double> meanItemPopularity(const Interactions& pairs, const std::vector<std::size_t>& itemRows) {
    std::vector<double> logarithms(itemRows.size());
    std::ranges::transform(itemRows, logarithms.begin(),
                           [](std::size_t rows) { return std::log1p(static_cast<double>(rows)); });
    std::vector<double> means(pairs.rows());
    pairs.forEach([&](Index user, std::size_t position) {
        means[user] += logarithms[pairs.column(position)] / static_cast<double>(pairs.length(user));
    });
    return means;
}

} // namespace

std::vector<Bin> histogramOf(std::span<const double> values) {
    if (values.empty()) {
        return {};
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    const double width = roundBinWidth(std::max(highest - lowest, std::abs(highest) / 10));
    // A highest value on a bin's edge, such as a similarity of 1, belongs to the bin below.
    Histogram histogram(lowest, std::max(lowest, highest - width / 1000), width);
    for (const double value : values) {
        histogram.add(value);
    }
    return histogram.bins;
}

std::optional<ZipfFit> fitZipf(std::span<const double> counts) {
    const auto size = static_cast<Eigen::Index>(counts.size());
    if (size < 2) {
        return std::nullopt;
    }
    const Eigen::ArrayXd logRanks = Eigen::ArrayXd::LinSpaced(size, 1, static_cast<double>(size)).log();
    const Eigen::ArrayXd logCounts = Eigen::Map<const Eigen::ArrayXd>(counts.data(), size).log();
    const Eigen::ArrayXd centred = logRanks - logRanks.mean();
    const double exponent = std::max(0.0, -(centred * logCounts).sum() / centred.square().sum());
    return ZipfFit{.exponent = exponent, .scale = std::exp(logCounts.mean() + exponent * logRanks.mean())};
}

DataProfile profileOf(const Dataset& dataset, const PreparedData& prepared, const LabelColumn* categories,
                      const Job& job) {
    job.begin(Text::tr("Computing data statistics"));
    const Interactions& pairs = prepared.pairs;
    DataProfile profile{.summary = summarise(dataset, prepared, categories),
                        .users = profileSide(pairs),
                        .items = profileSide(pairs.transposed()),
                        .tasteDiversityByUser = std::vector<std::optional<double>>(pairs.rows())};
    job.report(0.5);
    profile.itemPopularityByUser = meanItemPopularity(pairs, profile.items.rows);
    if (profile.summary.ratings) {
        profile.ratings = ratingBins(pairs.ratings(), *profile.summary.ratings);
    }
    if (profile.summary.times) {
        const std::optional<Times> times = timesWithRepeats(dataset, prepared);
        profile.periods = periodBins(times ? *times : pairs.times(), *profile.summary.times);
    }
    if (categories != nullptr) {
        profile.categories = categoryUse(*categories, profile.items, pairs.size());
        profileTastes(profile, categoryProfilesOf(
                                   pairs.rows(), [&](Index user) { return CaseHistory{pairs[user]}; },
                                   *categories, job));
    }
    return profile;
}

} // namespace recscope
