#include "ui/pages/field/ab_plan_view.h"

#include "ui/common/export_dialog.h"
#include "ui/common/safe_save.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace recscope::ui {

AbPlanView::AbPlanView(Document& document)
    : FieldView(document),
      salt_(new QLineEdit),
      export_(makeButton(tr("Export the groups' lists…"), "primary")),
      table_(28),
      chart_(new ChartCard),
      exporting_(document.jobs()) {
    salt_->setAccessibleName(tr("Salt"));
    salt_->setToolTip(asToolTip(tr(
        "A user's group is a hash of this and their id. Keep it for one test, and change it for the next.")));
    panel()->addWidget(makeSectionLabel(tr("Groups")));
    addLabelled(salt_);
    addShares();
    panel()->addWidget(export_);
    panel()->addWidget(makeFrame("rule"));
    panel()->addWidget(makeSectionLabel(tr("Size")));
    addParameter(
        plannedMeanParameter(), [](const Experiment& each) { return each.abTest.mean; },
        [](Experiment& each, std::optional<double> value) { each.abTest.mean = *value; });
    addParameter(
        plannedDeviationParameter(), [](const Experiment& each) { return each.abTest.deviation; },
        [](Experiment& each, std::optional<double> value) { each.abTest.deviation = value; }, true);
    addParameter(
        plannedLiftParameter(), [](const Experiment& each) { return each.abTest.lift; },
        [](Experiment& each, std::optional<double> value) { each.abTest.lift = *value; });
    finishPanel(
        tr("The lists learn from all rows. Without a deviation, the outcome is a yes or no for each user."),
        std::nullopt);
    table_.card->setMinimumHeight(200);
    results()->addWidget(table_.card, 2);
    results()->addWidget(chart_, 3);

    connect(salt_, &QLineEdit::editingFinished, this, [this] {
        this->document().editExperiment(tr("Change of the salt"), [&](Experiment& each) {
            each.abTest.salt = salt_->text().toStdString();
        });
    });
    connect(export_, &QPushButton::clicked, this, &AbPlanView::exportLists);
    connect(table_.view, &TableView::rowToggled, this, [this](std::size_t row) {
        this->document().editExperiment(tr("Choice of the test's runs"), [&](Experiment& each) {
            if (std::erase(each.abTest.without, styles_[row]) == 0) {
                each.abTest.without.push_back(styles_[row]);
            }
        });
    });
}

void AbPlanView::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    const AbPlan plan = experiment.abTest;
    salt_->setText(shown(plan.salt));
    export_->setEnabled(false);
    // A run that a slider still moves must not come and go among the groups.
    Experiment pinnedOnly = experiment;
    pinnedOnly.current = experiment.pinned.empty() ? experiment.current : experiment.pinned.front().run;
    measure([this, serving = pipeline.serving(), lineup = pinnedOnly.lineup(),
             plan](const Job& job) -> Presentation {
        std::vector<AbGroup> groups;
        QStringList cautions;
        try {
            groups = abGroups(lineup, plan);
            std::ranges::for_each(groups, [&](const AbGroup& group) { serving.require(group.named.run); });
        } catch (const Error& error) {
            cautions << shown(error.text());
        }
        const std::vector<std::size_t> sizes =
            groups.empty() ? std::vector<std::size_t>() : groupSizes(serving, plan.salt, groups, job);
        return [this, lineup, plan, groups, sizes, cautions] {
            present(lineup, groups, sizes);
            export_->setEnabled(cautions.isEmpty() && std::reduce(sizes.begin(), sizes.end()) > 0);
            drawSizes(plan, sizes.empty() ? 0 : std::ranges::min(sizes));
            problem().setMessage(cautions.join(' '));
        };
    });
}

void AbPlanView::present(const Lineup& lineup, const std::vector<AbGroup>& groups,
                         const std::vector<std::size_t>& sizes) {
    groups_ = groups;
    styles_.clear();
    QStringList runs;
    QStringList names;
    std::vector<std::optional<double>> shares;
    std::vector<std::optional<double>> users;
    for (const NamedRun& named : lineup.runs) {
        const auto group =
            std::ranges::find(groups, named.style, [](const AbGroup& each) { return each.named.style; });
        const bool has = group != groups.end();
        styles_.push_back(named.style);
        runs << shown(named.name);
        names << (has ? shown(group->name) : QString());
        shares.push_back(has ? std::optional(group->share) : std::nullopt);
        users.push_back(has ? std::optional<double>(sizes[static_cast<std::size_t>(group - groups.begin())])
                            : std::nullopt);
    }
    Column run = textColumn(tr("Run"), ColumnKind::Check, runs);
    run.checked = [styles = styles_, without = document().experiment().abTest.without](std::size_t row) {
        return std::ranges::count(without, styles[row]) == 0;
    };
    table_.present({tr("Who gets which run"),
                    styles_.size(),
                    {run, textColumn(tr("Group"), ColumnKind::Text, names, 110),
                     numberColumn(
                         tr("Share"), 90, [shares](std::size_t row) { return shares[row]; }, formatPercent),
                     numberColumn(
                         tr("Users"), 100, [users](std::size_t row) { return users[row]; }, formatCount)}},
                   tr("Tick the pinned runs to test. The baseline is the control"));
}

void AbPlanView::drawSizes(const AbPlan& plan, std::size_t smallestGroup) {
    ChartData chart{
        .id = "field/abtest/size",
        .title = tr("Users needed in each group"),
        .subtitle = tr("for 80% power at the 5% level, with equal groups"),
        .x = {.title = tr("Lift to be seen"), .kind = AxisKind::Logarithmic, .style = NumberStyle::Percent},
        .y = {.title = tr("Users"), .kind = AxisKind::Logarithmic, .style = NumberStyle::Count},
        .series = {{.name = tr("Needed"), .ringAt = plan.lift}}};
    try {
        const double needed = usersForLift(plan.mean, plan.deviation, plan.lift);
        const QString verdict = needed <= static_cast<double>(smallestGroup)
                                    ? tr("The smallest group has %1, which is enough.")
                                    : tr("The smallest group has %1, which is too few.");
        conclude(tr("To see a lift of %1, each group needs %2 users. %3")
                     .arg(formatExact(100 * plan.lift) + '%', formatCount(needed),
                          smallestGroup > 0 ? verdict.arg(formatCount(smallestGroup)) : QString()));
        std::set<double> lifts(plannedLiftParameter().grid.begin(), plannedLiftParameter().grid.end());
        lifts.insert(plan.lift);
        for (const double lift : lifts) {
            if (plan.deviation || plan.mean * (1 + lift) <= 1) {
                chart.series.front().points.push_back({lift, usersForLift(plan.mean, plan.deviation, lift)});
                chart.x.ticks.push_back({lift, formatExact(100 * lift) + '%'});
            }
        }
    } catch (const Error& error) {
        conclude({});
        chart.message = shown(error.text());
    }
    if (smallestGroup > 0) {
        chart.series.push_back({.name = tr("The smallest group"),
                                .kind = SeriesKind::Level,
                                .style = neutralStyle,
                                .points = {{plan.lift, static_cast<double>(smallestGroup)}}});
    }
    chart_->setChart(chart);
}

void AbPlanView::exportLists() {
    // Before the dialog, while the groups are those shown.
    const auto write = [serving = document().pipeline()->serving(),
                        salt = document().experiment().abTest.salt,
                        groups = groups_](const std::filesystem::path& path, const Job& job) {
        saveFile(path, groupListsCsv(serving, salt, groups, job));
        return path;
    };
    if (const auto path = askWhereToSave(this, tr("A/B lists"), "csv")) {
        exporting_.run(
            [write, path = *path](const Job& job) { return write(path, job); },
            [this](const std::filesystem::path& saved) { tell(this, tr("Saved %1").arg(fromPath(saved))); },
            [this](const QString& cause) { problem().setMessage(cause); });
    }
}

} // namespace recscope::ui
