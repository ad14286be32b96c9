#include "engine/data/filters.h"
#include "engine/study/file/experiment_reader.h"
#include "engine/study/file/migration.h"
#include "engine/study/file/study_file.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <cstring>
#include <fstream>

namespace recscope {
namespace {

constexpr std::size_t longestStudy = 16U << 20U;

std::size_t readFormat(TomlFields& fields) {
    const std::optional<std::size_t> format = fields.count("format", {1, 1e9});
    if (!format) {
        throw Error(
            Text::tr("this is not a RecScope study: it has no line \"format = %1\".").with(studyFormat));
    }
    if (*format > studyFormat) {
        throw Error(Text::tr("it was written in format %1 by a newer RecScope. This version reads formats up "
                             "to %2, so update RecScope.")
                        .with(*format, studyFormat));
    }
    return *format;
}

void readData(TomlFields fields, const std::filesystem::path& folder, Study& study) {
    ImportOptions& source = study.source;
    source.data.clear();
    fields.read(importFields(), source);
    if (source.data.empty()) {
        fields.refuse("path", Text::tr("a study needs a [data] table with a path."));
    }
    const std::filesystem::path written = source.data;
    changePaths(importFields(), source,
                [&](const std::filesystem::path& path) { return (folder / path).lexically_normal(); });
    source.data = namesSample(written) ? written : source.data;
    study.checksum = fields.text("checksum").value_or("");
    fields.finish();
}

void readProtocol(TomlFields fields, Study& study) {
    Protocol& protocol = study.protocol;
    const std::optional<SplitSpec> split = readSplit(fields);
    if (split && !study.source.test.empty()) {
        fields.refuse("split", Text::tr("a study with a test file cannot also have a split."));
    }
    study.splitFollowsData = !split;
    protocol.split = split.value_or(protocol.split);
    study.top = fields.count("top", topParameter().allowed).value_or(study.top);
    fields.read(protocolFields(), protocol);
    if (const std::optional<EvaluationSet> rows = fields.word<EvaluationSet>("tune_on", evaluationSetWords)) {
        study.tuneOn = rows;
    }
    fields.finish();
}

Tags readTags(TomlFields& root) {
    std::array<std::vector<ItemTag>, 2> pairs;
    for (TomlFields& fields : root.tables("tag", Tags::maxBytes)) {
        const std::string name = fields.text("name").value_or("");
        if (splitTags(name) != std::vector{name}) {
            fields.refuse("name",
                          Text::tr("a tag needs a name without commas, semicolons or vertical bars."));
        }
        for (const auto& [key, side] : {std::pair("items", &pairs.front()), {"rejected", &pairs.back()}}) {
            for (std::string& item : fields.texts(key, Tags::maxBytes).value_or(std::vector<std::string>())) {
                side->push_back({std::move(item), name});
            }
        }
        fields.finish();
    }
    Tags tags;
    root.at("tag", [&] {
        tags.give(pairs.front());
        tags.reject(pairs.back());
    });
    return tags;
}

ReportLayout readReportLayout(TomlFields fields) {
    ReportLayout layout{.paper = fields.word<Paper>("paper", paperWords).value_or(Paper::A4)};
    std::vector<std::string> known;
    std::ranges::transform(reportSections(), std::back_inserter(known), &ReportSection::key);
    for (const std::string& key : fields.texts("without").value_or(std::vector<std::string>())) {
        if (std::ranges::count(known, key) == 0) {
            fields.at("without", [&] { refuseName(key, known); });
        }
        layout.without.insert(key);
    }
    fields.finish();
    return layout;
}

/// Without a key, `style` keeps what it has.
FigureStyle readFigureLook(TomlFields& fields, FigureStyle style) {
    constexpr Range millimetres{smallestFigureMm, largestFigureMm};
    style.widthMm = fields.number("width_mm", millimetres).value_or(style.widthMm);
    style.heightMm = fields.number("height_mm", millimetres).value_or(style.heightMm);
    style.dpi = static_cast<int>(fields.count("dpi", {lowestDpi, highestDpi}).value_or(style.dpi));
    style.font = fields.text("font").value_or(style.font);
    style.fontPoints =
        fields.number("font_points", {smallestFontPoints, largestFontPoints}).value_or(style.fontPoints);
    style.legend = fields.word<LegendPlace>("legend", legendWords).value_or(style.legend);
    style.blackAndWhite = fields.flag("black_and_white").value_or(style.blackAndWhite);
    style.footnote = fields.flag("footnote").value_or(style.footnote);
    return style;
}

void readFigure(TomlFields fields, const FigureStyle& look, Experiment& experiment) {
    const std::string chart = fields.text("chart").value_or("");
    if (chart.empty() || experiment.figureStyles.contains(chart)) {
        fields.refuse(
            "chart",
            Text::tr(
                "each figure needs a chart, and two figures of one experiment cannot use the same chart."));
    }
    FigureStyle& style = experiment.figureStyles[chart] = readFigureLook(fields, look);
    for (const auto& [key, member] : figureTexts) {
        style.*member = fields.text(key);
    }
    for (const auto& [key, member] : figureBounds) {
        style.*member = fields.number(key);
    }
    fields.finish();
}

toml::table parsedToml(std::string_view text) {
    if (text.size() > longestStudy) {
        throw Error(Text::tr("it exceeds the size limit of %1 MiB for a study.").with(longestStudy >> 20U));
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw Error(Text::tr("line %1: this is not valid TOML in UTF-8 (%2).")
                        .with(error.source().begin.line, error.description()));
    }
}

} // namespace

Study parseStudy(std::string_view text, const std::filesystem::path& folder) {
    constexpr std::size_t maxTables = 1000;
    const toml::table root = parsedToml(text);
    TomlFields fields(&root);
    const std::size_t format = readFormat(fields);
    Study study{.title = fields.text("title").value_or(""), .notes = fields.text("notes").value_or("")};
    study.tuneOn = format < 3 ? std::nullopt : study.tuneOn;
    study.shown = fields.count("shown", {1, maxTables}).value_or(1) - 1;
    readData(fields.table("data"), folder, study);
    TomlFields filters = fields.table("filters");
    filters.read(filterFields(), study.protocol.filters);
    filters.finish();
    // Sessions were once evaluated as any other users are.
    study.protocol.predict = format < 4 ? Predict::All : Predict::Auto;
    readProtocol(fields.table("protocol"), study);
    study.tags = readTags(fields);
    study.report = readReportLayout(fields.table("report"));
    TomlFields look = fields.table("figures");
    study.figureLook = readFigureLook(look, {});
    look.finish();
    for (TomlFields& table : fields.tables("experiment", maxTables)) {
        const std::vector<TomlFields> figures = table.tables("figure", maxTables);
        Experiment& experiment = study.experiments.emplace_back(readExperiment(table));
        if (format < 3) {
            keepDefaultsOfFormatTwo(experiment, table.texts("metrics", maxTables).has_value());
        }
        if (format < 4) {
            keepDefaultsOfFormatThree(experiment);
        }
        for (const TomlFields& figure : figures) {
            readFigure(figure, study.figureLook, experiment);
        }
        if (experiment.split && !study.source.test.empty()) {
            table.refuse("split", Text::tr("a study with a test file cannot also have a split."));
        }
        if (trimmed(experiment.name).empty()) {
            experiment.name = fmt::format("Experiment {}", study.experiments.size());
        }
    }
    fields.finish();
    if (study.experiments.empty()) {
        throw Error(Text::tr("a study needs at least one [[experiment]]."));
    }
    study.normalize();
    study.moveExperimentFiles(
        [&](const std::filesystem::path& file) { return (folder / file).lexically_normal(); });
    return study;
}

std::string readStudyText(const std::filesystem::path& file) {
    const auto refusal = [&](const Text& cause) {
        return Error(Text::tr("The study %1 cannot be read: %2.").with(file.string(), cause));
    };
    if (std::error_code unknown; exists(file, unknown) && !is_regular_file(file, unknown)) {
        throw refusal(Text::tr("it is not a regular file"));
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw refusal(std::strerror(errno));
    }
    std::string text(std::min<std::uintmax_t>(file_size(file), longestStudy + 1), '\0');
    if (!stream.read(text.data(), static_cast<std::streamsize>(text.size()))) {
        throw refusal(std::strerror(errno));
    }
    return text;
}

Study parseStudyFile(std::string_view text, const std::filesystem::path& file) {
    try {
        return parseStudy(text, studyFolderOf(file));
    } catch (const Error& error) {
        throw Error(Text::tr("The study %1 cannot be opened: %2").with(file.string(), error.text()));
    }
}

std::filesystem::path studyFolderOf(const std::filesystem::path& file) {
    std::error_code unreachable;
    const std::filesystem::path real = weakly_canonical(absolute(file), unreachable);
    return (unreachable ? absolute(file) : real).parent_path();
}

bool isStudyPath(const std::filesystem::path& path) {
    return caseFolded(path.extension().string()) == ".toml";
}

} // namespace recscope
