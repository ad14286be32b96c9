#include "ui/results/survey_views.h"

#include "ui/results/metric_parts.h"
#include "ui/results/phrases.h"
#include "ui/widgets/columns.h"

namespace recscope::ui {

SurveyViews::SurveyViews(const SurveyTally& tally, const Lineup& lineup) : tally_(tally) {
    int unused = lineup.runs.empty() ? 0 : std::ranges::max(lineup.runs, {}, &NamedRun::style).style + 1;
    std::ranges::transform(tally.runs, styles_.begin(), [&](const std::string& run) {
        const auto found = std::ranges::find(lineup.runs, run,
                                             [](const NamedRun& named) { return surveyRunText(named.run); });
        return found != lineup.runs.end() ? found->style : unused++;
    });
}

QString SurveyViews::pairName() const {
    return tr("“%1” against “%2”").arg(shown(tally_.names[0]), shown(tally_.names[1]));
}

std::vector<SurveyViews::Line> SurveyViews::lines() const {
    std::vector<Line> all;
    for (const auto& [question, votes] :
         {std::pair(tr("Preferred"), tally_.preferred), {tr("Trusted more"), tally_.trusted}}) {
        Line& line =
            all.emplace_back(Line{.question = question, .answers = votes.counts[0] + votes.counts[1]});
        if (const Difference test = votes.test(); test.interval) {
            line.values = {test.value, 1 - test.value};
            line.intervals = {test.interval, Interval{1 - test.interval->high, 1 - test.interval->low}};
            line.p = test.p;
        }
    }
    for (const auto& [question, shares] :
         {std::pair(tr("Novelty"), tally_.novelty), {tr("Serendipity"), tally_.serendipity}}) {
        Line& line = all.emplace_back(
            Line{.question = question, .p = meanTest(shares.firstLessSecond).p, .answers = tally_.responses});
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

QString SurveyViews::reasonsSentence() const {
    const Moments& with = tally_.trustWithReasons;
    const Moments& without = tally_.trustWithoutReasons;
    if (2 * std::min(with.count(), without.count()) < enoughResponses) {
        return tr("%1 saw reasons and %2 did not, which is too few to tell what reasons do to trust.")
            .arg(formatCount(with.count()), formatCount(without.count()));
    }
    const Difference effect = welchTest(with, without);
    const QString means =
        tr("From 1 to 5, trust is %1 among the %2 who saw reasons, and %3 among the %4 who did not")
            .arg(formatFixed(with.mean(), 2), formatCount(with.count()), formatFixed(without.mean(), 2),
                 formatCount(without.count()));
    if (!effect.interval) {
        return tr("%1, with no spread to test by.").arg(means);
    }
    return (effect.isClear() ? tr("%1: a clear difference, of %2 to %3.")
                             : tr("%1: no clear difference (%2 to %3)."))
        .arg(means, formatFixed(effect.interval->low, 2), formatFixed(effect.interval->high, 2));
}

QString SurveyViews::conclusion() const {
    if (tally_.responses < enoughResponses) {
        return shown(counted(tally_.responses,
                             Text::tr("%1 response is too few to tell. Gather at least %2."),
                             Text::tr("%1 responses are too few to tell. Gather at least %2."))
                         .with(enoughResponses));
    }
    const Difference test = tally_.preferred.test();
    const std::array<std::size_t, 2>& counts = tally_.preferred.counts;
    const std::size_t leader = counts[0] >= counts[1] ? 0 : 1;
    const QString votes = tr("%1 to %2, with %3 undecided")
                              .arg(formatCount(counts.at(leader)), formatCount(counts.at(1 - leader)),
                                   formatCount(tally_.responses - counts[0] - counts[1]));
    return (test.isClear() ? tr("Participants clearly prefer “%1”, by %2. %3")
                           : tr("These responses are too few or too even to tell which list people prefer: "
                                "“%1” has %2. %3"))
        .arg(shown(tally_.names.at(leader)), votes, reasonsSentence());
}

Table SurveyViews::table() const {
    const auto all = std::make_shared<const std::vector<Line>>(lines());
    const Metric& share = findMetric("precision");
    Table table{tr("The survey's tally"),
                all->size(),
                {{.title = tr("Question"),
                  .text = [all](std::size_t row) { return (*all)[row].question; },
                  .leastWidth = 110}}};
    for (std::size_t run = 0; run < 2; ++run) {
        const auto interval = [all, run](std::size_t row) { return (*all)[row].intervals.at(run); };
        Column column =
            figureColumn(share, [all, run](std::size_t row) { return (*all)[row].values.at(run); });
        column.title = column.help = shown(tally_.names.at(run));
        column.marked = [all, run](std::size_t row) {
            const Line& line = (*all)[row];
            return line.answers >= enoughResponses && line.p && *line.p < 0.05 &&
                   line.values.at(run) > line.values.at(1 - run);
        };
        addDetailInterval(column, interval);
        table.columns.push_back(
            withDetail(std::move(column), tr("95% interval"), [interval, &share](std::size_t row) {
                return interval(row) ? Phrases::interval(share, *interval(row)) : QString();
            }));
    }
    table.columns.push_back(countColumn(
        tr("Answers"), 80, [all](std::size_t row) { return (*all)[row].answers; },
        tr("Those who chose neither list are left out.")));
    table.columns.push_back(numberColumn(
        tr("p"), 80, [all](std::size_t row) { return (*all)[row].p; }, Phrases::pValue,
        tr("An exact sign test for the choices, and a paired t-test for the shares of items.")));
    return table;
}

QString SurveyViews::legend() const {
    return tr("Responses on %1: %2. Novelty: the items that a person did not know. Serendipity: those they "
              "would also try.")
        .arg(shown(tally_.data), formatCount(tally_.responses));
}

ChartData SurveyViews::chart() const {
    QStringList questions;
    ChartData chart{.id = "field/survey",
                    .title = tr("What participants said"),
                    .subtitle = tr("with 95% intervals"),
                    .provenance = legend(),
                    .x = {.title = tr("Share"), .style = NumberStyle::Percent, .fromZero = true}};
    for (std::size_t run = 0; run < 2; ++run) {
        chart.series.push_back(
            {.name = shown(tally_.names.at(run)), .kind = SeriesKind::Bars, .style = styles_.at(run)});
    }
    for (const Line& line : lines()) {
        for (std::size_t run = 0; run < 2; ++run) {
            if (line.values.at(run)) {
                chart.series[run].points.push_back({.x = *line.values.at(run),
                                                    .y = static_cast<double>(questions.size()),
                                                    .interval = chartInterval(line.intervals.at(run))});
            }
        }
        questions << line.question;
    }
    chart.y = categoryAxis({}, questions);
    return chart;
}

} // namespace recscope::ui
