#include "app/list_output.h"

#include "app/text_table.h"
#include "engine/study/list_export.h"

#include <fmt/format.h>

namespace recscope::app {

Json listJson(std::span<const ExplainedItem> list, const Dataset& dataset, Naming naming) {
    const Entities& items = *dataset.items;
    Json entries = Json::array();
    for (const ExplainedItem& entry : list) {
        Json reasons = Json::array();
        for (const Reason& reason : entry.reasons) {
            const Entities& subjects = reason.kind == PartKind::User ? *dataset.users : items;
            const bool unnamed = reason.kind == PartKind::User && naming == Naming::Nobody;
            const Text text = unnamed ? Text::tr("A similar user (%1)").with(reason.evidence) : reason.text;
            reasons.push_back(
                {{"kind", kindName(reason.kind)},
                 {"id", reason.subject && !unnamed ? Json(subjects.ids[*reason.subject]) : Json()},
                 {"weight", reason.weight},
                 {"text", text.english()}});
        }
        const Index item = entry.listed.item;
        const bool titled = !items.titles.empty() && !items.titles[item].empty();
        entries.push_back({{"item", items.ids[item]},
                           {"title", titled ? Json(items.titles[item]) : Json()},
                           {"score", static_cast<double>(entry.listed.score)},
                           {"fallback", entry.listed.fallback},
                           {"reasons", std::move(reasons)}});
    }
    return entries;
}

std::string listTable(std::span<const ExplainedItem> list, const Entities& items) {
    TextTable table("rllrl");
    table.addRow({"rank", "item", items.titles.empty() ? "" : "title", "score", "reason"});
    std::size_t rank = 0;
    for (const ExplainedItem& entry : list) {
        const Index item = entry.listed.item;
        table.addRow({std::to_string(++rank), items.ids[item], items.titles.empty() ? "" : items.titles[item],
                      entry.listed.fallback ? "-" : fmt::format("{:#.4g}", entry.listed.score),
                      fullReason(entry).english()});
    }
    return table.text();
}

} // namespace recscope::app
