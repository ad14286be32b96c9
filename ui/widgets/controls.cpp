#include "ui/widgets/controls.h"

#include "ui/common/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QToolTip>

namespace recscope::ui {
namespace {

QBoxLayout* makeBox(QBoxLayout::Direction direction, int spacing, QWidget* parent) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == role) {
        return;
    }
    widget->setProperty("role", role);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

ElidedLabel::ElidedLabel(const QString& text, const char* role) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setRole(this, role);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {20, fontMetrics().height()};
}

bool ElidedLabel::event(QEvent* event) {
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (help != nullptr && toolTip().isEmpty() && fontMetrics().horizontalAdvance(text()) > width()) {
        QToolTip::showText(help->globalPos(), asToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter(this).drawItemText(
        contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(),
        fontMetrics().elidedText(text().simplified(), Qt::ElideRight, width() + 1), foregroundRole());
}

QLabel* makeParagraph(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    // So that one long word, such as a path, cannot widen the window.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRole(label, role);
    return label;
}

QLabel* makeSectionLabel(const QString& text) {
    return new ElidedLabel(text.toUpper(), "section");
}

QPushButton* makeButton(const QString& text, const char* role) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    button->setCursor(Qt::PointingHandCursor);
    setRole(button, role);
    return button;
}

QToolButton* makeMenuButton(QMenu* menu) {
    auto* button = new QToolButton;
    button->setIcon(QIcon(":/icons/more.svg"));
    button->setFixedSize(24, 22);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAccessibleName(QCoreApplication::translate("Controls", "More actions"));
    button->setToolTip(button->accessibleName());
    return button;
}

void openFrom(QPushButton* button, QMenu* menu) {
    // Not by `setMenu`, under which the style sheet drops the button's padding.
    QObject::connect(button, &QPushButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(QPoint(0, button->height() + 4))); });
}

QComboBox* makeComboBox(const QString& accessibleName) {
    auto* box = new QComboBox;
    prepareComboBox(box, accessibleName);
    return box;
}

void prepareComboBox(QComboBox* box, const QString& accessibleName) {
    box->setAccessibleName(accessibleName);
    box->setItemDelegate(new QStyledItemDelegate(box)); // The default one ignores the style sheet.
    box->setMaxVisibleItems(24);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
}

void addChoice(QComboBox* box, const QString& label, const QString& help) {
    box->addItem(label);
    box->setItemData(box->count() - 1, asToolTip(help), Qt::ToolTipRole);
}

QLineEdit* makeSearchField(const QString& prompt) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    return field;
}

QFrame* makeFrame(const char* role) {
    auto* frame = new QFrame;
    setRole(frame, role);
    return frame;
}

void insertInTabOrder(QWidget* control, QWidget* next) {
    QWidget* before = next->previousInFocusChain();
    while (before->focusPolicy() == Qt::NoFocus && before != next) {
        before = before->previousInFocusChain();
    }
    QWidget::setTabOrder(before, control);
}

QFrame* makeSidePanel(QBoxLayout* content) {
    content->setContentsMargins(cardPadding, 10, cardPadding, cardPadding);
    QFrame* panel = makeFrame("card");
    panel->setFixedWidth(sidePanelWidth);
    makeColumn(0, panel)->addWidget(makeScrolling(content));
    return panel;
}

void addNamed(QBoxLayout* row, QComboBox* box) {
    row->addWidget(new ElidedLabel(box->accessibleName(), "hint"));
    row->addWidget(box);
}

QScrollArea* makeScrolling(QLayout* content) {
    auto* holder = new QWidget;
    setRole(holder, "content");
    holder->setLayout(content);
    auto* area = new QScrollArea;
    area->setWidget(holder);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QBoxLayout* makeRow(int spacing, QWidget* parent) {
    return makeBox(QBoxLayout::LeftToRight, spacing, parent);
}

QBoxLayout* makeColumn(int spacing, QWidget* parent) {
    return makeBox(QBoxLayout::TopToBottom, spacing, parent);
}

} // namespace recscope::ui
