#include "ui/widgets/figure_form.h"

#include "engine/text/error.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>

#include <cmath>

namespace recscope::ui {
namespace {

/// The figures of one paper share a format.
int& lastFigureFormat() {
    static int format = 0;
    return format;
}

std::optional<double> typedNumber(QString text) {
    bool valid = false;
    const double number = text.replace(u'−', '-').toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

double numberWithin(const QLineEdit& field, double least, double most) {
    const std::optional<double> number = typedNumber(field.text());
    if (!number || *number < least || *number > most) {
        throw Error(Text::tr("%1 must be a number from %2 to %3.")
                        .with(field.accessibleName().toStdString(), least, most));
    }
    return *number;
}

QString rangeEndText(const Axis& axis, std::optional<double> end) {
    if (!end || axis.kind == AxisKind::Categories) {
        return {};
    }
    if (axis.style == NumberStyle::Date) {
        return QDateTime::fromMSecsSinceEpoch(std::llround(*end), Qt::UTC)
            .toString("yyyy-MM-dd hh:mm")
            .remove(" 00:00");
    }
    return toQString(formatExact(axis.style == NumberStyle::Percent ? 100 * *end : *end));
}

std::optional<double> typedRangeEnd(const Axis& axis, const QLineEdit& field) {
    QString text = field.text().simplified();
    const std::string name = field.accessibleName().toStdString();
    if (text.isEmpty()) {
        return std::nullopt;
    }
    if (axis.style == NumberStyle::Date) {
        const QDateTime moment =
            QDateTime::fromString(text + (text.contains(' ') ? "Z" : " 00:00Z"), Qt::ISODate);
        if (!moment.isValid()) {
            throw Error(Text::tr("%1 must be a date such as 2001-03-31, or empty.").with(name));
        }
        return static_cast<double>(moment.toMSecsSinceEpoch());
    }
    const bool percent = axis.style == NumberStyle::Percent;
    const std::optional<double> number = typedNumber(percent ? text.remove('%') : text);
    if (!number) {
        throw Error(Text::tr("%1 must be a number such as 2.5, or empty.").with(name));
    }
    return percent ? *number / 100 : *number;
}

/// Words that are the chart's own are not kept, so that they go on following the chart.
std::optional<std::string> changedWords(const QLineEdit& field, const QString& original) {
    const QString words = field.text().simplified();
    return words == original.simplified() ? std::nullopt : std::optional(words.toStdString());
}

QLabel* makeUnit(const QString& text) {
    auto* label = new QLabel(text);
    setRole(label, "hint");
    return label;
}

} // namespace

FigureForm::FigureForm(const Chart& chart, const FigureStyle& style)
    : chartTitle_(toQString(chart.title)), rows_(new QFormLayout(this)), x_{chart.x}, y_{chart.y} {
    rows_->setContentsMargins({});
    rows_->setVerticalSpacing(7);
    addPageRows(style);
    addTypeRows(style);
    title_ = makeField(tr("Title"), style.title ? toQString(*style.title) : toQString(chart.title));
    title_->setPlaceholderText(tr("none"));
    addRow(tr("Title"), {title_});
    addAxisRows(x_, "X", style.xLabel, style.xFrom, style.xTo);
    addAxisRows(y_, "Y", style.yLabel, style.yFrom, style.yTo);
    blackAndWhite_ = addCheck(tr("Black and white"), style.blackAndWhite);
    footnote_ = addCheck(tr("Footnote with the source"), style.footnote);
}

void FigureForm::addPageRows(const FigureStyle& style) {
    format_ = makeChoice(tr("Format"), {"PNG", "SVG", "PDF"}, lastFigureFormat());
    connect(format_, &QComboBox::currentIndexChanged, this, [](int index) { lastFigureFormat() = index; });
    addRow(tr("Format"), {format_});
    width_ = makeField(tr("Width"), toQString(formatExact(style.widthMm)));
    height_ = makeField(tr("Height"), toQString(formatExact(style.heightMm)));
    addRow(tr("Size"), {width_, makeUnit("×"), height_, makeUnit(tr("mm"))});
    dpi_ = makeField(tr("Resolution"), QString::number(style.dpi));
    dpi_->setToolTip(tr("SVG and PDF are vector formats and have no resolution."));
    addRow(tr("Resolution"), {dpi_, makeUnit(tr("dpi, for PNG"))});
}

void FigureForm::addTypeRows(const FigureStyle& style) {
    QStringList families = QFontDatabase::families();
    // A study from another machine keeps its font, even where that is not installed.
    if (!families.contains(toQString(style.font))) {
        families.prepend(toQString(style.font));
    }
    font_ = makeChoice(tr("Font"), families, static_cast<int>(families.indexOf(toQString(style.font))));
    fontPoints_ = makeField(tr("Font size"), toQString(formatExact(style.fontPoints)));
    fontPoints_->setFixedWidth(48);
    addRow(tr("Font"), {font_, fontPoints_, makeUnit(tr("pt"))});
    legend_ = makeChoice(tr("Legend"), {tr("Top"), tr("Bottom"), tr("Right"), tr("None")},
                         static_cast<int>(style.legend));
    addRow(tr("Legend"), {legend_});
}

void FigureForm::addAxisRows(AxisFields& fields, const QString& name, const std::optional<std::string>& label,
                             std::optional<double> from, std::optional<double> to) {
    const Axis& axis = fields.axis;
    fields.label = makeField(tr("%1 label").arg(name), label ? toQString(*label) : toQString(axis.title));
    fields.label->setPlaceholderText(tr("none"));
    addRow(fields.label->accessibleName(), {fields.label});
    fields.from = makeField(tr("%1 from").arg(name), rangeEndText(axis, from));
    fields.to = makeField(tr("%1 to").arg(name), rangeEndText(axis, to));
    const bool categories = axis.kind == AxisKind::Categories;
    const QString prompt = axis.style == NumberStyle::Date ? tr("yyyy-mm-dd") : tr("auto");
    for (QLineEdit* end : {fields.from, fields.to}) {
        end->setPlaceholderText(categories ? tr("all") : prompt);
        end->setEnabled(!categories);
    }
    const bool percent = axis.style == NumberStyle::Percent && !categories;
    addRow(percent ? tr("%1 range, %").arg(name) : tr("%1 range").arg(name),
           {fields.from, makeUnit(tr("to")), fields.to});
}

QLineEdit* FigureForm::makeField(const QString& name, const QString& text) const {
    auto* field = new QLineEdit(text);
    field->setAccessibleName(name);
    field->setCursorPosition(0);
    connect(field, &QLineEdit::textChanged, this, &FigureForm::changed);
    return field;
}

QComboBox* FigureForm::makeChoice(const QString& name, const QStringList& entries, int chosen) const {
    QComboBox* box = makeComboBox(name);
    box->addItems(entries);
    box->setCurrentIndex(chosen);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(box, &QComboBox::currentIndexChanged, this, &FigureForm::changed);
    return box;
}

QCheckBox* FigureForm::addCheck(const QString& text, bool checked) {
    auto* box = new QCheckBox(text);
    box->setChecked(checked);
    connect(box, &QCheckBox::toggled, this, &FigureForm::changed);
    addRow({}, {box});
    return box;
}

void FigureForm::addRow(const QString& label, std::initializer_list<QWidget*> parts) {
    QBoxLayout* row = makeRow(6);
    for (QWidget* part : parts) {
        row->addWidget(part);
    }
    rows_->addRow(label, row);
}

ChartFormat FigureForm::format() const {
    return static_cast<ChartFormat>(format_->currentIndex());
}

FigureStyle FigureForm::figureStyle() const {
    return {.widthMm = numberWithin(*width_, smallestFigureMm, largestFigureMm),
            .heightMm = numberWithin(*height_, smallestFigureMm, largestFigureMm),
            .dpi = qRound(numberWithin(*dpi_, lowestDpi, highestDpi)),
            .font = font_->currentText().toStdString(),
            .fontPoints = numberWithin(*fontPoints_, smallestFontPoints, largestFontPoints),
            .legend = static_cast<LegendPlace>(legend_->currentIndex()),
            .blackAndWhite = blackAndWhite_->isChecked(),
            .footnote = footnote_->isChecked(),
            .title = changedWords(*title_, chartTitle_),
            .xLabel = changedWords(*x_.label, toQString(x_.axis.title)),
            .yLabel = changedWords(*y_.label, toQString(y_.axis.title)),
            .xFrom = typedRangeEnd(x_.axis, *x_.from),
            .xTo = typedRangeEnd(x_.axis, *x_.to),
            .yFrom = typedRangeEnd(y_.axis, *y_.from),
            .yTo = typedRangeEnd(y_.axis, *y_.to)};
}

} // namespace recscope::ui
