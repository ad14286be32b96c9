#include "app/data_subcommand.h"
#include "app/result_output.h"
#include "engine/analysis/search/search_result.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

class SearchOutput {
public:
    SearchOutput(const Experiment& experiment, const SearchFindings& findings)
        : experiment_(experiment), goal_(experiment.search->goal), findings_(findings) {}

    [[nodiscard]] std::string json(const Pipeline& pipeline, const Metrics& tested) const {
        Json trials = Json::array();
        for (const Run& run : experiment_.trials) {
            trials.push_back(trialJson(run));
        }
        const Json picked = findings_.pick ? trials[findings_.pick->trial] : Json();
        Json best;
        if (findings_.onTest) {
            best = measuredJson({experiment_.trials[findings_.pick->trial], findings_.onTest->evaluation},
                                tested);
            best["validation"] = picked["validation"];
            best["meets_requirements_on_test"] = goal_.isMetBy(findings_.onTest->evaluation);
        }
        Json all = resultsJson(pipeline, {});
        all.erase("runs");
        all.update(Json{{"best", best}, {"nearest", best.is_null() ? picked : Json()}, {"trials", trials}});
        return jsonText(all) + '\n';
    }

    [[nodiscard]] std::string csv() const {
        CsvWriter csv;
        csv.text("trial").text("model").text("rerank").text("top");
        for (const std::string_view prefix : {"validation_", "test_"}) {
            for (const Metric* metric : goal_.metrics()) {
                csv.text(std::string(prefix) + metric->key);
            }
        }
        csv.text("meets_requirements").text("best").endRow();
        for (std::size_t trial = 0; trial < experiment_.trials.size(); ++trial) {
            const Run& run = experiment_.trials[trial];
            const bool best = findings_.onTest && findings_.pick->trial == trial;
            runCells(csv.number(static_cast<double>(trial + 1)), run);
            for (const Evaluation& evaluation :
                 {outcomeOf(run).evaluation, best ? findings_.onTest->evaluation : Evaluation()}) {
                for (const Metric* metric : goal_.metrics()) {
                    csv.number(evaluation.value(*metric));
                }
            }
            csv.text(fmt::to_string(meets(run))).text(fmt::to_string(best)).endRow();
        }
        return csv.take();
    }

private:
    [[nodiscard]] const Outcome& outcomeOf(const Run& run) const { return *findings_.outcomes.find(run); }
    [[nodiscard]] bool meets(const Run& run) const { return goal_.isMetBy(outcomeOf(run).evaluation); }

    [[nodiscard]] Json trialJson(const Run& run) const {
        const Outcome& outcome = outcomeOf(run);
        Json json = runJson(run);
        json["validation"] =
            valuesJson(outcome.evaluation, goal_.metrics(),
                       outcome.evaluation.returningOnly ? &MetricValue::returning : &MetricValue::all);
        json["meets_requirements"] = meets(run);
        json["error"] = outcome.failure.empty() ? Json() : Json(outcome.failure.english());
        return json;
    }

    const Experiment& experiment_;
    const Goal& goal_;
    const SearchFindings& findings_;
};

class TuneSubcommand final : public ModelSubcommand {
public:
    TuneSubcommand() : ModelSubcommand("tune", "Search for the best settings") {
        option("--model").help = "A model to tune; any parameters given here stay fixed";
        add("--rerank", "SPEC", "A re-ranker to try with each model, or none", plan_.reranks);
        add("--maximize", "METRIC", "The metric to maximise", maximize_).group = "Objective";
        add("--minimize", "METRIC", "The metric to minimise", minimize_).group = "Objective";
        add("--require", "BOUND", "A constraint on a metric, such as 'coverage>=0.3'", constraints_);
        add(field(&SearchPlan::trials, {.key = "trials",
                                        .help = "How many combinations of settings to try",
                                        .allowed = {1, maxTrials}}),
            plan_);
        add("--metrics", "A,B", "Evaluate the best trial on these metrics only", metrics_);
    }

private:
    Output run(const Job& job) override {
        // Not in the braces: GCC 12 destroys a nested aggregate twice if a later initialiser throws.
        Experiment experiment;
        experiment.search = chosenPlan();
        experiment.current.top = top;
        const Goal& goal = experiment.search->goal;
        const Metrics tested = joinedMetrics(chosenMetrics(metrics_, allowsRepeats()), goal.metrics());
        const Pipeline pipeline = openPipeline(SplitDefault::UseDefault, job.part(0, 50));

        SearchFindings findings;
        search(validationOf(pipeline, job.part(0, 50)), *experiment.search, top, job,
               [&](const Run& run, const Outcome& outcome) {
                   experiment.trials.push_back(run);
                   findings.outcomes.set(run, outcome);
               });
        findings.pick = bestTrial(goal, experiment.trials, findings.outcomes);
        if (findings.pick && findings.pick->meetsConstraints) {
            findings.onTest = testWinner(pipeline, experiment.trials[findings.pick->trial], tested, job);
            if (!findings.onTest->failure.empty()) {
                throw Error(findings.onTest->failure);
            }
        }

        constexpr std::size_t maxListed = 10;
        std::vector<std::size_t> best = rankedTrials(goal, experiment.trials, findings.outcomes);
        best.resize(std::min(best.size(), maxListed));
        Result result = recscope::resultOf(findings, experiment, pipeline, best, *goal.metric, *goal.metric);
        // As options, so that they can be pasted into another command.
        result.tables.front().columns[1].text = [&](std::size_t row) {
            Texts words;
            for (const auto& [key, value] : runOptions(experiment.trials[best[row]])) {
                words.insert(words.end(), {key, value});
            }
            return sentences(words);
        };
        Output output{.notes = pipeline.dataset().notes,
                      .failure = findings.onTest ? Text() : std::exchange(result.conclusion, {})};
        if (goal.seeksLowest && !maximize_.empty()) {
            output.notes.push_back(
                Text::tr("%1 is an error metric, so the lowest value wins.").with(goal.metric->label));
        }
        if (format == Format::AsText) {
            output.result = resultText(result);
        } else {
            const SearchOutput forms(experiment, findings);
            output.result = format == Format::AsJson ? forms.json(pipeline, tested) : forms.csv();
            output.notes.push_back(result.conclusion);
        }
        return output;
    }

    [[nodiscard]] SearchPlan chosenPlan() const {
        const Metric& metric = findMetric(maximize_.empty() ? minimize_ : maximize_);
        // Nobody wants the largest error.
        SearchPlan plan{{&metric, maximize_.empty() || metric.needsPredictions},
                        models,
                        plan_.reranks,
                        plan_.trials,
                        coldStart};
        std::ranges::transform(constraints_, std::back_inserter(plan.goal.constraints), parseConstraint);
        // Before the data is read, so that a typo is refused at once.
        static_cast<void>(searchSpacesOf(plan, top));
        return plan;
    }

    SearchPlan plan_;
    std::string maximize_;
    std::string minimize_;
    std::vector<std::string> constraints_;
    std::string metrics_;
};

} // namespace

std::unique_ptr<Subcommand> makeTune() {
    return std::make_unique<TuneSubcommand>();
}

} // namespace recscope::app
