#pragma once

#include "engine/compute/job.h"
#include "engine/compute/key.h"

#include <condition_variable>
#include <functional>
#include <list>
#include <map>

namespace recscope {

/// An LRU cache of immutable results by key, within a memory budget. Any thread may ask; a result that is
/// being made is waited for, not made twice.
class StageCache {
public:
    /// 2 GiB, or more if the folds of this many interactions or a dense item-item matrix need it. At most
    /// half of the memory budget.
    static std::size_t budgetFor(std::size_t rows, std::size_t items);

    explicit StageCache(std::size_t budget = budgetFor(0, 0)) : budget_(budget) {}

    /// Drops what is beyond it.
    void setBudget(std::size_t budget);

    /// For results in which a longer one serves a shorter.
    struct Depth {
        /// What a stored result must have to be used.
        std::size_t needed = 0;
        /// What `make` gives.
        std::size_t made = 0;
    };

    /// `make(work)` returns a shared pointer to a T, which has `bytes()`. A key always names the same T.
    /// Long work runs under `job.doing(work)`, and then goes on for those who wait even if `job` is stopped.
    template <typename T, typename Make>
    std::shared_ptr<const T> obtain(Key key, Depth depth, const Job& job, Make make) {
        return std::static_pointer_cast<const T>(
            obtainEntry(key, depth, job, [&](const std::shared_ptr<SharedWork>& work) {
                const std::shared_ptr<const T> result = make(work);
                return Entry{key, result, result->bytes(), depth.made};
            }));
    }

    /// `make` returns a T.
    template <typename T, typename Make>
    std::shared_ptr<const T> obtain(Key key, const Job& job, Make make) {
        return obtain<T>(key, {}, job, [&](const auto&) { return std::make_shared<const T>(make()); });
    }

    /// Null unless it is stored.
    template <typename T>
    std::shared_ptr<const T> find(Key key) const {
        const std::scoped_lock lock(mutex_);
        const auto found = byKey_.find(key);
        return found == byKey_.end() ? nullptr : std::static_pointer_cast<const T>(found->second->result);
    }

    [[nodiscard]] std::size_t bytes() const;
    /// How many results have been made so far.
    [[nodiscard]] std::size_t misses() const;

private:
    struct Entry {
        Key key;
        std::shared_ptr<const void> result;
        std::size_t bytes = 0;
        std::size_t depth = 0;
    };

    struct Making {
        std::shared_ptr<SharedWork> work;
        std::size_t depth = 0;
    };

    std::shared_ptr<const void>
    obtainEntry(Key key, Depth depth, const Job& job,
                const std::function<Entry(const std::shared_ptr<SharedWork>&)>& make);
    /// Returns after a short while, or when some result is finished.
    void waitFor(const Making& making, std::size_t depth, const Job& job, std::unique_lock<std::mutex>& lock);
    void store(Entry entry);
    void drop(Key key);

    std::size_t budget_;
    mutable std::mutex mutex_;
    std::condition_variable finished_;
    /// The most recently used first.
    std::list<Entry> entries_;
    std::map<Key, std::list<Entry>::iterator> byKey_;
    std::map<Key, Making> beingMade_;
    std::size_t bytes_ = 0;
    std::size_t misses_ = 0;
};

} // namespace recscope
