#pragma once

#include "engine/import/table_reader.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace recscope::ui {

/// How a file's bytes become cells, and its cells values.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    enum class Values { Interactions, Outcomes };

    /// It edits `options`, which must outlive it.
    explicit ReadingForm(ImportOptions& options, Values values = Values::Interactions);

    /// Shows the fields that apply to such a file, and what was recognised in it.
    void showFile(const TableForm& form, bool hasHeader);

signals:
    void edited();

private:
    using Choices = QList<std::pair<QString, QString>>;

    /// The empty value comes first, and stands for what is recognised.
    QComboBox* addTextChoice(const QString& name, const Choices& choices, std::string ImportOptions::*member);
    template <typename Enum>
    QComboBox* addEnumChoice(const QString& name, const QStringList& labels, Enum ImportOptions::*member);

    ImportOptions& options_;
    QFormLayout* form_;
    QComboBox* sheet_;
    QComboBox* encoding_;
    QComboBox* delimiter_;
    QComboBox* header_;
    QComboBox* layout_;
};

} // namespace recscope::ui
