#include "engine/models/blend.h"

#include "engine/models/registry.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

Settings parseMember(std::string_view text) {
    if (Text cause = whyNoMember(parseModel(splitSpec(text).name).method->about); !cause.empty()) {
        throw UsageError(std::move(cause));
    }
    return parseModel(text).settings;
}

} // namespace

std::string weightKey(std::size_t member) {
    return "w" + std::to_string(member + 1);
}

std::optional<double> weightSetFor(const Settings& blend, std::size_t member) {
    const double weight = blend.number(weightKey(member));
    return isSpecial(blend.parameter(weightKey(member)), weight) ? std::nullopt : std::optional(weight);
}

Text whyNoMember(const Description& model) {
    if (model.members) {
        return Text::tr("A blend cannot be a member of a blend. Give that blend's members instead.");
    }
    return model.takesFile ? Text::tr("Lists from a file cannot be blended, because their weight would have "
                                      "to be learnt on data that the system behind them has seen.")
                           : Text();
}

Settings withMembers(const Settings& blend, std::vector<Settings> members) {
    Settings changed = blend;
    changed.setMembers(std::move(members));
    for (std::size_t place = 0; place < maxMembers; ++place) {
        const auto before = place < changed.members().size()
                                ? std::ranges::find(blend.members(), changed.members()[place])
                                : blend.members().end();
        changed.set(weightKey(place), before == blend.members().end()
                                          ? blend.parameter(weightKey(place)).defaultValue
                                          : blend.number(weightKey(
                                                static_cast<std::size_t>(before - blend.members().begin()))));
    }
    return changed;
}

Settings withLearntWeights(const Settings& blend) {
    return withMembers(withMembers(blend, {}), blend.members());
}

std::vector<Settings> defaultMembers(const Dataset& dataset, const Protocol& protocol) {
    const bool hasOrder = unmetRequirement(dataset, protocol, {}, DataRequirement::Order).empty();
    const DataRequirement split = protocol.split.method->about.need;
    // Age matters where all users are asked at one time, as in real use, and their own time where each ends
    // at another.
    const bool endsAtOnce =
        dataset.hasTimes && (split == DataRequirement::Times || !isOffered(protocol.split));
    const bool endsPerUser =
        dataset.hasTimes && (split == DataRequirement::Order || split == DataRequirement::Baskets);
    std::vector<Settings> members;
    for (const auto& [model, suits] : std::initializer_list<std::pair<const char*, bool>>{
             {"repeat", protocol.repeats},
             {"next", hasOrder},
             {"next:steps=1,neighbours=100", hasOrder},
             {"ease-sparse", true},
             {"ease-sparse:half_life=60", endsAtOnce},
             {"ease-sparse:recency=0.7", hasOrder},
             {hasOrder ? "session-knn" : "usercf", true},
             {"seen", protocol.repeats && hasOrder && !dataset.hasBaskets},
             {"trending", endsAtOnce},
             {"popularthen", endsPerUser},
             {"popular", true}}) {
        if (suits) {
            members.push_back(parseMember(model));
        }
    }
    return members;
}

ModelMethod describeBlend() {
    std::vector<Parameter> parameters;
    for (std::size_t member = 0; member < maxMembers; ++member) {
        parameters.push_back(automaticByDefault(
            {.key = weightKey(member),
             .label = Text::tr("Weight of member %1").with(member + 1),
             .help = Text::tr("How much the member's ranking counts. Auto learns it on a validation set. A "
                              "negative weight pushes the member's favourites down."),
             .stage = Stage::Rank,
             .allowed = {-100, 100},
             .grid = {-0.5, 0, 0.25, 0.5, 1, 1.5, 2},
             .isControl = true,
             .member = member + 1}));
    }
    parameters.push_back(
        automaticByDefault({.key = "pool",
                            .label = Text::tr("Candidates per member"),
                            .help = Text::tr("How many of each member's top items the blend chooses from. "
                                             "Auto is 30, or more for a longer list."),
                            .type = ParameterType::Count,
                            .stage = Stage::Rank,
                            .allowed = {1, 30'000},
                            .grid = {10, 30, 100},
                            .scale = Scale::Logarithmic,
                            .advanced = true}));
    return {
        .about = {.name = "blend",
                  .label = Text::tr("Blend"),
                  .summary = Text::tr("A weighted sum of other models' rankings, with weights that are "
                                      "learnt on a validation set."),
                  .parameters = std::move(parameters),
                  .members =
                      MembersParameter{"of", Text::tr("Members"),
                                       Text::tr("The models to blend, as in next+ease(half_life=60)+popular. "
                                                "By default, they suit the data."),
                                       parseMember}},
        .capabilities = implements<Settling, Remarking>(),
        .unscored = Text::tr("It is not among the top items of any member.")};
}

} // namespace recscope
