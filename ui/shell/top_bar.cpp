#include "ui/shell/top_bar.h"

#include "ui/common/wording.h"
#include "ui/shell/split_popup.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace recscope::ui {

TopBar::TopBar(Document& document, QMenu* dataMenu)
    : document_(document),
      tabs_(new QButtonGroup(this)),
      tabRow_(makeRow(4)),
      data_(makeButton({}, "picker")),
      split_(makeButton({}, "picker")),
      top_(makeButton({}, "picker")) {
    setRole(this, "bar");
    QBoxLayout* layout = makeRow(7, this);
    layout->setContentsMargins(cardPadding, 5, cardPadding, 8);
    layout->addLayout(tabRow_);
    layout->addStretch();
    for (const auto& [button, name] :
         {std::pair(data_, tr("Data set")), {split_, tr("Split")}, {top_, tr("List length")}}) {
        button->setAccessibleName(name);
        button->setToolTip(asToolTip(tr("%1. It holds for every page and every run.").arg(name)));
        layout->addWidget(button);
    }
    // Not by `setMenu`, under which the style sheet drops the buttons' padding.
    for (const auto& picker : {std::pair(data_, dataMenu), {top_, makeTopMenu()}}) {
        connect(picker.first, &QPushButton::clicked, this, [picker] {
            const auto [button, menu] = picker;
            menu->popup(button->mapToGlobal(QPoint(0, button->height() + 4)));
        });
    }
    auto* popup = new SplitPopup(document, this);
    connect(split_, &QPushButton::clicked, popup, [this, popup] { popup->openUnder(split_); });
    connect(tabs_, &QButtonGroup::idClicked, this, &TopBar::tabChosen);
    connect(&document, &Document::changed, this, &TopBar::showStudy);
    showStudy();
}

QMenu* TopBar::makeTopMenu() {
    auto* menu = new QMenu(this);
    const auto setTop = [this](int top) { document_.setParameter(topParameter().key, top); };
    for (const int top : {5, 10, 20, 50, 100}) {
        menu->addAction(tr("Top %1").arg(top), this, [setTop, top] { setTop(top); });
    }
    menu->addAction(tr("Another length…"), this, [this, setTop] {
        const Range allowed = topParameter().allowed;
        bool accepted = false;
        const int top =
            QInputDialog::getInt(this, top_->accessibleName(), tr("Items on each list:"),
                                 static_cast<int>(document_.study().current.top),
                                 static_cast<int>(allowed.low), static_cast<int>(allowed.high), 1, &accepted);
        if (accepted) {
            setTop(top);
        }
    });
    return menu;
}

void TopBar::addTab(const QString& name) {
    QPushButton* tab = makeButton(name, "tab");
    tab->setCheckable(true);
    tabs_->addButton(tab, tabRow_->count());
    tabRow_->addWidget(tab);
}

void TopBar::setCurrentTab(int index) {
    tabs_->button(index)->setChecked(true);
}

void TopBar::showStudy() {
    const Pipeline* pipeline = document_.pipeline();
    const QString name = pipeline != nullptr ? shown(pipeline->dataset().name) : tr("No data yet");
    data_->setText(asCaption(fontMetrics().elidedText(name, Qt::ElideMiddle, 220)));
    split_->setText(splitCaption(document_.study().protocol));
    split_->setEnabled(pipeline != nullptr);
    top_->setText(tr("Top %1").arg(document_.study().current.top));
}

} // namespace recscope::ui
