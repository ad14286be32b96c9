#include "engine/data/tags.h"

#include "engine/data/dataset_builder.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <algorithm>
#include <map>

namespace recscope {

std::vector<std::string> Tags::of(const std::string& item) const {
    std::vector<std::string> tags;
    for (auto pair = given_->lower_bound({item}); pair != given_->end() && pair->item == item; ++pair) {
        tags.push_back(pair->tag);
    }
    return tags;
}

std::vector<ItemTag> Tags::respelt(std::span<const ItemTag> pairs) const {
    std::set<std::string_view> known;
    for (const ItemTags* side : {given_.get(), rejected_.get()}) {
        std::ranges::for_each(*side, [&](const ItemTag& pair) { known.insert(pair.tag); });
    }
    std::map<std::string, std::string_view> spellings;
    std::ranges::for_each(known, [&](std::string_view tag) { spellings.emplace(labelKey(tag), tag); });
    std::vector<ItemTag> spelt;
    for (const auto& [item, tag] : pairs) {
        if (tag.empty() || tag.size() > longestTag) {
            throw Error(Text::tr("A tag must be 1 to %1 bytes long, but item %2 has a tag of %3 bytes.")
                            .with(longestTag, item, tag.size()));
        }
        spelt.push_back({item, std::string(spellings.emplace(labelKey(tag), tag).first->second)});
    }
    return spelt;
}

void Tags::assign(ItemTags given, ItemTags rejected) {
    std::size_t bytes = 0;
    for (const ItemTags* side : {&given, &rejected}) {
        std::ranges::for_each(*side,
                              [&](const ItemTag& pair) { bytes += pair.item.size() + pair.tag.size() + 4; });
    }
    if (bytes > maxBytes) {
        throw Error(
            Text::tr(
                "A study can hold at most %1 MiB of tags. Put them in a column of the item file instead.")
                .with(maxBytes >> 20U));
    }
    given_ = std::make_shared<const ItemTags>(std::move(given));
    rejected_ = std::make_shared<const ItemTags>(std::move(rejected));
}

void Tags::give(std::span<const ItemTag> pairs) {
    ItemTags given = *given_;
    ItemTags rejected = *rejected_;
    for (const ItemTag& pair : respelt(pairs)) {
        given.insert(pair);
        rejected.erase(pair);
    }
    assign(std::move(given), std::move(rejected));
}

void Tags::reject(std::span<const ItemTag> pairs) {
    ItemTags rejected = *rejected_;
    std::ranges::copy_if(respelt(pairs), std::inserter(rejected, rejected.end()),
                         [&](const ItemTag& pair) { return !given_->contains(pair); });
    assign(*given_, std::move(rejected));
}

void Tags::remove(std::span<const ItemTag> pairs) {
    ItemTags given = *given_;
    std::ranges::for_each(respelt(pairs), [&](const ItemTag& pair) { given.erase(pair); });
    assign(std::move(given), *rejected_);
}

std::vector<std::string> splitTags(std::string_view text) {
    std::string plain(text);
    for (const std::string_view wide : {"，", "；", "、"}) {
        for (std::size_t at = plain.find(wide); at != std::string::npos; at = plain.find(wide, at)) {
            plain.replace(at, wide.size(), 1, ',');
        }
    }
    const std::vector<std::string_view> tags = splitAtAny(plain, ",;|\r\n");
    return {tags.begin(), tags.end()};
}

std::shared_ptr<const Dataset> withTags(std::shared_ptr<const Dataset> dataset, const Tags& tags) {
    if (tags.given().empty()) {
        return dataset;
    }
    auto items = std::make_shared<Entities>(*dataset->items);
    auto tagged = std::make_shared<Dataset>(*dataset);
    EntitiesBuilder builder;
    std::ranges::for_each(items->ids, [&](const std::string& id) { builder.ids.intern(id); });
    const std::size_t attribute = builder.attribute(expertTagsAttribute);
    for (const auto& [id, tag] : tags.given()) {
        if (const std::optional<Index> item = builder.ids.find(id)) {
            builder.addLabel(attribute, *item, tag);
            tagged->fingerprint = tagged->fingerprint.with(id).with(tag);
        }
    }
    auto column = std::ranges::find(items->attributes, expertTagsAttribute, &LabelColumn::name);
    if (column == items->attributes.end()) {
        // Even if no tagged item is in this data, since a study may measure taste in it.
        column = items->attributes.insert(
            column,
            {std::string(expertTagsAttribute), {}, Ragged<Index>(std::vector<std::size_t>(items->size()))});
    }
    for (Index item = 0; item < items->size(); ++item) {
        std::ranges::for_each(column->of[item],
                              [&](Index label) { builder.addLabel(attribute, item, column->labels[label]); });
    }
    if (const std::shared_ptr<const Entities> built = builder.finish().entities; !built->attributes.empty()) {
        *column = built->attributes.front();
    }
    tagged->fingerprint = tagged->fingerprint.with(expertTagsAttribute);
    tagged->items = std::move(items);
    return tagged;
}

} // namespace recscope
