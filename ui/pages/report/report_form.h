#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace recscope::ui {

/// The report's title, notes, sections and paper.
class ReportForm : public QWidget {
    Q_OBJECT

public:
    explicit ReportForm(Document& document);

private:
    QPlainTextEdit* makeNotes(const QString& name, const std::function<std::string&(Study&)>& notesOf);
    QLayout* makeSections();
    void showStudy();

    Document& document_;
    QLineEdit* title_;
    QPlainTextEdit* notes_;
    QLabel* experimentHeading_;
    QPlainTextEdit* experimentNotes_;
    std::vector<std::pair<std::string, QCheckBox*>> sections_;
    QComboBox* paper_;
};

} // namespace recscope::ui
