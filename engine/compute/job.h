#pragma once

#include "engine/text/text.h"

#include <atomic>
#include <chrono>
#include <exception>
#include <memory>
#include <mutex>
#include <stop_token>

namespace recscope {

/// Thrown to unwind work whose job was stopped.
class Cancelled : public std::exception {};

/// A job's stage and completed share. Worker threads write it, and the display polls it.
class Progress {
public:
    void setStage(Text stage);
    /// The share done never goes back, although threads report out of order.
    void advanceTo(double share);

    [[nodiscard]] Text stage() const;
    [[nodiscard]] double share() const { return share_; }

private:
    mutable std::mutex mutex_;
    Text stage_;
    std::atomic<double> share_ = 0;
};

/// Work that other jobs may be waiting for. While one is, it goes on even if the job that began it is
/// stopped, so a change that needs the same long fit does not restart it.
class SharedWork {
public:
    std::atomic<int> waiting = 0;
    /// From 0 to 1 over this work alone.
    Progress progress;

    /// Asked once the job that began the work is stopped. A successor gets a moment to arrive.
    bool stillWanted();

private:
    std::atomic<std::chrono::steady_clock::time_point> abandonedAt_{};
};

/// A handle through which long work reports progress and is cancelled. The default does neither.
class Job {
public:
    Job() = default;
    Job(std::stop_token stop, std::shared_ptr<Progress> progress)
        : stop_(std::move(stop)), progress_(std::move(progress)) {}

    /// A job whose 0 to 1 is the `index`th of `count` equal parts of this one's.
    [[nodiscard]] Job part(std::size_t index, std::size_t count) const;

    [[nodiscard]] Job doing(std::shared_ptr<SharedWork> work) const;

    /// Throws Cancelled once a stop is requested, as `begin` and `report` do.
    void throwIfStopped() const;
    void begin(Text stage) const;
    void report(double share) const;

private:
    struct Stretch {
        double start = 0;
        double length = 1;

        [[nodiscard]] double at(double share) const { return start + length * share; }
    };

    std::stop_token stop_;
    std::shared_ptr<Progress> progress_;
    Stretch ofWhole_;
    std::shared_ptr<SharedWork> shared_;
    Stretch ofShared_;
};

} // namespace recscope
