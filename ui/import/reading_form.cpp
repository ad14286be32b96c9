#include "ui/import/reading_form.h"

#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace recscope::ui {
namespace {

void selectValue(QComboBox* box, const std::string& value) {
    if (box->findData(toQString(value)) < 0) {
        box->addItem(toQString(value), toQString(value));
    }
    box->setCurrentIndex(box->findData(toQString(value)));
}

} // namespace

ReadingForm::ReadingForm(ImportOptions& options, const Fields<ImportOptions>& fields)
    : options_(options), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setSpacing(7);
    for (const Field<ImportOptions>& field : fields) {
        if (const QString label = toQString(field.parameter.label); !label.isEmpty()) {
            QWidget* control = field.parameter.choices.empty() ? makeControl(field) : makeChoice(field);
            control->setAccessibleName(label);
            control->setToolTip(asToolTip(toQString(field.parameter.help)));
            field.kind == FieldKind::Flag ? form_->addRow(control) : form_->addRow(label, control);
        }
    }
    form_->setRowVisible(boxes_.at("sheet"), false);
}

/// Its first entry leaves the matter to the file.
QComboBox* ReadingForm::makeChoice(const Field<ImportOptions>& field) {
    QComboBox* box = boxes_[field.parameter.key] = makeComboBox({});
    if (field.kind == FieldKind::Word && field.text(field.defaultValue).empty()) {
        box->addItem(tr("Auto-detect"), QString(""));
    }
    for (const Choice& choice : field.parameter.choices) {
        box->addItem(toQString(choice.label), toQString(choice.key));
    }
    selectValue(box, field.text(field.read(options_)));
    connect(box, &QComboBox::activated, this, [this, box, &field] {
        const std::string text = box->currentData().toString().toStdString();
        field.write(options_, text.empty() ? field.defaultValue : field.parse(text, {}));
        // The columns are others now.
        if (std::ranges::count(std::array{"date_order", "unit", "guests"}, field.parameter.key) == 0) {
            options_.columns.clear();
        }
        Q_EMIT edited();
    });
    return box;
}

QWidget* ReadingForm::makeControl(const Field<ImportOptions>& field) {
    const auto write = [this, &field](const FieldValue& value) {
        field.write(options_, value);
        Q_EMIT edited();
    };
    if (field.kind == FieldKind::Flag) {
        auto* box = new QCheckBox(toQString(field.parameter.label));
        box->setChecked(field.read(options_) == toFieldValue(true));
        connect(box, &QCheckBox::toggled, this, [write](bool on) { write(toFieldValue(on)); });
        return box;
    }
    auto* edit = new QLineEdit(toQString(field.text(field.read(options_))));
    edit->setPlaceholderText(tr("auto-detect"));
    connect(edit, &QLineEdit::textEdited, this,
            [write](const QString& text) { write(text.trimmed().toStdString()); });
    return edit;
}

void ReadingForm::showGroups(bool hasGroups) {
    if (!boxes_.contains("unit")) {
        return;
    }
    form_->setRowVisible(boxes_.at("unit"), hasGroups || options_.unit != UserUnit::Person);
    form_->setRowVisible(boxes_.at("guests"), hasGroups && options_.unit == UserUnit::Person);
}

void ReadingForm::showFile(const TableForm& form, bool hasHeader) {
    using enum TableForm::Kind;
    QComboBox* sheet = boxes_.at("sheet");
    QComboBox* delimiter = boxes_.at("delimiter");
    if (!form.sheets.empty()) {
        sheet->clear();
        for (const std::string& name : form.sheets) {
            selectValue(sheet, name);
        }
        selectValue(sheet, form.sheet);
    } else if (sheet->findData(QString("")) < 0) {
        // The way back from a sheet that is not there.
        sheet->insertItem(0, tr("Auto-detect"), QString(""));
    }
    form_->setRowVisible(sheet, form.kind == Workbook || !options_.sheet.empty());
    form_->setRowVisible(delimiter, form.kind == Delimited);
    form_->setRowVisible(boxes_.at("header"), form.kind != Json);
    // An item file is text, even beside a workbook.
    form_->setRowVisible(boxes_.at("encoding"),
                         form.kind != Workbook || !options_.items.empty() || !options_.users.empty());
    const auto sayFound = [](QComboBox* box, bool found, int place) {
        box->setItemText(0, found && place > 0 ? tr("Found: %1").arg(box->itemText(place).toLower())
                                               : tr("Auto-detect"));
    };
    sayFound(delimiter, options_.delimiter.empty(), delimiter->findData(toQString(form.delimiter)));
    sayFound(boxes_.at("header"),
             options_.header == Header::FromData && form.layout == Layout::Rows &&
                 (form.kind != Delimited || !form.delimiter.empty()),
             hasHeader ? 1 : 2);
    if (const auto layout = boxes_.find("layout"); layout != boxes_.end()) {
        const auto placeOf = [&](Layout each) {
            return (static_cast<int>(each) + 1) % layout->second->count();
        };
        layout->second->setCurrentIndex(placeOf(options_.layout));
        sayFound(layout->second, options_.layout == Layout::Rows, placeOf(form.layout));
    }
}

} // namespace recscope::ui
