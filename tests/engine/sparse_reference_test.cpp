#include "engine/evaluation/evaluation.h"
#include "engine/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

/// The factor models' defaults, on data that is far sparser than MovieLens.
class SparseReferenceTest : public QObject {
    Q_OBJECT

    static double ndcgOf(const Pipeline& pipeline, const char* model, std::size_t top = 10) {
        return evaluate(pipeline, parseRun(model, "", top), findMetrics({"ndcg"}))
            .values.at("ndcg")
            .returning.value_or(qQNaN());
    }

private slots:
    static void reviews() {
        const Pipeline pipeline(importDataset({.data = realData("amazon-beauty")}),
                                {.split = parseSplit("leavelast")});
        QVERIFY(ndcgOf(pipeline, "ials") >= 0.035);
        for (const char* model : {"lfm", "bpr"}) {
            QVERIFY2(ndcgOf(pipeline, model) >= 2 * ndcgOf(pipeline, "popular"), model);
        }
    }

    static void checkIns() {
        const Pipeline pipeline = pipelineOn(importDataset(
            {.data = realData("gowalla/train.csv.gz"), .test = realData("gowalla/test.csv.gz")}));
        QVERIFY(ndcgOf(pipeline, "ials", 20) >= 0.12);
    }

    /// Most users have one review, so there is little to learn but what is popular.
    static void singleReviews() {
        const Pipeline pipeline(importDataset({.data = realData("wild/amazon-electronics.csv")}),
                                {.split = parseSplit("temporal")});
        for (const char* model : {"ials", "lfm", "bpr"}) {
            QVERIFY2(ndcgOf(pipeline, model) >= 0.6 * ndcgOf(pipeline, "popular"), model);
        }
    }
};

const bool sparseReferenceSuite = registerSuite<SparseReferenceTest>(__FILE__, Data::Real);

} // namespace recscope::test

#include "sparse_reference_test.moc"
