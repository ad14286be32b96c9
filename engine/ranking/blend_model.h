#pragma once

#include "engine/ranking/blend_candidates.h"

namespace recscope {

/// Fitted members with their learnt weights. A score is the weighted sum of the features of an item's ranks.
class BlendModel final : public Model, public Settling, public Remarking {
public:
    struct Parts {
        std::vector<FittedSpec> members;
        Texts names;
        /// Empty if there was nothing to learn them from. Each member then weighs 1.
        std::vector<double> weights;
        Catalogue catalogue;
    };

    explicit BlendModel(Parts parts) : parts_(std::make_shared<const Parts>(std::move(parts))) {}

    [[nodiscard]] std::span<const FittedSpec> members() const { return parts_->members; }
    /// The same blend, which looks these cases' candidates up in place of asking its members.
    [[nodiscard]] std::shared_ptr<const BlendModel>
    knowing(std::shared_ptr<const CandidateTable> table) const;

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings, const Job& job) const override;
    void settle(Settings& settings) const override;
    [[nodiscard]] Text remark() const override;
    [[nodiscard]] std::size_t blockSize() const override { return 128; }
    /// With its members, since it keeps them alive.
    [[nodiscard]] std::size_t bytes() const override;

private:
    std::shared_ptr<const Parts> parts_;
    std::shared_ptr<const CandidateTable> table_;
};

/// How many candidates each member gives.
std::size_t candidatesPerMember(const Settings& blend);

} // namespace recscope
