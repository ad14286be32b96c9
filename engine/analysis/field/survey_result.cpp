#include "engine/analysis/analysis.h"
#include "engine/analysis/field/survey.h"
#include "engine/analysis/field/survey_tally.h"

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
            .question = question, .p = meanTest(shares.firstLessSecond).p, .answers = tally.responses});
        for (std::size_t run = 0; run < 2; ++run) {
            const Difference mean = meanTest(shares.ofRun.at(run));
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
    if (2 * std::min(with.count(), without.count()) < enoughResponses) {
        return Text::tr("%1 saw reasons and %2 did not, which is too few to tell what reasons do to trust.")
            .with(formatCount(with.count()), formatCount(without.count()));
    }
    const Difference effect = welchTest(with, without);
    const Text means =
        Text::tr("From 1 to 5, trust is %1 among the %2 who saw reasons, and %3 among the %4 who did not")
            .with(formatFixed(with.mean(), 2), formatCount(with.count()), formatFixed(without.mean(), 2),
                  formatCount(without.count()));
    if (!effect.interval) {
        return Text::tr("%1, with no spread to test by.").with(means);
    }
    return (effect.isClear() ? Text::tr("%1: a clear difference, of %2 to %3.")
                             : Text::tr("%1: no clear difference (%2 to %3)."))
        .with(means, formatFixed(effect.interval->low, 2), formatFixed(effect.interval->high, 2));
}

Text conclusionOf(const SurveyTally& tally) {
    if (tally.responses < enoughResponses) {
        return counted(tally.responses, Text::tr("%1 response is too few to tell. Gather at least %2."),
                       Text::tr("%1 responses are too few to tell. Gather at least %2."))
            .with(enoughResponses);
    }
    const Difference test = tally.preferred.test();
    const std::array<std::size_t, 2>& counts = tally.preferred.counts;
    const std::size_t leader = counts[0] >= counts[1] ? 0 : 1;
    const Text votes = Text::tr("%1 to %2, with %3 undecided")
                           .with(formatCount(counts.at(leader)), formatCount(counts.at(1 - leader)),
                                 formatCount(tally.responses - counts[0] - counts[1]));
    return (test.isClear()
                ? Text::tr("Participants clearly prefer “%1”, by %2. %3")
                : Text::tr("These responses are too few or too even to tell which list people prefer: "
                           "“%1” has %2. %3"))
        .with(tally.names.at(leader), votes, reasonsSentence(tally));
}

Text legendOf(const SurveyTally& tally) {
    return Text::tr(
               "Responses on %1: %2. Novelty: the items that a person did not know. Serendipity: those they "
               "would also try.")
        .with(tally.data, formatCount(tally.responses));
}

Table tableOf(const SurveyTally& tally) {
    const std::vector<SurveyLine> lines = linesOf(tally);
    const TableRows rows(lines);
    const Metric& share = findMetric("precision");
    Table table{Text::tr("The survey's tally"),
                lines.size(),
                {{.key = "question",
                  .title = Text::tr("Question"),
                  .text = rows(&SurveyLine::question),
                  .leastWidth = 110}},
                legendOf(tally)};
    for (std::size_t run = 0; run < 2; ++run) {
        Column column =
            keyed("run_" + std::to_string(run + 1),
                  metricColumn(share, rows([run](const SurveyLine& line) { return line.values.at(run); })));
        column.title = column.help = tally.names.at(run);
        column.marked = rows([run](const SurveyLine& line) {
            return line.answers >= enoughResponses && line.p && *line.p < 0.05 &&
                   line.values.at(run) > line.values.at(1 - run);
        });
        table.columns.push_back(withInterval(
            column, share, rows([run](const SurveyLine& line) { return line.intervals.at(run); })));
    }
    table.columns.insert(
        table.columns.end(),
        {keyed("answers", countColumn(Text::tr("Answers"), 80, rows(&SurveyLine::answers),
                                      Text::tr("Those who chose neither list are left out."))),
         keyed(
             "p",
             numberColumn(
                 Text::tr("p"), 80, rows(&SurveyLine::p), formatPValue,
                 Text::tr(
                     "An exact sign test for the choices, and a paired t-test for the shares of items.")))});
    return table;
}

Chart chartOf(const SurveyTally& tally, const Lineup& lineup) {
    Chart chart{.id = "field/survey",
                .title = Text::tr("What participants said"),
                .subtitle = Text::tr("with 95% intervals"),
                .x = {.title = Text::tr("Share"), .style = NumberStyle::Percent, .fromZero = true}};
    int unused = lineup.runs.empty() ? 0 : std::ranges::max(lineup.runs, {}, &NamedRun::style).style + 1;
    for (std::size_t run = 0; run < 2; ++run) {
        const auto found = std::ranges::find(lineup.runs, tally.runs.at(run),
                                             [](const NamedRun& named) { return surveyRunText(named.run); });
        chart.series.push_back({.name = tally.names.at(run),
                                .kind = SeriesKind::Bars,
                                .style = found != lineup.runs.end() ? found->style : unused++});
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
        const Result pair = resultOf(tally, input.experiment.lineup());
        conclusions.push_back(Text::tr("%1. %2").with(pairName(tally), pair.conclusion));
        result.tables.push_back(pair.tables.front());
        if (tally.responses >= enoughResponses) {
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

Result resultOf(const SurveyTally& tally, const Lineup& lineup) {
    return Result{
        .conclusion = conclusionOf(tally), .tables = {tableOf(tally)}, .charts = {chartOf(tally, lineup)}}
        .from(legendOf(tally));
}

Analysis describeSurvey() {
    return {.key = "survey",
            .label = Text::tr("Blind survey"),
            .help = Text::tr("What people say of two lists whose makers they do not know."),
            .optional = true,
            .readsFiles = true,
            .settings = within(&Experiment::survey, surveyFields()),
            .run = allPairs};
}

} // namespace recscope
