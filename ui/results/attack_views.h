#pragma once

#include "engine/study/field/attack.h"
#include "ui/charts/chart_data.h"
#include "ui/widgets/table.h"

#include <QCoreApplication>

namespace recscope::ui {

class AttackViews {
    Q_DECLARE_TR_FUNCTIONS(AttackViews)

public:
    explicit AttackViews(const Attack& attack) : attack_(attack) {}

    [[nodiscard]] QString conclusion() const;
    [[nodiscard]] QStringList cautions() const;
    [[nodiscard]] ChartData chart() const;
    [[nodiscard]] Table table() const;
    [[nodiscard]] QString legend() const;
    [[nodiscard]] Table example(const AttackedRun& run, const AttackedRun::Example& example) const;
    /// The run whose exposure moves most.
    [[nodiscard]] std::size_t weakest() const;

private:
    [[nodiscard]] QString target() const;

    const Attack& attack_;
};

} // namespace recscope::ui
