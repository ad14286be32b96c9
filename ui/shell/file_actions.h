#pragma once

#include "ui/document/document.h"

class QMenu;
class QWidget;

namespace recscope::ui {

class StudyActions;

/// The File menu: opening data, and exporting lists and splits.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, StudyActions& studies, QWidget* window);

    /// For the top bar: the sample, the recent files, and ways to open more.
    [[nodiscard]] QMenu* dataMenu() const { return dataMenu_; }
    void fill(QMenu* fileMenu);
    void chooseFile();
    /// Data or a study. An empty path does nothing.
    void open(const std::filesystem::path& path);

signals:
    void failed(const QString& problem);

private:
    void fillRecent(QMenu* menu);

    void attach(std::filesystem::path ImportOptions::*file, const QString& title);
    using TakeImport = std::function<void(const ImportOptions&, const std::vector<std::string>& events)>;
    void askHowToImport(const ImportOptions& source, const std::vector<std::string>& events,
                        const TakeImport& take);
    void askAboutData(const ImportOptions& source, bool keepsStudy);
    void askAboutStudy(const OpenedStudy& opened);
    void runOnOtherData();
    void exportSplit();
    /// `save` runs in the background, and returns what it has saved. It is in no lane: a second export must
    /// not stop the first.
    void startExport(const std::function<std::filesystem::path(const Job&)>& save);
    /// Trained on all interactions, unless `asEvaluated`.
    void exportLists(bool asEvaluated);

    Document& document_;
    StudyActions& studies_;
    QWidget* window_;
    QMenu* dataMenu_;
    QAction* openFile_;
    QAction* openFolder_;
    QAction* openSample_;
    QAction* openShop_;
    std::shared_ptr<JobRunner::Ticket> lastExport_;
};

} // namespace recscope::ui
