#include "ui/widgets/cards.h"

#include "ui/common/wording.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace recscope::ui {

Card::Card(QWidget* body, QMenu* menu) {
    // Tables pad their own cells, so the body reaches further out than the title.
    constexpr int bodyPadding = 6;
    setRole(this, "card");
    QBoxLayout* titleRow = makeRow(10);
    titleRow->addWidget(title_, 1);
    titleRow->addLayout(buttons_);
    if (menu != nullptr) {
        afterButtons_ = {makeMenuButton(menu), body};
        titleRow->addWidget(afterButtons_.front());
    }
    header_->setContentsMargins(cardPadding - bodyPadding, 0, 0, 0);
    header_->addLayout(titleRow);
    header_->addWidget(subtitle_);
    subtitle_->hide();

    QBoxLayout* layout = makeColumn(4, this);
    layout->setContentsMargins(bodyPadding, 9, bodyPadding, bodyPadding);
    layout->addLayout(header_);
    layout->addWidget(body, 1);
}

void Card::setTitle(const QString& title) {
    title_->setText(title);
    setAccessibleName(title);
}

void Card::setSubtitle(const QString& subtitle) {
    subtitle_->setText(subtitle);
    subtitle_->setVisible(!subtitle.isEmpty());
}

void Card::addButton(QWidget* button) {
    buttons_->addWidget(button);
    for (QWidget* next : std::as_const(afterButtons_)) {
        setTabOrder(std::exchange(button, next), next);
    }
}

void Card::addAbove(QWidget* widget) {
    header_->addWidget(widget);
}

void Card::addSearch(QWidget* field, QWidget* searched) {
    QBoxLayout* row = makeRow(0);
    row->setContentsMargins(0, 5, 7, 2);
    row->addWidget(field);
    header_->addLayout(row);
    insertInTabOrder(field, searched);
}

Tile::Tile() {
    setRole(this, "card");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout* layout = makeColumn(3, this);
    layout->setContentsMargins(cardPadding, 10, 6, 9);
    for (QWidget* label : {heading_, value_, remark_}) {
        layout->addWidget(label);
    }
}

void Tile::setHeading(const QString& heading, const QString& help) {
    heading_->setText(heading);
    setAccessibleName(heading);
    setToolTip(asToolTip(help));
}

void Tile::setValue(const QString& value, const QString& remark, Tone tone) {
    constexpr std::array roles{"hint", "good", "bad"};
    value_->setText(value);
    value_->setEnabled(true);
    remark_->setText(remark);
    remark_->setEnabled(true);
    setRole(remark_, roles.at(static_cast<std::size_t>(tone)));
    setAccessibleDescription(value + ", " + remark);
}

void Tile::setStale() {
    value_->setEnabled(false);
    remark_->setEnabled(false);
}

Banner::Banner(Kind kind) {
    setRole(this, std::array{"card", "notice", "failure"}.at(static_cast<std::size_t>(kind)));
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout* layout = makeRow(12, this);
    layout->setContentsMargins(cardPadding, 7, cardPadding, 7);
    layout->addWidget(message_, 1);
    if (kind == Kind::Failure) {
        connect(addButton(tr("Dismiss")), &QPushButton::clicked, this, [this] { setMessage({}); });
    }
    hide();
}

QPushButton* Banner::addButton(const QString& caption) {
    QPushButton* button = makeButton(caption, "link");
    layout()->addWidget(button);
    return button;
}

void Banner::setMessage(const QString& message) {
    constexpr qsizetype longest = 700;
    message_->setText(message.size() > longest ? message.left(longest) + "…" : message);
    setAccessibleName(message);
    setVisible(!message.isEmpty());
}

} // namespace recscope::ui
