#pragma once

#include "engine/data/profile.h"
#include "engine/study/pipeline.h"
#include "ui/charts/chart_data.h"

#include <QCoreApplication>

namespace recscope::ui {

/// A profile, with the pipeline that it was made from.
struct ProfiledData {
    Pipeline pipeline;
    std::shared_ptr<const Prepared> prepared;
    Profile profile;
};

class DataCharts {
    Q_DECLARE_TR_FUNCTIONS(DataCharts)

public:
    explicit DataCharts(const ProfiledData& data) : pipeline_(data.pipeline), profile_(data.profile) {}

    [[nodiscard]] ChartData itemPopularity() const;
    [[nodiscard]] ChartData userActivity() const;
    [[nodiscard]] ChartData longTail() const;
    /// Or the events, where there are those and no ratings.
    [[nodiscard]] ChartData ratings() const;
    [[nodiscard]] ChartData categories() const;
    [[nodiscard]] ChartData rowsOverTime() const;
    [[nodiscard]] ChartData activityAgainstPopularity() const;
    [[nodiscard]] ChartData tasteDiversity() const;

private:
    [[nodiscard]] ChartData events() const;
    /// Puts the reason in place of the plot if the data lacks what the chart needs.
    [[nodiscard]] ChartData needing(Need need, ChartData chart) const;

    const Pipeline& pipeline_;
    const Profile& profile_;
};

} // namespace recscope::ui
