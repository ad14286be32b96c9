#include "ui/pages/measuring_view.h"

#include "ui/common/wording.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>

namespace recscope::ui {

TableCard::TableCard(int rowHeight) : view(new TableView(rowHeight)), card(new Card(view, view->menu())) {
    view->setPlaceholder(MeasuringView::tr("Evaluating…"));
}

void TableCard::present(Table table, const QString& legend) const {
    card->setTitle(toQString(table.title));
    card->setSubtitle(legend.isEmpty() ? toQString(table.legend) : legend);
    view->setPlaceholder({});
    view->setTable(std::move(table));
}

void TableCard::say(const QString& title, const QString& message) const {
    present({title.toStdString()});
    view->setPlaceholder(message);
}

MeasuringView::MeasuringView(Document& document)
    : Page(document),
      problem_(new Banner(Banner::Kind::Notice)),
      frame_(makeRow(cardGap)),
      results_(makeColumn(cardGap, new QWidget)),
      lane_(document.jobs()) {
    QBoxLayout* layout = makeColumn(cardGap, this);
    layout->addWidget(problem_);
    layout->addLayout(frame_, 1);
    frame_->addWidget(results_->parentWidget(), 1);
    dimming_.setSingleShot(true);
    dimming_.setInterval(150);
    connect(&dimming_, &QTimer::timeout, this, [this] { results_->parentWidget()->setEnabled(false); });
    // What is shown holds indices and settings of the earlier data.
    connect(&document, &Document::dataOpened, this, [this] { results_->parentWidget()->setEnabled(false); });
}

void MeasuringView::measure(const std::function<Presentation(const Job&)>& work) {
    dimming_.start();
    lane_.run(
        work,
        [this](const Presentation& present) {
            dimming_.stop();
            problem_->setMessage({});
            results_->parentWidget()->setEnabled(true);
            present();
        },
        [this](const QString& problem) {
            problem_->setMessage(problem);
            presentNothing();
            results_->parentWidget()->setEnabled(false);
        });
}

void MeasuringView::suspend() {
    lane_.stop();
    dimming_.stop();
}

void MeasuringView::load(const NamedRun& named) {
    document().load(Run(named.run), named.tunedOnTest);
}

} // namespace recscope::ui
