#include "engine/data/entities.h"

#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {

std::string LabelColumn::listed(Index entity) const {
    std::string text;
    for (const Index label : of[entity]) {
        text += (text.empty() ? "" : ", ") + labels[label];
    }
    return text;
}

std::optional<Index> Entities::find(std::string_view id) const {
    const auto found = std::lower_bound(ids.begin(), ids.end(), id, naturallyBefore);
    if (found == ids.end() || *found != id) {
        return std::nullopt;
    }
    return static_cast<Index>(found - ids.begin());
}

Text Entities::withSuggestion(const Text& message, std::string_view id) const {
    const auto near = std::ranges::find(ids, looseId(id), looseId);
    return near == ids.end() || *near == id ? message
                                            : Text::tr("%1 Did you mean \"%2\"?").with(message, *near);
}

const std::string& Entities::title(Index entity) const {
    return titles.empty() || titles[entity].empty() ? ids[entity] : titles[entity];
}

std::shared_ptr<const Entities> withKnownLabels(const std::shared_ptr<const Entities>& items,
                                                const std::function<bool(const LabelOrigin&)>& isKnown) {
    if (std::ranges::all_of(items->attributes, [&](const LabelColumn& column) {
            return std::ranges::all_of(column.origins, isKnown);
        })) {
        return items;
    }
    auto known = std::make_shared<Entities>(*items);
    for (LabelColumn& column : known->attributes) {
        const Ragged<Index> labels = std::exchange(column.of, {});
        const std::vector<LabelOrigin> origins = std::exchange(column.origins, {});
        auto next = origins.begin();
        for (Index item = 0; item < labels.rows(); ++item) {
            for (const Index label : labels[item]) {
                const auto first = next;
                const std::size_t kept = column.origins.size();
                next = std::find_if(first, origins.end(), [&](const LabelOrigin& origin) {
                    return origin.item != item || origin.label != label;
                });
                std::copy_if(first, next, std::back_inserter(column.origins), std::cref(isKnown));
                if (first == next || column.origins.size() > kept) {
                    column.of.append(label);
                }
            }
            column.of.endRow();
        }
    }
    return known;
}

const LabelColumn* findCategories(const Entities& items, std::string_view name) {
    if (name.empty()) {
        return items.attributes.empty() ? nullptr : &items.attributes.front();
    }
    std::vector<std::string> known;
    for (const LabelColumn& column : items.attributes) {
        if (caseFolded(column.name) == caseFolded(name)) {
            return &column;
        }
        known.push_back(column.name);
    }
    if (known.empty()) {
        throw Error(Text::tr("The items have no attribute \"%1\". Add an item file.")
                        .hinting("Give it with --items.")
                        .with(name));
    }
    throw Error(Text::tr("The items have no attribute \"%1\". Their attributes are: %2.")
                    .with(name, commaSeparated(known)));
}

} // namespace recscope
