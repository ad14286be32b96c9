#include "ui/import/attachment_form.h"

#include "engine/text/strings.h"
#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/import/role_table.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>

namespace recscope::ui {

AttachmentForm::AttachmentForm(ImportOptions& options) : options_(options), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setSpacing(7);
    addFile(tr("Item file"), &ImportOptions::items);
    for (const auto& [key, name] : {std::pair("id", tr("Id")),
                                    {"title", tr("Title")},
                                    {"categories", tr("Categories")},
                                    {"text", tr("Text")}}) {
        QComboBox* box = itemColumns_.emplace_back(key, makeComboBox(name)).second;
        form_->addRow(name, box);
        form_->setRowVisible(box, false);
        connect(box, &QComboBox::activated, this, &AttachmentForm::readItemColumns);
    }
    addFile(tr("User file"), &ImportOptions::users);
    addFile(tr("Test file"), &ImportOptions::test);
}

void AttachmentForm::addFile(const QString& name, std::filesystem::path ImportOptions::*member) {
    auto* file = new ElidedLabel;
    QPushButton* button = makeButton({}, "link");
    button->setAccessibleName(name);
    QBoxLayout* row = makeRow(6);
    row->addWidget(file, 1);
    row->addWidget(button);
    form_->addRow(name, row);
    const auto showFile = [this, file, button, member] {
        const std::filesystem::path& path = options_.*member;
        file->setText(fromPath(path.filename()));
        button->setText(path.empty() ? tr("Add…") : tr("Remove"));
    };
    showFile();
    connect(button, &QPushButton::clicked, this, [this, name, member, showFile] {
        std::filesystem::path& path = options_.*member;
        path = path.empty()
                   ? toPath(QFileDialog::getOpenFileName(this, name, fromPath(options_.data.parent_path())))
                   : "";
        if (member == &ImportOptions::items) {
            options_.itemColumns.clear();
        }
        showFile();
        Q_EMIT edited();
    });
}

void AttachmentForm::showItemColumns(const Record& first) {
    constexpr std::size_t maxColumns = 300;
    // Names hardly ever have digits where the first column does, and ids nearly always.
    const bool isHeader = !first.cells.empty() && std::ranges::none_of(first.cells.front(), isDigit);
    const QStringList chosen = toQString(options_.itemColumns).split(',');
    for (const auto& [key, box] : itemColumns_) {
        form_->setRowVisible(box, !first.cells.empty());
        box->clear();
        box->addItem(tr("Auto-detect"));
        const auto offer = [&, prefix = toQString(key) + '=', into = box](const QString& label,
                                                                          const QString& value) {
            into->addItem(label, prefix + value);
            if (chosen.contains(prefix + value)) {
                into->setCurrentIndex(into->count() - 1);
            }
        };
        if (key != "id") {
            offer(tr("None"), "none");
        }
        for (std::size_t column = 0; column < std::min(first.cells.size(), maxColumns); ++column) {
            const QString cell = toQString(first.cells[column]).left(60).simplified();
            offer(isHeader ? cell : tr("%1: %2").arg(QString::number(column + 1), cell),
                  toQString(columnChoiceText(isHeader ? first : Record(), column)));
        }
    }
}

void AttachmentForm::readItemColumns() {
    QStringList assignments;
    for (const auto& [key, box] : itemColumns_) {
        assignments << box->currentData().toString();
    }
    assignments.removeAll(QString());
    options_.itemColumns = assignments.join(',').toStdString();
    Q_EMIT edited();
}

} // namespace recscope::ui
