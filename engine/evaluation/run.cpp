#include "engine/evaluation/run.h"

#include "engine/models/registry.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace recscope {
namespace {

/// Whether the run has the preset's methods, and every setting that the preset makes.
bool extends(const Run& run, const Run& preset) {
    if (run.model.method != preset.model.method ||
        (preset.rerank && (!run.rerank || run.rerank->method != preset.rerank->method))) {
        return false;
    }
    return std::ranges::all_of(parametersOf(preset), [&](const RunParameter& each) {
        const double value = valueOf(preset, each.key);
        return value == each.parameter->defaultValue || value == valueOf(run, each.key);
    });
}

Text labelOf(const ModelSpec& model) {
    constexpr std::size_t maxNamed = 2;
    const std::vector<Settings>& members = model.settings.members();
    if (members.size() > maxNamed) {
        return Text::tr("Blend of %1 models").with(members.size());
    }
    Texts names;
    std::ranges::transform(members, std::back_inserter(names),
                           [](const Settings& member) { return runName({modelWith(member)}); });
    return members.empty() ? model.method->about.label
                           : Text::tr("Blend of %1").with(Text::joined(names, " + "));
}

Text settingName(const Parameter& parameter, double value) {
    if (parameter.type == ParameterType::Flag) {
        return value != 0 ? Text(parameter.key) : Text::tr("no %1").with(parameter.key);
    }
    const std::string text = valueText(parameter, value);
    return Text(parameter.type == ParameterType::Choice && text != "none" ? text
                                                                          : parameter.key + " " + text);
}

} // namespace

std::span<const ColdStartRole> coldStartRoles() {
    static const std::vector<ColdStartRole> roles{
        {&ColdStartModels::users, typeid(ScoresNewUsers), "cold_users", "--cold-users", Text::tr("New users"),
         Text::tr("The cold-start model for users without interactions.")},
        {&ColdStartModels::items, typeid(ScoresNewItems), "cold_items", "--cold-items", Text::tr("New items"),
         Text::tr("The cold-start model for items without interactions. These items fill the slots that the "
                  "main model leaves empty.")}};
    return roles;
}

std::optional<ModelSpec> ColdStartRole::parse(std::string_view text) const {
    const std::string name = splitSpec(text).name;
    if (text.empty() || name == "none") {
        return std::nullopt;
    }
    std::vector<std::string> able;
    for (const ModelMethod& method : modelMethods()) {
        if (method.has(capability) && able.emplace_back(method.about.name) == name) {
            return parseSpec(modelMethods(), text);
        }
    }
    throw UsageError(Text::tr("%1 needs a cold-start model, and \"%2\" is not one. Allowed: %3.")
                         .with(option, name, commaSeparated(able)));
}

std::string ColdStartRole::textIn(const ColdStartModels& coldStart) const {
    return coldStart.*member ? (coldStart.*member)->settings.text() : "";
}

std::vector<const ModelSpec*> Run::models() const {
    std::vector<const ModelSpec*> all{&model};
    for (const std::optional<ModelSpec>* coldModel : {&coldStart.users, &coldStart.items}) {
        if (*coldModel) {
            all.push_back(&**coldModel);
        }
    }
    return all;
}

std::optional<Run> controlRunOf(const Run& run) {
    Run control{.model = run.modelForNewUsers(), .top = run.top};
    const ModelMethod& method = *control.model.method;
    if (!method.control || !control.model.settings.flag(method.control->key)) {
        return std::nullopt;
    }
    for (const Parameter& parameter : method.about.parameters) {
        if (parameter.stage == Stage::Rank) {
            control.model.settings.set(parameter.key, parameter.defaultValue);
        }
    }
    return withValue(control, method.control->key, 0);
}

std::vector<std::pair<std::string, std::string>> runOptions(const Run& run) {
    std::vector<std::pair<std::string, std::string>> options{
        {"--model", run.model.settings.text()}, {"--rerank", run.rerank ? run.rerank->settings.text() : ""}};
    for (const ColdStartRole& role : coldStartRoles()) {
        options.emplace_back(role.option, role.textIn(run.coldStart));
    }
    std::erase_if(options, [](const auto& option) { return option.second.empty(); });
    return options;
}

Run parseRun(std::string_view model, std::string_view rerank, std::size_t top) {
    if (const Preset* preset = findPreset(splitSpec(model).name); preset != nullptr && rerank.empty()) {
        rerank = preset->rerank;
    }
    Run run{.model = parseModel(model), .top = top};
    if (!rerank.empty() && rerank != "none") {
        run.rerank = parseSpec(rerankMethods(), rerank, {"none"});
    }
    return run;
}

const Parameter& topParameter() {
    static const Parameter top{.key = "top",
                               .label = Text::tr("Cut-off N"),
                               .help = Text::tr("How many items are recommended to each user. Longer lists "
                                                "raise recall and coverage, but lower precision."),
                               .type = ParameterType::Count,
                               .stage = Stage::Rank,
                               .defaultValue = 10,
                               .allowed = {1, 10'000},
                               .grid = {1, 3, 5, 10, 20, 30, 50},
                               .scale = Scale::Logarithmic};
    return top;
}

std::vector<RunParameter> parametersOf(const Run& run) {
    std::vector<RunParameter> all;
    all.reserve(run.model.method->about.parameters.size() + 1);
    for (const Parameter& parameter : run.model.method->about.parameters) {
        if (run.model.settings.uses(parameter)) {
            all.push_back({parameter.key, &parameter});
        }
    }
    if (run.rerank) {
        for (const Parameter& parameter : run.rerank->method->about.parameters) {
            all.push_back({std::string(rerankPrefix) + parameter.key, &parameter});
        }
    }
    all.push_back({topParameter().key, &topParameter()});
    return all;
}

const Parameter* findParameter(const Run& run, std::string_view key) {
    const std::vector<RunParameter> all = parametersOf(run);
    const auto found = std::ranges::find(all, key, &RunParameter::key);
    return found == all.end() ? nullptr : found->parameter;
}

double valueOf(const Run& run, std::string_view key) {
    if (key == topParameter().key) {
        return static_cast<double>(run.top);
    }
    if (run.rerank && key.starts_with(rerankPrefix)) {
        return run.rerank->settings.number(key.substr(rerankPrefix.size()));
    }
    return run.model.settings.number(key);
}

Run withValue(Run run, std::string_view key, double value) {
    if (key == topParameter().key) {
        run.top = static_cast<std::size_t>(parseValue(topParameter(), fmt::to_string(value)));
    } else if (run.rerank && key.starts_with(rerankPrefix)) {
        run.rerank->settings.set(key.substr(rerankPrefix.size()), value);
    } else {
        run.model.settings.set(key, value);
    }
    return run;
}

bool sharesFit(const Run& first, const Run& second) {
    return first.model.method == second.model.method &&
           first.model.settings.file() == second.model.settings.file() &&
           first.model.settings.names() == second.model.settings.names() &&
           first.model.settings.members() == second.model.settings.members() &&
           std::ranges::all_of(first.model.method->about.parameters, [&](const Parameter& parameter) {
               return parameter.stage > Stage::Fit ||
                      valueOf(first, parameter.key) == valueOf(second, parameter.key);
           });
}

std::string runText(const Run& run) {
    std::string text = fmt::format("{} {} {}", run.model.settings.text(),
                                   run.rerank ? run.rerank->settings.text() : "none", run.top);
    for (const ColdStartRole& role : coldStartRoles()) {
        text += run.coldStart.*role.member ? fmt::format(" {} {}", role.key, role.textIn(run.coldStart)) : "";
    }
    return text;
}

std::string runStamp(const Run& run) {
    return runText(run) + run.model.settings.fileStamp();
}

Text runName(const Run& run, std::string_view omitted) {
    const std::filesystem::path& file = run.model.settings.file();
    Text name = file.empty() ? labelOf(run.model) : Text(file.filename().string());
    Run base{.model = ModelSpec(*run.model.method)};
    for (const Preset& preset : presets()) {
        if (Run candidate = parseRun(preset.name); extends(run, candidate)) {
            name = Text(preset.name);
            base = std::move(candidate);
            break;
        }
    }
    if (const auto& control = run.model.method->control; control && !run.model.settings.flag(control->key)) {
        name = control->label;
        base = withValue(base, control->key, 0);
    }
    if (run.rerank && !base.rerank) {
        name = Text::tr("%1 + %2").with(name, run.rerank->method->about.name);
        base.rerank = RerankSpec(*run.rerank->method);
    }
    std::vector<Text> parts{name};
    if (!run.model.settings.names().empty()) {
        parts.emplace_back(run.model.settings.namesText());
    }
    for (const auto& [key, parameter] : parametersOf(run)) {
        const double value = valueOf(run, key);
        const bool telling = key == "k" || value != valueOf(base, key);
        if (telling && key != omitted && parameter != &topParameter()) {
            parts.push_back(settingName(*parameter, value));
        }
    }
    if (run.coldStart.users) {
        parts.push_back(Text::tr("%1 for new users").with(runName({*run.coldStart.users})));
    }
    if (run.coldStart.items) {
        parts.push_back(Text::tr("%1 for new items").with(runName({*run.coldStart.items})));
    }
    return Text::joined(std::move(parts), ", ");
}

} // namespace recscope
