#include "engine/data/profile.h"
#include "engine/data/sample.h"
#include "engine/evaluation/evaluation.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace recscope::test {

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    /// Popularity is p 4, q 3, r 2, s 1, t 0, so a is shown q r and b is shown r s. a's test interactions are
    /// r and t, and b's is r.
    static void everyMetricByHand() {
        const Pipeline pipeline =
            pipelineOf(rowsOf("a:p=3 b:p=3,q=3 c:p=3,q=3,r=3 d:p=3,q=3,r=3,s=3"), rowsOf("a:r=2,t=5 b:r=4"),
                       {{"p", "A"}, {"q", "A|B"}, {"r", "B"}});
        const Evaluation evaluation = evaluate(pipeline, parseRun("popular", {}, 2), allMetrics());
        const double second = 1 / std::log2(3);
        const std::map<std::string, double> expected{
            {"precision", 2.0 / 4},
            {"recall", 2.0 / 3},
            {"user_recall", (1.0 / 2 + 1) / 2},
            {"hit_rate", 1},
            {"mrr", (0.5 + 1) / 2},
            {"map", (0.5 / 2 + 1) / 2},
            {"ndcg", (second / (1 + second) + 1) / 2},
            {"ndcg_graded", (2 * second / (5 + 2 * second) + 1) / 2},
            {"coverage", 3.0 / 5},
            {"entropy", 1.5 * std::log(2)},
            {"gini", (0 * 0.25 + 2 * 0.25 + 4 * 0.5) / 4},
            {"popularity", (std::log(4) + 2 * std::log(3) + std::log(2)) / 4},
            {"long_tail", 1},
            {"hamming", 0.5},
            {"fallback_rate", 0},
            {"diversity", 1 - (2 / std::sqrt(6) + 1 / std::sqrt(2)) / 2},
            {"category_diversity", 1 - (1 / std::sqrt(2) + 0) / 2},
            {"serendipity", (1 - 2 / std::sqrt(8) + 1 - 2 / std::sqrt(6)) / 4},
            // a's distribution (1, 0) against (1/4, 3/4), and b's (3/4, 1/4) against (0, 1).
            {"satisfaction", 1 / (1 + 0.75 * std::sqrt(2))}};
        QCOMPARE(std::ssize(expected), std::ranges::count_if(allMetrics(), [](const Metric* metric) {
                     return !metric->needsPredictions && metric->need != DataRequirement::Repeats;
                 }));
        for (const auto& [key, value] : expected) {
            QVERIFY2(std::abs(evaluation.values.at(key).all.value_or(-1) - value) < 1e-9, key.c_str());
        }
        QCOMPARE(evaluation.counts.hits, 2U);
    }

    static void anErrorOnEqualRatingsSaysWhyItIsZero() {
        const auto warningOn = [](const char* rows) {
            return evaluate(pipelineOf(rowsOf(rows), rowsOf("a:y=1")), parseRun("mean"),
                            findMetrics({"rmse"}))
                .counts.warning.english();
        };
        VERIFY_CONTAINS(warningOn("a:x=1 b:x=1,y=1").c_str(), "Every rating in the training set is 1");
        QCOMPARE(warningOn("a:x=1 b:x=2,y=1"), "");
    }

    /// The mean is 50, x's bias 40 and y's -40. a's is then 0 and c's 10/3, so c's 93.3 for x is clipped
    /// to 90.
    static void ratingErrorsByHand() {
        const Pipeline pipeline =
            pipelineOf(rowsOf("a:x=90 b:y=0,z=50 c:y=20,w=90,z=50"), rowsOf("a:y=13,v=46,z c:x=90"));
        const Run run = parseRun("mean:damping=0");
        const auto metricValues = evaluate(pipeline, run, allMetrics()).values;
        VERIFY_NEAR(metricValues.at("mae").all, (3.0 + 4 + 0) / 3, 1e-5);
        VERIFY_NEAR(metricValues.at("rmse").all, std::sqrt(25.0 / 3), 1e-5);
        QVERIFY(!evaluate(pipeline, parseRun("itemcf"), allMetrics()).values.at("rmse").all);
    }

    static void whatDoesNotApplyHasNoValue() {
        const Evaluation evaluation =
            evaluate(pipelineOf(rowsOf("a:p b:p,q"), rowsOf("a:r")), parseRun("itemcf", {}, 1), allMetrics());
        for (const char* key :
             {"ndcg_graded", "satisfaction", "category_diversity", "diversity", "hamming"}) {
            QVERIFY2(!evaluation.values.at(key).all, key);
        }
        const Evaluation longer =
            evaluate(pipelineOf(rowsOf("a:p b:p,q"), rowsOf("a:r")), parseRun("itemcf"), allMetrics());
        VERIFY_NEAR(longer.values.at("fallback_rate").all, 0.5, 0);
        VERIFY_NEAR(longer.values.at("precision").all, 0.5, 0);
    }

    static void foldsGiveTheMeanOfTheirValues() {
        const Pipeline pipeline(datasetOf(randomRows(8, 60, 40, 0.2)),
                                {.split = parseSplit("kfold:folds=3")});
        const Run run = parseRun("itemcf");
        double sum = 0;
        for (std::size_t fold = 0; fold < 3; ++fold) {
            sum += pipeline.measurement({run, fold}, findMetric("recall"), {})->all.value_or(0);
        }
        VERIFY_NEAR(evaluate(pipeline, run, {&findMetric("recall")}).values.at("recall").all, sum / 3, 1e-12);
    }

    static void profileByHand() {
        const auto dataset =
            datasetOf(rowsOf("a:x=5@0,y=4@10 b:x=4@20 c:x=4@30"), {}, {{"x", "A"}, {"y", "A|B"}, {"z", "C"}});
        const DataProfile profile =
            profileOf(*dataset, prepare(*dataset, {}, {}), findCategories(*dataset->items, ""), {});
        QCOMPARE(profile.summary.categories, 2U);
        QCOMPARE(profile.summary.density(), 4.0 / 6);
        VERIFY_NEAR(profile.items.gini, 0.5, 1e-12);
        VERIFY_NEAR(profile.items.zipf.value_or(ZipfFit{}).exponent, std::log2(3), 1e-9);
        VERIFY_NEAR(profile.itemPopularityByUser[0], (std::log(4) + std::log(2)) / 2, 1e-12);
        VERIFY_NEAR(profile.tasteDiversityByUser[0], -0.75 * std::log(0.75) - 0.25 * std::log(0.25), 1e-12);
        QCOMPARE(profile.ratings.size(), 2U);
        QCOMPARE(profile.ratings[0].count, 3U);
        QCOMPARE(profile.categories[1].shareOfInteractions, 0.25);
        QCOMPARE(profile.periods.size(), 31U);
    }

    static void theSampleHasATailAndPlantedTastes() {
        const std::shared_ptr<const Dataset> sample = makeSample();
        QVERIFY(sample->fingerprint == makeSample()->fingerprint);
        QVERIFY(sample->name.find("synthetic") != std::string::npos);
        QCOMPARE(sample->users->size(), 2000U);
        QCOMPARE(std::set(sample->items->titles.begin(), sample->items->titles.end()).size(), 1200U);
        QVERIFY(sample->hasRatings && sample->hasTimes && !sample->items->texts.empty() &&
                !sample->users->attributes.empty());
        const Pipeline pipeline(sample, {});
        QVERIFY(giniIndex(pipeline.prepared({})->pairs.columnLengths()) > 0.5);
        const auto precisionOf = [&](const char* model) {
            return evaluate(pipeline, parseRun(model), {&findMetric("precision")})
                .values.at("precision")
                .all.value_or(0);
        };
        QVERIFY(precisionOf("itemcf") > 2 * precisionOf("popular"));
        QVERIFY(precisionOf("popular") > 4 * precisionOf("random"));
    }
};

const bool metricsSuite = registerSuite<MetricsTest>(__FILE__);

} // namespace recscope::test

#include "metrics_test.moc"
