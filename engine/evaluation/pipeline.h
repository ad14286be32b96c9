#pragma once

#include "engine/compute/result_store.h"
#include "engine/compute/stage_cache.h"
#include "engine/evaluation/fold_source.h"
#include "engine/evaluation/run.h"
#include "engine/metrics/metric.h"
#include "engine/ranking/list_maker.h"

namespace recscope {

/// How long to make a model's neighbour lists and the ranked lists, so that the other points of a sweep find
/// them long enough. It never changes a result.
struct CacheDepth {
    std::size_t model = 0;
    std::size_t list = 0;
};

/// What serves all of these runs.
CacheDepth cacheDepthOf(std::span<const Run> runs);

/// Time spent now: a stage that was remembered costs nothing.
struct StageSeconds {
    double fit = 0;
    double rank = 0;
    double measure = 0;
};

/// A run's time and memory on the first fold, with nothing cached.
struct RunCost {
    double fitSeconds = 0;
    /// For all test users, re-ranking included.
    double rankSeconds = 0;
    /// Of the fitted model, without the training interactions.
    std::size_t modelBytes = 0;
};

/// One run on one fold.
struct FoldRun {
    Run run;
    std::size_t fold = 0;
    CacheDepth cacheDepth;
    /// Where to add the time taken, if anywhere.
    StageSeconds* spent = nullptr;
};

/// Who was evaluated in a trial, and how many hits they had.
struct EvaluationCounts {
    std::size_t testUsers = 0;
    /// Those without a training interaction.
    std::size_t newUsers = 0;
    std::size_t hits = 0;
    std::size_t returningHits = 0;
    /// The lists that were evaluated: one for each test user, or for each of their steps.
    std::size_t cases = 0;
    /// On all lists, and on returning users' lists.
    Ratio fallbackPlaces;
    Ratio returningFallbackPlaces;
    /// Among all hits. Empty where the split holds items out on purpose.
    Ratio hitsOnNewItems;
    /// The run could score items without training interactions, and was not given them.
    bool lacksNewItems = false;

    /// The precision for new users who were interviewed, and Popular's under the same exclusions.
    Ratio interviewed;
    Ratio interviewedByPopular;

    Fold::Sample sample = Fold::Sample::None;
    /// What users should know of the fit. Mostly empty.
    Text warning;

    [[nodiscard]] std::size_t bytes() const { return sizeof *this; }
};

/// The stages from a data set to a measurement. Each is remembered under a key made of exactly what it
/// depends on, so a change repeats only the stages after it. Cheap to copy, and safe to share between
/// threads.
class Pipeline {
public:
    /// Throws Error if the protocol names categories that the items do not have.
    explicit Pipeline(std::shared_ptr<const FoldSource> source,
                      std::shared_ptr<const ResultStore> store = nullptr);
    /// On the folds of the protocol's split. Without a cache, it makes its own.
    Pipeline(std::shared_ptr<const Dataset> dataset, Protocol protocol,
             std::shared_ptr<StageCache> cache = nullptr, std::shared_ptr<const ResultStore> store = nullptr)
        : Pipeline(std::make_shared<const SplitFolds>(std::move(dataset), std::move(protocol),
                                                      FoldUse::Evaluation, std::move(cache)),
                   std::move(store)) {}

    [[nodiscard]] const std::shared_ptr<const FoldSource>& source() const { return source_; }
    [[nodiscard]] const Dataset& dataset() const { return *source_->origin().dataset; }
    [[nodiscard]] const Protocol& protocol() const { return source_->origin().protocol; }
    /// Null if the items have none.
    [[nodiscard]] const LabelColumn* categories() const { return categories_; }
    /// The same, as far as the fold's training side knows them.
    [[nodiscard]] const LabelColumn* categoriesIn(const Fold& fold) const {
        return findCategories(*fold.training->items, protocol().categories);
    }
    /// Differs wherever a run's results could.
    [[nodiscard]] Key key() const { return key_; }
    [[nodiscard]] std::size_t folds() const { return source_->count(); }

    // These keep the cache and the store.
    [[nodiscard]] Pipeline withSource(std::shared_ptr<const FoldSource> source) const {
        return Pipeline(std::move(source), store_);
    }
    [[nodiscard]] Pipeline withProtocol(Protocol protocol, FoldUse use = FoldUse::Evaluation) const;
    [[nodiscard]] Pipeline withSplit(SplitSpec split, FoldUse use = FoldUse::Evaluation) const;

    /// Empty without a store, or if that has no such result.
    [[nodiscard]] std::optional<std::string> stored(Key key) const;
    void store(Key key, std::string_view bytes) const;
    /// Stores the run's lists and predictions, so that a later process measures it without a fit.
    void keep(const Run& run, const Job& job) const;

    /// Why something cannot work on this data, with the way out. Empty if it can.
    [[nodiscard]] Text unmetRequirement(const Text& subject, DataRequirement need) const;
    [[nodiscard]] Text unmetRequirement(const Metric& metric) const;
    [[nodiscard]] Text unmetRequirement(const Run& run) const;
    /// Throws the run's unmet requirement as an Error, if it has one.
    void require(const Run& run) const;

    [[nodiscard]] Text warning(const FoldRun& foldRun, const Job& job) const;

    /// Of a temporal split. Empty for any other, and for dates that cannot work.
    [[nodiscard]] std::optional<TimeSpan> testPeriod() const;
    /// The whole data under all filters.
    [[nodiscard]] std::shared_ptr<const PreparedData> prepared(const Job& job) const {
        return source_->origin().prepared(protocol().filters, job);
    }
    /// What the split is given. A split by time leaves some filters until after its cut.
    [[nodiscard]] std::shared_ptr<const PreparedData> beforeSplit(const Job& job) const {
        return source_->origin().prepared(protocol().filtersBeforeSplit(), job);
    }
    [[nodiscard]] std::shared_ptr<const Fold> fold(std::size_t index, const Job& job) const {
        return source_->fold(index, job);
    }
    /// The same, unless the run interviews new users: what it asks them then leaves the test set.
    [[nodiscard]] std::shared_ptr<const Fold> testFold(const FoldRun& foldRun, const Job& job) const;
    /// Null if the items have no categories.
    [[nodiscard]] std::shared_ptr<const CategoryProfiles> userProfiles(std::size_t fold,
                                                                       const Job& job) const;
    [[nodiscard]] std::shared_ptr<const Model> model(const FoldRun& foldRun, const Job& job) const;
    [[nodiscard]] RunModels models(const FoldRun& foldRun, const Job& job) const;
    /// The run's model, with what its fit chose for the settings that were left to the data.
    [[nodiscard]] ModelSpec settledModel(const FoldRun& foldRun, const Job& job) const;
    /// The run, with the members that suit the data if it is a blend that names none.
    [[nodiscard]] Run withMembers(Run run) const;
    /// The final lists of the fold's test cases.
    [[nodiscard]] std::shared_ptr<const TestLists> lists(const FoldRun& foldRun, const Job& job) const;
    /// The final lists of any cases, such as users. Their numbers ascend.
    [[nodiscard]] std::shared_ptr<const TestLists> lists(const FoldRun& foldRun, std::span<const Index> cases,
                                                         const Job& job) const;
    [[nodiscard]] std::shared_ptr<const EvaluationCounts> counts(const FoldRun& foldRun,
                                                                 const Job& job) const;
    /// Over the fold's test cases. Has no values if the metric does not apply.
    [[nodiscard]] std::shared_ptr<const Measurement> measurement(const FoldRun& foldRun, const Metric& metric,
                                                                 const Job& job) const;

    /// For a result that depends on this pipeline and on what `subject` names.
    template <typename Result, typename Make>
    [[nodiscard]] std::shared_ptr<const Result> remember(std::string_view subject, const Job& job,
                                                         Make make) const {
        return cache().obtain<Result>(key().with(subject), job, make);
    }

private:
    [[nodiscard]] Text unmetFileRequirement(const Settings& model) const;
    [[nodiscard]] Text unmetModelRequirement(const ModelSpec& spec) const;
    [[nodiscard]] Text unmetMemberRequirement(const Run& run) const;
    [[nodiscard]] std::vector<FittedSpec> members(const Settings& blend, std::size_t fold,
                                                  const Job& job) const;
    [[nodiscard]] std::vector<double> blendWeights(const Settings& blend, std::size_t fold,
                                                   const Job& job) const;
    [[nodiscard]] std::shared_ptr<const Model> blend(const FoldRun& foldRun, const Job& job) const;
    /// The blend, with these cases' candidates remembered, so that other weights only rank again.
    [[nodiscard]] std::shared_ptr<const Model> withCandidates(const FittedSpec& blend, std::size_t fold,
                                                              std::span<const Index> cases,
                                                              const Job& job) const;
    /// With a blend's members, and with enough candidates for the run's lists.
    [[nodiscard]] ModelSpec rankingModel(const Run& run) const;
    void addInterviewed(EvaluationCounts& counts, const FoldRun& foldRun, const Job& job) const;
    [[nodiscard]] StageCache& cache() const { return *source_->origin().cache; }
    [[nodiscard]] Key stepKey(std::size_t fold) const { return source_->trainingKey(fold).with("step"); }
    [[nodiscard]] Key listsKey(const FoldRun& foldRun, std::span<const Index> cases) const;
    [[nodiscard]] Key predictionsKey(const FoldRun& foldRun) const;
    [[nodiscard]] std::shared_ptr<const Lists> ranked(const FoldRun& foldRun, std::span<const Index> cases,
                                                      const Job& job) const;

    [[nodiscard]] std::shared_ptr<const Ragged<float>> predictions(const FoldRun& foldRun,
                                                                   const Job& job) const;

    std::shared_ptr<const FoldSource> source_;
    std::shared_ptr<const ResultStore> store_;
    const LabelColumn* categories_;
    /// Of the protocol's fields, with those that do not shape the folds.
    Key protocolKey_;
    Key key_;
};

// Pipelines on other sources of folds.

Pipeline firstFoldOf(const Pipeline& pipeline);
/// On one fold's training set alone, split once more in the same way. It cannot see that fold's test set.
Pipeline validationOf(const Pipeline& pipeline, const Job& job, std::size_t fold = 0);
/// For estimates: it evaluates a fixed sample of the first fold's users, with the same fits, and stores
/// nothing. Empty where there are too few test users for that to save time.
std::optional<Pipeline> sampleOf(const Pipeline& pipeline, const Job& job);
/// For real use: it learns from all interactions, and its catalogue also has the items without any.
Pipeline servingOf(const Pipeline& pipeline);
/// The same split, with no test interaction left out for its rating or its event.
Pipeline withWholeTestSet(const Pipeline& pipeline);
/// With no result cached or stored, for measuring times.
Pipeline uncached(const Pipeline& pipeline);

} // namespace recscope
