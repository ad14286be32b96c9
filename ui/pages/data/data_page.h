#pragma once

#include "engine/analysis/explore/data_charts.h"
#include "ui/pages/page.h"

class QButtonGroup;
class QLineEdit;
class QStackedWidget;

namespace recscope::ui {

class Banner;
class ChartCard;
class FilterPanel;
class TableView;
class Tile;

/// The Data page: statistics, charts and filters of the data set.
class DataPage : public Page {
    Q_OBJECT

public:
    explicit DataPage(Document& document);

    void focusSearch() override;

protected:
    void refresh(const Pipeline& pipeline) override;
    void suspend() override { lane_.stop(); }

private:
    struct Browser {
        QLineEdit* search = nullptr;
        TableView* table = nullptr;
    };

    QWidget* makeFilterPanel();
    QWidget* makeCharts();
    static QWidget* makeBrowser(Browser& browser, const QString& title, const QString& prompt);
    void present(const std::shared_ptr<const ProfiledData>& profiled, const std::vector<Chart>& charts);
    void presentTiles(const DataProfile& profile);

    FilterPanel* filters_;
    Banner* problem_;
    QStackedWidget* views_;
    QButtonGroup* viewButtons_;
    std::array<Tile*, 6> tiles_{};
    std::vector<ChartCard*> charts_;
    Browser items_;
    Browser users_;
    std::shared_ptr<const ProfiledData> data_;
    JobLane lane_;
};

} // namespace recscope::ui
