#include "ui/shell/status_line.h"

#include "engine/data/summary.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QProgressBar>
#include <QPushButton>

namespace recscope::ui {

StatusLine::StatusLine(Document& document)
    : document_(document),
      summary_(makeParagraph()),
      stage_(new ElidedLabel({}, "hint")),
      progress_(new QProgressBar),
      cancel_(makeButton(tr("Cancel"), "link")),
      resume_(makeButton(tr("Resume"), "link")),
      lane_(document.jobs()) {
    setSizeGripEnabled(false);
    setFixedHeight(26);
    setContentsMargins(cardPadding - 2, 0, cardPadding, 0);
    summary_->setWordWrap(false);
    addWidget(summary_, 1);
    progress_->setRange(0, 1000);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(160);
    progress_->setAccessibleName(tr("Progress"));
    for (QWidget* widget : std::initializer_list<QWidget*>{stage_, progress_, cancel_, resume_}) {
        addPermanentWidget(widget);
        widget->hide();
    }
    watch_.setInterval(50);
    connect(&watch_, &QTimer::timeout, this, &StatusLine::showWork);
    connect(&document.jobs(), &JobRunner::started, this, [this] {
        if (!watch_.isActive()) {
            watch_.start();
        }
    });
    connect(cancel_, &QPushButton::clicked, this, &StatusLine::cancel);
    connect(resume_, &QPushButton::clicked, &document.jobs(), &JobRunner::resumeRequested);
    for (const auto signal : {&JobRunner::resumeRequested, &JobRunner::renewed}) {
        connect(&document.jobs(), signal, this, [this] {
            showWork();
            if (!lane_.busy()) {
                countData();
            }
        });
    }
    connect(&document, &Document::changed, this, &StatusLine::countData);
}

void StatusLine::cancel() {
    if (document_.jobs().oldest() == nullptr) {
        return;
    }
    document_.jobs().cancelAll();
    showWork();
}

void StatusLine::showWork() {
    constexpr qint64 patienceMilliseconds = 500;
    const JobRunner::Ticket* job = document_.jobs().oldest();
    const bool slow = job != nullptr && job->age.elapsed() >= patienceMilliseconds;
    if (slow) {
        stage_->setText(toQString(job->progress->stage()));
        progress_->setValue(qRound(job->progress->share() * progress_->maximum()));
    }
    const bool resumable = !slow && document_.jobs().canResume();
    if (resumable) {
        stage_->setText(tr("Cancelled."));
    }
    stage_->setVisible(slow || resumable);
    progress_->setVisible(slow);
    cancel_->setVisible(slow);
    resume_->setVisible(resumable);
    if (job == nullptr) {
        watch_.stop();
    }
}

void StatusLine::countData() {
    const Pipeline* pipeline = document_.pipeline();
    if (pipeline == nullptr) {
        return;
    }
    const std::pair wanted(pipeline->dataset().fingerprint, pipeline->protocol().filters);
    if (counted_ == wanted) {
        return;
    }
    counted_.reset();
    summary_->clear();
    lane_.run([pipeline = *pipeline](const Job& job) { return pipeline.prepared(job)->afterCore; },
              [this, wanted](const Extent& extent) {
                  counted_ = wanted;
                  const Dataset& dataset = document_.pipeline()->dataset();
                  const Text rows = dataset.hasRatings ? Text::tr("%1 ratings") : Text::tr("%1 interactions");
                  QStringList parts{
                      toQString(counted(extent.users, Text::tr("%1 user"), Text::tr("%1 users"))),
                      toQString(counted(extent.items, Text::tr("%1 item"), Text::tr("%1 items"))),
                      toQString(counted(extent.rows, Text::tr("%1 interaction"), rows)),
                      tr("density %1").arg(toQString(formatPercent(Summary{.extent = extent}.density())))};
                  if (dataset.isItemsOnly()) {
                      parts = {tr("%1 items").arg(toQString(formatCount(std::size_t{dataset.items->size()}))),
                               tr("no interactions yet")};
                  }
                  if (const Text filters = captionsOf(filterFields(), wanted.second, " · ");
                      !filters.empty()) {
                      parts << toQString(filters);
                  }
                  if (dataset.origin == Origin::Synthetic) {
                      parts << tr("synthetic data");
                  }
                  summary_->setText(parts.join("     "));
              },
              [this](const QString& problem) { summary_->setText(problem); });
}

} // namespace recscope::ui
