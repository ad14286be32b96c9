#include "app/commands.h"
#include "app/result_output.h"
#include "app/text_table.h"
#include "engine/study/findings.h"
#include "engine/text/error.h"
#include "ui/results/phrases.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

SearchPlan chosenPlan(const Options& options) {
    const bool lowest = options.maximize.empty();
    const Metric& metric = findMetric(lowest ? options.minimize : options.maximize);
    // Nobody wants the largest error.
    SearchPlan plan{{&metric, lowest || metric.needsPredictions},
                    options.models,
                    options.reranks,
                    options.trials,
                    options.standIns};
    std::ranges::transform(options.requirements, std::back_inserter(plan.goal.requirements),
                           parseRequirement);
    static_cast<void>(
        plan.spaces(options.top)); // Before the data is read, so that a typo is refused at once.
    return plan;
}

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
            best =
                resultJson({experiment_.trials[findings_.pick->trial], findings_.onTest->evaluation}, tested);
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
                    csv.number(evaluation.leading(*metric));
                }
            }
            csv.text(fmt::to_string(meets(run))).text(fmt::to_string(best)).endRow();
        }
        return csv.take();
    }

    /// The best trials.
    [[nodiscard]] std::string table() const {
        constexpr std::size_t mostListed = 10;
        const Metrics metrics = goal_.metrics();
        TextTable table(std::string(metrics.size() + 1, 'r') + 'l');
        std::vector<std::string> header{"trial"};
        std::ranges::transform(metrics, std::back_inserter(header), &Metric::key);
        header.insert(header.end(), {goal_.requirements.empty() ? "" : "meets", "settings"});
        table.addRow(header);
        const std::vector<std::size_t> ranked = rankedTrials(goal_, experiment_.trials, findings_.outcomes);
        for (const std::size_t trial : std::span(ranked).first(std::min(ranked.size(), mostListed))) {
            const Run& run = experiment_.trials[trial];
            std::vector<std::string> row{std::to_string(trial + 1)};
            for (const Metric* metric : metrics) {
                const std::optional<double> value = findings_.outcomes.value(run, *metric);
                row.push_back(fourDecimals(value));
            }
            std::vector<std::string> words;
            for (const auto& [option, value] : runOptions(run)) {
                words.insert(words.end(), {option, value});
            }
            const char* verdict = meets(run) ? "yes" : "no";
            row.insert(row.end(),
                       {goal_.requirements.empty() ? "" : verdict, fmt::to_string(fmt::join(words, " "))});
            table.addRow(row);
        }
        return table.text();
    }

private:
    [[nodiscard]] const Outcome& outcomeOf(const Run& run) const { return *findings_.outcomes.find(run); }
    [[nodiscard]] bool meets(const Run& run) const { return goal_.isMetBy(outcomeOf(run).evaluation); }

    [[nodiscard]] Json trialJson(const Run& run) const {
        const Outcome& outcome = outcomeOf(run);
        Json json = runJson(run);
        json["validation"] =
            figuresJson({run, outcome.evaluation}, goal_.metrics(),
                        outcome.evaluation.leadsWithReturning ? &Figure::returning : &Figure::all);
        json["meets_requirements"] = meets(run);
        json["error"] = outcome.failure.empty() ? Json() : Json(outcome.failure.english());
        return json;
    }

    const Experiment& experiment_;
    const Goal& goal_;
    const SearchFindings& findings_;
};

} // namespace

Output tuneCommand(const Options& options, const Job& job) {
    // Not in the braces: GCC 12 destroys a nested aggregate twice if a later initialiser throws.
    Experiment experiment;
    experiment.search = chosenPlan(options);
    const Goal& goal = experiment.search->goal;
    const Metrics tested = joinedMetrics(chosenMetrics(options.metrics), goal.metrics());
    const Pipeline pipeline = openPipeline(options, Unsplit::UseDefault, job.part(0, 50));

    SearchFindings findings;
    search(pipeline.validation(job.part(0, 50)), *experiment.search, options.top, job,
           [&](const Run& run, const Outcome& outcome) {
               experiment.trials.push_back(run);
               findings.outcomes.set(run, outcome);
           });
    findings.pick = pickTrial(goal, experiment.trials, findings.outcomes);
    if (findings.pick && findings.pick->meetsRequirements) {
        findings.onTest = testWinner(pipeline, experiment.trials[findings.pick->trial], tested, job);
        if (!findings.onTest->failure.empty()) {
            throw Error(findings.onTest->failure);
        }
    }

    const std::string verdict =
        ui::Phrases::searchResult(experiment, findings, pipeline.folds()).toStdString();
    const SearchOutput forms(experiment, findings);
    Output output{.notes = pipeline.dataset().notes,
                  .failure = findings.onTest ? Text() : Text::verbatim(verdict)};
    if (goal.seeksLowest && !options.maximize.empty()) {
        output.notes.push_back(Text::tr("%1 is an error, so the lowest wins.").with(goal.metric->label));
    }
    if (options.format == Format::Table) {
        output.result = (findings.onTest ? printable(verdict) + "\n\n" : "") + forms.table();
        return output;
    }
    output.result = options.format == Format::Json ? forms.json(pipeline, tested) : forms.csv();
    if (findings.onTest) {
        output.notes.push_back(Text::verbatim(verdict));
    }
    return output;
}

} // namespace recscope::app
