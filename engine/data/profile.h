#pragma once

#include "engine/data/summary.h"

namespace recscope {

/// count ≈ scale · rank^−exponent, by least squares on the logarithms.
struct ZipfFit {
    double exponent = 0;
    double scale = 0;
};

/// How the interactions are spread over the users, or over the items.
struct SideProfile {
    /// Those with an interaction, the one with the most first.
    std::vector<Index> ranked;
    std::vector<std::size_t> rows;
    std::vector<std::optional<double>> meanRating;
    std::optional<ZipfFit> zipf;
    std::optional<double> gini;
};

/// One bin of a histogram.
struct Bin {
    double low = 0;
    /// Equal to `low` in a bin of one exact value.
    double high = 0;
    std::size_t count = 0;
};

/// A category's share of the items, and of the interactions.
struct CategoryUse {
    Index category = 0;
    double shareOfItems = 0;
    double shareOfInteractions = 0;
};

/// Descriptive statistics of prepared data, which the Data page draws.
struct DataProfile {
    Summary summary;
    SideProfile users;
    SideProfile items;
    /// For each user, the mean of ln(1 + interactions) over their items.
    std::vector<double> itemPopularityByUser;
    std::vector<std::optional<double>> tasteDiversityByUser;
    std::vector<Bin> ratings;
    /// Equal spans of time, in milliseconds.
    std::vector<Bin> periods;
    std::vector<Bin> tasteDiversity;
    /// The one with the most interactions first.
    std::vector<CategoryUse> categories;
};

/// In about twenty bins of a round width.
std::vector<Bin> histogramOf(std::span<const double> values);

/// Of counts in descending order. Empty for fewer than two.
std::optional<ZipfFit> fitZipf(std::span<const double> counts);

DataProfile profileOf(const Dataset& dataset, const PreparedData& prepared, const LabelColumn* categories,
                      const Job& job);

} // namespace recscope
