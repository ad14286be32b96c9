#include "engine/data/summary.h"
#include "engine/evaluation/evaluation.h"
#include "engine/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace recscope::test {

/// Holds the product to the sources' published results, and to those of an independent implementation.
class ReferenceTest : public QObject {
    Q_OBJECT

    static double metricOf(const Pipeline& pipeline, const Run& run, const char* metric,
                           CacheDepth cacheDepth = {}) {
        return evaluate(pipeline, run, {&findMetric(metric)}, {}, cacheDepth)
            .values.at(metric)
            .all.value_or(qQNaN());
    }

    std::shared_ptr<const Dataset> firstFold_;
    std::shared_ptr<const Dataset> oneMillion_;
    std::shared_ptr<StageCache> cache_ = std::make_shared<StageCache>();

private slots:
    void initTestCase() {
        firstFold_ = importDataset({.data = realData("ml-100k"), .test = realData("ml-100k/u1.test")});
        oneMillion_ = importDataset({.data = realData("ml-1m")});
    }

    static void layoutsHaveTheirKnownSizes() {
        for (const auto& [name, expected] :
             std::map<std::string, std::vector<std::size_t>>{{"ml-100k", {943, 1682, 100'000, 18}},
                                                             {"ml-1m", {6040, 3706, 1'000'209, 18}},
                                                             {"ml-latest-small", {610, 9724, 100'836, 19}}}) {
            const Pipeline pipeline(importDataset({.data = realData(name)}), {});
            const Summary summary =
                summarise(pipeline.dataset(), *pipeline.prepared({}), pipeline.categories());
            QCOMPARE(std::vector({summary.extent.users, summary.extent.items, summary.extent.rows,
                                  summary.categories}),
                     expected);
        }
    }

    static void firstFold_data() {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonArray cases =
            QJsonDocument::fromJson(readFile(RECSCOPE_SOURCE_DIR "/tests/data/expected-ml-100k-u1.json"))
                .array();
        QCOMPARE(cases.size(), 16);
        for (const auto& each : cases) {
            QTest::newRow(qPrintable(each[u"model"].toString() + ' ' + each[u"rerank"].toString()))
                << each.toObject();
        }
    }

    void firstFold() {
        QFETCH(QJsonObject, expected);
        const Run run =
            parseRun(expected["model"].toString().toStdString(), expected["rerank"].toString().toStdString(),
                     static_cast<std::size_t>(expected["top"].toInt()));
        const Evaluation evaluation =
            evaluate({firstFold_, {.split = defaultSplit(*firstFold_)}, cache_}, run, allMetrics());
        const QJsonObject metrics = expected["metrics"].toObject();
        for (const QString& key : metrics.keys()) {
            const double value = metrics[key].toDouble();
            const double margin =
                key == "coverage" || key == "long_tail" ? 0.003 : std::max(0.005 * value, 0.0006);
            QVERIFY2(std::abs(evaluation.values.at(key.toStdString()).all.value_or(-1) - value) <= margin,
                     qPrintable(key));
        }
    }

    static void theBooksTable_data() {
        QTest::addColumn<QList<double>>("printed");
        const auto row = [](const char* model, const QList<double>& printed) {
            QTest::newRow(model) << printed;
        };
        // Precision, recall and coverage in percent, and popularity.
        row("random", {0.63, 0.31, 100, 4.386});
        row("popular", {12.79, 6.18, 2.60, 7.724});
        row("usercf:k=5", {16.99, 8.21, 51.33, 6.813});
        row("usercf:k=10", {20.59, 9.95, 41.49, 6.979});
        row("usercf:k=20", {22.99, 11.11, 33.17, 7.102});
        row("usercf:k=40", {24.50, 11.83, 25.87, 7.203});
        row("usercf:k=80", {25.20, 12.17, 20.29, 7.290});
        row("usercf:k=160", {24.90, 12.03, 15.21, 7.369});
        row("usercf:k=80,iif=true", {25.34, 12.24, 21.29, 7.262});
        row("itemcf:k=5", {21.47, 10.37, 21.74, 7.172});
        row("itemcf:k=10", {22.28, 10.76, 18.84, 7.255});
        row("itemcf:k=20", {22.24, 10.74, 16.93, 7.339});
        row("itemcf:k=40", {21.68, 10.47, 15.31, 7.391});
        row("itemcf:k=80", {20.64, 9.97, 13.64, 7.413});
        row("itemcf:k=160", {19.37, 9.36, 11.77, 7.385});
        row("itemcf:k=10,normalize=true", {22.73, 10.98, 23.73, 7.157});
    }

    void theBooksTable() {
        QFETCH(QList<double>, printed);
        const Pipeline pipeline(oneMillion_, {.split = parseSplit("kfold:folds=8")}, cache_);
        const auto metricValue = [&](const char* metric) {
            return metricOf(pipeline, parseRun(QTest::currentDataTag()), metric, {.model = 160});
        };
        VERIFY_NEAR(100 * metricValue("precision"), printed[0], 0.6);
        VERIFY_NEAR(100 * metricValue("recall"), printed[1], 0.3);
        VERIFY_NEAR(100 * metricValue("coverage"), printed[2], 1.5);
        VERIFY_NEAR(metricValue("popularity"), printed[3], 0.04);
    }

    /// The book prints a coverage of 19.70, which its own description does not give.
    void iufMatchesTheIndependentImplementation() {
        const Pipeline pipeline(oneMillion_, {.split = parseSplit("kfold:folds=8")}, cache_);
        VERIFY_NEAR(100 * metricOf(pipeline, parseRun("itemcf-iuf"), "precision"), 22.4, 0.6);
        VERIFY_NEAR(100 * metricOf(pipeline, parseRun("itemcf-iuf"), "coverage"), 17.7, 1.5);
    }

    void seededModelsOnTheFirstFold() {
        const Pipeline pipeline(firstFold_, {.split = defaultSplit(*firstFold_)}, cache_);
        for (const auto& [model, precision] : std::map<std::string, double>{
                 {"lfm", 0.5}, {"ials", 0.49}, {"bpr", 0.468}, {"userknn", 0.182}}) {
            VERIFY_NEAR(metricOf(pipeline, parseRun(model), "precision"), precision, 0.015);
        }
        for (const auto& [model, rmse] : std::map<std::string, double>{
                 {"userknn", 0.945}, {"itemknn", 0.926}, {"mf", 0.945}, {"mfcluster", 0.932}}) {
            VERIFY_NEAR(metricOf(pipeline, parseRun(model), "rmse"), rmse, 0.005);
        }
    }

    /// On the first of the book's eight folds, because all eight take minutes.
    void lfmRisesWithItsRatioWhileCoverageFalls() {
        const Pipeline pipeline(oneMillion_, {.split = parseSplit("kfold:folds=8")}, cache_);
        const auto percent = [&](const Run& run, const char* metric) {
            return 100 * pipeline.measurement({run}, findMetric(metric), {})->all.value_or(0);
        };
        double lastPrecision = 0;
        double lastCoverage = 100;
        for (const auto& [ratio, expected] :
             std::map<double, double>{{1, 22.5}, {3, 26.4}, {10, 27.1}, {20, 26.2}}) {
            const Run run = withValue(parseRun("lfm"), "ratio", ratio);
            VERIFY_NEAR(percent(run, "precision"), expected, 1.2);
            QVERIFY(ratio > 10 ||
                    percent(run, "precision") > std::exchange(lastPrecision, percent(run, "precision")));
            QVERIFY(percent(run, "coverage") < std::exchange(lastCoverage, percent(run, "coverage")));
        }
        VERIFY_NEAR(percent(parseRun("personalrank"), "precision"), 14.4, 0.6);
    }

    static void dongAndWangsOrder() {
        const Pipeline pipeline(importDataset({.data = realData("ml-latest-small-2016")}),
                                {.split = parseSplit("userfolds"), .minSupport = 5});
        const double itemBased = metricOf(pipeline, parseRun("itemknn:shrink=0"), "rmse");
        QVERIFY(metricOf(pipeline, parseRun("mean:damping=0"), "rmse") > itemBased);
        QVERIFY(metricOf(pipeline, parseRun("mfcluster"), "rmse") < itemBased);
    }

    void factorisationIsAsGoodAsSurprises() {
        const Protocol fiveFolds{.split = parseSplit("kfold:folds=5")};
        QVERIFY(metricOf({importDataset({.data = realData("ml-100k")}), fiveFolds}, parseRun("mf"), "rmse") <=
                0.934 + 0.005);
        QVERIFY(metricOf({oneMillion_, fiveFolds, cache_}, parseRun("mf"), "rmse") <= 0.873 + 0.005);
    }

    static void anellisSplit() {
        const auto dataset =
            importDataset({.data = realData("ml-1m"), .test = realData("ml-1m-anelli/test.tsv")});
        const Pipeline pipeline(dataset,
                                {.filters = {.minRating = 4, .core = 10}, .split = defaultSplit(*dataset)});
        const Extent extent = pipeline.prepared({})->afterCore;
        QCOMPARE(std::vector({extent.users, extent.items, extent.rows}),
                 std::vector<std::size_t>({5949, 2810, 571'531}));
        VERIFY_NEAR(metricOf(pipeline, parseRun("ease:regularization=238.56"), "ndcg"), 0.336, 0.0005);
        QVERIFY(metricOf(pipeline, parseRun("ials:factors=128"), "ndcg") >= 0.310);
    }

    void calibratedEaseBeatsLiusMethod() {
        const Pipeline pipeline(oneMillion_, {}, cache_);
        const auto lead = [&](const char* metric) {
            return metricOf(pipeline, parseRun("ease:regularization=1000", "calibrated:weight=0.5"), metric) -
                   metricOf(pipeline, parseRun("itemcf-dp"), metric);
        };
        VERIFY_NEAR(lead("precision"), 0.372 - 0.315, 0.01);
        VERIFY_NEAR(lead("satisfaction"), 0.911 - 0.868, 0.01);
    }

    static void liusGains_data() {
        QTest::addColumn<double>("threshold");
        // In percent, over ItemCF, over normalised ItemCF, and over a threshold of 0.
        QTest::addColumn<QList<double>>("independent");
        QTest::addColumn<QList<double>>("published");
        QTest::newRow("ml-100k") << 0.6 << QList{8.0, 7.1, 4.2} << QList{8.0, 7.1, 4.8};
        QTest::newRow("ml-1m") << 0.4 << QList{6.1, 4.9, 3.0} << QList{6.7, 5.2, 3.1};
    }

    void liusGains() {
        QFETCH(double, threshold);
        QFETCH(QList<double>, independent);
        QFETCH(QList<double>, published);
        const Pipeline pipeline(importDataset({.data = realData(QTest::currentDataTag())}), {}, cache_);
        const auto atThreshold = [](double value) {
            return withValue(parseRun("itemcf-dp"), "rerank.threshold", value);
        };
        const double best = metricOf(pipeline, atThreshold(threshold), "satisfaction");
        qsizetype place = 0;
        for (const Run& other : {parseRun("itemcf"), parseRun("itemcf-norm"), atThreshold(0)}) {
            const double gain = 100 * (best / metricOf(pipeline, other, "satisfaction") - 1);
            VERIFY_NEAR(gain, independent[place], 1.2);
            VERIFY_NEAR(gain, published[place++], 1.2);
        }
        for (const double other : {0.0, 0.2, 0.4, 0.6, 0.8, 1.0}) {
            QVERIFY(metricOf(pipeline, atThreshold(other), "satisfaction") <= best);
        }
        QVERIFY(metricOf(pipeline, atThreshold(threshold), "precision") >
                metricOf(pipeline, parseRun("itemcf"), "precision"));
    }
};

const bool referenceSuite = registerSuite<ReferenceTest>(__FILE__, Data::Real);

} // namespace recscope::test

#include "reference_test.moc"
