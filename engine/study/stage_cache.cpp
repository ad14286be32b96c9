#include "engine/study/stage_cache.h"

#include <unistd.h>

namespace recscope {

std::size_t StageCache::defaultBudget() {
    const auto memory = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGE_SIZE));
    return std::min(memory / 4, std::size_t{2} << 30U);
}

std::size_t StageCache::bytes() const {
    const std::scoped_lock lock(mutex_);
    return bytes_;
}

std::size_t StageCache::misses() const {
    const std::scoped_lock lock(mutex_);
    return misses_;
}

std::shared_ptr<const void> StageCache::obtainEntry(Key key, std::size_t depth, const Job& job,
                                                    const std::function<Entry()>& make) {
    std::unique_lock lock(mutex_);
    const auto serves = [&] { return byKey_.contains(key) && byKey_.at(key)->depth >= depth; };
    if (!finished_.wait(lock, job.stopToken(), [&] { return serves() || !beingMade_.contains(key); })) {
        throw Cancelled();
    }
    if (serves()) {
        entries_.splice(entries_.begin(), entries_, byKey_.at(key));
        return entries_.front().result;
    }
    beingMade_.insert(key);
    lock.unlock();
    // Whether the making succeeds or not, those who wait must wake, and one of them may take it over.
    const auto release = [&] {
        lock.lock();
        beingMade_.erase(key);
        finished_.notify_all();
    };
    Entry entry;
    try {
        entry = make();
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
