#include "ui/widgets/tabs.h"

#include "ui/common/wording.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace recscope::ui {

Tabs::Tabs() {
    makeRow(3, this);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&buttons_, &QButtonGroup::idClicked, this, &Tabs::chosen);
    // The Tab key stops at the one that is on, and the arrows go from there.
    connect(&buttons_, &QButtonGroup::idToggled, this, [this] {
        for (QAbstractButton* tab : buttons_.buttons()) {
            tab->setFocusPolicy(tab->isChecked() ? Qt::TabFocus : Qt::NoFocus);
        }
    });
}

QPushButton* Tabs::add(const QString& name, const QString& help) {
    QPushButton* tab = makeButton(name, "tab");
    tab->setCheckable(true);
    tab->setToolTip(asToolTip(help));
    buttons_.addButton(tab, layout()->count());
    layout()->addWidget(tab);
    return tab;
}

void Tabs::setCurrent(int index) {
    buttons_.button(index)->setChecked(true);
}

} // namespace recscope::ui
