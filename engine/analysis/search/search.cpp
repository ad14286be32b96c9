#include "engine/analysis/search/search.h"

#include "engine/compute/key.h"
#include "engine/text/error.h"

#include <algorithm>

namespace recscope {
namespace {

struct Tried {
    Run run;
    TrialScore trialScore;
    /// For each constraint.
    std::vector<double> margins;
};

/// One space, with what has been learnt of it.
struct Explored {
    SearchSpace space;
    /// The best first. A trial that failed is not among them.
    std::vector<Tried> tried;
    std::vector<Run> order;
};

struct Proposal {
    Run run;
    double promise = 0;
};

/// Says how much a trial of some settings can be expected to add.
class Prospects {
public:
    /// `toBeat` is the best score that meets the constraints. Without one, meeting them is all that counts.
    Prospects(const Explored& explored, std::optional<double> toBeat, RandomStream& random)
        : space_(explored.space), toBeat_(toBeat) {
        constexpr std::size_t maxModelled = 80;
        const auto tried = std::span(explored.tried).first(std::min(explored.tried.size(), maxModelled));
        std::vector<SearchPoint> points;
        std::vector<double> values;
        for (const Tried& each : tried) {
            points.push_back(space_.pointOf(each.run));
            values.push_back(each.trialScore.score);
        }
        score_.emplace(points, withoutCliffs(values), random);
        for (std::size_t constraint = 0; constraint < tried.front().margins.size(); ++constraint) {
            std::ranges::transform(tried, values.begin(),
                                   [&](const Tried& each) { return each.margins[constraint]; });
            margins_.emplace_back(points, values, random);
        }
    }

    [[nodiscard]] double of(const Run& run) const {
        const SearchPoint point = space_.pointOf(run);
        double promise = toBeat_ ? score_->at(point).expectedImprovement(*toBeat_) : 1;
        for (const Surrogate& margin : margins_) {
            promise *= margin.at(point).probabilityAbove(0);
        }
        return promise;
    }

private:
    /// Draws in the worse half, so that a few hopeless trials do not flatten the differences between good
    /// ones.
    static std::vector<double> withoutCliffs(std::vector<double> scores) {
        std::vector<double> sorted = scores;
        std::ranges::sort(sorted);
        const double median = sorted[(sorted.size() - 1) / 2];
        const double scale = sorted.back() - median;
        for (double& score : scores) {
            score =
                score < median && scale > 0 ? median - scale * std::log1p((median - score) / scale) : score;
        }
        return scores;
    }

    const SearchSpace& space_;
    std::optional<double> toBeat_;
    std::optional<Surrogate> score_;
    std::vector<Surrogate> margins_;
};

class Searcher {
public:
    Searcher(const std::vector<SearchSpace>& spaces, const SearchPlan& plan, std::uint64_t seed)
        : plan_(plan), random_(mixHash(seed, Key().with("search").low())) {
        for (const SearchSpace& space : spaces) {
            spaces_.push_back({space});
        }
    }

    /// Empty if no new settings can be found.
    std::optional<PlannedRun> next() {
        std::optional<Proposal> best;
        for (Explored& explored : spaces_) {
            if (std::optional<Proposal> proposal = opening(explored);
                proposal && (!best || proposal->promise > best->promise)) {
                best = std::move(proposal);
                chosen_ = &explored;
            }
        }
        const bool opened = !best;
        for (Explored& explored : spaces_) {
            if (std::optional<Proposal> proposal = opened ? mostPromising(explored) : std::nullopt;
                proposal && (!best || proposal->promise > best->promise)) {
                best = std::move(proposal);
                chosen_ = &explored;
            }
        }
        return best ? std::optional(PlannedRun{best->run, chosen_->space.cacheDepth()}) : std::nullopt;
    }

    void learn(const Run& run, const Evaluation& evaluation) {
        chosen_->order.push_back(run);
        const std::optional<TrialScore> trialScore = plan_.goal.trialScore(evaluation);
        if (!trialScore) {
            return;
        }
        Tried& tried = chosen_->tried.emplace_back(Tried{run, *trialScore});
        for (const Constraint& constraint : plan_.goal.constraints) {
            tried.margins.push_back(constraint.margin(*evaluation.value(*constraint.metric)));
        }
        std::ranges::stable_sort(chosen_->tried, std::greater<>(), &Tried::trialScore);
        toBeat_ = trialScore->nearness == 0 ? std::max(toBeat_, std::optional(trialScore->score)) : toBeat_;
    }

private:
    [[nodiscard]] bool isNew(const Run& run) const {
        return std::ranges::none_of(
            spaces_, [&](const Explored& each) { return std::ranges::count(each.order, run) > 0; });
    }

    /// Each space begins at its defaults, and then with draws of which every second keeps the last fit. The
    /// space with the fewest trials goes first.
    std::optional<Proposal> opening(const Explored& explored) {
        const std::size_t done = explored.order.size();
        const std::size_t share = std::max<std::size_t>(2, plan_.trials / (3 * spaces_.size()));
        if (done >= std::min(share, 2 + explored.space.freeParameters()) && !explored.tried.empty()) {
            return std::nullopt;
        }
        constexpr int tries = 50;
        Run run = explored.space.start();
        for (int attempt = 0; attempt < tries && !isNew(run); ++attempt) {
            const bool keepsFit = done % 2 == 1 && attempt < tries / 2;
            run = explored.space.anywhere(done > 0 ? explored.order.back() : run,
                                          keepsFit ? SearchSpace::Refit::Never : SearchSpace::Refit::Allowed,
                                          random_);
        }
        return isNew(run) ? std::optional(Proposal{run, -static_cast<double>(done)}) : std::nullopt;
    }

    std::optional<Proposal> mostPromising(const Explored& explored) {
        if (explored.tried.empty() || explored.space.freeParameters() == 0) {
            return std::nullopt;
        }
        const Prospects prospects(explored, toBeat_, random_);
        std::optional<Proposal> best;
        const auto consider = [&](Run run) {
            // Settings that need no new fit are so much quicker that less promise will do.
            const bool fitted =
                std::ranges::any_of(explored.order, [&](const Run& other) { return sharesFit(run, other); });
            const double promise = prospects.of(run) * (fitted ? 1.5 : 1);
            if ((!best || promise > best->promise) && isNew(run)) {
                best = {std::move(run), promise};
            }
        };
        constexpr std::size_t rounds = 150;
        constexpr std::size_t leaders = 5;
        const SearchSpace& space = explored.space;
        for (std::size_t round = 0; round < rounds; ++round) {
            const Run& leader = explored.tried[round % std::min(leaders, explored.tried.size())].run;
            consider(space.anywhere(leader, SearchSpace::Refit::Allowed, random_));
            consider(space.anywhere(leader, SearchSpace::Refit::Never, random_));
            consider(space.near(leader, SearchSpace::Refit::Allowed, random_));
            consider(space.near(best ? best->run : leader, SearchSpace::Refit::Allowed, random_));
        }
        return best;
    }

    const SearchPlan& plan_;
    RandomStream random_;
    std::vector<Explored> spaces_;
    Explored* chosen_ = nullptr;
    std::optional<double> toBeat_;
};

} // namespace

std::vector<SearchSpace> searchSpacesOf(const SearchPlan& plan, std::size_t top) {
    std::vector<SearchSpace> all;
    for (const std::string& model : plan.models) {
        for (const std::string& rerank : plan.reranks.empty() ? std::vector<std::string>(1) : plan.reranks) {
            const ModelMethod& method =
                *all.emplace_back(model, rerank, top, plan.coldStart).start().model.method;
            for (const Metric* metric : plan.goal.metrics()) {
                if (metric->needsPredictions && !method.has<RatingPredictor>()) {
                    throw UsageError(Text::tr("%1 needs a model that predicts ratings, and %2 does not.")
                                         .with(metric->label, method.about.label));
                }
            }
        }
    }
    return all;
}

void search(const Pipeline& validation, const SearchPlan& plan, std::size_t top, const Job& job,
            const std::function<void(const Run&, const Outcome&)>& report) {
    std::vector<SearchSpace> spaces = searchSpacesOf(plan, top);
    for (SearchSpace& space : spaces) {
        validation.require(space.start());
        space.adaptTo(validation);
    }
    for (const Metric* metric : plan.goal.metrics()) {
        if (Text cause = validation.unmetRequirement(*metric); !cause.empty()) {
            throw Error(std::move(cause));
        }
    }
    Searcher searcher(spaces, plan, validation.protocol().seed);
    for (std::size_t trial = 0; trial < plan.trials; ++trial) {
        const Job part = job.part(trial, plan.trials);
        part.begin(Text::tr("Choosing trial %1 of %2").with(trial + 1, plan.trials));
        const std::optional<PlannedRun> planned = searcher.next();
        if (!planned) {
            return;
        }
        evaluateBatch(validation, {{*planned}, plan.goal.metrics()}, part,
                      [&](const Run& run, const Outcome& outcome) {
                          searcher.learn(run, outcome.evaluation);
                          report(run, outcome);
                      });
    }
}

Outcome testWinner(const Pipeline& pipeline, const Run& winner, const Metrics& metrics, const Job& job) {
    return *outcomesOf(firstFoldOf(pipeline), {{{winner}}, metrics}, job).find(winner);
}

std::vector<Text> violatedConstraints(const Goal& goal, const Evaluation& onTest) {
    std::vector<Text> sentences;
    for (const Constraint& constraint : goal.constraints) {
        if (const std::optional<double> value = onTest.value(*constraint.metric);
            value && constraint.margin(*value) < 0) {
            sentences.push_back(
                Text::tr("The constraint %1 held on the validation set, but fails on the test set (%2). Such "
                         "metrics vary with the number of users and interactions.")
                    .with(constraintText(constraint), *value));
        }
    }
    return sentences;
}

} // namespace recscope
