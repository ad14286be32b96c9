#include "engine/models/profile/user_groups.h"

#include "engine/compute/distinct.h"
#include "engine/compute/parallel.h"
#include "engine/compute/scores.h"
#include "engine/data/summary.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope {
namespace {

/// With a leading zero it is a code, such as a postal one.
bool isQuantity(const std::string& label) {
    return parseNumber(label) && (label.size() < 2 || label[0] != '0' || !isDigit(label[1]));
}

} // namespace

BandedAttribute::BandedAttribute(const LabelColumn& column, const Training& training)
    : column_(&column), values_(column.labels), valueOfLabel_(column.labels.size()) {
    constexpr std::size_t maxUnbanded = 10;
    std::iota(valueOfLabel_.begin(), valueOfLabel_.end(), 0);
    if (values_.size() > maxUnbanded && std::ranges::all_of(values_, isQuantity)) {
        band(training);
    }
    users_.resize(values_.size());
    for (Index user = 0; user < training.byUser.rows(); ++user) {
        for (const Index value : valuesOf(user)) {
            users_[value] += training.byUser.length(user) > 0 ? 1U : 0U;
        }
    }
}

void BandedAttribute::band(const Training& training) {
    std::vector<double> numbers(values_.size());
    std::ranges::transform(values_, numbers.begin(),
                           [](const std::string& label) { return parseNumber(label).value_or(0); });
    std::vector<double> sorted;
    for (Index user = 0; user < training.byUser.rows(); ++user) {
        for (const Index label :
             training.byUser.length(user) > 0 ? column_->of[user] : std::span<const Index>()) {
            sorted.push_back(numbers[label]);
        }
    }
    if (sorted.empty()) {
        return;
    }
    std::ranges::sort(sorted);
    values_.clear();
    for (const auto [low, high] : quintilesOf(sorted)) {
        values_.push_back(low == high ? fmt::to_string(low) : fmt::format("{} to {}", low, high));
        highest_.push_back(high);
    }
    std::ranges::transform(numbers, valueOfLabel_.begin(), [&](double number) { return bandOf(number); });
}

Index BandedAttribute::bandOf(double number) const {
    return static_cast<Index>(std::lower_bound(highest_.begin(), highest_.end() - 1, number) -
                              highest_.begin());
}

bool BandedAttribute::isCommonEnough() const {
    const std::size_t used = users_.size() - static_cast<std::size_t>(std::ranges::count(users_, 0U));
    return used > 0 && std::reduce(users_.begin(), users_.end()) >= 10 * used;
}

std::vector<Index> BandedAttribute::valuesOf(Index user) const {
    std::vector<Index> values;
    for (const Index label : column_->of[user]) {
        values.push_back(valueOfLabel_[label]);
    }
    sortDistinct(values);
    return values;
}

std::optional<Index> BandedAttribute::find(std::string_view text) const {
    auto found = std::ranges::find(values_, text);
    found = found != values_.end() ? found : std::ranges::find(values_, caseFolded(text), caseFolded);
    if (found != values_.end()) {
        return static_cast<Index>(found - values_.begin());
    }
    const std::optional<double> number = parseNumber(text);
    return number && !highest_.empty() ? std::optional(bandOf(*number)) : std::nullopt;
}

const LabelColumn& findUserAttribute(const Entities& users, std::string_view name) {
    std::vector<std::string> known;
    for (const LabelColumn& column : users.attributes) {
        if (known.emplace_back(asSettingName(column.name)) == asSettingName(name)) {
            return column;
        }
    }
    throw Error(known.empty() ? Text::tr("The users have no attribute \"%1\". Add a user file.")
                                    .hinting("Give it with --users.")
                                    .with(name)
                              : Text::tr("The users have no attribute \"%1\". Their attributes are: %2.")
                                    .with(name, commaSeparated(known)));
}

UserGroups::UserGroups(std::shared_ptr<const Training> training, std::span<const std::string> names,
                       bool joint, const Job& job)
    : training_(std::move(training)), joint_(joint) {
    for (const std::string& name : names) {
        attributes_.emplace_back(findUserAttribute(*training_->users, name), *training_);
    }
    for (const LabelColumn& column :
         names.empty() ? std::span(training_->users->attributes) : std::span<const LabelColumn>()) {
        if (BandedAttribute attribute(column, *training_); attribute.isCommonEnough()) {
            attributes_.push_back(std::move(attribute));
        }
    }
    std::map<Values, std::vector<Index>> byValues;
    for (Index user = 0; user < training_->byUser.rows(); ++user) {
        for (const Values& key : keysOf(training_->byUser.length(user) > 0 ? valuesOf({user}) : Values())) {
            byValues[key].push_back(user);
        }
    }
    std::vector<const std::vector<Index>*> members;
    for (const auto& [values, users] : byValues) {
        groups_.push_back({values, users.size()});
        members.push_back(&users);
    }
    inParallel(
        groups_.size(), job,
        [&](WorkQueue& queue) {
            Accumulator sums(training_->items->size());
            queue.forEach([&](Index group) {
                sums.clear();
                std::ranges::for_each(*members[group],
                                      [&](Index user) { sums.add(training_->byUser[user].indices, 1); });
                std::ranges::copy(sums.positive(), std::back_inserter(groups_[group].counts));
                std::ranges::sort(groups_[group].counts, {}, &Scored::index);
            });
        },
        1);
}

UserGroups::Values UserGroups::valuesOf(const Query& query) const {
    Values values;
    for (Index place = 0; place < attributes_.size(); ++place) {
        const BandedAttribute& attribute = attributes_[place];
        for (const Index value : query.user ? attribute.valuesOf(*query.user) : std::vector<Index>()) {
            values.emplace_back(place, value);
        }
        for (const AttributeValue& trait : query.traits) {
            if (const std::optional<Index> value =
                    trait.attribute == attribute.name() ? attribute.find(trait.value) : std::nullopt) {
                values.emplace_back(place, *value);
            }
        }
    }
    return values;
}

std::vector<UserGroups::Values> UserGroups::keysOf(const Values& values) const {
    std::vector<Values> keys;
    for (const auto& value : values) {
        (joint_ && !keys.empty() ? keys.back() : keys.emplace_back()).push_back(value);
    }
    return keys;
}

std::vector<const UserGroups::Group*> UserGroups::of(const Query& query) const {
    std::vector<const Group*> found;
    for (const Values& key : keysOf(valuesOf(query))) {
        if (const auto group = std::ranges::lower_bound(groups_, key, {}, &Group::values);
            group != groups_.end() && group->values == key) {
            found.push_back(&*group);
        }
    }
    return found;
}

std::string UserGroups::describe(const Values& values) const {
    std::vector<std::string> words;
    for (const auto& [attribute, value] : values) {
        words.push_back(attributes_[attribute].name() + ' ' + attributes_[attribute].values()[value]);
    }
    return commaSeparated(words).english();
}

Text UserGroups::unseen(const Query& query) const {
    std::vector<std::string> missing;
    const Values values = valuesOf(query);
    const auto isKnown = [&](Index attribute) {
        return std::ranges::count(values, attribute, &Values::value_type::first) > 0;
    };
    for (const AttributeValue& trait : query.traits) {
        const auto attribute = std::ranges::find(attributes_, trait.attribute, &BandedAttribute::name);
        if (attribute != attributes_.end() && !attribute->find(trait.value)) {
            missing.push_back(trait.attribute + ' ' + trait.value);
        }
    }
    for (Index attribute = 0; joint_ && missing.empty() && attribute < attributes_.size(); ++attribute) {
        if (!isKnown(attribute) && of(query).empty()) {
            return Text::tr("a joint group needs every attribute, and %1 is unknown")
                .with(attributes_[attribute].name());
        }
    }
    for (const Values& key : keysOf(values)) {
        if (!std::ranges::binary_search(groups_, key, {}, &Group::values)) {
            missing.push_back(describe(key));
        }
    }
    return missing.empty() ? Text() : Text::tr("no training user has %1").with(commaSeparated(missing));
}

std::vector<Scored> UserGroups::favourites(const Group& group, double alpha, std::size_t most) const {
    TopK best(most);
    const std::span<const Scored> top = best.select(group.counts, [&](Scored count) {
        return count.score /
               static_cast<float>(static_cast<double>(training_->popularity(count.index)) + alpha);
    });
    return {top.begin(), top.end()};
}

std::size_t UserGroups::bytes() const {
    return std::transform_reduce(groups_.begin(), groups_.end(), bytesOf(groups_), std::plus<>(),
                                 [](const Group& group) { return bytesOf(group.counts); });
}

} // namespace recscope
