#include "app/result_output.h"

#include "app/text_table.h"

#include <fmt/format.h>

namespace recscope::app {

Figure Result::figure(const Metric& metric) const {
    const auto found = evaluation.figures.find(metric.key);
    return found == evaluation.figures.end() ? Figure() : found->second;
}

Json runJson(const Run& run) {
    Json json{{"model", run.model.method->about.name},
              {"parameters", settingsJson(run.model.settings)},
              {"rerank", run.rerank ? Json(run.rerank->method->about.name) : Json()},
              {"rerank_parameters", run.rerank ? settingsJson(run.rerank->settings) : Json()},
              {"top", run.top}};
    for (const StandInRole& role : standInRoles()) {
        json[role.key] = run.standIns.*role.member ? Json(role.textIn(run.standIns)) : Json();
    }
    return json;
}

Json figuresJson(const Result& result, const Metrics& metrics, std::optional<double> Figure::*audience) {
    Json figures = Json::object();
    for (const Metric* metric : metrics) {
        figures[metric->key] = orNull(result.figure(*metric).*audience);
    }
    return figures;
}

Json resultJson(const Result& result, const Metrics& metrics) {
    const Turnout& turnout = result.evaluation.turnout;
    const StageSeconds& seconds = result.evaluation.seconds;
    Json json = runJson(result.run);
    json.update(
        Json{{"metrics", figuresJson(result, metrics, &Figure::all)},
             {"returning", figuresJson(result, metrics, &Figure::returning)},
             {"judged_users", turnout.judgedUsers},
             {"new_users", turnout.newUsers},
             {"hits", turnout.hits},
             {"seconds", {{"fit", seconds.fit}, {"rank", seconds.rank}, {"measure", seconds.measure}}}});
    if (const std::optional<double> precision = turnout.interviewed.value()) {
        json["simulated_interview"] = {{"precision", *precision},
                                       {"popular_precision", orNull(turnout.interviewedByPopular.value())}};
    }
    return json;
}

Json resultsJson(const Pipeline& pipeline, Json runs) {
    const Protocol& protocol = pipeline.protocol();
    return {{"data", pipeline.dataset().name},
            {"split", protocol.split.settings.text()},
            {"seed", protocol.seed},
            {"runs", std::move(runs)}};
}

bool anyPredicts(std::span<const Result> results) {
    return std::ranges::any_of(results,
                               [](const Result& result) { return result.run.model.method->predictsRatings; });
}

std::string figuresTable(std::span<const Result> results, const Metrics& metrics,
                         std::optional<double> Figure::*audience) {
    const bool topsDiffer =
        std::ranges::any_of(results, [&](const Result& r) { return r.run.top != results[0].run.top; });
    std::vector<std::vector<std::string>> rows{{topsDiffer ? "" : fmt::format("top {}", results[0].run.top)}};
    for (const Result& result : results) {
        rows.push_back(
            {runName(result.run).english() + (topsDiffer ? fmt::format(", top {}", result.run.top) : "")});
    }
    for (const Metric* metric : metrics) {
        if (metric->needsPredictions && metrics.size() >= allMetrics().size() && !anyPredicts(results)) {
            continue;
        }
        rows[0].push_back(metric->key);
        for (std::size_t run = 0; run < results.size(); ++run) {
            const std::optional<double> value = results[run].figure(*metric).*audience;
            rows[run + 1].push_back(fourDecimals(value));
        }
    }
    TextTable table("lr");
    const bool turned = results.size() < metrics.size() && metrics.size() > 6;
    for (std::size_t line = 0; line < (turned ? rows[0].size() : rows.size()); ++line) {
        std::vector<std::string> column;
        for (std::size_t row = 0; turned && row < rows.size(); ++row) {
            column.push_back(rows[row][line]);
        }
        table.addRow(turned ? column : rows[line]);
    }
    return table.text();
}

CsvWriter& runCells(CsvWriter& csv, const Run& run) {
    // In the model's cell, so that the columns are the same with and without stand-ins.
    std::string model = run.model.settings.text();
    for (const StandInRole& role : standInRoles()) {
        model += run.standIns.*role.member ? ' ' + role.option + ' ' + role.textIn(run.standIns) : "";
    }
    csv.text(model).text(run.rerank ? run.rerank->settings.text() : "");
    return csv.number(static_cast<double>(run.top));
}

CsvWriter& resultHeader(CsvWriter& csv, const Metrics& metrics) {
    csv.text("model").text("rerank").text("top");
    for (const std::string_view prefix : {"", "returning_"}) {
        for (const Metric* metric : metrics) {
            csv.text(std::string(prefix) + metric->key);
        }
    }
    return csv.text("judged_users").text("new_users").text("hits");
}

CsvWriter& resultCells(CsvWriter& csv, const Result& result, const Metrics& metrics) {
    runCells(csv, result.run);
    for (const auto audience : {&Figure::all, &Figure::returning}) {
        for (const Metric* metric : metrics) {
            csv.number(result.figure(*metric).*audience);
        }
    }
    const Turnout& turnout = result.evaluation.turnout;
    for (const std::size_t count : {turnout.judgedUsers, turnout.newUsers, turnout.hits}) {
        csv.number(static_cast<double>(count));
    }
    return csv;
}

} // namespace recscope::app
