#include "ui/pages/field/ab_plan_view.h"

#include "engine/compute/files.h"
#include "engine/results/table.h"
#include "ui/common/export_dialog.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {

AbPlanView::AbPlanView(Document& document)
    : AnalysisView(document, "abtest"),

      export_(makeButton(tr("Export the groups' lists…"), "primary")),
      table_(makeTable(28)),
      chart_(makeChart()),
      exporting_(document.jobs()) {

    panel()->addWidget(makeSectionLabel(tr("Groups")));
    addSettings({"salt", "shares"});
    panel()->addWidget(export_);
    panel()->addWidget(makeFrame("rule"));
    panel()->addWidget(makeSectionLabel(tr("Size")));
    addSettings({"mean", "deviation", "lift"});
    finishPanel(
        tr("The lists learn from all rows. Without a deviation, the outcome is a yes or no for each user."),
        false);
    table_.card->setMinimumHeight(200);
    results()->addWidget(table_.card, 2);
    results()->addWidget(chart_, 3);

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

    export_->setEnabled(false);
    // A run that a slider still moves must not come and go among the groups.
    Experiment pinnedOnly = experiment;
    pinnedOnly.current = experiment.pinned.empty() ? experiment.current : experiment.pinned.front().run;
    measure([this, serving = servingOf(pipeline), lineup = pinnedOnly.lineup(),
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
            showGroups(lineup, groups, sizes);
            export_->setEnabled(cautions.isEmpty() && std::reduce(sizes.begin(), sizes.end()) > 0);
            drawSizes(plan, sizes.empty() ? 0 : std::ranges::min(sizes));
            problem().setMessage(cautions.join(' '));
        };
    });
}

void AbPlanView::showGroups(const Lineup& lineup, const std::vector<AbGroup>& groups,
                            const std::vector<std::size_t>& sizes) {
    groups_ = groups;
    styles_.clear();
    Texts runs;
    Texts names;
    std::vector<std::optional<double>> shares;
    std::vector<std::optional<double>> users;
    for (const NamedRun& named : lineup.runs) {
        const auto group =
            std::ranges::find(groups, named.style, [](const AbGroup& each) { return each.named.style; });
        const bool has = group != groups.end();
        styles_.push_back(named.style);
        runs.push_back(named.name);
        names.push_back((has ? group->name : Text()));
        shares.push_back(has ? std::optional(group->share) : std::nullopt);
        users.push_back(has ? std::optional<double>(sizes[static_cast<std::size_t>(group - groups.begin())])
                            : std::nullopt);
    }
    Column run = textColumn(Text::tr("Run"), ColumnKind::Check, runs);
    run.checked = [styles = styles_, without = document().experiment().abTest.without](std::size_t row) {
        return std::ranges::count(without, styles[row]) == 0;
    };
    table_.present(
        {Text::tr("Who gets which run"),
         styles_.size(),
         {run, textColumn(Text::tr("Group"), ColumnKind::Text, names, 110),
          numberColumn(
              Text::tr("Share"), 90, [shares](std::size_t row) { return shares[row]; }, formatPercent),
          numberColumn(
              Text::tr("Users"), 100, [users](std::size_t row) { return users[row]; }, formatCount)}},
        tr("Tick the pinned runs to test. The baseline is the control"));
}

void AbPlanView::drawSizes(const AbPlan& plan, std::size_t smallestGroup) {
    Chart chart{.id = "field/abtest/size",
                .title = Text::tr("Users needed in each group"),
                .subtitle = Text::tr("for 80% power at the 5% level, with equal groups"),
                .x = {.title = Text::tr("Lift to be seen"),
                      .kind = AxisKind::Logarithmic,
                      .style = NumberStyle::Percent},
                .y = {.title = Text::tr("Users"), .kind = AxisKind::Logarithmic, .style = NumberStyle::Count},
                .series = {{.name = Text::tr("Needed"), .ringAt = plan.lift}}};
    try {
        const double needed = usersForLift(plan.mean, plan.deviation, plan.lift);
        const Text verdict = needed <= static_cast<double>(smallestGroup)
                                 ? Text::tr("The smallest group has %1, which is enough.")
                                 : Text::tr("The smallest group has %1, which is too few.");
        conclude(Text::tr("To see a lift of %1, each group needs %2 users. %3")
                     .with(formatExact(100 * plan.lift) + '%', formatCount(needed),
                           smallestGroup > 0 ? verdict.with(formatCount(smallestGroup)) : Text()));
        const std::vector<double>& grid = fieldNamed(abFields(), "lift").parameter.grid;
        std::set<double> lifts(grid.begin(), grid.end());
        lifts.insert(plan.lift);
        for (const double lift : lifts) {
            if (plan.deviation || plan.mean * (1 + lift) <= 1) {
                chart.series.front().points.push_back({lift, usersForLift(plan.mean, plan.deviation, lift)});
                chart.x.ticks.push_back({lift, formatExact(100 * lift) + '%'});
            }
        }
    } catch (const Error& error) {
        conclude({});
        chart.message = error.text();
    }
    if (smallestGroup > 0) {
        chart.series.push_back({.name = Text::tr("The smallest group"),
                                .kind = SeriesKind::Level,
                                .style = neutralStyle,
                                .points = {{plan.lift, static_cast<double>(smallestGroup)}}});
    }
    chart_->setChart(chart);
}

void AbPlanView::exportLists() {
    // Before the dialog, while the groups are those shown.
    const auto write = [serving = servingOf(*document().pipeline()),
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
