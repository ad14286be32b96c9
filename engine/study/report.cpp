#include "engine/study/report.h"

#include "engine/analysis/compare/overview.h"
#include "engine/analysis/search/sweep_chart.h"
#include "engine/evaluation/command_text.h"
#include "engine/study/portable_paths.h"
#include "engine/text/strings.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace recscope {
namespace {

using Tone = Paragraph::Tone;

std::vector<std::string> varyArguments(const Sweep& sweep, const Curve& curve) {
    std::vector<std::string> values;
    values.reserve(curve.values.size());
    for (const double value : curve.values) {
        values.push_back(valueText(*findParameter(curve.run, sweep.first.key), value));
    }
    return {"--vary", fmt::format("{}={}", sweep.first.key, fmt::join(values, ","))};
}

class StudyReporter {
public:
    StudyReporter(const Study& study, const StudyFindings& findings)
        : study_(study),
          findings_(findings),
          dataset_(findings.experiments.front().input.pipeline.dataset()) {}

    Report write(bool dataChanged) {
        report_ = {study_.title.empty() ? Text::tr("Recommenders on %1").with(dataset_.name) : study_.title,
                   study_.report.paper};
        add(Heading{1, report_.title});
        add(Paragraph{Text::tr("%1 · made with RecScope %2 on %3")
                          .with(dataset_.name, RECSCOPE_VERSION,
                                fmt::format("{:%F}", fmt::localtime(std::time(nullptr)))),
                      Tone::Muted});
        if (dataChanged) {
            add(Paragraph{
                Text::tr("This is not the data that the study was written for. All results were measured on "
                         "this data, but notes and published results may refer to the original data."),
                Tone::Warning});
        }
        const ReportLayout& layout = study_.report;
        if (layout.has("conclusion")) {
            addConclusions();
        }
        if (layout.has("notes") && !trimmed(study_.notes).empty()) {
            add(Heading{2, Text::tr("Notes")});
            add(Paragraph{study_.notes});
        }
        if (layout.has("data")) {
            addData();
        }
        if (layout.has("protocol")) {
            addProtocol();
        }
        for (std::size_t place = 0; place < findings_.experiments.size(); ++place) {
            addExperiment(place);
        }
        if (layout.has("repeat")) {
            addRepeat();
        }
        return std::move(report_);
    }

private:
    void add(ReportBlock block) { report_.blocks.push_back(std::move(block)); }

    using Fact = std::pair<Text, Text>;

    void addFacts(const std::vector<Fact>& facts) {
        const TableRows rows(facts);
        add(TableBlock{
            {.rows = facts.size(),
             .columns = {{.text = rows(&Fact::first), .muted = true}, {.text = rows(&Fact::second)}}},
            true});
    }

    [[nodiscard]] bool isSingle() const { return findings_.experiments.size() == 1; }

    [[nodiscard]] Text headingOf(std::size_t place) const {
        return std::to_string(place + 1) + ". " + study_.experiments[place].name;
    }

    void say(const Text& text, Tone tone, bool introduces = false) {
        if (!text.empty()) {
            add(Paragraph{text, tone, introduces});
        }
    }

    void addConclusions() {
        add(Heading{2, isSingle() ? Text::tr("Conclusion") : Text::tr("Conclusions")});
        for (std::size_t place = 0; place < findings_.experiments.size(); ++place) {
            const ExperimentFindings& each = findings_.experiments[place];
            if (!isSingle()) {
                add(Heading{3, headingOf(place)});
            }
            say(conclusionOf(*each.input.comparison), isSingle() ? Tone::Lead : Tone::Plain);
            std::ranges::for_each(each.findings,
                                  [&](const Finding& finding) { say(finding.result.summary, Tone::Plain); });
            say(Text::joined(cautionsOf(*each.input.comparison), "\n"), Tone::Warning);
        }
    }

    void addExperiment(std::size_t place) {
        const Experiment& experiment = study_.experiments[place];
        const AnalysisInput& input = findings_.experiments[place].input;
        const std::size_t start = report_.blocks.size();
        add(Heading{2, isSingle() ? Text::tr("Results") : headingOf(place)});
        const EvaluationCounts& counts = input.comparison->anyEvaluation()->counts;
        const Text users = input.pipeline.folds() > 1 ? Text::tr("%1 test users per fold, %2 of them new")
                                                      : Text::tr("%1 test users, %2 of them new");
        say(provenanceOf(input.pipeline, input.top()) + " · " + users.with(counts.testUsers, counts.newUsers),
            Tone::Muted, true);
        if (study_.report.has("notes")) {
            say(trimmed(experiment.notes), Tone::Plain, true);
        }
        // Warnings go wherever results do.
        if (!isSingle() || !study_.report.has("conclusion")) {
            say(Text::joined(cautionsOf(*input.comparison), "\n"), Tone::Warning, true);
        }
        std::vector<Finding> findings = findings_.experiments[place].findings;
        std::ranges::sort(findings, {}, &Finding::analysis);
        for (const auto& [analysis, result, failure] : findings) {
            addResult(report_, result, experiment.figureStyles);
            if (!failure.empty()) {
                // What is wrong with a file can name people and folders, which a report never does.
                say(analysis->readsFiles
                        ? Text::tr("There is no result, because its file is missing or cannot be used.")
                        : Text::tr("There is no result: %1").with(failure),
                    Tone::Muted);
            }
        }
        if (report_.blocks.size() == start + 2) {
            report_.blocks.resize(start);
        }
    }

    void addData() {
        const Summary& summary = findings_.summary;
        std::vector<Fact> facts{
            {Text::tr("Name"), dataset_.name},
            {Text::tr("Size"),
             Text::tr("%1 users, %2 items and %3 interactions (density %4)")
                 .with(formatCount(summary.extent.users), formatCount(summary.extent.items),
                       formatCount(summary.extent.rows), formatPercent(summary.density()))}};
        if (const std::optional<RatingSummary>& ratings = summary.ratings) {
            facts.emplace_back(Text::tr("Ratings"),
                               Text::tr("from %1 to %2, with a mean of %3")
                                   .with(formatExact(ratings->lowest), formatExact(ratings->highest),
                                         formatNumber(ratings->mean)));
        }
        if (summary.times) {
            facts.emplace_back(Text::tr("Time span"),
                               Text::tr("from %1 to %2 UTC")
                                   .with(minuteText(summary.times->first), minuteText(summary.times->last)));
        }
        if (const LabelColumn* categories = findings_.experiments.front().input.pipeline.categories()) {
            facts.emplace_back(Text::tr("Categories"),
                               Text::tr("%1, from the item attribute %2")
                                   .with(formatCount(summary.categories), categories->name));
        }
        if (!study_.tags.given().empty()) {
            facts.emplace_back(Text::tr("Manual tags"),
                               Text::tr("%1, saved in the study. The commands read them from tags.csv, which "
                                        "you can export on the Cold start page.")
                                   .with(formatCount(study_.tags.given().size())));
        }
        constexpr std::size_t maxEvents = 12;
        Texts events;
        for (const EventCount& kind :
             std::span(summary.events).first(std::min(summary.events.size(), maxEvents))) {
            events.push_back(Text::tr("%1 (%2)").with(kind.name, formatCount(kind.rows)));
        }
        if (!events.empty()) {
            facts.emplace_back(Text::tr("Events in the file"), Text::joined(events, ", "));
        }
        facts.emplace_back(Text::tr("Merged and skipped"),
                           Text::tr("Repeated interactions merged: %1. Rows skipped: %2.")
                               .with(formatCount(summary.duplicates), formatCount(summary.skipped)));
        add(Heading{2, Text::tr("Data")});
        addFacts(facts);
    }

    /// One sentence if it holds for all experiments, and else a line for each that there is.
    [[nodiscard]] Text byExperiment(const std::function<Text(const ExperimentFindings&)>& describe) const {
        std::vector<std::pair<Text, Texts>> groups;
        for (std::size_t place = 0; place < findings_.experiments.size(); ++place) {
            const Text sentence = describe(findings_.experiments[place]);
            const auto found = std::ranges::find(groups, sentence, &std::pair<Text, Texts>::first);
            (found != groups.end() ? *found : groups.emplace_back(sentence, Texts()))
                .second.emplace_back(std::to_string(place + 1));
        }
        Texts lines;
        for (const auto& [sentence, numbers] : groups) {
            const Text pattern =
                numbers.size() == 1 ? Text::tr("Experiment %1: %2") : Text::tr("Experiments %1: %2");
            lines.push_back(groups.size() == 1 ? sentence
                                               : pattern.with(Text::joined(numbers, ", "), sentence));
        }
        return Text::joined(lines, "\n");
    }

    void addProtocol() {
        const Text filters = captionsOf(filterFields(), study_.protocol.filters, ", ");
        const Text splits = byExperiment([](const ExperimentFindings& each) {
            const Protocol& protocol = each.input.pipeline.protocol();
            return splitCaption(each.input.pipeline) + ". " + protocol.split.method->about.summary +
                   (protocol.filtersBeforeSplit() == protocol.filters
                        ? Text()
                        : " " + Text::tr("The k-core filter and the limit on interactions per user apply "
                                         "only to the training set."));
        });
        const Text lists = byExperiment([](const ExperimentFindings& each) {
            const Pipeline& pipeline = each.input.pipeline;
            const Text pattern = pipeline.protocol().repeats
                                     ? Text::tr("The top %1 items, whether the user has seen them or not.")
                                     : Text::tr("The top %1 items that are not in the user's history.");
            return sentences(
                {pattern.with(each.input.experiment.current.top),
                 pipeline.protocol().predictsNext(pipeline.dataset())
                     ? Text::tr("Each test step has a list of its own, made from all that came before it.")
                     : Text()});
        });
        std::vector<Fact> facts{
            {Text::tr("Filters"),
             filters.empty()
                 ? Text::tr("None. Every interaction counts as positive, regardless of its rating.")
                 : filters},
            {Text::tr("Split"), splits},
            {Text::tr("Lists"), lists + " " + Text::tr("Popular items fill any remaining slots.")},
            {Text::tr("Confidence intervals"),
             Text::tr(
                 "95%, from %1 seeded bootstrap resamples of the test users. Runs are compared on the same "
                 "resamples. A difference is significant if its Holm-corrected p-value is below 0.05.")
                 .with(formatCount(bootstrapSamples))}};
        Metrics metrics;
        for (const ExperimentFindings& each : findings_.experiments) {
            metrics = joinedMetrics(metrics, each.comparison.metrics);
            std::ranges::for_each(each.findings, [&](const Finding& finding) {
                metrics = joinedMetrics(metrics, finding.result.metrics);
            });
        }
        for (const Metric* metric : metrics) {
            facts.emplace_back(metric->label, explanationOf(*metric));
        }
        add(Heading{2, Text::tr("Protocol")});
        addFacts(facts);
    }

    [[nodiscard]] Texts commandsOf(const ExperimentFindings& findings) const {
        constexpr std::size_t lineWidth = 100;
        ImportOptions source = study_.source;
        changePaths(importFields(), source,
                    [&](const std::filesystem::path& file) { return portablePath(file, study_.source); });
        Texts lines;
        std::vector<Run> covered;
        const auto addLine = [&](const Run& run, std::vector<std::string> more) {
            std::ranges::copy(tagArguments(study_.tags), std::back_inserter(more));
            if (std::ranges::count(covered, run) == 0) {
                lines.emplace_back(evaluateCommandText(source, findings.input.pipeline.protocol(),
                                                       withPortableFile(run, study_.source), more,
                                                       lineWidth));
            }
        };
        const bool hasCurves = study_.report.has(findAnalysis("curves"), findings.input.experiment);
        for (const NamedCurve& each : reportedCurves(findings.input.experiment)) {
            if (hasCurves && findings.input.tuningSet == EvaluationSet::Test && !each.curve.values.empty()) {
                addLine(each.curve.run, varyArguments(findings.input.experiment.sweep, each.curve));
                covered.insert(covered.end(), each.curve.points.begin(), each.curve.points.end());
            }
        }
        for (const NamedRun& named : findings.input.runSet.runs) {
            addLine(named.run, {});
        }
        return lines;
    }

    void addRepeat() {
        add(Heading{2, Text::tr("Reproducibility")});
        Texts parts{Text::tr("RecScope %1 computed these results from data with the checksum %2. If you have "
                             "the study file, “recscope run STUDY.toml --out FOLDER” reproduces the whole "
                             "report. Otherwise, the commands below reproduce the results on the test set. "
                             "For the temporal results, use “--split temporal”.")
                        .with(RECSCOPE_VERSION, study_.checksum)};
        if (!study_.source.isSample()) {
            parts.push_back(Text::tr("Run them in the folder that contains %1.")
                                .with(portablePath(study_.source.data, study_.source).string()));
        }
        if (const std::vector<std::string> names = distantFiles(study_); !names.empty()) {
            parts.push_back(Text::tr("First copy these files into the folder where you run them: %1.")
                                .with(commaSeparated(names)));
        }
        add(Paragraph{sentences(parts)});
        for (std::size_t place = 0; place < findings_.experiments.size(); ++place) {
            if (!isSingle()) {
                add(Heading{3, headingOf(place)});
            }
            add(Paragraph{Text::joined(commandsOf(findings_.experiments[place]), "\n"), Tone::Code});
        }
    }

    const Study& study_;
    const StudyFindings& findings_;
    const Dataset& dataset_;
    Report report_;
};

} // namespace

Report reportOf(const Study& study, const StudyFindings& findings, bool dataChanged) {
    return StudyReporter(study, findings).write(dataChanged);
}

} // namespace recscope
