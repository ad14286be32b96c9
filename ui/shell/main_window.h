#pragma once

#include "ui/document/document.h"

#include <QMainWindow>

class QStackedWidget;

namespace recscope::ui {

class Banner;
class Page;
class StatusLine;
class TopBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The document must outlive the window.
    explicit MainWindow(Document& document);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Returns the page's place.
    int addPage(Page* page, const QString& name, QMenu* viewMenu);
    void showPage(int index);
    void fillEditMenu(QMenu* menu);
    void addThemes(QMenu* menu);
    void reportOpenFailure(const QString& problem);

    Document& document_;
    TopBar* topBar_ = nullptr;
    Banner* failure_;
    QStackedWidget* pages_;
    StatusLine* status_;
};

} // namespace recscope::ui
