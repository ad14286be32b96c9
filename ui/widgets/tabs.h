#pragma once

#include <QButtonGroup>
#include <QWidget>

class QPushButton;

namespace recscope::ui {

/// A row of buttons of which one is on.
class Tabs : public QWidget {
    Q_OBJECT

public:
    Tabs();

    QPushButton* add(const QString& name, const QString& help = {});
    /// Without a signal.
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup buttons_;
};

} // namespace recscope::ui
