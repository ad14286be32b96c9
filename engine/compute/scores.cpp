#include "engine/compute/scores.h"

namespace recscope {

std::vector<Scored> DenseScores::entries() const {
    std::vector<Scored> scored;
    scored.reserve(values.size());
    for (Index place = 0; place < values.size(); ++place) {
        if (values[place] > above) {
            scored.push_back({indexAt(place), values[place]});
        }
    }
    return scored;
}

Ragged<Scored> transposed(const Ragged<Scored>& rows, Index columns) {
    return groupedByRow<Scored>(columns, [&](const auto& place) {
        for (Index row = 0; row < rows.rows(); ++row) {
            for (const auto [column, score] : rows[row]) {
                place(column, Scored{row, score});
            }
        }
    });
}

} // namespace recscope
