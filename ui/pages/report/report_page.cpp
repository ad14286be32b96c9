#include "ui/pages/report/report_page.h"

#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/pages/report/page_preview.h"
#include "ui/pages/report/report_form.h"
#include "ui/report/report_files.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace recscope::ui {
namespace {

Study withoutWording(Study study) {
    study.title = study.notes = {};
    study.figureLook = {};
    study.report.paper = Paper::A4;
    study.shown = 0;
    for (Experiment& each : study.experiments) {
        each.notes.clear();
        each.figureStyles.clear();
    }
    return study;
}

} // namespace

ReportPage::ReportPage(Document& document)
    : Page(document),
      preview_(new PagePreview),
      pdf_(makeButton(tr("Export PDF…"), "primary")),
      html_(makeButton(tr("Export HTML…"), "")),
      lane_(document.jobs()) {
    QBoxLayout* form = makeColumn(0);
    form->setContentsMargins(cardPadding, cardPadding, cardPadding, 8);
    form->addWidget(new ReportForm(document));
    QBoxLayout* exports = makeRow(8);
    exports->setContentsMargins(cardPadding, 9, cardPadding, 9);
    exports->addWidget(pdf_);
    exports->addWidget(html_);
    QFrame* panel = makeFrame("card");
    panel->setFixedWidth(350);
    QBoxLayout* side = makeColumn(0, panel);
    side->addWidget(makeScrolling(form), 1);
    side->addWidget(makeFrame("rule"));
    side->addLayout(exports);
    QBoxLayout* layout = makeRow(cardGap, this);
    layout->addWidget(panel);
    layout->addWidget(preview_, 1);

    resetting_.setSingleShot(true);
    resetting_.setInterval(300);
    connect(&resetting_, &QTimer::timeout, this, [this] { preview_->setReport(report()); });
    connect(pdf_, &QPushButton::clicked, this, [this] { exportAs("pdf", reportPdf); });
    connect(html_, &QPushButton::clicked, this, [this] { exportAs("html", reportHtml); });
    connect(&document, &Document::dataOpened, this, [this] { measured_.reset(); });
    setFindings(nullptr);
}

void ReportPage::refresh(const Pipeline& pipeline) {
    const Study& study = document().study();
    if (std::exchange(measured_, withoutWording(study)) == withoutWording(study) &&
        (findings_ || lane_.busy())) {
        if (findings_) {
            resetting_.start();
        }
        return;
    }
    setFindings(nullptr);
    preview_->setNotice(tr("Computing the results for the report…"));
    lane_.run(
        [pipeline, study](const Job& job) {
            return std::make_shared<const StudyFindings>(findingsOfStudy(pipeline, study, job));
        },
        [this](const std::shared_ptr<const StudyFindings>& findings) {
            setFindings(findings);
            preview_->setReport(report());
        },
        [this](const QString& problem) { preview_->setNotice(problem); });
}

void ReportPage::suspend() {
    lane_.stop();
    resetting_.stop();
    // Their files may grow while the study stays the same.
    for (const Experiment& experiment : document().study().experiments) {
        if (std::ranges::any_of(reportedAnalyses(document().study(), experiment, false),
                                &Analysis::readsFiles)) {
            measured_.reset();
        }
    }
}

void ReportPage::setFindings(std::shared_ptr<const StudyFindings> findings) {
    resetting_.stop();
    findings_ = std::move(findings);
    pdf_->setEnabled(findings_ != nullptr);
    html_->setEnabled(findings_ != nullptr);
}

Report ReportPage::report() const {
    return reportOf(document().study(), *findings_, document().dataChanged());
}

void ReportPage::exportAs(const QString& suffix, std::string (*bytesOf)(const Report&)) {
    // Before the dialog, while the findings are still those of the study.
    const Report exported = report();
    if (const auto path = askWhereToSave(this, toQString(exported.title), suffix)) {
        saveAndTell(this, *path, bytesOf(exported));
    }
}

} // namespace recscope::ui
