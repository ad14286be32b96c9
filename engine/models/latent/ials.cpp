#include "engine/compute/kernels.h"
#include "engine/compute/linear_algebra.h"
#include "engine/compute/product_kernels.h"
#include "engine/models/latent/item_factors.h"
#include "engine/models/neighbourhood/neighbours.h"
#include "engine/models/time_weights.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

struct IalsTerms {
    float unobserved = 0;
    float regularization = 0;
    /// The rows' counts are their weights. Otherwise each weighs 1.
    bool weighted = false;
    /// Keeps the mean weight of a training pair at 1 under `half_life`, so that the penalty means the same.
    float scale = 1;
};

/// Gives histories the weights of their errors, in place of their counts.
class Confidences {
public:
    Confidences(const CompactMatrix& observed, const Settings& settings, TimeWeights overTime, float scale,
                const Job& job)
        : observed_(observed),
          byVote_(settings.flag("weighted")),
          scale_(scale),
          weigher_(*observed.training, overTime, job) {}

    [[nodiscard]] bool areOnes() const { return !byVote_ && weigher_.isPlain(); }
    [[nodiscard]] Timing timing() const { return weigher_.timing(); }

    CompactHistory of(const Query& query) {
        if (areOnes()) {
            return observed_.historyOf(query.history);
        }
        const std::span<const float> overTime = weigher_.of(query);
        CompactHistory history;
        for (std::size_t at = 0; at < overTime.size(); ++at) {
            if (const Index place = observed_.items.places[query.history.indices[at]];
                place != IndexMap::absent && overTime[at] > 0) {
                history.places.push_back(place);
                history.ratings.push_back(query.history.ratings[at]);
                // A negative weight would reward error, so it counts as 0.
                history.counts.push_back(
                    scale_ * overTime[at] *
                    (byVote_ ? std::max(0.0F, voteWeight(query.history, at, *observed_.training)) : 1));
            }
        }
        return history;
    }

    Interactions ofEveryUser() {
        Interactions rows(observed_.items.size());
        for (const Index user : observed_.users.indices) {
            const CompactHistory history = of(Query::of(*observed_.training, user));
            for (std::size_t at = 0; at < history.places.size(); ++at) {
                rows.append(history.places[at], noRating, noTime, history.counts[at]);
            }
            rows.endRow();
        }
        return rows;
    }

private:
    const CompactMatrix& observed_;
    bool byVote_;
    float scale_;
    HistoryWeigher weigher_;
};

float ridgeOf(const SparseRow& row, const Matrix& others, IalsTerms terms) {
    return terms.regularization *
           (static_cast<float>(row.size()) + terms.unobserved * static_cast<float>(others.rows()));
}

/// The least-squares vector of one user given all items', or of one item given all users':
/// (Σ w q qᵀ + unobserved · QᵀQ + λ I) p = Σ w q, with λ = regularization · (its rows + unobserved · others).
class RowSolver {
public:
    RowSolver(const Matrix& others, const Matrix& gram, IalsTerms terms)
        : others_(others),
          terms_(terms),
          base_(upperTriangle(gram.rows())),
          system_(base_),
          gathered_(96, others.columns()),
          right_(2, others.columns()) {
        for (Index factor = 0; factor < gram.rows(); ++factor) {
            blend(base_[factor], 0, gram[factor], terms.unobserved);
        }
    }

    [[nodiscard]] float weightOf(const SparseRow& row, std::size_t place) const {
        return terms_.weighted ? row.count(place) : 1;
    }
    /// Returns the least loss, which is Σ w − p · Σ w q. `next` is the row to be solved after it, if known.
    double solve(const SparseRow& row, std::span<float> vector, std::span<const Index> next = {}) {
        system_ = base_;
        const float ridge = ridgeOf(row, others_, terms_);
        for (Index factor = 0; factor < system_.rows(); ++factor) {
            system_[factor][factor] += factor < others_.columns() ? ridge : 1;
        }
        const std::span<float> sum = right_[0];
        std::ranges::fill(sum, 0.0F);
        double weights = terms_.weighted ? 0 : static_cast<double>(row.size());
        for (std::size_t first = 0; first < row.size(); first += gathered_.rows()) {
            roots_.resize(std::min<std::size_t>(gathered_.rows(), row.size() - first));
            for (std::size_t at = 0; at < roots_.size(); ++at) {
                roots_[at] = {row.indices[first + at], 1};
            }
            for (std::size_t at = 0; terms_.weighted && at < roots_.size(); ++at) {
                const float weight = weightOf(row, first + at);
                weights += static_cast<double>(weight);
                roots_[at].score = std::sqrt(weight);
            }
            gatherRows(roots_, others_, gathered_, sum);
            const std::span<const Index> rest = row.indices.subspan(first + roots_.size());
            const std::span<const Index> upcoming = rest.empty() ? next : rest;
            addUpperGram(
                gathered_, roots_.size(), system_,
                {&others_, upcoming.first(std::min<std::size_t>(upcoming.size(), gathered_.rows()))});
        }
        if (!factoriseUpper(system_)) {
            throw Error(Text::tr("iALS has no numerically stable solution. Increase the regularisation."));
        }
        std::ranges::copy(sum, vector.begin());
        solveAgain(vector);
        return weights - static_cast<double>(dot(vector, sum));
    }

    /// With the last row's matrix.
    void solveAgain(std::span<float> vector) { solveUpper(system_, vector, right_[1]); }

private:
    const Matrix& others_;
    IalsTerms terms_;
    Matrix base_;
    Matrix system_;
    Matrix gathered_;
    /// Σ w q, and scratch space.
    Matrix right_;
    std::vector<Scored> roots_;
};

/// Solves every row of one side, and returns the whole loss but for the penalty on the other.
double solveSide(Matrix& own, const Matrix& others, const Interactions& rows, IalsTerms terms,
                 const Job& job) {
    const Matrix gram = gramOf(others);
    std::vector<double> losses(rows.rows());
    inParallel(rows.rows(), job, [&](WorkQueue& queue) {
        RowSolver solver(others, gram, terms);
        queue.forEach([&](Index index) {
            job.throwIfStopped();
            losses[index] =
                solver.solve(rows[index], own[index], rows[std::min(index + 1, rows.rows() - 1)].indices);
        });
    });
    return std::accumulate(losses.begin(), losses.end(), 0.0);
}

void alternate(Factorisation& state, const Interactions& byUser, const Interactions& byItem, IalsTerms terms,
               const Job& job) {
    solveSide(state.users, state.items, byUser, terms, job.part(0, 2));
    double loss = solveSide(state.items, state.users, byItem, terms, job.part(1, 2));
    for (Index user = 0; user < state.users.rows(); ++user) {
        loss += static_cast<double>(ridgeOf(byUser[user], state.items, terms) *
                                    dot(state.users[user], state.users[user]));
    }
    state.loss = loss / static_cast<double>(state.observed->byUser.size());
}

/// Every history is solved against the final items, known or not. The score is then linear in its
/// interactions, which gives Hu, Koren and Volinsky's contributions.
class IalsScorer final : public VectorScorer {
public:
    IalsScorer(const ItemFactors& items, const Matrix& gram, IalsTerms terms, const Settings& settings,
               Job job)
        : VectorScorer(items),
          job_(std::move(job)),
          observed_(items.observed()),
          confidences_(observed_, settings, TimeWeights::of(settings), terms.scale, job_),
          solver_(items.state().items, gram,
                  {terms.unobserved, terms.regularization, !confidences_.areOnes()}),
          vector_(1, gram.rows()) {}

    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> asked) override {
        const CompactHistory history = confidences_.of(query);
        const Matrix& vectors = items().state().items;
        std::vector<std::vector<Contribution>> parts(asked.size());
        if (history.places.empty()) {
            return parts;
        }
        solver_.solve(history.row(), vector_[0]);
        for (std::size_t place = 0; place < asked.size(); ++place) {
            const Index item = observed_.items.places[asked[place]];
            if (item == IndexMap::absent) {
                continue;
            }
            std::ranges::copy(vectors[item], vector_[0].begin());
            solver_.solveAgain(vector_[0]);
            for (std::size_t at = 0; at < history.places.size(); ++at) {
                const float weight =
                    solver_.weightOf(history.row(), at) * dot(vector_[0], vectors[history.places[at]]);
                parts[place].push_back({ContributionKind::Item,
                                        static_cast<double>(weight),
                                        observed_.items.indices[history.places[at]],
                                        {},
                                        confidences_.timing()});
            }
        }
        return parts;
    }

private:
    bool findVector(const Query& query, std::span<float> vector) override {
        job_.throwIfStopped();
        const CompactHistory history = confidences_.of(query);
        if (!history.places.empty()) {
            solver_.solve(history.row(), vector);
        }
        return !history.places.empty();
    }

    Job job_;
    const CompactMatrix& observed_;
    Confidences confidences_;
    RowSolver solver_;
    Matrix vector_;
};

class IalsModel final : public FactorModel {
public:
    explicit IalsModel(const FitInput& input) : IalsModel(input, termsOf(input)) {}

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings, const Job& job) const override {
        return std::make_unique<IalsScorer>(factors(), gram_, terms_, settings, job);
    }

private:
    IalsModel(const FitInput& input, IalsTerms terms)
        : FactorModel(train(input, terms)), terms_(terms), gram_(gramOf(factors().state().items)) {}

    /// The sparser the data, the more unseen pairs there are for each interaction. At a fixed weight, they
    /// and their share of the penalty would pull every vector to 0.
    static IalsTerms termsOf(const FitInput& input) {
        const Settings& settings = input.settings;
        const double balanced = std::min(0.5, 35 * Sparsity(*input.training).density);
        const std::shared_ptr<const PairWeights> pairs = pairWeightsOf(input);
        const bool decays = settings.number("half_life") > 0;
        return {static_cast<float>(numberOr(settings, "unobserved", balanced)),
                static_cast<float>(settings.number("regularization")), settings.flag("weighted") || pairs,
                decays ? static_cast<float>(static_cast<double>(input.training->byUser.size()) /
                                            sumOfPowers(pairs->byUser.values(), 1))
                       : 1};
    }

    static std::shared_ptr<const Factorisation> train(const FitInput& input, IalsTerms terms) {
        const double deviation = 0.1 / std::sqrt(input.settings.number("factors"));
        const std::shared_ptr<const CompactMatrix> observed = compactMatrixOf(input, Rows::All);
        const TimeWeights overTime{.halfLife = input.settings.number("half_life")};
        const Interactions byUser =
            terms.weighted
                ? Confidences(*observed, input.settings, overTime, terms.scale, input.job).ofEveryUser()
                : Interactions();
        const Interactions byItem = byUser.transposed();
        return trainFactors(
            input, observed,
            {.key = trainingKey(input, "ials", {"unobserved", "regularization", "weighted", "half_life"}),
             .width = static_cast<Index>(input.settings.count("factors")),
             .start = [&](std::span<float> vector, Side,
                          RandomStream& random) { fillNormal(vector, deviation, random); },
             .advance =
                 [&](Factorisation& state, std::size_t, const Job& job) {
                     alternate(state, terms.weighted ? byUser : observed->byUser,
                               terms.weighted ? byItem : observed->byItem, terms, job);
                 },
             .remedy = Text::tr("Increase the regularisation.")});
    }

    IalsTerms terms_;
    Matrix gram_;
};

} // namespace

ModelMethod describeIals() {
    const Parameter unobserved{
        .key = "unobserved",
        .label = Text::tr("Unobserved weight"),
        .help =
            Text::tr("The weight of unobserved pairs, which pulls every score towards 0. A higher value "
                     "favours popular items. Auto is 35 times the density of the training set, up to 0.5."),
        .allowed = {0, 100},
        .grid = {0.003, 0.01, 0.03, 0.1, 0.3, 1},
        .scale = Scale::Logarithmic};
    Parameter weighted = weightedParameter();

    weighted.help = Text::tr(
        "Weights each interaction's error by its rating or, if the data has no ratings, by ln(1 + count).");
    weighted.stage = Stage::Fit;
    return {
        .about = {.name = "ials",
                  .label = Text::tr("iALS"),
                  .summary = Text::tr("Latent factors by implicit alternating least squares."),
                  .citation = "Rendle et al. 2022, after Hu, Koren and Volinsky",
                  .parameters = {epochsParameter(15), factorsParameter(64), automaticByDefault(unobserved),
                                 regularizationParameter(0.007, {1e-6, 10}, {0.001, 0.003, 0.01, 0.03}),
                                 weighted, halfLifeParameter(), recencyParameter()}},
        .capabilities = implements<SimilarItems, FactorModel>(),
        .loss = Text::tr("Loss per interaction"),
        .unscored = Text::tr("It has no training interactions, or no item in the history has any."),
        .fit = fitAs<IalsModel>};
}

} // namespace recscope
