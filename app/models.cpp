#include "app/result_output.h"
#include "app/subcommand.h"
#include "engine/models/registry.h"
#include "engine/results/writers.h"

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

/// One parameter, in words.
struct Listing {
    std::string key;
    std::string label;
    std::string defaultValue;
    std::string allowed;
    std::string help;
    Json initialJson;
};

std::vector<Listing> listingsOf(const Description& about) {
    std::vector<Listing> listings;
    if (const std::optional<NamesParameter>& names = about.names) {
        listings.push_back(
            {names->key, names->label.english(), "", "names joined by +", names->help.english()});
    }
    if (const std::optional<MembersParameter>& members = about.members) {
        listings.push_back(
            {members->key, members->label.english(), "", "models joined by +", members->help.english()});
    }
    for (const Parameter& parameter : about.parameters) {
        // The first member's stands for all.
        if (parameter.member > 1) {
            continue;
        }
        listings.push_back({parameter.member == 0 ? parameter.key : "w1, w2, ...", parameter.label.english(),
                            valueText(parameter, parameter.defaultValue), allowedValues(parameter).english(),
                            parameter.help.english(), valueJson(parameter, parameter.defaultValue)});
    }
    return listings;
}

Json descriptionJson(const Description& about) {
    Json parameters = Json::array();
    for (const Listing& each : listingsOf(about)) {
        parameters.push_back({{"key", each.key},
                              {"label", each.label},
                              {"help", each.help},
                              {"default", each.initialJson},
                              {"allowed", each.allowed}});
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
            for (const Listing& each : listingsOf(*about)) {
                csv.text(family.key).text(about->name).text(each.key).text(each.defaultValue);
                csv.text(each.allowed).text(each.help).endRow();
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
            for (const Listing& each : listingsOf(*about)) {
                text += fmt::format("    {}={}  ({})\n        {}\n", each.key, each.defaultValue,
                                    each.allowed, each.help);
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
            for (const Listing& each : listingsOf(*about)) {
                text += fmt::format("| `{}` | {} | {} | {} |\n", each.key, each.defaultValue, each.allowed,
                                    each.help);
            }
        }
    }
    return text;
}

class ModelsSubcommand final : public Subcommand {
public:
    ModelsSubcommand() : Subcommand("models", "List models, re-rankers, splits and metrics") {
        add("--markdown", "", "Write the manual's reference page", markdown_).excludes = {"--json", "--csv"};
    }

private:
    Output run(const Job& /*job*/) override {
        if (markdown_) {
            return {methodsMarkdown()};
        }
        if (format == Format::AsText) {
            return {methodsText()};
        }
        return {format == Format::AsJson ? methodsJson() : methodsCsv()};
    }

    bool markdown_ = false;
};

} // namespace

std::unique_ptr<Subcommand> makeModels() {
    return std::make_unique<ModelsSubcommand>();
}

} // namespace recscope::app
