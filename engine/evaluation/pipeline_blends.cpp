#include "engine/compute/random.h"
#include "engine/evaluation/pipeline.h"
#include "engine/models/blend.h"
#include "engine/models/registry.h"
#include "engine/ranking/blend_model.h"
#include "engine/ranking/blend_weights.h"

namespace recscope {
namespace {

Text memberFailure(const Settings& member, const Text& cause) {
    return Text::tr("The blend's member “%1” cannot run. %2").with(runName({modelWith(member)}), cause);
}

/// Those with a history. A dozen weights need no more than a sample of them.
std::vector<Index> casesToLearnFrom(const Fold& fold, std::uint64_t seed) {
    constexpr std::size_t maxCases = 20'000;
    std::vector<Index> cases;
    std::ranges::copy_if(fold.testCases(), std::back_inserter(cases),
                         [&](Index number) { return fold.hasHistory(number); });
    std::ranges::stable_sort(cases, {}, [&](Index number) {
        return mixHash(mixHash(seed, fold.training->users->hashes[fold.userOf(number)]),
                       fold.isStep(number) ? fold.steps->eventsBefore(number).size() : 0);
    });
    cases.resize(std::min(cases.size(), maxCases));
    std::ranges::sort(cases);
    return cases;
}

} // namespace

Run Pipeline::withMembers(Run run) const {
    if (Settings& settings = run.model.settings;
        settings.description().members && settings.members().empty()) {
        settings.setMembers(defaultMembers(dataset(), protocol()));
    }
    return run;
}

ModelSpec Pipeline::rankingModel(const Run& run) const {
    ModelSpec spec = withMembers(run).model;
    if (Settings& settings = spec.settings; settings.description().members) {
        const double needed = static_cast<double>(std::max(usualCandidates, poolSize(run.rerank, run.top)));
        settings.set("pool",
                     numberOr(settings, "pool", std::min(needed, settings.parameter("pool").allowed.high)));
    }
    return spec;
}

Text Pipeline::unmetMemberRequirement(const Run& run) const {
    const Settings blend = withMembers(run).model.settings;
    for (const Settings& member : blend.members()) {
        if (const Text cause = unmetRequirement(Run{modelWith(member)}); !cause.empty()) {
            return memberFailure(member, cause);
        }
    }
    for (const Parameter& parameter : blend.description().parameters) {
        if (parameter.member > blend.members().size() && blend.uses(parameter)) {
            return Text::tr("%1 is set, but the blend has only %2 members.")
                .with(parameter.key, blend.members().size());
        }
    }
    return {};
}

std::vector<FittedSpec> Pipeline::members(const Settings& blend, std::size_t fold, const Job& job) const {
    std::vector<FittedSpec> fitted;
    for (const Settings& member : blend.members()) {
        try {
            const std::shared_ptr<const Model> own =
                model({{modelWith(member)}, fold}, job.part(fitted.size(), blend.members().size()));
            fitted.push_back({own, modelWith(member)});
        } catch (const Error& error) {
            throw Error(memberFailure(member, error.text()));
        }
    }
    return fitted;
}

std::vector<double> Pipeline::blendWeights(const Settings& blend, std::size_t fold, const Job& job) const {
    std::optional<Pipeline> inner;
    std::shared_ptr<const Fold> rows;
    try {
        inner = validationOf(*this, job.part(0, 10), fold);
        // Held-out users have no history to learn from, and held-out items no rank.
        if (inner->protocol().split.method->cold != ColdSide::Neither) {
            inner = inner->withSplit(parseSplit("holdout"), FoldUse::SideCheck);
        }
        rows = inner->fold(0, job.part(0, 10));
    } catch (const Error&) {
        // The training set is too small to be split again, which the model's remark says.
        return {};
    }
    const std::vector<Index> cases = casesToLearnFrom(*rows, protocol().seed);
    if (cases.empty()) {
        return {};
    }
    const std::vector<FittedSpec> fitted = inner->members(blend, 0, job.part(0, 2));
    job.begin(Text::tr("Learning the blend's weights"));
    std::vector<double> weights =
        learnWeights(CandidateTable(fitted, *rows, cases, usualCandidates, job.part(1, 2)), rows->targets(),
                     fitted.size(), job.part(0, 100));
    // As they are shown, so that setting them by hand gives the same lists.
    std::ranges::for_each(weights, [](double& weight) {
        weight = std::round(1000 * std::clamp(weight, -100.0, 100.0)) / 1000 + 0.0;
    });
    return weights;
}

std::shared_ptr<const Model> Pipeline::blend(const FoldRun& foldRun, const Job& job) const {
    const Settings& settings = foldRun.run.model.settings;
    const Key key = withSettings(source_->trainingKey(foldRun.fold).with("fit"), settings, Stage::Fit);
    return cache().obtain<Model>(key, {}, job, [&](const std::shared_ptr<SharedWork>& work) {
        const Job fitting = job.doing(work);
        BlendModel::Parts parts;
        parts.members = members(settings, foldRun.fold, fitting.part(0, 2));
        parts.weights = blendWeights(settings, foldRun.fold, fitting.part(1, 2));
        parts.catalogue = fold(foldRun.fold, fitting)->catalogue;
        std::ranges::transform(parts.members, std::back_inserter(parts.names),
                               [](const FittedSpec& member) { return runName({member.spec}); });
        return std::make_shared<const BlendModel>(std::move(parts));
    });
}

std::shared_ptr<const Model> Pipeline::withCandidates(const FittedSpec& blend, std::size_t fold,
                                                      std::span<const Index> cases, const Job& job) const {
    // About half a gigabyte.
    constexpr std::size_t maxRanks = 250'000'000;
    const BlendModel& fitted = *blend.model->as<BlendModel>();
    const std::size_t pool = candidatesPerMember(blend.spec.settings);
    const std::size_t members = fitted.members().size();
    if (cases.size() * pool * members * members / 2 > maxRanks || source_->fittedOn(fold) != fold) {
        return blend.model;
    }
    const Key key = withSettings(source_->key(fold).with("candidates"), blend.spec.settings, Stage::Fit)
                        .with(pool)
                        .withAll(cases);
    return fitted.knowing(cache().obtain<CandidateTable>(key, job, [&] {
        return CandidateTable(fitted.members(), *this->fold(fold, job), cases, pool, job);
    }));
}

} // namespace recscope
