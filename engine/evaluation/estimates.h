#pragma once

#include "engine/evaluation/batch.h"

namespace recscope {

/// As `evaluateBatch`. Where many users are judged, it first reports each run with an estimate of the metrics
/// that are sums over users: a sample would bias the others.
void estimateAndEvaluate(const Pipeline& pipeline, const Batch& batch, const Job& job,
                         const std::function<void(const Run&, const Outcome&)>& report);

} // namespace recscope
