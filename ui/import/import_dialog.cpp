#include "ui/import/import_dialog.h"

#include "engine/import/row_roles.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/import/attachment_form.h"
#include "ui/import/reading_form.h"
#include "ui/import/role_table.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/choosers.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace recscope::ui {
namespace {

struct WholeFile {
    Extent extent;
    std::vector<EventCount> events;
    std::vector<Text> notes;
};

WholeFile tryWholeFile(const ImportOptions& options, const Job& job) {
    const std::shared_ptr<const Dataset> dataset = importDataset(options, job);
    return {prepare(*dataset, {}, job).merged, countEvents(*dataset), dataset->notes};
}

} // namespace

TableDialog::TableDialog(const std::filesystem::path& file, RoleTable* roles, JobRunner& jobs,
                         QWidget* parent)
    : QDialog(parent),
      table(roles),
      openButton(makeButton(tr("Open"), "primary")),
      lane(jobs),
      folder_(fromPath(file.parent_path()) + '/'),
      problem_(new Banner(Banner::Kind::Failure)),
      counts_(makeParagraph({}, "title")),
      notes_(makeParagraph()) {
    setWindowTitle(tr("Import %1").arg(fromPath(file.filename())));
    resize(QSize(1200, 680).boundedTo(parent->window()->size() * 0.94));
    auto* rows = new Card(table);
    rows->setTitle(fromPath(file.filename()));
    rows->setSubtitle(tr("The first rows of the file. Choose each column's role in the box above it."));
    QBoxLayout* summary = makeColumn(4);
    summary->addWidget(counts_);
    summary->addWidget(notes_);
    summary->addStretch();
    QScrollArea* scrolling = makeScrolling(summary);
    scrolling->setFixedHeight(112);
    QPushButton* cancel = makeButton(tr("Cancel"), "");
    QBoxLayout* buttons = makeRow(8);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(openButton);
    QBoxLayout* right = makeColumn(cardGap);
    right->addWidget(problem_);
    right->addWidget(rows, 1);
    right->addWidget(scrolling);
    right->addLayout(buttons);
    makeRow(cardGap, this)->addLayout(right, 1);
    layout()->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    openButton->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(openButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(this, &QDialog::finished, this, [this] { lane.stop(); });
}

void TableDialog::start(ReadingForm* form, std::initializer_list<QWidget*> more) {
    reading_ = form;
    QBoxLayout* settings = makeColumn(9);
    settings->addWidget(makeSectionLabel(tr("File format")));
    settings->addWidget(form);
    std::ranges::for_each(more, [settings](QWidget* widget) { settings->addWidget(widget); });
    settings->addStretch();
    qobject_cast<QBoxLayout*>(layout())->insertWidget(0, makeSidePanel(settings));
    connect(form, &ReadingForm::edited, this, &TableDialog::readAgain);
    readAgain();
}

void TableDialog::showPreview(const ImportPreview& preview) {
    reading_->showFile(preview.form, !preview.layout.header.cells.empty());
    reading_->showGroups(preview.layout.column(Role::User) &&
                         (preview.layout.column(Role::Session) || preview.layout.column(Role::Basket)));
    table->setRows(preview.layout);
    const QString ambiguity =
        preview.layout.ambiguity ? toQString(preview.layout.ambiguity->text()) : QString();
    showProblem(preview.needsLayout ? tr("%1 If so, choose that under Layout.").arg(ambiguity) : ambiguity);
}

void TableDialog::showProblem(const QString& problem) {
    // The folder is plain from the context, and would push the cause out of sight.
    problem_->setMessage(problem.startsWith(folder_) ? problem.mid(folder_.size()) : problem);
    openButton->setEnabled(false);
    counts_->setText(problem.isEmpty() ? tr("Reading the whole file…") : QString());
    notes_->clear();
}

void TableDialog::showWholeFile(const QString& counts, const Texts& notes) {
    counts_->setText(counts);
    notes_->setText(toQString(Text::joined(notes, "\n")));
    openButton->setEnabled(true);
}

ImportDialog::ImportDialog(ImportOptions options, std::vector<std::string> events, JobRunner& jobs,
                           QWidget* parent)
    : TableDialog(options.data, new RoleTable(rowRoleKeys()), jobs, parent),
      options_(std::move(options)),
      events_(std::move(events)),
      ticks_(new EventTicks),
      attachments_(new AttachmentForm(options_)) {
    connect(attachments_, &AttachmentForm::edited, this, &ImportDialog::readAgain);
    connect(ticks_, &EventTicks::edited, this,
            [this](const std::vector<std::string>& kept) { events_ = kept; });
    connect(table, &RoleTable::rolesEdited, this, [this](const std::string& columns) {
        // The roles are those of the columns that this layout gives.
        options_.layout = shownLayout_;
        options_.columns = columns;
        readAgain();
    });
    start(new ReadingForm(options_),
          {ticks_, makeFrame("rule"), makeSectionLabel(tr("Other files")), attachments_});
}

void ImportDialog::readAgain() {
    openButton->setEnabled(false);
    lane.start(
        [this, options = options_](const Job& job, const JobRunner::Deliver& deliver) {
            const ImportPreview preview = previewImport(options, job.part(0, 1000));
            deliver([this, preview] {
                shownLayout_ = preview.form.layout;
                attachments_->showItemColumns(preview.firstItemLine);
                showPreview(preview);
                // Events that were ticked must first be seen to be there still.
                openButton->setEnabled(!preview.layout.ambiguity && events_.empty());
            });
            if (preview.layout.ambiguity) {
                return;
            }
            deliver([this, whole = tryWholeFile(options, job)] {
                std::erase_if(events_, [&](const std::string& name) {
                    return std::ranges::count(whole.events, name, &EventCount::name) == 0;
                });
                ticks_->setEvents(whole.events, events_);
                showWholeFile(toQString(Text::tr("%1 users, %2 items and %3 user-item pairs")
                                            .with(whole.extent.users, whole.extent.items, whole.extent.rows)),
                              whole.notes);
            });
        },
        [this](const QString& problem) { showProblem(problem); });
}

OutcomeDialog::OutcomeDialog(OutcomeSource source, JobRunner& jobs, QWidget* parent)
    : TableDialog(source.file.data, new RoleTable(outcomeRoleKeys()), jobs, parent),
      source_(std::move(source)) {
    auto* event = new QLineEdit(toQString(source_.event));
    event->setAccessibleName(tr("Outcome event"));
    event->setPlaceholderText(tr("any row"));
    connect(event, &QLineEdit::textEdited, this, [this](const QString& text) {
        source_.event = text.trimmed().toStdString();
        readAgain();
    });
    connect(table, &RoleTable::rolesEdited, this, [this](const std::string& columns) {
        source_.file.columns = columns;
        readAgain();
    });
    start(new ReadingForm(source_.file, tableFields()),
          {makeFrame("rule"), makeSectionLabel(event->accessibleName()), event,
           makeParagraph(tr("For an event log, the event to count, such as purchase. Each row with this "
                            "event counts as the value in the outcome column, or as 1 if there is no such "
                            "column. All other rows count as 0."))});
}

void OutcomeDialog::readAgain() {
    openButton->setEnabled(false);
    lane.start(
        [this, source = source_](const Job& job, const JobRunner::Deliver& deliver) {
            const ImportPreview preview = previewOutcomeLog(source, job.part(0, 1000));
            deliver([this, preview] { showPreview(preview); });
            if (!preview.layout.ambiguity) {
                const OutcomeLog log = readOutcomeLog(source, job);
                deliver([this, groups = log.groups.size(), notes = log.notes] {
                    showWholeFile(tr("%1 groups").arg(groups), notes);
                });
            }
        },
        [this](const QString& problem) { showProblem(problem); });
}

} // namespace recscope::ui
