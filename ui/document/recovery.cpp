#include "ui/document/recovery.h"

#include "engine/compute/files.h"
#include "engine/study/file/study_file.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"

#include <QDir>
#include <QUuid>

namespace recscope::ui {

RecoveryCopy::RecoveryCopy(std::filesystem::path file)
    : file_(std::move(file)), lock_(fromPath(file_) + ".lock") {
    // Stale only once its process is gone, however long that has run.
    lock_.setStaleLockTime(0);
    lock_.tryLock();
}

std::unique_ptr<RecoveryCopy> RecoveryCopy::findAbandoned(const std::filesystem::path& folder) {
    for (const QString& name : QDir(fromPath(folder)).entryList({"*.toml"}, QDir::Files, QDir::Time)) {
        if (auto copy = std::make_unique<RecoveryCopy>(folder / toPath(name)); copy->lock_.isLocked()) {
            return copy;
        }
    }
    return nullptr;
}

std::filesystem::path RecoveryCopy::originFile() const {
    return std::filesystem::path(file_).replace_extension(".origin");
}

void RecoveryCopy::write(const Study& study, const StudyOrigin& origin) const {
    saveFile(originFile(), origin.stamp + '\n' + origin.file.string());
    saveFile(file_, studyText(study, studyFolderOf(file_)));
}

OpenedStudy RecoveryCopy::read() const {
    QFile origin(fromPath(originFile()));
    origin.open(QIODevice::ReadOnly);
    const std::string stamp = origin.readLine().trimmed().toStdString();
    return {openStudyFile(file_).study, {origin.readAll().toStdString(), stamp}, true, file_};
}

std::filesystem::path RecoveryCopy::name() const {
    try {
        const OpenedStudy opened = read();
        return bareName(opened.origin.file.empty() ? opened.study.source.data : opened.origin.file);
    } catch (const Error&) {
        return file_.filename();
    }
}

void RecoveryCopy::discard() const {
    std::error_code ignored;
    remove(file_, ignored);
    remove(originFile(), ignored);
}

Recovery::Recovery(Document& document, std::filesystem::path folder, QObject* parent)
    : QObject(parent), document_(document), folder_(std::move(folder)) {
    pause_.setSingleShot(true);
    pause_.setInterval(1000);
    connect(&pause_, &QTimer::timeout, this, &Recovery::keepNow);
    for (const auto signal : {&Document::changed, &Document::originChanged}) {
        connect(&document, signal, this, [this] {
            // Not started again, or someone who keeps typing would never be safe.
            if (!pause_.isActive()) {
                pause_.start();
            }
        });
    }
}

Recovery::~Recovery() {
    if (copy_ && std::uncaught_exceptions() == 0) {
        copy_->discard();
    }
}

bool Recovery::keepNow() {
    if (document_.pipeline() == nullptr || !document_.isModified()) {
        if (copy_) {
            copy_->discard();
        }
        return true;
    }
    try {
        if (std::error_code ignored; create_directories(folder_, ignored)) {
            permissions(folder_, std::filesystem::perms::owner_all, ignored);
        }
        if (!copy_) {
            copy_ = std::make_unique<RecoveryCopy>(
                folder_ / toPath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".toml"));
        }
        copy_->write(document_.study(), document_.origin());
        hasFailed_ = false;
    } catch (const Error& error) {
        if (!std::exchange(hasFailed_, true)) {
            Q_EMIT failed(tr("Unsaved changes cannot be recovered after a crash, so save the study soon. %1")
                              .arg(toQString(error.text())));
        }
    }
    return !hasFailed_;
}

} // namespace recscope::ui
