#include "engine/compute/stage_cache.h"

#include "engine/compute/memory.h"

namespace recscope {

std::size_t StageCache::budgetFor(std::size_t rows, std::size_t items) {
    constexpr std::size_t bytesPerRow = 200;
    const std::size_t side = std::min<std::size_t>(items, 1'000'000);
    return std::min(memoryBudget() / 2,
                    std::max(std::size_t{2} << 30U, rows * bytesPerRow) + side * side * sizeof(float));
}

void StageCache::setBudget(std::size_t budget) {
    const std::scoped_lock lock(mutex_);
    budget_ = budget;
    while (bytes_ > budget_) {
        drop(entries_.back().key);
    }
}

std::size_t StageCache::bytes() const {
    const std::scoped_lock lock(mutex_);
    return bytes_;
}

std::size_t StageCache::misses() const {
    const std::scoped_lock lock(mutex_);
    return misses_;
}

void StageCache::waitFor(const Making& making, std::size_t depth, const Job& job,
                         std::unique_lock<std::mutex>& lock) {
    const std::shared_ptr<SharedWork> work = making.work;
    const int interest = making.depth >= depth ? 1 : 0;
    work->waiting += interest;
    finished_.wait_for(lock, std::chrono::milliseconds(10));
    work->waiting -= interest;
    if (Text stage = work->progress.stage(); !stage.empty()) {
        job.begin(std::move(stage));
    }
    job.report(work->progress.share());
}

std::shared_ptr<const void>
StageCache::obtainEntry(Key key, Depth depth, const Job& job,
                        const std::function<Entry(const std::shared_ptr<SharedWork>&)>& make) {
    std::unique_lock lock(mutex_);
    const auto serves = [&] { return byKey_.contains(key) && byKey_.at(key)->depth >= depth.needed; };
    while (!serves() && beingMade_.contains(key)) {
        waitFor(beingMade_.at(key), depth.needed, job, lock);
    }
    if (serves()) {
        entries_.splice(entries_.begin(), entries_, byKey_.at(key));
        return entries_.front().result;
    }
    const auto work = std::make_shared<SharedWork>();
    beingMade_[key] = {work, depth.made};
    lock.unlock();
    // Whether the making succeeds or not, those who wait must wake, and one of them may take it over.
    const auto release = [&] {
        lock.lock();
        beingMade_.erase(key);
        finished_.notify_all();
    };
    Entry entry;
    try {
        entry = make(work);
    } catch (...) {
        release();
        throw;
    }
    release();
    store(entry);
    return entry.result;
}

void StageCache::store(Entry entry) {
    ++misses_;
    if (entry.bytes > budget_) {
        return;
    }
    drop(entry.key);
    while (bytes_ + entry.bytes > budget_) {
        drop(entries_.back().key);
    }
    bytes_ += entry.bytes;
    entries_.push_front(std::move(entry));
    byKey_[entries_.front().key] = entries_.begin();
}

void StageCache::drop(Key key) {
    if (const auto found = byKey_.find(key); found != byKey_.end()) {
        bytes_ -= found->second->bytes;
        entries_.erase(found->second);
        byKey_.erase(found);
    }
}

} // namespace recscope
