#include "engine/study/pipeline.h"

#include "engine/compute/random.h"
#include "engine/data/user_sample.h"
#include "engine/models/history_bits.h"
#include "engine/models/profile/interview_tree.h"
#include "engine/ranking/ranker.h"
#include "engine/study/filter_words.h"
#include "engine/study/stored_results.h"
#include "engine/text/error.h"

#include <algorithm>

namespace recscope {
namespace {

/// Adds the method's name and those of its settings that belong to `last` or an earlier stage.
Key withSettings(Key key, const Settings& settings, Stage last) {
    key = key.with(settings.description().name).with(settings.fileStamp()).with(settings.namesText());
    for (const Parameter& parameter : settings.description().parameters) {
        key = parameter.stage <= last ? key.with(settings.number(parameter.key)) : key;
    }
    return key;
}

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

Key withOptional(Key key, std::optional<double> value) {
    return value ? key.with(*value) : key.with("none");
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

Pipeline::Pipeline(std::shared_ptr<const Dataset> dataset, Protocol protocol,
                   std::shared_ptr<StageCache> cache, std::shared_ptr<const ResultStore> store)
    : dataset_(std::move(dataset)),
      protocol_(std::move(protocol)),
      cache_(cache ? std::move(cache)
                   : std::make_shared<StageCache>(
                         StageCache::budgetFor(dataset_->rows.size(), dataset_->items->size()))),
      store_(std::move(store)),
      categories_(findCategories(*dataset_->items, protocol_.categories)),
      folds_(foldCount(protocol_.split)) {}

std::optional<std::string> Pipeline::stored(Key key) const {
    return store_ ? store_->load(key) : std::nullopt;
}

void Pipeline::store(Key key, std::string_view bytes) const {
    if (store_) {
        store_->save(key, bytes);
    }
}

void Pipeline::keep(const Run& run, const Job& job) const {
    for (std::size_t index = 0; index < folds_ && store_; ++index) {
        const Trial trial{run, index};
        const std::shared_ptr<const Fold> rows = fold(index, job);
        if (const Key key = listsKey(trial, rows->judged); !rows->judged.empty() && !stored(key)) {
            store(key, storedForm(lists(trial, job)->lists));
        }
        if (const Key key = predictionsKey(trial); run.model.method->predictsRatings && !stored(key)) {
            store(key, storedForm(*predictions(trial, job)));
        }
    }
}

Key Pipeline::preparedKey(const Filters& filters) const {
    Key key = dataset_->fingerprint.with(RECSCOPE_VERSION);
    for (const std::string& event : filters.selection.events) {
        key = key.with(event);
    }
    for (const auto& [option, value] : filterOptions(filters)) {
        key = key.with(option).with(value);
    }
    return key;
}

Key Pipeline::foldKey(std::size_t index) const {
    return withOptional(withSettings(preparedKey(protocol_.filters), protocol_.split.settings, Stage::Split),
                        protocol_.relevant)
        .with(protocol_.minSupport)
        .with(protocol_.target)
        .with(protocol_.repeats)
        .with(protocol_.withNewItems)
        .with(protocol_.served)
        .with(protocol_.seed)
        .with(index)
        .with(index % refit_)
        .with(addedKey_.low());
}

Key Pipeline::listsKey(const Trial& trial, std::span<const Index> users) const {
    const Run& run = trial.run;
    const Key key =
        withSettings(withStandIns(foldKey(trial.fold), run), run.model.settings, Stage::Rerank).with(run.top);
    return (run.rerank ? withSettings(key, run.rerank->settings, Stage::Rerank) : key)
        .with(protocol_.categories)
        .with(isSampled_)
        .withAll(users);
}

Key Pipeline::predictionsKey(const Trial& trial) const {
    return withSettings(foldKey(trial.fold).with("predict").with(isSampled_), trial.run.model.settings,
                        Stage::Rank);
}

std::shared_ptr<const Prepared> Pipeline::prepared(const Filters& filters, const Job& job) const {
    return cache_->obtain<Prepared>(preparedKey(filters), job,
                                    [&] { return prepare(*dataset_, filters, job); });
}

std::shared_ptr<const Fold> Pipeline::fold(std::size_t index, const Job& job) const {
    const auto whole = [&] {
        return cache_->obtain<Fold>(foldKey(index), job, [&] {
            const Pipeline plain = withProtocol(protocol_);
            if (added_) {
                return recscope::withAddedUsers(*plain.fold(index, job), *added_, protocol_);
            }
            return index % refit_ > 0 ? withStaleFit(*plain.fold(index, job),
                                                     *plain.fold(index - index % refit_, job), protocol_)
                                      : makeFold(*dataset_, *beforeCut(job), protocol_, index, job);
        });
    };
    return isSampled_ ? cache_->obtain<Fold>(foldKey(index).with("sample"), job,
                                             [&] { return withSampledUsers(*whole(), protocol_); })
                      : whole();
}

std::shared_ptr<const Fold> Pipeline::judgedFold(const Trial& trial, const Job& job) const {
    std::shared_ptr<const Fold> whole = fold(trial.fold, job.part(0, 10));
    const ModelSpec& asking = trial.run.modelForNewUsers();
    if (!asking.method->asksQuestions) {
        return whole;
    }
    return cache_->obtain<Fold>(
        withSettings(foldKey(trial.fold).with("asked").with(isSampled_), asking.settings, Stage::Fit), job,
        [&] {
            return interviewed(*whole, countingEveryRow().fold(trial.fold, job)->test,
                               *model({{asking}, trial.fold, {}, trial.spent}, job)->interview());
        });
}

std::shared_ptr<const Tastes> Pipeline::tastes(std::size_t fold, const Job& job) const {
    if (categories_ == nullptr) {
        return nullptr;
    }
    return cache_->obtain<Tastes>(foldKey(fold).with("tastes").with(categories_->name), job, [&] {
        const std::shared_ptr<const Fold> rows = this->fold(fold, job);
        return tastesOf(rows->training->byUser, *categoriesIn(*rows), job);
    });
}

std::shared_ptr<const Model> Pipeline::model(const Trial& trial, const Job& job) const {
    require(trial.run);
    if (trial.fold % refit_ > 0) {
        return model({trial.run, trial.fold - trial.fold % refit_, trial.reach, trial.spent}, job);
    }
    const ModelSpec& spec = trial.run.model;
    Settings settings = spec.settings;
    StageCache::Depth depth;
    if (const Parameter* parameter = depthParameter(spec)) {
        depth.needed = settings.count(parameter->key);
        depth.made = std::max(depth.needed, trial.reach.model);
        settings.set(parameter->key, static_cast<double>(depth.made));
    }
    return cache_->obtain<Model>(
        withSettings(foldKey(trial.fold).with("fit"), settings, Stage::Fit), depth, job,
        [&](const std::shared_ptr<SharedWork>& work) {
            const std::shared_ptr<const Training> training = fold(trial.fold, job.part(0, 10))->training;
            const Stopwatch stopwatch(trial, &StageSeconds::fit);
            const Job fitting = job.doing(work);
            fitting.begin(Text::tr("Fitting %1").with(spec.method->about.label));
            // A stream of its own, or a model's draws would follow the split's.
            const std::uint64_t seed = mixed(mixed(protocol_.seed, Key().with("fit").low()), trial.fold);
            // Folds share what they make of the items' words, unless the test side takes some labels away.
            const Key catalogue =
                (training->items == dataset_->items ? dataset_->fingerprint : stepKey(trial.fold))
                    .with(protocol_.seed)
                    .withAll(training->knownItems);
            return spec.method->fit({training, settings, seed, fitting, *cache_, stepKey(trial.fold),
                                     catalogue, mixed(protocol_.seed, Key().with("items").low())});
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
        withSettings(withStandIns(foldKey(trial.fold).with("rank"), trial.run), settings, Stage::Rank)
            .withAll(users);
    return cache_->obtain<Lists>(key, depth, job, [&](const auto&) {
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
    return cache_->obtain<JudgedLists>(key, job, [&] {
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
    return cache_->obtain<Ragged<float>>(key, job, [&] {
        const std::optional<std::string> bytes = stored(key);
        return bytes ? storedPredictions(*bytes)
                     : predictTestRatings(*model(trial, job), trial.run.model.settings,
                                          *fold(trial.fold, job), job);
    });
}

std::shared_ptr<const Measurement> Pipeline::measurement(const Trial& trial, const Metric& metric,
                                                         const Job& job) const {
    if (!obstacle(metric).empty() || (metric.needsPredictions && !trial.run.model.method->predictsRatings)) {
        return std::make_shared<const Measurement>();
    }
    return cache_->obtain<Measurement>(listsKey(trial, {}).with(metric.key), job, [&] {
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
            return historyBits(*rows->training, *cache_, stepKey(trial.fold), job);
        };
        return measure(metric,
                       {*rows, *judged, categoriesIn(*rows), mixes.get(), job, predicted.get(), histories});
    });
}

} // namespace recscope
