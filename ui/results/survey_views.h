#pragma once

#include "engine/study/field/survey.h"
#include "engine/study/field/survey_tally.h"
#include "ui/charts/chart_data.h"
#include "ui/widgets/table.h"

#include <QCoreApplication>

namespace recscope::ui {

class SurveyViews {
    Q_DECLARE_TR_FUNCTIONS(SurveyViews)

public:
    /// Runs that are in the lineup keep their colours.
    SurveyViews(const SurveyTally& tally, const Lineup& lineup);

    /// As in `ItemCF against Popular`.
    [[nodiscard]] QString pairName() const;
    [[nodiscard]] QString conclusion() const;
    [[nodiscard]] Table table() const;
    [[nodiscard]] QString legend() const;
    [[nodiscard]] ChartData chart() const;

private:
    /// One question, with a figure for each run.
    struct Line {
        QString question;
        std::array<std::optional<double>, 2> values;
        std::array<std::optional<Interval>, 2> intervals;
        std::optional<double> p;
        std::size_t answers = 0;
    };

    [[nodiscard]] std::vector<Line> lines() const;
    [[nodiscard]] QString reasonsSentence() const;

    const SurveyTally& tally_;
    std::array<int, 2> styles_{};
};

} // namespace recscope::ui
