#include "engine/analysis/analysis.h"
#include "engine/analysis/field/survey.h"

namespace recscope {
namespace {

/// One question, with a figure for each run.
struct SurveyLine {
    Text question;
    std::array<std::optional<double>, 2> values;
    std::array<std::optional<Interval>, 2> intervals;
    std::optional<double> p;
    std::size_t answers = 0;
};

std::vector<SurveyLine> linesOf(const SurveyTally& tally) {
    std::vector<SurveyLine> all;
    for (const auto& [question, votes] :
         {std::pair(Text::tr("Preferred"), tally.preferred), {Text::tr("Trusted more"), tally.trusted}}) {
        SurveyLine& line =
            all.emplace_back(SurveyLine{.question = question, .answers = votes.counts[0] + votes.counts[1]});
        if (const Difference test = votes.test(); test.interval) {
            line.values = {test.value, 1 - test.value};
            line.intervals = {test.interval, Interval{1 - test.interval->high, 1 - test.interval->low}};
            line.p = test.p;
        }
    }
    for (const auto& [question, shares] :
         {std::pair(Text::tr("Novelty"), tally.novelty), {Text::tr("Serendipity"), tally.serendipity}}) {
        SurveyLine& line = all.emplace_back(SurveyLine{
            .question = question, .p = oneSampleTest(shares.firstLessSecond).p, .answers = tally.responses});
        for (std::size_t run = 0; run < 2; ++run) {
            const Difference mean = oneSampleTest(shares.ofRun.at(run));
            line.values.at(run) = mean.value;
            line.intervals.at(run) = mean.interval
                                         ? std::optional(Interval{std::max(0.0, mean.interval->low),
                                                                  std::min(1.0, mean.interval->high)})
                                         : std::nullopt;
        }
    }
    return all;
}

Text reasonsSentence(const SurveyTally& tally) {
    const Moments& with = tally.trustWithReasons;
    const Moments& without = tally.trustWithoutReasons;
    if (2 * std::min(with.count(), without.count()) < minResponses) {
        return Text::tr("There are too few participants to tell how reasons affect trust: %1 saw reasons and "
                        "%2 did not.")
            .with(formatCount(with.count()), formatCount(without.count()));
    }
    const Difference effect = welchTest(with, without);
    const Text means =
        Text::tr(
            "On a scale of 1 to 5, trust is %1 among the %2 who saw reasons, and %3 among the %4 who did not")
            .with(formatFixed(with.mean(), 2), formatCount(with.count()), formatFixed(without.mean(), 2),
                  formatCount(without.count()));
    if (!effect.interval) {
        return Text::tr("%1. The answers do not vary, so no significance test is possible.").with(means);
    }
    return (effect.isSignificant() ? Text::tr("%1: a significant difference (95% CI %2 to %3).")
                                   : Text::tr("%1: no significant difference (95% CI %2 to %3)."))
        .with(means, formatFixed(effect.interval->low, 2), formatFixed(effect.interval->high, 2));
}

Text conclusionOf(const SurveyTally& tally) {
    if (tally.responses < minResponses) {
        return counted(tally.responses,
                       Text::tr("%1 response is too few for a conclusion. Collect at least %2."),
                       Text::tr("%1 responses are too few for a conclusion. Collect at least %2."))
            .with(minResponses);
    }
    const Difference test = tally.preferred.test();
    const std::array<std::size_t, 2>& counts = tally.preferred.counts;
    const std::size_t leader = counts[0] >= counts[1] ? 0 : 1;
    const Text votes = Text::tr("%1 to %2, with %3 undecided")
                           .with(formatCount(counts.at(leader)), formatCount(counts.at(1 - leader)),
                                 formatCount(tally.responses - counts[0] - counts[1]));
    return (test.isSignificant()
                ? Text::tr("Participants significantly prefer “%1”: the vote is %2. %3")
                : Text::tr("Neither list is significantly preferred: the vote for “%1” is %2. %3"))
        .with(tally.names.at(leader), votes, reasonsSentence(tally));
}

Text legendOf(const SurveyTally& tally) {
    return Text::tr("Responses on %1: %2. Novelty is the share of items that a participant did not know. "
                    "Serendipity is the share that they did not know and would try.")
        .with(tally.data, formatCount(tally.responses));
}

Table tableOf(const SurveyTally& tally) {
    const std::vector<SurveyLine> lines = linesOf(tally);
    const TableRows rows(lines);
    const Metric& share = findMetric("precision");
    Table table{Text::tr("Survey results"),
                lines.size(),
                {{.key = "question",
                  .title = Text::tr("Question"),
                  .text = rows(&SurveyLine::question),
                  .minWidth = 110}},
                legendOf(tally)};
    for (std::size_t run = 0; run < 2; ++run) {
        Column column =
            keyed("run_" + std::to_string(run + 1),
                  metricColumn(share, rows([run](const SurveyLine& line) { return line.values.at(run); })));
        column.title = column.help = tally.names.at(run);
        column.marked = rows([run](const SurveyLine& line) {
            return line.answers >= minResponses && line.p && *line.p < 0.05 &&
                   line.values.at(run) > line.values.at(1 - run);
        });
        table.columns.push_back(withInterval(
            column, share, rows([run](const SurveyLine& line) { return line.intervals.at(run); })));
    }
    table.columns.insert(
        table.columns.end(),
        {keyed("answers", countColumn(Text::tr("Answers"), 80, rows(&SurveyLine::answers),
                                      Text::tr("Participants who chose neither list are not counted."))),
         keyed(
             "p",
             numberColumn(
                 Text::tr("p"), 80, rows(&SurveyLine::p), formatPValue,
                 Text::tr(
                     "An exact sign test for the choices, and a paired t-test for the shares of items.")))});
    return table;
}

Chart chartOf(const SurveyTally& tally, const RunSet& runSet) {
    Chart chart{.id = "field/survey",
                .title = Text::tr("What participants said"),
                .subtitle = Text::tr("with 95% confidence intervals"),
                .x = {.title = Text::tr("Share"), .style = NumberStyle::Percent, .fromZero = true}};
    int unused = runSet.runs.empty() ? 0 : std::ranges::max(runSet.runs, {}, &NamedRun::style).style + 1;
    for (std::size_t run = 0; run < 2; ++run) {
        const auto found = std::ranges::find(runSet.runs, tally.runs.at(run),
                                             [](const NamedRun& named) { return surveyRunText(named.run); });
        chart.series.push_back({.name = tally.names.at(run),
                                .kind = SeriesKind::Bars,
                                .style = found != runSet.runs.end() ? found->style : unused++});
    }
    Texts questions;
    for (const SurveyLine& line : linesOf(tally)) {
        for (std::size_t run = 0; run < 2 && line.values.at(run); ++run) {
            chart.series[run].points.push_back({.x = *line.values.at(run),
                                                .y = static_cast<double>(questions.size()),
                                                .interval = line.intervals.at(run)});
        }
        questions.push_back(line.question);
    }
    chart.y = categoryAxis({}, questions);
    return chart;
}

Result allPairs(const AnalysisInput& input, const Job& job) {
    Result result{.title = Text::tr("Blind survey")};
    Texts conclusions;
    for (const SurveyTally& tally :
         tallySurvey(readSurveyFiles(surveyFiles(input.experiment.survey.responses), job))) {
        const Result pair = resultOf(tally, input.experiment.runSet());
        conclusions.push_back(Text::tr("%1. %2").with(pairName(tally), pair.conclusion));
        result.tables.push_back(pair.tables.front());
        if (tally.responses >= minResponses) {
            result.charts.push_back(pair.charts.front());
        }
    }
    result.conclusion =
        conclusions.empty() ? Text::tr("There are no responses yet.") : Text::joined(conclusions, "\n");
    return result;
}

} // namespace

Text pairName(const SurveyTally& tally) {
    return Text::tr("“%1” against “%2”").with(tally.names[0], tally.names[1]);
}

Result resultOf(const SurveyTally& tally, const RunSet& runSet) {
    return Result{
        .conclusion = conclusionOf(tally), .tables = {tableOf(tally)}, .charts = {chartOf(tally, runSet)}}
        .from(legendOf(tally));
}

Analysis describeSurvey() {
    return {.key = "survey",
            .label = Text::tr("Blind survey"),
            .help = Text::tr("Participants compare two lists without knowing which run made which."),
            .optional = true,
            .readsFiles = true,
            .settings = within(&Experiment::survey, surveyFields()),
            .run = allPairs};
}

} // namespace recscope
