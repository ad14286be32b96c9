#include "engine/analysis/compare/exposure_analysis.h"

#include "engine/analysis/analysis.h"
#include "engine/data/summary.h"

#include <algorithm>
#include <numeric>

namespace recscope {
namespace {

/// The items of the lists that count, each list in ascending order.
Ragged<Index> sortedItemsOf(const TestLists& testLists, const Fold& fold, bool returningOnly) {
    Ragged<Index> items;
    for (std::size_t row = 0; row < testLists.cases.size(); ++row) {
        if (!returningOnly || fold.hasHistory(testLists.cases[row])) {
            for (const RankedItem& listed : testLists.lists[row]) {
                items.append(listed.item);
            }
            items.endRow();
            std::ranges::sort(items[items.rows() - 1]);
        }
    }
    return items;
}

Lorenz lorenzOverCatalogue(const std::vector<std::size_t>& byItem, const Fold& fold) {
    std::vector<std::size_t> counts;
    counts.reserve(fold.catalogue.items.size());
    for (const Index item : fold.catalogue.items) {
        counts.push_back(byItem[item]);
    }
    return lorenzOf(std::move(counts));
}

double overlapOf(const Ragged<Index>& first, const Ragged<Index>& second) {
    std::size_t shared = 0;
    for (Index row = 0; row < first.rows(); ++row) {
        shared += sharedCount(first[row], second[row]);
    }
    return static_cast<double>(shared) / static_cast<double>(std::max<std::size_t>(1, first.values().size()));
}

Chart lorenzChart(const ExposureAnalysis& exposures) {
    Chart chart{
        .id = "exposure/lorenz",
        .title = Text::tr("Distribution of exposure"),
        .subtitle = exposures.returningOnly ? Text::tr("returning users; closer to the diagonal is more even")
                                            : Text::tr("closer to the diagonal is more even"),
        .help = Text::tr("Lorenz curves of item exposure. A run below the training set's curve favours "
                         "popular items more than the users do."),
        .x = {.title = Text::tr("Share of the catalogue, least exposed first"),
              .style = NumberStyle::Percent},
        .y = {.title = Text::tr("Share of recommendations or interactions"), .style = NumberStyle::Percent},
        .clickable = true};
    for (int percent = 0; percent <= 100; percent += 20) {
        chart.x.ticks.push_back({percent / 100.0, std::to_string(percent) + '%'});
    }
    chart.y.ticks = chart.x.ticks;
    const auto add = [&](const Text& name, const Lorenz& lorenz, int style) {
        Series series{.name = lorenz.gini ? Text::tr("%1 (Gini %2)").with(name, formatFixed(*lorenz.gini, 3))
                                          : name,
                      .kind = SeriesKind::Line,
                      .style = style,
                      .dashed = style == neutralStyle};
        for (const auto& [items, share] : lorenz.points) {
            series.points.push_back({items, share});
        }
        chart.series.push_back(std::move(series));
    };
    for (std::size_t run = 0; run < exposures.runs.size(); ++run) {
        add(exposures.runSet.runs[run].name, exposures.runs[run], exposures.runSet.runs[run].style);
    }
    add(Text::tr("Training set"), exposures.data, neutralStyle);
    chart.series.push_back({.name = Text::tr("Perfect equality"),
                            .kind = SeriesKind::Line,
                            .style = neutralStyle,
                            .points = {{0, 0}, {1, 1}}});
    return chart;
}

Chart overlapChart(const ExposureAnalysis& exposures) {
    Texts names;
    Texts numbers;
    for (const NamedRun& named : exposures.runSet.runs) {
        numbers.emplace_back(std::to_string(numbers.size() + 1));
        names.push_back(numbers.back() + ". " + named.name);
    }
    Chart chart{.id = "exposure/overlap",
                .title = Text::tr("List overlap"),
                .subtitle = Text::tr("the share of a user's list that both runs recommend"),
                .x = categoryAxis(Text::tr("Run"), numbers),
                .y = categoryAxis({}, names),
                .shade = {.title = Text::tr("Overlap"), .style = NumberStyle::Percent},
                .series = {{.kind = SeriesKind::HeatMap}},
                .message = names.size() < 2 ? Text::tr("Pin a second run to see how much the lists overlap.")
                                            : Text()};
    for (std::size_t row = 0; row < exposures.overlaps.size(); ++row) {
        for (std::size_t column = 0; column < exposures.overlaps.size(); ++column) {
            if (row != column) {
                chart.series.front().points.push_back({.x = static_cast<double>(column),
                                                       .y = static_cast<double>(row),
                                                       .shade = exposures.overlaps[row][column]});
            }
        }
    }
    return chart;
}

} // namespace

Lorenz lorenzOf(std::vector<std::size_t> counts) {
    constexpr std::size_t maxSteps = 500;
    Lorenz lorenz{{{0, 0}}, giniIndex(counts)};
    std::ranges::sort(counts);
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    const std::size_t steps = counts.empty() || counts.back() == 0 ? 0 : std::min(counts.size(), maxSteps);
    for (std::size_t step = 1; step <= steps; ++step) {
        const std::size_t items = step * counts.size() / steps;
        lorenz.points.emplace_back(static_cast<double>(items) / static_cast<double>(counts.size()),
                                   static_cast<double>(counts[items - 1]) /
                                       static_cast<double>(counts.back()));
    }
    return lorenz;
}

ExposureAnalysis analyseExposure(const Pipeline& pipeline, const RunSet& runSet, const Job& job) {
    const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
    ExposureAnalysis exposures{runSet, lorenzOverCatalogue(fold->training->byItem.rowLengths(), *fold)};
    exposures.returningOnly =
        !runSet.runs.empty() && evaluate(pipeline, runSet.runs.front().run, {}, job).returningOnly;
    std::vector<Ragged<Index>> lists;
    for (const NamedRun& named : runSet.runs) {
        lists.push_back(sortedItemsOf(*pipeline.lists({named.run}, job), *fold, exposures.returningOnly));
        std::vector<std::size_t> shown(fold->test.columns());
        for (const Index item : lists.back().values()) {
            ++shown[item];
        }
        exposures.runs.push_back(lorenzOverCatalogue(shown, *fold));
    }
    for (const Ragged<Index>& first : lists) {
        job.report(1);
        std::vector<double>& row = exposures.overlaps.emplace_back();
        for (const Ragged<Index>& second : lists) {
            row.push_back(overlapOf(first, second));
        }
    }
    return exposures;
}

Analysis describeExposure() {
    return {.key = "exposure",
            .label = Text::tr("Exposure"),
            .help = Text::tr("How evenly items are recommended, and how much the runs' lists overlap."),
            .view = PlainView::Compare,
            .run = [](const AnalysisInput& input, const Job& job) {
                const ExposureAnalysis exposures =
                    analyseExposure(input.pipeline, input.workingRunSet(job.part(0, 2)), job.part(1, 2));
                return Result{.title = input.pipeline.folds() > 1 ? Text::tr("Exposure, on the first fold")
                                                                  : Text::tr("Exposure"),
                              .charts = {lorenzChart(exposures), overlapChart(exposures)}}
                    .from(provenanceOf(firstFoldOf(input.pipeline), input.top()));
            }};
}

} // namespace recscope
