#pragma once

#include "engine/study/study.h"

namespace recscope {

/// The `number`th of `count` parts of a study's runs, counted from 1.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;
};

/// Reads `I/N`. Throws UsageError.
Shard parseShard(std::string_view text);

/// The runs that a study's report needs, in groups that share a fit. Every process makes the same plan.
class StudyPlan {
public:
    StudyPlan(const Pipeline& pipeline, const Study& study, const Job& job);

    struct Tally {
        std::size_t runs = 0;
        /// Those that the pipeline's store has.
        std::size_t stored = 0;
    };
    [[nodiscard]] Tally tally(Shard shard = {}) const;

    /// Computes what the store lacks of the shard, and keeps it there. Returns why runs failed, if any did.
    [[nodiscard]] std::vector<Text> compute(Shard shard, const Job& job) const;

private:
    /// What the report needs of a run beside its figures.
    enum class Extra { Nothing, ItsLists, ItsListsAndCost };

    struct Task {
        Pipeline pipeline;
        Batch batch;
        Extra extra = Extra::Nothing;
    };
    using Group = std::vector<Task>;

    void addExperiment(const Pipeline& pipeline, const Study& study, const Experiment& experiment,
                       const Job& job);
    void add(const Pipeline& pipeline, const Batch& batch, Extra extra = Extra::Nothing);
    [[nodiscard]] std::vector<const Task*> tasksOf(Shard shard) const;

    std::vector<Group> groups_;
};

} // namespace recscope
