#pragma once

#include "engine/study/report.h"
#include "ui/pages/page.h"

#include <QTimer>

class QPushButton;

namespace recscope::ui {

class PagePreview;

/// The Report page: a preview of the report, and its export.
class ReportPage : public Page {
    Q_OBJECT

public:
    explicit ReportPage(Document& document);

protected:
    void refresh(const Pipeline& pipeline) override;
    void suspend() override;

private:
    void setFindings(std::shared_ptr<const StudyFindings> findings);
    [[nodiscard]] Report report() const;
    void exportAs(const QString& suffix, std::string (*bytesOf)(const Report&));

    PagePreview* preview_;
    QPushButton* pdf_;
    QPushButton* html_;
    /// What `findings_` are of, or will be: the study without what only changes how they are set.
    std::optional<Study> measured_;
    /// Null while they are not whole.
    std::shared_ptr<const StudyFindings> findings_;
    /// Lets typing go on before the pages are set again.
    QTimer resetting_;
    JobLane lane_;
};

} // namespace recscope::ui
