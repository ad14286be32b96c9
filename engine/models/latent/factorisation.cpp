#include "engine/models/latent/factorisation.h"

#include "engine/compute/memory.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

Factorisation startOf(const FitInput& input, const std::shared_ptr<const CompactMatrix>& observed,
                      const FactorTraining& training) {
    Factorisation state{.observed = observed,
                        .users = Matrix(observed->users.size(), training.width),
                        .items = Matrix(observed->items.size(), training.width),
                        .factors = static_cast<Index>(input.settings.count("factors"))};
    RandomStream random(input.seed);
    for (const Side side : {Side::Users, Side::Items}) {
        Matrix& vectors = side == Side::Users ? state.users : state.items;
        for (Index row = 0; row < vectors.rows(); ++row) {
            input.job.throwIfStopped();
            training.start(vectors[row].first(training.width), side, random);
        }
    }
    return state;
}

/// Far short of overflow, so that no product of two vectors is infinite either.
bool isTame(const Matrix& vectors, float unit) {
    for (Index row = 0; row < vectors.rows(); ++row) {
        // Counted, since a loop with an early way out is not vectorised.
        if (std::ranges::count_if(vectors[row], [unit](float value) {
                return std::abs(value) < 1e6F * unit;
            }) < std::ssize(vectors[row])) {
            return false;
        }
    }
    return true;
}

} // namespace

std::shared_ptr<const Factorisation> trainFactors(const FitInput& input,
                                                  const std::shared_ptr<const CompactMatrix>& observed,
                                                  const FactorTraining& training) {
    const double vectors = static_cast<double>(observed->users.size()) + observed->items.size();
    requireMemory(3 * vectors * training.width * sizeof(float), Text::tr("This many factors"),
                  Text::tr("Use fewer factors."));
    const std::size_t epochs = input.settings.count("epochs");
    std::size_t done = epochs;
    std::shared_ptr<const Factorisation> state;
    while (done > 0 && (state = input.cache.find<Factorisation>(training.key.with(done))) == nullptr) {
        --done;
    }
    for (; done < epochs; ++done) {
        const Job job = input.job.part(done, epochs);
        job.begin(Text::tr("Fitting %1: epoch %2").with(input.settings.description().label, done + 1));
        state = input.cache.obtain<Factorisation>(training.key.with(done + 1), job, [&] {
            Factorisation next = state ? *state : startOf(input, observed, training);
            training.advance(next, done, job);
            if (!std::isfinite(next.loss) || !isTame(next.users, training.unit) || !isTame(next.items, 1)) {
                throw Error(Text::tr("Training diverged in epoch %1. %2").with(done + 1, training.remedy));
            }
            return next;
        });
    }
    return state;
}

Key trainingKey(const FitInput& input, std::string_view rule, std::initializer_list<const char*> settings) {
    Key key = input.key.with(rule).with(input.settings.number("factors"));
    for (const char* name : settings) {
        key = key.with(input.settings.number(name));
    }
    return key;
}

void fillNormal(std::span<float> vector, double deviation, RandomStream& random) {
    std::ranges::generate(vector, [&] { return static_cast<float>(deviation * random.normal()); });
}

Sparsity::Sparsity(const Training& training) {
    const Extent extent = extentOf(training.byUser);
    itemsPerUser =
        static_cast<double>(extent.rows) / static_cast<double>(std::max<std::size_t>(extent.users, 1));
    usersPerItem =
        static_cast<double>(extent.rows) / static_cast<double>(std::max<std::size_t>(extent.items, 1));
    density = itemsPerUser / static_cast<double>(std::max<std::size_t>(extent.items, 1));
}

double Sparsity::evidenceOfTaste() const {
    return std::clamp((std::min(itemsPerUser, usersPerItem) - 2) / 4, 0.0, 1.0);
}

Parameter epochsParameter(double defaultValue) {
    return {
        .key = "epochs",
        .label = Text::tr("Epochs"),
        .help = Text::tr(
            "The number of passes over the training set. More epochs fit it better, but eventually overfit."),
        .type = ParameterType::Count,
        .defaultValue = defaultValue,
        .allowed = {1, 10'000},
        .grid = {1, 2, 5, 10, 20, 30, 50},
        .scale = Scale::Logarithmic};
}

Parameter factorsParameter(double defaultValue) {
    return {.key = "factors",
            .label = Text::tr("Factors"),
            .help = Text::tr("The number of latent factors for each user and item. More factors capture "
                             "finer preferences, but take longer."),
            .type = ParameterType::Count,
            .defaultValue = defaultValue,
            .allowed = {1, 2048},
            .grid = {4, 8, 16, 32, 64, 128},
            .scale = Scale::Logarithmic};
}

Parameter rateParameter(double defaultValue) {
    return {.key = "rate",
            .label = Text::tr("Learning rate"),
            .help = Text::tr("The size of each gradient step. A higher rate learns faster, but training "
                             "diverges if it is too high."),
            .defaultValue = defaultValue,
            .allowed = {1e-7, 100},
            .grid = {0.002, 0.005, 0.01, 0.02, 0.05},
            .scale = Scale::Logarithmic};
}

} // namespace recscope
