#include "app/commands.h"
#include "app/json.h"
#include "app/text_table.h"
#include "engine/models/registry.h"
#include "engine/text/csv_writer.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

struct Family {
    std::string key;
    std::string heading;
    std::vector<const Description*> members;
};

template <typename Method>
Family familyOf(std::string key, std::string heading, std::span<const Method> methods) {
    Family family{std::move(key), std::move(heading)};
    for (const Method& method : methods) {
        family.members.push_back(&method.about);
    }
    return family;
}

std::vector<Family> families() {
    return {familyOf("models", "Models (--model)", modelMethods()),
            familyOf("rerankers", "Re-rankers (--rerank)", rerankMethods()),
            familyOf("splits", "Splits (--split)", splitMethods())};
}

std::string usageOf(const Description& about) {
    return about.name + (about.takesFile ? ":file=PATH" : "");
}

Json descriptionJson(const Description& about) {
    Json parameters = Json::array();
    for (const Parameter& parameter : about.parameters) {
        parameters.push_back({{"key", parameter.key},
                              {"label", parameter.label.english()},
                              {"help", parameter.help.english()},
                              {"default", valueJson(parameter, parameter.initial)},
                              {"allowed", allowedValues(parameter).english()}});
    }
    return {{"name", about.name},
            {"label", about.label.english()},
            {"summary", about.summary.english()},
            {"citation", about.citation.empty() ? Json() : Json(about.citation)},
            {"parameters", parameters}};
}

std::string methodsJson() {
    Json json;
    for (const Family& family : families()) {
        for (const Description* about : family.members) {
            json[family.key].push_back(descriptionJson(*about));
        }
    }
    for (const Preset& preset : presets()) {
        json["presets"].push_back({{"name", preset.name},
                                   {"summary", preset.summary.english()},
                                   {"model", preset.model},
                                   {"rerank", preset.rerank.empty() ? Json() : Json(preset.rerank)}});
    }
    for (const Metric* metric : allMetrics()) {
        json["metrics"].push_back({{"name", metric->key},
                                   {"help", metric->help.english()},
                                   {"better", metric->better == Better::Higher ? "higher" : "lower"}});
    }
    return jsonText(json) + '\n';
}

std::string methodsCsv() {
    CsvWriter csv;
    csv.text("family").text("name").text("parameter").text("default").text("allowed").text("help").endRow();
    for (const Family& family : families()) {
        for (const Description* about : family.members) {
            csv.text(family.key)
                .text(about->name)
                .text("")
                .text("")
                .text("")
                .text(about->summary.english())
                .endRow();
            for (const Parameter& parameter : about->parameters) {
                csv.text(family.key)
                    .text(about->name)
                    .text(parameter.key)
                    .text(valueText(parameter, parameter.initial));
                csv.text(allowedValues(parameter).english()).text(parameter.help.english()).endRow();
            }
        }
    }
    return csv.take();
}

std::string methodsText() {
    std::string text;
    for (const Family& family : families()) {
        text += family.heading + "\n\n";
        for (const Description* about : family.members) {
            text += fmt::format("  {}: {}\n", usageOf(*about), about->summary.english());
            for (const Parameter& parameter : about->parameters) {
                text += fmt::format("    {}={}  ({})\n        {}\n", parameter.key,
                                    valueText(parameter, parameter.initial),
                                    allowedValues(parameter).english(), parameter.help.english());
            }
            text += '\n';
        }
    }
    TextTable presetTable("l");
    for (const Preset& preset : presets()) {
        presetTable.addRow(
            {"", preset.name, preset.model + (preset.rerank.empty() ? "" : " with " + preset.rerank)});
    }
    TextTable metricTable("l");
    for (const Metric* metric : allMetrics()) {
        metricTable.addRow({"", metric->key, metric->help.english()});
    }
    return text + "Presets (--model)\n\n" + presetTable.text() + "\nMetrics (--metrics)\n\n" +
           metricTable.text();
}

std::string methodsMarkdown() {
    std::string text = "# Reference\n\nThis page is the output of `recscope models --markdown`. "
                       "[Methods](methods.md) has the formulas.\n";
    for (const Family& family : families()) {
        text += fmt::format("\n## {}\n", family.heading);
        for (const Description* about : family.members) {
            text += fmt::format("\n### `{}`: {}\n\n{}{}\n", usageOf(*about), about->label.english(),
                                about->summary.english(),
                                about->citation.empty() ? "" : " (" + about->citation + ")");
            text += about->parameters.empty()
                        ? ""
                        : "\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n";
            for (const Parameter& parameter : about->parameters) {
                text += fmt::format("| `{}` | {} | {} | {} |\n", parameter.key,
                                    valueText(parameter, parameter.initial),
                                    allowedValues(parameter).english(), parameter.help.english());
            }
        }
    }
    return text;
}

} // namespace

Output modelsCommand(const Options& options, const Job& /*job*/) {
    if (options.format == Format::Markdown) {
        return {methodsMarkdown()};
    }
    if (options.format == Format::Table) {
        return {methodsText()};
    }
    return {options.format == Format::Json ? methodsJson() : methodsCsv()};
}

} // namespace recscope::app
