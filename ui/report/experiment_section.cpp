#include "ui/report/experiment_section.h"

#include "engine/study/list_export.h"
#include "engine/text/strings.h"
#include "ui/common/wording.h"
#include "ui/report/extra_sections.h"
#include "ui/results/comparison_views.h"
#include "ui/results/phrases.h"
#include "ui/results/published_views.h"
#include "ui/results/search_views.h"
#include "ui/results/segment_views.h"
#include "ui/results/showing_views.h"
#include "ui/results/sweep_chart.h"
#include "ui/widgets/columns.h"

namespace recscope::ui {
namespace {

class ExperimentReporter : private SectionWriter {
    Q_DECLARE_TR_FUNCTIONS(ExperimentReporter)

public:
    ExperimentReporter(Report& report, const Study& study, const Experiment& experiment,
                       const Findings& findings)
        : SectionWriter(report, experiment),
          blocks_(report.blocks),
          study_(study),
          findings_(findings),
          experiment_(experiment) {}

    void write(std::size_t place) {
        const std::size_t start = blocks_.size();
        blocks_.emplace_back(
            Heading{2, study_.experiments.size() == 1 ? tr("Results") : experimentHeading(study_, place)});
        addTurnout();
        if (study_.report.has(Section::Notes) && !trimmed(experiment_.notes).empty()) {
            say(shown(experiment_.notes));
        }
        // Cautions go wherever figures do.
        if (const QStringList cautions = Phrases::cautions(findings_.comparison);
            !cautions.isEmpty() &&
            (study_.experiments.size() > 1 || !study_.report.has(Section::Conclusion))) {
            say(cautions.join('\n'), Paragraph::Tone::Caution);
        }
        const std::size_t opening = blocks_.size();
        addComparison();
        addCurves();
        addSearch();
        addByTime();
        addSegments();
        addExposure();
        addExamples();
        addExtraSections(*this, study_, findings_);
        if (blocks_.size() == opening && opening == start + 2) {
            blocks_.resize(start);
        }
    }

private:
    [[nodiscard]] QString firstFoldNote() const {
        return findings_.pipeline.folds() > 1 ? tr("On the first fold.") : QString();
    }

    [[nodiscard]] QString firstFoldProvenance() const {
        return Phrases::provenance(findings_.pipeline.firstFoldOnly(), experiment_.current.top);
    }

    void addTurnout() {
        const Turnout& turnout = findings_.comparison.anyEvaluation()->turnout;
        const QString users = findings_.pipeline.folds() > 1 ? tr("%1 judged users in a fold, %2 of them new")
                                                             : tr("%1 judged users, %2 of them new");
        say(Phrases::provenance(findings_.pipeline, experiment_.current.top) + " · " +
                users.arg(formatCount(turnout.judgedUsers), formatCount(turnout.newUsers)),
            Paragraph::Tone::Muted);
    }

    void addComparison() {
        const Comparison& comparison = findings_.comparison;
        if (study_.report.has(Section::Comparison)) {
            tabulate(ComparisonViews::figures(comparison), ComparisonViews::figuresLegend(comparison));
            if (comparison.runs.size() > 1) {
                tabulate(ComparisonViews::differences(comparison),
                         ComparisonViews::differencesLegend(comparison));
            }
        }
        if (!findings_.reproductions.empty()) {
            const PublishedViews views(experiment_, findings_.reproductions);
            tabulate(views.table(), views.legend());
        }
        if (!findings_.costs.empty()) {
            tabulate(ComparisonViews::costs(workingRuns(comparison), findings_.costs),
                     ComparisonViews::costsLegend());
        }
    }

    void addCurves() {
        if (findings_.curves.empty()) {
            return;
        }
        const SweepState state{experiment_, findings_.pipeline, study_.curveRowsOf(experiment_),
                               findings_.curves, findings_.curveOutcomes};
        std::vector<ChartData> charts;
        for (const Metric* metric : experiment_.sweep.charts) {
            charts.push_back(SweepChart(*metric, state).chart);
            charts.back().cursor.reset();
        }
        head(tr("Curves"));
        QStringList legend{state.rows == JudgedRows::Test ? tr("On the test rows.")
                                                          : tr("On a validation part of the training rows.")};
        if (!experiment_.sweep.second.key.empty()) {
            legend << tr("The other settings are those of “%1”.").arg(shown(runName(experiment_.current)));
        }
        if (!experiment_.sweep.heatMap) {
            legend << tr("Bands are 95% intervals, and a ring marks a run's own setting.")
                   << ComparisonViews::foldRangeNote(
                          experiment_.sweep.charts,
                          state.rows == JudgedRows::Test ? findings_.pipeline.folds() : 1);
        }
        say(legend.join(' ').trimmed(), Paragraph::Tone::Muted);
        draw(std::move(charts));
    }

    void addSearch() {
        if (!findings_.search) {
            return;
        }
        constexpr std::size_t mostListed = 8;
        const Goal& goal = experiment_.search->goal;
        head(tr("Search for %1").arg(Phrases::goal(goal)));
        say(Phrases::searchResult(experiment_, *findings_.search, findings_.pipeline.folds()));
        const auto [x, y] = tradeOffOf(goal);
        draw({SearchViews::tradeOff(experiment_, *findings_.search, *x, *y)},
             Phrases::provenance(findings_.pipeline, experiment_.current.top, JudgedRows::Validation));
        std::vector<std::size_t> places = rankedTrials(goal, experiment_.trials, findings_.search->outcomes);
        places.resize(std::min(places.size(), mostListed));
        tabulate(SearchViews::trials(experiment_, findings_.search->outcomes, places),
                 tr("The best, on the validation rows."));
    }

    void addByTime() {
        if (!findings_.byTime) {
            return;
        }
        const Comparison& byTime = *findings_.byTime;
        const Evaluation* any = byTime.anyEvaluation();
        if (any == nullptr) {
            say(tr("There is no result by time: %1").arg(shown(byTime.runs.front().outcome.failure)),
                Paragraph::Tone::Muted);
            return;
        }
        tabulate(ComparisonViews::byTime(findings_.comparison, byTime),
                 tr("A random split lets a model learn from the future. By time, the latest fifth of the "
                    "rows is the test set."));
        blocks_.emplace_back(Paragraph{
            tr("By time: %1 %2")
                .arg(Phrases::conclusion(byTime), shown(any->newUsersNote(true).value_or(Text())))});
    }

    void addSegments() {
        const ComparedRun* choice = findings_.comparison.choice();
        const Run& drawn = choice != nullptr ? choice->named.run : experiment_.current;
        std::vector<ChartData> charts;
        for (const Breakdown& breakdown : findings_.breakdowns) {
            if (!breakdown.segments.empty()) {
                tabulate(SegmentViews::table(breakdown),
                         (SegmentViews::legend(breakdown) + ' ' + firstFoldNote()).trimmed());
                charts.push_back(
                    SegmentViews::chart(breakdown, SegmentViews::challenger(breakdown.lineup, drawn)));
            }
        }
        charts.resize(std::min<std::size_t>(charts.size(), 2));
        draw(std::move(charts), firstFoldProvenance());
    }

    void addExposure() {
        if (findings_.showings) {
            head(findings_.pipeline.folds() > 1 ? tr("Exposure, on the first fold") : tr("Exposure"));
            draw({ShowingViews::lorenz(*findings_.showings), ShowingViews::overlaps(*findings_.showings)},
                 firstFoldProvenance());
        }
    }

    void addExamples() {
        if (findings_.examples.empty()) {
            return;
        }
        const Dataset& dataset = findings_.pipeline.dataset();
        head(tr("Example users of “%1”").arg(shown(findings_.exampleRun->name)));
        say(tr("They stand at the quartiles of history length, and were not picked for their lists. A hit is "
               "among the user's test rows."),
            Paragraph::Tone::Muted);
        int number = 0;
        for (const ExampleUser& example : findings_.examples) {
            QStringList favourites;
            for (const Index item : example.favourites) {
                favourites << shown(dataset.items->title(item));
            }
            const auto user = std::make_shared<const ExampleUser>(example);
            tabulate(
                {tr("Example %1").arg(++number),
                 example.list.size(),
                 {countColumn(tr("Rank"), 40, [](std::size_t row) { return row + 1; }),
                  {.title = tr("Item"),
                   .text = [user, items = dataset.items](
                               std::size_t row) { return shown(items->title(user->list[row].listed.item)); }},
                  {.title = tr("Reason"),
                   .text = [user](std::size_t row) { return shown(fullReason(user->list[row])); },
                   .muted = true},
                  {.title = tr("Hit"),
                   .kind = ColumnKind::Badge,
                   .width = 40,
                   .text = [user](std::size_t row) { return user->hits[row] ? tr("hit") : QString(); }}}},
                tr("Training rows: %1, among them %2.")
                    .arg(formatCount(example.historyLength), favourites.join("; ")));
        }
    }

    std::vector<ReportBlock>& blocks_;
    const Study& study_;
    const Findings& findings_;
    const Experiment& experiment_;
};

} // namespace

QString experimentHeading(const Study& study, std::size_t place) {
    return QString::number(place + 1) + ". " + shown(study.experiments[place].name);
}

void addExperimentSection(Report& report, const Study& study, std::size_t place, const Findings& findings) {
    ExperimentReporter(report, study, study.experiments[place], findings).write(place);
}

} // namespace recscope::ui
