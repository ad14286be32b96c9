#pragma once

#include "engine/compute/ragged.h"
#include "engine/text/dates.h"

#include <limits>

namespace recscope {

/// A column of times in as little room as they allow: none while all are missing, and half while all are
/// whole seconds since 1970.
class Times {
public:
    Times() = default;
    /// All missing.
    explicit Times(std::size_t size) : size_(size) {}

    /// Takes no room until there is a time.
    void reserve(std::size_t count);

    void append(Time time) {
        if (!exact_.empty()) {
            exact_.push_back(time);
        } else if (size_ > 0 && seconds_.size() == size_ && isWholeSeconds(time)) {
            seconds_.push_back(static_cast<std::uint32_t>(time / 1000));
        } else if (time != noTime) {
            appendUnlikeTheLast(time);
        }
        ++size_;
    }
    void set(std::size_t place, Time time);

    Time operator[](std::size_t place) const {
        if (!exact_.empty()) {
            return exact_[place];
        }
        return place < seconds_.size() && seconds_[place] != noSeconds ? Time{seconds_[place]} * 1000
                                                                       : noTime;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    /// Those that are not missing.
    [[nodiscard]] std::size_t known() const;
    [[nodiscard]] std::size_t bytes() const { return bytesOf(seconds_) + bytesOf(exact_); }

private:
    static constexpr std::uint32_t noSeconds = std::numeric_limits<std::uint32_t>::max();

    static bool isWholeSeconds(Time time) { return time >= 0 && time % 1000 == 0 && time / 1000 < noSeconds; }
    void appendUnlikeTheLast(Time time);
    void widen();

    std::size_t size_ = 0;
    std::size_t expected_ = 0;
    /// One of the two is empty. The seconds end with the last time that is known.
    std::vector<std::uint32_t> seconds_;
    std::vector<Time> exact_;
};

} // namespace recscope
