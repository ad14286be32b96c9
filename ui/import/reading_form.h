#pragma once

#include "engine/import/table_reader.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace recscope::ui {

/// How a file's bytes become cells, and its cells values.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    /// It edits `options`, which must outlive it.
    explicit ReadingForm(ImportOptions& options, const Fields<ImportOptions>& fields = importFields());

    /// Shows the fields that apply to such a file, and what was recognised in it.
    void showFile(const TableForm& form, bool hasHeader);
    /// Offers the choices that need a session or a basket beside the user.
    void showGroups(bool hasGroups);

signals:
    void edited();

private:
    QComboBox* makeChoice(const Field<ImportOptions>& field);
    QWidget* makeControl(const Field<ImportOptions>& field);

    ImportOptions& options_;
    QFormLayout* form_;
    /// By their fields' keys.
    std::map<std::string, QComboBox*> boxes_;
};

} // namespace recscope::ui
