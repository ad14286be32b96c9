#include "ui/common/stores.h"

#include "engine/compute/kernels.h"

namespace recscope::ui {
namespace {

/// The version alone would not tell two builds from changed sources apart.
Key programKey() {
    static const Key key = Key().with(RECSCOPE_VERSION).withFile("/proc/self/exe");
    return key;
}

} // namespace

std::shared_ptr<const ResultStore> openResultStore(const std::filesystem::path& folder) {
    constexpr std::uintmax_t budget = 512U << 20U;
    auto store = std::make_shared<const ResultStore>(folder, programKey().with(vectorTarget()));
    store->trim(budget);
    return store;
}

std::shared_ptr<const ResultStore> openShardStore(const std::filesystem::path& folder,
                                                  ResultStore::Writing writing) {
    return std::make_shared<const ResultStore>(folder, programKey(), writing);
}

void deleteCopiesOfData() {
    const std::filesystem::path folder = resultsFolder().parent_path() / "parsed";
    ResultStore(folder, {}).trim(0);
    std::error_code absent;
    remove(folder, absent);
}

} // namespace recscope::ui
