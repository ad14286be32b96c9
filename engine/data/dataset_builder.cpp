#include "engine/data/dataset_builder.h"

#include "engine/compute/distinct.h"
#include "engine/data/summary.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

std::vector<std::string> inPlaces(const std::unordered_map<Index, std::string>& texts,
                                  std::span<const Index> places) {
    std::vector<std::string> placed(texts.empty() ? 0 : places.size());
    for (const auto& [entity, text] : texts) {
        placed[places[entity]] = text;
    }
    return placed;
}

/// Texts with one `labelKey` become the one with the most `uses`, or else the first. `uses` go by the
/// interner's numbers.
Interner::Sorted withSpellingsMerged(const Interner& texts, std::span<const std::size_t> uses) {
    Interner keys;
    std::vector<Index> keyOf(texts.size());
    std::vector<Index> chosen;
    for (Index text = 0; text < texts.size(); ++text) {
        keyOf[text] = keys.intern(labelKey(texts.text(text)));
        chosen.resize(keys.size(), text);
        if (Index& best = chosen[keyOf[text]]; uses[text] != uses[best]
                                                   ? uses[text] > uses[best]
                                                   : naturallyBefore(texts.text(text), texts.text(best))) {
            best = text;
        }
    }
    Interner spellings;
    std::ranges::for_each(chosen, [&](Index text) { spellings.intern(texts.text(text)); });
    Interner::Sorted sorted = spellings.sorted();
    std::ranges::transform(keyOf, keyOf.begin(), [&](Index key) { return sorted.places[key]; });
    return {std::move(sorted.texts), std::move(keyOf)};
}

Key withTexts(Key key, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
        key = key.with(text);
    }
    return key.with(texts.size());
}

/// By their values, however they are stored.
Key withTimes(Key key, const Times& times) {
    std::array<Time, 4096> piece{};
    for (std::size_t first = 0; first < times.size(); first += piece.size()) {
        const std::size_t count = std::min(piece.size(), times.size() - first);
        for (std::size_t at = 0; at < count; ++at) {
            piece[at] = times[first + at];
        }
        key = key.withAll(std::span(piece).first(count));
    }
    return key;
}

Key withEntities(Key key, const Entities& entities) {
    key = withTexts(withTexts(key.withAll(entities.hashes), entities.titles), entities.texts);
    for (const LabelColumn& column : entities.attributes) {
        key = withTexts(key.with(column.name), column.labels).withAll(column.origins);
        for (Index entity = 0; entity < entities.size(); ++entity) {
            key = key.withAll(column.of[entity]);
        }
    }
    return key;
}

} // namespace

void EntitiesBuilder::setTitle(Index entity, std::string_view title) {
    titles_[entity] = title;
    describedBytes_ += bytesHeldFor(title);
}

void EntitiesBuilder::setText(Index entity, std::string_view text) {
    texts_[entity] = text;
    describedBytes_ += bytesHeldFor(text);
}

std::size_t EntitiesBuilder::attribute(std::string_view name, Rank rank) {
    const auto place = static_cast<std::size_t>(std::ranges::find(attributes_, name, &Attribute::name) -
                                                attributes_.begin());
    if (place == attributes_.size()) {
        attributes_.emplace_back().name = name;
    }
    attributes_[place].rank = std::min(attributes_[place].rank, rank);
    return place;
}

void EntitiesBuilder::addLabel(std::size_t attribute, Index entity, std::string_view label) {
    Attribute& column = attributes_[attribute];
    const std::size_t before = column.labels.bytes();
    column.entityLabels.emplace_back(entity, column.labels.intern(label));
    describedBytes_ += column.labels.bytes() - before + 4 * sizeof column.entityLabels.front();
}

void EntitiesBuilder::addLabelsFrom(LabelOrigin origin, std::size_t attribute,
                                    const std::function<void()>& add) {
    Attribute& column = attributes_[attribute];
    const std::size_t before = column.entityLabels.size();
    add();
    for (const auto& added : std::span(column.entityLabels).subspan(before)) {
        std::tie(origin.item, origin.label) = added;
        column.origins.push_back(origin);
        describedBytes_ += 3 * sizeof origin;
    }
    column.entityLabels.resize(before);
}

LabelColumn EntitiesBuilder::finishAttribute(const Attribute& attribute, std::span<const Index> places,
                                             std::span<const Index> userPlaces) {
    using Pairs = std::vector<std::pair<Index, Index>>;
    const auto pairOf = [](const LabelOrigin& origin) { return std::pair(origin.item, origin.label); };
    Pairs fixed = attribute.entityLabels;
    Pairs pairs = fixed;
    std::ranges::transform(attribute.origins, std::back_inserter(pairs), pairOf);
    sortDistinct(pairs);
    std::vector<std::size_t> uses(attribute.labels.size());
    std::ranges::for_each(pairs, [&](const auto& pair) { ++uses[pair.second]; });
    Interner::Sorted labels = withSpellingsMerged(attribute.labels, uses);
    for (Pairs* each : {&fixed, &pairs}) {
        for (auto& [entity, label] : *each) {
            entity = places[entity];
            label = labels.places[label];
        }
        sortDistinct(*each);
    }
    LabelColumn column{.name = attribute.name, .labels = std::move(labels.texts)};
    column.of = groupedByRow<Index>(places.size(), [&](const auto& place) {
        for (const auto& [entity, label] : pairs) {
            place(entity, label);
        }
    });
    for (LabelOrigin origin : attribute.origins) {
        origin.item = places[origin.item];
        origin.label = labels.places[origin.label];
        origin.user = origin.kind == LabelOrigin::Kind::Interaction ? userPlaces[origin.user] : 0;
        if (!std::ranges::binary_search(fixed, pairOf(origin))) {
            column.origins.push_back(origin);
        }
    }
    std::ranges::stable_sort(column.origins, {}, pairOf);
    return column;
}

EntitiesBuilder::Finished EntitiesBuilder::finish(std::span<const Index> userPlaces) const {
    Interner::Sorted sorted = ids.sorted();
    auto entities = std::make_shared<Entities>();
    entities->ids = std::move(sorted.texts);
    for (const std::string& id : entities->ids) {
        entities->hashes.push_back(Key().with(id).low());
    }
    entities->titles = inPlaces(titles_, sorted.places);
    entities->texts = inPlaces(texts_, sorted.places);
    for (const Rank rank : {Rank::InTurn, Rank::Last}) {
        for (const Attribute& each : attributes_) {
            if (each.rank == rank && each.labels.size() > 0) {
                entities->attributes.push_back(finishAttribute(each, sorted.places, userPlaces));
            }
        }
    }
    return {std::move(entities), std::move(sorted.places)};
}

std::shared_ptr<const Dataset> DatasetBuilder::finish() {
    const EntitiesBuilder::Finished finishedUsers = users.finish();
    const EntitiesBuilder::Finished finishedItems = items.finish(finishedUsers.places);
    draft.users = finishedUsers.entities;
    draft.items = finishedItems.entities;
    const Interner::Sorted kinds = withSpellingsMerged(events, std::vector<std::size_t>(events.size()));
    draft.events = kinds.texts;
    Key key = withTexts(withEntities(withEntities(Key(), *draft.users), *draft.items), draft.events);
    for (RawRows* rows : {&draft.rows, &draft.testRows, &draft.declinedRows}) {
        for (Index row = 0; row < rows->size(); ++row) {
            rows->users[row] = finishedUsers.places[rows->users[row]];
            rows->items[row] = finishedItems.places[rows->items[row]];
        }
        key = key.withAll(rows->users).withAll(rows->items).withAll(rows->ratings);
        key = withTimes(key, rows->times);
        for (Index& event : rows->events) {
            event = kinds.places[event];
        }
        key = key.withAll(rows->counts).with(rows->events.size()).withAll(rows->events);
        key = key.withAll(rows->baskets)
                  .with(rows->positions.size())
                  .withAll(rows->positions)
                  .withAll(rows->returns);
    }
    draft.fingerprint = key.with(static_cast<int>(draft.unit)).with(draft.hasQuantities);
    draft.hasBaskets =
        std::ranges::any_of(draft.rows.baskets, [](std::uint64_t basket) { return basket != noBasket; });
    draft.hasPositions = !draft.rows.positions.empty();
    draft.hasRatings = std::ranges::any_of(draft.rows.ratings, isRated);
    const std::optional<TimeSpan> span = timeSpanOf(draft.rows.times);
    draft.hasTimes = span.has_value();
    draft.duration = span ? span->last - span->first : 0;
    return std::make_shared<const Dataset>(std::move(draft));
}

} // namespace recscope
