#pragma once

#include "engine/models/model.h"

#include <cmath>
#include <map>

namespace recscope {

/// One of the users' attributes, with its numbers in bands if it has many.
class BandedAttribute {
public:
    /// The bands are about quintiles of the training users.
    BandedAttribute(const LabelColumn& column, const Training& training);

    [[nodiscard]] const std::string& name() const { return column_->name; }
    [[nodiscard]] const std::vector<std::string>& values() const { return values_; }
    /// The number of training users with each value.
    [[nodiscard]] const std::vector<std::size_t>& users() const { return users_; }
    /// Whether a value has ten training users on average.
    [[nodiscard]] bool isCommonEnough() const;

    [[nodiscard]] std::vector<Index> valuesOf(Index user) const;
    /// From a value's name in any case, or from a number that falls in a band.
    [[nodiscard]] std::optional<Index> find(std::string_view text) const;

private:
    void band(const Training& training);
    [[nodiscard]] Index bandOf(double number) const;

    const LabelColumn* column_;
    std::vector<std::string> values_;
    std::vector<Index> valueOfLabel_;
    /// Each band's highest number. Empty without bands.
    std::vector<double> highest_;
    std::vector<std::size_t> users_;
};

/// The training users by attribute value, or by whole tuple of values, with what each group has.
class UserGroups {
public:
    /// Pairs of an attribute's place and one of its values, ascending.
    using Values = std::vector<std::pair<Index, Index>>;

    struct Group {
        Values values;
        std::size_t users = 0;
        /// How many of its users have each item.
        std::vector<Scored> counts;
    };

    /// With no names, all attributes that are common enough. Throws Error for a name that the users lack.
    UserGroups(std::shared_ptr<const Training> training, std::span<const std::string> names, bool joint,
               const Job& job);

    [[nodiscard]] const Training& training() const { return *training_; }
    [[nodiscard]] const std::vector<BandedAttribute>& attributes() const { return attributes_; }
    [[nodiscard]] const std::vector<Group>& all() const { return groups_; }
    /// As in `age 25-34, gender F`.
    [[nodiscard]] std::string describe(const Values& values) const;

    [[nodiscard]] std::vector<const Group*> of(const Query& query) const;
    /// Which of the query's values no training user has, as a clause. Empty if it has none such.
    [[nodiscard]] Text unseen(const Query& query) const;
    /// By the book's formula: the group's users of an item, over all its users and alpha.
    [[nodiscard]] std::vector<Scored> favourites(const Group& group, double alpha, std::size_t most) const;

    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] Values valuesOf(const Query& query) const;
    [[nodiscard]] std::vector<Values> keysOf(const Values& values) const;

    std::shared_ptr<const Training> training_;
    bool joint_;
    std::vector<BandedAttribute> attributes_;
    /// Ordered by their values.
    std::vector<Group> groups_;
};

/// Throws Error, with the names that there are.
const LabelColumn& findUserAttribute(const Entities& users, std::string_view name);

/// A model's capability: it groups the users by their attributes.
struct GroupModel : Capability {
    [[nodiscard]] virtual const UserGroups& groups() const = 0;
};

/// To one decimal place.
inline double percentOf(float count, std::size_t users) {
    return std::round(1000 * static_cast<double>(count) / static_cast<double>(users)) / 10;
}

} // namespace recscope
