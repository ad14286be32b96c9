#pragma once

#include "engine/analysis/explain/explain_details.h"
#include "engine/analysis/explain/explain_tables.h"
#include "engine/analysis/explain/history_tables.h"
#include "ui/document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace recscope::ui {

class Card;
class ChartCard;
class TableView;

/// One user: their history, their test items, their list with its reasons, the contributions to one score,
/// and their categories.
class UserView : public QWidget {
    Q_OBJECT

public:
    explicit UserView(Document& document);

    /// `compared` is the pinned run of the second list, or null.
    void present(const std::shared_ptr<const UserDetails>& details, const PinnedRun* compared);

signals:
    void toggled(recscope::Index item);
    void added(recscope::Index item);
    void resetRequested();
    void allPartsToggled();
    /// Of the user's test steps, from 0.
    void stepChosen(recscope::Index step);
    /// Empty to leave the question.
    void whyNotAsked(std::optional<recscope::Index> item);
    /// The style of a pinned run, or `primaryStyle` for none.
    void comparedChosen(int style);

private:
    QWidget* makeHistoryCard();
    QLayout* makeLowerCards();
    QWidget* makeListCard();
    void presentHistory();
    QWidget* makeWhyCard();
    void pickItem(const QString& title, const std::function<void(Index)>& receive);
    void presentWhy();
    void openPart(std::size_t row);

    Document& document_;
    std::shared_ptr<const UserDetails> details_;
    /// The item whose score is taken apart.
    std::optional<Index> chosen_;
    std::vector<ExplainTables::PartRow> partRows_;
    /// The blend members that the user has opened or closed, by name. Only the first is open by itself.
    std::map<std::string, bool> opened_;
    /// By row.
    std::vector<Index> historyItems_;
    std::vector<Index> targetItems_;
    TableView* targets_;
    Card* targetsCard_;
    QLabel* attributes_;
    /// To the test step before, and to the one after.
    std::array<QPushButton*, 2> stepButtons_;
    TableView* history_;
    TableView* list_;
    TableView* parts_;
    ChartCard* taste_;
    Card* historyCard_ = nullptr;
    Card* listCard_ = nullptr;
    Card* whyCard_ = nullptr;
    QPushButton* reset_;
    QPushButton* compared_;
    QLabel* remark_;
    QPushButton* allParts_ = nullptr;
};

} // namespace recscope::ui
