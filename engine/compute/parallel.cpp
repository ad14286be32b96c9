#include "engine/compute/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace recscope {

void limitThreads(std::size_t count) {
    static std::optional<tbb::global_control> limit;
    limit.reset();
    if (count > 0) {
        const auto cores = static_cast<std::size_t>(tbb::info::default_concurrency());
        limit.emplace(tbb::global_control::max_allowed_parallelism, std::min(count, cores));
    }
}

std::optional<Block> WorkQueue::next() {
    const std::size_t begin = taken_.fetch_add(blockSize_);
    if (begin >= count_) {
        return std::nullopt;
    }
    job_.report(static_cast<double>(begin) / static_cast<double>(count_));
    return Block{static_cast<Index>(begin), static_cast<Index>(std::min(begin + blockSize_, count_))};
}

void inParallel(std::size_t count, const Job& job, const std::function<void(WorkQueue&)>& worker,
                std::size_t blockSize) {
    WorkQueue queue(count, blockSize, job);
    const std::size_t threads =
        tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    const std::size_t blocks = (count + blockSize - 1) / blockSize;
    // Isolated, so that a thread which is making a cached result never picks up work that waits for it.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(
            std::size_t{0}, std::min(threads, blocks), [&](std::size_t) { worker(queue); },
            tbb::simple_partitioner());
    });
}

} // namespace recscope
