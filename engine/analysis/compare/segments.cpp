#include "engine/analysis/compare/segments.h"

#include <algorithm>

namespace recscope {
namespace {

/// A segment's users by their rows among the judged, with the items of their test rows that are in it.
struct Members {
    Index label = 0;
    std::vector<Index> rows;
    Ragged<Index> items;

    /// Rows must come in order. The last one is left open.
    void add(Index row, Index item) {
        if (rows.empty() || rows.back() != row) {
            if (!rows.empty()) {
                items.endRow();
            }
            rows.push_back(row);
        }
        items.append(item);
    }
};

std::vector<Members> membersOf(const Fold& fold, const Division& division, bool dividesUsers,
                               bool returningOnly) {
    std::vector<Members> segments(division.labels.size());
    std::size_t position = 0;
    for (Index row = 0; row < fold.judged.size(); ++row) {
        const Index user = fold.judged[row];
        const bool counts = !returningOnly || fold.training->byUser.length(user) > 0;
        for (const Index item : fold.test[user].indices) {
            for (const Index label :
                 counts ? division.of[dividesUsers ? row : position] : std::span<const Index>()) {
                segments[label].label = label;
                segments[label].add(row, item);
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
    // Too few users give no interval, and in a report their figures would point to persons.
    std::erase_if(segments,
                  [](const Members& members) { return members.rows.size() < fewestResampledUsers; });
    std::ranges::stable_sort(segments, std::greater<>(),
                             [](const Members& members) { return members.rows.size(); });
    segments.resize(std::min(segments.size(), mostSegments));
    std::ranges::sort(segments, {}, &Members::label);
}

std::vector<Ratio> recallWithin(const Members& members, const JudgedLists& judged, const Fold& fold) {
    std::vector<Ratio> ratios;
    for (std::size_t member = 0; member < members.rows.size(); ++member) {
        const Index row = members.rows[member];
        const std::span<const Index> items = members.items[member];
        const auto hits = std::ranges::count_if(judged.hits[row], [&](Index place) {
            return std::ranges::binary_search(items, judged.lists[row][place].item);
        });
        const auto asked =
            std::ranges::count_if(queryOf(fold, judged.users[row]).answers, [&](const Answer& answer) {
                return std::ranges::binary_search(items, answer.item);
            });
        ratios.push_back({static_cast<double>(hits), static_cast<double>(std::ssize(items) - asked)});
    }
    return ratios;
}

std::vector<Ratio> ratiosWithin(const Members& members, const Measurement& measurement) {
    std::vector<Ratio> ratios(members.rows.size());
    for (std::size_t member = 0; member < ratios.size() && !measurement.perUser.empty(); ++member) {
        ratios[member] = measurement.perUser[members.rows[member]];
    }
    return ratios;
}

/// Resamples the segment's own users.
void addSegmentIntervals(Segment& segment, const Breakdown& breakdown, std::uint64_t seed, const Job& job) {
    std::vector<UserRatios> samples;
    for (SegmentFigure& figure : segment.figures) {
        Ratio sum;
        for (const Ratio& ratio : figure.ratios) {
            sum += ratio;
        }
        figure.value = breakdown.metric->valueOf(sum);
        samples.push_back({breakdown.metric, figure.ratios});
    }
    const std::vector<Deviations> deviations = resample(samples, seed, job);
    const std::size_t baseline = breakdown.lineup.baseline;
    for (std::size_t run = 0; run < samples.size(); ++run) {
        SegmentFigure& figure = segment.figures[run];
        figure.interval = intervalAround(figure.value.value_or(0), deviations[run]);
        if (const std::optional<double> reference = segment.figures[baseline].value;
            run != baseline && figure.value && reference) {
            figure.difference =
                pairedDifference(*figure.value - *reference, deviations[run], deviations[baseline]);
        }
    }
}

} // namespace

Breakdown breakDown(const Pipeline& pipeline, const Lineup& lineup, const Dimension& dimension,
                    const Metric& metric, const Job& job) {
    const Metric& perUser = metric.perUser != nullptr ? metric : findMetric("precision");
    Breakdown breakdown{dimension, dimension.dividesUsers() ? &perUser : &findMetric("recall"), lineup};
    const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
    // By history, new users have a segment of their own.
    breakdown.returningOnly = dimension.kind != Dimension::Kind::History && !lineup.runs.empty() &&
                              evaluate(pipeline, lineup.runs.front().run, {}, job).leadsWithReturning;
    const Division division = divide(pipeline, dimension, job);
    std::vector<Members> segments =
        membersOf(*fold, division, dimension.dividesUsers(), breakdown.returningOnly);
    breakdown.leftOut = segments.size();
    keepTellingSegments(segments);
    breakdown.leftOut -= segments.size();

    for (const Members& members : segments) {
        const Job part = job.part(breakdown.segments.size(), segments.size());
        Segment segment{.label = division.labels[members.label], .testRows = members.items.values().size()};
        for (const Index row : members.rows) {
            segment.users.push_back(fold->judged[row]);
        }
        for (const NamedRun& named : lineup.runs) {
            segment.figures.push_back(
                {.ratios = dimension.dividesUsers()
                               ? ratiosWithin(members, *pipeline.measurement({named.run}, perUser, part))
                               : recallWithin(members, *pipeline.lists({named.run}, part),
                                              *pipeline.judgedFold({named.run}, part))});
        }
        addSegmentIntervals(segment, breakdown, pipeline.protocol().seed, part);
        breakdown.segments.push_back(std::move(segment));
    }
    std::vector<Difference*> family;
    for (Segment& segment : breakdown.segments) {
        for (SegmentFigure& figure : segment.figures) {
            if (figure.difference) {
                family.push_back(&*figure.difference);
            }
        }
    }
    correctForMany(std::move(family));
    return breakdown;
}

std::vector<UserChange> changesIn(const Breakdown& breakdown, std::size_t segment, std::size_t run) {
    const Segment& chosen = breakdown.segments[segment];
    std::vector<UserChange> changes;
    for (std::size_t member = 0; member < chosen.users.size(); ++member) {
        const auto valueFor = [&](std::size_t each) {
            return breakdown.metric->valueOf(chosen.figures[each].ratios[member]);
        };
        const std::optional<double> own = valueFor(run);
        const std::optional<double> reference = valueFor(breakdown.lineup.baseline);
        changes.push_back({chosen.users[member], own && reference ? *own - *reference : 0});
    }
    // Rounded, so that 0.3 − 0.1 and 0.2 − 0 are equal changes.
    std::ranges::stable_sort(changes, std::greater<>(),
                             [](const UserChange& each) { return std::round(1e9 * std::abs(each.change)); });
    return changes;
}

} // namespace recscope
