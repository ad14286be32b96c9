#pragma once

#include "engine/analysis/plans.h"
#include "engine/evaluation/run_set.h"
#include "engine/evaluation/sweep.h"
#include "engine/results/figure_style.h"

#include <array>
#include <set>

namespace recscope {

/// The style of the run in the form. Pinned runs count on from it.
inline constexpr int currentStyle = 0;
inline constexpr std::size_t maxPinnedRuns = 100;

struct PinnedRun {
    /// Its colour and marker, which also identify it: no two pinned runs have the same.
    int style = 1;
    Run run;
    /// Empty unless the user has named it.
    std::string customName;
    bool tunedOnTest = false;

    [[nodiscard]] Text name(std::string_view omittedKey = {}) const;

    bool operator==(const PinnedRun&) const = default;
};

/// A parameter of the current run, and where it is sampled.
struct SweepAxis {
    std::string key;
    /// Empty for the parameter's own grid.
    std::vector<double> values;

    bool operator==(const SweepAxis&) const = default;
};

/// The parameter curves of an experiment: their axes and their metrics.
struct Sweep {
    SweepAxis first{"k"};
    /// Has no key unless there is a second parameter. The current run then has a curve for each of its
    /// values, and the pinned runs have none.
    SweepAxis second;
    /// In place of those curves.
    bool heatMap = false;
    /// One to four, a chart for each.
    Metrics charts = findMetrics({"precision", "coverage", "popularity", "satisfaction"});
    bool inReport = true;

    bool operator==(const Sweep&) const = default;
};

/// What a source says of one run.
struct Published {
    Run run;
    const Metric* metric = nullptr;
    /// The figure or, with `over`, its gain as a share. Empty for the bare claim to be better than `over`.
    std::optional<double> value;
    std::optional<Run> over;
    /// How far the measured figure may be off, and still agree.
    double margin = 0;

    bool operator==(const Published&) const = default;
};

/// One question of a study, with the runs that answer it.
struct Experiment {
    std::string name;
    std::string notes;
    /// In place of the study's.
    std::optional<SplitSpec> split;
    std::optional<std::size_t> top;

    Run current = parseRun("itemcf");
    bool currentTunedOnTest = false;
    std::vector<PinnedRun> pinned;
    /// The style of the pinned run that the others are held against.
    int baseline = 1;

    /// What runs are compared by. The conclusion is about the first.
    Metrics metrics =
        findMetrics({"precision", "user_recall", "ndcg", "coverage", "popularity", "satisfaction"});
    Sweep sweep;
    /// Of the last search, with the settings that it tried.
    std::optional<SearchPlan> search;
    std::vector<Run> trials;
    /// The `testSetName` of the protocol under which they were tried. Empty if that is not known.
    std::string triedUnder;
    std::vector<Published> published;
    /// The keys of the optional analyses that its report has.
    std::set<std::string> reported;
    ReplayPlan replay;
    AttackPlan attack;
    SurveyPlan survey;
    AbPlan abTest;
    /// By the chart that each is for.
    std::map<std::string, FigureStyle> figureStyles;

    /// Null if there is none.
    [[nodiscard]] const PinnedRun* findPinned(int style) const;
    [[nodiscard]] bool isPinned(const Run& run) const;
    /// Unless it is pinned, or `maxPinnedRuns` are.
    void pin(const Run& run, bool tunedOnTest);
    /// Makes it the current run.
    void load(const Run& run, bool tunedOnTest = false);
    /// The pinned runs, after the current one if that is not among them.
    [[nodiscard]] RunSet runSet() const;
    /// The same, for a comparison on this protocol's test set.
    [[nodiscard]] RunSet runSet(const Protocol& protocol) const;
    /// The model of that name as the current run has it, or else a pinned one, or else with its defaults.
    [[nodiscard]] ModelSpec settingsOf(std::string_view model) const;
    /// If so, the rows that guided the search may now be test interactions.
    [[nodiscard]] bool searchedUnderOtherSplit(const Protocol& protocol) const;
    [[nodiscard]] bool wasTriedUnderOtherSplit(const Run& run, const Protocol& protocol) const;
    /// Before another search takes the trials' place: their runs keep the warning that they may have earned.
    void keepSearchWarnings(const Protocol& protocol);

    /// Visits every run that it holds.
    void forEachRun(const std::function<void(Run&)>& visit);

    /// Restores what must always hold: one list length for all runs, axes that the current run has, and a
    /// baseline among the pinned runs.
    void normalize(std::size_t studyTop);

    bool operator==(const Experiment&) const = default;
};

/// As in `holdout:test=0.25, seed 7`. On one data set, the same name means the same test interactions.
std::string testSetName(const Protocol& protocol);

struct NamedCurve {
    int style = currentStyle;
    Text name;
    Curve curve;
};

/// The current run's curve and then the pinned runs', or else one for each value of the second parameter.
std::vector<NamedCurve> curvesOf(const Experiment& experiment);

/// The curves' points, with what serves each whole curve.
void addCurves(Batch& batch, std::span<const NamedCurve> curves);

/// The run without the model, the re-ranker and the settings that this data cannot serve.
Run adaptedTo(const Pipeline& pipeline, Run run);

} // namespace recscope
