#pragma once

#include "engine/import/outcome_log.h"
#include "ui/document/jobs.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace recscope::ui {

class Banner;
class ReadingForm;
class RoleTable;

/// Settles how a log of outcomes is read, as the import dialog does for interactions.
class OutcomeDialog : public QDialog {
    Q_OBJECT

public:
    OutcomeDialog(OutcomeSource source, JobRunner& jobs, QWidget* parent);

    [[nodiscard]] const OutcomeSource& source() const { return source_; }

private:
    void readAgain();
    void showProblem(const QString& problem);

    OutcomeSource source_;
    ReadingForm* reading_;
    QLineEdit* event_;
    RoleTable* table_;
    Banner* problem_;
    QLabel* summary_;
    QPushButton* open_;
    JobLane lane_;
};

} // namespace recscope::ui
