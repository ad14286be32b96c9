#include "ui/shell/study_notices.h"

#include "engine/results/formats.h"
#include "engine/text/error.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/shell/study_actions.h"
#include "ui/widgets/cards.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileInfo>
#include <QPushButton>

namespace recscope::ui {

StudyNotices::StudyNotices(Document& document, StudyActions& actions)
    : document_(document),
      actions_(actions),
      recovery_(new Recovery(document, recoveryFolder(), this)),
      changed_(new Banner(Banner::Kind::Notice)),
      offer_(new Banner(Banner::Kind::Notice)),
      question_(new Banner(Banner::Kind::Notice)) {
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->addWidget(offer_);
    layout->addWidget(changed_);
    layout->addWidget(question_);
    prepareQuestion();
    connect(changed_->addButton(tr("Dismiss")), &QPushButton::clicked, this, [this] {
        changed_->setMessage({});
        fitBanners();
    });
    connect(offer_->addButton(tr("Recover")), &QPushButton::clicked, this, &StudyNotices::recover);
    connect(offer_->addButton(tr("Discard them")), &QPushButton::clicked, this, [this] {
        abandoned_->discard();
        offerRecovery();
    });
    connect(recovery_, &Recovery::failed, this, &StudyNotices::failed);
    connect(&document, &Document::dataOpened, this, &StudyNotices::followOpening);
    connect(&document, &Document::settingsDropped, this, [this](const QString& message) {
        changed_->setMessage((message + ' ' + changed_->message()).trimmed());
        fitBanners();
    });
    connect(&document, &Document::recovered, this, [this](const std::filesystem::path& copy) {
        // The old copy goes only once this window has made its own.
        if (abandoned_ && abandoned_->file() == copy && recovery_->keepNow()) {
            abandoned_->discard();
            offerRecovery();
        }
    });
    offerRecovery();
}

void StudyNotices::prepareQuestion() {
    QPushButton* everything = question_->addButton({});
    for (QPushButton* answer : {everything, question_->addButton(tr("What is new to them"))}) {
        connect(answer, &QPushButton::clicked, this, [this, withRepeats = answer == everything] {
            question_->setMessage({});
            fitBanners();
            document_.chooseQuestion(withRepeats);
        });
    }
    connect(&document_, &Document::repeatsFound, this, [this, everything](double share) {
        const bool isShop = document_.pipeline()->dataset().isShopLog();
        everything->setText(isShop ? tr("What they will buy") : tr("All that they will take"));
        question_->setMessage((isShop ? tr("%1% of the later purchases are of items that the customer had "
                                           "bought before. Which do you want to predict?")
                                      : tr("%1% of the later interactions are with items that the user had "
                                           "seen before. Which do you want to predict?"))
                                  .arg(qRound(100 * share)));
        fitBanners();
    });
}

void StudyNotices::fitBanners() {
    setHidden(changed_->message().isEmpty() && offer_->message().isEmpty() && question_->message().isEmpty());
}

void StudyNotices::offerRecovery() {
    abandoned_.reset();
    abandoned_ = RecoveryCopy::findAbandoned(recoveryFolder());
    QString message;
    if (abandoned_) {
        const QString time =
            QFileInfo(fromPath(abandoned_->file())).lastModified().toString("yyyy-MM-dd hh:mm");
        message = tr("RecScope closed on %1 with unsaved changes to your work on “%2”.")
                      .arg(time, fromPath(abandoned_->name()));
    }
    offer_->setMessage(message);
    fitBanners();
}

void StudyNotices::recover() {
    try {
        const OpenedStudy opened = abandoned_->read();
        if (actions_.mayLeave()) {
            actions_.open(opened);
        }
    } catch (const Error& error) {
        Q_EMIT failed(toQString(error.text()));
    }
}

void StudyNotices::followOpening() {
    question_->setMessage({});
    changed_->setMessage(
        document_.dataChanged()
            ? tr("This is not the data that the study was written for: its checksum differs. All results are "
                 "recomputed, but notes and published results may refer to the original data.")
            : QString());
    fitBanners();
}

} // namespace recscope::ui
