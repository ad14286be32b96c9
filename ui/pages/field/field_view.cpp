#include "ui/pages/field/field_view.h"

#include "ui/common/wording.h"
#include "ui/pages/report_tick.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/parameter_row.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>

namespace recscope::ui {

FieldView::FieldView(Document& document)
    : MeasuringView(document), panel_(makeColumn(8)), conclusion_(makeParagraph({}, "strong")) {
    frame()->insertWidget(0, makeSidePanel(panel_));
    conclusion_->setContentsMargins(cardPadding, 0, cardPadding, 0);
    conclusion_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    conclusion_->hide();
    results()->addWidget(conclusion_);
    setEnabled(document.pipeline() != nullptr);
    connect(&document, &Document::dataOpened, this, [this] { setEnabled(true); });
}

void FieldView::addParameter(const Parameter& parameter, const Reader& read, const Writer& write,
                             bool optional) {
    auto* row =
        new ParameterRow(parameter, optional ? ParameterRow::Extra::Optional : ParameterRow::Extra::None);
    panel_->addWidget(row);
    const auto edit = [this, &parameter, write](std::optional<double> value) {
        document().editExperiment(
            tr("Change of %1").arg(shown(parameter.label)), [&](Experiment& each) { write(each, value); },
            Document::Merge::WithRepeats);
    };
    connect(row, &ParameterRow::edited, this, edit);
    connect(row, &ParameterRow::cleared, this, [edit] { edit(std::nullopt); });
    const auto follow = [this, row, read] { row->setValue(read(document().experiment())); };
    connect(&document(), &Document::changed, row, follow);
    follow();
}

void FieldView::addLabelled(QWidget* control) {
    QBoxLayout* lines = makeColumn(3);
    panel_->addLayout(lines);
    lines->addWidget(new ElidedLabel(control->accessibleName()));
    lines->addWidget(control);
}

void FieldView::addShares() {
    auto* field = new QLineEdit;
    field->setAccessibleName(tr("Planned shares, the control's first"));
    field->setPlaceholderText(tr("equal, or as in 90, 10"));
    addLabelled(field);
    const auto follow = [this, field] {
        QStringList shares;
        std::ranges::for_each(document().experiment().abTest.shares,
                              [&](double share) { shares << QString::number(share); });
        field->setText(shares.join(", "));
    };
    connect(field, &QLineEdit::editingFinished, this, [this, field, follow] {
        try {
            const std::vector<double> shares = parseShares(field->text().toStdString());
            document().editExperiment(tr("Change of the shares"),
                                      [&](Experiment& each) { each.abTest.shares = shares; });
        } catch (const Error& error) {
            problem().setMessage(shown(error.text()));
            follow();
        }
    });
    connect(&document(), &Document::changed, field, follow);
}

void FieldView::finishPanel(const QString& note, std::optional<Extra> extra) {
    panel_->addWidget(makeFrame("rule"));
    panel_->addWidget(makeParagraph(note));
    panel_->addStretch();
    if (extra) {
        panel_->addWidget(makeReportTick(document(), *extra));
    }
}

void FieldView::conclude(const QString& conclusion, const QStringList& cautions) {
    conclusion_->setText(conclusion);
    conclusion_->setVisible(!conclusion.isEmpty());
    problem().setMessage(cautions.join(' '));
}

void FieldView::presentNothing() {
    conclusion_->hide();
    for (ChartCard* card : findChildren<ChartCard*>()) {
        card->setChart({.message = tr("There is nothing to draw.")});
    }
    for (TableView* table : findChildren<TableView*>()) {
        table->setTable({table->accessibleName()});
        table->setPlaceholder(tr("There is nothing to show."));
    }
    std::ranges::for_each(findChildren<Card*>(), [](Card* card) { card->setSubtitle({}); });
}

ChartCard* FieldView::makeRunChart() {
    auto* card = new ChartCard;
    connect(card->view(), &ChartView::legendClicked, &document(), &Document::loadPinned);
    connect(card->view(), &ChartView::pointClicked, this,
            [this](const ChartPoint&, int style) { document().loadPinned(style); });
    return card;
}

} // namespace recscope::ui
