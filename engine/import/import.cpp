#include "engine/import/import.h"

#include "engine/data/sample.h"
#include "engine/import/attribute_file.h"
#include "engine/import/movielens.h"
#include "engine/import/row_file.h"

#include <algorithm>

namespace recscope {
namespace {

Source onlyFile(const std::filesystem::path& path, const std::vector<Source>& files) {
    if (files.size() == 1) {
        return files.front();
    }
    if (files.empty()) {
        throw Source{path}.error(Text::tr("it holds no files."));
    }
    if (std::ranges::count(files, "workbook.xml", &Source::fileName) > 0) {
        throw Source{path}.error(Text::tr("this is a workbook. Save its sheet as CSV, and open that."));
    }
    constexpr std::size_t mostNamed = 8;
    std::vector<std::string> names;
    for (const Source& file : std::span(files).first(std::min(files.size(), mostNamed))) {
        names.push_back(file.fileName());
    }
    throw Source{path}.error(
        Text::tr("it holds %1 files (such as %2), and it is not clear which to read. Open one of them.")
            .with(files.size(), commaSeparated(names)));
}

Source onlyFile(const std::filesystem::path& path) {
    return onlyFile(path, filesIn(path));
}

Source findRows(const std::filesystem::path& path, const std::vector<Source>& files) {
    std::vector<Source> named;
    std::ranges::copy_if(files, std::back_inserter(named), [](const Source& file) {
        return file.fileName() == "u.data" || std::filesystem::path(file.fileName()).stem() == "ratings";
    });
    return onlyFile(path, named.empty() ? files : named);
}

/// A file that was opened by itself may still belong to the layout of its folder.
std::vector<Source> neighboursOf(const Source& rows, const std::vector<Source>& files) {
    if (!rows.member.empty()) {
        return files;
    }
    std::vector<Source> neighbours;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(
             std::filesystem::absolute(rows.path).parent_path(), unreadable)) {
        neighbours.push_back({rows.path.parent_path() / entry.path().filename()});
    }
    return neighbours;
}

void append(std::vector<Text>& notes, const std::vector<Text>& more) {
    notes.insert(notes.end(), more.begin(), more.end());
}

void noteOddities(DatasetBuilder& builder) {
    const RawRows& rows = builder.draft.rows;
    std::vector<Text>& notes = builder.draft.notes;
    if (const auto untimed = std::ranges::count(rows.times, noTime); untimed > 0 && untimed < rows.size()) {
        notes.push_back(
            Text::tr("Rows without a time: %1. A split by time uses them for training.").with(untimed));
    }
    for (const char* word : {"NULL", "null", "NaN", "nan", "\\N"}) {
        if (builder.users.ids.find(word) || builder.items.ids.find(word)) {
            notes.push_back(
                Text::tr("\"%1\" occurs as an id, and was kept as one. Only an empty cell is a missing id.")
                    .with(word));
        }
    }
    if (rows.size() > 1 && builder.users.ids.size() == rows.size()) {
        notes.push_back(Text::tr(
            "No user has a second row, so there is nothing to learn. Is the right column the user?"));
    }
}

void readTestRows(const ImportOptions& options, const std::optional<RatingMeaning>& meaning,
                  DatasetBuilder& builder, const Job& job) {
    const Source source = onlyFile(options.test);
    RowFile file = readRowFile(source, options, meaning, builder, job);
    builder.draft.testRows = std::move(file.rows);
    builder.draft.skippedRows += file.skipped;
    for (const Text& note : file.notes) {
        builder.draft.notes.push_back(Text::tr("%1: %2").with(source.fileName(), note));
    }
}

std::vector<std::filesystem::path> filesRead(const ImportOptions& options, const Source& rows,
                                             const std::optional<MovieLensLayout>& layout) {
    std::vector<std::filesystem::path> files{rows.path};
    for (const std::filesystem::path& path : {options.test, options.items, options.users}) {
        if (!path.empty()) {
            files.push_back(onlyFile(path).path);
        }
    }
    for (const auto beside : {&MovieLensLayout::movies, &MovieLensLayout::users, &MovieLensLayout::tags}) {
        if (layout && *layout.*beside) {
            files.push_back((*layout.*beside)->path);
        }
    }
    return files;
}

} // namespace

std::shared_ptr<const Dataset> importDataset(const ImportOptions& options, const Job& job) {
    if (options.isSample()) {
        if (!options.items.empty() || !options.users.empty() || !options.test.empty()) {
            throw UsageError(Text::tr("The sample takes no item, user or test file."));
        }
        job.begin(Text::tr("Generating the sample"));
        return makeSample();
    }
    const std::vector<Source> files = filesIn(options.data);
    const Source rows = findRows(options.data, files);
    refuseMovieLensSideFile(rows);
    const std::optional<MovieLensLayout> layout = findMovieLens(rows, neighboursOf(rows, files));

    DatasetBuilder builder;
    Dataset& draft = builder.draft;
    RowFile file = readRowFile(rows, options, std::nullopt, builder, job);
    draft.name = layout ? layout->name : rows.fileName();
    draft.origin = layout ? Origin::Benchmark : Origin::OwnData;
    draft.rows = std::move(file.rows);
    draft.skippedRows = file.skipped;
    if (!layout) {
        append(draft.notes, file.layoutNotes);
    }
    append(draft.notes, file.notes);
    noteOddities(builder);

    if (!options.test.empty()) {
        readTestRows(options, file.meaning, builder, job);
    }
    if (!options.items.empty()) {
        draft.notes.push_back(readItemFile(onlyFile(options.items), options, builder.items, job));
    }
    if (!options.users.empty()) {
        draft.notes.push_back(readUserFile(onlyFile(options.users), options, builder.users, job));
    }
    if (layout) {
        readMovieLensAttributes(*layout, options, builder, job);
    }
    draft.files = filesRead(options, rows, layout);
    return builder.finish();
}

} // namespace recscope
