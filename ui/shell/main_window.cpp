#include "ui/shell/main_window.h"

#include "ui/common/export_dialog.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/pages/data/data_page.h"
#include "ui/pages/explain/explain_page.h"
#include "ui/pages/model/model_page.h"
#include "ui/pages/tune/tune_page.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/help.h"
#include "ui/shell/status_line.h"
#include "ui/shell/top_bar.h"
#include "ui/widgets/cards.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace recscope::ui {
namespace {

/// Empty unless exactly one local file or folder is dragged.
QString draggedPath(const QMimeData& dragged) {
    const QList<QUrl> urls = dragged.urls();
    return urls.size() == 1 ? urls.constFirst().toLocalFile() : QString();
}

void copyFromFocus() {
    if (const QWidget* focus = QApplication::focusWidget()) {
        for (QAction* action : focus->actions()) {
            if (action->objectName() == "copy") {
                action->trigger();
            }
        }
    }
}

} // namespace

MainWindow::MainWindow(Document& document)
    : document_(document),
      failure_(new Banner(Banner::Kind::Failure)),
      pages_(new QStackedWidget),
      status_(new StatusLine(document)) {
    setAcceptDrops(true);
    setWindowTitle("RecScope");
    constexpr QSize wanted(1440, 900);
    constexpr QSize frame(20, 60);
    resize(wanted.boundedTo(screen()->availableSize()));
    if ((wanted + frame).boundedTo(screen()->availableSize()) != wanted + frame) {
        setWindowState(Qt::WindowMaximized);
    }
    setStatusBar(status_);
    auto* files = new FileActions(document, this);
    topBar_ = new TopBar(document, files->dataMenu());

    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    files->fill(fileMenu);
    fileMenu->addSeparator();
    fileMenu->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
    fillEditMenu(menuBar()->addMenu(tr("&Edit")));
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    QMenu* helpMenu = menuBar()->addMenu(tr("&Help"));
    helpMenu->addAction(tr("&Metrics and methods"), QKeySequence::HelpContents, this,
                        [this] { showGlossary(this); });
    helpMenu->addAction(tr("&About RecScope"), this, [this] { showAbout(this); });

    setCentralWidget(new QWidget);
    QBoxLayout* layout = makeColumn(0, centralWidget());
    layout->addWidget(topBar_);
    QBoxLayout* content = makeColumn(cardGap);
    layout->addLayout(content, 1);
    content->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    content->addWidget(failure_);
    content->addWidget(pages_, 1);

    addPage(new DataPage(document), tr("Data"), viewMenu);
    const int tune = addPage(new TunePage(document), tr("Tune"), viewMenu);
    const int explain = addPage(new ExplainPage(document), tr("Explain"), viewMenu);
    addPage(new ModelPage(document), tr("Model"), viewMenu);
    addThemes(viewMenu);
    showPage(tune);
    centralWidget()->setFocus();

    connect(topBar_, &TopBar::tabChosen, this, &MainWindow::showPage);
    for (const auto request : {&Document::userRequested, &Document::itemRequested}) {
        connect(&document, request, this, [this, explain] { showPage(explain); });
    }
    connect(files, &FileActions::failed, failure_, &Banner::setMessage);
    connect(&document, &Document::runAdapted, this, [this](const QString& message) { tell(this, message); });
    connect(&document, &Document::openFailed, this, &MainWindow::reportOpenFailure);
    connect(&document, &Document::dataOpened, this, [this, first = true]() mutable {
        // The first data may be the sample that stands in for a file that failed.
        if (!std::exchange(first, false)) {
            failure_->setMessage({});
        }
        if (const std::vector<Text>& notes = document_.pipeline()->dataset().notes;
            !notes.empty() && !document_.source().isSample()) {
            tell(this, shown(notes.back()));
        }
        setWindowTitle(
            tr("%1 – RecScope").arg(shown(document_.pipeline()->dataset().name).replace("[*]", "[*][*]")));
    });
}

int MainWindow::addPage(Page* page, const QString& name, QMenu* viewMenu) {
    const int index = pages_->addWidget(page);
    page->setAccessibleName(name);
    topBar_->addTab(name);
    viewMenu->addAction(name, QKeySequence(QString("Ctrl+%1").arg(index + 1)), this,
                        [this, index] { showPage(index); });
    return index;
}

void MainWindow::showPage(int index) {
    // Otherwise the focus would land on the new page's first control, and mark it for no reason.
    if (pages_->isAncestorOf(focusWidget())) {
        centralWidget()->setFocus();
    }
    topBar_->setCurrentTab(index);
    pages_->setCurrentIndex(index);
}

void MainWindow::fillEditMenu(QMenu* menu) {
    QAction* undo = document_.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = document_.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, copyFromFocus);
    menu->addAction(tr("&Find"), QKeySequence::Find, this,
                    [this] { qobject_cast<Page*>(pages_->currentWidget())->focusSearch(); });
    menu->addSeparator();
    menu->addAction(tr("&Pin this run"), QKeySequence(Qt::CTRL | Qt::Key_D), &document_,
                    &Document::pinCurrent);
    menu->addAction(tr("C&ancel the work"), QKeySequence(Qt::Key_Escape), status_, &StatusLine::cancel);
}

void MainWindow::addThemes(QMenu* menu) {
    menu->addSeparator();
    auto* themes = new QActionGroup(this);
    for (const auto& [name, choice] :
         {std::pair(tr("&Light theme"), Theme::Light), {tr("Dar&k theme"), Theme::Dark}}) {
        QAction* action = menu->addAction(name, this, [theme = choice] {
            applyTheme(theme);
            rememberTheme(theme);
        });
        action->setCheckable(true);
        action->setChecked(choice == currentTheme());
        themes->addAction(action);
    }
}

void MainWindow::reportOpenFailure(const QString& problem) {
    failure_->setMessage(
        problem.contains(" --")
            ? tr("%1\nOptions are given when starting the program: recscope FILE --option VALUE").arg(problem)
            : problem);
    // The window never stays empty.
    if (document_.pipeline() == nullptr) {
        document_.open({});
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!draggedPath(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Never a move, or the file manager would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    document_.open({.data = toPath(draggedPath(*event->mimeData()))});
}

} // namespace recscope::ui
