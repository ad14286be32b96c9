#pragma once

#include "ui/document/document.h"

class QMenu;
class QWidget;

namespace recscope::ui {

/// Opening data, remembering what was opened, and exporting lists.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, QWidget* window);

    /// For the top bar: the sample, the recent files, and ways to open more.
    [[nodiscard]] QMenu* dataMenu() const { return dataMenu_; }
    void fill(QMenu* fileMenu);

signals:
    void failed(const QString& problem);

private:
    void fillRecent(QMenu* menu);
    void remember();
    void openFile();
    void openFolder();
    void attach(std::filesystem::path ImportOptions::*file, const QString& title);
    void exportLists();

    Document& document_;
    QWidget* window_;
    QMenu* dataMenu_;
    QAction* openFile_;
    QAction* openFolder_;
    QAction* openSample_;
};

} // namespace recscope::ui
