#include "engine/study/field/replay.h"

#include "app/commands.h"
#include "app/result_output.h"
#include "app/text_table.h"
#include "engine/text/strings.h"
#include "ui/results/replay_views.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

/// `ssd` is measured in any case.
Metrics replayMetrics(std::string_view names) {
    std::vector<std::string_view> others = splitAtAny(names, ",");
    const bool onlySsd = std::erase(others, ssdMetric().key) > 0 && others.empty();
    return chosenMetrics(onlySsd ? "precision" : fmt::to_string(fmt::join(others, ",")));
}

Result resultIn(const ReplayedRun& run, std::size_t period) {
    return {run.named.run, {run.planned().byPeriod[period]}};
}

Json audiencesJson(const Result& result, const Metrics& metrics) {
    return {{"metrics", figuresJson(result, metrics, &Figure::all)},
            {"returning", figuresJson(result, metrics, &Figure::returning)}};
}

Json replayedJson(const Replay& replay, const ReplayedRun& run, const Metrics& metrics) {
    Json json = resultJson({run.named.run, run.planned().mean}, metrics);
    for (std::size_t place = 0; place < replay.periods.size(); ++place) {
        const Period& period = replay.periods[place];
        Json entry{{"period", period.number},
                   {"time_min", period.span ? Json(isoTime(period.span->first)) : Json()},
                   {"time_max", period.span ? Json(isoTime(period.span->last)) : Json()},
                   {"refitted", place % replay.plan.refit == 0},
                   {"judged_users", period.judgedUsers},
                   {"new_users", period.newUsers},
                   {"new_user_rows", orNull(period.ofNewUsers.value())},
                   {"new_item_rows", orNull(period.ofNewItems.value())}};
        entry.update(audiencesJson(resultIn(run, place), metrics));
        json["periods"].push_back(std::move(entry));
    }
    json["refit_every_period"] = run.stale ? audiencesJson({run.named.run, run.fresh.mean}, metrics) : Json();
    json["random_split"] = audiencesJson({run.named.run, run.shuffled}, replay.metrics);
    return json;
}

std::string replayJson(const Pipeline& pipeline, const Replay& replay, const Metrics& metrics) {
    Json json{{"data", pipeline.dataset().name},
              {"periods", replay.plan.periods},
              {"refit", replay.plan.refit},
              {"seed", pipeline.protocol().seed},
              {"new_user_rows", orNull(replay.ofNewUsers.value())},
              {"new_item_rows", orNull(replay.ofNewItems.value())}};
    std::ranges::for_each(replay.runs, [&](const ReplayedRun& run) {
        json["runs"].push_back(replayedJson(replay, run, metrics));
    });
    return jsonText(json) + '\n';
}

std::string replayCsv(const Replay& replay, const Metrics& metrics) {
    CsvWriter csv;
    resultHeader(csv.text("period"), metrics).text("new_user_rows").text("new_item_rows").endRow();
    for (const ReplayedRun& run : replay.runs) {
        for (std::size_t place = 0; place < replay.periods.size(); ++place) {
            const Period& period = replay.periods[place];
            Result result = resultIn(run, place);
            result.evaluation.turnout = {period.judgedUsers, period.newUsers, run.planned().hits[place]};
            resultCells(csv.number(period.number), result, metrics)
                .number(period.ofNewUsers.value())
                .number(period.ofNewItems.value())
                .endRow();
        }
        resultCells(csv.text("mean"), {run.named.run, run.planned().mean}, metrics)
            .number(replay.ofNewUsers.value())
            .number(replay.ofNewItems.value())
            .endRow();
    }
    return csv.take();
}

std::string periodsTable(const Replay& replay, std::optional<double> Figure::*audience) {
    TextTable table("rlr");
    std::vector<std::string> header{"period", "from", "new users", "new items"};
    std::ranges::for_each(replay.runs,
                          [&](const ReplayedRun& run) { header.push_back(run.named.name.english()); });
    table.addRow(header);
    for (std::size_t place = 0; place < replay.periods.size(); ++place) {
        const Period& period = replay.periods[place];
        std::vector<std::string> row{
            std::to_string(period.number), period.span ? minuteText(period.span->first) : "-",
            fourDecimals(period.ofNewUsers.value()), fourDecimals(period.ofNewItems.value())};
        std::ranges::for_each(replay.runs, [&](const ReplayedRun& run) {
            row.push_back(fourDecimals(resultIn(run, place).figure(*replay.metrics.front()).*audience));
        });
        table.addRow(row);
    }
    return table.text();
}

std::string replayTable(const Replay& replay, const Metrics& metrics) {
    std::vector<Result> means;
    std::vector<Result> shuffled;
    for (const ReplayedRun& run : replay.runs) {
        means.push_back({run.named.run, run.planned().mean});
        shuffled.push_back({run.named.run, run.shuffled});
    }
    const ui::ReplayViews views(replay, replay.leadsWithReturning);
    const auto leading = replay.leadsWithReturning ? &Figure::returning : &Figure::all;
    const char* audience = replay.leadsWithReturning ? "returning users" : "all judged users";
    return fmt::format("{}\n{}\n\nMeans for returning users\n{}\nMeans for all judged users\n{}\nA random "
                       "split, for {}\n{}\n{} by period, for {}\n{}",
                       printable(views.conclusion().toStdString()), views.legend().toStdString(),
                       figuresTable(means, metrics, &Figure::returning),
                       figuresTable(means, metrics, &Figure::all), audience,
                       figuresTable(shuffled, replay.metrics, leading),
                       replay.metrics.front()->label.english(), audience, periodsTable(replay, leading));
}

} // namespace

Output replayCommand(const Options& options, const Job& job) {
    if (!options.split.empty()) {
        throw UsageError(Text::tr("A replay cuts the rows by time itself, and takes no --split."));
    }
    const Metrics measured = replayMetrics(options.metrics);
    const Lineup lineup = chosenLineup(options);
    const Pipeline pipeline = openPipeline(options, Unsplit::UseDefault, job.part(0, 20));
    const Replay result = replay(pipeline, lineup, options.replay, measured, job);
    requireAll(result.runs);
    const Metrics metrics = joinedMetrics(measured, std::array{&ssdMetric()});
    Output output{.notes = pipeline.dataset().notes};
    for (const QString& caution : ui::ReplayViews(result, result.leadsWithReturning).cautions()) {
        output.notes.push_back(Text::verbatim(caution.toStdString()));
    }
    if (options.format == Format::Table) {
        output.result = replayTable(result, metrics);
    } else {
        output.result = options.format == Format::Json ? replayJson(pipeline, result, metrics)
                                                       : replayCsv(result, metrics);
    }
    return output;
}

} // namespace recscope::app
