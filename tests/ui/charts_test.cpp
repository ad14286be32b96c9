#include "tests/support/suite.h"
#include "ui/charts/chart_export.h"
#include "ui/charts/chart_painter.h"
#include "ui/charts/chart_view.h"

#include <QPainter>
#include <QToolTip>
#include <QXmlStreamReader>

namespace recscope::test {

class ChartsTest : public QObject {
    Q_OBJECT

    static Chart lineChart() {
        return {.title = "Title",
                .x = {.title = "k", .kind = AxisKind::Logarithmic},
                .y = {.title = "Precision", .style = NumberStyle::Percent},
                .series = {{.name = "Run",
                            .kind = SeriesKind::Line,
                            .points = {{1, 0.1}, {10, 0.34}, {100, 0.25}},
                            .bold = true}}};
    }

    /// Three columns and three rows, of which the middle cell and the last row are still to come.
    static Chart heatMap() {
        Chart chart{
            .x = {.title = "k", .kind = AxisKind::Categories, .ticks = {{0, "10"}, {1, "20"}, {2, "40"}}},
            .y = {.title = "alpha", .kind = AxisKind::Categories, .ticks = {{0, "a"}, {1, "b"}, {2, "c"}}},
            .shade = {.title = "Recall", .style = NumberStyle::Percent},
            .series = {{.name = "Grid", .kind = SeriesKind::HeatMap}},
            .clickable = true};
        for (const QPointF cell : {QPointF(0, 0), {1, 0}, {2, 0}, {0, 1}, {2, 1}}) {
            chart.series[0].points.push_back(
                {.x = cell.x(), .y = cell.y(), .shade = (cell.x() + 3 * cell.y()) / 8});
        }
        return chart;
    }

    static QColor paintedAt(const ui::ChartLayout& layout, QPointF pixel) {
        QImage image(layout.whole.size().toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        ui::paintChart(painter, layout, ui::coloursOf(ui::Theme::Light));
        return image.pixelColor(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
    }

    static QString ticksOf(const Axis& axis, const std::vector<double>& values) {
        QStringList labels;
        const ui::AxisScale scale(axis, values, std::nullopt, 200, 40);
        for (const Tick& tick : scale.ticks()) {
            labels << readable(tick.label);
        }
        return labels.join(' ');
    }

private slots:
    static void aCrowdedLegendTakesTheSubtitlesLineBeforeNamesAreCut() {
        Chart chart = lineChart();
        chart.subtitle = "higher is better";
        const ui::ChartLayout roomy(chart, {470, 190});
        QVERIFY(roomy.subtitle.top() >= roomy.title.bottom());
        chart.series.front().name = "ItemCF, k 10";
        chart.series.resize(6, Series(chart.series.front()));
        chart.series.back().name = "Popular";
        const ui::ChartLayout crowded(chart, {470, 190});
        QCOMPARE(crowded.legend.size(), 6U);
        for (const ui::LegendEntry& entry : crowded.legend) {
            QCOMPARE(entry.lines, QStringList(readable(chart.series[entry.series].name)));
            QVERIFY(!entry.area.intersects(crowded.subtitle.adjusted(0, 0, 0, -1)) &&
                    entry.area.bottom() < crowded.plot.top());
        }
        QVERIFY(!crowded.subtitle.intersects(crowded.title));
    }

    static void ticksThatWouldOverlapAreThinned() {
        Chart chart = lineChart();
        const std::vector<ChartPoint>& points = chart.series.front().points;
        chart.x = {};
        for (int place = 0; place < 5; ++place) {
            chart.x.ticks.push_back({std::lerp(points.front().x, points.back().x, place / 4.0), "2024-02"});
        }
        QCOMPARE(ui::ChartLayout(chart, {700, 300}).x().ticks().size(), 5U);
        QVERIFY(ui::ChartLayout(chart, {240, 300}).x().ticks().size() <= 3);
    }

    static void ticksAreRound() {
        QCOMPARE(ticksOf({.style = NumberStyle::Percent}, {0.187, 0.326}), "20% 25% 30%");
        QCOMPARE(ticksOf({}, {0.791, 0.868}), "0.80 0.82 0.84 0.86");
        QCOMPARE(ticksOf({.style = NumberStyle::Count, .fromZero = true}, {348'971}), "0 100k 200k 300k");
        QCOMPARE(ticksOf({.kind = AxisKind::Logarithmic, .style = NumberStyle::Count}, {1, 3706}),
                 "1 10 100 1k");
        QCOMPARE(ticksOf({.style = NumberStyle::Date}, {956'703'932e3, 1'046'454'590e3}), "2001 2002 2003");
        QCOMPARE(ticksOf({}, {5, 5}), "4.6 4.8 5.0 5.2 5.4");
    }

    /// Qt Charts draws the lines and the labels, and the layout places all else. They must agree.
    static void linesAndLabelsLieWhereTheLayoutSays() {
        const Chart chart = lineChart();
        const ui::ChartLayout layout(chart, {600, 400});
        const ui::Colours& colours = ui::coloursOf(ui::Theme::Light);
        QImage image(600, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        ui::paintChart(painter, layout, colours);
        const auto colourAt = [&](QPointF pixel) {
            return image.pixelColor(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
        };
        QCOMPARE(colourAt(layout.pixelOf({std::sqrt(10), 0.22})), colours.ofStyle(0));
        QVERIFY(layout.yTicks().size() > 2);
        for (const Tick& tick : layout.yTicks()) {
            const QPointF onGrid(layout.plot.left(), layout.pixelOf({1, tick.value}).y());
            const auto inkBeside = [&](double down) {
                const QImage strip = image.copy(QRectF(onGrid + QPointF(-26, down), QSizeF(22, 1)).toRect());
                return !strip.allGray();
            };
            QVERIFY(inkBeside(-3) && inkBeside(2) && !inkBeside(-8) && !inkBeside(8));
        }
    }

    static void usersTextStaysText() {
        const QStringList texts{"<img src=x>", "=1+1", "50% & $_{}", "挪威的森林", "<unknown>"};
        Chart chart{.title = texts[0].toStdString(),
                    .subtitle = texts[1].toStdString(),
                    .provenance = texts[2].toStdString(),
                    .x = {texts[3].toStdString()},
                    .y = {.kind = AxisKind::Categories},
                    .series = {{.name = texts[4].toStdString(), .kind = SeriesKind::Bars}}};
        for (const QString& text : texts + texts) {
            const auto place = static_cast<double>(chart.y.ticks.size());
            chart.y.ticks.push_back({place, text.toStdString()});
            chart.series[0].points.push_back({place + 1, place});
        }
        const QByteArray svg = ui::exportChart(chart, ui::ChartFormat::Svg);
        QVERIFY(!svg.contains("<image"));
        QXmlStreamReader reader(svg);
        QString drawn;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
                drawn += reader.readElementText();
            }
        }
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        for (const QString& text : texts) {
            QVERIFY2(drawn.count(text) == 3, qPrintable(drawn));
        }
        VERIFY_CONTAINS(ui::exportChart(chart, ui::ChartFormat::Csv), "\n<unknown>,2,'=1+1,50% & $_{}\n");
    }

    static void pdfIsOnePageOfVectors() {
        const QByteArray pdf = ui::exportChart(lineChart(), ui::ChartFormat::Pdf);
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Count 1") && pdf.contains("/FontFile"));
        QVERIFY(!pdf.contains("/Subtype /Image"));
    }

    static void hoverGivesValuesAndADragZooms() {
        ui::ChartView view;
        view.setChart(lineChart());
        view.resize(600, 400);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const QPoint peak = view.chartLayout().pixelOf({10, 0.34}).toPoint();
        QTest::mouseMove(view.windowHandle(), peak);
        QTRY_VERIFY(QToolTip::text().contains("Run\nk: 10\nPrecision: 34.00%"));

        const QPoint corner = view.chartLayout().pixelOf({100, 0.2}).toPoint();
        QTest::mousePress(&view, Qt::LeftButton, {}, peak);
        QTest::mouseMove(&view, corner);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, corner);
        VERIFY_NEAR(view.chartLayout().y().span().low, 0.2, 0.002);
        VERIFY_NEAR(std::exp(view.chartLayout().x().span().low), 10, 0.2);
        QTest::mouseDClick(&view, Qt::LeftButton);
        QVERIFY(!view.isZoomed());
    }

    static void intervalsAreBandsOrWhiskers() {
        Chart chart = lineChart();
        const auto isInked = [&](double x, double y) {
            const ui::ChartLayout layout(chart, {600, 400});
            return paintedAt(layout, layout.pixelOf({x, y})) != Qt::white;
        };
        chart.series[0].points[1].interval = {0.21, 0.62};
        QVERIFY(ui::ChartLayout(chart, {600, 400}).y().span().high > 0.62);
        QVERIFY(isInked(10, 0.47) && !isInked(12, 0.47));
        chart.series[0].points[2].interval = {0.21, 0.62};
        QVERIFY(isInked(12, 0.47) && !isInked(8, 0.47));
        VERIFY_CONTAINS(ui::exportChart(chart, ui::ChartFormat::Csv),
                        "series,k,Precision,source,low,high\nRun,1,0.1,,,\nRun,10,0.34,,0.21,0.62\n");
        chart.series[0].dashed = true;
        QVERIFY(!isInked(5, 0.22));
        chart.series[0].ghost = true;
        QVERIFY(!isInked(12, 0.47) && !isInked(10, 0.47));
    }

    static void theIntervalOfABarRunsAlongX() {
        ui::ChartView view;
        view.setChart({.y = {.kind = AxisKind::Categories},
                       .series = {{.kind = SeriesKind::Bars, .points = {{.x = 2, .interval = {{1, 9}}}}}}});
        view.show();
        QVERIFY(view.chartLayout().x().span().high > 9 && view.chartLayout().y().span().high < 1);
        QVERIFY(paintedAt(view.chartLayout(), view.chartLayout().pixelOf({7.3, 0})) != Qt::white);
        QTest::keyClick(&view, Qt::Key_Right);
        VERIFY_CONTAINS(QToolTip::text(), "95% confidence interval 1 to 9");
    }

    static void boldDotsLieOnTopAndTakeARing() {
        const Chart chart{
            .series = {{.kind = SeriesKind::Dots, .style = 1, .points = {{0, 0}, {1.3, 1.3}, {2, 2}}},
                       {.kind = SeriesKind::Dots, .points = {{1.3, 1.3}}, .bold = true, .ringAt = 1.3}}};
        const ui::ChartLayout layout(chart, {600, 400});
        const QPointF centre = layout.pixelOf({1.3, 1.3});
        QCOMPARE(paintedAt(layout, centre), ui::coloursOf(ui::Theme::Light).ofStyle(0));
        QVERIFY(paintedAt(layout, centre + QPointF(9, 0)) != Qt::white);
        QVERIFY((layout.pointNear(centre) == ui::PointRef{1, 0}));
    }

    static void cellsAreShadedAndMayBeMissing() {
        Chart chart = heatMap();
        chart.cursor = 1;
        chart.series[0].ringAt = 2;
        const ui::ChartLayout layout(chart, {600, 400});
        const auto groundOf = [&](double x, double y) {
            return paintedAt(layout, layout.cellOf({x, y}).topLeft() + QPointF(8, 8));
        };
        QVERIFY(qGray(groundOf(0, 0).rgb()) > qGray(groundOf(2, 0).rgb()));
        QVERIFY(qGray(groundOf(2, 0).rgb()) > qGray(groundOf(2, 1).rgb()));
        QCOMPARE(groundOf(1, 1), Qt::white);
        QVERIFY(!layout.pointNear(layout.pixelOf({1, 1})));
        QCOMPARE(paintedAt(layout, layout.pixelOf({0.5, 2})), ui::coloursOf(ui::Theme::Light).text);
        VERIFY_CONTAINS(ui::exportChart(chart, ui::ChartFormat::Svg), ">62.5%<");
        VERIFY_CONTAINS(ui::exportChart(chart, ui::ChartFormat::Csv),
                        "k,alpha,Recall,source\nGrid,10,a,0,\n");
    }

    static void cellsAnswerToKeysAndClicks() {
        ui::ChartView view;
        view.setChart(heatMap());
        view.resize(600, 400);
        view.show();
        std::vector<double> clicked;
        connect(&view, &ui::ChartView::pointClicked,
                [&](const ChartPoint& cell) { clicked.push_back(cell.shade); });
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            QTest::keyClick(&view, key);
        }
        VERIFY_CONTAINS(QToolTip::text(), "k: 40\nalpha: b\nRecall: 62.50%");
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.chartLayout().pixelOf({1.4, 0.4}).toPoint());
        QCOMPARE(clicked, (std::vector{0.625, 0.125}));
    }

    static void aCutGoesWhereItIsDragged() {
        Chart chart = lineChart();
        chart.cut = 0.2;
        const ui::ChartLayout layout(chart, {600, 400});
        VERIFY_NEAR(layout.cutAt(*layout.cutPixel()), 0.2, 1e-9);
        QVERIFY(layout.cutAt(-100) < layout.y().span().high);
    }
};

const bool chartsSuite = registerSuite<ChartsTest>(__FILE__);

} // namespace recscope::test

#include "charts_test.moc"
