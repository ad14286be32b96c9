#pragma once

#include "engine/data/fold.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace recscope::ui {

class Card;
class TableView;

/// The catalogue with a search, from which someone picks items.
class PickList : public QWidget {
    Q_OBJECT

public:
    /// A participant sees no counts, and has no menu.
    enum class User { Analyst, Participant };

    explicit PickList(User user);

    /// Keeps the picks. Null shows no items.
    void setFold(std::shared_ptr<const Fold> fold);
    [[nodiscard]] const std::vector<Index>& picks() const { return picks_; }
    /// Without a signal.
    void clear();
    void focusSearch();

signals:
    void edited();

private:
    void toggle(std::size_t row);
    void showItems();

    User user_;
    QLineEdit* search_;
    TableView* table_;
    Card* card_;
    QPushButton* clear_;
    std::shared_ptr<const Fold> fold_;
    std::vector<Index> picks_;
};

} // namespace recscope::ui
