#include "ui/shell/file_actions.h"

#include "engine/study/file/study_file.h"
#include "engine/study/list_export.h"
#include "ui/common/export_dialog.h"
#include "ui/common/safe_save.h"
#include "ui/common/wording.h"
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
      openSample_(new QAction(tr("Open the sa&mple (synthetic)"), this)) {
    openFile_->setShortcut(QKeySequence(Qt::CTRL | Qt::Key_O));
    openFolder_->setShortcut(QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_O));
    connect(openFile_, &QAction::triggered, this, [this] {
        open(toPath(QFileDialog::getOpenFileName(window_, tr("Open a study, ratings or an archive"),
                                                 recentFolder())));
    });
    connect(openFolder_, &QAction::triggered, this, [this] {
        open(toPath(
            QFileDialog::getExistingDirectory(window_, tr("Open a MovieLens folder"), recentFolder())));
    });
    connect(openSample_, &QAction::triggered, this, [this] { open(ImportOptions().data); });
    connect(dataMenu_, &QMenu::aboutToShow, this, [this] {
        fillRecent(dataMenu_);
        dataMenu_->addSeparator();
        dataMenu_->addActions({openSample_, openFile_, openFolder_});
    });
    connect(&document, &Document::dataOpened, this, [this] {
        if (!document_.source().isSample() && document_.origin().file.empty()) {
            rememberRecent(document_.source().data);
        }
    });
    connect(&document, &Document::itemFileRequested, this,
            [this] { attach(&ImportOptions::items, tr("Add an item file")); });
}

void FileActions::fill(QMenu* fileMenu) {
    fileMenu->addActions({openFile_, openFolder_});
    QMenu* recent = fileMenu->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    studies_.addRecipes(fileMenu);
    fileMenu->addAction(openSample_);
    fileMenu->addSeparator();
    studies_.addSaving(fileMenu);
    fileMenu->addSeparator();
    fileMenu->addAction(tr("Run the study on other &data…"), this, &FileActions::runOnOtherData);
    QAction* items = fileMenu->addAction(tr("Add an &item file…"), &document_, &Document::itemFileRequested);
    QAction* users = fileMenu->addAction(tr("Add a &user file…"), this,
                                         [this] { attach(&ImportOptions::users, tr("Add a user file")); });
    fileMenu->addSeparator();
    fileMenu->addAction(tr("&Export every user's list…"), QKeySequence(Qt::CTRL | Qt::Key_E), this,
                        &FileActions::exportLists);
    connect(fileMenu, &QMenu::aboutToShow, this, [this, recent, items, users] {
        recent->setEnabled(!recentFiles().isEmpty());
        items->setEnabled(!document_.source().isSample());
        users->setEnabled(!document_.source().isSample());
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
    } else if (!path.empty() && (!document_.belongsToItsData() || studies_.mayLeave())) {
        document_.open({.data = path});
    }
}

void FileActions::attach(std::filesystem::path ImportOptions::*file, const QString& title) {
    ImportOptions source = document_.source();
    if (const QString path = QFileDialog::getOpenFileName(window_, title, recentFolder()); !path.isEmpty()) {
        source.*file = toPath(path);
        document_.changeData(source);
    }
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
    relocateData(source, data);
    // The old test rows would judge the new data in silence.
    if (!source.test.empty() && source.test == document_.source().test) {
        source.test = choose(tr("Choose the test rows of %1").arg(fromPath(data.filename())));
        if (source.test.empty()) {
            return;
        }
    }
    document_.changeData(source);
}

void FileActions::exportLists() {
    if (document_.pipeline() == nullptr) {
        return;
    }
    const Pipeline pipeline = *document_.pipeline();
    const Trial trial{document_.experiment().current};
    const auto path =
        askWhereToSave(window_, shown(pipeline.dataset().name) + ' ' + shown(runName(trial.run)), "csv");
    if (!path) {
        return;
    }
    // Not in a lane: a second export must not stop the first.
    document_.jobs().start(
        [pipeline, trial, path = *path,
         window = QPointer<QWidget>(window_)](const Job& job, const JobRunner::Deliver& deliver) {
            saveFile(path, allListsCsv(pipeline, trial, job));
            deliver([window, path] { tell(window, tr("Saved %1").arg(fromPath(path))); });
        },
        [self = QPointer<FileActions>(this)](const QString& problem) {
            if (self != nullptr) {
                Q_EMIT self->failed(problem);
            }
        });
}

} // namespace recscope::ui
