#include "ui/shell/file_actions.h"

#include "engine/analysis/explain/list_export.h"
#include "engine/compute/files.h"
#include "engine/evaluation/split_export.h"
#include "engine/study/file/study_file.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/import/download_dialog.h"
#include "ui/import/import_dialog.h"
#include "ui/shell/recent_files.h"
#include "ui/shell/study_actions.h"

#include <QFileDialog>
#include <QMenu>
#include <QPointer>

namespace recscope::ui {

FileActions::FileActions(Document& document, StudyActions& studies, QWidget* window)
    : QObject(window),
      document_(document),
      studies_(studies),
      window_(window),
      dataMenu_(new QMenu(window)),
      openFile_(new QAction(tr("&Open…"), this)),
      openFolder_(new QAction(tr("Open &folder…"), this)),
      openSample_(new QAction(tr("Open the sa&mple (synthetic)"), this)),
      openShop_(new QAction(tr("Open the s&hop sample (synthetic)"), this)) {
    openFile_->setShortcut(QKeySequence(Qt::CTRL | Qt::Key_O));
    openFolder_->setShortcut(QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_O));
    connect(openFile_, &QAction::triggered, this, &FileActions::chooseFile);
    connect(openFolder_, &QAction::triggered, this, [this] {
        open(toPath(QFileDialog::getExistingDirectory(window_, tr("Open a folder of data"), recentFolder())));
    });
    connect(openSample_, &QAction::triggered, this, [this] { open(booksSample); });
    connect(openShop_, &QAction::triggered, this, [this] { open(shopSample); });
    connect(dataMenu_, &QMenu::aboutToShow, this, [this] {
        fillRecent(dataMenu_);
        dataMenu_->addSeparator();
        dataMenu_->addActions({openSample_, openShop_, openFile_, openFolder_});
    });
    connect(&document, &Document::dataOpened, this, [this] {
        if (!document_.source().isSample() && document_.origin().file.empty()) {
            rememberRecent(document_.source().data);
        }
    });
    connect(&document, &Document::importAmbiguous, this, &FileActions::askAboutData);
    connect(&document, &Document::studyImportAmbiguous, this, &FileActions::askAboutStudy);
    connect(&document, &Document::importChangeRequested, this,
            [this] { askAboutData(document_.source(), true); });
    connect(&document, &Document::userFileRequested, this,
            [this] { attach(&ImportOptions::users, tr("Add a user file")); });
    connect(&document, &Document::itemFileRequested, this,
            [this] { attach(&ImportOptions::items, tr("Add an item file")); });
}

void FileActions::chooseFile() {
    open(toPath(
        QFileDialog::getOpenFileName(window_, tr("Open a study, ratings or an archive"), recentFolder())));
}

void FileActions::fill(QMenu* fileMenu) {
    fileMenu->addActions({openFile_, openFolder_});
    QMenu* recent = fileMenu->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    studies_.addRecipes(fileMenu);
    fileMenu->addActions({openSample_, openShop_});
    fileMenu->addAction(tr("&Get data…"), this,
                        [this] { open(DownloadDialog::getData(window_).value_or("")); });
    fileMenu->addSeparator();
    studies_.addSaving(fileMenu);
    fileMenu->addSeparator();
    fileMenu->addAction(tr("Run the study on other &data…"), this, &FileActions::runOnOtherData);
    QAction* change =
        fileMenu->addAction(tr("&Change the import…"), &document_, &Document::importChangeRequested);
    QAction* items = fileMenu->addAction(tr("Add an &item file…"), &document_, &Document::itemFileRequested);
    QAction* users = fileMenu->addAction(tr("Add a &user file…"), &document_, &Document::userFileRequested);
    fileMenu->addSeparator();
    fileMenu->addAction(tr("&Export every user's list…"), QKeySequence(Qt::CTRL | Qt::Key_E), this,
                        [this] { exportLists(false); });
    fileMenu->addAction(tr("Export the eva&luated lists…"), this, [this] { exportLists(true); });
    fileMenu->addAction(tr("Export the &train/test split…"), this, &FileActions::exportSplit);
    connect(fileMenu, &QMenu::aboutToShow, this, [this, recent, change, items, users] {
        recent->setEnabled(!recentFiles().isEmpty());
        for (QAction* action : {change, items, users}) {
            action->setEnabled(!document_.source().isSample());
        }
    });
}

void FileActions::fillRecent(QMenu* menu) {
    menu->clear();
    for (const QString& path : recentFiles()) {
        menu->addAction(asCaption(menu->fontMetrics().elidedText(path, Qt::ElideLeft, 380)), this,
                        [this, path] { open(toPath(path)); });
    }
}

void FileActions::open(const std::filesystem::path& path) {
    if (isStudyPath(path)) {
        studies_.openFile(path);
    } else if (std::error_code missing;
               !document_.study().tags.empty() &&
               (path == document_.source().data || equivalent(path, document_.source().data, missing))) {
        // Reading the same data again must not cost the analyst their tags.
        document_.changeData(document_.source());
    } else if (!path.empty() && (!document_.belongsToItsData() || studies_.mayLeave())) {
        document_.open({.data = path});
    }
}

void FileActions::attach(std::filesystem::path ImportOptions::*file, const QString& title) {
    ImportOptions source = document_.source();
    if (const QString path = QFileDialog::getOpenFileName(
            window_, title,
            QFileInfo(fromPath(source.data)).isDir() ? fromPath(source.data) : recentFolder());
        !path.isEmpty()) {
        source.*file = toPath(path);
        // On a new site, the item file is the data.
        if (file == &ImportOptions::items && document_.pipeline()->dataset().isItemsOnly()) {
            source.data = source.items;
        }
        document_.changeData(source);
    }
}

void FileActions::askHowToImport(const ImportOptions& source, const std::vector<std::string>& events,
                                 const TakeImport& take) {
    auto* dialog = new ImportDialog(source, events, document_.jobs(), window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [dialog, take] { take(dialog->options(), dialog->events()); });
    dialog->open();
}

void FileActions::askAboutData(const ImportOptions& source, bool keepsStudy) {
    askHowToImport(
        source, keepsStudy ? document_.study().protocol.filters.selection.events : std::vector<std::string>(),
        [this, keepsStudy](const ImportOptions& chosen, const std::vector<std::string>& events) {
            keepsStudy ? document_.changeData(chosen, events) : document_.open(chosen, events);
        });
}

void FileActions::askAboutStudy(const OpenedStudy& opened) {
    askHowToImport(opened.study.source, opened.study.protocol.filters.selection.events,
                   [this, opened](const ImportOptions& chosen, const std::vector<std::string>& events) {
                       OpenedStudy corrected = opened;
                       corrected.study.source = chosen;
                       corrected.study.protocol.filters.selection.events = events;
                       corrected.modified = true;
                       document_.openStudy(corrected);
                   });
}

void FileActions::runOnOtherData() {
    const auto choose = [this](const QString& title) {
        return toPath(QFileDialog::getOpenFileName(window_, title, recentFolder()));
    };
    const std::filesystem::path data = choose(tr("Choose the study's data"));
    if (data.empty()) {
        return;
    }
    ImportOptions source = document_.source();
    // A new site's items stay its items once it has interactions.
    if (document_.pipeline() != nullptr && document_.pipeline()->dataset().isItemsOnly() &&
        (source.items.empty() || source.items == source.data)) {
        source.items = std::exchange(source.data, data);
    }
    relocateData(source, data);
    // Otherwise the new data would silently be evaluated on the old test set.
    if (!source.test.empty() && source.test == document_.source().test) {
        source.test = choose(tr("Choose the test file for %1").arg(fromPath(data.filename())));
        if (source.test.empty()) {
            return;
        }
    }
    document_.changeData(source);
}

void FileActions::exportLists(bool asEvaluated) {
    if (document_.pipeline() == nullptr) {
        return;
    }
    const Pipeline pipeline = asEvaluated ? *document_.pipeline() : servingOf(*document_.pipeline());
    const FoldRun foldRun{document_.experiment().current};
    const auto path = askWhereToSave(
        window_, toQString(pipeline.dataset().name) + ' ' + toQString(runName(foldRun.run)), "csv");
    if (!path) {
        return;
    }
    startExport([pipeline, foldRun, path = *path](const Job& job) {
        saveFile(path, allListsCsv(pipeline, foldRun, job));
        return path;
    });
}

void FileActions::exportSplit() {
    if (document_.pipeline() == nullptr) {
        return;
    }
    const Pipeline pipeline = *document_.pipeline();
    const std::filesystem::path parent = toPath(QFileDialog::getExistingDirectory(
        window_, tr("Choose where to create the export folder"), recentFolder()));
    if (parent.empty()) {
        return;
    }
    // A new folder, since names such as train.csv may well be taken.
    std::filesystem::path folder = parent / "split";
    for (int number = 2; QFile::exists(fromPath(folder)); ++number) {
        folder = parent / ("split-" + std::to_string(number));
    }
    startExport([pipeline, folder](const Job& job) {
        const std::vector<std::string> names = splitFileNames(pipeline);
        for (std::size_t place = 0; place < names.size(); ++place) {
            const std::string csv = splitFileCsv(pipeline, place, job.part(place, names.size()));
            makeFolder(folder);
            saveFile(folder / names[place], csv);
        }
        return folder;
    });
}

void FileActions::startExport(const std::function<std::filesystem::path(const Job&)>& save) {
    if (lastExport_) {
        lastExport_->withdrawn = true;
    }
    lastExport_ = document_.jobs().start(
        [save, window = QPointer<QWidget>(window_)](const Job& job, const JobRunner::Deliver& deliver) {
            deliver([window, path = save(job)] { tell(window, tr("Saved %1").arg(fromPath(path))); });
        },
        [self = QPointer<FileActions>(this)](const QString& problem) {
            if (self != nullptr) {
                Q_EMIT self->failed(problem);
            }
        });
}

} // namespace recscope::ui
