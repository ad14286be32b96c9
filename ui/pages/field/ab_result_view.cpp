#include "ui/pages/field/ab_result_view.h"

#include "engine/analysis/field/ab_test.h"
#include "ui/common/export_dialog.h"
#include "ui/import/import_dialog.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>

namespace recscope::ui {

AbResultView::AbResultView(Document& document)
    : AnalysisView(document, "abtest"),
      file_(new ElidedLabel({}, "strong")),
      change_(makeButton(tr("Change the import…"), "link")),
      perUser_(makeComboBox(tr("Outcome per user"))),
      control_(makeComboBox(tr("Control group"))),
      notes_(makeParagraph()),
      table_(makeTable(twoLineRowHeight)),
      trying_(document.jobs()) {
    QPushButton* open = makeButton(tr("Open an outcome log…"), "primary");
    for (QWidget* widget : std::initializer_list<QWidget*>{open, file_, notes_}) {
        panel()->addWidget(widget);
    }
    panel()->addWidget(change_, 0, Qt::AlignLeft);
    addChoice(perUser_, tr("Mean of the user's rows"),
              tr("For clicks on impressions, this gives each user's click-through rate."));
    addChoice(perUser_, tr("Sum of the user's rows"),
              tr("For amounts of money, this gives each user's total spend."));
    perUser_->setPlaceholderText(tr("Sum or mean?"));
    addLabelled(perUser_);
    addLabelled(control_);
    addSettings({"shares", "lift"});
    finishPanel(tr("Each user counts once, however many rows they have. Users who did nothing also need a "
                   "row, with the outcome 0."));
    table_.card->setMinimumHeight(220);
    results()->addWidget(table_.card, 1);
    results()->addWidget(makeChart(), 1);

    connect(open, &QPushButton::clicked, this, &AbResultView::openLog);
    connect(change_, &QPushButton::clicked, this,
            [this] { askHowToRead(this->document().experiment().abTest.log); });
    connect(control_, &QComboBox::textActivated, &document, [&document](const QString& group) {
        document.editExperiment(tr("Change control group"),
                                [&](Experiment& each) { each.abTest.control = group.toStdString(); });
    });
    connect(perUser_, &QComboBox::activated, &document, [&document](int index) {
        document.editExperiment(tr("Change outcome per user"), [index](Experiment& each) {
            each.abTest.log.perUser = static_cast<PerUser>(index);
        });
    });
}

void AbResultView::openLog() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open an outcome log (columns: group, user, outcome)"),
                                     fromPath(document().source().data.parent_path()));
    if (path.isEmpty()) {
        return;
    }
    const OutcomeSource source{.file = {.data = toPath(path)}};
    trying_.run(
        [source](const Job& job) { return previewOutcomeLog(source, job).layout.ambiguity.has_value(); },
        [this, source](bool inDoubt) { inDoubt ? askHowToRead(source) : adopt(source); },
        [this](const QString& cause) { problem().setMessage(cause); });
}

void AbResultView::askHowToRead(const OutcomeSource& source) {
    auto* dialog = new OutcomeDialog(source, document().jobs(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { adopt(dialog->source()); });
    dialog->open();
}

void AbResultView::adopt(const OutcomeSource& source) {
    document().editExperiment(tr("Open outcome log"), [&](Experiment& each) {
        each.abTest.control = source == each.abTest.log ? each.abTest.control : "";
        each.abTest.log = source;
    });
    // The same file may have grown.
    refreshIfShown();
}

void AbResultView::refresh(const Pipeline& /*pipeline*/) {
    const AbPlan& plan = document().experiment().abTest;
    const bool opened = !plan.log.file.data.empty();
    file_->setText(fromPath(plan.log.file.data.filename()));
    notes_->clear();
    std::ranges::for_each(std::array<QWidget*, 3>{file_, notes_, change_},
                          [opened](QWidget* widget) { widget->setVisible(opened); });
    perUser_->setCurrentIndex(plan.log.perUser == PerUser::FromData ? -1
                                                                    : static_cast<int>(plan.log.perUser));
    control_->setEnabled(opened);
    measure([this, plan, opened](const Job& job) -> Presentation {
        if (!opened) {
            return [this] {
                conclude({});
                table_.say(tr("Outcomes by group"), tr("Open a log with the columns group, user and outcome. "
                                                       "An outcome can be a click or an amount of money."));
                charts.front()->setChart({.title = Text::tr("Mean outcome by group"),
                                          .message = Text::tr("Open an outcome log to see this.")});
            };
        }
        const AbResult result = analyse(readOutcomeLog(plan.log, job), plan.shares, plan.lift, plan.control);
        return [this, result] {
            perUser_->setCurrentIndex(static_cast<int>(result.perUser));
            control_->clear();
            std::ranges::for_each(result.groups, [this](const AbResult::Group& group) {
                control_->addItem(toQString(group.name));
            });
            notes_->setText(toQString(sentences(result.notes)));
            present(resultOf(result));
        };
    });
}

} // namespace recscope::ui
