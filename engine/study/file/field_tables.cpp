#include "engine/study/file/field_tables.h"

#include <fmt/format.h>

namespace recscope {
namespace {

constexpr std::array logTexts{
    std::pair{"columns", &ImportOptions::columns}, std::pair{"encoding", &ImportOptions::encoding},
    std::pair{"delimiter", &ImportOptions::delimiter}, std::pair{"sheet", &ImportOptions::sheet}};

template <typename Numbers>
void writeNumbers(TomlLines& lines, std::string_view key, const Numbers& numbers) {
    if (!numbers.empty()) {
        lines.raw(key, fmt::format("[{}]", fmt::join(numbers, ", ")));
    }
}

template <typename Number>
std::vector<Number> readNumbers(TomlFields& fields, const Parameter& each) {
    std::vector<Number> numbers;
    for (const std::string& text :
         fields.texts(each.key, 2 * mostPinnedRuns).value_or(std::vector<std::string>())) {
        numbers.push_back(static_cast<Number>(fields.at(each.key, [&] { return parseValue(each, text); })));
    }
    return numbers;
}

std::vector<int> readStyles(TomlFields& fields, const std::string& key) {
    return readNumbers<int>(fields, {.key = key, .type = ParameterType::Count, .allowed = {0, 1000}});
}

void writeAbTest(TomlLines& lines, const AbPlan& plan) {
    lines.open("[experiment.abtest]");
    lines.raw("salt", TomlLines::quoted(plan.salt));
    writeNumbers(lines, "without", plan.without);
    writeNumbers(lines, "shares", plan.shares);
    lines.number("mean", plan.mean);
    lines.number("deviation", plan.deviation);
    lines.number("lift", plan.lift);
    const ImportOptions& file = plan.log.file;
    lines.text("log", file.data.generic_string());
    for (const auto& [key, member] : logTexts) {
        lines.text(key, file.*member);
    }
    lines.text("header",
               file.header == Header::FromData ? "" : headerWords.at(static_cast<std::size_t>(file.header)));
    lines.flag("skip_bad_rows", file.skipBadRows);
    lines.text("target", plan.log.event);
    lines.text("control", plan.control);
    lines.text("per_user", plan.log.perUser == PerUser::FromData
                               ? ""
                               : perUserWords.at(static_cast<std::size_t>(plan.log.perUser)));
    lines.flag("in_report", plan.inReport);
}

void readAbTest(TomlFields& fields, AbPlan& plan) {
    plan.salt = fields.text("salt").value_or(plan.salt);
    plan.without = readStyles(fields, "without");
    plan.shares = readNumbers<double>(fields, {.key = "shares", .allowed = allowedGroupShares});
    plan.mean = fields.number("mean", plannedMeanParameter().allowed).value_or(plan.mean);
    plan.deviation = fields.number("deviation", plannedDeviationParameter().allowed);
    plan.lift = fields.number("lift", plannedLiftParameter().allowed).value_or(plan.lift);
    ImportOptions& file = plan.log.file;
    file.data = fields.text("log").value_or("");
    for (const auto& [key, member] : logTexts) {
        file.*member = fields.text(key).value_or("");
    }
    file.header = fields.word<Header>("header", headerWords).value_or(file.header);
    file.skipBadRows = fields.flag("skip_bad_rows").value_or(false);
    plan.log.event = fields.text("target").value_or("");
    plan.control = fields.text("control").value_or("");
    plan.log.perUser = fields.word<PerUser>("per_user", perUserWords).value_or(plan.log.perUser);
}

} // namespace

void writeFieldTests(TomlLines& lines, const Experiment& experiment) {
    if (const ReplayPlan& plan = experiment.replay; plan != ReplayPlan()) {
        lines.open("[experiment.replay]");
        lines.number("periods", plan.periods);
        lines.number("refit", plan.refit);
        lines.flag("in_report", plan.inReport);
    }
    if (const AttackPlan& plan = experiment.attack; plan != AttackPlan()) {
        lines.open("[experiment.attack]");
        lines.text("item", plan.item);
        lines.text("kind", attackKindWords.at(static_cast<std::size_t>(plan.kind)));
        lines.number("profiles", plan.profiles);
        lines.number("filler", plan.filler);
        lines.flag("nuke", plan.nuke);
        lines.flag("in_report", plan.inReport);
    }
    if (const SurveyPlan& plan = experiment.survey; plan != SurveyPlan()) {
        lines.open("[experiment.survey]");
        writeNumbers(lines, "styles", plan.styles);
        lines.text("responses", plan.responses.generic_string());
        lines.flag("in_report", plan.inReport);
    }
    if (experiment.abTest != AbPlan()) {
        writeAbTest(lines, experiment.abTest);
    }
}

void readFieldTests(TomlFields& fields, Experiment& experiment) {
    const auto readCount = [](TomlFields& table, const Parameter& parameter, std::size_t& count) {
        count = table.count(parameter.key, parameter.allowed).value_or(count);
    };
    TomlFields replay = fields.table("replay");
    readCount(replay, periodsParameter(), experiment.replay.periods);
    readCount(replay, refitParameter(), experiment.replay.refit);

    TomlFields attack = fields.table("attack");
    experiment.attack.item = attack.text("item").value_or("");
    experiment.attack.kind =
        attack.word<AttackKind>("kind", attackKindWords).value_or(experiment.attack.kind);
    readCount(attack, profilesParameter(), experiment.attack.profiles);
    readCount(attack, fillerParameter(), experiment.attack.filler);
    experiment.attack.nuke = attack.flag("nuke").value_or(false);

    TomlFields survey = fields.table("survey");
    if (const std::vector<int> styles = readStyles(survey, "styles"); styles.size() == 2) {
        experiment.survey.styles = {styles[0], styles[1]};
    } else if (!styles.empty()) {
        survey.refuse("styles", Text::tr("a survey needs the styles of two runs."));
    }
    experiment.survey.responses = survey.text("responses").value_or("");

    TomlFields abTest = fields.table("abtest");
    readAbTest(abTest, experiment.abTest);
    for (const auto& [table, inReport] : {std::pair(&replay, &experiment.replay.inReport),
                                          {&attack, &experiment.attack.inReport},
                                          {&survey, &experiment.survey.inReport},
                                          {&abTest, &experiment.abTest.inReport}}) {
        *inReport = table->flag("in_report").value_or(false);
        table->finish();
    }
}

} // namespace recscope
