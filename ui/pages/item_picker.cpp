#include "ui/pages/item_picker.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace recscope::ui {

ItemPicker::ItemPicker(const std::shared_ptr<const Fold>& fold, const QString& title, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    resize(540, 440);
    const auto itemOf = [fold](std::size_t row) { return fold->catalogue.items[row]; };
    const Training& training = *fold->training;
    auto* table = new TableView;
    table->setTable(
        {title.toStdString(),
         fold->catalogue.items.size(),
         {{.title = Text::tr("Title"),
           .kind = ColumnKind::Link,
           .text = [itemOf, &training](std::size_t row) { return training.items->title(itemOf(row)); }},
          {.title = Text::tr("Item"),
           .width = 80,
           .text = [itemOf, &training](std::size_t row) { return training.items->ids[itemOf(row)]; },
           .muted = true,
           .hidden = training.items->titles.empty()},
          numberColumn(
              Text::tr("Users"), 70,
              [itemOf, &training](std::size_t row) {
                  return static_cast<double>(training.popularity(itemOf(row)));
              },
              formatCount)}});
    QLineEdit* search = makeSearchField(tr("Find by title or id; Enter picks the first match"));
    QFrame* card = makeFrame("card");
    QBoxLayout* inside = makeColumn(6, card);
    inside->setContentsMargins(8, 8, 8, 8);
    inside->addWidget(search);
    inside->addWidget(table, 1);
    QBoxLayout* layout = makeColumn(0, this);
    layout->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    layout->addWidget(card);

    table->followSearch(search);
    connect(table, &TableView::rowOpened, this, [this, itemOf](std::size_t row) {
        Q_EMIT picked(itemOf(row));
        accept();
    });
    search->setFocus();
}

} // namespace recscope::ui
