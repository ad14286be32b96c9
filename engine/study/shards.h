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

    /// Why runs failed.
    struct Failures {
        /// Of compared runs, without which the report is not whole.
        std::vector<Text> grave;
        std::vector<Text> others;
    };

    /// Computes what the store lacks of the shard, and keeps it there. Costs are left to the report, since
    /// times from several machines cannot be compared.
    [[nodiscard]] Failures compute(Shard shard, const Job& job) const;

private:
    /// Of all but points, the report needs the lists too.
    enum class Purpose { Point, Comparison, SideCheck };

    struct Task {
        Pipeline pipeline;
        Batch batch;
        Purpose purpose = Purpose::Point;
    };
    using Group = std::vector<Task>;

    void add(const Pipeline& pipeline, const Batch& batch, Purpose purpose);
    [[nodiscard]] std::vector<const Task*> tasksOf(Shard shard) const;

    std::vector<Group> groups_;
};

} // namespace recscope
