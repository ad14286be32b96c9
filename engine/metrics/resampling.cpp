#include "engine/metrics/resampling.h"

#include "engine/compute/key.h"
#include "engine/compute/parallel.h"
#include "engine/compute/product_kernels.h"
#include "engine/compute/random.h"

#include <algorithm>
#include <numeric>

namespace recscope {
namespace {

struct SampleTotal {
    Ratio sum;
    std::size_t users = 0;
};

SampleTotal totalOf(const UserRatios& sample) {
    SampleTotal total;
    for (const Ratio& ratio : sample.ratios) {
        total.sum += ratio;
        total.users += ratio.denominator > 0 ? 1 : 0;
    }
    return total;
}

/// A row for each user, and two columns for each sample. Both are centred, so that single precision adds
/// them up without drift. Very many users are summed into random groups, whose draws spread just as widely.
Matrix centredRatios(std::span<const UserRatios> samples, std::span<const SampleTotal> totals,
                     std::size_t users, std::uint64_t seed) {
    constexpr std::size_t groups = 20'000;
    const bool grouped = users > 2 * groups;
    Matrix centred(grouped ? groups : users, 2 * samples.size());
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
        const double value = totals[sample].sum.value().value_or(0);
        const double meanDenominator = totals[sample].sum.denominator / static_cast<double>(users);
        for (std::size_t user = 0; user < samples[sample].ratios.size(); ++user) {
            const Ratio& ratio = samples[sample].ratios[user];
            const std::span<float> row = centred[grouped ? mixHash(seed, user) % groups : user];
            row[2 * sample] += static_cast<float>(ratio.numerator - value * ratio.denominator);
            row[2 * sample + 1] += static_cast<float>(ratio.denominator - meanDenominator);
        }
    }
    return centred;
}

/// The users who are drawn, in order, each scored by how often.
void drawUsers(std::uint64_t seed, std::vector<Index>& counts, std::vector<Scored>& drawn) {
    RandomStream random(seed);
    std::ranges::fill(counts, 0);
    for (std::size_t pick = 0; pick < counts.size(); ++pick) {
        ++counts[random.below(counts.size())];
    }
    drawn.resize(counts.size());
    std::size_t size = 0;
    for (Index user = 0; user < counts.size(); ++user) {
        drawn[size] = {user, static_cast<float>(counts[user])};
        size += counts[user] > 0 ? 1 : 0;
    }
    drawn.resize(size);
}

double deviationOf(const Metric& metric, const Ratio& total, std::span<const float> sums) {
    const double denominator = total.denominator + static_cast<double>(sums[1]);
    // A draw can miss every user of a small segment.
    if (denominator < 1e-3 * total.denominator) {
        return 0;
    }
    const double value = total.numerator / total.denominator;
    const double shift = static_cast<double>(sums[0]) / denominator;
    return metric.rooted ? std::sqrt(std::max(0.0, value + shift)) - std::sqrt(value) : shift;
}

double pValueOf(double value, const Deviations& deviations) {
    const auto draws = static_cast<double>(deviations.size());
    const double spread =
        std::sqrt(std::inner_product(deviations.begin(), deviations.end(), deviations.begin(), 0.0) / draws);
    // A draw that lands on no difference counts against one, whichever way rounding has moved it.
    const double rounding = 1e-4 * spread + 1e-12;
    const auto against = static_cast<double>(std::ranges::count_if(deviations, [&](double deviation) {
        return std::copysign(1.0, value) * (value + deviation) <= rounding;
    }));
    const double counted = std::min(1.0, 2 * (against + 1) / (draws + 1));
    // Beyond the last draw, the normal tail goes on, or no difference could survive a correction for many.
    return against > 0 ? counted
                       : std::min(counted, std::erfc(std::abs(value) / (std::numbers::sqrt2 * spread)));
}

} // namespace

std::vector<Deviations> bootstrap(std::span<const UserRatios> samples, std::uint64_t seed, const Job& job) {
    std::vector<Deviations> deviations(samples.size());
    std::vector<SampleTotal> totals;
    std::size_t users = 0;
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
        if (totals.emplace_back(totalOf(samples[sample])).users >= minBootstrapUsers) {
            deviations[sample].resize(bootstrapSamples);
            users = samples[sample].ratios.size();
        }
    }
    if (users == 0) {
        return deviations;
    }
    job.begin(Text::tr("Bootstrapping confidence intervals"));
    const Matrix centred = centredRatios(samples, totals, users, mixHash(seed, Key().with("groups").low()));
    const std::uint64_t stream = mixHash(seed, Key().with("resample").low());
    const auto drawAll = [&](WorkQueue& queue) {
        std::vector<Index> counts(centred.rows());
        std::vector<Scored> drawn;
        Matrix sums(1, 2 * samples.size());
        queue.forEach([&](Index draw) {
            drawUsers(mixHash(stream, draw), counts, drawn);
            combineRows(drawn, centred, sums[0]);
            for (std::size_t sample = 0; sample < samples.size(); ++sample) {
                if (!deviations[sample].empty()) {
                    deviations[sample][draw] =
                        deviationOf(*samples[sample].metric, totals[sample].sum, sums[0].subspan(2 * sample));
                }
            }
        });
    };
    inParallel(bootstrapSamples, job, drawAll, 8);
    return deviations;
}

std::optional<Interval> intervalAround(double value, Deviations deviations) {
    if (deviations.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(deviations);
    const std::size_t tail = deviations.size() / 40;
    return Interval{value + deviations[tail - 1], value + deviations[deviations.size() - tail]};
}

Difference pairedDifference(double value, const Deviations& first, const Deviations& second) {
    if (first.empty() || second.empty()) {
        return {value};
    }
    Deviations paired(first.size());
    std::ranges::transform(first, second, paired.begin(), std::minus<>());
    return {value, intervalAround(value, paired), pValueOf(value, paired)};
}

void holmCorrect(std::vector<Difference*> differences) {
    std::erase_if(differences, [](const Difference* difference) { return !difference->p; });
    std::ranges::stable_sort(differences, {}, &Difference::p);
    double largest = 0;
    for (std::size_t rank = 0; rank < differences.size(); ++rank) {
        std::optional<double>& p = differences[rank]->p;
        largest = std::max(largest, static_cast<double>(differences.size() - rank) * *p);
        p = std::min(1.0, largest);
    }
}

} // namespace recscope
