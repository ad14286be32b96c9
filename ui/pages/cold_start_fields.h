#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace recscope::ui {

class TickMenu;

/// Chooses the users' attributes that the current run goes by, if it goes by any.
class AttributeField : public QWidget {
    Q_OBJECT

public:
    explicit AttributeField(Document& document);

private:
    void showRun();
    void readTicks();

    Document& document_;
    QPushButton* button_;
    TickMenu* menu_;
};

/// Chooses the current run's cold-start models.
class ColdStartFields : public QWidget {
    Q_OBJECT

public:
    explicit ColdStartFields(Document& document);

private:
    void showRun(const ColdStartRole& role, QComboBox& box);

    Document& document_;
};

} // namespace recscope::ui
