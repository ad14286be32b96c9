#pragma once

#include "ui/pages/measuring_view.h"

class QBoxLayout;
class QLabel;

namespace recscope::ui {

/// A field test: its settings in a side panel, and its results under a conclusion.
class FieldView : public MeasuringView {
    Q_OBJECT

public:
    explicit FieldView(Document& document);

protected:
    using Reader = std::function<std::optional<double>(const Experiment&)>;
    using Writer = std::function<void(Experiment&, std::optional<double>)>;

    [[nodiscard]] QBoxLayout* panel() const { return panel_; }
    /// A row in the panel, which edits the experiment and follows it. An optional one can be left empty.
    void addParameter(const Parameter& parameter, const Reader& read, const Writer& write,
                      bool optional = false);
    /// The same for a count in one of the experiment's plans.
    template <typename Plan>
    void addCount(const Parameter& parameter, Plan Experiment::*plan, std::size_t Plan::*count) {
        addParameter(
            parameter, [=](const Experiment& each) { return static_cast<double>(each.*plan.*count); },
            [=](Experiment& each, std::optional<double> value) {
                each.*plan.*count = static_cast<std::size_t>(*value);
            });
    }
    void addLabelled(QWidget* control);
    /// A field for the A/B test's shares.
    void addShares();
    /// Ends the panel with a note and, for a part of the report, its tick.
    void finishPanel(const QString& note, std::optional<Extra> extra);

    void conclude(const QString& conclusion, const QStringList& cautions = {});
    void presentNothing() override;
    /// A click on a run in the chart loads it.
    ChartCard* makeRunChart();

private:
    QBoxLayout* panel_;
    QLabel* conclusion_;
};

} // namespace recscope::ui
