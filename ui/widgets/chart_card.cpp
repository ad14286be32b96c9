#include "ui/widgets/chart_card.h"

#include "ui/common/export_dialog.h"
#include "ui/common/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_dialog.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace recscope::ui {

ChartCard::ChartCard() : menu_(new QMenu(this)), corner_(makeRow(8)), remedy_(makeButton({}, "link")) {
    setRole(this, "card");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    makeColumn(0, this)->addWidget(view_);

    QBoxLayout* overlay = makeColumn(0, view_);
    overlay->setContentsMargins(6, 8, 6, 6);
    overlay->addLayout(corner_);
    corner_->addStretch();
    corner_->addWidget(makeMenuButton(menu_));
    overlay->addStretch(2);
    overlay->addWidget(remedy_, 0, Qt::AlignHCenter);
    overlay->addStretch(1);
    remedy_->hide();
    connect(remedy_, &QPushButton::clicked, this, &ChartCard::remedyRequested);

    menu_->addAction(tr("Enlarge"), this, &ChartCard::enlarge);
    QAction* reset = menu_->addAction(tr("Reset zoom"), view_, &ChartView::resetZoom);
    connect(menu_, &QMenu::aboutToShow, this, [this, reset] { reset->setEnabled(view_->isZoomed()); });
    menu_->addSeparator();
    QAction* copy = menu_->addAction(tr("Copy"), this, [this] {
        QGuiApplication::clipboard()->setImage(chartImage(chart()));
        tell(this, tr("Copied the chart"));
    });
    // The Edit menu's Copy looks for an action of this name on the widget that has the focus.
    copy->setObjectName("copy");
    view_->addAction(copy);
    needWholeChart_ << copy;
    needWholeChart_ << menu_->addAction(tr("Export figure…"), this, &ChartCard::openFigureDialog);
    needWholeChart_ << menu_->addAction(tr("Export as CSV…"), this, &ChartCard::saveCsv);
    setChart({.partial = true});
}

void ChartCard::setChart(const Chart& chart) {
    view_->setChart(chart);
    if (enlarged_ != nullptr) {
        enlarged_->setChart(chart);
    }
    for (QAction* action : std::as_const(needWholeChart_)) {
        action->setEnabled(!chart.partial && !chart.stale && chart.message.empty());
    }
}

void ChartCard::setStale() {
    Chart dimmed = chart();
    dimmed.stale = true;
    setChart(dimmed);
}

void ChartCard::addButton(QWidget* button) {
    corner_->insertWidget(1, button);
}

void ChartCard::setRemedy(const QString& caption) {
    remedy_->setText(caption);
    remedy_->setVisible(!caption.isEmpty());
}

void ChartCard::contextMenuEvent(QContextMenuEvent* event) {
    menu_->popup(event->globalPos());
}

void ChartCard::hideEvent(QHideEvent* event) {
    // A hidden page no longer follows the document, so its enlarged chart would go stale.
    if (enlarged_ != nullptr && !event->spontaneous()) {
        enlarged_->window()->close();
    }
}

void ChartCard::enlarge() {
    if (enlarged_ != nullptr) {
        enlarged_->window()->raise();
        return;
    }
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(toQString(chart().title));
    enlarged_ = new ChartView;
    enlarged_->setChart(chart());
    connect(enlarged_, &ChartView::pointClicked, view_, &ChartView::pointClicked);
    connect(enlarged_, &ChartView::legendClicked, view_, &ChartView::legendClicked);
    connect(enlarged_, &ChartView::cutDragged, view_, &ChartView::cutDragged);
    QBoxLayout* corner = makeColumn(0, enlarged_);
    corner->setContentsMargins(6, 8, 6, 6);
    auto* exports = new QMenu(dialog);
    exports->addActions(needWholeChart_);
    corner->addWidget(makeMenuButton(exports), 0, Qt::AlignRight | Qt::AlignTop);

    QFrame* card = makeFrame("card");
    makeColumn(0, card)->addWidget(enlarged_);
    QBoxLayout* layout = makeColumn(0, dialog);
    layout->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    layout->addWidget(card);
    dialog->resize(window()->size() * 0.8);
    dialog->show();
}

void ChartCard::openFigureDialog() {
    QWidget* keeper = parentWidget();
    while (keeper != nullptr && dynamic_cast<FigureMemory*>(keeper) == nullptr) {
        keeper = keeper->parentWidget();
    }
    auto* memory = dynamic_cast<FigureMemory*>(keeper);
    const std::string key = chart().id;
    // The window is its parent, since a page may drop this card while the dialog is open.
    auto* dialog =
        new FigureDialog(chart(), memory != nullptr ? memory->figureStyle(key) : FigureStyle(), window());
    if (memory != nullptr) {
        connect(dialog, &QDialog::accepted, keeper,
                [memory, key, dialog] { memory->keepFigureStyle(key, dialog->figureStyle()); });
    }
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    dialog->show();
}

void ChartCard::saveCsv() {
    // Made first, since results may arrive while the dialog is open.
    const std::string csv = exportChart(chart(), ChartFormat::Csv).toStdString();
    if (const auto path = askWhereToSave(this, toQString(chart().title), suffixOf(ChartFormat::Csv))) {
        saveAndTell(this, *path, csv);
    }
}

} // namespace recscope::ui
