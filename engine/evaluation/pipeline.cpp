#include "engine/evaluation/pipeline.h"

#include "engine/compute/random.h"
#include "engine/evaluation/stored_results.h"
#include "engine/models/history_bits.h"
#include "engine/ranking/ranker.h"
#include "engine/text/error.h"

#include <algorithm>

namespace recscope {
namespace {

Key withStandIns(Key key, const Run& run) {
    for (const StandInRole& role : standInRoles()) {
        key = key.with(role.textIn(run.standIns));
    }
    return key;
}

/// Adds the time until it goes out of scope to one of a trial's stages.
class Stopwatch {
public:
    Stopwatch(const Trial& trial, double StageSeconds::*stage) : spent_(trial.spent), stage_(stage) {}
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

/// The fold in which each new user has answered from their test rows, and those items have left the test set.
/// `heldOut` has those rows whatever counts as a hit, since a dislike is an answer too.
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

Reach reachOf(std::span<const Run> runs) {
    Reach reach;
    for (const Run& run : runs) {
        if (const Parameter* depth = depthParameter(run.model)) {
            reach.model = std::max(reach.model, run.model.settings.count(depth->key));
        }
        reach.list = std::max(reach.list, poolSize(run.rerank, run.top));
    }
    return reach;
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
        const Trial trial{run, index};
        const std::shared_ptr<const Fold> rows = fold(index, job);
        if (const Key key = listsKey(trial, rows->judged); !rows->judged.empty() && !stored(key)) {
            store(key, storedForm(lists(trial, job)->lists));
        }
        if (const Key key = predictionsKey(trial); run.model.method->has<RatingPredictor>() && !stored(key)) {
            store(key, storedForm(*predictions(trial, job)));
        }
    }
}

Key Pipeline::listsKey(const Trial& trial, std::span<const Index> users) const {
    const Run& run = trial.run;
    const Key key =
        withSettings(withStandIns(source_->key(trial.fold), run), run.model.settings, Stage::Rerank)
            .with(run.top);
    return (run.rerank ? withSettings(key, run.rerank->settings, Stage::Rerank) : key)
        .with(protocolKey_.low())
        .withAll(users);
}

Key Pipeline::predictionsKey(const Trial& trial) const {
    return withSettings(source_->key(trial.fold).with("predict"), trial.run.model.settings, Stage::Rank);
}

std::shared_ptr<const Fold> Pipeline::judgedFold(const Trial& trial, const Job& job) const {
    std::shared_ptr<const Fold> whole = fold(trial.fold, job.part(0, 10));
    const ModelSpec& asking = trial.run.modelForNewUsers();
    if (!asking.method->has<Interviewer>()) {
        return whole;
    }
    return cache().obtain<Fold>(
        withSettings(source_->key(trial.fold).with("asked"), asking.settings, Stage::Fit), job, [&] {
            return interviewed(*whole, withWholeTestSet(*this).fold(trial.fold, job)->test,
                               *model({{asking}, trial.fold, {}, trial.spent}, job)->as<Interviewer>());
        });
}

std::shared_ptr<const Tastes> Pipeline::tastes(std::size_t fold, const Job& job) const {
    if (categories_ == nullptr) {
        return nullptr;
    }
    return cache().obtain<Tastes>(source_->trainingKey(fold).with("tastes").with(categories_->name), job,
                                  [&] {
                                      const std::shared_ptr<const Fold> rows = this->fold(fold, job);
                                      return tastesOf(rows->training->byUser, *categoriesIn(*rows), job);
                                  });
}

std::shared_ptr<const Model> Pipeline::model(const Trial& trial, const Job& job) const {
    require(trial.run);
    if (const std::size_t earlier = source_->fittedOn(trial.fold); earlier != trial.fold) {
        return model({trial.run, earlier, trial.reach, trial.spent}, job);
    }
    const ModelSpec& spec = trial.run.model;
    Settings settings = spec.settings;
    StageCache::Depth depth;
    if (const Parameter* parameter = depthParameter(spec)) {
        depth.needed = settings.count(parameter->key);
        depth.made = std::max(depth.needed, trial.reach.model);
        settings.set(parameter->key, static_cast<double>(depth.made));
    }
    return cache().obtain<Model>(
        withSettings(source_->trainingKey(trial.fold).with("fit"), settings, Stage::Fit), depth, job,
        [&](const std::shared_ptr<SharedWork>& work) {
            const std::shared_ptr<const Training> training = fold(trial.fold, job.part(0, 10))->training;
            const Stopwatch stopwatch(trial, &StageSeconds::fit);
            const Job fitting = job.doing(work);
            fitting.begin(Text::tr("Fitting %1").with(spec.method->about.label));
            // A stream of its own, or a model's draws would follow the split's.
            const std::uint64_t seed = mixed(mixed(protocol().seed, Key().with("fit").low()), trial.fold);
            // Folds share what they make of the items' words, unless the test side takes some labels away.
            const Key catalogue =
                (training->items == dataset().items ? dataset().fingerprint : stepKey(trial.fold))
                    .with(protocol().seed)
                    .withAll(training->knownItems);
            return spec.method->fit({training, settings, seed, fitting, cache(), stepKey(trial.fold),
                                     catalogue, mixed(protocol().seed, Key().with("items").low())});
        });
}

RunModels Pipeline::models(const Trial& trial, const Job& job) const {
    const auto standIn = [&](const std::optional<ModelSpec>& spec) {
        return spec ? std::optional(FittedSpec{model({{*spec}, trial.fold, {}, trial.spent}, job), *spec})
                    : std::nullopt;
    };
    const std::shared_ptr<const Model> main = model(trial, job);
    RunModels fitted{{main, trial.run.model}};
    fitted.coldUsers = standIn(trial.run.standIns.users);
    fitted.coldItems = standIn(trial.run.standIns.items);
    return fitted;
}

std::shared_ptr<const Lists> Pipeline::ranked(const Trial& trial, std::span<const Index> users,
                                              const Job& job) const {
    const Settings& settings = trial.run.model.settings;
    const std::size_t needed = poolSize(trial.run.rerank, trial.run.top);
    const StageCache::Depth depth{needed, std::max(needed, trial.reach.list)};
    const Key key =
        withSettings(withStandIns(source_->key(trial.fold).with("rank"), trial.run), settings, Stage::Rank)
            .withAll(users);
    return cache().obtain<Lists>(key, depth, job, [&](const auto&) {
        const RunModels fitted = models(trial, job.part(0, 2));
        const Stopwatch stopwatch(trial, &StageSeconds::rank);
        const Job ranking = job.part(1, 2);
        ranking.begin(Text::tr("Ranking with %1").with(settings.description().label));
        return std::make_shared<const Lists>(
            rankUsers(fitted, *judgedFold(trial, ranking), users, depth.made, ranking));
    });
}

std::shared_ptr<const JudgedLists> Pipeline::lists(const Trial& trial, const Job& job) const {
    return lists(trial, fold(trial.fold, job.part(0, 10))->judged, job);
}

std::shared_ptr<const JudgedLists> Pipeline::lists(const Trial& trial, std::span<const Index> users,
                                                   const Job& job) const {
    // Checked here too, since ranked lists that are remembered skip the fit.
    require(trial.run);
    const Key key = listsKey(trial, users);
    return cache().obtain<JudgedLists>(key, job, [&] {
        const Run& run = trial.run;
        if (const std::optional<std::string> bytes = stored(key)) {
            return judge(storedLists(*bytes), users, run.top, fold(trial.fold, job)->test);
        }
        std::shared_ptr<const Lists> final = ranked(trial, users, job);
        const Stopwatch stopwatch(trial, &StageSeconds::rank);
        if (run.rerank) {
            job.begin(Text::tr("Re-ranking"));
            const std::shared_ptr<const Fold> rows = fold(trial.fold, job);
            final = std::make_shared<const Lists>(rerankLists(
                *final, users, *run.rerank, run.top, *categoriesIn(*rows), *tastes(trial.fold, job), job));
        }
        return judge(*final, users, run.top, fold(trial.fold, job)->test);
    });
}

std::shared_ptr<const Ragged<float>> Pipeline::predictions(const Trial& trial, const Job& job) const {
    const Key key = predictionsKey(trial);
    return cache().obtain<Ragged<float>>(key, job, [&] {
        const std::optional<std::string> bytes = stored(key);
        return bytes ? storedPredictions(*bytes)
                     : predictTestRatings(*model(trial, job), trial.run.model.settings,
                                          *fold(trial.fold, job), job);
    });
}

std::shared_ptr<const Measurement> Pipeline::measurement(const Trial& trial, const Metric& metric,
                                                         const Job& job) const {
    if (!obstacle(metric).empty() ||
        (metric.needsPredictions && !trial.run.model.method->has<RatingPredictor>())) {
        return std::make_shared<const Measurement>();
    }
    return cache().obtain<Measurement>(listsKey(trial, {}).with(metric.key), job, [&] {
        const std::shared_ptr<const Fold> rows =
            metric.needsPredictions ? fold(trial.fold, job.part(0, 10)) : judgedFold(trial, job);
        // Rating errors need no ranking, only the users.
        const std::shared_ptr<const JudgedLists> judged =
            metric.needsPredictions
                ? std::make_shared<const JudgedLists>(judge(
                      Lists(std::vector<std::size_t>(rows->judged.size())), rows->judged, 0, rows->test))
                : lists(trial, job);
        const Stopwatch stopwatch(trial, &StageSeconds::measure);
        const std::shared_ptr<const Tastes> mixes =
            metric.need == Need::Categories ? tastes(trial.fold, job) : nullptr;
        job.begin(Text::tr("Measuring"));
        const std::shared_ptr<const Ragged<float>> predicted =
            metric.needsPredictions ? predictions(trial, job) : nullptr;
        const auto histories = [&] {
            return historyBits(*rows->training, cache(), stepKey(trial.fold), job);
        };
        return measure(metric,
                       {*rows, *judged, categoriesIn(*rows), mixes.get(), job, predicted.get(), histories});
    });
}

} // namespace recscope
