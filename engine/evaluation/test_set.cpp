#include "engine/evaluation/test_set.h"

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
        return Text::tr("any interaction in the test file");
    }
    if (counts.size() == 1) {
        return Text::tr("the event “%1”").with(counts.front().name);
    }
    return Text::tr("any event (%1% of the interactions are “%2”)")
        .with(wholePercent(counts.front().rows, rows.rows.size()), counts.front().name);
}

} // namespace

Text whatIsPredicted(const Pipeline& pipeline, const Job& job) {
    if (pipeline.dataset().events.empty()) {
        return {};
    }
    const std::shared_ptr<const PreparedData> prepared = pipeline.prepared(job);
    const Text kinds = kindsPredicted(prepared->rowsOf(pipeline.dataset()), pipeline.protocol());
    const std::optional<TimeSpan> span = timeSpanOf(pipeline.fold(0, job)->test.times());
    if (span && minuteText(span->first) == minuteText(span->last)) {
        return Text::tr("The prediction target is %1, at %2 UTC.").with(kinds, minuteText(span->first));
    }
    return span ? Text::tr("The prediction target is %1, from %2 to %3 UTC.")
                      .with(kinds, minuteText(span->first), minuteText(span->last))
                : Text::tr("The prediction target is %1.").with(kinds);
}

Text repeatsWarning(const Pipeline& pipeline, const Job& job) {
    const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
    const std::size_t repeated = fold->repeatedPairs;
    if (!pipeline.protocol().repeats) {
        const std::size_t pairs = repeated + fold->targets().size();
        return 20 * repeated <= pairs
                   ? Text()
                   : Text::tr("%1 of the %2 held-out interactions are not evaluated, because the item was "
                              "already in the user's history. To include them, allow repeats.")
                         .with(repeated, pairs);
    }
    return repeated == 0 ? Text::tr("Repeats are allowed, but this split puts none in the test set, so seen "
                                    "items only waste list slots. A temporal split can test repeats.")
                         : Text::tr("In %1 of the %2 test interactions, the item was already in the user's "
                                    "history. A model is only useful if it beats “Buy it again”.")
                               .with(repeated, fold->targets().size());
}

} // namespace recscope
