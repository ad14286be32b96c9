#include "app/result_output.h"

#include "engine/analysis/explain/list_export.h"
#include "engine/results/writers.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

Json reasonsJson(std::span<const Reason> all, const Dataset& dataset, Naming naming) {
    Json reasons = Json::array();
    for (const Reason& reason : all) {
        const Entities& subjects = reason.kind == ContributionKind::User ? *dataset.users : *dataset.items;
        const bool unnamed = reason.kind == ContributionKind::User && naming == Naming::Nobody;
        const Text text = unnamed ? Text::tr("A similar user (%1)").with(reason.evidence) : reason.text;
        reasons.push_back({{"kind", kindName(reason.kind)},
                           {"id", reason.subject && !unnamed ? Json(subjects.ids[*reason.subject]) : Json()},
                           {"weight", reason.weight},
                           {"text", text.english()}});
        if (!reason.parts.empty()) {
            reasons.back()["reasons"] = reasonsJson(reason.parts, dataset, naming);
        }
    }
    return reasons;
}

} // namespace

Json valueJson(const Parameter& parameter, double value) {
    // Such a value stands for no number that anyone could have set.
    if (isSpecial(parameter, value) && value == parameter.defaultValue && !parameter.special->word.empty()) {
        return parameter.special->word;
    }
    switch (parameter.type) {
    case ParameterType::Flag:
        return value != 0;
    case ParameterType::Choice:
    case ParameterType::Date:
        return valueText(parameter, value);
    case ParameterType::Count:
        return static_cast<std::int64_t>(value);
    case ParameterType::Number:
        break;
    }
    return value;
}

Json settingsJson(const Settings& settings) {
    Json json = Json::object();
    if (settings.description().takesFile) {
        json["file"] = settings.file().string();
    }
    if (const std::optional<NamesParameter>& names = settings.description().names) {
        json[names->key] = settings.names().empty() ? Json() : Json(settings.namesText());
    }
    if (const std::optional<MembersParameter>& members = settings.description().members) {
        json[members->key] = settings.members().empty() ? Json() : Json(settings.membersText());
    }
    for (const Parameter& parameter : settings.description().parameters) {
        if (settings.uses(parameter)) {
            json[parameter.key] = valueJson(parameter, settings.number(parameter.key));
        }
    }
    return json;
}

std::string jsonText(const Json& json, bool compact) {
    // A file's name need not be UTF-8, and notes quote it.
    return json.dump(compact ? -1 : 2, ' ', false, Json::error_handler_t::replace);
}

Json runJson(const Run& run) {
    Json json{{"model", run.model.method->about.name},
              {"parameters", settingsJson(run.model.settings)},
              {"rerank", run.rerank ? Json(run.rerank->method->about.name) : Json()},
              {"rerank_parameters", run.rerank ? settingsJson(run.rerank->settings) : Json()},
              {"top", run.top}};
    for (const ColdStartRole& role : coldStartRoles()) {
        json[role.key] = run.coldStart.*role.member ? Json(role.textIn(run.coldStart)) : Json();
    }
    return json;
}

Json valuesJson(const Evaluation& evaluation, const Metrics& metrics,
                std::optional<double> MetricValue::*audience) {
    Json metricValues = Json::object();
    for (const Metric* metric : metrics) {
        metricValues[metric->key] = orNull(evaluation.metricValue(*metric).*audience);
    }
    return metricValues;
}

Json measuredJson(const MeasuredRun& result, const Metrics& metrics) {
    const EvaluationCounts& counts = result.evaluation.counts;
    const StageSeconds& seconds = result.evaluation.seconds;
    Json json = runJson(result.run);
    json.update(
        Json{{"metrics", valuesJson(result.evaluation, metrics, &MetricValue::all)},
             {"returning", valuesJson(result.evaluation, metrics, &MetricValue::returning)},
             {"judged_users", counts.testUsers},
             {"new_users", counts.newUsers},
             {"cases", counts.cases},
             {"hits", counts.hits},
             {"seconds", {{"fit", seconds.fit}, {"rank", seconds.rank}, {"measure", seconds.measure}}}});
    if (const std::optional<double> precision = counts.interviewed.value()) {
        json["simulated_interview"] = {{"precision", *precision},
                                       {"popular_precision", orNull(counts.interviewedByPopular.value())}};
    }
    return json;
}

Json resultsJson(const Pipeline& pipeline, Json runs) {
    const Protocol& protocol = pipeline.protocol();
    const std::optional<TimeSpan> period = pipeline.testPeriod();
    return {{"data", pipeline.dataset().name},
            {"split", protocol.split.settings.text()},
            {"test_from", period ? Json(isoTime(period->first)) : Json()},
            {"test_until", period ? Json(isoTime(period->last)) : Json()},
            {"predict", protocol.predictsNext(pipeline.dataset()) ? "next" : "all"},
            {"seed", protocol.seed},
            {"runs", std::move(runs)}};
}

bool anyPredicts(std::span<const MeasuredRun> results) {
    return std::ranges::any_of(
        results, [](const MeasuredRun& result) { return result.run.model.method->has<RatingPredictor>(); });
}

CsvWriter& runCells(CsvWriter& csv, const Run& run) {
    // In the model's cell, so that the columns are the same with and without cold-start models.
    std::string model = run.model.settings.text();
    for (const ColdStartRole& role : coldStartRoles()) {
        model += run.coldStart.*role.member ? ' ' + role.option + ' ' + role.textIn(run.coldStart) : "";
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

CsvWriter& resultCells(CsvWriter& csv, const MeasuredRun& result, const Metrics& metrics) {
    runCells(csv, result.run);
    for (const auto audience : {&MetricValue::all, &MetricValue::returning}) {
        for (const Metric* metric : metrics) {
            csv.number(result.evaluation.metricValue(*metric).*audience);
        }
    }
    const EvaluationCounts& counts = result.evaluation.counts;
    for (const std::size_t count : {counts.testUsers, counts.newUsers, counts.hits}) {
        csv.number(static_cast<double>(count));
    }
    return csv;
}

Table metricsTable(Text title, std::span<const MeasuredRun> results, Metrics metrics,
                   std::optional<double> MetricValue::*audience) {
    if (metrics.size() >= everyMetric(false).size() && !anyPredicts(results)) {
        std::erase_if(metrics, std::mem_fn(&Metric::needsPredictions));
    }
    const std::size_t top = results.front().run.top;
    const bool topsDiffer =
        std::ranges::any_of(results, [top](const MeasuredRun& each) { return each.run.top != top; });
    std::array<Texts, 2> names;
    for (const MeasuredRun& each : results) {
        names[0].push_back(runName(each.run) + (topsDiffer ? fmt::format(", top {}", each.run.top) : ""));
    }
    std::ranges::transform(metrics, std::back_inserter(names[1]), &Metric::key);
    const bool turned = results.size() < metrics.size() && metrics.size() > 6;
    const Texts& down = names.at(turned ? 1 : 0);
    const Texts& across = names.at(turned ? 0 : 1);
    Table table{std::move(title),
                down.size(),
                {textColumn(topsDiffer ? "" : fmt::format("top {}", top), ColumnKind::Text, down)}};
    for (std::size_t column = 0; column < across.size(); ++column) {
        Texts cells;
        for (std::size_t row = 0; row < down.size(); ++row) {
            const std::optional<double> value =
                results[turned ? column : row].evaluation.metricValue(*metrics[turned ? row : column]).*
                audience;
            cells.emplace_back(value ? fmt::format("{:.4f}", *value) : "-");
        }
        table.columns.push_back(textColumn(across[column], ColumnKind::Number, cells));
    }
    return table;
}

Json listJson(std::span<const ExplainedItem> list, const Dataset& dataset, Naming naming) {
    const Entities& items = *dataset.items;
    Json entries = Json::array();
    for (const ExplainedItem& entry : list) {

        const Index item = entry.listed.item;
        const bool titled = !items.titles.empty() && !items.titles[item].empty();
        entries.push_back({{"item", items.ids[item]},
                           {"title", titled ? Json(items.titles[item]) : Json()},
                           {"score", static_cast<double>(entry.listed.score)},
                           {"fallback", entry.listed.fallback},
                           {"reasons", reasonsJson(entry.reasons, dataset, naming)}});
    }
    return entries;
}

std::string listTable(std::span<const ExplainedItem> list, const Entities& items) {
    TextTable table("rllrl");
    table.addRow({"rank", "item", items.titles.empty() ? "" : "title", "score", "reason"});
    std::size_t rank = 0;
    for (const ExplainedItem& entry : list) {
        const Index item = entry.listed.item;
        table.addRow({std::to_string(++rank), items.ids[item], items.titles.empty() ? "" : items.titles[item],
                      entry.listed.fallback ? "-" : fmt::format("{:#.4g}", entry.listed.score),
                      fullReason(entry).english()});
    }
    return table.text();
}

} // namespace recscope::app
