#include "ui/pages/data/data_page.h"

#include "engine/analysis/explore/data_tables.h"
#include "engine/text/strings.h"
#include "ui/common/wording.h"
#include "ui/pages/data/filter_panel.h"
#include "ui/pages/data/health_view.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/table_view.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace recscope::ui {
namespace {

enum class Subject { None, Users, Items };

struct ChartSlot {
    Chart (DataCharts::*make)() const;
    int row;
    int column;
    int rowSpan = 1;
    /// What a click on a point leads to.
    Subject subject = Subject::None;
    DataRequirement need = DataRequirement::Nothing;
};

constexpr std::array<ChartSlot, 8> chartSlots{{
    {&DataCharts::itemPopularity, 0, 0, 1, Subject::Items},
    {&DataCharts::longTail, 0, 1},
    {&DataCharts::ratings, 0, 2},
    {&DataCharts::userActivity, 1, 0, 1, Subject::Users},
    {&DataCharts::activityAgainstPopularity, 1, 1, 1, Subject::Users},
    {&DataCharts::categories, 1, 2, 2, Subject::None, DataRequirement::Categories},
    {&DataCharts::activityOverTime, 2, 0},
    {&DataCharts::tasteDiversity, 2, 1, 1, Subject::None, DataRequirement::Categories},
}};

std::vector<Chart> chartsOf(const ProfiledData& data) {
    const Filters& filters = data.pipeline.protocol().filters;
    const Text provenance =
        Text::joined({data.pipeline.dataset().name, captionsOf(filterFields(), filters, " · ")}, " · ");
    std::vector<Chart> charts;
    for (const ChartSlot& slot : chartSlots) {
        Chart& chart = charts.emplace_back((DataCharts(data).*slot.make)());
        chart.provenance = provenance;
        if (data.profile.summary.extent.rows == 0) {
            chart = {
                .title = chart.title,
                .message =
                    data.pipeline.dataset().isItemsOnly()
                        ? Text::tr("There are no interactions yet. The items are on the Cold start page.")
                        : Text::tr("The filters leave no interactions. Loosen them.")};
        }
    }
    return charts;
}

QString durationText(const TimeSpan& span) {
    const double days = static_cast<double>(span.last - span.first) / millisecondsPerDay;
    if (days >= 730) {
        return DataPage::tr("%1 years").arg(toQString(formatFixed(days / 365.25, 1)));
    }
    if (days * 24 < 2) {
        return DataPage::tr("%1 min").arg(toQString(formatCount(days * 24 * 60)));
    }
    return days >= 2 ? DataPage::tr("%1 days").arg(toQString(formatCount(days)))
                     : DataPage::tr("%1 hours").arg(toQString(formatFixed(days * 24, 1)));
}

QString medianRows(const SideProfile& side) {
    const std::vector<Index>& ranked = side.ranked;
    if (ranked.empty()) {
        return {};
    }
    const std::size_t middleTwo =
        side.rows[ranked[ranked.size() / 2]] + side.rows[ranked[(ranked.size() - 1) / 2]];
    return DataPage::tr("median count %1").arg(toQString(formatExact(static_cast<double>(middleTwo) / 2)));
}

} // namespace

DataPage::DataPage(Document& document)
    : Page(document),
      filters_(new FilterPanel(document)),
      problem_(new Banner(Banner::Kind::Notice)),
      views_(new QStackedWidget),
      viewButtons_(new QButtonGroup(this)),
      lane_(document.jobs()) {
    QBoxLayout* layout = makeRow(cardGap, this);
    layout->addWidget(makeFilterPanel());
    QBoxLayout* tileRow = makeRow(cardGap);
    for (Tile*& tile : tiles_) {
        tile = new Tile;
        tileRow->addWidget(tile, 1);
    }
    QBoxLayout* content = makeColumn(cardGap);
    layout->addLayout(content, 1);
    content->addLayout(tileRow);
    content->addWidget(problem_);
    content->addWidget(views_, 1);
    views_->addWidget(makeCharts());
    views_->addWidget(makeBrowser(items_, tr("Items"), tr("Find by id, title or category")));
    views_->addWidget(makeBrowser(users_, tr("Users"), tr("Find by id or attribute")));
    views_->addWidget(new HealthView(document));
    presentTiles({});

    connect(viewButtons_, &QButtonGroup::idClicked, views_, &QStackedWidget::setCurrentIndex);
    connect(items_.table, &TableView::rowOpened, this, [this](std::size_t row) {
        Q_EMIT this->document().itemRequested(data_->profile.items.ranked[row]);
    });
    connect(users_.table, &TableView::rowOpened, this, [this](std::size_t row) {
        Q_EMIT this->document().userRequested(data_->profile.users.ranked[row]);
    });
}

QWidget* DataPage::makeFilterPanel() {
    QBoxLayout* buttons = makeRow(2);
    for (const QString& name : {tr("Charts"), tr("Items"), tr("Users"), tr("Health")}) {
        QPushButton* button = makeButton(name, "tab");
        button->setCheckable(true);
        button->setStyleSheet("padding-left: 6px; padding-right: 6px");
        viewButtons_->addButton(button, buttons->count());
        buttons->addWidget(button);
    }
    viewButtons_->button(0)->setChecked(true);
    QBoxLayout* content = makeColumn(3);
    content->addLayout(buttons);
    content->addWidget(filters_, 1);
    return makeSidePanel(content);
}

QWidget* DataPage::makeCharts() {
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(cardGap);
    for (const ChartSlot& slot : chartSlots) {
        ChartCard* card = charts_.emplace_back(new ChartCard);
        grid->addWidget(card, slot.row, slot.column, slot.rowSpan, 1);
        grid->setRowStretch(slot.row, 1);
        grid->setColumnStretch(slot.column, 1);
        connect(card, &ChartCard::remedyRequested, &document(), &Document::itemFileRequested);
        connect(card->view(), &ChartView::pointClicked, this,
                [this, subject = slot.subject](const ChartPoint& point) {
                    if (point.target) {
                        Q_EMIT subject == Subject::Users ? document().userRequested(*point.target)
                                                         : document().itemRequested(*point.target);
                    }
                });
    }
    return makeScrolling(grid);
}

QWidget* DataPage::makeBrowser(Browser& browser, const QString& title, const QString& prompt) {
    browser = {makeSearchField(prompt), new TableView};
    browser.search->setFixedWidth(260);
    browser.table->followSearch(browser.search);
    auto* card = new Card(browser.table, browser.table->menu());
    card->setTitle(title);
    card->addButton(browser.search);
    return card;
}

void DataPage::focusSearch() {
    const bool users = views_->currentIndex() == 2;
    viewButtons_->button(users ? 2 : 1)->click();
    (users ? users_ : items_).search->setFocus();
}

void DataPage::refresh(const Pipeline& pipeline) {
    const bool current = data_ && &data_->pipeline.dataset() == &pipeline.dataset() &&
                         !tiles_.front()->isStale() &&
                         data_->pipeline.protocol().filters == pipeline.protocol().filters &&
                         data_->pipeline.categories() == pipeline.categories();
    if (current) {
        return;
    }
    filters_->showSettings(pipeline);
    std::ranges::for_each(tiles_, &Tile::setStale);
    std::ranges::for_each(charts_, &ChartCard::setStale);
    items_.table->setEnabled(false);
    users_.table->setEnabled(false);
    lane_.run(
        [pipeline](const Job& job) {
            std::shared_ptr<const PreparedData> prepared = pipeline.prepared(job.part(0, 2));
            DataProfile profile =
                profileOf(pipeline.dataset(), *prepared, pipeline.categories(), job.part(1, 2));
            auto profiled = std::make_shared<const ProfiledData>(
                ProfiledData{pipeline, std::move(prepared), std::move(profile)});
            return std::pair(profiled, chartsOf(*profiled));
        },
        [this](const auto& result) { present(result.first, result.second); },
        [this](const QString& problem) { problem_->setMessage(problem); });
}

void DataPage::present(const std::shared_ptr<const ProfiledData>& profiled,
                       const std::vector<Chart>& charts) {
    data_ = profiled;
    problem_->setMessage({});
    filters_->showEffects(*profiled);
    presentTiles(profiled->profile);
    for (std::size_t slot = 0; slot < charts.size(); ++slot) {
        charts_[slot]->setChart(charts[slot]);
        const bool lacksCategories = chartSlots.at(slot).need == DataRequirement::Categories &&
                                     profiled->pipeline.categories() == nullptr;
        charts_[slot]->setRemedy(lacksCategories ? tr("Add an item file…") : QString());
    }
    items_.table->setTable(itemTable(profiled));
    users_.table->setTable(userTable(profiled));
}

void DataPage::presentTiles(const DataProfile& profile) {
    const Summary& summary = profile.summary;
    const auto& [users, items, rows, density, rating, span] = tiles_;
    users->setHeading(tr("Users"), tr("Users with at least one interaction after filtering."));
    items->setHeading(tr("Items"), tr("Items with at least one interaction after filtering: the catalogue."));
    rows->setHeading(tr("Interactions"),
                     tr("Distinct user-item pairs, after merging repeats and filtering."));
    density->setHeading(tr("Density"), tr("The share of all possible user-item pairs that have an "
                                          "interaction. Denser data is easier to learn from."));
    rating->setHeading(tr("Mean rating"), tr("The mean over the interactions that have a rating."));
    span->setHeading(tr("Time span"), tr("From the first interaction to the last."));
    if (!data_) {
        return;
    }
    users->setValue(toQString(formatCount(summary.extent.users)), medianRows(profile.users));
    items->setValue(toQString(formatCount(summary.extent.items)), medianRows(profile.items));
    std::size_t removed = data_->prepared->merged.rows - summary.extent.rows;
    std::ranges::for_each(data_->prepared->dropped, [&](const auto& dropped) { removed += dropped.second; });
    rows->setValue(toQString(formatCount(summary.extent.rows)),
                   removed == 0 ? tr("none filtered out")
                                : tr("%1 filtered out").arg(toQString(formatCount(removed))));
    density->setValue(toQString(formatPercent(summary.density())), tr("of all user-item pairs"));
    rating->setValue("–", tr("no ratings"));
    if (const std::optional<RatingSummary>& ratings = summary.ratings) {
        rating->setValue(
            toQString(formatFixed(ratings->mean, 2)),
            tr("from %1 to %2")
                .arg(toQString(formatExact(ratings->lowest)), toQString(formatExact(ratings->highest))));
    }
    span->setValue("–", tr("no timestamps"));
    if (const std::optional<TimeSpan>& times = summary.times) {
        const QString first = toQString(isoTime(times->first));
        const QString last = toQString(isoTime(times->last));
        span->setValue(durationText(*times), first.left(7) == last.left(7)
                                                 ? tr("from %1").arg(first.left(10))
                                                 : tr("%1 to %2").arg(first.left(7), last.left(7)));
    }
}

} // namespace recscope::ui
