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

} // namespace

Pipeline firstFoldOf(const Pipeline& pipeline) {
    return pipeline.withSource(std::make_shared<const DerivedFolds>(pipeline.source(), 1));
}

Pipeline validationOf(const Pipeline& pipeline, const Job& job) {
    const SplitFolds& origin = pipeline.source()->origin();
    const Key key = origin.key(0).with("validation");
    Protocol protocol = origin.protocol;
    // The outer training set's k-core was counted with the validation set.
    const bool filtersAgain = protocol.split.method->filtersAfterSplit;
    const std::shared_ptr<const Dataset> inner = origin.cache->obtain<Dataset>(key, job, [&] {
        // Unmerged interactions, so that events and repeats count as they will in the test set.
        const std::shared_ptr<const PreparedData> prepared = pipeline.beforeSplit(job);
        const RawRows& rows = prepared->rowsOf(*origin.dataset).rows;
        const std::shared_ptr<const Fold> outer = origin.fold(0, job);
        const auto isTraining = [&](Index row) {
            return (outer->laterRows.empty() || !outer->laterRows[row]) &&
                   (filtersAgain || outer->training->byUser[rows.users[row]].placeOf(rows.items[row]));
        };
        Dataset training = origin.dataset->withRows(rows.select(isTraining), {}, key);
        training.items = outer->training->items;
        return training;
    });
    if (!filtersAgain) {
        protocol.filters = {protocol.filters.duplicates, protocol.filters.minRating};
    }
    if (std::ranges::count(splitMethods(), protocol.split.method,
                           [](const SplitMethod& method) { return &method; }) == 0) {
        protocol.split = defaultSplit(*inner);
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
