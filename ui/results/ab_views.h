#pragma once

#include "engine/study/field/ab_test.h"
#include "ui/charts/chart_data.h"
#include "ui/widgets/table.h"

#include <QCoreApplication>

namespace recscope::ui {

class AbViews {
    Q_DECLARE_TR_FUNCTIONS(AbViews)

public:
    explicit AbViews(const AbResult& result) : result_(result) {}

    [[nodiscard]] QString conclusion() const;
    [[nodiscard]] QStringList cautions() const;
    [[nodiscard]] Table table() const;
    [[nodiscard]] QString legend() const;
    [[nodiscard]] ChartData chart() const;

private:
    const AbResult& result_;
};

} // namespace recscope::ui
