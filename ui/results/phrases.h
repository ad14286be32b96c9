#pragma once

#include "engine/study/findings.h"

#include <QCoreApplication>

namespace recscope::ui {

/// How results are put into words, in the window and in reports alike.
struct Phrases {
    Q_DECLARE_TR_FUNCTIONS(Phrases)

public:
    /// One for each filter that is in effect, as in `10-core`.
    static QStringList filters(const Filters& filters);
    /// As in `Hold out 20%, seed 1`.
    static QString split(const Protocol& protocol);
    /// The data, its filters, the split and any list length in one line, for exports.
    static QString provenance(const Pipeline& pipeline, std::optional<std::size_t> top,
                              JudgedRows rows = JudgedRows::Test);

    /// With one more digit than a headline, so that close runs can be told apart.
    static QString figure(const Metric& metric, std::optional<double> value);
    static QString interval(const Metric& metric, const Interval& interval);
    /// Signed, and in points for a share.
    static QString change(const Metric& metric, double value);
    static QString changeInterval(const Metric& metric, const Interval& interval);
    static QString pValue(double p);
    /// For the middle of a sentence: `precision`, but `NDCG`.
    static QString metricName(const Metric& metric);

    /// One sentence on the comparison's first metric.
    static QString conclusion(const Comparison& comparison);
    /// What a reader must know before believing it.
    static QStringList cautions(const Comparison& comparison);
    /// As in `the highest precision with coverage at least 30%`.
    static QString goal(const Goal& goal);
    static QString bounds(std::span<const Requirement> requirements);
    static QString searchResult(const Experiment& experiment, const SearchFindings& findings,
                                std::size_t folds);
};

} // namespace recscope::ui
