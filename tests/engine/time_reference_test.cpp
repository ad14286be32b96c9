#include "engine/evaluation/evaluation.h"
#include "engine/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

/// What the models that go by time must reach on real data, with the same defaults everywhere.
class TimeReferenceTest : public QObject {
    Q_OBJECT

    /// For returning users.
    static std::vector<double> valuesOf(const Pipeline& pipeline, const char* model,
                                        std::initializer_list<std::string_view> metrics,
                                        std::size_t top = 10) {
        const Evaluation evaluation = evaluate(pipeline, parseRun(model, "", top), findMetrics(metrics));
        std::vector<double> values;
        for (const std::string_view metric : metrics) {
            values.push_back(evaluation.metricValue(findMetric(metric)).returning.value_or(0));
            qInfo() << model << metric.data() << values.back();
        }
        return values;
    }

    static Pipeline lastItemOf(std::string_view name) {
        return {importDataset({.data = realData(name)}),
                {.split = parseSplit("leavelast"), .ties = Ties::ByFile}};
    }

    static Pipeline withTestFile(const std::string& name, Protocol protocol) {
        const auto dataset = importDataset(
            {.data = realData(name + "/train.csv.gz"), .test = realData(name + "/test.csv.gz")});
        protocol.split = defaultSplit(*dataset);
        return {dataset, protocol};
    }

private slots:
    static void nextFilm() {
        const Pipeline pipeline = lastItemOf("ml-1m");
        QVERIFY(valuesOf(pipeline, "next", {"ndcg"})[0] >= 0.165);
        QVERIFY(valuesOf(pipeline, "blend", {"ndcg"})[0] >= 0.178);
    }

    static void nextReview() {
        const Pipeline pipeline = lastItemOf("amazon-beauty");
        QVERIFY(valuesOf(pipeline, "next", {"ndcg"})[0] >= 0.059);
        QVERIFY(valuesOf(pipeline, "blend", {"ndcg"})[0] >= 0.061);
    }

    static void nextClick() {
        const Pipeline pipeline = withTestFile("diginetica", {.repeats = true, .predict = Predict::Next});
        QCOMPARE(pipeline.fold(0, {})->testCases().size(), 60'858U);
        const std::vector<double> values = valuesOf(pipeline, "blend", {"hit_rate", "mrr"}, 20);
        QVERIFY(values[0] >= 0.515 && values[1] >= 0.180);
    }

    static void nextBasket() {
        const Pipeline pipeline(importDataset({.data = realData("tafeng")}),
                                {.split = parseSplit("lastbasket"), .repeats = true});
        QVERIFY(valuesOf(pipeline, "blend", {"user_recall"})[0] >= 0.137);
    }

    static void novembersOrders() {
        Protocol protocol{.filters = {.selection = {.until = parseDateBound("2011-11-30", DateBound::Until)}},
                          .split = parseSplit("temporal:from=2011-11-01"),
                          .repeats = true};
        const Pipeline pipeline(importDataset({.data = realData("online-retail")}), protocol);
        QVERIFY(valuesOf(pipeline, "repeat", {"precision"})[0] >= 0.30);
        QVERIFY(valuesOf(pipeline, "blend", {"precision"})[0] >= 0.31);
        protocol.repeats = false;
        QVERIFY(valuesOf(pipeline.withProtocol(protocol), "blend", {"precision"})[0] >= 0.094);
    }

    static void checkIns() {
        const std::vector<double> values = valuesOf(
            withTestFile("gowalla", {}), "ease:regularization=30,dropout=0.5,activity=0.5,neighbours=100",
            {"user_recall", "ndcg"}, 20);
        QVERIFY(values[0] >= 0.178 && values[1] >= 0.148);
    }
};

const bool timeReferenceSuite = registerSuite<TimeReferenceTest>(__FILE__, Data::Real);

} // namespace recscope::test

#include "time_reference_test.moc"
