#pragma once

#include "engine/data/times.h"
#include "engine/text/text.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace recscope {

/// Derived from the year in a film's title.
inline constexpr std::string_view decadeAttribute = "decade";

/// Where an item got a label that came with the interactions, so that a fold can leave out the test set's.
struct LabelOrigin {
    enum class Kind : Index {
        /// One user gave it at one time.
        Interaction,
        /// All of the item's interactions have it, in a column that describes items and not what users did.
        Catalogue,
        /// A test file has it, or someone with no interactions gave it.
        Outside,
    };

    Kind kind = Kind::Interaction;
    Index user = 0;
    Time time = noTime;
    Index item = 0;
    Index label = 0;
};

/// An attribute whose values are labels, any number for each user or item: genres, a decade, an occupation.
struct LabelColumn {
    std::string name;
    /// In natural order.
    std::vector<std::string> labels;
    /// For each user or item, its labels' indices in ascending order.
    Ragged<Index> of;
    /// By item, and then by label. An item's label that has none, as from an item file, is known to every
    /// fold.
    std::vector<LabelOrigin> origins;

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
    /// Appends a near match of an unknown id to the message, such as `17850.0` for `17850`.
    [[nodiscard]] Text withSuggestion(const Text& message, std::string_view id) const;
    /// Falls back to the id.
    [[nodiscard]] const std::string& title(Index entity) const;
    [[nodiscard]] bool hasWords() const { return !titles.empty() || !texts.empty() || !attributes.empty(); }
};

/// Drops the origins that fail `isKnown`, and the labels that are left with none. The labels keep their
/// numbers. Returns `items` itself if all pass.
std::shared_ptr<const Entities> withKnownLabels(const std::shared_ptr<const Entities>& items,
                                                const std::function<bool(const LabelOrigin&)>& isKnown);

/// The category attribute: the one named, or else the first. Null if there is none. Throws Error for a name
/// that the items do not have.
const LabelColumn* findCategories(const Entities& items, std::string_view name);

} // namespace recscope
