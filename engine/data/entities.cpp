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

const std::string& Entities::title(Index entity) const {
    return titles.empty() || titles[entity].empty() ? ids[entity] : titles[entity];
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
        throw Error(Text::tr("The items have no attribute \"%1\". Add an item file (--items).").with(name));
    }
    throw Error(
        Text::tr("The items have no attribute \"%1\". They have: %2.").with(name, commaSeparated(known)));
}

} // namespace recscope
