#pragma once

#include "ui/document/document.h"

#include <QLockFile>
#include <QTimer>

namespace recscope::ui {

/// A copy of an unsaved study, under a lock that says whether its program still runs.
class RecoveryCopy {
public:
    /// `file` need not exist.
    explicit RecoveryCopy(std::filesystem::path file);

    /// The latest of those whose program has ended without putting it away. Null if there is none.
    static std::unique_ptr<RecoveryCopy> findAbandoned(const std::filesystem::path& folder);

    /// Both throw Error.
    void write(const Study& study, const StudyOrigin& origin) const;
    [[nodiscard]] OpenedStudy read() const;
    void discard() const;

    /// The name of the study's file, or else of its data. The copy's own if it cannot be read.
    [[nodiscard]] std::filesystem::path name() const;

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

private:
    [[nodiscard]] std::filesystem::path originFile() const;

    std::filesystem::path file_;
    QLockFile lock_;
};

/// Keeps a copy of the document's unsaved changes for as long as there are any.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, std::filesystem::path folder, QObject* parent);
    /// An orderly end has asked the user about unsaved changes.
    ~Recovery() override;

    /// Without the usual pause. Returns whether the changes are safe.
    bool keepNow();

signals:
    void failed(const QString& problem);

private:
    Document& document_;
    std::filesystem::path folder_;
    /// Made when it is first needed.
    std::unique_ptr<RecoveryCopy> copy_;
    QTimer pause_;
    bool hasFailed_ = false;
};

} // namespace recscope::ui
