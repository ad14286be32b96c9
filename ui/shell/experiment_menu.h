#pragma once

#include "ui/document/document.h"

#include <QMenu>

namespace recscope::ui {

/// Chooses among the study's experiments, and adds, renames and removes them.
class ExperimentMenu : public QMenu {
    Q_OBJECT

public:
    ExperimentMenu(Document& document, QWidget* parent);

private:
    void fill();
    void addOverrides();
    void addCopy();
    void rename();

    Document& document_;
};

} // namespace recscope::ui
