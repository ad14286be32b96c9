#include "ui/pages/field/ab_plan_view.h"

#include "engine/compute/files.h"
#include "engine/results/table.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {

AbPlanView::AbPlanView(Document& document)
    : AnalysisView(document, "abtest"),
      export_(makeButton(tr("Export the groups' lists…"), "primary")),
      table_(makeTable(28)),

      exporting_(document.jobs()) {
    panel()->addWidget(makeSectionLabel(tr("Groups")));
    addSettings({"salt", "shares"});
    panel()->addWidget(export_);
    panel()->addWidget(makeFrame("rule"));
    panel()->addWidget(makeSectionLabel(tr("Sample size")));
    addSettings({"mean", "deviation", "lift"});
    finishPanel(tr("The lists are trained on all interactions. If the standard deviation is empty, the "
                   "outcome is treated as yes/no for each user."),
                false);
    table_.card->setMinimumHeight(200);
    results()->addWidget(table_.card, 2);
    results()->addWidget(makeChart(), 3);

    connect(export_, &QPushButton::clicked, this, &AbPlanView::exportLists);
    connect(table_.view, &TableView::rowToggled, this, [this](std::size_t row) {
        this->document().editExperiment(tr("Change A/B test runs"), [&](Experiment& each) {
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
    measure([this, serving = servingOf(pipeline), runSet = pinnedOnly.runSet(),
             plan](const Job& job) -> Presentation {
        std::vector<AbGroup> groups;
        QStringList warnings;
        try {
            groups = abGroups(runSet, plan);
            std::ranges::for_each(groups, [&](const AbGroup& group) { serving.require(group.named.run); });
        } catch (const Error& error) {
            warnings << toQString(error.text());
        }
        const std::vector<std::size_t> sizes =
            groups.empty() ? std::vector<std::size_t>() : groupSizes(serving, plan.salt, groups, job);
        return [this, runSet, plan, groups, sizes, warnings] {
            showGroups(runSet, groups, sizes);
            export_->setEnabled(warnings.isEmpty() && std::reduce(sizes.begin(), sizes.end()) > 0);
            present(sampleSizeResult(plan, sizes.empty() ? 0 : std::ranges::min(sizes)));
            problem().setMessage(warnings.join(' '));
        };
    });
}

void AbPlanView::showGroups(const RunSet& runSet, const std::vector<AbGroup>& groups,
                            const std::vector<std::size_t>& sizes) {
    groups_ = groups;
    styles_.clear();
    Texts runs;
    Texts names;
    std::vector<std::optional<double>> shares;
    std::vector<std::optional<double>> users;
    for (const NamedRun& named : runSet.runs) {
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
        {Text::tr("Group assignment"),
         styles_.size(),
         {run, textColumn(Text::tr("Group"), ColumnKind::Text, names, 110),
          numberColumn(
              Text::tr("Share"), 90, [shares](std::size_t row) { return shares[row]; }, formatPercent),
          numberColumn(
              Text::tr("Users"), 100, [users](std::size_t row) { return users[row]; }, formatCount)}},
        tr("Tick the pinned runs to test. The baseline is the control"));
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
