#pragma once

#include "engine/models/latent/item_factors.h"
#include "engine/models/latent/sgd.h"

namespace recscope {

/// A model that ranks by the dot product of factors trained by SGD, and explains by latent factors.
class SgdModel : public FactorModel {
public:
    SgdModel(const FitInput& input, Rows rows, const SgdRule& rule);

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings, const Job& job) const override;
    [[nodiscard]] const FoldIn& foldIn() const { return foldIn_; }

private:
    FoldIn foldIn_;
};

} // namespace recscope
