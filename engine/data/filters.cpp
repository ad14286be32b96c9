#include "engine/data/filters.h"

#include "engine/compute/random.h"
#include "engine/text/error.h"

namespace recscope {

Dataset selectRows(const Dataset& dataset, const Selection& selection, Dropped& dropped, const Job& job) {
    const bool dated = selection.since || selection.until;
    if (dated && !dataset.hasTimes) {
        throw Error(Text::tr("A filter by date needs times, and this data has none."));
    }
    const std::vector<bool> keptEvents = dataset.markEvents(selection.events);
    const std::uint64_t seed = Key().with("user share").low();
    std::vector<std::size_t> userRows(dataset.users->size());
    const auto countUnless = [](bool passes, std::size_t& count) {
        count += passes ? 0 : 1;
        return passes;
    };
    const auto passes = [&](const RawRows& rows, Index row) {
        const Time time = rows.times[row];
        const Index user = rows.users[row];
        const bool kept =
            countUnless(selection.events.empty() || rows.events.empty() || keptEvents[rows.events[row]],
                        dropped.byEvent) &&
            countUnless(!dated || (time != noTime && time >= selection.since.value_or(time) &&
                                   time <= selection.until.value_or(time)),
                        dropped.byDate) &&
            countUnless(unitShare(mixed(seed, dataset.users->hashes[user])) < selection.userShare,
                        dropped.byShare);
        userRows[user] += kept && &rows == &dataset.rows ? 1 : 0;
        return kept;
    };
    Dataset selected =
        dataset.withRows(dataset.rows.select([&](Index row) { return passes(dataset.rows, row); }),
                         dataset.testRows.select([&](Index row) { return passes(dataset.testRows, row); }),
                         dataset.fingerprint);
    for (RawRows* rows : {&selected.rows, &selected.testRows}) {
        job.throwIfStopped();
        if (selection.maxUserRows > 0) {
            *rows = rows->select([&](Index row) {
                return countUnless(userRows[rows->users[row]] <= selection.maxUserRows, dropped.byActivity);
            });
        }
    }
    return selected;
}

} // namespace recscope
