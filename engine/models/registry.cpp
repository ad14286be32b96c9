#include "engine/models/registry.h"

#include "engine/text/strings.h"

/// Declares the function where it calls it, so that a model takes one line.
#define ADD_MODEL(describe)                                                                                  \
    extern ModelMethod describe();                                                                           \
    methods.push_back(describe())

namespace recscope {

// Not in an unnamed namespace, or the functions that it declares would be there too.
std::vector<ModelMethod> describeModels() {
    std::vector<ModelMethod> methods;
    ADD_MODEL(describeRandom);
    ADD_MODEL(describePopular);
    ADD_MODEL(describeUserCf);
    ADD_MODEL(describeItemCf);
    ADD_MODEL(describePersonalRank);
    ADD_MODEL(describeRp3Beta);
    ADD_MODEL(describeEase);
    ADD_MODEL(describeNext);
    ADD_MODEL(describeRepeat);
    ADD_MODEL(describeBlend);
    ADD_MODEL(describeLfm);
    ADD_MODEL(describeIals);
    ADD_MODEL(describeBpr);
    ADD_MODEL(describeMean);
    ADD_MODEL(describeUserKnn);
    ADD_MODEL(describeItemKnn);
    ADD_MODEL(describeMf);
    ADD_MODEL(describeMfCluster);
    ADD_MODEL(describeDemographic);
    ADD_MODEL(describeInterview);
    ADD_MODEL(describeContent);
    ADD_MODEL(describeTopics);
    ADD_MODEL(describeContentLfm);
    ADD_MODEL(describePopularThen);
    ADD_MODEL(describeSeen);
    ADD_MODEL(describeExternal);
    return methods;
}

std::span<const ModelMethod> modelMethods() {
    static const std::vector<ModelMethod> methods = describeModels();
    return methods;
}

std::span<const Preset> presets() {
    static const std::vector<Preset> all{
        {"ItemCF-DP",
         Text::tr("Liu's method: ItemCF with rating agreement, re-ranked to match each user's category "
                  "distribution."),
         "itemcf:iuf=true,normalize=true,agreement=inverse", "dp"},
        {"ItemCF-IUF", Text::tr("ItemCF that discounts very active users, from Xiang Liang's book."),
         "itemcf:iuf=true", ""},
        {"ItemCF-Norm", Text::tr("ItemCF with normalised similarities, from Xiang Liang's book."),
         "itemcf:normalize=true", ""},
        {"Session-kNN", Text::tr("UserCF that goes by a user's latest steps, and discounts popular items."),
         "usercf:iif=true,recency=0.7", ""},
        {"UserCF-IIF", Text::tr("UserCF that discounts popular items, from Xiang Liang's book."),
         "usercf:iif=true", ""},
        {"Trending", Text::tr("Popular items, with interactions that count half as much after two weeks."),
         "popular:half_life=14", ""},
        {"EASE-Sparse",
         Text::tr("EASE with dropout, user weights and 100 neighbours, which suits a catalogue of any size."),
         "ease:regularization=30,dropout=0.5,activity=0.5,neighbours=100", ""},

    };
    return all;
}

const Preset* findPreset(std::string_view name) {
    const auto found = std::ranges::find(presets(), caseFolded(name),
                                         [](const Preset& preset) { return caseFolded(preset.name); });
    return found == presets().end() ? nullptr : &*found;
}

ModelSpec parseModel(std::string_view text) {
    const SpecParts parts = splitSpec(text);
    if (const Preset* preset = findPreset(parts.name)) {
        ModelSpec model = parseModel(preset->model);
        model.settings.assign(parts.assignments);
        return model;
    }
    std::vector<std::string> presetNames(presets().size());
    std::ranges::transform(presets(), presetNames.begin(),
                           [](const Preset& preset) { return caseFolded(preset.name); });
    return parseSpec(modelMethods(), text, presetNames);
}

ModelSpec modelWith(const Settings& settings) {
    ModelSpec model(*std::ranges::find(modelMethods(), settings.description().name,
                                       [](const ModelMethod& method) { return method.about.name; }));
    model.settings = settings;
    return model;
}

} // namespace recscope
