#include "app/commands.h"
#include "app/result_output.h"
#include "app/text_table.h"
#include "app/window.h"
#include "engine/data/checksum.h"
#include "engine/study/portable_paths.h"
#include "engine/text/error.h"
#include "ui/common/export_dialog.h"
#include "ui/common/safe_save.h"
#include "ui/common/stores.h"
#include "ui/common/wording.h"
#include "ui/document/opened_study.h"
#include "ui/download/download.h"
#include "ui/report/report_content.h"
#include "ui/report/report_files.h"
#include "ui/results/phrases.h"

#include <QDir>

#include <fmt/format.h>

namespace recscope::app {
namespace {

Study chosenStudy(const Options& options, std::vector<Text>& notes) {
    const QString name = ui::shown(options.study.stem().string());
    const bool isRecipe = !options.study.has_parent_path() && !is_regular_file(options.study) &&
                          ui::recipeNames().contains(name);
    Study study = (isRecipe ? ui::openRecipe(name) : ui::openStudyFile(options.study)).study;
    const ui::Downloadable* set = ui::findDownloadable(study.source.data.filename().string());
    if (isRecipe && set != nullptr && !exists(study.source.data) && exists(ui::downloadedFile(*set))) {
        study.source.data = ui::downloadedFile(*set);
    }
    if (!options.otherData.empty()) {
        const ImportOptions before = study.source;
        ui::relocateData(study.source, options.otherData);
        for (const auto file : {&ImportOptions::items, &ImportOptions::users, &ImportOptions::test}) {
            if (!(before.*file).empty() && study.source.*file == before.*file) {
                notes.push_back(Text::tr("The study's own %1 is still used.").with((before.*file).string()));
            }
        }
    }
    if (const std::filesystem::path* missing = ui::missingFile(study.source)) {
        const Text cause = Text::tr("The study's data is not at %1.").with(missing->string());
        const Text hint =
            set != nullptr
                ? Text::tr("Give its place with --data, or get it with recscope download %1.").with(set->name)
                : Text::tr("Give its place with --data.");
        throw Error(cause, missing == &study.source.data && options.otherData.empty() ? hint : Text());
    }
    return study;
}

/// They would pass for this report's. A chart that was renamed, or saved by another program, stays.
void removeEarlierCharts(const std::filesystem::path& folder) {
    const QDir charts(ui::fromPath(folder / "charts"));
    for (const QString& name : charts.entryList({"[0-9][0-9]*.svg"}, QDir::Files | QDir::NoSymLinks)) {
        if (QFile chart(charts.filePath(name));
            chart.open(QIODevice::ReadOnly) &&
            chart.readAll().endsWith(ui::reportChartMark(name.toStdString()).c_str())) {
            chart.remove();
        }
    }
}

struct StudyResult {
    Result result;
    const Findings* findings = nullptr;
    std::string name;
    JudgedRows rows = JudgedRows::Test;
};

/// The compared runs, and then the other points of the curves and the other runs that have published figures.
std::vector<StudyResult> resultsOf(const Findings& findings, JudgedRows curveRows) {
    std::vector<StudyResult> results;
    const auto add = [&](const Run& run, const Text& name, const Outcome* outcome, JudgedRows rows) {
        if (outcome == nullptr || !outcome->failure.empty()) {
            return;
        }
        const auto known = std::ranges::find_if(
            results, [&](const StudyResult& each) { return each.result.run == run && each.rows == rows; });
        if (known == results.end()) {
            results.push_back({{run, outcome->evaluation}, &findings, name.english(), rows});
        } else {
            known->result.evaluation.figures.insert(outcome->evaluation.figures.begin(),
                                                    outcome->evaluation.figures.end());
        }
    };
    for (const ComparedRun& each : findings.comparison.runs) {
        add(each.named.run, each.named.name, &each.outcome, JudgedRows::Test);
    }
    Batch points;
    addCurves(points, findings.curves);
    for (const PlannedRun& each : points.runs) {
        add(each.run, runName(each.run), findings.curveOutcomes.find(each.run), curveRows);
    }
    for (const PlannedRun& each : batchFor(findings.experiment.published).runs) {
        add(each.run, runName(each.run), findings.publishedOutcomes.find(each.run), JudgedRows::Test);
    }
    return results;
}

std::pair<std::string, std::string> resultsAsJsonAndCsv(const Pipeline& pipeline, const Study& study,
                                                        const ui::StudyFindings& findings) {
    std::vector<StudyResult> results;
    Metrics metrics;
    for (const Findings& each : findings.experiments) {
        std::ranges::move(resultsOf(each, study.curveRowsOf(each.experiment)), std::back_inserter(results));
        for (const Metrics& more :
             {each.experiment.metrics, each.curves.empty() ? Metrics() : each.experiment.sweep.charts,
              batchFor(each.experiment.published).metrics}) {
            metrics = joinedMetrics(metrics, more);
        }
    }
    Json runs = Json::array();
    CsvWriter csv;
    resultHeader(csv, metrics).text("experiment").text("name").text("split").text("rows").endRow();
    for (auto& [result, source, name, rows] : results) {
        result.run = withPortableFile(result.run, study.source);
        const Json context{{"experiment", source->experiment.name},
                           {"name", name},
                           {"split", source->pipeline.protocol().split.settings.text()},
                           {"rows", rows == JudgedRows::Test ? "test" : "validation"}};
        runs.emplace_back(resultJson(result, metrics)).update(context);
        resultCells(csv, result, metrics);
        for (const Json& cell : context) {
            csv.text(cell.get<std::string>());
        }
        csv.endRow();
    }
    return {jsonText(resultsJson(pipeline, std::move(runs))) + '\n', csv.take()};
}

Text failuresOf(const ui::StudyFindings& findings) {
    std::vector<Text> failures;
    for (const Findings& each : findings.experiments) {
        for (const ComparedRun& run : each.comparison.runs) {
            if (!run.outcome.failure.empty()) {
                failures.push_back(
                    Text::tr("The report lacks %1: %2").with(run.named.name, run.outcome.failure));
            }
        }
        for (const Text& failure : {each.survey.failure, each.abTest.failure}) {
            if (!failure.empty()) {
                failures.push_back(Text::tr("The report lacks a field test: %1").with(failure));
            }
        }
    }
    return Text::joined(std::move(failures), " ");
}

Output runShard(const StudyPlan& plan, Shard shard, Format format, std::vector<Text> notes, const Job& job) {
    const StudyPlan::Tally before = plan.tally(shard);
    const auto [grave, others] = plan.compute(shard, job);
    notes.insert(notes.end(), others.begin(), others.end());
    Output output{.notes = std::move(notes), .failure = Text::joined(grave, " ")};
    const std::size_t computed = plan.tally(shard).stored - before.stored;
    const std::size_t failed = before.runs - before.stored - computed;
    const Json counts{{"shard", shard.number},   {"shards", shard.count}, {"runs", before.runs},
                      {"reused", before.stored}, {"computed", computed},  {"failed", failed}};
    if (format == Format::Json) {
        output.result = jsonText(counts) + '\n';
    } else if (format == Format::Csv) {
        output.result = fmt::format("shard,shards,runs,reused,computed,failed\n{},{},{},{},{},{}\n",
                                    shard.number, shard.count, before.runs, before.stored, computed, failed);
    } else {
        output.result = Text::tr("Shard %1 of %2. Runs: %3. There already: %4. Computed: %5. Failed: %6.")
                            .with(shard.number, shard.count, before.runs, before.stored, computed, failed)
                            .english() +
                        '\n';
    }
    return output;
}

Text shardsNote(const StudyPlan& plan) {
    const auto [runs, stored] = plan.tally();
    const Text counts = Text::tr("The shards had computed %1 of the %2 runs.").with(stored, runs);
    return stored > 0 ? counts
                      : Text::tr("%1 They serve only the same data, settings and program file.").with(counts);
}

} // namespace

Output runStudyCommand(const Options& options, const Job& job) {
    const OffscreenApplication application;
    std::vector<Text> notes;
    Study study = chosenStudy(options, notes);
    const std::shared_ptr<const Dataset> dataset = importDataset(study.source, job.part(0, 100));
    const bool dataChanged = study.settleOn(*dataset, checksumOf(*dataset));
    notes.insert(notes.begin(), dataset->notes.begin(), dataset->notes.end());
    if (dataChanged) {
        notes.push_back(Text::tr("This is not the data that the study was written for: its checksum "
                                 "differs. Every figure is measured on this data."));
    }
    // Before the long work, which would otherwise be in vain.
    ui::makeFolder(options.out);
    refuseOverwritingInput("--out", options.out / "results.csv", *dataset);
    const std::filesystem::path shards = options.out / "shard-results";
    if (options.shard) {
        const Pipeline pipeline(withTags(dataset, study.tags), study.protocol, nullptr,
                                ui::openShardStore(shards, ResultStore::Writing::Required));
        return runShard(StudyPlan(pipeline, study, job.part(0, 100)), *options.shard, options.format, notes,
                        job);
    }
    const bool sharded = is_directory(shards);
    const Pipeline pipeline(withTags(dataset, study.tags), study.protocol, nullptr,
                            sharded ? ui::openShardStore(shards, ResultStore::Writing::IfPossible)
                                    : ui::openResultStore());
    if (sharded) {
        notes.push_back(shardsNote(StudyPlan(pipeline, study, job.part(0, 100))));
    }

    const ui::StudyFindings findings = ui::findingsOfStudy(pipeline, study, job);
    job.begin(Text::tr("Writing the report"));
    const auto [json, csv] = resultsAsJsonAndCsv(pipeline, study, findings);
    auto files = ui::reportFiles(ui::reportOf(study, findings, dataChanged));
    files.insert(files.end(), {{"results.json", json}, {"results.csv", csv}});
    removeEarlierCharts(options.out);
    for (const auto& [name, bytes] : files) {
        ui::makeFolder((options.out / name).parent_path());
        ui::saveFile(options.out / name, bytes);
    }

    Output output{options.format == Format::Json ? json : csv, notes, failuresOf(findings)};
    if (options.format == Format::Table) {
        output.result.clear();
        for (const Findings& each : findings.experiments) {
            output.result += printable(fmt::format("{}: {}", each.experiment.name,
                                                   ui::Phrases::conclusion(each.comparison).toStdString())) +
                             '\n';
            for (const QString& caution : ui::Phrases::cautions(each.comparison)) {
                output.result += "  " + printable(caution.toStdString()) + '\n';
            }
        }
        output.result += printable(Text::tr("The report is %1, with its HTML, results and charts beside it.")
                                       .with((options.out / "report.pdf").string())
                                       .english()) +
                         '\n';
    }
    return output;
}

} // namespace recscope::app
