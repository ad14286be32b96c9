#include "app/commands.h"
#include "app/result_output.h"
#include "app/text_table.h"
#include "engine/study/evaluation.h"
#include "engine/study/judged_rows.h"
#include "engine/study/sweep.h"
#include "engine/text/csv_writer.h"
#include "engine/text/strings.h"
#include "ui/common/safe_save.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

std::vector<std::vector<Run>> chosenGrids(const Options& options) {
    std::vector<Run> runs;
    runs.reserve(options.models.size());
    for (const std::string& model : options.models) {
        runs.push_back(chosenRun(options, model));
    }
    std::vector<Variation> variations(options.variations.size());
    std::ranges::transform(options.variations, variations.begin(), parseVariation);
    return gridsOf(runs, variations);
}

std::string resultsJsonText(const Pipeline& pipeline, std::span<const Result> results,
                            const Metrics& metrics) {
    Json runs = Json::array();
    for (const Result& result : results) {
        runs.push_back(resultJson(result, metrics));
    }
    return jsonText(resultsJson(pipeline, std::move(runs))) + '\n';
}

std::string resultsCsv(std::span<const Result> results, const Metrics& metrics) {
    CsvWriter csv;
    resultHeader(csv, metrics).endRow();
    for (const Result& result : results) {
        resultCells(csv, result, metrics).endRow();
    }
    return csv.take();
}

std::string resultsTable(const Pipeline& pipeline, std::span<const Result> results, const Metrics& metrics) {
    const Evaluation& first = results.front().evaluation;
    const Protocol& protocol = pipeline.protocol();
    std::string text = printable(Text::tr("%1; split %2, seed %3; %4 judged users")
                                     .with(pipeline.dataset().name, protocol.split.settings.text(),
                                           std::to_string(protocol.seed), first.turnout.judgedUsers)
                                     .english()) +
                       "\n\n";
    if (first.leadsWithReturning) {
        text += Text::tr("Returning users (%1)")
                    .with(first.turnout.judgedUsers - first.turnout.newUsers)
                    .english() +
                '\n' + figuresTable(results, metrics, &Figure::returning) + '\n' +
                Text::tr("All judged users").english() + '\n';
    }
    return text + figuresTable(results, metrics, &Figure::all);
}

/// With Popular under the same exclusions after the runs that interview.
std::vector<Result> withControls(const Pipeline& pipeline, std::vector<Result> results,
                                 const Metrics& metrics, const Job& job) {
    for (std::size_t place = 0; place < results.size(); ++place) {
        const std::optional<Run> control = popularUnderSameExclusions(results[place].run);
        if (control && results[place].evaluation.turnout.newUsers > 0 &&
            std::ranges::count(results, *control, &Result::run) == 0) {
            const Evaluation evaluation = evaluate(pipeline, *control, metrics, job);
            results.push_back({*control, evaluation});
        }
    }
    return results;
}

/// A row for each run, fold and judged user, with the metrics that are sums over users.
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

    void add(const Pipeline& pipeline, const Trial& trial, const Job& job) {
        const std::shared_ptr<const Fold> fold = pipeline.judgedFold(trial, job);
        const std::shared_ptr<const JudgedLists> lists = pipeline.lists(trial, job);
        std::vector<std::shared_ptr<const Measurement>> measured;
        for (const Metric* metric : metrics_) {
            measured.push_back(pipeline.measurement(trial, *metric, job));
        }
        for (std::size_t row = 0; row < lists->users.size(); ++row) {
            const Index user = lists->users[row];
            runCells(csv_, trial.run)
                .number(static_cast<double>(trial.fold + 1))
                .text(pipeline.dataset().users->ids[user]);
            for (const std::size_t count :
                 {fold->training->byUser.length(user), fold->test.length(user), lists->hits.length(row)}) {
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

std::vector<Text> notesOn(const Pipeline& pipeline, std::span<const Result> results, const Metrics& metrics) {
    std::vector<Text> notes = pipeline.dataset().notes;
    for (const Metric* metric : metrics) {
        if (Text cause = pipeline.obstacle(*metric); !cause.empty()) {
            notes.push_back(std::move(cause));
        } else if (metric->needsPredictions && metrics != allMetrics() && !anyPredicts(results)) {
            notes.push_back(
                Text::tr("%1 needs a model that predicts ratings, such as mf.").with(metric->label));
        }
    }
    if (const std::optional<Text> note = results.front().evaluation.newUsersNote(false)) {
        notes.push_back(*note);
    }
    for (const Result& result : results) {
        for (const Text& note : result.evaluation.cautions()) {
            notes.push_back(Text::tr("%1: %2").with(runName(result.run), note));
        }
    }
    return notes;
}

} // namespace

Output evaluateCommand(const Options& options, const Job& job) {
    const Metrics metrics = chosenMetrics(options.metrics);
    const std::vector<std::vector<Run>> grids = chosenGrids(options);
    const Pipeline pipeline = openPipeline(options, Unsplit::UseDefault, job.part(0, 10));
    refuseOverwritingInput("--per-user", options.perUserFile, pipeline.dataset());

    std::vector<Result> results;
    PerUserCsv perUser(metrics);
    const std::size_t perUserFolds = options.perUserFile.empty() ? 0 : foldCount(pipeline.protocol().split);
    for (std::size_t model = 0; model < grids.size(); ++model) {
        const std::vector<Run>& grid = grids[model];
        const Reach reach = reachOf(grid);
        for (std::size_t point = 0; point < grid.size(); ++point) {
            const Job part = job.part(model, grids.size()).part(point, grid.size());
            try {
                results.push_back({grid[point], evaluate(pipeline, grid[point], metrics, part, reach)});
            } catch (const Error& error) {
                throw Error(Text::tr("%1: %2").with(grid[point].model.settings.text(), error.text()));
            }
            for (std::size_t fold = 0; fold < perUserFolds; ++fold) {
                perUser.add(pipeline, {grid[point], fold, reach}, part);
            }
        }
    }
    if (!options.perUserFile.empty()) {
        ui::saveFile(options.perUserFile, perUser.take());
    }
    Output output{.notes = notesOn(pipeline, results, metrics)};
    output.notes.insert(output.notes.end(), {whatIsPredicted(pipeline, job), repeatsCaution(pipeline, job)});
    std::erase_if(output.notes, [](const Text& note) { return note.empty(); });
    if (options.format == Format::Table) {
        output.result = resultsTable(pipeline, withControls(pipeline, results, metrics, job), metrics);
    } else {
        output.result = options.format == Format::Csv ? resultsCsv(results, metrics)
                                                      : resultsJsonText(pipeline, results, metrics);
    }
    return output;
}

} // namespace recscope::app
