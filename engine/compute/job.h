#pragma once

#include "engine/text/text.h"

#include <atomic>
#include <exception>
#include <memory>
#include <mutex>
#include <stop_token>

namespace recscope {

/// Unwinds work that nobody waits for any more.
class Cancelled : public std::exception {};

/// Written by the working threads, and read by whoever shows it, at their own pace.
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

/// What long work is given so that it can be watched and stopped. The default does neither.
class Job {
public:
    Job() = default;
    Job(std::stop_token stop, std::shared_ptr<Progress> progress)
        : stop_(std::move(stop)), progress_(std::move(progress)) {}

    /// A job whose 0 to 1 is the `index`th of `count` equal parts of this one's.
    [[nodiscard]] Job part(std::size_t index, std::size_t count) const;

    void begin(Text stage) const;
    /// Throws Cancelled once a stop is requested, as `begin` does.
    void report(double share) const;

    [[nodiscard]] const std::stop_token& stopToken() const { return stop_; }

private:
    std::stop_token stop_;
    std::shared_ptr<Progress> progress_;
    double start_ = 0;
    double span_ = 1;
};

} // namespace recscope
