#pragma once

#include "engine/analysis/explain/explain_details.h"
#include "ui/document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace recscope::ui {

class Card;
class TableView;

/// One item: what it is, its neighbours, and who is shown it.
class ItemView : public QWidget {
    Q_OBJECT

public:
    explicit ItemView(Document& document);

    /// `user` is the one to offer a way back to.
    void present(const std::shared_ptr<const ItemDetails>& details, Index user);

private:
    std::shared_ptr<const ItemDetails> details_;
    Index user_ = 0;
    QLabel* facts_;
    TableView* neighbours_;
    TableView* audience_;
    Card* itemCard_;
    Card* neighboursCard_;
    Card* audienceCard_;
    QPushButton* back_;
};

} // namespace recscope::ui
