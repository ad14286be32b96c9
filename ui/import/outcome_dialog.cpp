#include "ui/import/outcome_dialog.h"

#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/import/reading_form.h"
#include "ui/import/role_table.h"
#include "ui/widgets/cards.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace recscope::ui {

OutcomeDialog::OutcomeDialog(OutcomeSource source, JobRunner& jobs, QWidget* parent)
    : QDialog(parent),
      source_(std::move(source)),
      reading_(new ReadingForm(source_.file, tableFields())),
      event_(new QLineEdit(shown(source_.event))),
      table_(new RoleTable(outcomeRoleKeys())),
      problem_(new Banner(Banner::Kind::Failure)),
      summary_(makeParagraph({}, "")),
      open_(makeButton(tr("Open"), "primary")),
      lane_(jobs) {
    setWindowTitle(tr("Import %1").arg(fromPath(source_.file.data.filename())));
    resize(QSize(1100, 600).boundedTo(parent->window()->size() * 0.94));
    event_->setAccessibleName(tr("Event that counts"));
    event_->setPlaceholderText(tr("any row"));
    QBoxLayout* settings = makeColumn(9);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             makeSectionLabel(tr("Reading")), reading_, makeFrame("rule"),
             makeSectionLabel(event_->accessibleName()), event_,
             makeParagraph(tr("In a log of events, such as purchase. Its rows count with their outcome, or "
                              "as 1 without such a column, and all others as 0."))}) {
        settings->addWidget(widget);
    }
    settings->addStretch();
    auto* rows = new Card(table_);
    rows->setTitle(fromPath(source_.file.data.filename()));
    rows->setSubtitle(tr("The first rows. The box over each column says what it is taken as."));
    QPushButton* cancel = makeButton(tr("Cancel"), "");
    QBoxLayout* bottom = makeRow(8);
    bottom->addWidget(summary_, 1);
    bottom->addWidget(cancel);
    bottom->addWidget(open_);
    QBoxLayout* right = makeColumn(cardGap);
    right->addWidget(problem_);
    right->addWidget(rows, 1);
    right->addLayout(bottom);
    QBoxLayout* layout = makeRow(cardGap, this);
    layout->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    layout->addWidget(makeSidePanel(settings));
    layout->addLayout(right, 1);
    open_->setDefault(true);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(open_, &QPushButton::clicked, this, &QDialog::accept);
    connect(reading_, &ReadingForm::edited, this, &OutcomeDialog::readAgain);
    connect(event_, &QLineEdit::textEdited, this, [this](const QString& event) {
        source_.event = event.trimmed().toStdString();
        readAgain();
    });
    connect(table_, &RoleTable::rolesEdited, this, [this](const std::string& columns) {
        source_.file.columns = columns;
        readAgain();
    });
    connect(this, &QDialog::finished, this, [this] { lane_.stop(); });
    readAgain();
}

void OutcomeDialog::readAgain() {
    open_->setEnabled(false);
    lane_.start(
        [this, source = source_](const Job& job, const JobRunner::Deliver& deliver) {
            const ImportPreview preview = previewOutcomeLog(source, job.part(0, 1000));
            deliver([this, preview] {
                reading_->showFile(preview.form, !preview.layout.header.cells.empty());
                table_->setRows(preview.layout);
                showProblem(preview.layout.doubt ? shown(preview.layout.doubt->text()) : QString());
            });
            if (!preview.layout.doubt) {
                const OutcomeLog log = readOutcomeLog(source, job);
                deliver([this, groups = log.groups.size(), notes = log.notes] {
                    summary_->setText(
                        tr("%1 groups. %2").arg(shown(formatCount(groups)), shown(Text::joined(notes, " "))));
                    open_->setEnabled(true);
                });
            }
        },
        [this](const QString& problem) { showProblem(problem); });
}

void OutcomeDialog::showProblem(const QString& problem) {
    problem_->setMessage(QString(problem).remove(fromPath(source_.file.data.parent_path()) + '/' +
                                                 fromPath(source_.file.data.filename()) + ": "));
    summary_->setText(problem.isEmpty() ? tr("Reading the whole file…") : QString());
}

} // namespace recscope::ui
