#pragma once

#include "engine/study/cold/payoff.h"
#include "ui/charts/chart_data.h"
#include "ui/widgets/table.h"

#include <QCoreApplication>

namespace recscope::ui {

class PayoffViews {
    Q_DECLARE_TR_FUNCTIONS(PayoffViews)

public:
    explicit PayoffViews(const Payoff& payoff) : payoff_(payoff) {}

    [[nodiscard]] QString conclusion() const;
    [[nodiscard]] ChartData chart() const;
    [[nodiscard]] Table table() const;
    [[nodiscard]] QString legend() const;

private:
    const Payoff& payoff_;
};

} // namespace recscope::ui
