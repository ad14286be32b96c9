#pragma once

#include "engine/import/table_reader.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace recscope::ui {

/// The item, user and test files that go with the interactions.
class AttachmentForm : public QWidget {
    Q_OBJECT

public:
    /// It edits `options`, which must outlive it.
    explicit AttachmentForm(ImportOptions& options);

    /// Offers the columns of the item file's first line. It has no cells without such a file.
    void showItemColumns(const Record& first);

signals:
    void edited();

private:
    void addFile(const QString& name, std::filesystem::path ImportOptions::*member);
    void readItemColumns();

    ImportOptions& options_;
    QFormLayout* form_;
    /// By their keys in `--item-columns`.
    std::vector<std::pair<std::string, QComboBox*>> itemColumns_;
};

} // namespace recscope::ui
