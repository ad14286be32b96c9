#pragma once

#include "engine/data/profile.h"
#include "engine/evaluation/pipeline.h"
#include "engine/results/chart.h"
#include "engine/results/result.h"

namespace recscope {

/// A profile, with the pipeline that it was made from.
struct ProfiledData {
    Pipeline pipeline;
    std::shared_ptr<const PreparedData> prepared;
    DataProfile profile;
};

/// Makes the charts of the Data page.
class DataCharts {
public:
    explicit DataCharts(const ProfiledData& data) : pipeline_(data.pipeline), profile_(data.profile) {}

    [[nodiscard]] Chart itemPopularity() const;
    [[nodiscard]] Chart userActivity() const;
    [[nodiscard]] Chart longTail() const;
    /// Or the events, where there are those and no ratings.
    [[nodiscard]] Chart ratings() const;
    [[nodiscard]] Chart categories() const;
    [[nodiscard]] Chart activityOverTime() const;
    [[nodiscard]] Chart activityAgainstPopularity() const;
    [[nodiscard]] Chart tasteDiversity() const;

private:
    [[nodiscard]] Chart events() const;
    /// Puts the reason in place of the plot if the data lacks what the chart needs.
    [[nodiscard]] Chart needing(DataRequirement need, Chart chart) const;

    const Pipeline& pipeline_;
    const DataProfile& profile_;
};

} // namespace recscope
