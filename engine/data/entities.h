#pragma once

#include "engine/compute/ragged.h"

#include <optional>
#include <string>
#include <string_view>

namespace recscope {

/// Derived from the year in a film's title.
inline constexpr std::string_view decadeAttribute = "decade";

/// An attribute whose values are labels, any number for each user or item: genres, a decade, an occupation.
struct LabelColumn {
    std::string name;
    /// In natural order.
    std::vector<std::string> labels;
    /// For each user or item, its labels' indices in ascending order.
    Ragged<Index> of;

    /// As in `Comedy, Drama`.
    [[nodiscard]] std::string listed(Index entity) const;
};

/// The users or the items of a data set, in the natural order of their ids, with what is known of them.
struct Entities {
    std::vector<std::string> ids;
    /// A hash of each id. Seeded draws use these, so they do not depend on which other ids exist.
    std::vector<std::uint64_t> hashes;
    /// Each is empty, or has one entry per id.
    std::vector<std::string> titles;
    std::vector<std::string> texts;
    std::vector<LabelColumn> attributes;

    [[nodiscard]] Index size() const { return static_cast<Index>(ids.size()); }
    [[nodiscard]] std::optional<Index> find(std::string_view id) const;
    /// The id stands in for a missing title.
    [[nodiscard]] const std::string& title(Index entity) const;
    [[nodiscard]] bool hasWords() const { return !titles.empty() || !texts.empty() || !attributes.empty(); }
};

/// The attribute that taste is measured in: the one named, or else the first. Null if there is none.
/// Throws Error for a name that the items do not have.
const LabelColumn* findCategories(const Entities& items, std::string_view name);

} // namespace recscope
