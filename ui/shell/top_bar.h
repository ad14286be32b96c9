#pragma once

#include "ui/document/document.h"

#include <QFrame>

class QBoxLayout;
class QButtonGroup;
class QMenu;
class QPushButton;

namespace recscope::ui {

/// The pages' tabs, and what holds for all of them: the data, the split and the list length.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(Document& document, QMenu* dataMenu);

    void addTab(const QString& name);
    void setCurrentTab(int index);

signals:
    void tabChosen(int index);

private:
    QMenu* makeTopMenu();
    void showStudy();

    Document& document_;
    QButtonGroup* tabs_;
    QBoxLayout* tabRow_;
    QPushButton* data_;
    QPushButton* split_;
    QPushButton* top_;
};

} // namespace recscope::ui
