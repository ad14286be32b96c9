#include "engine/import/tag_file.h"

#include "engine/import/column_names.h"
#include "engine/text/csv_writer.h"
#include "engine/text/strings.h"

namespace recscope {
namespace {

struct TagColumns {
    Record header;
    std::size_t item = 0;
    std::size_t tag = 0;
    std::optional<std::size_t> status;
};

std::optional<std::size_t> columnNamed(const Record& header, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (const auto found = std::ranges::find(header.cells, name, caseFolded);
            found != header.cells.end()) {
            return static_cast<std::size_t>(found - header.cells.begin());
        }
    }
    return std::nullopt;
}

TagColumns findTagColumns(TableReader& reader, const Entities& items) {
    const std::vector<Record> preview = reader.preview();
    const ColumnChoices byName("", {}, "--tags");
    for (const Record& header : preview) {
        const std::optional<std::size_t> tag =
            columnNamed(header, {expertTagsAttribute, "tag", "tags", "label", "labels", "标签"});
        if (!tag || !(byName.names(header, Role::Id) || byName.names(header, Role::Item))) {
            continue;
        }
        std::optional<std::size_t> item =
            byName.find(Role::Item, header, header.cells.size(), reader.source());
        if (!item || nameFit(header.cells[*item], Role::Item) <= weakFit) {
            const std::optional<std::size_t> id =
                byName.find(Role::Id, header, header.cells.size(), reader.source());
            item = id ? id : item;
        }
        return {header, item.value_or(0), *tag, columnNamed(header, {"status"})};
    }
    if (!preview.empty() && preview.front().cells.size() == 2 && items.find(preview.front().cells.front())) {
        return {.tag = 1};
    }
    throw reader.source().error(Text::tr("a tag file needs a header with the columns item and tag."));
}

/// Throws Error if no id is an item's.
Text matchNote(const std::set<std::string>& ids, const Entities& items, const Source& source) {
    const auto unknown = static_cast<std::size_t>(
        std::ranges::count_if(ids, [&](const std::string& id) { return !items.find(id); }));
    if (unknown == ids.size()) {
        throw source.error(ids.empty()
                               ? Text::tr("the file has no tags.")
                               : Text::tr("none of its ids occurs in the data. Is this the right file?"));
    }
    return (unknown == 0
                ? Text::tr("%1 has tags for %2.")
                : Text::tr("%1 has tags for %2. Tags for items that are not in this data (%3) are kept too."))
        .with(source.fileName(), counted(ids.size() - unknown, Text::tr("%1 item"), Text::tr("%1 items")),
              unknown);
}

} // namespace

TagFile readTagFile(const std::filesystem::path& path, const Entities& items, const Job& job,
                    const std::string& encoding) {
    const std::unique_ptr<TableReader> reader = openTable(onlyFileIn(path), {.encoding = encoding}, job);
    const TagColumns columns = findTagColumns(*reader, items);
    TagFile file;
    std::set<std::string> ids;
    std::size_t bytes = 0;
    while (reader->next()) {
        if (reader->line() <= columns.header.line || repeatsHeader(reader->cells(), columns.header)) {
            continue;
        }
        if (const std::optional<Text> fault =
                reader->fault(std::max<std::size_t>(2, columns.header.cells.size()))) {
            throw reader->error(*fault);
        }
        const std::string status = columns.status ? caseFolded(reader->cell(*columns.status)) : "";
        if (!status.empty() && status != "given" && status != "rejected") {
            throw reader->error(
                Text::tr("the status \"%1\" must be \"given\" or \"rejected\".").with(status));
        }
        const std::string_view cell = reader->cell(columns.item);
        const std::string id(items.find(cell) ? cell : withoutFormulaGuard(cell));
        for (std::string& tag : splitTags(withoutFormulaGuard(reader->cell(columns.tag)))) {
            if (id.empty()) {
                throw reader->error(Text::tr("the tag \"%1\" has no item.").with(tag));
            }
            if (bytes += id.size() + tag.size(); bytes > 16 * Tags::maxBytes) {
                throw reader->error(Text::tr("these tags far exceed the %1 MiB that a study can hold.")
                                        .with(Tags::maxBytes >> 20U));
            }
            ids.insert(id);
            (status == "rejected" ? file.rejected : file.given).push_back({id, std::move(tag)});
        }
    }
    file.note = matchNote(ids, items, reader->source());
    return file;
}

std::string tagsCsv(const Tags& tags, const Entities& items) {
    CsvWriter csv;
    csv.text("item").text("title").text("tag").text("status").endRow();
    for (const auto& [side, status] : {std::pair(&tags.given(), "given"), {&tags.rejected(), "rejected"}}) {
        std::vector<ItemTag> pairs(side->begin(), side->end());
        std::ranges::stable_sort(pairs, naturallyBefore, &ItemTag::item);
        for (const auto& [id, tag] : pairs) {
            const std::optional<Index> item = items.find(id);
            csv.text(id).text(item ? items.title(*item) : "").text(tag).text(status).endRow();
        }
    }
    return csv.take();
}

} // namespace recscope
