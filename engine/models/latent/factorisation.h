#pragma once

#include "engine/compute/matrix.h"
#include "engine/compute/random.h"
#include "engine/models/compact_matrix.h"

namespace recscope {

/// User and item factors after some epochs. A score is the dot product of two of them.
struct Factorisation {
    std::shared_ptr<const CompactMatrix> observed;
    Matrix users;
    Matrix items;
    /// Columns beyond this many hold biases.
    Index factors = 0;
    /// Of the last epoch, per interaction or per step.
    double loss = 0;

    [[nodiscard]] std::size_t bytes() const { return users.bytes() + items.bytes(); }
};

enum class Side { Users, Items };

/// How one kind of factor model is initialised, and trained for an epoch.
struct FactorTraining {
    /// Of the training rule and all its settings but the number of epochs.
    Key key;
    Index width = 0;
    /// The usual size of a value in a user's vector.
    float unit = 1;
    std::function<void(std::span<float> vector, Side side, RandomStream& random)> start;
    /// `epoch` counts from 0. Sets the loss.
    std::function<void(Factorisation& state, std::size_t epoch, const Job& job)> advance;
    /// What to change if training diverges.
    Text remedy;
};

/// Trains for `epochs` with `factors`. The state after each epoch is cached, so a fit starts from the longest
/// one before it: a curve over epochs costs one fit, and a cancelled fit is not lost.
std::shared_ptr<const Factorisation> trainFactors(const FitInput& input,
                                                  const std::shared_ptr<const CompactMatrix>& observed,
                                                  const FactorTraining& training);

/// The key of a training rule: its name, and these of the settings.
Key trainingKey(const FitInput& input, std::string_view rule, std::initializer_list<const char*> settings);

void fillNormal(std::span<float> vector, double deviation, RandomStream& random);

/// How thinly a training set is filled, over the users and items that it has.
struct Sparsity {
    explicit Sparsity(const Training& training);

    /// The share of all user-item pairs that have an interaction.
    double density = 0;
    double itemsPerUser = 0;
    double usersPerItem = 0;

    /// From 0, where users or items have two interactions or fewer and popularity is nearly all that can be
    /// learnt, to 1, where both have six or more.
    [[nodiscard]] double evidenceOfTaste() const;
};

Parameter epochsParameter(double defaultValue);
Parameter factorsParameter(double defaultValue);
Parameter rateParameter(double defaultValue);

} // namespace recscope
