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
    if (box->findData(shown(value)) < 0) {
        box->addItem(shown(value), shown(value));
    }
    box->setCurrentIndex(box->findData(shown(value)));
}

} // namespace

QComboBox* ReadingForm::addTextChoice(const QString& name, const Choices& choices,
                                      std::string ImportOptions::*member) {
    QComboBox* box = makeComboBox(name);
    for (const auto& [label, value] : choices) {
        box->addItem(label, value);
    }
    selectValue(box, options_.*member);
    form_->addRow(name, box);
    connect(box, &QComboBox::activated, this, [this, box, member] {
        options_.*member = box->currentData().toString().toStdString();
        // The columns are others now.
        options_.columns.clear();
        Q_EMIT edited();
    });
    return box;
}

/// `labels` are in the order of the enumeration, after one for its last value, which leaves it to the data.
template <typename Enum>
QComboBox* ReadingForm::addEnumChoice(const QString& name, const QStringList& labels,
                                      Enum ImportOptions::*member) {
    QComboBox* box = makeComboBox(name);
    box->addItems(labels);
    box->setCurrentIndex((static_cast<int>(options_.*member) + 1) % box->count());
    form_->addRow(name, box);
    connect(box, &QComboBox::activated, this, [this, box, member](int index) {
        options_.*member = static_cast<Enum>((index + box->count() - 1) % box->count());
        if (!std::is_same_v<Enum, DateOrder>) {
            options_.columns.clear();
        }
        Q_EMIT edited();
    });
    return box;
}

ReadingForm::ReadingForm(ImportOptions& options, Values values)
    : options_(options),
      form_(new QFormLayout(this)),
      sheet_(addTextChoice(tr("Sheet"), {}, &ImportOptions::sheet)),
      encoding_(addTextChoice(tr("Encoding"),
                              {{tr("UTF-8, or as marked"), ""},
                               {tr("Western (1252)"), "windows-1252"},
                               {tr("Central European"), "windows-1250"},
                               {tr("Cyrillic (1251)"), "windows-1251"},
                               {tr("Chinese (GBK)"), "gb18030"},
                               {tr("Chinese (Big5)"), "big5"},
                               {tr("Japanese (Shift JIS)"), "shift_jis"},
                               {tr("Korean (949)"), "windows-949"},
                               {tr("Mac Roman"), "macintosh"},
                               {tr("UTF-16 LE"), "utf-16le"},
                               {tr("UTF-16 BE"), "utf-16be"}},
                              &ImportOptions::encoding)),
      delimiter_(addTextChoice(tr("Delimiter"),
                               {{tr("As found"), ""},
                                {tr("Comma"), ","},
                                {tr("Semicolon"), ";"},
                                {tr("Tab"), "tab"},
                                {tr("Bar"), "|"},
                                {tr("Two colons"), "::"},
                                {tr("Spaces"), "space"}},
                               &ImportOptions::delimiter)),
      header_(addEnumChoice(tr("Header"), {tr("As found"), tr("First line"), tr("None")},
                            &ImportOptions::header)),
      layout_(addEnumChoice(tr("Layout"),
                            {tr("As found"), tr("Matrix"), tr("User per line"), tr("Basket per line")},
                            &ImportOptions::layout)) {
    layout_->setToolTip(asToolTip(tr(
        "Usually each interaction has a row. A matrix has a row for each user and a column for each item. A "
        "line may also hold a user's id and all of that user's items, or a basket of items with no id.")));
    form_->setContentsMargins({});
    form_->setSpacing(7);
    QComboBox* dates =
        addEnumChoice(tr("Dates"), {tr("As found"), tr("Day first"), tr("Month first"), tr("Year first")},
                      &ImportOptions::dateOrder);

    auto* unrated = new QLineEdit(shown(options.unrated));
    unrated->setAccessibleName(tr("Not rated"));
    unrated->setPlaceholderText(tr("as found"));
    unrated->setToolTip(asToolTip(tr("The rating that means “not rated”, or the word none. Unless you say, "
                                     "it is 0 where that is both the lowest and the commonest, or else a "
                                     "code outside the scale, such as -1.")));
    form_->addRow(unrated->accessibleName(), unrated);
    connect(unrated, &QLineEdit::textEdited, this, [this](const QString& text) {
        options_.unrated = text.trimmed().toStdString();
        Q_EMIT edited();
    });

    form_->setRowVisible(layout_, values == Values::Interactions);
    form_->setRowVisible(dates, values == Values::Interactions);
    form_->setRowVisible(unrated, values == Values::Interactions);

    auto* skip = new QCheckBox(tr("Skip bad rows, and count them"));
    skip->setChecked(options.skipBadRows);
    form_->addRow(skip);
    connect(skip, &QCheckBox::toggled, this, [this](bool skips) {
        options_.skipBadRows = skips;
        Q_EMIT edited();
    });
    form_->setRowVisible(sheet_, false);
}

void ReadingForm::showFile(const TableForm& form, bool hasHeader) {
    using enum TableForm::Kind;
    if (!form.sheets.empty()) {
        sheet_->clear();
        for (const std::string& name : form.sheets) {
            selectValue(sheet_, name);
        }
        selectValue(sheet_, form.sheet);
    } else if (sheet_->findData(QString("")) < 0) {
        // The way back from a sheet that is not there.
        sheet_->insertItem(0, tr("As found"), QString(""));
    }
    form_->setRowVisible(sheet_, form.kind == Workbook || !options_.sheet.empty());
    form_->setRowVisible(delimiter_, form.kind == Delimited);
    form_->setRowVisible(header_, form.kind != Json);
    // An item file is text, even beside a workbook.
    form_->setRowVisible(encoding_,
                         form.kind != Workbook || !options_.items.empty() || !options_.users.empty());
    const auto sayFound = [](QComboBox* box, bool found, int place) {
        box->setItemText(0, found && place > 0 ? tr("Found: %1").arg(box->itemText(place).toLower())
                                               : tr("As found"));
    };
    sayFound(delimiter_, options_.delimiter.empty(), delimiter_->findData(shown(form.delimiter)));
    sayFound(header_,
             options_.header == Header::FromData && form.layout == Layout::Rows &&
                 (form.kind != Delimited || !form.delimiter.empty()),
             hasHeader ? 1 : 2);
    const auto placeOf = [&](Layout layout) { return (static_cast<int>(layout) + 1) % layout_->count(); };
    layout_->setCurrentIndex(placeOf(options_.layout));
    sayFound(layout_, options_.layout == Layout::Rows, placeOf(form.layout));
}

} // namespace recscope::ui
