#pragma once

#include <QDialog>

class QWidget;

class QTextBrowser;

namespace recscope::ui {

/// Shows the pages of `docs/`, which are compiled into the program.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Raises the window's one manual, at a page such as `tutorial.md`.
    static void showPage(QWidget* window, const QString& page);

private:
    explicit ManualWindow(QWidget* window);

    QTextBrowser* text_;
};

/// Lists every model, parameter, split and metric, from their own descriptions.
void showGlossary(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace recscope::ui
