#pragma once

#include "engine/analysis/plans.h"
#include "engine/evaluation/comparison.h"
#include "engine/results/result.h"

namespace recscope {

/// How one run responds as fake profiles are added.
struct AttackedRun {
    struct Point {
        std::size_t profiles = 0;
        /// The share of the real users without the target whose list holds it.
        std::optional<double> exposure;
        std::optional<double> precision;
    };
    /// A user whose list has gained or lost the target.
    struct Example {
        Index user = 0;
        std::vector<Index> before;
        std::vector<Index> after;
    };

    NamedRun named;
    /// Why there are no results. Empty if there are.
    Text failure;
    /// The first has no profiles, and the last has all.
    std::vector<Point> points;
    /// In the target's mean predicted rating. Only for a rating model.
    std::optional<double> ratingShift;
    std::vector<Example> examples;

    [[nodiscard]] std::optional<double> exposureChange() const;
    [[nodiscard]] std::optional<double> precisionChange() const;
};

/// The results of a simulated shilling attack, which pushes or nukes one item.
struct Attack {
    AttackPlan plan;
    std::shared_ptr<const Fold> fold;
    Index target = 0;
    /// The real users who do not have the target.
    std::size_t audience = 0;
    /// The profiles whose rating of the target passes the filters.
    std::size_t reaching = 0;
    std::vector<AttackedRun> runs;
    /// Warnings: a nuke that a model treats as a push, and fake ratings that the filters drop.
    std::vector<Text> notes;
};

enum class AttackSteps { Ends, Curve };

/// A simulation on the first fold, whose data it leaves as it is. Throws Error if it cannot work, or if no
/// run does.
Attack attack(const Pipeline& pipeline, const RunSet& runSet, const AttackPlan& plan, AttackSteps steps,
              const Job& job);

/// The exposure of the target before and after, and its curve. `pipeline` is the one that was attacked.
Result resultOf(const Attack& attack, const Pipeline& pipeline);
/// The place of the run whose exposure moves most.
std::size_t mostAffected(const Attack& attack);
/// One user's list before and after.
Table exampleTable(const Attack& attack, const AttackedRun& run, const AttackedRun::Example& example);

} // namespace recscope
