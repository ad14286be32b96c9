#include "ui/widgets/figure_dialog.h"

#include "engine/text/error.h"
#include "ui/common/export_dialog.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_form.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace recscope::ui {

/// The figure as a sheet of paper, dimmed while it is disabled.
class FigurePreview : public QWidget {
public:
    /// Both must outlive it.
    FigurePreview(const Chart& chart, const FigureStyle& style) : chart_(chart), style_(style) {
        setMinimumSize(360, 240);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QRectF sheet(QPointF(), QSizeF(style_.widthMm, style_.heightMm).scaled(size(), Qt::KeepAspectRatio));
        sheet.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        paintFigure(painter, sheet, chart_, style_);
        QColor veil = colours().window;
        veil.setAlphaF(isEnabled() ? 0 : 0.65F);
        painter.setBrush(veil);
        painter.setPen(colours().field);
        painter.drawRect(sheet.toRect().adjusted(0, 0, -1, -1));
    }

private:
    const Chart& chart_;
    const FigureStyle& style_;
};

FigureDialog::FigureDialog(Chart chart, const FigureStyle& style, QWidget* parent)
    : QDialog(parent),
      chart_(std::move(chart)),
      style_(style),
      form_(new FigureForm(chart_, style)),
      preview_(new FigurePreview(chart_, style_)),
      status_(makeParagraph()),
      keep_(makeButton(tr("Keep settings"), "")),
      export_(makeButton(tr("Export…"), "primary")) {
    setWindowTitle(tr("Export figure"));
    preview_->setAccessibleName(tr("Preview"));
    keep_->setToolTip(tr("Remember these choices for this chart, without exporting it."));
    export_->setDefault(true);

    QFrame* panel = makeFrame("card");
    panel->setFixedWidth(360);
    QBoxLayout* fields = makeColumn(0, panel);
    fields->setContentsMargins(cardPadding, cardPadding, cardPadding, cardPadding);
    fields->addWidget(form_);
    QBoxLayout* columns = makeRow(cardGap);
    columns->addWidget(panel);
    columns->addWidget(preview_, 1);

    QPushButton* cancel = makeButton(tr("Cancel"), "");
    QBoxLayout* buttons = makeRow(8);
    buttons->addWidget(status_, 1);
    for (QPushButton* button : {cancel, keep_, export_}) {
        buttons->addWidget(button);
    }
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    layout->addLayout(columns, 1);
    layout->addLayout(buttons);
    resize(1100, 530);

    connect(form_, &FigureForm::changed, this, &FigureDialog::refresh);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(keep_, &QPushButton::clicked, this, &QDialog::accept);
    connect(export_, &QPushButton::clicked, this, &FigureDialog::save);
    refresh();
}

void FigureDialog::refresh() {
    QString problem;
    try {
        const FigureStyle asked = form_->figureStyle();
        problem = figureProblem(chart_, form_->format(), asked);
        style_ = problem.isEmpty() ? asked : style_;
    } catch (const Error& error) {
        problem = toQString(error.text());
    }
    status_->setText(problem.isEmpty() ? summary() : problem);
    setRole(status_, problem.isEmpty() ? "hint" : "bad");
    for (QWidget* widget : std::initializer_list<QWidget*>{preview_, keep_, export_}) {
        widget->setEnabled(problem.isEmpty());
    }
    preview_->update();
}

QString FigureDialog::summary() const {
    if (form_->format() != ChartFormat::Png) {
        return tr("%1 × %2 mm, vector graphics")
            .arg(toQString(formatExact(style_.widthMm)), toQString(formatExact(style_.heightMm)));
    }
    const QSizeF pixels = figurePixels(style_);
    return tr("%1 × %2 pixels")
        .arg(toQString(formatCount(pixels.width())), toQString(formatCount(pixels.height())));
}

void FigureDialog::save() {
    const ChartFormat format = form_->format();
    const auto path = askWhereToSave(this, toQString(chart_.title), suffixOf(format));
    try {
        if (path && saveAndTell(this, *path, exportChart(chart_, format, style_).toStdString())) {
            accept();
        }
    } catch (const Error& error) {
        tellNotSaved(this, error);
    }
}

} // namespace recscope::ui
