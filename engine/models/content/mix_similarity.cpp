#include "engine/models/content/mix_similarity.h"

#include "engine/compute/product_kernels.h"

#include <cmath>

namespace recscope {

// −KL(p‖q) − KL(q‖p) = p·ln q + ln p·q − Σ q ln q − Σ p ln p, so one product serves all q.

MixSimilarity::MixSimilarity(const Ragged<Scored>& mixes, Index topics)
    : terms_(2 * std::size_t{topics} + 1, mixes.rows()) {
    constexpr float farAway = -1e4F;
    for (Index column = 0; column < mixes.rows(); ++column) {
        float& entropy = terms_[terms_.rows() - 1][column];
        entropy = mixes.length(column) == 0 ? farAway : 0;
        for (const auto [topic, share] : mixes[column]) {
            terms_[topic][column] = std::log(share);
            terms_[topics + topic][column] = share;
            entropy -= share * std::log(share);
        }
    }
}

void MixSimilarity::compare(std::span<const Scored> mix, std::span<float> similarities) const {
    std::vector<Scored> factors{{terms_.rows() - 1, 1}};
    float entropy = 0;
    for (const auto [topic, share] : mix) {
        factors.insert(factors.end(), {{topic, share}, {terms_.rows() / 2 + topic, std::log(share)}});
        entropy -= share * std::log(share);
    }
    combineRows(factors, terms_, similarities);
    for (float& value : similarities.first(terms_.columns())) {
        value = std::exp(std::min(0.0F, value + entropy));
    }
}

} // namespace recscope
