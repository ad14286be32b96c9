#include "engine/evaluation/stored_results.h"

#include <cstring>

namespace recscope {
namespace {

template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
void putPlain(std::string& bytes, const Plain& value) {
    const auto raw = std::bit_cast<std::array<char, sizeof value>>(value);
    bytes.append(raw.data(), raw.size());
}

template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
void takePlain(std::string_view& bytes, Plain& value) {
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
}

template <typename T>
std::string storedRows(const Ragged<T>& rows) {
    std::string bytes;
    for (Index row = 0; row < rows.rows(); ++row) {
        putPlain(bytes, static_cast<Index>(rows.length(row)));
        for (const T& value : rows[row]) {
            putPlain(bytes, value);
        }
    }
    return bytes;
}

template <typename T>
Ragged<T> rowsFromStore(std::string_view bytes) {
    Ragged<T> rows;
    while (!bytes.empty()) {
        Index length = 0;
        takePlain(bytes, length);
        for (T value{}; length > 0; --length) {
            takePlain(bytes, value);
            rows.append(value);
        }
        rows.endRow();
    }
    return rows;
}

/// Visits the fields that are plain bytes, in one order for writing and for reading.
template <typename Whole, typename Visit>
void visitPlainFields(Whole& evaluation, Visit visit) {
    auto& counts = evaluation.counts;
    [&](auto&... fields) {
        (visit(fields), ...);
    }(counts.testUsers, counts.newUsers, counts.hits, counts.returningHits, counts.cases,
      counts.hitsOnNewItems, counts.lacksNewItems, counts.fallbackPlaces, counts.returningFallbackPlaces,
      counts.interviewed, counts.interviewedByPopular, evaluation.returningOnly, evaluation.reportedHits);
}

} // namespace

std::string storedForm(const Evaluation& evaluation) {
    std::string bytes;
    visitPlainFields(evaluation, [&](const auto& field) { putPlain(bytes, field); });
    for (const Metric* metric : allMetrics()) {
        const auto found = evaluation.values.find(metric->key);
        putPlain(bytes, found == evaluation.values.end() ? std::nullopt : std::optional(found->second));
    }
    return bytes + evaluation.counts.warning.english();
}

Evaluation storedEvaluation(std::string_view bytes) {
    Evaluation evaluation;
    visitPlainFields(evaluation, [&](auto& field) { takePlain(bytes, field); });
    for (const Metric* metric : allMetrics()) {
        std::optional<MetricValue> metricValue;
        takePlain(bytes, metricValue);
        if (metricValue) {
            evaluation.values[metric->key] = *metricValue;
        }
    }
    evaluation.counts.warning = Text(bytes);
    return evaluation;
}

std::string storedForm(const RunCost& cost) {
    std::string bytes;
    putPlain(bytes, cost);
    return bytes;
}

RunCost storedCost(std::string_view bytes) {
    RunCost cost;
    takePlain(bytes, cost);
    return cost;
}

std::string storedForm(const Lists& lists) {
    return storedRows(lists);
}
std::string storedForm(const Ragged<float>& predictions) {
    return storedRows(predictions);
}
Lists storedLists(std::string_view bytes) {
    return rowsFromStore<RankedItem>(bytes);
}
Ragged<float> storedPredictions(std::string_view bytes) {
    return rowsFromStore<float>(bytes);
}

} // namespace recscope
