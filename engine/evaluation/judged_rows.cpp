#include "engine/evaluation/judged_rows.h"

#include "engine/data/summary.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

Text kindsPredicted(const Dataset& rows, const Protocol& protocol) {
    if (!protocol.target.empty()) {
        return Text::tr("the event “%1”").with(protocol.target);
    }
    const std::vector<EventCount> counts = countEvents(rows);
    if (counts.empty() || rows.testRows.size() > 0) {
        return Text::tr("any row of the test file");
    }
    if (counts.size() == 1) {
        return Text::tr("the event “%1”").with(counts.front().name);
    }
    return Text::tr("any event (%1% of the rows are “%2”)")
        .with(wholePercent(counts.front().rows, rows.rows.size()), counts.front().name);
}

} // namespace

Text whatIsPredicted(const Pipeline& pipeline, const Job& job) {
    if (pipeline.dataset().events.empty()) {
        return {};
    }
    const std::shared_ptr<const Prepared> prepared = pipeline.prepared(job);
    const Text kinds = kindsPredicted(prepared->rowsOf(pipeline.dataset()), pipeline.protocol());
    const std::optional<TimeSpan> span = timeSpanOf(pipeline.fold(0, job)->test.times());
    if (span && minuteText(span->first) == minuteText(span->last)) {
        return Text::tr("What was predicted is %1, at %2 UTC.").with(kinds, minuteText(span->first));
    }
    return span ? Text::tr("What was predicted is %1, from %2 to %3 UTC.")
                      .with(kinds, minuteText(span->first), minuteText(span->last))
                : Text::tr("What was predicted is %1.").with(kinds);
}

Text repeatsCaution(const Pipeline& pipeline, const Job& job) {
    const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
    const std::size_t repeated = fold->repeatedPairs;
    if (!pipeline.protocol().repeats) {
        const std::size_t pairs = repeated + fold->test.size();
        return 20 * repeated <= pairs ? Text()
                                      : Text::tr("%1 of the %2 later pairs are not judged, since their user "
                                                 "had the item before. To judge "
                                                 "them too, allow repeats.")
                                            .with(repeated, pairs);
    }
    return repeated == 0
               ? Text::tr("Repeats are allowed, but this split tests none, so seen items only take up "
                          "places. A split by "
                          "time can test them.")
               : Text::tr(
                     "In %1 of the %2 test pairs, the user had the item before. A model is only of use if it "
                     "beats “Seen before”.")
                     .with(repeated, fold->test.size());
}

} // namespace recscope
