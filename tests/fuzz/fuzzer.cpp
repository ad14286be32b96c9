// A libFuzzer target for each parser. RECSCOPE_FUZZ names the one to run: see `./dev fuzz`.

#include "engine/compute/memory.h"
#include "engine/data/filters.h"
#include "engine/data/prepare.h"
#include "engine/import/attribute_file.h"
#include "engine/import/cell_values.h"
#include "engine/import/count_column.h"
#include "engine/import/import.h"
#include "engine/import/list_file.h"
#include "engine/import/outcome_log.h"
#include "engine/import/survey_file.h"
#include "engine/import/tag_file.h"
#include "engine/study/file/study_file.h"

#include <archive.h>
#include <archive_entry.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

namespace recscope::test {
namespace {

/// The same file each time, which is only in memory.
std::filesystem::path fileHolding(std::string_view bytes) {
    static const int descriptor = memfd_create("input", 0);
    if (ftruncate(descriptor, 0) != 0 ||
        pwrite(descriptor, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
        std::abort();
    }
    return "/proc/self/fd/" + std::to_string(descriptor);
}

/// Bad input must end in an Error. Anything else that is thrown is a finding.
template <typename Action>
void allowingErrors(Action action) {
    try {
        action();
    } catch (const Error&) {
        return;
    }
}

void importBothWays(ImportOptions options) {
    previewImport(options);
    for (const bool skips : {false, true}) {
        options.skipBadRows = skips;
        try {
            prepare(*importDataset(options), {}, {});
            return;
        } catch (const Error&) {
            continue;
        }
    }
}

/// The first line gives `--columns`, and by its length `--header`.
void fuzzDelimited(std::string_view input) {
    const std::string_view first = input.substr(0, input.find('\n'));
    const bool isOption = first.find('=') != std::string_view::npos && !first.starts_with("sep");
    importBothWays({.data = fileHolding(input.substr(isOption ? first.size() : 0)),
                    .columns = std::string(isOption ? first : ""),
                    .header = isOption ? static_cast<Header>(first.size() % 3) : Header::FromData});
}

void fuzzLayouts(std::string_view input) {
    for (const Layout layout : {Layout::Matrix, Layout::UserPerLine, Layout::BasketPerLine}) {
        importBothWays(
            {.data = fileHolding(input), .header = static_cast<Header>(input.size() % 3), .layout = layout});
    }
}

void fuzzJson(std::string_view input) {
    importBothWays({.data = fileHolding(input)});
}

/// The input is the workbook's parts, with a form feed between each two. Random bytes would never get past
/// the zip.
void fuzzWorkbook(std::string_view input) {
    std::string packed(input.size() + 20'000, '\0');
    std::size_t size = 0;
    archive* writer = archive_write_new();
    archive_write_set_format_ustar(writer);
    archive_write_open_memory(writer, packed.data(), packed.size(), &size);
    for (const char* name :
         {"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/t.xml", "xl/f.xml", "xl/s.xml"}) {
        const std::string_view part = input.substr(0, input.find('\f'));
        input.remove_prefix(std::min(input.size(), part.size() + 1));
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, std::ssize(part));
        archive_write_header(writer, entry);
        archive_write_data(writer, part.data(), part.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    importBothWays({.data = fileHolding(std::string_view(packed).substr(0, size))});
}

/// Item files, user files, and files of lists and of tags.
void fuzzAttachments(std::string_view input) {
    const Source source{fileHolding(input)};
    for (const bool ofItems : {true, false}) {
        EntitiesBuilder entities;
        entities.ids.intern("1");
        allowingErrors([&] {
            ofItems ? readItemFile(source, {}, entities, {}) : readUserFile(source, {}, entities, {});
        });
        static_cast<void>(entities.finish());
    }
    const Entities known{.ids = {"1", "2", "3", "a"}};
    allowingErrors([&] { readListFile(source.path, known, known, {}); });
    allowingErrors([&] {
        Tags tags;
        readTagFile(source.path, known, {}).addTo(tags);
    });
}

/// Logs of outcomes, and files of survey responses.
void fuzzOutcomes(std::string_view input) {
    const std::filesystem::path file = fileHolding(input);
    for (const char* event : {"", "purchase"}) {
        allowingErrors([&] { readOutcomeLog({.file = {.data = file}, .event = event}, {}); });
    }
    allowingErrors([&] { readSurveyFiles({&file, 1}, {}); });
}

/// Cells, and what is typed as an option.
void fuzzValues(std::string_view input) {
    parseRating(input);
    CountColumn::parse(input);
    CountColumn().note(input, 0);
    isTimeOfDay(input);
    looksLikeTime(input);
    listedIn(input, ",");
    allowingErrors([&] { dateBoundText(parseDateBound(input, DateBound::Until), DateBound::Until); });
    allowingErrors([&] { parseMemorySize(input); });
    allowingErrors([&] { runName(parseRun(input)); });
    allowingErrors([&] { parseRun("itemcf", input); });
    allowingErrors([&] { parseSplit(input); });
    allowingErrors([&] { parseConstraint(input); });
}

void fuzzStudy(std::string_view input) {
    allowingErrors([&] { studyText(parseStudy(input, "/"), "/"); });
}

} // namespace
} // namespace recscope::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace recscope::test;
    static const std::map<std::string, void (*)(std::string_view)> targets{
        {"delimited", fuzzDelimited},     {"json", fuzzJson},      {"workbook", fuzzWorkbook},
        {"attachments", fuzzAttachments}, {"values", fuzzValues},  {"study", fuzzStudy},
        {"outcomes", fuzzOutcomes},       {"layouts", fuzzLayouts}};
    static const char* const name = std::getenv("RECSCOPE_FUZZ");
    static const auto target = targets.at(name != nullptr ? name : "");
    target({data, size});
    return 0;
}
