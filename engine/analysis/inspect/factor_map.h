#pragma once

#include "engine/compute/matrix.h"
#include "engine/text/text.h"

#include <array>
#include <optional>

namespace recscope {

/// A two-dimensional projection of user or item factors.
struct FactorMap {
    struct Point {
        /// In the data set.
        Index index = 0;
        double x = 0;
        double y = 0;
        /// A place in `groups`. Empty for one of the rest.
        std::optional<std::size_t> group;
    };

    std::vector<Point> points;
    std::vector<Text> groups;
    /// The share of the variance that each axis holds.
    std::array<double, 2> variance{};
    /// How many there are, of which the most active are shown.
    std::size_t total = 0;
};

/// The first two principal components of these rows' first `factors` columns, each row scaled to length 1 so
/// that popularity does not take an axis. The points have their rows as indices, and no groups.
FactorMap projectRows(const Matrix& vectors, Index factors, std::span<const Index> rows);

} // namespace recscope
