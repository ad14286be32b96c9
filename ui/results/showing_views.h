#pragma once

#include "engine/study/compare/showings.h"
#include "ui/charts/chart_data.h"

#include <QCoreApplication>

namespace recscope::ui {

struct ShowingViews {
    Q_DECLARE_TR_FUNCTIONS(ShowingViews)

public:
    static ChartData lorenz(const Showings& showings);
    static ChartData overlaps(const Showings& showings);
};

} // namespace recscope::ui
