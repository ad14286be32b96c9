#include "ui/report/report_content.h"

#include "engine/study/command_text.h"
#include "engine/study/file/study_words.h"
#include "engine/study/portable_paths.h"
#include "engine/text/strings.h"
#include "ui/common/wording.h"
#include "ui/report/experiment_section.h"
#include "ui/results/phrases.h"
#include "ui/results/published_views.h"

#include <QDate>

#include <fmt/format.h>

namespace recscope::ui {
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
    Q_DECLARE_TR_FUNCTIONS(StudyReporter)

public:
    StudyReporter(const Study& study, const StudyFindings& findings)
        : study_(study), findings_(findings), dataset_(findings.experiments.front().pipeline.dataset()) {}

    Report write(bool dataChanged) {
        report_ = {study_.title.empty() ? tr("Recommenders on %1").arg(shown(dataset_.name))
                                        : shown(study_.title),
                   study_.report.paper};
        add(Heading{1, report_.title});
        add(Paragraph{
            tr("%1 · made with RecScope %2 on %3")
                .arg(shown(dataset_.name), RECSCOPE_VERSION, QDate::currentDate().toString(Qt::ISODate)),
            Tone::Muted});
        if (dataChanged) {
            add(Paragraph{tr("This is not the data that the study was written for. All figures are measured "
                             "on this data, "
                             "but notes and published figures may speak of the other."),
                          Tone::Caution});
        }
        const ReportLayout& layout = study_.report;
        if (layout.has(Section::Conclusion)) {
            addConclusions();
        }
        if (layout.has(Section::Notes) && !trimmed(study_.notes).empty()) {
            add(Heading{2, tr("Notes")});
            add(Paragraph{shown(study_.notes)});
        }
        if (layout.has(Section::Data)) {
            addData();
        }
        if (layout.has(Section::Protocol)) {
            addProtocol();
        }
        for (std::size_t place = 0; place < findings_.experiments.size(); ++place) {
            addExperimentSection(report_, study_, place, findings_.experiments[place]);
        }
        if (layout.has(Section::Repeat)) {
            addRepeat();
        }
        return std::move(report_);
    }

private:
    void add(ReportBlock block) { report_.blocks.push_back(std::move(block)); }

    void addFacts(const std::vector<std::pair<QString, QString>>& facts) {
        add(Tabulation{
            .table = {.rows = facts.size(),
                      .columns = {{.text = [facts](std::size_t row) { return facts[row].first; },
                                   .muted = true},
                                  {.text = [facts](std::size_t row) { return facts[row].second; }}}},
            .bare = true});
    }

    [[nodiscard]] bool isSingle() const { return findings_.experiments.size() == 1; }

    void addConclusions() {
        add(Heading{2, isSingle() ? tr("Conclusion") : tr("Conclusions")});
        for (std::size_t place = 0; place < findings_.experiments.size(); ++place) {
            const Findings& each = findings_.experiments[place];
            QStringList sentences{Phrases::conclusion(each.comparison)};
            if (!each.reproductions.empty()) {
                sentences << PublishedViews(each.experiment, each.reproductions).tally();
            }
            if (!isSingle()) {
                add(Heading{3, experimentHeading(study_, place)});
            }
            add(Paragraph{sentences.join(' '), isSingle() ? Tone::Lead : Tone::Plain});
            // A random split may flatter, so its conclusion never stands alone.
            if (each.byTime && each.byTime->anyEvaluation() != nullptr) {
                add(Paragraph{
                    tr("By time, which is nearer to real use: %1").arg(Phrases::conclusion(*each.byTime))});
            }
            if (const QStringList cautions = Phrases::cautions(each.comparison); !cautions.isEmpty()) {
                add(Paragraph{cautions.join('\n'), Tone::Caution});
            }
        }
    }

    void addData() {
        const Summary& summary = findings_.summary;
        std::vector<std::pair<QString, QString>> facts{
            {tr("Name"), shown(dataset_.name)},
            {tr("Size"), tr("%1 users, %2 items and %3 rows, which is %4 dense")
                             .arg(formatCount(summary.extent.users), formatCount(summary.extent.items),
                                  formatCount(summary.extent.rows), formatPercent(summary.density()))}};
        if (const std::optional<RatingSummary>& ratings = summary.ratings) {
            facts.emplace_back(tr("Ratings"),
                               tr("from %1 to %2, with a mean of %3")
                                   .arg(formatExact(ratings->lowest), formatExact(ratings->highest),
                                        formatNumber(ratings->mean)));
        }
        if (summary.times) {
            facts.emplace_back(tr("Times"), tr("from %1 to %2 UTC")
                                                .arg(shown(minuteText(summary.times->first)),
                                                     shown(minuteText(summary.times->last))));
        }
        if (const LabelColumn* categories = findings_.experiments.front().pipeline.categories()) {
            facts.emplace_back(
                tr("Categories"),
                tr("%1, from the items' %2").arg(formatCount(summary.categories), shown(categories->name)));
        }
        if (!study_.tags.given().empty()) {
            facts.emplace_back(tr("The analyst's tags"), tr("%1, which the study holds. Commands take them "
                                                            "as tags.csv, as the Cold start page exports it.")
                                                             .arg(formatCount(study_.tags.given().size())));
        }
        constexpr std::size_t mostEvents = 12;
        QStringList events;
        for (const EventCount& kind :
             std::span(summary.events).first(std::min(summary.events.size(), mostEvents))) {
            events << tr("%1 (%2)").arg(shown(kind.name), formatCount(kind.rows));
        }
        if (!events.isEmpty()) {
            facts.emplace_back(tr("Events in the file"), events.join(", "));
        }
        facts.emplace_back(tr("Merged and skipped"),
                           tr("Repeated rows merged: %1. Rows skipped: %2.")
                               .arg(formatCount(summary.duplicates), formatCount(summary.skipped)));
        add(Heading{2, tr("Data")});
        addFacts(facts);
    }

    /// One sentence if it holds for all experiments, and else a line for each that there is.
    [[nodiscard]] QString byExperiment(const std::function<QString(const Findings&)>& describe) const {
        QStringList sentences;
        QHash<QString, QStringList> numbers;
        for (std::size_t place = 0; place < findings_.experiments.size(); ++place) {
            sentences << describe(findings_.experiments[place]);
            numbers[sentences.back()] << QString::number(place + 1);
        }
        sentences.removeDuplicates();
        if (sentences.size() > 1) {
            for (QString& sentence : sentences) {
                const QStringList& own = numbers[sentence];
                sentence = (own.size() == 1 ? tr("Experiment %1: %2") : tr("Experiments %1: %2"))
                               .arg(own.join(", "), sentence);
            }
        }
        return sentences.join('\n');
    }

    void addProtocol() {
        const QStringList filters = Phrases::filters(study_.protocol.filters);
        const QString splits = byExperiment([](const Findings& each) {
            const Protocol& protocol = each.pipeline.protocol();
            return Phrases::split(protocol) + ". " + shown(protocol.split.method->about.summary) +
                   (protocol.filtersBeforeCut() == protocol.filters
                        ? QString()
                        : ' ' + tr("The filters that count rows apply to the training set alone."));
        });
        const QString lists = byExperiment([](const Findings& each) {
            return (each.pipeline.protocol().repeats
                        ? tr("The top %1 items, whether the user has seen them or not.")
                        : tr("The top %1 items that the user has no training row for."))
                .arg(each.experiment.current.top);
        });
        std::vector<std::pair<QString, QString>> facts{
            {tr("Filters"), filters.isEmpty()
                                ? tr("None. Every row counts as a positive, whatever its rating.")
                                : filters.join(", ")},
            {tr("Split"), splits},
            {tr("Lists"), lists + ' ' + tr("Popular items fill any places left.")},
            {tr("Intervals"), tr("95%, from %1 seeded draws of the judged users. Runs are compared on the "
                                 "same draws. A difference is "
                                 "clear if its p-value, with Holm's correction, is under 0.05.")
                                  .arg(formatCount(resamplingDraws))}};
        Metrics metrics;
        for (const Findings& each : findings_.experiments) {
            metrics = joinedMetrics(joinedMetrics(metrics, each.comparison.metrics),
                                    each.curves.empty() ? Metrics() : each.experiment.sweep.charts);
        }
        for (const Metric* metric : metrics) {
            facts.emplace_back(shown(metric->label), explanationOf(*metric));
        }
        add(Heading{2, tr("Protocol")});
        addFacts(facts);
    }

    [[nodiscard]] QStringList commandsOf(const Findings& findings) const {
        constexpr std::size_t lineWidth = 100;
        ImportOptions source = study_.source;
        for (const auto& [key, member] : studyPaths) {
            source.*member = portablePath(source.*member, study_.source);
        }
        QStringList lines;
        std::vector<Run> covered;
        const auto addLine = [&](const Run& run, std::vector<std::string> more) {
            std::ranges::copy(tagArguments(study_.tags), std::back_inserter(more));
            if (std::ranges::count(covered, run) == 0) {
                lines << shown(evaluateCommandText(source, findings.pipeline.protocol(),
                                                   withPortableFile(run, study_.source), more, lineWidth));
            }
        };
        for (const NamedCurve& each : findings.curves) {
            if (study_.curveRowsOf(findings.experiment) == JudgedRows::Test && !each.curve.values.empty()) {
                addLine(each.curve.run, varyArguments(findings.experiment.sweep, each.curve));
                covered.insert(covered.end(), each.curve.points.begin(), each.curve.points.end());
            }
        }
        for (const NamedRun& named : workingRuns(findings.comparison).runs) {
            addLine(named.run, {});
        }
        return lines;
    }

    void addRepeat() {
        add(Heading{2, tr("How to repeat it")});
        QStringList sentences{
            tr("RecScope %1 made these figures from data with the checksum %2. With the study's file, "
               "“recscope run STUDY.toml --out FOLDER” makes this whole report again. Without it, the "
               "commands below give the figures on the test rows. For a result by time, give “--split "
               "temporal”.")
                .arg(RECSCOPE_VERSION, shown(study_.checksum))};
        if (!study_.source.isSample()) {
            sentences << tr("Run them in the folder that holds %1.")
                             .arg(shown(portablePath(study_.source.data, study_.source).string()));
        }
        if (const std::vector<std::string> names = distantFiles(study_); !names.empty()) {
            sentences << tr("First copy these files into the folder where you run them: %1.")
                             .arg(shown(commaSeparated(names)));
        }
        add(Paragraph{sentences.join(' ')});
        for (std::size_t place = 0; place < findings_.experiments.size(); ++place) {
            if (!isSingle()) {
                add(Heading{3, experimentHeading(study_, place)});
            }
            add(Paragraph{commandsOf(findings_.experiments[place]).join('\n'), Tone::Code});
        }
    }

    const Study& study_;
    const StudyFindings& findings_;
    const Dataset& dataset_;
    Report report_;
};

} // namespace

StudyFindings findingsOfStudy(const Pipeline& pipeline, const Study& study, const Job& job) {
    StudyFindings findings{summarise(pipeline.dataset(), *pipeline.prepared(job), pipeline.categories())};
    for (const Experiment& experiment : study.experiments) {
        const Job part = job.part(findings.experiments.size(), study.experiments.size());
        findings.experiments.push_back(
            findingsOf(pipeline.withSplit(study.protocolOf(experiment).split), study, experiment, part));
    }
    return findings;
}

Report reportOf(const Study& study, const StudyFindings& findings, bool dataChanged) {
    StudyFindings told = findings;
    std::ranges::for_each(told.experiments, &Findings::withholdFileDetails);
    return StudyReporter(study, told).write(dataChanged);
}

} // namespace recscope::ui
