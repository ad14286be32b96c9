#include "engine/compute/kernels.h"
#include "engine/compute/linear_algebra.h"
#include "engine/compute/parallel.h"
#include "engine/models/latent/item_factors.h"
#include "engine/models/neighbourhood/neighbours.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

struct IalsTerms {
    float unobserved = 0;
    float regularization = 0;
    bool weighted = false;
};

/// The least-squares vector of one user given all items', or of one item given all users':
/// (Σ w q qᵀ + unobserved · QᵀQ + λ I) p = Σ w q, with λ = regularization · (its rows + unobserved · others).
class RowSolver {
public:
    RowSolver(const Matrix& others, const Matrix& gram, IalsTerms terms, const Training& training)
        : others_(others),
          gram_(gram),
          terms_(terms),
          training_(training),
          system_(gram.rows(), gram.rows()),
          gathered_(128, others.columns()) {}

    /// A negative weight would reward error, so it counts as 0.
    [[nodiscard]] float weightOf(const RatedRow& row, std::size_t place) const {
        return terms_.weighted ? std::max(0.0F, voteWeight(row, place, training_)) : 1;
    }
    [[nodiscard]] float ridgeOf(const RatedRow& row) const {
        return terms_.regularization *
               (static_cast<float>(row.size()) + terms_.unobserved * static_cast<float>(others_.rows()));
    }

    void solve(const RatedRow& row, std::span<float> vector) {
        for (Index factor = 0; factor < system_.rows(); ++factor) {
            blend(system_[factor], 0, gram_[factor], terms_.unobserved);
            system_[factor][factor] += ridgeOf(row);
        }
        std::ranges::fill(vector, 0.0F);
        for (std::size_t at = 0; at < row.size(); ++at) {
            const float weight = weightOf(row, at);
            const std::size_t slot = at % gathered_.rows();
            blend(vector, 1, others_[row.indices[at]], weight);
            blend(gathered_[slot], 0, others_[row.indices[at]], std::sqrt(weight));
            if (slot + 1 == gathered_.rows() || at + 1 == row.size()) {
                addGram(gathered_, slot + 1, system_);
            }
        }
        if (!factorise(system_)) {
            throw Error(Text::tr("The equations of iALS have no stable solution. Raise regularization."));
        }
        solveAgain(vector);
    }

    /// With the last row's matrix.
    void solveAgain(std::span<float> vector) const { solveFactorised(system_, vector); }

private:
    const Matrix& others_;
    const Matrix& gram_;
    IalsTerms terms_;
    const Training& training_;
    Matrix system_;
    Matrix gathered_;
};

/// Solves every row of one side, and returns the loss on the rows and the penalty on that side.
double solveSide(Matrix& own, const Matrix& others, const Interactions& rows, IalsTerms terms,
                 const Training& training, bool withErrors, const Job& job) {
    const Matrix gram = gramOf(others);
    std::vector<double> losses(rows.rows());
    inParallel(rows.rows(), job, [&](WorkQueue& queue) {
        RowSolver solver(others, gram, terms, training);
        queue.forEach([&](Index index) {
            job.throwIfStopped();
            const RatedRow row = rows[index];
            solver.solve(row, own[index]);
            float loss = solver.ridgeOf(row) * dot(own[index], own[index]);
            for (std::size_t at = 0; withErrors && at < row.size(); ++at) {
                const float error = dot(own[index], others[row.indices[at]]) - 1;
                loss += solver.weightOf(row, at) * error * error;
            }
            losses[index] = static_cast<double>(loss);
        });
    });
    return std::accumulate(losses.begin(), losses.end(), 0.0);
}

void alternate(Factorisation& state, IalsTerms terms, const Job& job) {
    const Observed& observed = *state.observed;
    double loss = solveSide(state.users, state.items, observed.byUser, terms, *observed.training, false,
                            job.part(0, 2));
    loss +=
        solveSide(state.items, state.users, observed.byItem, terms, *observed.training, true, job.part(1, 2));
    // The sum of all pairs' squared scores is the product of the two Gram matrices, entry by entry.
    const Matrix ofUsers = gramOf(state.users);
    const Matrix ofItems = gramOf(state.items);
    for (Index factor = 0; factor < state.factors; ++factor) {
        loss += static_cast<double>(terms.unobserved * dot(ofUsers[factor], ofItems[factor]));
    }
    state.loss = loss / static_cast<double>(observed.byUser.size());
}

/// Every history is solved against the final items, known or not. The score is then linear in its rows, which
/// gives Hu, Koren and Volinsky's parts.
class IalsScorer final : public Scorer {
public:
    IalsScorer(const ItemFactors& items, const Matrix& gram, IalsTerms terms, Job job)
        : job_(std::move(job)),
          items_(items),
          observed_(items.observed()),
          solver_(items.state().items, gram, terms, *observed_.training),
          vector_(1, gram.rows()),
          products_(1, observed_.items.size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t place = 0; place < queries.size(); ++place) {
            job_.throwIfStopped();
            const KnownHistory history = observed_.historyOf(queries[place].history);
            if (history.places.empty()) {
                sink(place, {});
                continue;
            }
            solver_.solve(history.row(), vector_[0]);
            items_.scoreAll(vector_[0], products_[0]);
            sink(place, observed_.scoresOf(products_[0], scores_));
        }
    }

    std::vector<std::vector<Part>> explain(const Query& query, std::span<const Index> items) override {
        const KnownHistory history = observed_.historyOf(query.history);
        const Matrix& vectors = items_.state().items;
        std::vector<std::vector<Part>> parts(items.size());
        if (history.places.empty()) {
            return parts;
        }
        solver_.solve(history.row(), vector_[0]);
        for (std::size_t place = 0; place < items.size(); ++place) {
            const Index item = observed_.items.places[items[place]];
            if (item == Known::absent) {
                continue;
            }
            std::ranges::copy(vectors[item], vector_[0].begin());
            solver_.solveAgain(vector_[0]);
            for (std::size_t at = 0; at < history.places.size(); ++at) {
                const float weight =
                    solver_.weightOf(history.row(), at) * dot(vector_[0], vectors[history.places[at]]);
                parts[place].push_back({PartKind::Item, static_cast<double>(weight),
                                        observed_.items.indices[history.places[at]]});
            }
        }
        return parts;
    }

    std::vector<Scored> similar(Index item) override { return items_.similar(item); }

private:
    Job job_;
    const ItemFactors& items_;
    const Observed& observed_;
    RowSolver solver_;
    Matrix vector_;
    Matrix products_;
    std::vector<Scored> scores_;
};

class IalsModel final : public FactorModel {
public:
    explicit IalsModel(const FitInput& input)
        : FactorModel(train(input)), gram_(gramOf(factors()->state().items)) {}

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings, const Job& job) const override {
        return std::make_unique<IalsScorer>(*factors(), gram_, termsOf(settings), job);
    }

private:
    static IalsTerms termsOf(const Settings& settings) {
        return {static_cast<float>(settings.number("unobserved")),
                static_cast<float>(settings.number("regularization")), settings.flag("weighted")};
    }

    static std::shared_ptr<const Factorisation> train(const FitInput& input) {
        const IalsTerms terms = termsOf(input.settings);
        const double deviation = 0.1 / std::sqrt(input.settings.number("factors"));
        return trainFactors(input, observe(input, Rows::All),
                            {.key = trainingKey(input, "ials", {"unobserved", "regularization", "weighted"}),
                             .width = static_cast<Index>(input.settings.count("factors")),
                             .start = [&](std::span<float> vector, Side,
                                          RandomStream& random) { fillNormal(vector, deviation, random); },
                             .advance = [&](Factorisation& state, std::size_t,
                                            const Job& job) { alternate(state, terms, job); },
                             .remedy = Text::tr("Raise regularization.")});
    }

    Matrix gram_;
};

} // namespace

ModelMethod describeIals() {
    const Parameter unobserved{
        .key = "unobserved",
        .label = Text::tr("Weight of unseen pairs"),
        .help = Text::tr("How hard every score is pulled towards 0. More gives more popular lists."),
        .initial = 0.5,
        .allowed = {0, 100},
        .grid = {0.03, 0.1, 0.3, 0.5, 1},
        .scale = Scale::Logarithmic};
    Parameter weighted = weightedParameter();

    weighted.help = Text::tr(
        "Multiplies each row's error by its rating or, in data without ratings, by ln(1 + its count).");
    weighted.stage = Stage::Fit;
    return {.about = {.name = "ials",
                      .label = Text::tr("iALS"),
                      .summary = Text::tr("Latent classes, by alternating least squares."),
                      .citation = "Rendle et al. 2022, after Hu, Koren and Volinsky",
                      .parameters = {epochsParameter(15), factorsParameter(64), unobserved,
                                     regularizationParameter(0.007, {1e-6, 10}, {0.001, 0.003, 0.01, 0.03}),
                                     weighted}},
            .hasSimilar = true,
            .loss = Text::tr("Objective per row"),
            .unscored = Text::tr("It has no training row, or the history has no item that does."),
            .fit = fitAs<IalsModel>};
}

} // namespace recscope
