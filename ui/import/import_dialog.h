#pragma once

#include "engine/import/import.h"
#include "engine/import/outcome_log.h"
#include "ui/document/jobs.h"

#include <QDialog>

class QLabel;

namespace recscope::ui {

class AttachmentForm;
class Banner;
class EventTicks;
class ReadingForm;
class RoleTable;

/// Settles how a table is read. Each change shows in the first rows at once, and is then tried on the whole
/// file.
class TableDialog : public QDialog {
    Q_OBJECT

protected:
    TableDialog(const std::filesystem::path& file, RoleTable* roles, JobRunner& jobs, QWidget* parent);

    /// Puts the form and then `more` beside the rows, and starts to read.
    void start(ReadingForm* form, std::initializer_list<QWidget*> more);
    virtual void readAgain() = 0;
    void showPreview(const ImportPreview& preview);
    /// Empty while the whole file is read.
    void showProblem(const QString& problem);
    void showWholeFile(const QString& counts, const Texts& notes);

    RoleTable* table;
    QPushButton* openButton;
    JobLane lane;

private:
    QString folder_;
    ReadingForm* reading_ = nullptr;
    Banner* problem_;
    QLabel* counts_;
    QLabel* notes_;
};

/// For interactions, with their item file and user file.
class ImportDialog : public TableDialog {
    Q_OBJECT

public:
    /// `events` are those to keep, and empty for all.
    ImportDialog(ImportOptions options, std::vector<std::string> events, JobRunner& jobs, QWidget* parent);

    [[nodiscard]] const ImportOptions& options() const { return options_; }
    [[nodiscard]] const std::vector<std::string>& events() const { return events_; }

private:
    void readAgain() override;

    ImportOptions options_;
    std::vector<std::string> events_;
    Layout shownLayout_ = Layout::Rows;
    EventTicks* ticks_;
    AttachmentForm* attachments_;
};

/// For the log of an A/B test.
class OutcomeDialog : public TableDialog {
    Q_OBJECT

public:
    OutcomeDialog(OutcomeSource source, JobRunner& jobs, QWidget* parent);

    [[nodiscard]] const OutcomeSource& source() const { return source_; }

private:
    void readAgain() override;

    OutcomeSource source_;
};

} // namespace recscope::ui
