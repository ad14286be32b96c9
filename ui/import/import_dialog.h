#pragma once

#include "engine/import/import.h"
#include "ui/document/jobs.h"

#include <QDialog>

class QLabel;

namespace recscope::ui {

class AttachmentForm;
class Banner;
class EventTicks;
class ReadingForm;
class RoleTable;

/// Settles how a file is read. Each change shows in the first rows at once, and is then tried on the whole
/// file.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `events` are those to keep, and empty for all.
    ImportDialog(ImportOptions options, std::vector<std::string> events, JobRunner& jobs, QWidget* parent);

    [[nodiscard]] const ImportOptions& options() const { return options_; }
    [[nodiscard]] const std::vector<std::string>& events() const { return events_; }

private:
    QWidget* makeSettings();
    QLayout* makeButtons();
    void readAgain();
    void showPreview(const ImportPreview& preview);
    void showProblem(const QString& problem);

    ImportOptions options_;
    std::vector<std::string> events_;
    Layout shownLayout_ = Layout::Rows;
    ReadingForm* reading_;
    EventTicks* ticks_;
    AttachmentForm* attachments_;
    RoleTable* table_;
    Banner* problem_;
    QLabel* counts_;
    QLabel* notes_;
    QPushButton* open_;
    JobLane lane_;
};

} // namespace recscope::ui
