#include "ui/shell/top_bar.h"

#include "engine/results/result.h"
#include "ui/common/wording.h"
#include "ui/shell/experiment_menu.h"
#include "ui/shell/split_popup.h"
#include "ui/widgets/choosers.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace recscope::ui {

TopBar::TopBar(Document& document, QMenu* dataMenu)
    : document_(document),
      tabs_(new Tabs),
      experiment_(makeButton({}, "picker")),
      data_(makeButton({}, "picker")),
      split_(makeButton({}, "picker")),
      top_(makeButton({}, "picker")) {
    setRole(this, "bar");
    QBoxLayout* layout = makeRow(7, this);
    layout->setContentsMargins(cardPadding, 5, cardPadding, 8);
    layout->addWidget(tabs_);
    layout->addStretch();
    for (const auto& [button, name] : {std::pair(experiment_, tr("Experiment")),
                                       {data_, tr("Data set")},
                                       {split_, tr("Split")},
                                       {top_, tr("Cut-off N")}}) {
        button->setAccessibleName(name);
        button->setToolTip(asToolTip(tr("%1. It applies to every page and every run.").arg(name)));
        layout->addWidget(button);
    }
    openFrom(experiment_, new ExperimentMenu(document, this));
    openFrom(data_, dataMenu);
    openFrom(top_, makeTopMenu());
    auto* popup = new SplitPopup(document, this);
    connect(split_, &QPushButton::clicked, popup, [this, popup] { popup->openUnder(split_); });
    connect(tabs_, &Tabs::chosen, this, &TopBar::tabChosen);
    connect(&document, &Document::changed, this, &TopBar::showStudy);
    showStudy();
}

QMenu* TopBar::makeTopMenu() {
    auto* menu = new QMenu(this);
    const auto setTop = [this](int top) { document_.setParameter(topParameter().key, top); };
    for (const int top : {5, 10, 20, 50, 100}) {
        menu->addAction(tr("Top %1").arg(top), this, [setTop, top] { setTop(top); });
    }
    menu->addAction(tr("Other cut-off…"), this, [this, setTop] {
        const Range allowed = topParameter().allowed;
        bool accepted = false;
        const int top =
            QInputDialog::getInt(this, top_->accessibleName(), tr("Items per list (N):"),
                                 static_cast<int>(document_.experiment().current.top),
                                 static_cast<int>(allowed.low), static_cast<int>(allowed.high), 1, &accepted);
        if (accepted) {
            setTop(top);
        }
    });
    return menu;
}

void TopBar::addTab(const QString& name) {
    tabs_->add(name);
}

void TopBar::setCurrentTab(int index) {
    tabs_->setCurrent(index);
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
    showStudy();
}

void TopBar::showStudy() {
    const Pipeline* pipeline = document_.pipeline();
    const QString name = pipeline != nullptr ? toQString(pipeline->dataset().name) : tr("No data yet");
    std::array<std::pair<QPushButton*, QString>, 3> names{
        {{experiment_, toQString(document_.experiment().name)},
         {data_, name},
         {split_, pipeline != nullptr ? toQString(splitCaption(*pipeline)) : tr("Split")}}};
    // The shortest first, so that the others get what it leaves of the room beside the pages.
    constexpr int chrome = 300;
    std::ranges::sort(names, {},
                      [this](const auto& each) { return fontMetrics().horizontalAdvance(each.second); });
    int room = std::max(180, width() - tabs_->sizeHint().width() - chrome);
    int left = static_cast<int>(names.size());
    for (const auto& [button, text] : names) {
        const QString fitted = fontMetrics().elidedText(
            text, button == data_ ? Qt::ElideMiddle : Qt::ElideRight, std::min(300, room / left--));
        room -= fontMetrics().horizontalAdvance(fitted);
        button->setText(asCaption(fitted));
        button->setMinimumWidth(60);
    }
    split_->setEnabled(pipeline != nullptr);
    if (pipeline != nullptr) {
        split_->setToolTip(asToolTip(
            tr("%1. It applies to every page and every run.").arg(toQString(splitCaption(*pipeline)))));
    }
    top_->setText(tr("Top %1").arg(document_.experiment().current.top));
}

} // namespace recscope::ui
