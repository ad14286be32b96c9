#include "ui/pages/tune/tune_page.h"

#include "ui/common/wording.h"
#include "ui/pages/run_form.h"
#include "ui/pages/tune/sweep_bar.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/chart_card.h"

#include <QGridLayout>
#include <QMenu>

namespace recscope::ui {
namespace {

constexpr int dimAfterMilliseconds = 120;

/// A study may name fewer than there is room for.
Metrics chartMetricsOf(const Experiment& experiment) {
    Metrics metrics = joinedMetrics(experiment.sweep.charts, Sweep().charts);
    metrics.resize(Sweep().charts.size());
    return metrics;
}

void showAgainst(Tile& tile, const Metric& metric, std::optional<double> value,
                 std::optional<double> baseline) {
    const QString metricValue = toQString(formatMetric(metric, value));
    if (!value || !baseline || *baseline == 0) {
        tile.setValue(metricValue, value ? toQString(metric.direction) : TunePage::tr("does not apply"));
        return;
    }
    const double change = (*value - *baseline) / std::abs(*baseline);
    if (std::abs(change) < 0.0005) {
        tile.setValue(metricValue, TunePage::tr("same as baseline"));
        return;
    }
    tile.setValue(
        metricValue,
        TunePage::tr("%1% vs. baseline")
            .arg((change > 0 ? "+" : "") + toQString(formatFixed(100 * change, change < 10 ? 1 : 0))),
        (change > 0) == (metric.better == Better::Higher) ? Tile::Tone::Good : Tile::Tone::Bad);
}

void showEstimate(Tile& tile, const Metric& metric, const Evaluation& sample, std::size_t top) {
    const std::optional<double> value = sample.value(metric);
    const std::optional<Interval> band = sample.band(metric);
    tile.setHeading(
        toQString(labelAt(metric, top)),
        toQString(explanationOf(metric)) +
            TunePage::tr("\nEstimates come from a sample of users and show a 95% confidence interval."));
    if (metric.perUser == nullptr) {
        tile.setValue("…", TunePage::tr("no estimate; computing"));
    } else if (value && band) {
        // The line says "%" of a relative change at other times.
        const QString margin =
            toQString(formatMetric(metric, (band->high - band->low) / 2)).replace('%', TunePage::tr(" pt"));
        tile.setValue("≈ " + toQString(formatMetric(metric, value)),
                      TunePage::tr("estimate, ± %1").arg(margin));
    } else {
        tile.setValue("…", {});
    }
}

} // namespace

TunePage::TunePage(Document& document)
    : Page(document), results_(document.jobs(), this), notice_(new Banner(Banner::Kind::Notice)) {
    QBoxLayout* layout = makeRow(cardGap, this);
    layout->addWidget(new RunForm(document, RunForm::Purpose::Tuning));
    QBoxLayout* tileRow = makeRow(cardGap);
    for (const char* key : {"precision", "user_recall", "ndcg", "coverage", "popularity", "satisfaction"}) {
        const auto& [metric, tile] = tiles_.emplace_back(&findMetric(key), new Tile);
        tile->setHeading(toQString(metric->label), toQString(explanationOf(*metric)));
        tileRow->addWidget(tile, 1);
    }
    auto* grid = new QGridLayout;
    grid->setSpacing(cardGap);
    for (int slot = 0; slot < static_cast<int>(charts_.size()); ++slot) {
        grid->addWidget(cards_.emplace_back(makeChart(cards_.size())), slot / 2, slot % 2);
    }
    QBoxLayout* content = makeColumn(cardGap);
    layout->addLayout(content, 1);
    content->addLayout(tileRow);
    content->addWidget(notice_);
    content->addWidget(new SweepBar(document));
    content->addLayout(grid, 1);

    redraw_.setSingleShot(true);
    redraw_.setTimerType(Qt::PreciseTimer);
    connect(&redraw_, &QTimer::timeout, this, &TunePage::draw);
    connect(&results_, &SweepResults::arrived, this, &TunePage::receive);
}

ChartCard* TunePage::makeChart(std::size_t slot) {
    auto* card = new ChartCard;
    // Two rows of them must fit under the banners on a small screen.
    card->view()->setMinimumHeight(140);
    auto* metrics = new QMenu(tr("Show another metric"), card);
    metrics->setToolTipsVisible(true);
    for (const Metric* metric : allMetrics()) {
        QAction* action = metrics->addAction(toQString(metric->label), this, [this, slot, metric] {
            document().editExperiment(tr("Change chart metric"), [&](Experiment& experiment) {
                experiment.sweep.charts = chartMetricsOf(experiment);
                experiment.sweep.charts.at(slot) = metric;
            });
        });
        action->setToolTip(asToolTip(toQString(explanationOf(*metric))));
        action->setCheckable(true);
        connect(metrics, &QMenu::aboutToShow, action, [this, slot, metric, action] {
            action->setChecked(chartMetricsOf(document().experiment()).at(slot) == metric);
        });
    }
    QAction* first = card->menu()->actions().constFirst();
    card->menu()->insertMenu(first, metrics);
    card->menu()->insertSeparator(first);
    connect(card->view(), &ChartView::pointClicked, this, &TunePage::choosePoint);
    connect(card->view(), &ChartView::legendClicked, this, &TunePage::chooseCurve);
    connect(card, &ChartCard::remedyRequested, &document(), &Document::itemFileRequested);
    return card;
}

void TunePage::choosePoint(const ChartPoint& point) {
    const Sweep& sweep = document().experiment().sweep;
    // The chart may lag behind the curves for a moment.
    if (*point.target >= results_.curves().size()) {
        return;
    }
    const Curve& curve = results_.curves()[*point.target].curve;
    const double value =
        sweep.heatMap ? curve.values.at(std::min(static_cast<std::size_t>(point.x), curve.values.size() - 1))
                      : point.x;
    std::vector<std::pair<std::string, double>> values{{sweep.first.key, value}};
    if (!sweep.second.key.empty()) {
        values.emplace_back(sweep.second.key, valueOf(curve.run, sweep.second.key));
    }
    document().setParameters(values);
}

void TunePage::chooseCurve(int style) {
    const std::string second = document().experiment().sweep.second.key;
    const auto curve = std::ranges::find(results_.curves(), style, &NamedCurve::style);
    if (second.empty()) {
        document().loadPinned(style);
    } else if (curve != results_.curves().end()) {
        document().setParameter(second, valueOf(curve->curve.run, second));
    }
}

void TunePage::refresh(const Pipeline& pipeline) {
    const Experiment& experiment = document().experiment();
    // A model that predicts ratings is evaluated by its error too, which takes the place of recall.
    tiles_.at(1).first =
        &findMetric(experiment.current.model.method->has<RatingPredictor>() ? "rmse" : "user_recall");
    const Metrics charted = joinedMetrics({}, chartMetricsOf(experiment));
    Metrics metrics = charted;
    for (const auto& [metric, tile] : tiles_) {
        if (std::ranges::count(metrics, metric) == 0) {
            metrics.push_back(metric);
        }
    }
    results_.request(pipeline, document().study(), metrics, charted);
    // Other data, or another axis, must not pass for current even for a moment.
    const Key key = pipeline.key()
                        .with(experiment.sweep.first.key)
                        .with(experiment.sweep.second.key)
                        .with(experiment.sweep.heatMap)
                        .with(document().study().shown)
                        .with(document().study().tuningSet() == EvaluationSet::Test);
    lastingNote_ = pipelineKey_ == key ? lastingNote_ : QString();
    if (std::exchange(pipelineKey_, key) != key || results_.complete()) {
        draw();
    } else if (!redraw_.isActive()) {
        redraw_.start(dimAfterMilliseconds);
    }
}

void TunePage::suspend() {
    results_.stop();
    redraw_.stop();
    pipelineKey_ = {};
}

void TunePage::receive(bool current) {
    if (results_.complete() || current) {
        draw();
    } else if (!redraw_.isActive()) {
        redraw_.start(dimAfterMilliseconds);
    }
}

void TunePage::draw() {
    redraw_.stop();
    const Experiment& experiment = document().experiment();
    const Outcome* current = results_.outcomes().find(experiment.current);
    if (current != nullptr && current->estimated) {
        for (const auto& [metric, tile] : tiles_) {
            showEstimate(*tile, *metric, current->evaluation, experiment.current.top);
        }
        notice_->setMessage((QStringList(lastingNote_) + results_.gaps()).join(' ').simplified());
    } else if (current != nullptr) {
        drawHeadline(*current);
    } else {
        for (const auto& [metric, tile] : tiles_) {
            tile->setStale();
        }
    }
    for (std::size_t slot = 0; slot < cards_.size(); ++slot) {
        const Metric& metric = *chartMetricsOf(experiment).at(slot);
        const Chart chart = charts_.at(slot).build(metric, document(), results_);
        const bool blank =
            chart.message.empty() &&
            std::ranges::all_of(chart.series, [](const Series& series) { return series.points.empty(); });
        if (blank && !cards_[slot]->chart().series.empty()) {
            cards_[slot]->setStale();
        } else {
            cards_[slot]->setChart(chart);
        }
        const bool lacksCategories =
            metric.need == DataRequirement::Categories && document().pipeline()->categories() == nullptr;
        cards_[slot]->setRemedy(lacksCategories ? tr("Add an item file…") : QString());
    }
}

void TunePage::drawHeadline(const Outcome& outcome) {
    const Experiment& experiment = document().experiment();
    const PinnedRun* pinned = experiment.findPinned(experiment.baseline);
    const Outcome* baseline = pinned != nullptr ? results_.outcomes().find(pinned->run) : nullptr;
    for (const auto& [metric, tile] : tiles_) {
        const std::optional<double> against =
            baseline != nullptr && !baseline->estimated ? baseline->evaluation.value(*metric) : std::nullopt;
        showAgainst(*tile, *metric, outcome.evaluation.value(*metric), against);
        const QString reference =
            pinned != nullptr && against
                ? tr("\nThe value for the baseline, %1, is %2.")
                      .arg(toQString(pinned->name()), toQString(formatMetric(*metric, against)))
                : QString();
        tile->setHeading(toQString(labelAt(*metric, experiment.current.top)),
                         toQString(explanationOf(*metric)) + reference);
    }
    QStringList notes{toQString(outcome.failure)};
    if (outcome.failure.empty()) {
        lastingNote_ = toQString(outcome.evaluation.newUsersNote(true).value_or(Text()));
        notes = QStringList{lastingNote_, toQString(Text::joined(outcome.evaluation.warnings(), " "))};
    }
    notice_->setMessage((notes + results_.gaps()).join(' ').simplified());
}

} // namespace recscope::ui
