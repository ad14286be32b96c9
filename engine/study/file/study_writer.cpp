#include "engine/data/filters.h"
#include "engine/study/file/study_file.h"
#include "engine/study/file/toml_lines.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace recscope {
namespace {

template <typename Enum, std::size_t Count>
const char* wordOf(Enum value, const std::array<const char*, Count>& words) {
    return words.at(static_cast<std::size_t>(value));
}

std::optional<double> unlessZero(std::size_t count) {
    return count == 0 ? std::nullopt : std::optional<double>(count);
}

std::string pathText(const std::filesystem::path& path, const std::filesystem::path& folder) {
    if (path.empty()) {
        return {};
    }
    // A link in the last place is kept, since its name may tell the layout.
    std::error_code unreachable;
    const std::filesystem::path whole = absolute(path);
    const std::filesystem::path parent = weakly_canonical(whole.parent_path(), unreachable);
    const std::string text =
        (unreachable ? whole : parent / whole.filename()).lexically_proximate(folder).generic_string();
    return namesSample(text) ? "./" + text : text;
}

std::vector<std::string> metricKeys(const Metrics& metrics) {
    std::vector<std::string> keys(metrics.size());
    std::ranges::transform(metrics, keys.begin(), &Metric::key);
    return keys;
}

void writeColdStart(TomlLines& lines, const ColdStartModels& coldStart) {
    for (const ColdStartRole& role : coldStartRoles()) {
        lines.text(role.key, role.textIn(coldStart));
    }
}

void writeRun(TomlLines& lines, const Run& run) {
    lines.text("model", run.model.settings.text());
    lines.text("rerank", run.rerank ? run.rerank->settings.text() : "");
    writeColdStart(lines, run.coldStart);
}

std::string inlineRun(const Run& run) {
    std::vector<std::string> fields;
    for (auto [option, value] : runOptions(run)) {
        std::ranges::replace(option, '-', '_');
        fields.push_back(option.substr(2) + " = " + TomlLines::quoted(value));
    }
    return fmt::format("{{ {} }}", fmt::join(fields, ", "));
}

void writeAxis(TomlLines& lines, std::string_view key, std::string_view valuesKey, const SweepAxis& axis,
               const Run& run) {
    lines.text(key, axis.key);
    std::vector<std::string> values;
    for (const double value : axis.values) {
        const std::string text = valueText(*findParameter(run, axis.key), value);
        values.push_back(parseNumber(text) ? text : TomlLines::quoted(text));
    }
    if (!values.empty()) {
        lines.raw(valuesKey, TomlLines::listOf(values));
    }
}

void writeSearch(TomlLines& lines, const SearchPlan& plan, const Experiment& experiment) {
    lines.open("[experiment.search]");
    lines.text(plan.goal.seeksLowest ? "minimize" : "maximize", plan.goal.metric->key);
    std::vector<std::string> constraints;
    std::ranges::transform(plan.goal.constraints, std::back_inserter(constraints), constraintText);
    lines.texts("require", constraints);
    lines.texts("models", plan.models);
    lines.texts("reranks", plan.reranks);
    writeColdStart(lines, plan.coldStart);
    lines.number("trials", plan.trials);
    lines.text("tried_under", experiment.triedUnder);
    std::string tried = "[\n";
    for (const Run& trial : experiment.trials) {
        tried += "    " + inlineRun(trial) + ",\n";
    }
    lines.raw("tried", tried + "]");
}

/// The figures of one run share a table, as long as they are in the order in which they are read.
void writePublished(TomlLines& lines, std::span<const Published> published) {
    const auto endsTable = [](const Published& first, const Published& next) {
        return first.run != next.run || first.over != next.over || !first.value || !next.value ||
               std::ranges::find(allMetrics(), first.metric) >= std::ranges::find(allMetrics(), next.metric);
    };
    while (!published.empty()) {
        const auto last =
            static_cast<std::size_t>(std::ranges::adjacent_find(published, endsTable) - published.begin());
        const std::span<const Published> table = published.first(std::min(last + 1, published.size()));
        published = published.subspan(table.size());
        lines.open("[[experiment.published]]");
        writeRun(lines, table.front().run);
        if (table.front().over) {
            lines.raw("over", inlineRun(*table.front().over));
        }
        if (!table.front().value) {
            lines.texts("better", {table.front().metric->key});
            continue;
        }
        std::vector<std::string> figures;
        std::vector<std::string> margins;
        for (const Published& reported : table) {
            figures.push_back(fmt::format("{} = {}", reported.metric->key, *reported.value));
            margins.push_back(fmt::format("{} = {}", reported.metric->key, reported.margin));
        }
        lines.raw("figures", fmt::format("{{ {} }}", fmt::join(figures, ", ")));
        lines.raw("margins", fmt::format("{{ {} }}", fmt::join(margins, ", ")));
    }
}

void writeFigure(TomlLines& lines, const FigureStyle& style) {
    lines.number("width_mm", style.widthMm);
    lines.number("height_mm", style.heightMm);
    lines.number("dpi", style.dpi);
    lines.raw("font", TomlLines::quoted(style.font));
    lines.number("font_points", style.fontPoints);
    lines.text("legend", wordOf(style.legend, legendWords));
    lines.raw("black_and_white", fmt::to_string(style.blackAndWhite));
    lines.raw("footnote", fmt::to_string(style.footnote));
    for (const auto& [key, member] : figureTexts) {
        if (style.*member) {
            lines.raw(key, TomlLines::quoted(*(style.*member)));
        }
    }
    for (const auto& [key, member] : figureBounds) {
        lines.number(key, style.*member);
    }
}

void writeExperiment(TomlLines& lines, const Experiment& experiment) {
    lines.open("[[experiment]]");
    lines.text("name", experiment.name);
    lines.text("notes", experiment.notes);
    lines.text("split", experiment.split ? experiment.split->settings.text() : "");
    lines.number("top", unlessZero(experiment.top.value_or(0)));
    lines.texts("metrics", metricKeys(experiment.metrics));
    for (const Analysis& analysis : analyses()) {
        lines.flag(analysis.key, analysis.settings.empty() && experiment.reported.contains(analysis.key));
    }

    lines.open("[experiment.current]");
    writeRun(lines, experiment.current);
    lines.flag("tuned_on_test", experiment.currentTunedOnTest);
    for (const PinnedRun& pinned : experiment.pinned) {
        lines.open("[[experiment.run]]");
        lines.text("name", pinned.customName);
        writeRun(lines, pinned.run);
        lines.number("style", pinned.style);
        lines.flag("baseline", pinned.style == experiment.baseline);
        lines.flag("tuned_on_test", pinned.tunedOnTest);
    }

    const Sweep& sweep = experiment.sweep;
    lines.open("[experiment.sweep]");
    writeAxis(lines, "parameter", "values", sweep.first, experiment.current);
    writeAxis(lines, "second", "second_values", sweep.second, experiment.current);
    lines.flag("heat_map", sweep.heatMap);
    lines.texts("charts", metricKeys(sweep.charts));
    if (!sweep.inReport) {
        lines.raw("in_report", "false");
    }
    if (experiment.search) {
        writeSearch(lines, *experiment.search, experiment);
    }
    writePublished(lines, experiment.published);
    for (const Analysis& analysis : analyses()) {
        lines.open("[experiment." + analysis.key + ']');
        lines.fields(analysis.settings, experiment);
        lines.flag("in_report", !analysis.settings.empty() && experiment.reported.contains(analysis.key));
    }
    for (const auto& [chart, style] : experiment.figureStyles) {
        lines.open("[[experiment.figure]]");
        lines.text("chart", chart);
        writeFigure(lines, style);
    }
}

/// With the paths as the file has them.
ImportOptions relativeTo(const std::filesystem::path& folder, const ImportOptions& source) {
    ImportOptions relative = source;
    changePaths(importFields(), relative,
                [&](const std::filesystem::path& path) { return pathText(path, folder); });
    relative.data = source.isSample() ? source.data : relative.data;
    return relative;
}

void writeProtocol(TomlLines& lines, const Study& study) {
    const Protocol& protocol = study.protocol;

    lines.open("[filters]");
    lines.fields(filterFields(), protocol.filters);

    lines.open("[protocol]");
    lines.text("split",
               study.splitFollowsData || !study.source.test.empty() ? "" : protocol.split.settings.text());
    lines.number("top", study.top);
    lines.fields(protocolFields(), protocol);
    lines.text("tune_on", study.tuneOn ? wordOf(*study.tuneOn, evaluationSetWords) : "");
}

void writeTags(TomlLines& lines, const Tags& tags) {
    std::map<std::string, std::array<std::vector<std::string>, 2>> byTag;
    std::ranges::for_each(tags.given(),
                          [&](const ItemTag& pair) { byTag[pair.tag][0].push_back(pair.item); });
    std::ranges::for_each(tags.rejected(),
                          [&](const ItemTag& pair) { byTag[pair.tag][1].push_back(pair.item); });
    for (const auto& [tag, items] : byTag) {
        lines.open("[[tag]]");
        lines.text("name", tag);
        lines.texts("items", items[0]);
        lines.texts("rejected", items[1]);
    }
}

void writeReportLayout(TomlLines& lines, const ReportLayout& layout) {
    lines.open("[report]");
    lines.text("paper", wordOf(layout.paper, paperWords));
    lines.texts("without", {layout.without.begin(), layout.without.end()});
}

} // namespace

std::string studyText(const Study& study, const std::filesystem::path& folder) {
    TomlLines lines;
    lines.number("format", studyFormat);
    lines.text("title", study.title);
    lines.text("notes", study.notes);
    lines.number("shown", unlessZero(study.shown == 0 ? 0 : study.shown + 1));
    lines.open("[data]");
    lines.fields(importFields(), relativeTo(folder, study.source));
    lines.text("checksum", study.checksum);
    writeProtocol(lines, study);
    writeReportLayout(lines, study.report);
    if (study.figureLook != FigureStyle()) {
        lines.open("[figures]");
        writeFigure(lines, study.figureLook.look());
    }
    Study relative = study;
    relative.moveExperimentFiles([&](const std::filesystem::path& file) { return pathText(file, folder); });
    for (const Experiment& experiment : relative.experiments) {
        writeExperiment(lines, experiment);
    }
    writeTags(lines, study.tags);
    std::string text = lines.take();
    try {
        const ImportOptions read = relativeTo(folder, parseStudy(text, folder).source);
        const ImportOptions written = relativeTo(folder, study.source);
        for (const Field<ImportOptions>& field : importFields()) {
            if (field.kind == FieldKind::Path && field.read(read) != field.read(written)) {
                throw Error(Text::tr("the name of %1 is not UTF-8. Rename it.")
                                .with(field.text(field.read(study.source))));
            }
        }
    } catch (const Error& error) {
        throw Error(
            Text::tr("The study was not saved, because it could not be opened again: %1").with(error.text()));
    }
    return text;
}

} // namespace recscope
