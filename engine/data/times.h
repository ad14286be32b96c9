#pragma once

#include "engine/compute/ragged.h"

#include <limits>

namespace recscope {

/// Milliseconds since 1970, in UTC.
using Time = std::int64_t;

inline constexpr Time noTime = std::numeric_limits<Time>::min();
inline constexpr Time millisecondsPerDay = 86'400'000;

/// A column of times in as little room as they allow: none while all are missing, and half while all are
/// whole seconds since 1970.
class Times {
public:
    /// One of the two is empty.
    struct Stored {
        /// It ends with the last time that is known.
        std::vector<std::uint32_t> seconds;
        std::vector<Time> exact;
    };

    Times() = default;
    Times(std::size_t size, Stored stored) : size_(size), stored_(std::move(stored)) {}

    /// Takes no room until there is a time.
    void reserve(std::size_t count);

    void append(Time time) {
        if (!stored_.exact.empty()) {
            stored_.exact.push_back(time);
        } else if (size_ > 0 && stored_.seconds.size() == size_ && isWholeSeconds(time)) {
            stored_.seconds.push_back(static_cast<std::uint32_t>(time / 1000));
        } else if (time != noTime) {
            appendUnlikeTheLast(time);
        }
        ++size_;
    }
    void set(std::size_t place, Time time);

    Time operator[](std::size_t place) const {
        const auto& [seconds, exact] = stored_;
        if (!exact.empty()) {
            return exact[place];
        }
        return place < seconds.size() && seconds[place] != noSeconds ? Time{seconds[place]} * 1000 : noTime;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    /// Those that are not missing.
    [[nodiscard]] std::size_t known() const;
    [[nodiscard]] const Stored& stored() const { return stored_; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(stored_.seconds) + bytesOf(stored_.exact); }

private:
    static constexpr std::uint32_t noSeconds = std::numeric_limits<std::uint32_t>::max();

    static bool isWholeSeconds(Time time) { return time >= 0 && time % 1000 == 0 && time / 1000 < noSeconds; }
    void appendUnlikeTheLast(Time time);
    void widen();

    std::size_t size_ = 0;
    std::size_t expected_ = 0;
    Stored stored_;
};

} // namespace recscope
