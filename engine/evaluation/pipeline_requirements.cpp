#include "engine/evaluation/pipeline.h"
#include "engine/models/profile/user_groups.h"
#include "engine/text/error.h"

namespace recscope {

Text Pipeline::unmetRequirement(const Text& subject, DataRequirement need) const {
    return recscope::unmetRequirement(dataset(), protocol(), subject, need);
}

Text Pipeline::unmetRequirement(const Metric& metric) const {
    if (metric.needsPopularity && protocol().split.method->cold == ColdSide::Items) {
        return Text::
            tr("%1 does not apply to cold items, which have no training interactions. Choose another split.")
                .with(metric.label);
    }
    return unmetRequirement(metric.label, metric.need);
}

Text Pipeline::unmetFileRequirement(const Settings& model) const {
    if (!model.description().takesFile) {
        return {};
    }
    if (model.file().empty()) {
        return Text::tr("Choose the file that contains the lists.")
            .hinting("Give it as in external:file=lists.csv.");
    }
    if (source_->origin().use == FoldUse::SideCheck) {
        return Text::tr("Lists from a file can be evaluated only on the test set they were made for, because "
                        "the system that produced them has seen the rest of the data.");
    }
    return foldCount(protocol().split) > 1
               ? Text::tr("Lists from a file are valid for one fold only, because the system that produced "
                          "them has seen the other folds' test sets. Choose a split with a single fold.")
               : Text();
}

Text Pipeline::unmetModelRequirement(const ModelSpec& spec) const {
    const Description& model = spec.method->about;
    if (dataset().isItemsOnly() && !spec.method->has<WorksOnNewSite>()) {
        return Text::tr("%1 learns from interactions, and this data has only items. The Content-based and "
                        "Topics models need no interactions.")
            .with(model.label);
    }
    if (const Text cause = unmetRequirement(model.label, model.need); !cause.empty()) {
        return model.need == DataRequirement::Ratings
                   ? Text::tr("%1 Choose a model for implicit feedback, such as ItemCF or EASE.").with(cause)
                   : cause;
    }
    try {
        std::ranges::for_each(spec.settings.names(),
                              [&](const std::string& name) { findUserAttribute(*dataset().users, name); });
    } catch (const Error& error) {
        return error.text();
    }
    return unmetFileRequirement(spec.settings);
}

Text Pipeline::unmetRequirement(const Run& run) const {
    if (Text cause = unmetModelRequirement(run.model); !cause.empty()) {
        return cause;
    }
    std::vector<Text> unmet{run.model.method->about.members ? unmetMemberRequirement(run) : Text()};
    for (const ColdStartRole& role : coldStartRoles()) {
        if (const std::optional<ModelSpec>& coldModel = run.coldStart.*role.member) {
            unmet.push_back(unmetRequirement(Run{*coldModel}));
        }
    }
    if (run.rerank) {
        unmet.push_back(unmetRequirement(run.rerank->method->about.label, run.rerank->method->about.need));
    }
    for (const auto& [key, parameter] : parametersOf(run)) {
        if (const Text cause = unmetRequirement(parameter->label, parameter->need);
            !cause.empty() && valueOf(run, key) != parameter->defaultValue) {
            unmet.push_back(
                Text::tr("%1 Set “%2” (%3) to %4.")
                    .with(cause, parameter->label, key, valueText(*parameter, parameter->defaultValue)));
        }
    }
    std::erase_if(unmet, [](const Text& text) { return text.empty(); });
    return Text::joined(std::move(unmet), " ");
}

void Pipeline::require(const Run& run) const {
    if (Text cause = unmetRequirement(run); !cause.empty()) {
        throw Error(std::move(cause));
    }
}

} // namespace recscope
