#pragma once

#include "ui/document/document.h"
#include "ui/widgets/chart_card.h"

#include <QMainWindow>

class QStackedWidget;

namespace recscope::ui {

class Banner;
class FileActions;
class Page;
class StatusLine;
class StudyActions;
class TopBar;

/// The application's window: its menus, top bar, pages and status line.
class MainWindow : public QMainWindow, public FigureMemory {
    Q_OBJECT

public:
    /// The document must outlive the window.
    explicit MainWindow(Document& document);

    void openStudy(const std::filesystem::path& file);
    /// At the first launch, offers the tutorial, the manual and a way to open data.
    void welcomeOnce();

    [[nodiscard]] FigureStyle figureStyle(const std::string& chart) const override;
    void keepFigureStyle(const std::string& chart, const FigureStyle& style) override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages(QMenu* viewMenu);
    /// Returns the page's place.
    int addPage(Page* page, const QString& name, QMenu* viewMenu);
    void showPage(int index);
    void fillEditMenu(QMenu* menu);
    void addThemes(QMenu* menu);
    void addLanguages(QMenu* menu);
    void copyCommand();
    void startSurvey();
    void showWorkbench(bool visible);
    void showTitle();
    void reportOpenFailure(const QString& problem);
    void fallBackToSample();

    Document& document_;
    StudyActions* studies_;
    FileActions* files_;
    TopBar* topBar_;
    Banner* welcome_;
    Banner* failure_;
    /// All that a survey hides.
    QWidget* workbench_;
    QStackedWidget* pages_;
    StatusLine* status_;
    /// The sample is being opened in place of something that failed, whose message must stay.
    bool fallingBack_ = false;
};

} // namespace recscope::ui
