#include "engine/data/dataset_builder.h"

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

/// Texts that differ only in case become the first of them.
Interner::Sorted withCasesMerged(Interner::Sorted sorted) {
    Interner folded;
    std::vector<std::string> texts;
    std::vector<Index> merged(sorted.texts.size());
    for (std::size_t place = 0; place < merged.size(); ++place) {
        merged[place] = folded.intern(caseFolded(sorted.texts[place]));
        if (merged[place] == texts.size()) {
            texts.push_back(sorted.texts[place]);
        }
    }
    for (Index& place : sorted.places) {
        place = merged[place];
    }
    return {std::move(texts), std::move(sorted.places)};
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
        key = withTexts(key.with(column.name), column.labels);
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

LabelColumn EntitiesBuilder::finishAttribute(const Attribute& attribute, std::span<const Index> places) {
    Interner::Sorted labels = attribute.labels.sorted();
    std::vector<std::pair<Index, Index>> pairs = attribute.entityLabels;
    for (auto& [entity, label] : pairs) {
        entity = places[entity];
        label = labels.places[label];
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return {.name = attribute.name,
            .labels = std::move(labels.texts),
            .of = groupedByRow<Index>(places.size(), [&](const auto& place) {
                for (const auto& [entity, label] : pairs) {
                    place(entity, label);
                }
            })};
}

EntitiesBuilder::Finished EntitiesBuilder::finish() const {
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
            if (each.rank == rank && !each.entityLabels.empty()) {
                entities->attributes.push_back(finishAttribute(each, sorted.places));
            }
        }
    }
    return {std::move(entities), std::move(sorted.places)};
}

std::shared_ptr<const Dataset> DatasetBuilder::finish() {
    const EntitiesBuilder::Finished finishedUsers = users.finish();
    const EntitiesBuilder::Finished finishedItems = items.finish();
    draft.users = finishedUsers.entities;
    draft.items = finishedItems.entities;
    const Interner::Sorted kinds = withCasesMerged(events.sorted());
    draft.events = kinds.texts;
    Key key = withTexts(withEntities(withEntities(Key(), *draft.users), *draft.items), draft.events);
    for (RawRows* rows : {&draft.rows, &draft.testRows}) {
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
    }
    draft.fingerprint = key;
    draft.hasRatings = std::ranges::any_of(draft.rows.ratings, isRated);
    const std::optional<TimeSpan> span = timeSpanOf(draft.rows.times);
    draft.hasTimes = span.has_value();
    draft.duration = span ? span->last - span->first : 0;
    return std::make_shared<const Dataset>(std::move(draft));
}

} // namespace recscope
