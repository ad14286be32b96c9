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
                         .withNewItems = true,
                         .served = true});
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
    // The outer training set's k-core was counted with the validation set.
    const bool filtersAgain = protocol_.split.method->filtersAfterCut;
    const std::shared_ptr<const Dataset> inner = cache_->obtain<Dataset>(key, job, [&] {
        // Raw rows, so that events and repeats are judged as they will be on the test rows.
        const std::shared_ptr<const Prepared> prepared = beforeCut(job);
        const RawRows& rows = prepared->rowsOf(*dataset_).rows;
        const std::shared_ptr<const Fold> outer = fold(0, job);
        const auto isTraining = [&](Index row) {
            return (outer->laterRows.empty() || !outer->laterRows[row]) &&
                   (filtersAgain || outer->training->byUser[rows.users[row]].placeOf(rows.items[row]));
        };
        Dataset training = dataset_->withRows(rows.select(isTraining), {}, key);
        training.items = outer->training->items;
        return training;
    });
    Protocol protocol = protocol_;
    if (!filtersAgain) {
        protocol.filters = {protocol_.filters.duplicates, protocol_.filters.minRating};
    }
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
