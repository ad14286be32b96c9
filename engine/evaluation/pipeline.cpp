#include "engine/evaluation/pipeline.h"

#include "engine/compute/random.h"
#include "engine/evaluation/stored_results.h"
#include "engine/models/cooccurrence.h"
#include "engine/ranking/ranker.h"

#include <algorithm>

namespace recscope {
namespace {

Key withColdStart(Key key, const Run& run) {
    for (const ColdStartRole& role : coldStartRoles()) {
        key = key.with(role.textIn(run.coldStart));
    }
    return key;
}

/// Adds the time until it goes out of scope to one of a trial's stages.
class Stopwatch {
public:
    Stopwatch(const FoldRun& foldRun, double StageSeconds::*stage) : spent_(foldRun.spent), stage_(stage) {}
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;
    ~Stopwatch() {
        if (spent_ != nullptr) {
            spent_->*stage_ +=
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        }
    }

private:
    StageSeconds* spent_;
    double StageSeconds::*stage_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// The fold in which each new user has answered from their test set, and those items have left it. `heldOut`
/// includes interactions that are not relevant, since a dislike is an answer too.
Fold interviewed(const Fold& fold, const Interactions& heldOut, const Interviewer& interview) {
    Fold asked = fold;
    for (Index user = 0; user < fold.test.rows(); ++user) {
        const bool isNew = fold.test.length(user) > 0 && fold.training->byUser.length(user) == 0;
        asked.answers.appendRow(isNew ? interview.answersFrom(heldOut[user]) : std::vector<Answer>());
    }
    asked.test = fold.test.select(fold.test.mark([&](Index user, std::size_t position) {
        return std::ranges::count(asked.answers[user], fold.test.column(position), &Answer::item) == 0;
    }));
    return asked;
}

/// The parameter for which a longer fit serves a shorter. Null if there is none.
const Parameter* depthParameter(const ModelSpec& model) {
    const std::vector<Parameter>& parameters = model.method->about.parameters;
    const auto found = std::ranges::find(parameters, Stage::FitDepth, &Parameter::stage);
    return found == parameters.end() ? nullptr : &*found;
}

} // namespace

CacheDepth cacheDepthOf(std::span<const Run> runs) {
    CacheDepth cacheDepth;
    for (const Run& run : runs) {
        if (const Parameter* depth = depthParameter(run.model)) {
            cacheDepth.model = std::max(cacheDepth.model, run.model.settings.count(depth->key));
        }
        cacheDepth.list = std::max(cacheDepth.list, poolSize(run.rerank, run.top));
    }
    return cacheDepth;
}

Pipeline::Pipeline(std::shared_ptr<const FoldSource> source, std::shared_ptr<const ResultStore> store)
    : source_(std::move(source)),
      store_(std::move(store)),
      categories_(findCategories(*dataset().items, protocol().categories)),
      protocolKey_(withFields({}, protocolFields(), protocol())),
      key_(protocolKey_.with(static_cast<int>(source_->origin().use))) {
    for (std::size_t index = 0; index < folds(); ++index) {
        key_ = key_.with(source_->key(index).text());
    }
}

Pipeline Pipeline::withProtocol(Protocol protocol, FoldUse use) const {
    const SplitFolds& origin = source_->origin();
    return withSource(
        std::make_shared<const SplitFolds>(origin.dataset, std::move(protocol), use, origin.cache));
}

Pipeline Pipeline::withSplit(SplitSpec split, FoldUse use) const {
    Protocol changed = protocol();
    changed.split = std::move(split);
    return withProtocol(std::move(changed), use);
}

std::optional<std::string> Pipeline::stored(Key key) const {
    return store_ ? store_->load(key) : std::nullopt;
}

void Pipeline::store(Key key, std::string_view bytes) const {
    if (store_) {
        store_->save(key, bytes);
    }
}

void Pipeline::keep(const Run& run, const Job& job) const {
    for (std::size_t index = 0; index < folds() && store_; ++index) {
        const FoldRun foldRun{run, index};
        const std::shared_ptr<const Fold> rows = fold(index, job);
        if (const Key key = listsKey(foldRun, rows->testCases());
            !rows->testCases().empty() && !stored(key)) {
            store(key, storedForm(lists(foldRun, job)->lists));
        }
        if (const Key key = predictionsKey(foldRun);
            run.model.method->has<RatingPredictor>() && !stored(key)) {
            store(key, storedForm(*predictions(foldRun, job)));
        }
    }
}

Key Pipeline::listsKey(const FoldRun& foldRun, std::span<const Index> cases) const {
    const Run& run = foldRun.run;
    const Key key =
        withSettings(withColdStart(source_->key(foldRun.fold), run), run.model.settings, Stage::Rerank)
            .with(run.top);
    return (run.rerank ? withSettings(key, run.rerank->settings, Stage::Rerank) : key)
        .with(protocolKey_.low())
        .withAll(cases);
}

Key Pipeline::predictionsKey(const FoldRun& foldRun) const {
    return withSettings(source_->key(foldRun.fold).with("predict"), foldRun.run.model.settings, Stage::Rank);
}

std::shared_ptr<const Fold> Pipeline::testFold(const FoldRun& foldRun, const Job& job) const {
    std::shared_ptr<const Fold> whole = fold(foldRun.fold, job.part(0, 10));
    const ModelSpec& asking = foldRun.run.modelForNewUsers();
    if (!asking.method->has<Interviewer>() || whole->steps) {
        return whole;
    }
    return cache().obtain<Fold>(
        withSettings(source_->key(foldRun.fold).with("asked"), asking.settings, Stage::Fit), job, [&] {
            return interviewed(*whole, withWholeTestSet(*this).fold(foldRun.fold, job)->test,
                               *model({{asking}, foldRun.fold, {}, foldRun.spent}, job)->as<Interviewer>());
        });
}

std::shared_ptr<const CategoryProfiles> Pipeline::userProfiles(std::size_t fold, const Job& job) const {
    if (categories_ == nullptr) {
        return nullptr;
    }
    return cache().obtain<CategoryProfiles>(
        (protocol().predictsNext(dataset()) ? source_->key(fold) : source_->trainingKey(fold))
            .with("tastes")
            .with(categories_->name),
        job, [&] {
            const std::shared_ptr<const Fold> rows = this->fold(fold, job);
            return categoryProfilesOf(
                rows->targets().rows(), [&](Index number) { return rows->historyOf(number); },
                *categoriesIn(*rows), job);
        });
}

std::shared_ptr<const Model> Pipeline::model(const FoldRun& foldRun, const Job& job) const {
    require(foldRun.run);
    if (const std::size_t earlier = source_->fittedOn(foldRun.fold); earlier != foldRun.fold) {
        return model({foldRun.run, earlier, foldRun.cacheDepth, foldRun.spent}, job);
    }
    const ModelSpec& spec = foldRun.run.model;
    if (spec.method->about.members) {
        const Stopwatch stopwatch(foldRun, &StageSeconds::fit);
        return blend({withMembers(foldRun.run), foldRun.fold}, job);
    }
    Settings settings = spec.settings;
    StageCache::Depth depth;
    if (const Parameter* parameter = depthParameter(spec)) {
        depth.needed = settings.count(parameter->key);
        depth.made = std::max(depth.needed, foldRun.cacheDepth.model);
        settings.set(parameter->key, static_cast<double>(depth.made));
    }
    return cache().obtain<Model>(
        withSettings(source_->trainingKey(foldRun.fold).with("fit"), settings, Stage::Fit), depth, job,
        [&](const std::shared_ptr<SharedWork>& work) {
            const std::shared_ptr<const Training> training = fold(foldRun.fold, job.part(0, 10))->training;
            const Stopwatch stopwatch(foldRun, &StageSeconds::fit);
            const Job fitting = job.doing(work);
            fitting.begin(Text::tr("Fitting %1").with(spec.method->about.label));
            // A stream of its own, or a model's draws would follow the split's.
            const std::uint64_t seed =
                mixHash(mixHash(protocol().seed, Key().with("fit").low()), foldRun.fold);
            // Folds share what they make of the items' words, unless the test side takes some labels away.
            const Key catalogue =
                (training->items == dataset().items ? dataset().fingerprint : stepKey(foldRun.fold))
                    .with(protocol().seed)
                    .withAll(training->knownItems);
            return spec.method->fit({training, settings, seed, fitting, cache(), stepKey(foldRun.fold),
                                     catalogue, mixHash(protocol().seed, Key().with("items").low())});
        });
}

RunModels Pipeline::models(const FoldRun& foldRun, const Job& job) const {
    const auto coldModel = [&](const std::optional<ModelSpec>& spec) {
        return spec ? std::optional(FittedSpec{model({{*spec}, foldRun.fold, {}, foldRun.spent}, job), *spec})
                    : std::nullopt;
    };
    const std::shared_ptr<const Model> main = model(foldRun, job);
    RunModels fitted{{main, rankingModel(foldRun.run)}};
    fitted.coldUsers = coldModel(foldRun.run.coldStart.users);
    fitted.coldItems = coldModel(foldRun.run.coldStart.items);
    return fitted;
}

ModelSpec Pipeline::settledModel(const FoldRun& foldRun, const Job& job) const {
    ModelSpec settled = foldRun.run.model;
    if (settled.method->has<Settling>()) {
        model(foldRun, job)->as<Settling>()->settle(settled.settings);
    }
    return settled;
}

std::optional<TimeSpan> Pipeline::testPeriod() const {
    struct Period {
        std::optional<TimeSpan> span;

        [[nodiscard]] std::size_t bytes() const { return sizeof *this; }
    };
    const Key key =
        withSettings(withFields(dataset().fingerprint.with("period"), filterFields(), protocol().filters),
                     protocol().split.settings, Stage::Split);
    return cache()
        .obtain<Period>(key, {},
                        [&] {
                            try {
                                return Period{
                                    testPeriodOf(dataset(), protocol().filters, protocol().split.settings)};
                            } catch (const Error&) {
                                // Making the fold reports it.
                                return Period();
                            }
                        })
        ->span;
}

std::shared_ptr<const Lists> Pipeline::ranked(const FoldRun& foldRun, std::span<const Index> cases,
                                              const Job& job) const {
    const Settings settings = rankingModel(foldRun.run).settings;
    const std::size_t needed = poolSize(foldRun.run.rerank, foldRun.run.top);
    const StageCache::Depth depth{needed, std::max(needed, foldRun.cacheDepth.list)};
    const Key key = withSettings(withColdStart(source_->key(foldRun.fold).with("rank"), foldRun.run),
                                 settings, Stage::Rank)
                        .withAll(cases);
    return cache().obtain<Lists>(key, depth, job, [&](const auto&) {
        RunModels fitted = models(foldRun, job.part(0, 2));
        const Stopwatch stopwatch(foldRun, &StageSeconds::rank);
        const Job ranking = job.part(1, 2);
        ranking.begin(Text::tr("Ranking with %1").with(settings.description().label));
        if (settings.description().members) {
            fitted.main.model = withCandidates(fitted.main, foldRun.fold, cases, ranking);
        }
        return std::make_shared<const Lists>(
            rankCases(fitted, *testFold(foldRun, ranking), cases, depth.made, ranking));
    });
}

std::shared_ptr<const TestLists> Pipeline::lists(const FoldRun& foldRun, const Job& job) const {
    return lists(foldRun, fold(foldRun.fold, job.part(0, 10))->testCases(), job);
}

std::shared_ptr<const TestLists> Pipeline::lists(const FoldRun& foldRun, std::span<const Index> cases,
                                                 const Job& job) const {
    // Checked here too, since ranked lists that are remembered skip the fit.
    require(foldRun.run);
    const Key key = listsKey(foldRun, cases);
    return cache().obtain<TestLists>(key, job, [&] {
        const Run& run = foldRun.run;
        if (const std::optional<std::string> bytes = stored(key)) {
            return markHits(storedLists(*bytes), cases, run.top, fold(foldRun.fold, job)->targets());
        }
        std::shared_ptr<const Lists> final = ranked(foldRun, cases, job);
        const Stopwatch stopwatch(foldRun, &StageSeconds::rank);
        if (run.rerank) {
            job.begin(Text::tr("Re-ranking"));
            const std::shared_ptr<const Fold> rows = fold(foldRun.fold, job);
            final = std::make_shared<const Lists>(rerankLists(*final, cases, *run.rerank, run.top,
                                                              *categoriesIn(*rows),
                                                              *userProfiles(foldRun.fold, job), job));
        }
        return markHits(*final, cases, run.top, fold(foldRun.fold, job)->targets());
    });
}

std::shared_ptr<const Ragged<float>> Pipeline::predictions(const FoldRun& foldRun, const Job& job) const {
    const Key key = predictionsKey(foldRun);
    return cache().obtain<Ragged<float>>(key, job, [&] {
        const std::optional<std::string> bytes = stored(key);
        return bytes ? storedPredictions(*bytes)
                     : predictTestRatings(*model(foldRun, job), foldRun.run.model.settings,
                                          *fold(foldRun.fold, job), job);
    });
}

std::shared_ptr<const Measurement> Pipeline::measurement(const FoldRun& foldRun, const Metric& metric,
                                                         const Job& job) const {
    if (!unmetRequirement(metric).empty() ||
        (metric.needsPredictions && !foldRun.run.model.method->has<RatingPredictor>())) {
        return std::make_shared<const Measurement>();
    }
    return cache().obtain<Measurement>(listsKey(foldRun, {}).with(metric.key), job, [&] {
        const std::shared_ptr<const Fold> rows =
            metric.needsPredictions ? fold(foldRun.fold, job.part(0, 10)) : testFold(foldRun, job);
        // Rating errors need no ranking, only the users.
        const std::shared_ptr<const TestLists> testLists =
            metric.needsPredictions ? std::make_shared<const TestLists>(
                                          markHits(Lists(std::vector<std::size_t>(rows->testCases().size())),
                                                   rows->testCases(), 0, rows->targets()))
                                    : lists(foldRun, job);
        const Stopwatch stopwatch(foldRun, &StageSeconds::measure);
        const std::shared_ptr<const CategoryProfiles> distributions =
            metric.need == DataRequirement::Categories ? userProfiles(foldRun.fold, job) : nullptr;
        job.begin(Text::tr("Evaluating"));
        const std::shared_ptr<const Ragged<float>> predicted =
            metric.needsPredictions ? predictions(foldRun, job) : nullptr;
        const auto histories = [&] {
            return historyBits(*rows->training, cache(), stepKey(foldRun.fold), job);
        };
        return measure(metric, {*rows, *testLists, categoriesIn(*rows), distributions.get(), job,
                                predicted.get(), histories});
    });
}

} // namespace recscope
