#pragma once

#include <QLabel>

class QBoxLayout;
class QComboBox;
class QLineEdit;
class QMenu;
class QPushButton;
class QScrollArea;
class QToolButton;

namespace recscope::ui {

/// The gap between cards, and around them.
inline constexpr int cardGap = 11;
inline constexpr int cardPadding = 13;
inline constexpr int sidePanelWidth = 292;

/// Picks a widget's look from the style sheet.
void setRole(QWidget* widget, const char* role);

/// Shows its text as text, shortened to its width, and whole in a tooltip if it was shortened.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, const char* role = "");

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// Shows its text as text, wrapped.
QLabel* makeParagraph(const QString& text = {}, const char* role = "hint");
QLabel* makeSectionLabel(const QString& text);
QPushButton* makeButton(const QString& text, const char* role);
QToolButton* makeMenuButton(QMenu* menu);
/// Has a picker open the menu under itself.
void openFrom(QPushButton* button, QMenu* menu);
QComboBox* makeComboBox(const QString& accessibleName);
/// What `makeComboBox` does, for a subclass.
void prepareComboBox(QComboBox* box, const QString& accessibleName);
void addChoice(QComboBox* box, const QString& label, const QString& help);
QLineEdit* makeSearchField(const QString& prompt);
QFrame* makeFrame(const char* role);

/// New widgets come last in the window's tab order, unless they are put in their place.
void insertInTabOrder(QWidget* control, QWidget* next);

/// A card of the side panels' width, with the column in it.
QFrame* makeSidePanel(QBoxLayout* content);
/// A muted name, and then the box.
void addNamed(QBoxLayout* row, QComboBox* box);

/// Scrolls the layout vertically where it does not fit.
QScrollArea* makeScrolling(QLayout* content);
QBoxLayout* makeRow(int spacing, QWidget* parent = nullptr);
QBoxLayout* makeColumn(int spacing, QWidget* parent = nullptr);

} // namespace recscope::ui
