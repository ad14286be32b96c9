#include "ui/pages/report/report_form.h"

#include "ui/common/wording.h"
#include "ui/pages/analysis_view.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace recscope::ui {
namespace {

/// Unlike `toPlainText`, this keeps no-break spaces.
QString typedText(const QPlainTextEdit& field) {
    return field.document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void showNotes(QPlainTextEdit& field, const std::string& notes) {
    if (typedText(field) != toQString(notes)) {
        const QSignalBlocker quiet(field);
        field.setPlainText(toQString(notes));
    }
}

} // namespace

ReportForm::ReportForm(Document& document)
    : document_(document),
      title_(new QLineEdit),
      notes_(makeNotes(tr("Notes on the study"), [](Study& study) -> std::string& { return study.notes; })),
      experimentHeading_(makeSectionLabel({})),
      experimentNotes_(makeNotes(tr("Notes on the experiment"),
                                 [](Study& study) -> std::string& { return study.experiment().notes; })),
      paper_(makeComboBox(tr("Paper"))) {
    title_->setAccessibleName(tr("Title"));
    paper_->addItems({tr("A4"), tr("US Letter")});
    QBoxLayout* layout = makeColumn(7, this);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             makeSectionLabel(title_->accessibleName()), title_, makeSectionLabel(notes_->accessibleName()),
             notes_, experimentHeading_, experimentNotes_, makeSectionLabel(tr("Sections"))}) {
        layout->addWidget(widget);
    }
    layout->addLayout(makeSections());
    layout->addWidget(makeSectionLabel(tr("Extras for this experiment")));
    auto* extras = new QGridLayout;
    extras->setSpacing(7);
    layout->addLayout(extras);
    for (const Analysis& analysis : analyses()) {
        if (const int place = extras->count(); analysis.optional) {
            extras->addWidget(makeReportTick(document, analysis, toQString(analysis.label)), place / 2,
                              place % 2);
        }
    }

    connect(title_, &QLineEdit::textEdited, this, [this](const QString& title) {
        document_.edit(
            tr("Change title"), [&](Study& study) { study.title = title.toStdString(); },
            Document::Merge::WithRepeats);
    });
    connect(paper_, &QComboBox::activated, this, [this](int index) {
        document_.edit(tr("Change paper size"),
                       [&](Study& study) { study.report.paper = static_cast<Paper>(index); });
    });
    connect(&document, &Document::changed, this, &ReportForm::showStudy);
    showStudy();
}

QPlainTextEdit* ReportForm::makeNotes(const QString& name,
                                      const std::function<std::string&(Study&)>& notesOf) {
    auto* field = new QPlainTextEdit;
    field->setAccessibleName(name);
    field->setTabChangesFocus(true);
    field->setMinimumHeight(60);
    field->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(field, &QPlainTextEdit::textChanged, this, [this, field, name, notesOf] {
        document_.edit(
            tr("Change “%1”").arg(name),
            [&](Study& study) { notesOf(study) = typedText(*field).toStdString(); },
            Document::Merge::WithRepeats);
    });
    return field;
}

QLayout* ReportForm::makeSections() {
    auto* grid = new QGridLayout;
    grid->setSpacing(7);
    const auto rows = static_cast<int>(reportSections().size() + 2) / 2;
    for (const ReportSection& each : reportSections()) {
        auto* box = new QCheckBox(toQString(each.label));
        box->setToolTip(asToolTip(toQString(each.help)));
        connect(box, &QCheckBox::clicked, this, [this, section = each.key] {
            document_.edit(tr("Change report sections"), [&](Study& study) {
                if (study.report.without.erase(section) == 0) {
                    study.report.without.insert(section);
                }
            });
        });
        const auto place = static_cast<int>(sections_.size());
        grid->addWidget(sections_.emplace_back(each.key, box).second, place % rows, place / rows);
    }
    grid->addWidget(paper_, rows - 1, 1);
    return grid;
}

void ReportForm::showStudy() {
    const Study& study = document_.study();
    if (title_->text() != toQString(study.title)) {
        title_->setText(toQString(study.title));
    }
    showNotes(*notes_, study.notes);
    showNotes(*experimentNotes_, study.experiment().notes);
    experimentHeading_->setText(tr("Notes on %1").arg(toQString(study.experiment().name)).toUpper());
    for (const auto& [section, box] : sections_) {
        box->setChecked(study.report.has(section));
    }
    paper_->setCurrentIndex(static_cast<int>(study.report.paper));
}

} // namespace recscope::ui
