#pragma once

#include "ui/document/document.h"

#include <QFrame>

class QMenu;
class QPushButton;

namespace recscope::ui {

class Tabs;

/// The pages' tabs, and what holds for all of them: the experiment, the data, the split and the list length.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(Document& document, QMenu* dataMenu);

    void addTab(const QString& name);
    void setCurrentTab(int index);

signals:
    void tabChosen(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QMenu* makeTopMenu();
    void showStudy();

    Document& document_;
    Tabs* tabs_;
    QPushButton* experiment_;
    QPushButton* data_;
    QPushButton* split_;
    QPushButton* top_;
};

} // namespace recscope::ui
