#include "app/data_subcommand.h"
#include "app/result_output.h"
#include "app/window.h"
#include "download/download.h"
#include "engine/analysis/compare/overview.h"
#include "engine/data/checksum.h"
#include "engine/import/import.h"
#include "engine/results/writers.h"
#include "engine/study/file/opened_study.h"
#include "engine/study/portable_paths.h"
#include "engine/study/shards.h"
#include "ui/report/report_files.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

Study chosenStudy(const std::filesystem::path& file, const std::filesystem::path& otherData,
                  std::vector<Text>& notes) {
    const std::string name = file.stem();
    const bool isRecipe =
        !file.has_parent_path() && !is_regular_file(file) && std::ranges::count(recipeNames(), name) > 0;
    Study study = (isRecipe ? openRecipe(name) : openStudyFile(file)).study;
    const Downloadable* set = findDownloadable(study.source.data.filename().string());
    if (isRecipe && set != nullptr && !exists(study.source.data) && exists(downloadedFile(*set))) {
        study.source.data = downloadedFile(*set);
    }
    if (!otherData.empty()) {
        const ImportOptions before = study.source;
        relocateData(study.source, otherData);
        for (const auto member : {&ImportOptions::items, &ImportOptions::users, &ImportOptions::test}) {
            if (!(before.*member).empty() && study.source.*member == before.*member) {
                notes.push_back(
                    Text::tr("The study still uses its original file %1.").with((before.*member).string()));
            }
        }
    }
    if (const std::filesystem::path* missing = missingFile(study.source)) {
        const Text cause = Text::tr("The study's data is not at %1.").with(missing->string());
        const Text hint =
            set != nullptr
                ? Text::tr("Give its path with --data, or get it with recscope download %1.").with(set->name)
                : Text::tr("Give its path with --data.");
        throw Error(cause, missing == &study.source.data && otherData.empty() ? hint : Text());
    }
    return study;
}

/// The compared runs, and then the other runs that the analyses measured.
std::vector<MeasuredRun> measuredIn(const ExperimentFindings& findings) {
    std::vector<MeasuredRun> runs;
    for (const ComparedRun& each : findings.comparison.runs) {
        if (each.outcome.failure.empty()) {
            runs.push_back({each.named.run, each.outcome.evaluation, each.named.name});
        }
    }
    for (const Finding& finding : findings.findings) {
        runs.insert(runs.end(), finding.result.runs.begin(), finding.result.runs.end());
    }
    std::vector<MeasuredRun> merged;
    for (MeasuredRun& run : runs) {
        const auto known = std::ranges::find_if(
            merged, [&](const MeasuredRun& each) { return each.run == run.run && each.rows == run.rows; });
        if (known == merged.end()) {
            merged.push_back(std::move(run));
        } else {
            known->evaluation.values.merge(run.evaluation.values);
        }
    }
    return merged;
}

std::pair<std::string, std::string> resultsAsJsonAndCsv(const Pipeline& pipeline, const Study& study,
                                                        const StudyFindings& findings) {
    Metrics metrics;
    for (const ExperimentFindings& each : findings.experiments) {
        metrics = joinedMetrics(metrics, each.input.experiment.metrics);
        std::ranges::for_each(each.findings, [&](const Finding& finding) {
            metrics = joinedMetrics(metrics, finding.result.metrics);
        });
    }
    Json runs = Json::array();
    CsvWriter csv;
    resultHeader(csv, metrics).text("experiment").text("name").text("split").text("rows").endRow();
    for (const ExperimentFindings& each : findings.experiments) {
        for (MeasuredRun& measured : measuredIn(each)) {
            measured.run = withPortableFile(measured.run, study.source);
            const Json context{{"experiment", each.input.experiment.name},
                               {"name", measured.name.english()},
                               {"split", each.input.pipeline.protocol().split.settings.text()},
                               {"rows", measured.rows == EvaluationSet::Test ? "test" : "validation"}};
            runs.emplace_back(measuredJson(measured, metrics)).update(context);
            resultCells(csv, measured, metrics);
            std::ranges::for_each(context, [&](const Json& cell) { csv.text(cell.get<std::string>()); });
            csv.endRow();
        }
    }
    return {jsonText(resultsJson(pipeline, std::move(runs))) + '\n', csv.take()};
}

Text failuresOf(const StudyFindings& findings) {
    std::vector<Text> failures;
    for (const ExperimentFindings& each : findings.experiments) {
        for (const ComparedRun& run : each.comparison.runs) {
            if (!run.outcome.failure.empty()) {
                failures.push_back(
                    Text::tr("%1 is missing from the report: %2").with(run.named.name, run.outcome.failure));
            }
        }
        for (const auto& [analysis, result, failure] : each.findings) {
            if (analysis->readsFiles && !failure.empty()) {
                failures.push_back(Text::tr("A field test is missing from the report: %1").with(failure));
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
    if (format == Format::AsJson) {
        output.result = jsonText(counts) + '\n';
    } else if (format == Format::AsCsv) {
        output.result = fmt::format("shard,shards,runs,reused,computed,failed\n{},{},{},{},{},{}\n",
                                    shard.number, shard.count, before.runs, before.stored, computed, failed);
    } else {
        output.result = Text::tr("Shard %1 of %2. Runs: %3. Reused: %4. Computed: %5. Failed: %6.")
                            .with(shard.number, shard.count, before.runs, before.stored, computed, failed)
                            .english() +
                        '\n';
    }
    return output;
}

Text shardsNote(const StudyPlan& plan) {
    const auto [runs, stored] = plan.tally();
    const Text counts = Text::tr("%1 of the %2 runs were already computed by shards.").with(stored, runs);
    return stored > 0
               ? counts
               : Text::tr("%1 Shard results are reused only with the same data, settings and executable.")
                     .with(counts);
}

class RunSubcommand final : public Subcommand {
public:
    RunSubcommand() : Subcommand("run", "Run a study, and write its results and report") {
        add("STUDY", "PATH", "A study file, or the name of a recipe", study_).required = true;
        add("--out", "PATH", "The folder to write to", out_).required = true;
        add("--data", "PATH", "Use this data instead of the path in the study", otherData_);
        options.push_back({"--shard", "I/N",
                           "Compute only part I of N; a later run without --shard writes the report",
                           [this](const std::string& text) { shard_ = parseShard(text); }});
        addResources();
    }

private:
    Output run(const Job& job) override {
        const OffscreenApplication application;
        std::vector<Text> notes;
        Study study = chosenStudy(study_, otherData_, notes);
        const std::shared_ptr<const Dataset> dataset = importDataset(study.source, job.part(0, 100));
        const bool dataChanged = study.settleOn(*dataset, checksumOf(*dataset));
        notes.insert(notes.begin(), dataset->notes.begin(), dataset->notes.end());
        if (dataChanged) {
            notes.push_back(Text::tr("This is not the data that the study was written for: its checksum "
                                     "differs. All results are measured on this data."));
        }
        // Before the long work, which would otherwise be in vain.
        makeFolder(out_);
        refuseOverwritingInput("--out", out_ / "results.csv", *dataset);
        const std::filesystem::path shards = out_ / "shard-results";
        if (shard_) {
            const Pipeline pipeline(withTags(dataset, study.tags), study.protocol, nullptr,
                                    openShardStore(shards, ResultStore::Writing::Required));
            return runShard(StudyPlan(pipeline, study, job.part(0, 100)), *shard_, format, notes, job);
        }
        const bool sharded = is_directory(shards);
        const Pipeline pipeline(withTags(dataset, study.tags), study.protocol, nullptr,
                                sharded ? openShardStore(shards, ResultStore::Writing::IfPossible)
                                        : openResultStore());
        if (sharded) {
            notes.push_back(shardsNote(StudyPlan(pipeline, study, job.part(0, 100))));
        }

        const StudyFindings findings = findingsOfStudy(pipeline, study, job);
        job.begin(Text::tr("Writing the report"));
        const auto [json, csv] = resultsAsJsonAndCsv(pipeline, study, findings);
        auto files = ui::reportFiles(reportOf(study, findings, dataChanged));
        files.insert(files.end(), {{"results.json", json}, {"results.csv", csv}});
        ui::removeReportCharts(out_);
        for (const auto& [file, bytes] : files) {
            makeFolder((out_ / file).parent_path());
            saveFile(out_ / file, bytes);
        }

        Output output{format == Format::AsJson ? json : csv, notes, failuresOf(findings)};
        if (format == Format::AsText) {
            output.result.clear();
            for (const ExperimentFindings& each : findings.experiments) {
                output.result +=
                    printable(each.input.experiment.name + ": " + conclusionOf(each.comparison).english()) +
                    '\n';
                for (const Text& warning : cautionsOf(each.comparison)) {
                    output.result += "  " + printable(warning.english()) + '\n';
                }
            }
            output.result +=
                printable(
                    Text::tr("The report is %1. The HTML version, results and charts are in the same folder.")
                        .with((out_ / "report.pdf").string())
                        .english()) +
                '\n';
        }
        return output;
    }

    std::filesystem::path study_;
    std::filesystem::path out_;
    std::filesystem::path otherData_;
    std::optional<Shard> shard_;
};

} // namespace

std::unique_ptr<Subcommand> makeRun() {
    return std::make_unique<RunSubcommand>();
}

} // namespace recscope::app
