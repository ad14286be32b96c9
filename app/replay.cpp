#include "engine/analysis/field/replay.h"

#include "app/data_subcommand.h"
#include "app/result_output.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

/// `ssd` is measured in any case.
Metrics replayMetrics(std::string_view names, bool repeats) {
    std::vector<std::string_view> others = splitAtAny(names, ",");
    const bool onlySsd = std::erase(others, ssdMetric().key) > 0 && others.empty();
    return chosenMetrics(onlySsd ? "precision" : fmt::to_string(fmt::join(others, ",")), repeats);
}

MeasuredRun resultIn(const ReplayedRun& run, std::size_t period) {
    return {run.named.run, {run.planned().byPeriod[period]}};
}

Json audiencesJson(const MeasuredRun& result, const Metrics& metrics) {
    return {{"metrics", valuesJson(result.evaluation, metrics, &MetricValue::all)},
            {"returning", valuesJson(result.evaluation, metrics, &MetricValue::returning)}};
}

Json replayedJson(const Replay& replay, const ReplayedRun& run, const Metrics& metrics) {
    Json json = measuredJson({run.named.run, run.planned().mean}, metrics);
    for (std::size_t place = 0; place < replay.periods.size(); ++place) {
        const Period& period = replay.periods[place];
        Json entry{{"period", period.number},
                   {"time_min", period.span ? Json(isoTime(period.span->first)) : Json()},
                   {"time_max", period.span ? Json(isoTime(period.span->last)) : Json()},
                   {"refitted", place % replay.plan.refit == 0},
                   {"judged_users", period.testUsers},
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
              {"by", fieldNamed(replayFields(), "by").text(toFieldValue(replay.plan.by))},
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
            MeasuredRun result = resultIn(run, place);
            result.evaluation.counts = {period.testUsers, period.newUsers, run.planned().hits[place]};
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

class ReplaySubcommand final : public ModelSubcommand {
public:
    ReplaySubcommand() : ModelSubcommand("replay", "Evaluate models over time, period by period") {
        addRerank();
        addAll(replayFields(), plan_);
        add("--metrics", "A,B", "Compute only these metrics, plus ssd", metrics_);
    }

private:
    Output run(const Job& job) override {
        if (!split.empty()) {
            throw UsageError(
                Text::tr("A replay splits the data by time itself, so it does not accept --split."));
        }
        const Metrics measured = replayMetrics(metrics_, allowsRepeats());
        const RunSet runSet = chosenRunSet();
        const Pipeline pipeline = openPipeline(SplitDefault::UseDefault, job.part(0, 20));
        const Replay made = replay(pipeline, runSet, plan_, measured, job);
        requireAll(made.runs);
        const Metrics metrics = joinedMetrics(measured, std::array{&ssdMetric()});
        Result result = recscope::resultOf(made, made.returningOnly, pipeline);
        std::vector<MeasuredRun> means;
        std::ranges::for_each(made.runs, [&](const ReplayedRun& each) {
            means.push_back({each.named.run, each.planned().mean});
        });
        const std::string schedule =
            plan_.refit > 1 ? fmt::format(", retrained every {} periods", plan_.refit) : "";
        result.tables.insert(
            result.tables.end(),
            {tableOfCurves(result.charts.front()),
             metricsTable("Means for returning users" + schedule, means, metrics, &MetricValue::returning),
             metricsTable("Means for all test users" + schedule, means, metrics, &MetricValue::all)});
        Output output = print(result, pipeline.dataset().notes);
        if (format != Format::AsText) {
            output.result =
                format == Format::AsJson ? replayJson(pipeline, made, metrics) : replayCsv(made, metrics);
        }
        return output;
    }

    ReplayPlan plan_{.refit = 1};
    std::string metrics_;
};

} // namespace

std::unique_ptr<Subcommand> makeReplay() {
    return std::make_unique<ReplaySubcommand>();
}

} // namespace recscope::app
