#include "engine/evaluation/fold_source.h"

namespace recscope {

SplitFolds::SplitFolds(std::shared_ptr<const Dataset> data, Protocol rules, FoldUse purpose,
                       std::shared_ptr<StageCache> shared)
    : dataset(std::move(data)),
      protocol(std::move(rules)),
      use(purpose),
      cache(shared ? std::move(shared)
                   : std::make_shared<StageCache>(
                         StageCache::budgetFor(dataset->rows.size(), dataset->items->size()))) {
    // A side check has the folds that an evaluation would have.
    key_ = preparedKey(protocol.filters).with(static_cast<int>(std::max(use, FoldUse::SideCheck)));
    key_ = withFields(withSettings(key_, protocol.split.settings, Stage::Split), protocolFields(), protocol,
                      Stage::Fit);
}

Key SplitFolds::preparedKey(const Filters& filters) const {
    return withFields(dataset->fingerprint.with(RECSCOPE_VERSION), filterFields(), filters);
}

std::shared_ptr<const PreparedData> SplitFolds::prepared(const Filters& filters, const Job& job) const {
    return cache->obtain<PreparedData>(preparedKey(filters), job,
                                       [&] { return prepare(*dataset, filters, job); });
}

std::shared_ptr<const Fold> SplitFolds::fold(std::size_t index, const Job& job) const {
    return cache->obtain<Fold>(key(index), job, [&] {
        return makeFold(dataset, prepared(protocol.filtersBeforeSplit(), job), protocol, use, index, job);
    });
}

} // namespace recscope
