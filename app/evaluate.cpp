#include "app/data_subcommand.h"
#include "app/result_output.h"
#include "engine/analysis/compare/overview.h"
#include "engine/compute/files.h"
#include "engine/evaluation/test_set.h"
#include "engine/models/blend.h"
#include "engine/models/registry.h"
#include "engine/results/formats.h"

namespace recscope::app {
namespace {

std::string resultsJsonText(const Pipeline& pipeline, std::span<const MeasuredRun> results,
                            std::span<const ModelSpec> settled, const Metrics& metrics) {
    Json runs = Json::array();
    for (std::size_t place = 0; place < results.size(); ++place) {
        runs.push_back(measuredJson(results[place], metrics));
        if (settled[place] != results[place].run.model) {
            runs.back()["fitted_as"] = settled[place].settings.text();
            runs.back()["fitted_parameters"] = settingsJson(settled[place].settings);
        }
    }
    return jsonText(resultsJson(pipeline, std::move(runs))) + '\n';
}

std::string resultsCsv(std::span<const MeasuredRun> results, const Metrics& metrics) {
    CsvWriter csv;
    resultHeader(csv, metrics).endRow();
    for (const MeasuredRun& result : results) {
        resultCells(csv, result, metrics).endRow();
    }
    return csv.take();
}

Result resultOf(const Pipeline& pipeline, std::span<const MeasuredRun> results, const Metrics& metrics) {
    const EvaluationCounts& counts = results.front().evaluation.counts;
    const Protocol& protocol = pipeline.protocol();
    const std::optional<TimeSpan> period = pipeline.testPeriod();
    const Text split = period ? Text::tr("%1 (%2)").with(protocol.split.settings.text(), spanText(*period))
                              : protocol.split.settings.text();
    Result result{
        .note = Text::tr("%1; split %2, seed %3; %4 test users")
                    .with(pipeline.dataset().name, split, std::to_string(protocol.seed), counts.testUsers)};
    if (protocol.predictsNext(pipeline.dataset())) {
        result.note = Text::tr("%1, with %2 steps to predict").with(result.note, counts.cases);
    }
    if (results.front().evaluation.returningOnly) {
        result.tables = {
            metricsTable(Text::tr("Returning users (%1)").with(counts.testUsers - counts.newUsers), results,
                         metrics, &MetricValue::returning)};
    }
    result.tables.push_back(metricsTable(result.tables.empty() ? Text() : Text::tr("All test users"), results,
                                         metrics, &MetricValue::all));
    return result;
}

/// A table for each blend: of its learnt weights, or else of the first that it was given.
void addWeights(Result& result, std::span<const MeasuredRun> results, std::span<const ModelSpec> settled) {
    const auto precedence = [&](std::size_t place) {
        const Settings& given = results[place].run.model.settings;
        return std::pair(withLearntWeights(given) != given, place);
    };
    for (std::size_t place = 0; place < settled.size(); ++place) {
        const ModelSpec& model = settled[place];
        const std::vector<Settings>& members = model.settings.members();
        bool isShown = !members.empty();
        for (std::size_t other = 0; isShown && other < settled.size(); ++other) {
            isShown = settled[other].settings.members() != members || precedence(other) >= precedence(place);
        }
        if (!isShown) {
            continue;
        }
        std::array<Texts, 3> cells;
        for (std::size_t member = 0; member < members.size(); ++member) {
            cells[0].emplace_back(weightKey(member));
            cells[1].emplace_back(members[member].text());
            cells[2].emplace_back(formatFixed(model.settings.number(weightKey(member)), 3));
        }
        result.tables.push_back(
            {runName({results[place].run.model}),
             members.size(),
             {textColumn("", ColumnKind::Text, cells[0]), textColumn("member", ColumnKind::Text, cells[1]),
              textColumn("weight", ColumnKind::Number, cells[2])}});
    }
}

/// With Popular under the same exclusions after the runs that interview.
std::vector<MeasuredRun> withControls(const Pipeline& pipeline, std::vector<MeasuredRun> results,
                                      const Metrics& metrics, const Job& job) {
    for (std::size_t place = 0; place < results.size(); ++place) {
        const std::optional<Run> control = controlRunOf(results[place].run);
        if (control && results[place].evaluation.counts.newUsers > 0 &&
            std::ranges::count(results, *control, &MeasuredRun::run) == 0) {
            const Evaluation evaluation = evaluate(pipeline, *control, metrics, job);
            results.push_back({*control, evaluation});
        }
    }
    return results;
}

/// A row for each run, fold and test case, with the metrics that are sums over users.
class PerUserCsv {
public:
    explicit PerUserCsv(Metrics metrics) : metrics_(std::move(metrics)) {
        std::erase_if(metrics_, [](const Metric* metric) { return metric->perUser == nullptr; });
        for (const char* name : {"model", "rerank", "top", "fold", "user", "history", "test", "hits"}) {
            csv_.text(name);
        }
        for (const Metric* metric : metrics_) {
            csv_.text(metric->key);
        }
        csv_.endRow();
    }

    void add(const Pipeline& pipeline, const FoldRun& foldRun, const Job& job) {
        const std::shared_ptr<const Fold> fold = pipeline.testFold(foldRun, job);
        const std::shared_ptr<const TestLists> lists = pipeline.lists(foldRun, job);
        std::vector<std::shared_ptr<const Measurement>> measured;
        for (const Metric* metric : metrics_) {
            measured.push_back(pipeline.measurement(foldRun, *metric, job));
        }
        for (std::size_t row = 0; row < lists->cases.size(); ++row) {
            const Index number = lists->cases[row];
            runCells(csv_, foldRun.run)
                .number(static_cast<double>(foldRun.fold + 1))
                .text(pipeline.dataset().users->ids[fold->userOf(number)]);
            for (const std::size_t count : {fold->historyOf(number).row.size(),
                                            fold->targets().length(number), lists->hits.length(row)}) {
                csv_.number(static_cast<double>(count));
            }
            for (std::size_t metric = 0; metric < measured.size(); ++metric) {
                const std::vector<Ratio>& ratios = measured[metric]->perUser;
                csv_.number(ratios.empty() ? std::nullopt : metrics_[metric]->valueOf(ratios[row]));
            }
            csv_.endRow();
        }
    }

    std::string take() { return csv_.take(); }

private:
    Metrics metrics_;
    CsvWriter csv_;
};

std::vector<Text> notesOn(const Pipeline& pipeline, std::span<const MeasuredRun> results,
                          const Metrics& metrics) {
    std::vector<Text> notes = pipeline.dataset().notes;
    for (const Metric* metric : metrics) {

        if (Text cause = pipeline.unmetRequirement(*metric); !cause.empty()) {
            notes.push_back(std::move(cause));
        } else if (metric->needsPredictions && metrics != everyMetric(pipeline.protocol().repeats) &&
                   !anyPredicts(results)) {
            notes.push_back(
                Text::tr("%1 needs a model that predicts ratings, such as mf.").with(metric->label));
        }
    }
    if (const std::optional<Text> note = results.front().evaluation.newUsersNote(false)) {
        notes.push_back(*note);
    }
    for (const MeasuredRun& result : results) {
        for (const Text& note : result.evaluation.warnings()) {
            notes.push_back(Text::tr("%1: %2").with(runName(result.run), note));
        }
    }
    return notes;
}

class EvaluateSubcommand final : public ModelSubcommand {
public:
    EvaluateSubcommand() : ModelSubcommand("evaluate", "Evaluate one or more models") {
        addRerank();
        add("--vary", "KEY=V1,V2",
            "Evaluate one run per value, as in k=5,10,20; repeat the option for a grid", variations_);
        add("--metrics", "A,B", "Compute only these metrics, as in precision,coverage", metrics_);
        add("--per-user", "PATH", "Also write each test user's results to this CSV file", perUserFile_);
    }

private:
    Output run(const Job& job) override {
        const Metrics metrics = chosenMetrics(metrics_, allowsRepeats());
        const std::vector<std::vector<Run>> grids = chosenGrids();
        const Pipeline pipeline = openPipeline(SplitDefault::UseDefault, job.part(0, 10));
        refuseOverwritingInput("--per-user", perUserFile_, pipeline.dataset());

        std::vector<MeasuredRun> results;
        // On the first fold.
        std::vector<ModelSpec> settled;
        PerUserCsv perUser(metrics);
        const std::size_t perUserFolds = perUserFile_.empty() ? 0 : foldCount(pipeline.protocol().split);
        for (std::size_t model = 0; model < grids.size(); ++model) {
            const std::vector<Run>& grid = grids[model];
            const CacheDepth cacheDepth = cacheDepthOf(grid);
            for (std::size_t point = 0; point < grid.size(); ++point) {
                const Job part = job.part(model, grids.size()).part(point, grid.size());
                try {
                    results.push_back(
                        {grid[point], evaluate(pipeline, grid[point], metrics, part, cacheDepth)});
                } catch (const Error& error) {
                    throw Error(Text::tr("%1: %2").with(grid[point].model.settings.text(), error.text()));
                }
                settled.push_back(pipeline.settledModel({grid[point]}, part));
                for (std::size_t fold = 0; fold < perUserFolds; ++fold) {
                    perUser.add(pipeline, {grid[point], fold, cacheDepth}, part);
                }
            }
        }
        if (!perUserFile_.empty()) {
            saveFile(perUserFile_, perUser.take());
        }
        Output output{.notes = notesOn(pipeline, results, metrics)};
        output.notes.insert(output.notes.end(),
                            {whatIsPredicted(pipeline, job), repeatsWarning(pipeline, job)});
        if (format == Format::AsText) {
            Result result = resultOf(pipeline, withControls(pipeline, results, metrics, job), metrics);
            addWeights(result, results, settled);
            if (results.size() > 1 && variations_.empty()) {
                Comparison comparison = compare(pipeline, chosenRunSet(), {metrics.front()}, job);
                // It is among the notes.
                comparison.predicted = {};
                const Result compared = recscope::resultOf(comparison);
                result.conclusion = compared.conclusion;
                result.tables.push_back(compared.tables.back());
            }
            output.result = resultText(result);
        } else {
            output.result = format == Format::AsCsv ? resultsCsv(results, metrics)
                                                    : resultsJsonText(pipeline, results, settled, metrics);
        }
        return output;
    }

    [[nodiscard]] std::vector<std::vector<Run>> chosenGrids() const {
        std::vector<Run> runs;
        std::ranges::transform(chosenRunSet().runs, std::back_inserter(runs), &NamedRun::run);
        std::vector<Variation> variations(variations_.size());
        std::ranges::transform(variations_, variations.begin(), parseVariation);
        return gridsOf(runs, variations);
    }

    std::vector<std::string> variations_;
    std::string metrics_;
    std::string perUserFile_;
};

} // namespace

std::unique_ptr<Subcommand> makeEvaluate() {
    return std::make_unique<EvaluateSubcommand>();
}

} // namespace recscope::app
