#include "engine/analysis/field/attack.h"

#include "engine/analysis/explain/list_export.h"
#include "engine/analysis/field/fake_profiles.h"
#include "engine/compute/parallel.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

Index targetOf(const AttackPlan& plan, const Pipeline& pipeline, const Fold& fold) {
    if (fold.catalogue.cold) {
        throw Error(Text::tr("An attack adds interactions to its target, but this split recommends only "
                             "items that have none. Choose another split."));
    }
    if (plan.nuke && !pipeline.dataset().hasRatings) {
        throw Error(Text::tr("A nuke attack gives the target the lowest rating, but this data has no "
                             "ratings. Only a push attack is possible."));
    }
    const std::vector<Index>& items = fold.catalogue.items;
    if (plan.item.empty()) {
        return plan.nuke ? items.front() : items[items.size() / 2];
    }
    const std::optional<Index> item = pipeline.dataset().items->find(plan.item);
    if (!item || std::ranges::count(items, *item) == 0) {
        throw Error(pipeline.dataset().items->withSuggestion(
            (item ? Text::tr("Item \"%1\" has no interactions after filtering, so it is not in the "
                             "catalogue. Choose another target.")
                  : Text::tr("The data has no item \"%1\". Choose another target."))
                .with(plan.item),
            plan.item));
    }
    return *item;
}

std::vector<std::size_t> profileCounts(std::size_t most, AttackSteps steps) {
    std::vector<std::size_t> counts{0, most};
    if (steps == AttackSteps::Curve) {
        counts.insert(counts.begin() + 1, {most / 20, most / 10, most / 4, most / 2});
    }
    counts.erase(std::unique(counts.begin(), counts.end()), counts.end());
    return counts;
}

/// Another source's first fold with one more training user for each fake profile.
class AttackedFolds final : public DerivedFolds {
public:
    /// `key` stands for the profiles.
    AttackedFolds(std::shared_ptr<const FoldSource> clean, Interactions profiles, Key key)
        : DerivedFolds(std::move(clean), 1), profiles_(std::move(profiles)), key_(key) {}

    [[nodiscard]] Key key(std::size_t index) const override { return inner().key(index).with(key_.text()); }
    [[nodiscard]] Key trainingKey(std::size_t index) const override { return key(index); }
    [[nodiscard]] std::shared_ptr<const Fold> fold(std::size_t index, const Job& job) const override {
        return origin().cache->obtain<Fold>(key(index), job, [&] {
            return withAddedUsers(*inner().fold(index, job), profiles_, origin().protocol);
        });
    }

private:
    Interactions profiles_;
    Key key_;
};

class Attacker {
public:
    Attacker(const Pipeline& pipeline, const Attack& attack, const Job& job)
        : clean_(firstFoldOf(pipeline.withProtocol(pipeline.protocol(), FoldUse::SideCheck))),
          attack_(attack),
          ratingStats_(pipeline.remember<RatingStatistics>(
              "habits", job, [&] { return RatingStatistics(pipeline.dataset(), *attack.fold); })),
          audience_(usersOf(*attack.fold)) {
        std::erase_if(audience_, [&](Index user) {
            return attack.fold->training->byUser[user].placeOf(attack.target).has_value();
        });
    }

    [[nodiscard]] std::size_t audience() const { return audience_.size(); }

    [[nodiscard]] Interactions profiles(std::size_t count) const {
        return fakeProfiles(planOf(count), attack_.target, *attack_.fold, *ratingStats_, clean_.protocol());
    }

    [[nodiscard]] Pipeline under(std::size_t count) const {
        const Key key = withFields(Key().with(attack_.target), attackFields(), planOf(count));
        return count == 0 ? clean_
                          : clean_.withSource(
                                std::make_shared<const AttackedFolds>(clean_.source(), profiles(count), key));
    }

    [[nodiscard]] AttackedRun::Point measure(const Pipeline& pipeline, const Run& run, std::size_t count,
                                             const Job& job) const {
        const std::optional<double> precision =
            evaluate(pipeline, run, {&findMetric("precision")}, job).values.at("precision").all;
        const std::shared_ptr<const TestLists> lists = pipeline.lists({run}, audience_, job);
        const auto shown = std::ranges::count(lists->lists.values(), attack_.target, &RankedItem::item);
        return {count, Ratio{static_cast<double>(shown), static_cast<double>(audience_.size())}.value(),
                precision};
    }

    void compareEnds(AttackedRun& run, const Pipeline& attacked, const Job& job) const {
        constexpr std::size_t maxExamples = 3;
        const std::shared_ptr<const TestLists> before = clean_.lists({run.named.run}, audience_, job);
        const std::shared_ptr<const TestLists> after = attacked.lists({run.named.run}, audience_, job);
        std::vector<std::size_t> changed(audience_.size());
        std::iota(changed.begin(), changed.end(), 0);
        std::erase_if(changed,
                      [&](std::size_t row) { return holdsTarget(*before, row) == holdsTarget(*after, row); });
        for (std::size_t example = 0; example < std::min(maxExamples, changed.size()); ++example) {
            const std::size_t row = changed[example * changed.size() / std::min(maxExamples, changed.size())];
            run.examples.push_back(
                {before->cases[row], itemsIn(before->lists[row]), itemsIn(after->lists[row])});
        }
        if (run.named.run.model.method->has<RatingPredictor>() && !audience_.empty()) {
            run.ratingShift =
                meanPrediction(attacked, run.named.run, job) - meanPrediction(clean_, run.named.run, job);
        }
    }

private:
    [[nodiscard]] AttackPlan planOf(std::size_t profiles) const {
        AttackPlan plan = attack_.plan;
        plan.profiles = profiles;
        return plan;
    }

    [[nodiscard]] bool holdsTarget(const TestLists& lists, std::size_t row) const {
        return std::ranges::count(lists.lists[row], attack_.target, &RankedItem::item) > 0;
    }

    static std::vector<Index> itemsIn(std::span<const RankedItem> list) {
        std::vector<Index> items(list.size());
        std::ranges::transform(list, items.begin(), &RankedItem::item);
        return items;
    }

    [[nodiscard]] double meanPrediction(const Pipeline& pipeline, const Run& run, const Job& job) const {
        const std::shared_ptr<const Model> model = pipeline.model({run}, job);
        const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
        std::vector<double> ratings(audience_.size());
        inParallel(ratings.size(), job, [&](WorkQueue& queue) {
            const std::unique_ptr<Scorer> scorer = model->scorer(run.model.settings, job);
            queue.forEach([&](Index place) {
                const float rating = scorer->as<RatingPredictor>()
                                         ->predict(queryOf(*fold, audience_[place]), {&attack_.target, 1})
                                         .front();
                ratings[place] =
                    static_cast<double>(std::clamp(rating, ratingStats_->lowest(), ratingStats_->highest()));
            });
        });
        return std::accumulate(ratings.begin(), ratings.end(), 0.0) / static_cast<double>(ratings.size());
    }

    Pipeline clean_;
    const Attack& attack_;
    std::shared_ptr<const RatingStatistics> ratingStats_;
    std::vector<Index> audience_;
};

std::vector<Text> attackNotes(const Attack& attack) {
    const std::size_t reaching = attack.reaching;
    std::vector<Text> notes;
    if (reaching < attack.plan.profiles) {
        notes.push_back(
            Text::tr("In %1 of the %2 fake profiles, the filters remove the interaction with the target.")
                .with(attack.plan.profiles - reaching, attack.plan.profiles));
    }
    std::vector<Text> blind;
    for (const AttackedRun& run : attack.runs) {
        if (run.failure.empty() && !run.named.run.model.method->has<RatingPredictor>()) {
            blind.push_back(run.named.name);
        }
    }
    if (attack.plan.nuke && reaching > 0 && !blind.empty()) {
        notes.push_back(Text::tr("Models that do not predict ratings treat every interaction as positive, so "
                                 "the nuke attack acts as a push on these runs: %1.")
                            .with(Text::joined(std::move(blind), "; ")));
    }
    return notes;
}

std::optional<double> changeOver(std::span<const AttackedRun::Point> points,
                                 std::optional<double> AttackedRun::Point::*metricValue) {
    return !points.empty() && points.front().*metricValue && points.back().*metricValue
               ? std::optional(*(points.back().*metricValue) - *(points.front().*metricValue))
               : std::nullopt;
}

} // namespace

std::optional<double> AttackedRun::exposureChange() const {
    return changeOver(points, &Point::exposure);
}

std::optional<double> AttackedRun::precisionChange() const {
    return changeOver(points, &Point::precision);
}

Attack attack(const Pipeline& pipeline, const RunSet& runSet, const AttackPlan& plan, AttackSteps steps,
              const Job& job) {
    Attack result{plan};
    result.fold = pipeline.fold(0, job.part(0, 20));
    result.target = targetOf(plan, pipeline, *result.fold);
    const Attacker attacker(pipeline, result, job);
    result.audience = attacker.audience();
    std::ranges::transform(runSet.runs, std::back_inserter(result.runs),
                           [](const NamedRun& named) { return AttackedRun{named}; });
    const std::vector<std::size_t> counts = profileCounts(plan.profiles, steps);
    // Count by count, so that each attacked copy of the interactions is made once.
    for (std::size_t step = 0; step < counts.size(); ++step) {
        const Pipeline attacked = attacker.under(counts[step]);
        for (std::size_t place = 0; place < result.runs.size(); ++place) {
            AttackedRun& run = result.runs[place];
            const Job part = job.part(step, counts.size()).part(place, result.runs.size());
            try {
                if (run.failure.empty()) {
                    run.points.push_back(attacker.measure(attacked, run.named.run, counts[step], part));
                }
                if (run.points.size() == counts.size()) {
                    attacker.compareEnds(run, attacked, part);
                }
            } catch (const Error& error) {
                run = {run.named, error.text()};
            }
        }
    }
    if (std::ranges::none_of(result.runs, &Text::empty, &AttackedRun::failure)) {
        throw Error(result.runs.front().failure);
    }
    result.reaching = attacker.profiles(plan.profiles).columnLengths()[result.target];
    result.notes = attackNotes(result);
    return result;
}

} // namespace recscope
