#include "engine/data/summary.h"
#include "engine/data/user_sample.h"
#include "engine/evaluation/pipeline.h"

namespace recscope {
namespace {

/// Another source's folds with a fixed sample of their test users.
class SampledFolds final : public DerivedFolds {
public:
    using DerivedFolds::DerivedFolds;

    [[nodiscard]] Key key(std::size_t index) const override { return inner().key(index).with("sample"); }
    [[nodiscard]] std::shared_ptr<const Fold> fold(std::size_t index, const Job& job) const override {
        return origin().cache->obtain<Fold>(
            key(index), job, [&] { return withSampledUsers(*inner().fold(index, job), origin().protocol); });
    }
};

/// With `unfiltered`, also those that the filters on the training set dropped.
RawRows trainingRowsOf(const RawRows& rows, const Fold& fold, bool unfiltered) {
    const RowSides& sides = *fold.sides;
    const auto isTraining = [&](Index row) {
        return !sides.isLater(row) &&
               (unfiltered || fold.training->byUser[rows.users[row]].placeOf(rows.items[row]));
    };
    if (sides.returns.empty()) {
        return rows.select(isTraining);
    }
    RawRows known = rows;
    std::erase_if(known.returns, [&sides, first = known.returns.data()](const Return& each) {
        return !sides.returns[static_cast<std::size_t>(&each - first)];
    });
    return known.select(isTraining);
}

/// Cuts the training set as the test set was cut from the whole.
SplitSpec validationSplit(const Pipeline& pipeline, const Dataset& training, const Fold& outer) {
    SplitSpec split = pipeline.protocol().split;
    const Settings& settings = split.settings;
    if (const std::optional<TimeSpan> period = pipeline.testPeriod();
        period && settings.overruling(settings.parameter("test")) != nullptr) {
        const Time start = period->first - (period->last + 1 - period->first);
        const std::optional<TimeSpan> known = timeSpanOf(training.rows.times);
        split = parseSplit("temporal");
        if (known && start > known->first && start <= known->last) {
            split.settings.set("from", static_cast<double>(start));
        }
        return split;
    }
    if (isOffered(split)) {
        return split;
    }
    if (split.method->about.need == DataRequirement::Times) {
        split = parseSplit("temporal");
        split.settings.set("test", std::clamp(static_cast<double>(outer.test.size()) /
                                                  static_cast<double>(outer.training->byUser.size()),
                                              0.02, 0.2));
        return split;
    }
    // Lists for real use are for what comes next, whatever kind of data it is.
    if (!outer.sides->testsFile && training.hasTimes && outer.test.size() == 0) {
        return parseSplit("temporal");
    }
    const auto newUsers = std::ranges::count_if(
        outer.testUsers, [&](Index user) { return outer.training->byUser.length(user) == 0; });
    return outer.steps && 2 * newUsers > std::ssize(outer.testUsers) ? latestUsersSplit()
                                                                     : defaultSplit(training);
}

} // namespace

Pipeline firstFoldOf(const Pipeline& pipeline) {
    return pipeline.withSource(std::make_shared<const DerivedFolds>(pipeline.source(), 1));
}

Pipeline validationOf(const Pipeline& pipeline, const Job& job, std::size_t fold) {
    const SplitFolds& origin = pipeline.source()->origin();
    const Key key = origin.key(fold).with("validation");
    const std::shared_ptr<const Fold> outer = origin.fold(fold, job);
    Protocol protocol = origin.protocol;
    // The outer training set's k-core was counted with the validation set.
    const bool filtersAgain = protocol.split.method->filtersAfterSplit;
    const std::shared_ptr<const Dataset> inner = origin.cache->obtain<Dataset>(key, job, [&] {
        // Unmerged interactions, so that events and repeats count as they will in the test set.
        const std::shared_ptr<const PreparedData> prepared = pipeline.beforeSplit(job);
        Dataset training = origin.dataset->withRows(
            trainingRowsOf(prepared->rowsOf(*origin.dataset).rows, *outer, filtersAgain), {}, key);
        training.items = outer->training->items;
        return training;
    });
    if (!filtersAgain) {
        protocol.filters = {protocol.filters.duplicates, protocol.filters.minRating};
    }
    protocol.split = validationSplit(pipeline, *inner, *outer);
    if (origin.protocol.predictsNext(*origin.dataset)) {
        protocol.predict = Predict::Next;
    }
    return firstFoldOf(pipeline.withSource(
        std::make_shared<const SplitFolds>(inner, protocol, FoldUse::SideCheck, origin.cache)));
}

std::optional<Pipeline> sampleOf(const Pipeline& pipeline, const Job& job) {
    if (pipeline.dataset().users->size() < minUsersToSample ||
        pipeline.fold(0, job)->testUsers.size() < minUsersToSample) {
        return std::nullopt;
    }
    return Pipeline(std::make_shared<const SampledFolds>(pipeline.source(), 1));
}

Pipeline servingOf(const Pipeline& pipeline) {
    Protocol protocol = withWholeTestSet(pipeline).protocol();
    protocol.split = noSplit();
    if (pipeline.dataset().isItemsOnly()) {
        protocol.filters = {};
        protocol.minSupport = 0;
    }
    return pipeline.withProtocol(std::move(protocol), FoldUse::ServingNewItems);
}

Pipeline withWholeTestSet(const Pipeline& pipeline) {
    Protocol protocol = pipeline.protocol();
    protocol.relevant.reset();
    protocol.target.clear();
    return pipeline.withProtocol(std::move(protocol), pipeline.source()->origin().use);
}

Pipeline uncached(const Pipeline& pipeline) {
    return {pipeline.source()->origin().dataset, pipeline.protocol()};
}

} // namespace recscope
