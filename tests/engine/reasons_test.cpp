#include "engine/analysis/explain/list_export.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class ReasonsTest : public QObject {
    Q_OBJECT

    /// By popularity, the user gets a1 a2 a3 n b1 b2 far. Their own items are half A and half B.
    static Pipeline tasteCase() {
        return pipelineOf(
            rowsOf("u:ha,hb plain:hn 1:a1,a2,a3,n,b1,b2,far 2:a1,a2,a3,n,b1,b2 3:a1,a2,a3,n,b1 4:a1,a2,a3,n "
                   "5:a1,a2,a3 6:a1,a2 7:a1"),
            {},
            {{"ha", "A"},
             {"hb", "B"},
             {"a1", "A"},
             {"a2", "A"},
             {"a3", "A"},
             {"b1", "B"},
             {"b2", "A|B"},
             {"gone", "A"}});
    }

    static QString said(const Text& text) { return QString::fromStdString(text.english()); }

private slots:
    static void diversityPreferenceByHand() {
        const Pipeline pipeline = tasteCase();
        const auto ids = [&](const char* rerank, std::size_t top, const char* user = "u") {
            return idsOf(pipeline, listOf(pipeline, parseRun("popular", rerank, top), user));
        };
        // Quotas of 2 each: a3 and n are skipped, and b2 comes in on B's last place.
        QCOMPARE(ids("dp", 4), "a1 a2 b1 b2");
        // A quota that has fallen to the threshold takes no more, and the skipped items fill up in order.
        QCOMPARE(ids("dp:threshold=1", 4), "a1 b1 a2 a3");
        // Quotas of 1.5: the half that is left passes 0.4, but not 0.5.
        QCOMPARE(ids("dp", 3), "a1 a2 b1");
        QCOMPARE(ids("dp:threshold=0.5", 3), "a1 b1 a2");
        QCOMPARE(ids("dp:pool=1", 4), "a1 a2 a3 n");
        QCOMPARE(ids("dp", 4, "plain"), "a1 a2 a3 n");
    }

    static void otherRerankersByHand() {
        const Pipeline pipeline = tasteCase();
        const auto ids = [&](const char* rerank, std::size_t top) {
            return idsOf(pipeline, listOf(pipeline, parseRun("popular", rerank, top), "u"));
        };

        // At N = 2, the pool of 6 has scores 7 to 2. After a1, a2 has 0.8 at a distance of √2, and b1 0.2 at
        // 0.
        QCOMPARE(ids("calibrated:pool=3,weight=0.31", 2), "a1 b1");
        QCOMPARE(ids("calibrated:pool=3,weight=0.2", 2), "a1 a2");
        // After a1, a2 has 0.8 with a cosine of 1, and n has 0.4 with none: they are level at a weight of
        // 2/7.
        QCOMPARE(ids("mmr:pool=3,weight=0.3", 2), "a1 n");
        QCOMPARE(ids("mmr:pool=3,weight=0.27", 2), "a1 a2");
    }

    static void theAutomaticThresholdIsNearestForEachUser() {
        const Pipeline pipeline(datasetOf(randomRows(4, 60, 50, 0.2), {}, randomGenres(4, 50)), {});
        const auto satisfactions = [&](const Run& run) {
            return pipeline.measurement({run}, findMetric("satisfaction"), {})->perUser;
        };
        const Run automatic = parseRun("itemcf", "dp:threshold=auto");
        std::vector<double> best(satisfactions(automatic).size());
        for (int tenths = 0; tenths <= 10; ++tenths) {
            std::ranges::transform(
                satisfactions(withValue(automatic, "rerank.threshold", tenths / 10.0)), best, best.begin(),
                [](Ratio ratio, double sofar) { return std::max(sofar, ratio.numerator); });
        }
        QVERIFY(std::ranges::equal(satisfactions(automatic), best, [](Ratio ratio, double value) {
            return std::abs(ratio.numerator - value) < 1e-9;
        }));
        QCOMPARE(automatic.rerank->settings.text(), "dp:threshold=auto");
        VERIFY_CONTAINS(errorOf([] { parseRun("itemcf", "dp:threshold=-1"); }), "from 0 to 1, or auto");
    }

    static void aMovedItemSaysWhy() {
        const std::vector<ExplainedItem> list =
            listOf(tasteCase(), parseRun("popular", "dp:threshold=1", 4), "u");
        QCOMPARE(said(fullReason(list[0])), "7 users interacted with it");
        QCOMPARE(
            said(fullReason(list[1])),
            "3 users interacted with it. Moved up from rank 5: this user's quota for B was not yet full");
        VERIFY_CONTAINS(said(fullReason(list[2])),
                        "Moved down from rank 2: this user's quota for A was already full");
    }

    static void reasonsClaimNoMoreThanTheData() {
        const Pipeline pipeline = pipelineOf(rowsOf("a:p=1 b:p=5,q=2 c:r=5"));
        const std::vector<ExplainedItem> byItem = listOf(pipeline, parseRun("itemcf"), "a");
        QCOMPARE(said(byItem[0].headline), "Because of p (rated only 1)");
        QCOMPARE(said(byItem[0].reasons[0].text), "Because of p, rated 1");
        QCOMPARE(said(byItem[0].reasons[0].evidence), "1 user in common");
        QVERIFY(said(byItem[1].headline).startsWith("Fallback"));
        QCOMPARE(said(listOf(pipeline, parseRun("usercf"), "a")[0].reasons[0].text),
                 "User b rated it 2 (1 item in common)");
    }

    static void whyNotNamesWhatHeldItBack() {
        const Pipeline pipeline = tasteCase();
        const auto ask = [&](const Run& run, const char* item) {
            Explainer explainer(pipeline, {run}, {});
            const Query query =
                Query::of(*explainer.fold().training, indexOf(*pipeline.dataset().users, "u"));
            return explainer.whyNot(query, indexOf(*pipeline.dataset().items, item), 5);
        };
        const WhyNotExplanation outscored = ask(parseRun("popular", {}, 2), "b1");
        QCOMPARE(outscored.modelRank, 5U);
        QCOMPARE(outscored.score, 3.0);
        QCOMPARE(said(outscored.cause), "Its score is 3 too low to reach the top 2.");
        const Run reranked = parseRun("popular", "dp", 3);
        QCOMPARE(said(ask(reranked, "a3").cause),
                 "The re-ranker left it out: this user's quota for A was already full.");
        QCOMPARE(said(ask(reranked, "n").cause), "The re-ranker left it out: it has no category to match.");
        VERIFY_CONTAINS(said(ask(reranked, "b2").cause), "The list was full");
        VERIFY_CONTAINS(said(ask(reranked, "far").cause), "too low to reach the re-ranker's pool of 6");
        VERIFY_CONTAINS(said(ask(reranked, "b1").cause), "on the list, at rank 3");
        VERIFY_CONTAINS(said(ask(reranked, "ha").cause), "already in this user's history");
        VERIFY_CONTAINS(said(ask(reranked, "gone").cause), "not in the catalogue");
        QVERIFY(!ask(parseRun("itemcf", {}, 1), "far").score);
    }

    static void listsExportWithTheOriginalIds() {
        const Pipeline pipeline = pipelineOf({{"007", "0042"}, {"=cmd", "0042"}, {"=cmd", "a,b"}});
        QCOMPARE(allListsCsv(pipeline, {parseRun("popular")}, {}),
                 "user,rank,item,title,score,reason\n007,1,\"a,b\",\"a,b\",1,1 user interacted with it\n");
    }
};

const bool reasonsSuite = registerSuite<ReasonsTest>(__FILE__);

} // namespace recscope::test

#include "reasons_test.moc"
