#include "ui/import/download_dialog.h"

#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/widgets/cards.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace recscope::ui {

DownloadDialog::DownloadDialog(QWidget* parent, const Downloadable* only)
    : QDialog(parent),
      set_(makeComboBox(tr("Data set to download"))),
      place_(makeParagraph()),
      problem_(new Banner(Banner::Kind::Failure)),
      progress_(new QProgressBar),
      start_(makeButton(tr("Agree and download"), "primary")) {
    setWindowTitle(tr("Get data"));
    for (const Downloadable& set : downloadables()) {
        set_->addItem(toQString(set.about));
    }
    set_->setCurrentIndex(only != nullptr ? static_cast<int>(only - downloadables().data()) : 0);
    set_->setDisabled(only != nullptr);
    progress_->setRange(0, 1000);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Download"));
    progress_->hide();
    QPushButton* byHand = makeButton(tr("Open a downloaded zip file…"), "link");
    QPushButton* cancel = makeButton(tr("Cancel"), "");
    QBoxLayout* buttons = makeRow(8);
    buttons->addWidget(byHand);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(start_);
    start_->setDefault(true);

    QBoxLayout* layout = makeColumn(10, this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    QLabel* terms = makeParagraph(toQString(downloadTerms()), "");
    terms->setFixedWidth(520);
    for (QWidget* widget : std::initializer_list<QWidget*>{set_, makeSectionLabel(tr("Terms")), terms, place_,
                                                           problem_, progress_}) {
        layout->addWidget(widget);
    }
    layout->addLayout(buttons);

    connect(set_, &QComboBox::activated, this, &DownloadDialog::showSet);
    connect(start_, &QPushButton::clicked, this, &DownloadDialog::start);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(this, &QDialog::finished, &jobs_, &JobRunner::cancelAll);
    connect(byHand, &QPushButton::clicked, this, [this] {
        if (const QString file = QFileDialog::getOpenFileName(this, tr("Open a MovieLens zip file"));
            !file.isEmpty()) {
            finish(toPath(file));
        }
    });
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, [this] {
        if (const JobRunner::Ticket* job = jobs_.oldest()) {
            progress_->setValue(qRound(job->progress->share() * progress_->maximum()));
        }
    });
    watch->start(50);
    showSet();
}

std::optional<std::filesystem::path> DownloadDialog::getData(QWidget* parent, const Downloadable* only) {
    DownloadDialog dialog(parent, only);
    dialog.exec();
    return dialog.file_;
}

const Downloadable& DownloadDialog::chosenSet() const {
    return downloadables()[static_cast<std::size_t>(set_->currentIndex())];
}

void DownloadDialog::showSet() {
    place_->setText(tr("It will be saved as %1.").arg(fromPath(downloadedFile(chosenSet()))));
}

void DownloadDialog::setRunning(bool running) {
    progress_->setValue(0);
    progress_->setVisible(running);
    start_->setDisabled(running);
}

void DownloadDialog::start() {
    problem_->setMessage({});
    const bool hasChoice = set_->isEnabled();
    set_->setEnabled(false);
    setRunning(true);
    jobs_.start(
        [this, &set = chosenSet()](const Job& job, const JobRunner::Deliver& deliver) {
            deliver([this, file = download(set, job)] { finish(file); });
        },
        [this, hasChoice](const QString& problem) {
            set_->setEnabled(hasChoice);
            setRunning(false);
            problem_->setMessage(
                tr("%1 You can also download the zip file in a browser and open it here.").arg(problem));
        });
}

void DownloadDialog::finish(const std::filesystem::path& file) {
    file_ = file;
    accept();
}

} // namespace recscope::ui
