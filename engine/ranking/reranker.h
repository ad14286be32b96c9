#pragma once

#include "engine/data/category_profiles.h"
#include "engine/ranking/lists.h"
#include "engine/settings/settings.h"

namespace recscope {

/// What a re-ranker is given for one user.
struct RerankInput {
    /// The start of the model's list.
    std::span<const RankedItem> pool;
    CategoryDistribution distribution;
    std::size_t top = 0;
};

/// Re-ranks a pool of candidates into a top-N list. It may hold scratch space, so each thread has its own.
class Reranker {
public:
    virtual ~Reranker() = default;

    /// Places in the pool, in the order taken: `top` of them, or all if the pool is smaller. If `notes` is
    /// given, it gets for each place of the pool why it was taken or left.
    std::span<const std::size_t> pick(const RerankInput& input, std::vector<Text>* notes = nullptr);

protected:
    /// Appends to the empty `picks`. The distribution is not empty, `top` is at most the pool's size, and
    /// `notes` is null or has a slot for each place.
    virtual void choose(const RerankInput& input, std::vector<std::size_t>& picks,
                        std::vector<Text>* notes) = 0;

private:
    std::vector<std::size_t> picks_;
};

/// A registry entry for a re-ranker, such as MMR or calibration.
struct RerankMethod {
    /// Has the parameter `pool`.
    Description about;
    std::unique_ptr<Reranker> (*make)(const Settings&, const LabelColumn& categories) = nullptr;
};

template <typename Chosen>
std::unique_ptr<Reranker> makeAs(const Settings& settings, const LabelColumn& categories) {
    return std::make_unique<Chosen>(settings, categories);
}

/// A re-ranker with its settings.
using RerankSpec = Spec<RerankMethod>;

std::span<const RerankMethod> rerankMethods();

Parameter poolParameter(double defaultValue);

/// How long the model's list must be for a final list of `top`.
std::size_t poolSize(const std::optional<RerankSpec>& rerank, std::size_t top);

Lists rerankLists(const Lists& ranked, std::span<const Index> users, const RerankSpec& rerank,
                  std::size_t top, const LabelColumn& categories, const CategoryProfiles& userProfiles,
                  const Job& job);

} // namespace recscope
