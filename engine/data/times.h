#pragma once

#include "engine/data/dataset.h"

namespace recscope {

/// A column of times in as little room as they allow: none while all are missing, and half while all are
/// whole seconds since 1970.
class Times {
public:
    /// Room is taken with the first time.
    void reserve(std::size_t count) { expected_ = count; }

    void append(Time time) {
        if (!exact_.empty()) {
            exact_.push_back(time);
        } else if (time != noTime) {
            appendKnown(time);
        }
        ++size_;
    }

    Time operator[](std::size_t place) const {
        if (!exact_.empty()) {
            return exact_[place];
        }
        return place < seconds_.size() && seconds_[place] != noSeconds ? Time{seconds_[place]} * 1000
                                                                       : noTime;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(seconds_) + bytesOf(exact_); }

private:
    static constexpr std::uint32_t noSeconds = std::numeric_limits<std::uint32_t>::max();

    void appendKnown(Time time);

    std::size_t size_ = 0;
    std::size_t expected_ = 0;
    /// It ends with the last time that is known.
    std::vector<std::uint32_t> seconds_;
    std::vector<Time> exact_;
};

} // namespace recscope
