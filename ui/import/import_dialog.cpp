#include "ui/import/import_dialog.h"

#include "engine/import/row_roles.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/import/attachment_form.h"
#include "ui/import/reading_form.h"
#include "ui/import/role_table.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/event_ticks.h"

#include <QBoxLayout>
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

ImportDialog::ImportDialog(ImportOptions options, std::vector<std::string> events, JobRunner& jobs,
                           QWidget* parent)
    : QDialog(parent),
      options_(std::move(options)),
      events_(std::move(events)),
      reading_(new ReadingForm(options_)),
      ticks_(new EventTicks),
      attachments_(new AttachmentForm(options_)),
      table_(new RoleTable(rowRoleKeys())),
      problem_(new Banner(Banner::Kind::Failure)),
      counts_(makeParagraph({}, "title")),
      notes_(makeParagraph()),
      open_(makeButton(tr("Open"), "primary")),
      lane_(jobs) {
    setWindowTitle(tr("Import %1").arg(fromPath(options_.data.filename())));
    resize(QSize(1200, 680).boundedTo(parent->size() * 0.94));
    auto* rows = new Card(table_);
    rows->setTitle(fromPath(options_.data.filename()));
    rows->setSubtitle(tr("The first rows. The box over each column says what it is taken as."));

    QBoxLayout* summary = makeColumn(4);
    summary->addWidget(counts_);
    summary->addWidget(notes_);
    summary->addStretch();
    QScrollArea* scrolling = makeScrolling(summary);
    scrolling->setFixedHeight(112);
    QBoxLayout* right = makeColumn(cardGap);
    right->addWidget(problem_);
    right->addWidget(rows, 1);
    right->addWidget(scrolling);
    right->addLayout(makeButtons());
    QBoxLayout* layout = makeRow(cardGap, this);
    layout->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    layout->addWidget(makeSettings());
    layout->addLayout(right, 1);

    connect(reading_, &ReadingForm::edited, this, &ImportDialog::readAgain);
    connect(attachments_, &AttachmentForm::edited, this, &ImportDialog::readAgain);
    connect(ticks_, &EventTicks::edited, this,
            [this](const std::vector<std::string>& kept) { events_ = kept; });
    connect(table_, &RoleTable::rolesEdited, this, [this](const std::string& columns) {
        // The roles are those of the columns that this layout gives.
        options_.layout = shownLayout_;
        options_.columns = columns;
        readAgain();
    });
    connect(this, &QDialog::finished, this, [this] { lane_.stop(); });
    readAgain();
}

QWidget* ImportDialog::makeSettings() {
    QBoxLayout* content = makeColumn(9);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeSectionLabel(tr("Reading")), reading_, ticks_, makeFrame("rule"),
                                         makeSectionLabel(tr("Other files")), attachments_}) {
        content->addWidget(widget);
    }
    content->addStretch();
    return makeSidePanel(content);
}

QLayout* ImportDialog::makeButtons() {
    QPushButton* cancel = makeButton(tr("Cancel"), "");
    QBoxLayout* buttons = makeRow(8);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(open_);
    open_->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(open_, &QPushButton::clicked, this, &QDialog::accept);
    return buttons;
}

void ImportDialog::readAgain() {
    open_->setEnabled(false);
    lane_.start(
        [this, options = options_](const Job& job, const JobRunner::Deliver& deliver) {
            const ImportPreview preview = previewImport(options, job.part(0, 1000));
            deliver([this, preview] { showPreview(preview); });
            if (preview.layout.doubt) {
                return;
            }
            deliver([this, whole = tryWholeFile(options, job)] {
                counts_->setText(tr("%1 users, %2 items and %3 pairs")
                                     .arg(shown(formatCount(whole.extent.users)),
                                          shown(formatCount(whole.extent.items)),
                                          shown(formatCount(whole.extent.rows))));
                notes_->setText(shown(Text::joined(whole.notes, "\n")));
                std::erase_if(events_, [&](const std::string& name) {
                    return std::ranges::count(whole.events, name, &EventCount::name) == 0;
                });
                ticks_->setEvents(whole.events, events_);
                open_->setEnabled(true);
            });
        },
        [this](const QString& problem) { showProblem(problem); });
}

void ImportDialog::showPreview(const ImportPreview& preview) {
    shownLayout_ = preview.form.layout;
    reading_->showFile(preview.form, !preview.layout.header.cells.empty());
    attachments_->showItemColumns(preview.firstItemLine);
    table_->setRows(preview.layout);
    const QString doubt = preview.layout.doubt ? shown(preview.layout.doubt->text()) : QString();
    showProblem(preview.needsLayout ? tr("%1 If so, choose that under Layout.").arg(doubt) : doubt);
}

void ImportDialog::showProblem(const QString& problem) {
    // The folder is plain from the context, and would push the cause out of sight.
    const QString folder = fromPath(options_.data.parent_path()) + '/';
    problem_->setMessage(problem.startsWith(folder) ? problem.mid(folder.size()) : problem);
    // Events that were ticked must first be seen to be there still.
    open_->setEnabled(problem.isEmpty() && events_.empty());
    counts_->setText(problem.isEmpty() ? tr("Reading the whole file…") : QString());
    notes_->clear();
}

} // namespace recscope::ui
