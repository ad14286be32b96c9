#include "engine/import/test_file.h"

#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

/// The ids from `known` on came with the test file. Such users and items would all be cold.
void refuseRespeltIds(const Interner& ids, Index known, std::span<const Index> tested, const Source& source) {
    if (ids.size() == known) {
        return;
    }
    Interner loose;
    std::vector<Index> owners;
    for (Index id = 0; id < known; ++id) {
        loose.intern(looseId(ids.text(id)));
        owners.resize(loose.size(), id);
    }
    std::vector<std::optional<Index>> twins(ids.size());
    for (Index id = known; id < ids.size(); ++id) {
        twins[id] = loose.find(looseId(ids.text(id)));
    }
    const auto hasTwin = [&](Index id) { return twins[id].has_value(); };
    if (std::ranges::count_if(tested, hasTwin) >
        std::ranges::count_if(tested, [&](Index id) { return id < known; })) {
        const Index example = *std::ranges::find_if(tested, hasTwin);
        throw source.error(Text::tr("its ids do not match the data: it has \"%1\" where the data has \"%2\". "
                                    "Write ids the same way in both files.")
                               .with(ids.text(example), ids.text(owners[*twins[example]])));
    }
}

std::size_t countSharedPairs(const RawRows& rows, const RawRows& test) {
    const auto pairAt = [](const RawRows& of, Index row) {
        return std::uint64_t{of.users[row]} << 32U | of.items[row];
    };
    std::vector<std::uint64_t> pairs(test.size());
    for (Index row = 0; row < test.size(); ++row) {
        pairs[row] = pairAt(test, row);
    }
    std::ranges::sort(pairs);
    std::vector<bool> shared(pairs.size());
    for (Index row = 0; row < rows.size(); ++row) {
        if (const auto found = std::ranges::lower_bound(pairs, pairAt(rows, row));
            found != pairs.end() && *found == pairAt(rows, row)) {
            shared[static_cast<std::size_t>(found - pairs.begin())] = true;
        }
    }
    return static_cast<std::size_t>(std::count(shared.begin(), shared.end(), true));
}

} // namespace

void readTestFile(ImportOptions options, const RowFile& data, DatasetBuilder& builder, const Job& job) {
    const Source source = onlyFileIn(options.test);
    options.sheet.clear();
    options.items.clear();
    options.layout = data.layout;
    const Index users = builder.users.ids.size();
    const Index items = builder.items.ids.size();
    RowFile file = readRowFile(source, options, &data, builder, job);
    refuseRespeltIds(builder.users.ids, users, file.rows.users, source);
    refuseRespeltIds(builder.items.ids, items, file.rows.items, source);
    Dataset& draft = builder.draft;
    if (const std::size_t shared = countSharedPairs(draft.rows, file.rows); shared > 0) {
        file.notes.push_back(
            Text::tr("User-item pairs that are in both the test file and the data: %1. They "
                     "are kept in the test set, and leave the training set unless repeats are allowed.")
                .with(shared));
    }
    draft.testRows = std::move(file.rows);
    draft.skippedRows += file.skipped;
    for (const Text& note : file.notes) {
        draft.notes.push_back(Text::tr("%1: %2").with(source.fileName(), note));
    }
}

} // namespace recscope
