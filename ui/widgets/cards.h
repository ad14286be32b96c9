#pragma once

#include "ui/widgets/controls.h"

namespace recscope::ui {

/// A framed panel with a title, a line under it, and room for buttons beside the title.
class Card : public QFrame {
    Q_OBJECT

public:
    /// `menu`, if given, opens from a button in the corner.
    explicit Card(QWidget* body, QMenu* menu = nullptr);

    void setTitle(const QString& title);
    void setSubtitle(const QString& subtitle);
    void addButton(QWidget* button);
    /// Between the subtitle and the body.
    void addAbove(QWidget* widget);
    /// There too, with room around it. It comes just before what it searches in the tab order.
    void addSearch(QWidget* field, QWidget* searched);

private:
    ElidedLabel* title_ = new ElidedLabel({}, "title");
    ElidedLabel* subtitle_ = new ElidedLabel({}, "hint");
    QBoxLayout* buttons_ = makeRow(10);
    QBoxLayout* header_ = makeColumn(2);
    /// What follows the buttons in the tab order.
    QList<QWidget*> afterButtons_;
};

/// One headline number, with its heading and a remark.
class Tile : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Plain, Good, Bad };

    Tile();

    void setHeading(const QString& heading, const QString& help);
    void setValue(const QString& value, const QString& remark, Tone tone = Tone::Plain);
    /// Dims the value until the next `setValue`.
    void setStale();

    [[nodiscard]] QString value() const { return value_->text(); }
    [[nodiscard]] QString remark() const { return remark_->text(); }
    [[nodiscard]] bool isStale() const { return !value_->isEnabled(); }

private:
    ElidedLabel* heading_ = new ElidedLabel({}, "hint");
    ElidedLabel* value_ = new ElidedLabel("–", "figure");
    ElidedLabel* remark_ = new ElidedLabel({}, "hint");
};

/// A message across the page, hidden while it is empty.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Kind { Quiet, Notice, Failure };

    explicit Banner(Kind kind);

    QPushButton* addButton(const QString& caption);

    void setMessage(const QString& message);
    [[nodiscard]] QString message() const { return message_->text(); }

private:
    QLabel* message_ = makeParagraph({}, "");
};

} // namespace recscope::ui
