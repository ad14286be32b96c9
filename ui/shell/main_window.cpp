#include "ui/shell/main_window.h"

#include "engine/evaluation/command_text.h"
#include "ui/common/export_dialog.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/pages/cold/cold_start_page.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/data/data_page.h"
#include "ui/pages/explain/explain_page.h"
#include "ui/pages/field/field_page.h"
#include "ui/pages/model/model_page.h"
#include "ui/pages/report/report_page.h"
#include "ui/pages/tune/tune_page.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/help.h"
#include "ui/shell/status_line.h"
#include "ui/shell/study_actions.h"
#include "ui/shell/study_notices.h"
#include "ui/shell/top_bar.h"
#include "ui/survey/survey_screen.h"
#include "ui/widgets/cards.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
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

/// A menu that was opened while a study was being read has the entries of the earlier one.
void closeMenusOf(const QWidget& window) {
    for (QMenu* menu : window.findChildren<QMenu*>()) {
        menu->hide();
    }
}

} // namespace

MainWindow::MainWindow(Document& document)
    : document_(document),
      studies_(new StudyActions(document, this)),
      files_(new FileActions(document, *studies_, this)),
      topBar_(new TopBar(document, files_->dataMenu())),
      welcome_(new Banner(Banner::Kind::Quiet)),
      failure_(new Banner(Banner::Kind::Failure)),
      workbench_(new QWidget),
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

    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    files_->fill(fileMenu);
    fileMenu->addSeparator();
    fileMenu->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
    fillEditMenu(menuBar()->addMenu(tr("&Edit")));
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    QMenu* helpMenu = menuBar()->addMenu(tr("&Help"));
    helpMenu->addAction(tr("&Tutorial"), this, [this] { ManualWindow::showPage(this, "tutorial.md"); });
    helpMenu->addAction(tr("&Manual"), QKeySequence(Qt::Key_F1), this,
                        [this] { ManualWindow::showPage(this, "index.md"); });
    helpMenu->addAction(tr("M&etrics and methods"), this, [this] { showGlossary(this); });
    helpMenu->addAction(tr("&About RecScope"), this, [this] { showAbout(this); });

    setCentralWidget(new QWidget);
    makeColumn(0, centralWidget())->addWidget(workbench_);
    QBoxLayout* layout = makeColumn(0, workbench_);
    layout->addWidget(topBar_);
    QBoxLayout* content = makeColumn(cardGap);
    layout->addLayout(content, 1);
    content->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    auto* notices = new StudyNotices(document, *studies_);
    content->addWidget(welcome_);
    content->addWidget(failure_);
    content->addWidget(notices);
    content->addWidget(pages_, 1);
    // A notice takes its room from the page, and never from the screen.
    pages_->setMinimumHeight(400);

    addPages(viewMenu);
    addThemes(viewMenu);
    addLanguages(viewMenu->addMenu(tr("Lan&guage")));
    centralWidget()->setFocus();

    connect(topBar_, &TopBar::tabChosen, this, &MainWindow::showPage);
    connect(files_, &FileActions::failed, failure_, &Banner::setMessage);
    connect(studies_, &StudyActions::failed, failure_, &Banner::setMessage);
    connect(notices, &StudyNotices::failed, failure_, &Banner::setMessage);
    connect(studies_, &StudyActions::abandoned, this, &MainWindow::fallBackToSample);
    for (const auto signal : {&Document::changed, &Document::originChanged}) {
        connect(&document, signal, this, &MainWindow::showTitle);
    }
    connect(&document, &Document::surveyRequested, this, &MainWindow::startSurvey);
    connect(&document, &Document::surveyFileRequested, studies_, &StudyActions::saveWithSurveyFile);
    connect(&document, &Document::runAdapted, this, [this](const QString& message) { tell(this, message); });
    connect(&document, &Document::openFailed, this, &MainWindow::reportOpenFailure);
    connect(&document, &Document::dataOpened, this, [this] {
        closeMenusOf(*this);
        if (!std::exchange(fallingBack_, false)) {
            failure_->setMessage({});
        }
        if (const std::vector<Text>& notes = document_.pipeline()->dataset().notes;
            !notes.empty() && !document_.source().isSample()) {
            tell(this, toQString(notes.back()));
        }
    });
}

void MainWindow::addPages(QMenu* viewMenu) {
    addPage(new DataPage(document_), tr("Data"), viewMenu);
    const int tune = addPage(new TunePage(document_), tr("Tune"), viewMenu);
    const int compare = addPage(new ComparePage(document_), tr("Compare"), viewMenu);
    const int explain = addPage(new ExplainPage(document_), tr("Explain"), viewMenu);
    addPage(new ModelPage(document_), tr("Model"), viewMenu);
    const int coldStart = addPage(new ColdStartPage(document_), tr("Cold start"), viewMenu);
    addPage(new FieldPage(document_), tr("Field tests"), viewMenu);
    addPage(new ReportPage(document_), tr("Report"), viewMenu);
    showPage(tune);
    for (const auto request : {&Document::userRequested, &Document::itemRequested}) {
        connect(&document_, request, this, [this, explain] { showPage(explain); });
    }
    connect(&document_, &Document::dataOpened, this, [this, coldStart] {
        if (document_.pipeline()->dataset().isItemsOnly()) {
            showPage(coldStart);
        }
    });
    connect(&document_, &Document::groupRequested, this, [this, explain] { showPage(explain); });
    connect(&document_, &Document::searchRequested, this, [this, compare] { showPage(compare); });
}

void MainWindow::showTitle() {
    if (const Pipeline* pipeline = document_.pipeline()) {
        const std::filesystem::path& file = document_.origin().file;
        QString name = file.empty() ? toQString(pipeline->dataset().name) : fromPath(file.filename());
        setWindowTitle(tr("%1[*] – RecScope").arg(name.replace("[*]", "[*][*]")));
        setWindowModified(document_.isModified());
    }
}

void MainWindow::welcomeOnce() {
    if (QSettings().value("welcomed").toBool()) {
        return;
    }
    QSettings().setValue("welcomed", true);
    const auto offer = [this](const QString& caption, const std::function<void()>& act) {
        connect(welcome_->addButton(caption), &QPushButton::clicked, this, act);
    };
    offer(tr("Tutorial"), [this] { ManualWindow::showPage(this, "tutorial.md"); });
    offer(tr("Manual"), [this] { ManualWindow::showPage(this, "index.md"); });
    offer(tr("Open your data…"), [this] { files_->chooseFile(); });
    offer(tr("Dismiss"), [this] { welcome_->setMessage({}); });
    // Two banners would leave too little room for the charts.
    connect(&document_, &Document::repeatsFound, this, [this] { welcome_->setMessage({}); });
    welcome_->setMessage(tr("New to RecScope? The tutorial takes ten minutes."));
}

void MainWindow::openStudy(const std::filesystem::path& file) {
    studies_->openFile(file);
}

FigureStyle MainWindow::figureStyle(const std::string& chart) const {
    return document_.study().figureStyleOf(document_.experiment(), chart);
}

void MainWindow::keepFigureStyle(const std::string& chart, const FigureStyle& style) {
    document_.edit(tr("Change figure settings"), [&](Study& study) {
        study.experiment().figureStyles[chart] = style;
        study.figureLook = style.look();
    });
}

void MainWindow::copyCommand() {
    if (const Pipeline* pipeline = document_.pipeline()) {
        QGuiApplication::clipboard()->setText(toQString(
            evaluateCommandText(document_.source(), pipeline->protocol(), document_.experiment().current,
                                tagArguments(document_.study().tags))));
        tell(this, document_.study().tags.given().empty()
                       ? tr("Copied the command that evaluates this run on the test set")
                       : tr("Copied the command. It needs your tags as tags.csv: export them on the Cold "
                            "start page"));
    }
}

void MainWindow::startSurvey() {
    if (!studies_->saveWithSurveyFile()) {
        return;
    }
    const Experiment& experiment = document_.experiment();
    showWorkbench(false);
    auto* screen =
        new SurveyScreen(servingOf(*document_.pipeline()), surveyRuns(experiment.runSet(), experiment.survey),
                         experiment.survey.responses, document_.jobs());
    centralWidget()->layout()->addWidget(screen);
    connect(screen, &SurveyScreen::ended, this, [this, screen] {
        screen->hide();
        screen->deleteLater();
        showWorkbench(true);
    });
}

void MainWindow::showWorkbench(bool visible) {
    // A hidden menu bar takes its shortcuts with it.
    for (QWidget* widget : std::initializer_list<QWidget*>{menuBar(), workbench_, status_}) {
        widget->setVisible(visible);
    }
    setAcceptDrops(visible);
    visible ? showTitle() : setWindowTitle(tr("Survey[*]"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(studies_->mayLeave());
}

int MainWindow::addPage(Page* page, const QString& name, QMenu* viewMenu) {
    const int index = pages_->addWidget(page);
    page->setAccessibleName(name);
    topBar_->addTab(name);
    viewMenu->addAction(name, QKeySequence(QString("Ctrl+%1").arg(index + 1)), this, [this, index] {
        showPage(index);
        pages_->currentWidget()->setFocus();
    });
    return index;
}

void MainWindow::showPage(int index) {
    // Otherwise the focus would land on the new page's first control, and mark it for no reason.
    const bool wasInPage = pages_->isAncestorOf(focusWidget());
    if (wasInPage) {
        centralWidget()->setFocus();
    }
    topBar_->setCurrentTab(index);
    pages_->setCurrentIndex(index);
    if (wasInPage) {
        pages_->currentWidget()->setFocus();
    }
}

void MainWindow::fillEditMenu(QMenu* menu) {
    QAction* undo = document_.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = document_.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, copyFromFocus);
    menu->addAction(tr("Copy as co&mmand"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_C), this,
                    &MainWindow::copyCommand);
    menu->addAction(tr("&Find"), QKeySequence::Find, this,
                    [this] { qobject_cast<Page*>(pages_->currentWidget())->focusSearch(); });
    menu->addSeparator();
    menu->addAction(tr("&Pin this run"), QKeySequence(Qt::CTRL | Qt::Key_D), &document_,
                    &Document::pinCurrent);
    menu->addAction(tr("C&ancel computation"), QKeySequence(Qt::Key_Escape), status_, &StatusLine::cancel);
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

void MainWindow::addLanguages(QMenu* menu) {
    auto* languages = new QActionGroup(this);
    for (const auto& [name, choice] : {std::pair(tr("System default"), Language::System),
                                       {"English", Language::English},
                                       {"简体中文（模型翻译，model-translated）", Language::Chinese}}) {
        QAction* action = menu->addAction(name, this, [this, language = choice] {
            rememberLanguage(language);
            tell(this, tr("The language changes when RecScope next starts"));
        });
        action->setCheckable(true);
        action->setChecked(choice == preferredLanguage());
        languages->addAction(action);
    }
}

void MainWindow::reportOpenFailure(const QString& problem) {
    failure_->setMessage(problem);
    fallBackToSample();
}

void MainWindow::fallBackToSample() {
    // The window never stays empty.
    if (document_.pipeline() == nullptr) {
        fallingBack_ = true;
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
    // Afterwards, since a question must not hold up the program that the file came from.
    QTimer::singleShot(0, this,
                       [this, path = toPath(draggedPath(*event->mimeData()))] { files_->open(path); });
}

} // namespace recscope::ui
