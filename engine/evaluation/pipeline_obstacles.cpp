#include "engine/evaluation/pipeline.h"
#include "engine/models/profile/user_groups.h"
#include "engine/text/error.h"

namespace recscope {

Text Pipeline::obstacle(const Text& subject, Need need) const {
    if (need == Need::Ratings && !dataset().hasRatings) {
        return Text::tr("%1 needs ratings, and this data has none.").with(subject);
    }
    if (need == Need::Times && !dataset().hasTimes) {
        return Text::tr("%1 needs times, and this data has none.").with(subject);
    }
    if (need == Need::Repeats && !protocol().repeats) {
        return Text::tr("%1 needs repeats. Allow them in the split's settings, or with --repeats allow.")
            .with(subject);
    }
    if (need == Need::Categories && categories_ == nullptr) {
        return Text::tr("%1 needs item categories. Add an item file that has them, or name their column in "
                        "the import (--item-columns).")
            .with(subject);
    }
    if (need == Need::Words && !dataset().items->hasWords()) {
        return Text::tr("%1 needs items with words. Add an item file (--items) with titles, descriptions or "
                        "categories, or tag the items.")
            .with(subject);
    }
    if (need == Need::UserAttributes && dataset().users->attributes.empty()) {
        return Text::tr("%1 needs the users' attributes. Add a user file (--users) with columns such as age "
                        "or country.")
            .with(subject);
    }
    return {};
}

Text Pipeline::obstacle(const Metric& metric) const {
    if (metric.needsPopularity && protocol().split.method->cold == ColdSide::Items) {
        return Text::tr("%1 does not apply to cold items, which have no training rows. Choose another split.")
            .with(metric.label);
    }
    return obstacle(metric.label, metric.need);
}

Text Pipeline::fileObstacle(const Settings& model) const {
    if (!model.description().takesFile) {
        return {};
    }
    if (model.file().empty()) {
        return Text::tr("Choose the file of lists, as in external:file=lists.csv.");
    }
    if (source_->origin().use == FoldUse::SideCheck) {
        return Text::tr(
            "Lists from a file can be judged only on the test rows that they were made for, since their "
            "maker has seen the others.");
    }
    return foldCount(protocol().split) > 1 ? Text::tr("Lists from a file fit one fold, and have seen the "
                                                      "others' test rows. Choose a split with a single fold.")
                                           : Text();
}

Text Pipeline::modelObstacle(const ModelSpec& spec) const {
    const Description& model = spec.method->about;
    if (dataset().isItemsOnly() && !spec.method->has<WorksOnNewSite>()) {
        return Text::
            tr("%1 learns from interactions, and this data has only items. Content and Topics work without.")
                .with(model.label);
    }
    if (const Text cause = obstacle(model.label, model.need); !cause.empty()) {
        return model.need == Need::Ratings
                   ? Text::tr("%1 Choose a model that goes by rows alone, such as ItemCF or EASE.")
                         .with(cause)
                   : cause;
    }
    try {
        std::ranges::for_each(spec.settings.names(),
                              [&](const std::string& name) { findUserAttribute(*dataset().users, name); });
    } catch (const Error& error) {
        return error.text();
    }
    return fileObstacle(spec.settings);
}

Text Pipeline::obstacle(const Run& run) const {
    if (Text cause = modelObstacle(run.model); !cause.empty()) {
        return cause;
    }
    std::vector<Text> obstacles;
    for (const StandInRole& role : standInRoles()) {
        if (const std::optional<ModelSpec>& standIn = run.standIns.*role.member) {
            obstacles.push_back(obstacle(Run{*standIn}));
        }
    }
    if (run.rerank) {
        obstacles.push_back(obstacle(run.rerank->method->about.label, run.rerank->method->about.need));
    }
    for (const auto& [key, parameter] : parametersOf(run)) {
        if (const Text cause = obstacle(parameter->label, parameter->need);
            !cause.empty() && valueOf(run, key) != parameter->initial) {
            obstacles.push_back(
                Text::tr("%1 Set %2 to %3.").with(cause, key, valueText(*parameter, parameter->initial)));
        }
    }
    std::erase_if(obstacles, [](const Text& text) { return text.empty(); });
    return Text::joined(std::move(obstacles), " ");
}

void Pipeline::require(const Run& run) const {
    if (Text cause = obstacle(run); !cause.empty()) {
        throw Error(std::move(cause));
    }
}

} // namespace recscope
