#include "ui/common/stores.h"

#include "engine/compute/kernels.h"
#include "engine/compute/linear_algebra.h"
#include "engine/import/dataset_cache.h"

namespace recscope::ui {
namespace {

/// The version alone would not tell two builds from changed sources apart.
Key programKey() {
    static const Key key = Key().with(RECSCOPE_VERSION).withFile("/proc/self/exe", {});
    return key;
}

} // namespace

std::shared_ptr<const ResultStore> openResultStore(const std::filesystem::path& folder) {
    constexpr std::uintmax_t budget = 512U << 20U;
    auto store =
        std::make_shared<const ResultStore>(folder, programKey().with(vectorTarget()).with(blasKernel()));
    store->trim(budget);
    return store;
}

std::shared_ptr<const ResultStore> openShardStore(const std::filesystem::path& folder,
                                                  ResultStore::Writing writing) {
    return std::make_shared<const ResultStore>(folder, programKey(), writing);
}

std::shared_ptr<const Dataset> openDataset(const ImportOptions& options, const Job& job) {
    constexpr std::uintmax_t budget = std::uintmax_t{4} << 30U;
    const ResultStore store(resultsFolder().parent_path() / "parsed", programKey());
    std::shared_ptr<const Dataset> dataset = importThrough(store, options, job);
    store.trim(budget);
    return dataset;
}

} // namespace recscope::ui
