#include "ui/pages/field/ab_result_view.h"

#include "engine/analysis/field/ab_test.h"
#include "engine/results/result.h"
#include "ui/common/export_dialog.h"
#include "ui/import/outcome_dialog.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>

namespace recscope::ui {

AbResultView::AbResultView(Document& document)
    : AnalysisView(document, "abtest"),
      file_(new ElidedLabel({}, "strong")),
      change_(makeButton(tr("Change how it is read…"), "link")),
      perUser_(makeComboBox(tr("A user's outcome"))),
      control_(makeComboBox(tr("Control group"))),
      notes_(makeParagraph()),
      table_(makeTable(twoLineRowHeight)),
      trying_(document.jobs()) {
    QPushButton* open = makeButton(tr("Open a log of outcomes…"), "primary");
    for (QWidget* widget : std::initializer_list<QWidget*>{open, file_, notes_}) {
        panel()->addWidget(widget);
    }
    panel()->addWidget(change_, 0, Qt::AlignLeft);
    addChoice(perUser_, tr("The mean of their rows"), tr("For clicks on what was shown: their click rate."));
    addChoice(perUser_, tr("The sum of their rows"), tr("For money: what they spent in all."));
    perUser_->setPlaceholderText(tr("Sum or mean?"));
    addLabelled(perUser_);
    addLabelled(control_);
    addSettings({"shares", "lift"});
    finishPanel(tr("Each user counts once, however many rows they have. Those who did nothing need a row "
                   "too, with 0."));
    table_.card->setMinimumHeight(220);
    results()->addWidget(table_.card, 1);
    results()->addWidget(makeChart(), 1);

    connect(open, &QPushButton::clicked, this, &AbResultView::openLog);
    connect(change_, &QPushButton::clicked, this,
            [this] { askHowToRead(this->document().experiment().abTest.log); });
    connect(control_, &QComboBox::textActivated, &document, [&document](const QString& group) {
        document.editExperiment(tr("Choice of the control group"),
                                [&](Experiment& each) { each.abTest.control = group.toStdString(); });
    });
    connect(perUser_, &QComboBox::activated, &document, [&document](int index) {
        document.editExperiment(tr("Choice of a user's outcome"), [index](Experiment& each) {
            each.abTest.log.perUser = static_cast<PerUser>(index);
        });
    });
}

void AbResultView::openLog() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a log: group, user and outcome"),
                                                      fromPath(document().source().data.parent_path()));
    if (path.isEmpty()) {
        return;
    }
    const OutcomeSource source{.file = {.data = toPath(path)}};
    trying_.run([source](const Job& job) { return previewOutcomeLog(source, job).layout.doubt.has_value(); },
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
    document().editExperiment(tr("Opening of a log"), [&](Experiment& each) {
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
                                          .message = Text::tr("This appears once a log is open.")});
            };
        }
        const AbResult result = analyse(readOutcomeLog(plan.log, job), plan.shares, plan.lift, plan.control);
        return [this, result] {
            perUser_->setCurrentIndex(static_cast<int>(result.perUser));
            control_->clear();
            std::ranges::for_each(result.groups, [this](const AbResult::Group& group) {
                control_->addItem(shown(group.name));
            });
            notes_->setText(shown(sentences(result.notes)));
            present(resultOf(result));
        };
    });
}

} // namespace recscope::ui
