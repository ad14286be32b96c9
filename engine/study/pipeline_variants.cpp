#include "engine/data/user_sample.h"
#include "engine/study/pipeline.h"

#include <algorithm>

namespace recscope {

Pipeline Pipeline::firstFoldOnly() const {
    Pipeline first = *this;
    first.folds_ = 1;
    return first;
}

Pipeline Pipeline::withSplit(SplitSpec split) const {
    Protocol protocol = protocol_;
    protocol.split = std::move(split);
    return withProtocol(std::move(protocol));
}

Pipeline Pipeline::countingEveryRow() const {
    Protocol protocol = protocol_;
    protocol.relevant.reset();
    protocol.target.clear();
    return withProtocol(std::move(protocol));
}

Pipeline Pipeline::serving() const {
    return withProtocol({.filters = dataset_->isItemsOnly() ? Filters() : protocol_.filters,
                         .split = noSplit(),
                         .minSupport = dataset_->isItemsOnly() ? 0 : protocol_.minSupport,
                         .categories = protocol_.categories,
                         .seed = protocol_.seed,
                         .repeats = protocol_.repeats,
                         .withNewItems = true});
}

Pipeline Pipeline::refittingEvery(std::size_t folds) const {
    Pipeline seldom = *this;
    seldom.refit_ = folds;
    return seldom;
}

Pipeline Pipeline::withAddedUsers(std::shared_ptr<const Interactions> rows, Key key) const {
    Pipeline grown = firstFoldOnly().asSideCheck();
    grown.added_ = std::move(rows);
    grown.addedKey_ = key;
    return grown;
}

Pipeline Pipeline::asSideCheck() const {
    Pipeline side = *this;
    side.isSideCheck_ = true;
    return side;
}

Pipeline Pipeline::validation(const Job& job) const {
    const Key key = foldKey(0).with("validation");
    const std::shared_ptr<const Dataset> inner = cache_->obtain<Dataset>(key, job, [&] {
        // Raw rows, so that events and repeats are judged as they will be on the test rows.
        const std::shared_ptr<const Prepared> rows = prepared(job);
        return dataset_->withRows(fold(0, job)->trainingRowsOf(rows->rowsOf(*dataset_).rows), {}, key);
    });
    Protocol protocol = protocol_;
    protocol.filters = {protocol_.filters.duplicates, protocol_.filters.minRating};
    if (std::ranges::count(splitMethods(), protocol.split.method,
                           [](const SplitMethod& method) { return &method; }) == 0) {
        protocol.split = defaultSplit(*inner);
    }
    return Pipeline(inner, protocol, cache_, store_).firstFoldOnly().asSideCheck();
}

std::optional<Pipeline> Pipeline::sampled(const Job& job) const {
    if (dataset_->users->size() < fewestUsersToSample || fold(0, job)->judged.size() < fewestUsersToSample) {
        return std::nullopt;
    }
    Pipeline sample = firstFoldOnly();
    sample.isSampled_ = true;
    sample.store_ = nullptr;
    return sample;
}

} // namespace recscope
