#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;

namespace recscope::ui {

class Tabs;

/// Above Tune's charts: the set that they are measured on, a second parameter, and the way to the search.
class SweepBar : public QWidget {
    Q_OBJECT

public:
    explicit SweepBar(Document& document);

private:
    void showSweep();

    Document& document_;
    Tabs* rows_;
    QComboBox* second_;
    Tabs* form_;
};

} // namespace recscope::ui
