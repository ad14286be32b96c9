#pragma once

#include "engine/analysis/search/surrogate.h"
#include "engine/evaluation/pipeline.h"

namespace recscope {

/// One model with one re-ranker, and those of their parameters that a search may move. A number moves over
/// the span of its slider.
class SearchSpace {
public:
    /// The settings that the specs or their preset name are held. Throws UsageError.
    SearchSpace(std::string_view model, std::string_view rerank, std::size_t top,
                const ColdStartModels& coldStart = {});

    /// Also holds the parameters that this data cannot serve.
    void adaptTo(const Pipeline& pipeline);

    [[nodiscard]] const Run& start() const { return start_; }
    [[nodiscard]] std::size_t freeParameters() const { return free_.size(); }
    /// Deep enough for every run of the space.
    [[nodiscard]] CacheDepth cacheDepth() const;
    [[nodiscard]] SearchPoint pointOf(const Run& run) const;

    enum class Refit { Allowed, Never };
    /// Draws every free parameter anew.
    [[nodiscard]] Run anywhere(Run from, Refit refit, RandomStream& random) const;
    /// Moves a few of them a little.
    [[nodiscard]] Run near(Run from, Refit refit, RandomStream& random) const;

private:
    Run start_;
    std::vector<RunParameter> free_;
};

} // namespace recscope
