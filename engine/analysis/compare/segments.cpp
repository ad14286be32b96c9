#include "engine/analysis/compare/segments.h"

#include <algorithm>

namespace recscope {
namespace {

/// A segment's cases, as places among the test cases, with those of their test items that are in it.
struct Members {
    Index label = 0;
    std::vector<Index> rows;
    Ragged<Index> items;
    std::vector<Index> users;
    /// For each row, its user's place among those.
    std::vector<Index> owners;

    /// Rows must come in order. The last one is left open.
    void add(Index row, Index user, Index item) {
        if (rows.empty() || rows.back() != row) {
            if (!rows.empty()) {
                items.endRow();
            }
            rows.push_back(row);
            if (users.empty() || users.back() != user) {
                users.push_back(user);
            }
            owners.push_back(static_cast<Index>(users.size() - 1));
        }
        items.append(item);
    }
};

std::vector<Members> membersOf(const Fold& fold, const Segmentation& segmentation, bool dividesUsers,
                               bool returningOnly) {
    std::vector<Members> segments(segmentation.labels.size());
    std::size_t position = 0;
    for (Index row = 0; row < fold.testCases().size(); ++row) {
        const Index number = fold.testCases()[row];
        const bool counts = !returningOnly || fold.hasHistory(number);
        for (const Index item : fold.targets()[number].indices) {
            for (const Index label :
                 counts ? segmentation.of[dividesUsers ? row : position] : std::span<const Index>()) {
                segments[label].label = label;
                segments[label].add(row, fold.userOf(number), item);
            }
            ++position;
        }
    }
    std::erase_if(segments, [](const Members& members) { return members.rows.empty(); });
    for (Members& members : segments) {
        members.items.endRow();
    }
    return segments;
}

void keepTellingSegments(std::vector<Members>& segments) {
    // Too few users give no interval, and in a report their values could identify people.
    std::erase_if(segments, [](const Members& members) { return members.users.size() < minBootstrapUsers; });
    std::ranges::stable_sort(segments, std::greater<>(),
                             [](const Members& members) { return members.users.size(); });
    segments.resize(std::min(segments.size(), maxSegments));
    std::ranges::sort(segments, {}, &Members::label);
}

std::vector<Ratio> recallWithin(const Members& members, const TestLists& testLists, const Fold& fold) {
    std::vector<Ratio> ratios(members.users.size());
    for (std::size_t member = 0; member < members.rows.size(); ++member) {
        const Index row = members.rows[member];
        const std::span<const Index> items = members.items[member];
        const auto hits = std::ranges::count_if(testLists.hits[row], [&](Index place) {
            return std::ranges::binary_search(items, testLists.lists[row][place].item);
        });
        const auto asked =
            std::ranges::count_if(queryOf(fold, testLists.cases[row]).answers, [&](const Answer& answer) {
                return std::ranges::binary_search(items, answer.item);
            });
        ratios[members.owners[member]] +=
            {static_cast<double>(hits), static_cast<double>(std::ssize(items) - asked)};
    }
    return ratios;
}

std::vector<Ratio> ratiosWithin(const Members& members, const Measurement& measurement) {
    std::vector<Ratio> ratios(members.users.size());
    for (std::size_t member = 0; member < members.rows.size() && !measurement.perUser.empty(); ++member) {
        ratios[members.owners[member]] += measurement.perUser[members.rows[member]];
    }
    return ratios;
}

/// Resamples the segment's own users.
void addSegmentIntervals(Segment& segment, const Breakdown& breakdown, std::uint64_t seed, const Job& job) {
    std::vector<UserRatios> samples;
    for (SegmentValue& metricValue : segment.values) {
        Ratio sum;
        for (const Ratio& ratio : metricValue.ratios) {
            sum += ratio;
        }
        metricValue.value = breakdown.metric->valueOf(sum);
        samples.push_back({breakdown.metric, metricValue.ratios});
    }
    const std::vector<Deviations> deviations = bootstrap(samples, seed, job);
    const std::size_t baseline = breakdown.runSet.baseline;
    for (std::size_t run = 0; run < samples.size(); ++run) {
        SegmentValue& metricValue = segment.values[run];
        metricValue.interval = intervalAround(metricValue.value.value_or(0), deviations[run]);
        if (const std::optional<double> reference = segment.values[baseline].value;
            run != baseline && metricValue.value && reference) {
            metricValue.difference =
                pairedDifference(*metricValue.value - *reference, deviations[run], deviations[baseline]);
        }
    }
}

} // namespace

Breakdown breakDown(const Pipeline& pipeline, const RunSet& runSet, const Dimension& dimension,
                    const Metric& metric, const Job& job) {
    const Metric& perUser = metric.perUser != nullptr ? metric : findMetric("precision");
    Breakdown breakdown{dimension, dimension.dividesUsers() ? &perUser : &findMetric("recall"), runSet};
    const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
    // By history, new users have a segment of their own.
    breakdown.returningOnly = dimension.kind != Dimension::Kind::History && !runSet.runs.empty() &&
                              evaluate(pipeline, runSet.runs.front().run, {}, job).returningOnly;
    const Segmentation segmentation = divide(pipeline, dimension, job);
    std::vector<Members> segments =
        membersOf(*fold, segmentation, dimension.dividesUsers(), breakdown.returningOnly);
    breakdown.leftOut = segments.size();
    keepTellingSegments(segments);
    breakdown.leftOut -= segments.size();

    for (const Members& members : segments) {
        const Job part = job.part(breakdown.segments.size(), segments.size());
        Segment segment{.label = segmentation.labels[members.label],
                        .users = members.users,
                        .testRows = members.items.values().size()};

        for (const NamedRun& named : runSet.runs) {
            segment.values.push_back(
                {.ratios = dimension.dividesUsers()
                               ? ratiosWithin(members, *pipeline.measurement({named.run}, perUser, part))
                               : recallWithin(members, *pipeline.lists({named.run}, part),
                                              *pipeline.testFold({named.run}, part))});
        }
        addSegmentIntervals(segment, breakdown, pipeline.protocol().seed, part);
        breakdown.segments.push_back(std::move(segment));
    }
    std::vector<Difference*> family;
    for (Segment& segment : breakdown.segments) {
        for (SegmentValue& metricValue : segment.values) {
            if (metricValue.difference) {
                family.push_back(&*metricValue.difference);
            }
        }
    }
    holmCorrect(std::move(family));
    return breakdown;
}

std::vector<UserChange> changesIn(const Breakdown& breakdown, std::size_t segment, std::size_t run) {
    const Segment& chosen = breakdown.segments[segment];
    std::vector<UserChange> changes;
    for (std::size_t member = 0; member < chosen.users.size(); ++member) {
        const auto valueFor = [&](std::size_t each) {
            return breakdown.metric->valueOf(chosen.values[each].ratios[member]);
        };
        const std::optional<double> own = valueFor(run);
        const std::optional<double> reference = valueFor(breakdown.runSet.baseline);
        changes.push_back({chosen.users[member], own && reference ? *own - *reference : 0});
    }
    // Rounded, so that 0.3 − 0.1 and 0.2 − 0 are equal changes.
    std::ranges::stable_sort(changes, std::greater<>(),
                             [](const UserChange& each) { return std::round(1e9 * std::abs(each.change)); });
    return changes;
}

} // namespace recscope
