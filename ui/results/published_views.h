#pragma once

#include "engine/study/compare/reproduction.h"
#include "ui/widgets/table_model.h"

#include <QCoreApplication>

namespace recscope::ui {

/// A source's figures beside the measured ones.
class PublishedViews {
    Q_DECLARE_TR_FUNCTIONS(PublishedViews)

public:
    PublishedViews(const Experiment& experiment, const std::vector<Reproduction>& reproductions);

    /// A row for each run, or each pair of runs, and a column for each metric.
    [[nodiscard]] Table table() const;
    [[nodiscard]] const Run& runAt(std::size_t row) const { return rows_[row].figures.front().published.run; }
    /// How many agree.
    [[nodiscard]] QString tally() const;
    /// What the cells hold, and what it takes to agree.
    [[nodiscard]] QString legend() const;

private:
    struct Row {
        QString name;
        std::vector<Reproduction> figures;

        /// Null if there is none.
        [[nodiscard]] const Reproduction* find(const Metric& metric) const;
    };

    [[nodiscard]] Column column(const Metric& metric) const;

    std::vector<Row> rows_;
    Metrics metrics_;
};

} // namespace recscope::ui
