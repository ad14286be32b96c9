#pragma once

#include "ui/document/recovery.h"

#include <QWidget>

namespace recscope::ui {

class Banner;
class StudyActions;

/// The banners about the study: that its data has changed, whether repeats count, and that unsaved work can
/// be recovered.
class StudyNotices : public QWidget {
    Q_OBJECT

public:
    StudyNotices(Document& document, StudyActions& actions);

signals:
    void failed(const QString& problem);

private:
    void offerRecovery();
    void recover();
    void followOpening();
    void prepareQuestion();
    void fitBanners();

    Document& document_;
    StudyActions& actions_;
    Recovery* recovery_;
    Banner* changed_;
    Banner* offer_;
    Banner* question_;
    std::unique_ptr<RecoveryCopy> abandoned_;
};

} // namespace recscope::ui
