#include "engine/import/import.h"

#include "engine/data/sample.h"
#include "engine/import/attribute_file.h"
#include "engine/import/cell_values.h"
#include "engine/import/known_layout.h"
#include "engine/import/row_file.h"
#include "engine/import/row_table.h"
#include "engine/import/test_file.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

Source findRows(const std::filesystem::path& path, const std::vector<Source>& files) {
    std::vector<Source> named;
    std::ranges::copy_if(files, std::back_inserter(named), isNamedAsRows);
    return onlyFileAmong(named.empty() ? files : named, path);
}

void append(std::vector<Text>& notes, const std::vector<Text>& more) {
    notes.insert(notes.end(), more.begin(), more.end());
}

/// As in `1.23457E+17`.
std::optional<std::string_view> findRoundedId(const Interner& ids) {
    for (Index number = 0; number < ids.size(); ++number) {
        if (const std::string_view id = ids.text(number); id.size() > 4 && id[1] == '.' &&
                                                          id.find_first_of("eE") != std::string_view::npos &&
                                                          parseNumber(id)) {
            return id;
        }
    }
    return std::nullopt;
}

/// As in `17.0`, where there is a `17` too.
std::optional<std::string_view> findFloatTwin(const Interner& ids) {
    for (Index number = 0; number < ids.size(); ++number) {
        if (const std::string_view id = ids.text(number);
            id.ends_with(".0") && ids.find(id.substr(0, id.size() - 2))) {
            return id;
        }
    }
    return std::nullopt;
}

/// As in `Oat milk` and `oat milk`. Only the first ids are searched, to keep large files quick.
std::optional<std::pair<Index, Index>> findSpellingTwins(const Interner& ids) {
    constexpr Index maxSearched = 20'000;
    std::unordered_map<std::string, Index> owners;
    for (Index number = 0; number < std::min(ids.size(), maxSearched); ++number) {
        if (const auto [owner, isNew] = owners.emplace(
                parseDigits(ids.text(number)) ? ids.text(number) : labelKey(ids.text(number)), number);
            !isNew) {
            return std::pair(owner->second, number);
        }
    }
    return std::nullopt;
}

void noteOddities(DatasetBuilder& builder) {
    const RawRows& rows = builder.draft.rows;
    std::vector<Text>& notes = builder.draft.notes;
    if (const std::size_t untimed = rows.size() - rows.times.known(); untimed > 0 && untimed < rows.size()) {
        notes.push_back(
            Text::tr("Interactions without a timestamp: %1. A temporal split puts them in the training set.")
                .with(untimed));
    }
    for (const Interner* ids : {&builder.users.ids, &builder.items.ids}) {
        if (const std::optional<std::string_view> id = findFloatTwin(*ids)) {
            notes.push_back(Text::tr("\"%1\" and \"%2\" were kept as two different ids. If they are the same "
                                     "id, export that column as text.")
                                .with(id->substr(0, id->size() - 2), *id));
        }
        if (const auto twins = findSpellingTwins(*ids)) {
            notes.push_back(Text::tr("\"%1\" and \"%2\" were kept as two different ids. If they are the same "
                                     "id, spell them the same way.")
                                .with(ids->text(twins->first), ids->text(twins->second)));
        }
        if (const std::optional<std::string_view> id = findRoundedId(*ids)) {
            notes.push_back(Text::tr("The id \"%1\" seems to have been rounded by a spreadsheet, which can "
                                     "merge different ids. Export that column as text.")
                                .with(*id));
        }
    }
    if (rows.size() > 1 && builder.users.ids.size() == rows.size()) {
        notes.push_back(Text::tr("No user has more than one interaction, so there is nothing to learn from. "
                                 "Is the user column the right one?"));
    }
}

/// A new site.
std::shared_ptr<const Dataset> importItemsAlone(const Source& source, const ImportOptions& options,
                                                const Job& job) {
    DatasetBuilder builder;
    builder.draft.name = source.fileName();
    builder.draft.files = {source.path};
    builder.draft.notes.push_back(readItemFile(source, options, builder.items, job));
    if (builder.items.ids.size() == 0) {
        throw source.error(Text::tr("the file has no rows."));
    }
    return builder.finish();
}

std::vector<std::filesystem::path> filesRead(const ImportOptions& options, const Source& rows,
                                             const std::optional<KnownLayout>& layout) {
    std::vector<std::filesystem::path> files{rows.path};
    for (const std::filesystem::path& path : {options.test, options.items, options.users}) {
        if (!path.empty()) {
            files.push_back(onlyFileIn(path).path);
        }
    }
    for (const std::optional<Source>& file : layout.value_or(KnownLayout()).files) {
        if (file) {
            files.push_back(file->path);
        }
    }
    return files;
}

std::shared_ptr<const Dataset> generateSample(const ImportOptions& options, const Job& job) {
    if (options.unit != UserUnit::Person) {
        throw UsageError(Text::tr("The users of the sample data cannot be sessions or baskets."));
    }
    if (!options.items.empty() || !options.users.empty() || !options.test.empty()) {
        throw UsageError(Text::tr("The sample data cannot be combined with an item, user or test file."));
    }
    job.begin(Text::tr("Generating the sample"));
    return options.data == shopSample ? makeShopSample() : makeSample();
}

} // namespace

std::shared_ptr<const Dataset> importDataset(const ImportOptions& options, const Job& job) {
    if (options.isSample()) {
        return generateSample(options, job);
    }
    const std::vector<Source> files = filesIn(options.data);
    const Source rows = findRows(options.data, files);
    const std::optional<KnownLayout> layout = findKnownLayout(rows, files);

    DatasetBuilder builder;
    Dataset& draft = builder.draft;
    RowFile file;
    try {
        file = readRowFile(rows, options, nullptr, builder, job);
    } catch (const Error& error) {
        if (error.hasHint() && !isWorkbook(rows)) {
            refuseIfDamaged(rows);
        }
        std::error_code missing;
        const bool alone =
            options.columns.empty() && options.users.empty() && options.test.empty() && options.items.empty();
        if (equivalent(options.items, options.data, missing) ||
            (alone && describesOnlyItems(rows, options, job))) {
            return importItemsAlone(rows, options, job);
        }
        throw;
    }
    draft.name = layout ? layout->name : rows.fileName();
    draft.origin = layout ? Origin::Benchmark : Origin::OwnData;
    draft.rows = std::move(file.rows);
    draft.declinedRows = std::move(file.declined);
    draft.skippedRows = file.skipped;
    draft.guestRows = file.guests;
    draft.unit = file.unit;
    draft.hasQuantities = file.hasQuantities;
    if (!layout) {
        append(draft.notes, file.layoutNotes);
    }
    append(draft.notes, file.notes);
    noteOddities(builder);

    if (!options.test.empty()) {
        readTestFile(options, file, builder, job);
    }
    if (!options.items.empty()) {
        draft.notes.push_back(readItemFile(onlyFileIn(options.items), options, builder.items, job));
    }
    if (!options.users.empty() && options.unit != UserUnit::Person) {
        throw UsageError(
            Text::tr("A user file does not describe sessions or baskets. Open the data without it."));
    }
    if (!options.users.empty()) {
        draft.notes.push_back(readUserFile(onlyFileIn(options.users), options, builder.users, job));
    }
    if (layout) {
        layout->readAttributes(options, builder, job);
    }
    draft.files = filesRead(options, rows, layout);
    if (!layout && files.size() > 1 && draft.files.size() == 1) {
        draft.notes.push_back(Text::tr("Of %1 files, only %2 was read. If another one describes the items or "
                                       "the users, add it as an item file or a user file.")
                                  .hinting("Use --items or --users.")
                                  .with(files.size(), rows.fileName()));
    }
    return builder.finish();
}

ImportPreview previewImport(const ImportOptions& options, const Job& job) {
    ImportPreview preview;
    try {
        const RowTable table(findRows(options.data, filesIn(options.data)), options, job, Reading::Preview);
        preview.form = table.reader().form();
        preview.needsLayout = table.needsLayout();
        preview.layout = table.findLayout();
        if (!options.items.empty()) {
            const std::vector<Record> lines =
                openTable(onlyFileIn(options.items), {.encoding = options.encoding}, job, Reading::Preview)
                    ->preview();
            const auto first =
                std::ranges::find_if(lines, [](const Record& line) { return line.cells.size() > 1; });
            preview.firstItemLine = first != lines.end() ? *first : Record();
        }
    } catch (const Error& error) {
        preview.layout.ambiguity = error;
    }
    return preview;
}

} // namespace recscope
