#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/figure_dialog.h"

#include <QBuffer>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPdfWriter>
#include <QPushButton>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace recscope::test {

/// Stands in for the main window.
class FigureKeeper : public QWidget, public ui::FigureMemory {
public:
    std::map<std::string, FigureStyle> styles;

    [[nodiscard]] FigureStyle figureStyle(const std::string& chart) const override {
        return styles.contains(chart) ? styles.at(chart) : FigureStyle();
    }
    void keepFigureStyle(const std::string& chart, const FigureStyle& style) override {
        styles[chart] = style;
    }
};

class FigureTest : public QObject {
    Q_OBJECT

    static Chart curves() {
        return {.id = "curve/k/precision",
                .title = "Accuracy",
                .provenance = "From the sample",
                .x = {.title = "k", .kind = AxisKind::Logarithmic},
                .y = {.title = "Precision", .style = NumberStyle::Percent},
                .series = {{.name = "First",
                            .points = {{.x = 1, .y = 0.1, .interval = {{0.08, 0.12}}},
                                       {.x = 10, .y = 0.34, .interval = {{0.3, 0.38}}},
                                       {.x = 100, .y = 0.25, .interval = {{0.22, 0.28}}}}},
                           {.name = "Second", .style = 1, .points = {{1, 0.3}, {100, 0.1}}}}};
    }

    static Chart chartOfKind(SeriesKind kind) {
        const Axis categories{.kind = AxisKind::Categories, .ticks = {{0, "a"}, {1, "b"}}};
        Chart chart{.x = categories, .y = kind == SeriesKind::HeatMap ? categories : Axis()};
        for (const int style : {0, 1}) {
            const auto y = static_cast<double>(style);
            chart.series.push_back({.name = "Run",
                                    .kind = kind,
                                    .style = style,
                                    .points = {{.x = 0, .y = y, .shade = y}, {.x = 1, .y = y, .shade = 2}}});
        }
        return chart;
    }

    static QImage pictureOfPdf(const QByteArray& pdf) {
        return QImage::fromData(poppler("pdftoppm", {"-png", "-r", "72", "-"}, pdf));
    }

    static QString textOfSvg(const QByteArray& svg) {
        QXmlStreamReader reader(svg);
        QString drawn;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
                drawn += reader.readElementText();
            }
        }
        return reader.hasError() ? reader.errorString() : drawn;
    }

    static QString drawnText(const Chart& chart, const FigureStyle& style) {
        return textOfSvg(ui::exportChart(chart, ui::ChartFormat::Svg, style));
    }

    static void fill(const QWidget& dialog, const QString& name, const QString& text) {
        for (QLineEdit* field : dialog.findChildren<QLineEdit*>()) {
            if (field->accessibleName() == name) {
                field->setText(text);
                return;
            }
        }
        throw std::out_of_range("No field is named " + name.toStdString());
    }

    static QPushButton& buttonOf(const QWidget& dialog, const QString& text) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->text() == text) {
                return *button;
            }
        }
        throw std::out_of_range("No button says " + text.toStdString());
    }

    static QString refusalOf(const QWidget& dialog) {
        for (const QLabel* label : dialog.findChildren<QLabel*>()) {
            if (label->property("role") == "bad") {
                return label->text();
            }
        }
        return {};
    }

private slots:
    static void everyFormatHasTheSizeAskedFor() {
        const FigureStyle style{.widthMm = 85, .heightMm = 60.5, .dpi = 600};
        const QImage png = QImage::fromData(ui::exportChart(curves(), ui::ChartFormat::Png, style));
        QCOMPARE(png.size(), QSize(2008, 1429));
        VERIFY_NEAR(png.dotsPerMeterX() * 0.0254, 600, 0.02);
        VERIFY_CONTAINS(ui::exportChart(curves(), ui::ChartFormat::Svg, style),
                        "width=\"85mm\" height=\"60.5mm\"");
        const QByteArray pdf = ui::exportChart(curves(), ui::ChartFormat::Pdf, style);
        VERIFY_CONTAINS(poppler("pdfinfo", {"-"}, pdf), "240.945 x 171.496 pts");
    }

    static void labelsHaveTheirPointSize() {
        const auto widthAt = [](double points, double widthMm) {
            const QByteArray pdf =
                ui::exportChart(curves(), ui::ChartFormat::Pdf, {.widthMm = widthMm, .fontPoints = points});
            const auto box = QRegularExpression("xMin=\"([\\d.]+)\".* xMax=\"([\\d.]+)\".*>Second<")
                                 .match(poppler("pdftotext", {"-bbox", "-", "-"}, pdf));
            return box.captured(2).toDouble() - box.captured(1).toDouble();
        };
        QFont font("Inter");
        font.setPixelSize(1000);
        const double perPoint = QFontMetricsF(font).horizontalAdvance("Second") / 1000;
        VERIFY_NEAR(widthAt(8, 85), 8 * perPoint, 0.3);
        VERIFY_NEAR(widthAt(12, 190), 12 * perPoint, 0.3);
    }

    static void theStyleChoosesTheWords() {
        const QString plain = drawnText(curves(), {});
        QVERIFY(plain.contains("Accuracy") && plain.contains("First") && plain.contains("From the sample"));
        const QString styled = drawnText(curves(), {.legend = LegendPlace::None,
                                                    .footnote = false,
                                                    .title = "",
                                                    .xLabel = "X axis",
                                                    .yLabel = "Y axis",
                                                    .xFrom = 10,
                                                    .xTo = 1000,
                                                    .yFrom = 0,
                                                    .yTo = 1});
        QVERIFY2(styled.startsWith("X axisY axis"), qPrintable(styled));
        QVERIFY2(styled.contains("100%") && styled.contains("1,000") && !styled.contains("First"),
                 qPrintable(styled));
    }

    static void legendsWrapWhereverTheyAre() {
        Chart chart = curves();
        chart.series[0].name =
            "ItemCF-DP, k 25, threshold 0.5, popularity penalty 0.3, then MMR with weight 0.7";
        for (const LegendPlace place : {LegendPlace::Top, LegendPlace::Bottom, LegendPlace::Right}) {
            const FigureStyle style{.widthMm = 85, .heightMm = 70, .legend = place};
            const ui::ChartLayout layout(chart, ui::figureLayoutSize(style), {}, style);
            const ui::LegendEntry& entry = layout.legend.front();
            QVERIFY(entry.lines.size() > 1);
            QCOMPARE(entry.lines.join("").remove(' '), readable(chart.series[0].name).remove(' '));
            QVERIFY(layout.whole.contains(entry.area) && !entry.area.intersects(layout.legend.back().area));
            QCOMPARE(entry.area.bottom() < layout.plot.top(), place == LegendPlace::Top);
            QCOMPARE(entry.area.top() > layout.plot.bottom(), place == LegendPlace::Bottom);
            QCOMPARE(entry.area.left() > layout.plot.right(), place == LegendPlace::Right);
        }
    }

    /// An SVG from Qt has no clip that would hide them.
    static void linesEndAtTheEdgeOfARange() {
        const FigureStyle style{.xFrom = 3, .xTo = 50, .yFrom = 0.2, .yTo = 0.3};
        const Chart chart = curves();
        const ui::ChartLayout layout(chart, ui::figureLayoutSize(style), {}, style);
        QTransform placed;
        QRectF inked;
        QXmlStreamReader reader(ui::exportChart(chart, ui::ChartFormat::Svg, style));
        while (!reader.atEnd()) {
            reader.readNext();
            const QXmlStreamAttributes attributes = reader.attributes();
            const QStringList matrix = attributes.value("transform").toString().remove(')').split(',');
            placed = matrix.size() == 6
                         ? QTransform::fromTranslate(matrix[4].toDouble(), matrix[5].toDouble())
                         : placed;
            QPolygonF shape;
            const QString outline = attributes.value("points").toString() + attributes.value("d").toString();
            for (const QRegularExpressionMatch& point :
                 QRegularExpression("([-\\d.]+),([-\\d.]+)").globalMatch(outline)) {
                shape << placed.map(QPointF(point.captured(1).toDouble(), point.captured(2).toDouble()));
            }
            inked |= shape.boundingRect().top() > layout.legend.back().area.bottom() ||
                             shape.boundingRect().height() > 20
                         ? shape.boundingRect()
                         : QRectF();
        }
        QVERIFY(!inked.isEmpty());
        QVERIFY(layout.plot.adjusted(-1, -1, 1, 1).contains(inked));
    }

    static void blackAndWhiteHasNoColourAndStaysVectors() {
        const FigureStyle style{.dpi = 96, .blackAndWhite = true};
        for (const Chart& chart : {curves(), chartOfKind(SeriesKind::Columns), chartOfKind(SeriesKind::Dots),
                                   chartOfKind(SeriesKind::HeatMap)}) {
            QVERIFY(ui::chartImage(chart, style).allGray());
            QVERIFY(!ui::chartImage(chart, {.dpi = 96}).allGray());
            QVERIFY(!ui::exportChart(chart, ui::ChartFormat::Pdf, style).contains("/Subtype /Image"));
            const QByteArray svg = ui::exportChart(chart, ui::ChartFormat::Svg, style);
            QVERIFY(!svg.contains("<image") && !svg.contains("href") && !svg.contains("url("));
        }
        QVERIFY(ui::exportChart(curves(), ui::ChartFormat::Svg, style).contains("stroke-dasharray"));
    }

    static void aFigureLooksTheSameAtAnyResolution() {
        const auto pageAt = [](int resolution) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            QPdfWriter pdf(&buffer);
            pdf.setResolution(resolution);
            pdf.setPageMargins({});
            QPainter painter(&pdf);
            ui::paintFigure(painter, QRectF(resolution, resolution, 6 * resolution, 5 * resolution), curves(),
                            {});
            const bool restored = painter.transform().isIdentity() && !painter.hasClipping();
            painter.end();
            return restored ? pictureOfPdf(buffer.data()).convertToFormat(QImage::Format_Grayscale8)
                            : QImage();
        };
        const QImage coarse = pageAt(72);
        const QImage fine = pageAt(1200);
        QVERIFY(!coarse.isNull() && coarse.size() == fine.size());
        int inked = 0;
        int different = 0;
        for (int y = 0; y < coarse.height(); ++y) {
            for (int x = 0; x < coarse.width(); ++x) {
                inked += static_cast<int>(qGray(coarse.pixel(x, y)) < 200);
                different +=
                    static_cast<int>(std::abs(qGray(coarse.pixel(x, y)) - qGray(fine.pixel(x, y))) > 55);
            }
        }
        QVERIFY2(inked > 1000 && different < inked / 20,
                 qPrintable(QString("%1 for %2").arg(different).arg(inked)));
    }

    static void usersTextStaysTextInPrint() {
        for (const QString text : {"<img src=x>", "=1+1", "50% & $_{}", "a|b\\n", "~^#*[]", "two\nlines",
                                   "−1 ± 2 – 3", "挪威的森林", "\"><script>"}) {
            Chart chart = chartOfKind(SeriesKind::Columns);
            chart.x.ticks[0].label = chart.series[0].name = chart.provenance = text.toStdString();
            const FigureStyle style{.title = text.toStdString(), .xLabel = text.toStdString()};
            const QString bare = text.simplified().remove(' ');
            QCOMPARE(drawnText(chart, style).remove(' ').count(bare), 5);
            const QString read =
                poppler("pdftotext", {"-raw", "-", "-"}, ui::exportChart(chart, ui::ChartFormat::Pdf, style));
            QVERIFY2(read.simplified().remove(' ').count(bare) == 5, qPrintable(read));
        }
    }

    static void aFontsNameCannotAddMarkup() {
        const QByteArray svg = ui::exportChart(curves(), ui::ChartFormat::Svg, {.font = "Some\"><b>Serif"});
        VERIFY_CONTAINS(svg, "font-family=\"'SomebSerif', sans-serif\"");
        VERIFY_CONTAINS(textOfSvg(svg), "Accuracy");
    }

    /// A study may hold a range that suited other data.
    static void whatCannotBeDrawnIsIgnoredOrRefused() {
        const QImage plain = ui::chartImage(curves(), {.dpi = 72});
        QCOMPARE(ui::chartImage(curves(), {.dpi = 72, .xFrom = -1, .yFrom = 5}), plain);
        QCOMPARE(ui::chartImage(curves(), {.dpi = 72, .xTo = qQNaN(), .yFrom = -1e308, .yTo = 1e308}), plain);
        VERIFY_CONTAINS(
            errorOf([] { ui::chartImage(curves(), {.widthMm = 420, .heightMm = 420, .dpi = 1200}); }),
            "19,843 × 19,843 pixels is too large");
    }

    static void theDialogSaysWhatIsWrong() {
        const std::vector<std::pair<QStringList, QString>> cases{
            {{"Width", "10"}, "Width must be a number from 50 to 420"},
            {{"Y from", "many"}, "Y from must be a number"},
            {{"Y from", "30", "Y to", "30"}, "must start below where it ends"},
            {{"Y from", "90"}, "too far from the data"},
            {{"X from", "0"}, "logarithmic"},
            {{"Width", "420", "Height", "420", "Resolution", "1200"}, "too large for memory"},
            {{"Height", "50", "Font size", "24"}, "too little room"}};
        for (const auto& [entries, refusal] : cases) {
            const ui::FigureDialog dialog(curves(), {}, nullptr);
            QVERIFY(buttonOf(dialog, "Export…").isEnabled());
            for (qsizetype entry = 0; entry < entries.size(); entry += 2) {
                fill(dialog, entries[entry], entries[entry + 1]);
            }
            VERIFY_CONTAINS(refusalOf(dialog), refusal);
            QVERIFY(!buttonOf(dialog, "Export…").isEnabled() &&
                    !buttonOf(dialog, "Keep settings").isEnabled());
        }
    }

    static void theDialogGivesBackWhatItWasGiven() {
        Chart chart = curves();
        chart.x = {.style = NumberStyle::Date};
        const FigureStyle style{85,
                                60,
                                600,
                                "Absent Serif",
                                7,
                                LegendPlace::Bottom,
                                true,
                                false,
                                "",
                                "When",
                                {},
                                946'684'800e3,
                                978'352'200e3,
                                0.125,
                                0.5};
        const ui::FigureDialog dialog(chart, style, nullptr);
        fill(dialog, "Width", "86");
        QCOMPARE(refusalOf(dialog), "");
        FigureStyle expected = style;
        expected.widthMm = 86;
        QVERIFY(dialog.figureStyle() == expected);
        QVERIFY(dialog.width() <= 1280 &&
                std::max(dialog.height(), dialog.minimumSizeHint().height()) <= 660);
    }

    static void choicesAreKeptUnlessCancelled() {
        Workbench bench;
        FigureKeeper keeper;
        auto* card = new ui::ChartCard;
        card->setParent(new QWidget(&keeper));
        card->setChart(curves());
        const auto open = [&]() -> ui::FigureDialog& {
            bench.trigger(*card->menu(), "Export figure");
            return *keeper.findChildren<ui::FigureDialog*>().constLast();
        };
        const ui::FigureDialog& cancelled = open();
        fill(cancelled, "Width", "100");
        buttonOf(cancelled, "Cancel").click();
        QVERIFY(keeper.styles.empty());

        const ui::FigureDialog& kept = open();
        fill(kept, "Y to", "50%");
        buttonOf(kept, "Keep settings").click();
        QVERIFY(keeper.styles.at("curve/k/precision") == FigureStyle{.yTo = 0.5});

        const ui::FigureDialog& exported = open();
        fill(exported, "Width", "127");
        const Scratch scratch;
        QMenu presser;
        presser.addAction("Press", &buttonOf(exported, "Export…"), &QPushButton::click);
        bench.trigger(presser, "Press", scratch.path("figure"));
        QCOMPARE(QImage(scratch.path("figure.png").c_str()).width(), 1500);
        QVERIFY((keeper.styles.at("curve/k/precision") == FigureStyle{.widthMm = 127, .yTo = 0.5}));
    }
};

const bool figureSuite = registerSuite<FigureTest>(__FILE__);

} // namespace recscope::test

#include "figure_test.moc"
