#pragma once

#include "engine/data/dataset.h"

#include <set>

namespace recscope {

/// A tag on an item.
struct ItemTag {
    /// An id, so that a tag outlives any reading of the data.
    std::string item;
    std::string tag;

    std::strong_ordering operator<=>(const ItemTag&) const = default;
};

using ItemTags = std::set<ItemTag>;

/// The analyst's own labels, and the suggestions that they have turned down. Copies share their content.
class Tags {
public:
    static constexpr std::size_t longestTag = 200;
    /// Of the ids and tags together, which a study must hold.
    static constexpr std::size_t maxBytes = 4U << 20U;

    [[nodiscard]] const ItemTags& given() const { return *given_; }
    [[nodiscard]] const ItemTags& rejected() const { return *rejected_; }
    [[nodiscard]] bool empty() const { return given_->empty() && rejected_->empty(); }
    [[nodiscard]] bool isSettled(const ItemTag& pair) const {
        return given_->contains(pair) || rejected_->contains(pair);
    }
    [[nodiscard]] std::vector<std::string> of(const std::string& item) const;

    // A tag that differs from an earlier one only in case or Unicode form takes its spelling. Past a limit,
    // these throw Error.
    void give(std::span<const ItemTag> pairs);
    /// Leaves those that are given as they are.
    void reject(std::span<const ItemTag> pairs);
    void remove(std::span<const ItemTag> pairs);

    [[nodiscard]] bool givesSameAs(const Tags& other) const {
        return given_ == other.given_ || *given_ == *other.given_;
    }
    bool operator==(const Tags& other) const {
        return givesSameAs(other) && (rejected_ == other.rejected_ || *rejected_ == *other.rejected_);
    }

private:
    [[nodiscard]] std::vector<ItemTag> respelt(std::span<const ItemTag> pairs) const;
    void assign(ItemTags given, ItemTags rejected);

    std::shared_ptr<const ItemTags> given_ = std::make_shared<const ItemTags>();
    std::shared_ptr<const ItemTags> rejected_ = given_;
};

inline constexpr std::string_view expertTagsAttribute = "expert tags";

/// The tags in a cell or a field, between commas, semicolons or bars.
std::vector<std::string> splitTags(std::string_view text);

/// With the given tags as the items' last attribute. Itself if there are none.
std::shared_ptr<const Dataset> withTags(std::shared_ptr<const Dataset> dataset, const Tags& tags);

} // namespace recscope
