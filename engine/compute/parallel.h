#pragma once

#include "engine/compute/job.h"
#include "engine/compute/ragged.h"

#include <atomic>
#include <functional>
#include <optional>
#include <utility>

namespace recscope {

/// Caps the threads of all later work; 0 means all cores.
void limitThreads(std::size_t count);

/// A range of indices that one thread works on.
struct Block {
    Index begin = 0;
    Index end = 0;
};

/// Hands out `[0, count)` in blocks whose bounds do not depend on the number of threads.
class WorkQueue {
public:
    WorkQueue(std::size_t count, std::size_t blockSize, const Job& job)
        : count_(count), blockSize_(blockSize), job_(job) {}

    /// Reports progress, and throws Cancelled once the job is stopped.
    std::optional<Block> next();

    template <typename Visit>
    void forEach(Visit visit) {
        while (const std::optional<Block> block = next()) {
            for (Index index = block->begin; index < block->end; ++index) {
                visit(index);
            }
        }
    }

private:
    std::size_t count_;
    std::size_t blockSize_;
    const Job& job_;
    std::atomic<std::size_t> taken_ = 0;
};

/// Runs `worker` once per thread. It sets up its scratch space, and then empties the shared queue.
void inParallel(std::size_t count, const Job& job, const std::function<void(WorkQueue&)>& worker,
                std::size_t blockSize = 32);

template <typename T>
Ragged<T> joinedRows(std::vector<std::vector<T>> rows) {
    Ragged<T> joined;
    joined.reserve(std::transform_reduce(rows.begin(), rows.end(), std::size_t{0}, std::plus<>(),
                                         [](const std::vector<T>& row) { return row.size(); }));
    for (std::vector<T>& row : rows) {
        joined.appendRow(std::exchange(row, {}));
    }
    return joined;
}

/// The vectors that `rowAt(index)` gives, for rows whose lengths are not known beforehand.
template <typename T, typename RowAt>
Ragged<T> rowsInParallel(std::size_t count, const Job& job, const RowAt& rowAt) {
    std::vector<std::vector<T>> rows(count);
    inParallel(count, job,
               [&](WorkQueue& queue) { queue.forEach([&](Index index) { rows[index] = rowAt(index); }); });
    return joinedRows(std::move(rows));
}

} // namespace recscope
