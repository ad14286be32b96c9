#pragma once

#include "engine/data/dataset.h"
#include "engine/data/interner.h"

#include <unordered_map>

namespace recscope {

/// Collects the ids and attributes of users or items, in any order.
class EntitiesBuilder {
public:
    Interner ids;

    enum class Rank { InTurn, Last };

    void setTitle(Index entity, std::string_view title);
    void setText(Index entity, std::string_view text);
    /// Attributes of one rank keep the order in which they are first named here. One that gets no label is
    /// dropped.
    std::size_t attribute(std::string_view name, Rank rank = Rank::InTurn);
    /// Labels that differ only in case or in their Unicode form become one, in its commonest spelling.
    void addLabel(std::size_t attribute, Index entity, std::string_view label);
    /// The labels that `add` gives to this attribute come with the interactions.
    void addLabelsFrom(LabelOrigin origin, std::size_t attribute, const std::function<void()>& add);

    /// Roughly, at their peak in `finish`.
    [[nodiscard]] std::size_t bytes() const { return ids.bytes() + describedBytes_; }

    struct Finished {
        std::shared_ptr<const Entities> entities;
        std::vector<Index> places;
    };
    /// `userPlaces` are for the labels' origins.
    [[nodiscard]] Finished finish(std::span<const Index> userPlaces = {}) const;

private:
    struct Attribute {
        std::string name;
        Rank rank = Rank::Last;
        Interner labels;
        std::vector<std::pair<Index, Index>> entityLabels;
        /// In place of entries of `entityLabels`.
        std::vector<LabelOrigin> origins;
    };
    static LabelColumn finishAttribute(const Attribute& attribute, std::span<const Index> places,
                                       std::span<const Index> userPlaces);

    std::unordered_map<Index, std::string> titles_;
    std::unordered_map<Index, std::string> texts_;
    std::deque<Attribute> attributes_;
    std::size_t describedBytes_ = 0;
};

/// What an importer fills. Rows of `draft` use the builders' numbers until `finish` puts ids in order.
struct DatasetBuilder {
    Dataset draft;
    EntitiesBuilder users;
    EntitiesBuilder items;
    Interner events;

    /// Without the rows.
    [[nodiscard]] std::size_t bytes() const { return users.bytes() + items.bytes() + events.bytes(); }

    std::shared_ptr<const Dataset> finish();
};

} // namespace recscope
