#include "ui/pages/field_row.h"

#include "ui/common/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_row.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace recscope::ui {
namespace {

/// A field, and the way to it in the document's study.
struct StudyField {
    Document& document;
    const FieldDescription& field;
    std::function<FieldValue(const Study&)> read;
    std::function<void(Study&, const FieldValue&)> write;

    void edit(const FieldValue& value) const {
        document.edit(
            toQString(Text::tr("Change %1").with(field.parameter.label)),
            [&](Study& study) { write(study, value); }, Document::Merge::WithRepeats);
    }

    /// Calls `show` now and after each change, with the value and what the data lacks for it.
    void follow(QWidget* row, const std::function<void(const FieldValue&, const Text&)>& show) const {
        const auto update = [*this, show] {
            const Pipeline* pipeline = document.pipeline();
            show(read(document.study()),
                 pipeline != nullptr
                     ? pipeline->unmetRequirement(Text::tr("This setting"), field.parameter.need)
                     : Text());
        };
        QObject::connect(&document, &Document::changed, row, update);
        update();
    }
};

QWidget* makeNumberRow(const StudyField& bound) {
    const FieldDescription& field = bound.field;
    auto* row = new ParameterRow(field.parameter,
                                 field.optional ? ParameterRow::Extra::Optional : ParameterRow::Extra::None);
    QObject::connect(row, &ParameterRow::edited, row, [bound](double value) { bound.edit(value); });
    QObject::connect(row, &ParameterRow::cleared, row, [bound] { bound.edit(bound.field.defaultValue); });
    bound.follow(row, [row, &field](const FieldValue& value, const Text& unmet) {
        row->setValue(field.optional && value == field.defaultValue ? std::nullopt
                                                                    : std::optional(std::get<double>(value)));
        row->setDisabledReason(toQString(unmet));
    });
    return row;
}

/// It is hidden while it is empty and the data cannot serve it.
QWidget* makeTextRow(const StudyField& bound) {
    constexpr int editWidth = 124;
    const FieldDescription& field = bound.field;
    auto* row = new QWidget;
    auto* edit = new QLineEdit;
    auto* label = new ElidedLabel(toQString(field.parameter.label));
    QLabel* problem = makeParagraph({}, "bad");
    row->setToolTip(asToolTip(toQString(field.parameter.help)));
    row->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    edit->setAccessibleName(label->text());
    edit->setPlaceholderText(toQString(field.example));
    const bool beside = label->sizeHint().width() + editWidth < sidePanelWidth - 3 * cardPadding;
    QBoxLayout* line = beside ? makeRow(5) : makeColumn(3);
    line->addWidget(label, 1);
    line->addWidget(edit);
    if (beside) {
        setRole(edit, "number");
        edit->setFixedWidth(editWidth);
    }
    QBoxLayout* lines = makeColumn(1, row);
    lines->addLayout(line);
    lines->addWidget(problem);
    QObject::connect(edit, &QLineEdit::editingFinished, row, [bound, edit, problem] {
        try {
            problem->hide();
            bound.edit(bound.field.parse(edit->text().trimmed().toStdString(),
                                         edit->accessibleName().toStdString()));
        } catch (const Error& error) {
            problem->setText(toQString(error.text()));
            problem->show();
        }
    });
    bound.follow(row, [row, edit, problem, &field](const FieldValue& value, const Text& unmet) {
        edit->setText(toQString(field.text(value)));
        problem->hide();
        if (row->parentWidget() != nullptr) {
            row->setVisible(unmet.empty() || value != field.defaultValue);
        }
    });
    return row;
}

QWidget* makeRowFor(const StudyField& bound) {
    return bound.field.kind < FieldKind::Text ? makeNumberRow(bound) : makeTextRow(bound);
}

} // namespace

QWidget* makeFieldRow(Document& document, const Field<Filters>& field) {
    return makeRowFor(
        {document, field, [&field](const Study& study) { return field.read(study.protocol.filters); },
         [&field](Study& study, const FieldValue& value) { field.write(study.protocol.filters, value); }});
}

QWidget* makeFieldRow(Document& document, const Field<Protocol>& field) {
    return makeRowFor({document, field, [&field](const Study& study) { return field.read(study.protocol); },
                       [&field](Study& study, const FieldValue& value) {
                           Protocol protocol = study.protocolOf(study.experiment());
                           field.write(protocol, value);
                           study.setProtocol(protocol);
                       }});
}

QWidget* makeFieldRow(Document& document, const Field<Experiment>& field) {
    return makeRowFor(
        {document, field, [&field](const Study& study) { return field.read(study.experiment()); },
         [&field](Study& study, const FieldValue& value) { field.write(study.experiment(), value); }});
}

} // namespace recscope::ui
