#include "engine/models/linear/linear_model.h"

#include "engine/compute/product_kernels.h"

namespace recscope {

class LinearModel::LinearScorer final : public Scorer, public SimilarItems {
public:
    LinearScorer(const LinearModel& model, Sources sources, Timing timing)
        : model_(model),
          items_(model.items_),
          sources_(std::move(sources)),
          timing_(timing),
          denseSums_(0, model.dense_.columns()),
          sums_(model.sparse_.rows()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        terms_.resize(queries.size());
        for (std::size_t place = 0; place < queries.size(); ++place) {
            findTerms(queries[place], terms_[place]);
        }
        if (model_.neighbours_ == 0) {
            denseSums_.growTo(queries.size());
            combineRowsForEach(terms_, model_.dense_, denseSums_);
        }
        for (std::size_t place = 0; place < queries.size(); ++place) {
            // With no history every score is 0, and popularity is a better guess than the order of ids.
            if (terms_[place].empty()) {
                sink(place, {});
            } else {
                sink(place,
                     model_.neighbours_ == 0 ? byItem(denseSums_[place]) : sparseScores(terms_[place]));
            }
        }
    }

    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> items) override {
        std::vector<Scored> terms;
        findTerms(query, terms);
        std::vector<std::vector<Contribution>> parts(items.size());
        for (std::size_t place = 0; place < items.size(); ++place) {
            const Index target = items_.places[items[place]];
            for (const auto [source, factor] :
                 target < items_.size() ? std::span(terms) : std::span<Scored>()) {
                // In the dense solution, every other item of the history takes part.
                if (const float weight = weightOf(source, target);
                    weight != 0 || (model_.neighbours_ == 0 && (source != target || terms.size() == 1))) {
                    parts[place].push_back({ContributionKind::Item,
                                            static_cast<double>(factor * weight),
                                            items_.indices[source],
                                            {},
                                            timing_});
                }
            }
        }
        return parts;
    }

    std::vector<Scored> similar(Index item) override {
        const Index place = items_.places[item];
        if (place >= items_.size()) {
            return {};
        }
        return model_.neighbours_ == 0 ? byItem(model_.dense_[place]).entries()
                                       : items_.byIndex(model_.sparse_[place]);
    }

private:
    void findTerms(const Query& query, std::vector<Scored>& terms) {
        terms.clear();
        sources_(query, terms);
        std::ranges::for_each(terms, [&](Scored& term) { term.index = items_.places[term.index]; });
        std::erase_if(terms, [&](Scored term) { return term.index >= items_.size() || term.score == 0; });
    }

    [[nodiscard]] DenseScores byItem(std::span<const float> byPlace) const {
        return {byPlace.first(items_.size()), items_.indices, items_.places};
    }

    Scores sparseScores(std::span<const Scored> terms) {
        sums_.clear();
        std::ranges::for_each(terms, [&](Scored term) { sums_.add(model_.sparse_[term.index], term.score); });
        const Scores scores = sums_.scores();
        if (const auto* dense = std::get_if<DenseScores>(&scores)) {
            return DenseScores{dense->values, items_.indices, items_.places, dense->above};
        }
        scored_ = items_.byIndex(std::get<std::span<const Scored>>(scores));
        return scored_;
    }

    [[nodiscard]] float weightOf(Index source, Index target) const {
        if (model_.neighbours_ == 0) {
            return model_.dense_[source][target];
        }
        const std::span<const Scored> row = model_.sparse_[source];
        const auto found = std::ranges::lower_bound(row, target, {}, &Scored::index);
        return found != row.end() && found->index == target ? found->score : 0;
    }

    const LinearModel& model_;
    const IndexMap& items_;
    Sources sources_;
    Timing timing_;
    std::vector<std::vector<Scored>> terms_;
    Matrix denseSums_;
    Accumulator sums_;
    std::vector<Scored> scored_;
};

void LinearModel::solve(const FitInput& input, IndexMap items, LinearProblem problem, Index maxDense) {
    constexpr double usualNeighbours = 100;
    items_ = std::move(items);
    problem.items = items_.size();
    problem.regularization = input.settings.number("regularization");
    problem.dropout = input.settings.number("dropout");
    isAutomatic_ = isSpecial(input.settings.parameter("neighbours"), input.settings.number("neighbours"));
    neighbours_ = static_cast<std::size_t>(
        numberOr(input.settings, "neighbours", problem.items <= maxDense ? 0 : usualNeighbours));
    // With every item as a neighbour, one inverse serves all the regressions.
    neighbours_ = neighbours_ + (problem.isAutoencoder ? 1 : 0) >= problem.items ? 0 : neighbours_;
    joint_ = problem.items;
    if (neighbours_ == 0 && input.settings.find("joint") != nullptr) {
        constexpr double usualJoint = 1000;
        const double automatic = isAutomatic_ && problem.items > 2 * usualJoint ? usualJoint : problem.items;
        joint_ = std::min(joint_, static_cast<Index>(numberOr(input.settings, "joint", automatic)));
    }
    if (neighbours_ == 0) {
        dense_ = solveDensely(problem, joint_, input.job);
    } else {
        sparse_ = solveSparsely(problem, neighbours_, input.job);
    }
}

std::unique_ptr<Scorer> LinearModel::scorerWith(Sources sources, Timing timing) const {
    return std::make_unique<LinearScorer>(*this, std::move(sources), timing);
}

void LinearModel::settle(Settings& settings) const {
    if (isAutomatic_) {
        settings.set("neighbours", static_cast<double>(neighbours_));
    }
    if (joint_ < items_.size()) {
        settings.set("joint", joint_);
    }
}

Text LinearModel::remark() const {
    return isAutomatic_ && neighbours_ > 0 ? Text::tr("With %1 items, the model is sparse: each item is "
                                                      "predicted from its %2 nearest neighbours.")
                                                 .with(items_.size(), neighbours_)
                                           : Text();
}

Parameter dropoutParameter(double defaultValue) {
    return {.key = "dropout",
            .label = Text::tr("Dropout"),
            .help = Text::tr("Adds a penalty that grows with an item's popularity, so that the model leans "
                             "less on best-sellers. It usually needs less regularisation."),
            .defaultValue = defaultValue,
            .allowed = {0, 0.99},
            .grid = {0, 0.1, 0.3, 0.5, 0.7}};
}

Parameter jointParameter() {
    return automaticByDefault(
        {.key = "joint",
         .label = Text::tr("Items solved jointly"),
         .help =
             Text::tr("Without a number of neighbours, this many of the most frequent items are solved "
                      "together, and each rarer one is fitted to what they leave over. That is much faster. "
                      "Auto is 1,000 for over 2,000 items, unless the exact solution was asked for."),
         .type = ParameterType::Count,
         .allowed = {1, 1'000'000},
         .grid = {30, 300, 1000, 3000},
         .scale = Scale::Logarithmic,
         .isControl = true,
         .advanced = true});
}

Parameter neighboursParameter() {
    return automaticByDefault(
        {.key = "neighbours",
         .label = Text::tr("Neighbours"),
         .help = Text::tr("How many items each item is predicted from; 0 gives the exact solution, from all "
                          "items. Auto is exact for small catalogues and 100 for large ones, where it needs "
                          "far less time and memory."),
         .type = ParameterType::Count,
         .allowed = {0, 1'000'000},
         .grid = {10, 30, 100, 200, 300},
         .scale = Scale::Logarithmic,
         .advanced = true});
}

} // namespace recscope
