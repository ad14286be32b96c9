#pragma once

#include "engine/analysis/inspect/insight_formatter.h"
#include "ui/pages/model/epoch_charts.h"
#include "ui/pages/page.h"

#include <QTimer>

class QBoxLayout;
class QPushButton;

namespace recscope::ui {

class Banner;
class Card;
class TableView;

/// The Model page: what the current run's model has learnt.
class ModelPage : public Page {
    Q_OBJECT

public:
    explicit ModelPage(Document& document);

protected:
    void refresh(const Pipeline& evaluated) override;
    void suspend() override;

private:
    void followClicks();
    void arrangeFor(const ModelMethod& method);
    void present();
    void presentNothing(const QString& why);
    void presentDots(Chart chart, bool ofUsers);
    void presentTable(LinkedTable linked, bool twoLines);
    void dim();
    void cutAt(double height);
    void lead(bool toUser, Index index);

    EpochCharts epochs_;
    Banner* notice_;
    QBoxLayout* upperRow_;
    QBoxLayout* lowerRow_;
    /// The spread of similarities, or the tree of clusters.
    ChartCard* shape_;
    /// A map, or scores against interaction counts.
    ChartCard* dots_;
    QPushButton* otherSide_;
    TableView* table_;
    Card* tableCard_;

    std::shared_ptr<const ModelInsight> insight_;
    /// What the page should show, and what `insight_` is of.
    Key wanted_;
    Key shown_;
    const ModelMethod* arranged_ = nullptr;
    bool mapsUsers_ = false;
    bool dotsAreUsers_ = false;
    LinkedTable linked_;
    QTimer dimming_;
    JobLane lane_;
};

} // namespace recscope::ui
