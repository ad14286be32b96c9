#include "engine/study/findings.h"

#include "engine/text/error.h"

#include <algorithm>
#include <numeric>

namespace recscope {
namespace {

/// Those at the quartiles of history length, so that nobody is picked for a good list.
std::vector<ExampleUser> exampleUsersOf(const Pipeline& pipeline, const Run& run, const Job& job) {
    constexpr std::size_t mostFavourites = 4;
    constexpr std::size_t mostPlaces = 10;
    Explainer explainer(pipeline, {run}, job);
    const Fold& fold = explainer.fold();
    const Interactions& histories = fold.training->byUser;
    std::vector<Index> users = fold.judged;
    std::erase_if(users, [&](Index user) { return histories.length(user) == 0; });
    std::ranges::stable_sort(users, {}, [&](Index user) { return histories.length(user); });

    std::vector<ExampleUser> examples;
    for (std::size_t quartile = 1; quartile <= 3 && !users.empty(); ++quartile) {
        const Index user = users[quartile * users.size() / 4];
        if (!examples.empty() && examples.back().user == user) {
            continue;
        }
        const RatedRow history = histories[user];
        ExampleUser& example = examples.emplace_back(ExampleUser{user, history.size()});
        std::vector<std::size_t> places(history.size());
        std::iota(places.begin(), places.end(), 0);
        std::ranges::stable_sort(places, std::greater<>(), [&](std::size_t place) {
            return std::pair(isRated(history.ratings[place]) ? history.ratings[place]
                                                             : fold.training->meanRating,
                             history.count(place));
        });
        for (const std::size_t place : std::span(places).first(std::min(places.size(), mostFavourites))) {
            example.favourites.push_back(history.indices[place]);
        }
        example.list = explainer.list(Query::of(*fold.training, user), 0);
        example.list.resize(std::min(example.list.size(), mostPlaces));
        for (const ExplainedItem& entry : example.list) {
            example.hits.push_back(fold.test[user].find(entry.listed.item).has_value());
        }
    }
    return examples;
}

std::vector<NamedCurve> reportedCurves(const Experiment& experiment) {
    std::vector<NamedCurve> curves = curvesOf(experiment);
    if (experiment.sweep.second.key.empty() && experiment.isPinned(experiment.current)) {
        curves.erase(curves.begin());
    }
    return curves;
}

Goal goalOf(const Experiment& experiment) {
    return experiment.search ? experiment.search->goal : Goal();
}

template <typename Result, typename Make>
void attemptIf(bool wanted, Attempt<Result>& attempt, Make make) {
    try {
        if (wanted) {
            attempt.result = make();
        }
    } catch (const Error& error) {
        attempt.failure = error.text();
    }
}

void addExtras(Findings& findings, const Lineup& lineup, const Job& job) {
    const Experiment& experiment = findings.experiment;
    const Pipeline& pipeline = findings.pipeline;
    const Metric* metric = findings.comparison.metrics.front();
    attemptIf(experiment.payoff, findings.payoff,
              [&] { return payoffOf(pipeline, lineup, *metric, job.part(0, 4)); });
    attemptIf(experiment.replay.inReport, findings.replay,
              [&] { return replay(pipeline, lineup, experiment.replay, {metric}, job.part(1, 4)); });
    attemptIf(experiment.attack.inReport, findings.attack, [&] {
        return attack(pipeline, lineup, experiment.attack, AttackSteps::Curve, job.part(2, 4));
    });
    attemptIf(experiment.survey.inReport, findings.survey, [&] {
        return tallySurvey(readSurveyFiles(surveyFiles(experiment.survey.responses), job.part(6, 8)));
    });
    attemptIf(experiment.abTest.inReport, findings.abTest, [&] {
        const AbPlan& plan = experiment.abTest;
        if (plan.log.file.data.empty()) {
            throw Error(Text::tr("No log of outcomes has been opened."));
        }
        return analyse(readOutcomeLog(plan.log, job.part(7, 8)), plan.shares, plan.lift, plan.control);
    });
}

void addBreakdowns(Findings& findings, const Lineup& lineup, const Job& job) {
    using enum Dimension::Kind;
    for (const Dimension& dimension : dimensionsOf(findings.pipeline)) {
        if (dimension.kind == History || dimension.kind == ItemPopularity || dimension.kind == Period) {
            findings.breakdowns.push_back(
                breakDown(findings.pipeline, lineup, dimension, *findings.comparison.metrics.front(), job));
        }
    }
}

} // namespace

void Findings::withholdFileDetails() {
    std::ranges::for_each(comparison.runs, &Outcome::withholdFileDetails, &ComparedRun::outcome);
    publishedOutcomes.withholdFileDetails();
    curveOutcomes.withholdFileDetails();
    if (search) {
        search->outcomes.withholdFileDetails();
    }
}

Batch curveBatch(const Experiment& experiment) {
    Batch batch{.metrics = experiment.sweep.charts, .resampled = experiment.sweep.charts};
    addCurves(batch, reportedCurves(experiment));
    return batch;
}

Pipeline curvePipeline(const Pipeline& pipeline, const Study& study, const Experiment& experiment,
                       const Job& job) {
    return study.curveRowsOf(experiment) == JudgedRows::Test ? pipeline : pipeline.validation(job);
}

Batch searchBatch(const Experiment& experiment, const Metrics& metrics) {
    Batch batch{.metrics = joinedMetrics(goalOf(experiment).metrics(), metrics)};
    batch.addAll(experiment.trials);
    for (const NamedRun& named : experiment.lineup().runs) {
        batch.add(named.run);
    }
    return batch;
}

std::optional<Pipeline> checkByTime(const Pipeline& pipeline) {
    const SplitMethod& split = *pipeline.protocol().split.method;
    if (!pipeline.dataset().hasTimes || !split.seeded || split.about.need == Need::Times ||
        split.cold != ColdSide::Neither) {
        return std::nullopt;
    }
    return pipeline.withSplit(parseSplit("temporal")).asSideCheck();
}

std::pair<const Metric*, const Metric*> tradeOffOf(const Goal& goal) {
    const Metrics metrics = joinedMetrics(goal.metrics(), findMetrics({"coverage", "precision"}));
    return {metrics[1], metrics[0]};
}

SearchFindings searchFindingsOf(const Pipeline& pipeline, const Experiment& experiment,
                                const Metrics& metrics, bool finished, const Job& job) {
    const Goal goal = goalOf(experiment);
    const Batch batch = searchBatch(experiment, metrics);
    SearchFindings findings{
        outcomesOf(experiment.trials.empty() ? pipeline : pipeline.validation(job), batch, job)};
    findings.underOtherSplit = experiment.searchedUnderOtherSplit(pipeline.protocol());
    findings.pick = pickTrial(goal, experiment.trials, findings.outcomes);
    if (finished && findings.pick && findings.pick->meetsRequirements) {
        findings.onTest = testWinner(pipeline, experiment.trials[findings.pick->trial], goal.metrics(), job);
    }
    return findings;
}

Findings findingsOf(const Pipeline& pipeline, const Study& study, const Experiment& experiment,
                    const Job& job) {
    const ReportLayout& layout = study.report;
    std::size_t step = 0;
    const auto part = [&] { return job.part(step++, 10); };
    Findings findings{experiment, pipeline};
    // The curves come first, since their fits reach furthest and then serve all else.
    if (layout.has(Section::Curves) && experiment.sweep.inReport) {
        const Job curves = part();
        findings.curves = reportedCurves(experiment);
        findings.curveOutcomes =
            outcomesOf(curvePipeline(pipeline, study, experiment, curves), curveBatch(experiment), curves);
    }
    findings.comparison =
        compare(pipeline, experiment.lineup(pipeline.protocol()), experiment.metrics, part());
    const Lineup lineup = workingRuns(findings.comparison);
    if (lineup.runs.empty()) {
        throw Error(
            Text::tr("%1: %2").with(experiment.name, findings.comparison.runs.front().outcome.failure));
    }
    if (layout.has(Section::Published)) {
        findings.publishedOutcomes = outcomesOf(pipeline, batchFor(experiment.published), part());
        findings.reproductions = reproduce(experiment.published, findings.publishedOutcomes);
    }
    if (layout.has(Section::Search) && experiment.search && !experiment.trials.empty()) {
        const auto [x, y] = tradeOffOf(experiment.search->goal);
        findings.search = searchFindingsOf(pipeline, experiment, {x, y}, true, part());
    }
    if (layout.has(Section::Segments)) {
        addBreakdowns(findings, lineup, part());
    }
    if (layout.has(Section::Exposure)) {
        findings.showings = showingsOf(pipeline, lineup, part());
    }
    if (layout.has(Section::Examples)) {
        const ComparedRun* choice = findings.comparison.choice();
        findings.exampleRun = choice != nullptr ? choice->named : lineup.runs.front();
        findings.examples = exampleUsersOf(pipeline, findings.exampleRun->run, part());
    }
    if (const std::optional<Pipeline> byTime = checkByTime(pipeline); byTime && layout.has(Section::ByTime)) {
        findings.byTime = compare(*byTime, lineup, findings.comparison.metrics, part());
    }
    addExtras(findings, lineup, part());
    if (experiment.costs) {
        findings.costs = costsOf(pipeline, lineup, part());
    }
    return findings;
}

} // namespace recscope
