#include "engine/evaluation/evaluation.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace recscope::test {

class ProtocolTest : public QObject {
    Q_OBJECT

    static QString prepared(const Rows& rows, const Filters& filters) {
        const std::shared_ptr<const Dataset> dataset = datasetOf(rows);
        return pairsOf(*dataset, prepare(*dataset, filters, {}).pairs);
    }

    /// `training / test`.
    static QString sides(const std::shared_ptr<const Dataset>& dataset, const Protocol& protocol,
                         std::size_t index = 0) {
        const std::shared_ptr<const Fold> fold = Pipeline(dataset, protocol).fold(index, {});
        return pairsOf(*dataset, fold->training->byUser) + " / " + pairsOf(*dataset, fold->test);
    }

    static std::shared_ptr<const Fold> foldOf(const Rows& rows, const std::string& split,
                                              std::size_t index = 0) {
        return Pipeline(datasetOf(rows), {.split = parseSplit(split)}).fold(index, {});
    }

private slots:
    static void repeatsMergeByTheRule() {
        const Rows rows = rowsOf("a:x=1@30,x=2@10,x=6@20 b:x=4,x=5");
        QCOMPARE(prepared(rows, {Duplicates::Last}), "a:x=1 b:x=5");
        QCOMPARE(prepared(rows, {Duplicates::First}), "a:x=2 b:x=4");
        QCOMPARE(prepared(rows, {Duplicates::Mean}), "a:x=3 b:x=4.5");
        QCOMPARE(prepared(rows, {Duplicates::Sum}), "a:x=9 b:x=9");
        QCOMPARE(prepared(rows, {.minRating = 2}), "b:x=5");
        QCOMPARE(prepared(rowsOf("a:x=0.7,y=0.6,z"), {.minRating = 0.7}), "a:x=0.7");
    }

    static void coreAgreesWithDroppingOneRoundAtATime() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            const auto core = *rc::gen::inRange<std::ptrdiff_t>(2, 5);
            const Rows rows = randomRows(seed, 15, 12, 0.22);
            Rows left = rows;
            for (std::size_t dropped = 1; dropped > 0;) {
                dropped = std::erase_if(left, [&, before = left](const Row& row) {
                    return std::ranges::count(before, row.user, &Row::user) < core ||
                           std::ranges::count(before, row.item, &Row::item) < core;
                });
            }
            RC_ASSERT(prepared(rows, {.core = static_cast<std::size_t>(core)}) == prepared(left, {}));
        }));
    }

    static void testFileIsJoinedBeforeTheFilters() {
        const auto dataset = datasetOf(rowsOf("a:x=5,y=4,z=2 b:x=4"), rowsOf("a:y=1,z=5 b:w=5"));
        Protocol protocol{.split = defaultSplit(*dataset)};
        QCOMPARE(sides(dataset, protocol), "a:x=5 b:x=4 / a:y=4,z=2 b:w=5");
        protocol.relevant = 5;
        QCOMPARE(sides(dataset, protocol), "a:x=5 b:x=4 / b:w=5");
        QCOMPARE(Pipeline(dataset, protocol).fold(0, {})->catalogue.items.size(), 4U);
        protocol = {.filters = {.minRating = 4}, .split = protocol.split};
        QCOMPARE(sides(dataset, protocol), "a:x=5 b:x=4 / a:y=4 b:w=5");
    }

    static void everySplitDividesAllInteractionsWhateverTheirOrder() {
        QCOMPARE(splitMethods().size(), 8U);
        const Rows rows = randomRows(3, 40, 30, 0.3);
        const auto dataset = datasetOf(rows);
        const auto reversed = datasetOf({rows.rbegin(), rows.rend()});
        for (const SplitMethod& method : splitMethods()) {
            if (method.about.need == DataRequirement::Baskets) {
                continue;
            }
            Protocol protocol{.split = SplitSpec(method)};
            for (std::size_t index = 0; index < foldCount(protocol.split); ++index) {
                const auto fold = Pipeline(dataset, protocol).fold(index, {});
                QVERIFY(fold->test.size() > 0);
                QCOMPARE(fold->training->byUser.size() + fold->test.size(), rows.size());
                QCOMPARE(fold->training->byUser.joinedWith(fold->test).size(), rows.size());
                QCOMPARE(sides(reversed, protocol, index), sides(dataset, protocol, index));
            }
            const QString first = sides(dataset, protocol);
            protocol.seed = 2;
            // With no equal times, the latest interactions leave nothing to chance.
            QCOMPARE(sides(dataset, protocol) == first, method.about.need != DataRequirement::Nothing);
        }
    }

    static void randomSplitsHoldOutTheirShare() {
        const Rows rows = randomRows(4, 40, 30, 0.3);
        QCOMPARE(std::ssize(foldOf(rows, "holdout:test=0.3")->test.ratings()),
                 std::lround(0.3 * static_cast<double>(rows.size())));
        QVERIFY(foldOf(rows, "holdout:times=2", 0)->test.rowLengths() !=
                foldOf(rows, "holdout:times=2", 1)->test.rowLengths());

        Interactions tested = foldOf(rows, "kfold:folds=7")->test;
        for (std::size_t index = 1; index < 7; ++index) {
            const auto fold = foldOf(rows, "kfold:folds=7", index);
            VERIFY_NEAR(static_cast<double>(fold->test.size()), static_cast<double>(rows.size()) / 7, 1);
            tested = tested.joinedWith(fold->test);
        }
        QCOMPARE(tested.size(), rows.size());

        std::set<Index> evaluated;
        for (std::size_t index = 0; index < 5; ++index) {
            const auto fold = foldOf(rows, "userfolds:test=0.9", index);
            QCOMPARE(fold->testUsers.size(), 8U);
            evaluated.insert(fold->testUsers.begin(), fold->testUsers.end());
        }
        QCOMPARE(evaluated.size(), 40U);
    }

    static void coldSplitsHideWholeUsersOrItems() {
        const Rows rows = randomRows(5, 40, 30, 0.3);
        const auto users = foldOf(rows, "coldusers:share=0.25");
        QCOMPARE(users->testUsers.size(), 10U);
        QVERIFY(std::ranges::all_of(users->testUsers,
                                    [&](Index user) { return users->training->byUser[user].empty(); }));

        const Pipeline pipeline(datasetOf(rows), {.split = parseSplit("colditems:share=0.4")});
        const auto items = pipeline.fold(0, {});
        const std::vector<Index>& candidates = items->catalogue.candidates;
        QCOMPARE(candidates.size(), 12U);
        QVERIFY(std::ranges::all_of(candidates,
                                    [&](Index item) { return items->training->popularity(item) == 0; }));
        QVERIFY2(!std::ranges::is_sorted(candidates), "the fallback must not follow the ids");
        const Evaluation evaluation = evaluate(pipeline, parseRun("popular"), allMetrics());
        QVERIFY(!evaluation.values.at("popularity").all && !evaluation.values.at("long_tail").all);
        VERIFY_NEAR(evaluation.values.at("coverage").all, 10.0 / 30, 1e-12);
        VERIFY_CONTAINS(evaluation.warnings().front().english().c_str(), "The fallback fills 100%");
    }

    static void hitsOnItemsThatOnlyTheTestSetRevealsAreNamed() {
        // The list holds all three unseen items. Of its two hits, nobody had z before.
        const Evaluation evaluation =
            evaluate(pipelineOf(rowsOf("a:v b:v,x,y"), rowsOf("a:x,z")), parseRun("popular"), allMetrics());
        QCOMPARE(evaluation.counts.hitsOnNewItems.value(), 0.5);
        VERIFY_CONTAINS(Text::joined(evaluation.warnings(), " ").english().c_str(),
                        "50% of the hits are on items without training interactions");
    }

    static void temporalSplitsComeBeforeRepeatsMerge() {
        const auto dataset = datasetOf(rowsOf("a:x=5@1,y=4@2,x=1@8,z=4@9 b:x=4@3,y=5@4,z=4@7,w=4@10"));
        QCOMPARE(sides(dataset, {.split = parseSplit("temporal:test=0.5")}),
                 "a:x=5,y=4 b:x=4,y=5 / a:z=4 b:w=4,z=4");
        QCOMPARE(sides(dataset, {.split = parseSplit("leavelast:count=2")}),
                 "a:x=5,y=4 b:x=4,y=5 / a:z=4 b:w=4,z=4");
        // The later rating of 1 must not take a's first x out of training.
        QCOMPARE(sides(dataset, {.filters = {.minRating = 4}, .split = parseSplit("temporal:test=0.4")}),
                 "a:x=5,y=4 b:x=4,y=5 / a:z=4 b:w=4,z=4");
        QCOMPARE(sides(datasetOf(rowsOf("a:x@1,y@2,z@2 b:x@2")), {.split = parseSplit("temporal")}),
                 "a:x / a:y,z b:x");
    }

    static void aLaterLowRatingLeavesTheCoreAsItWas() {
        const auto dataset =
            datasetOf(rowsOf("a:x=5@1,y=5@2,z=5@8 b:x=5@3,y=5@4,z=5@9 c:x=5@5,y=5@6,y=1@10"));
        QCOMPARE(sides(dataset,
                       {.filters = {.minRating = 4, .core = 2}, .split = parseSplit("temporal:test=0.25")}),
                 "a:x=5,y=5 b:x=5,y=5 c:x=5,y=5 / a:z=5 b:z=5");
    }

    static void repeatedDrawsDoNotInflateTheCounts() {
        const auto dataset = datasetOf(randomRows(6, 300, 30, 0.08));
        const auto evaluationCountsOf = [&](const char* split) {
            return evaluate({dataset, {.split = parseSplit(split)}}, parseRun("popular"), {}).counts;
        };
        const EvaluationCounts once = evaluationCountsOf("holdout");
        const EvaluationCounts often = evaluationCountsOf("holdout:times=20");
        VERIFY_NEAR(static_cast<double>(often.testUsers), static_cast<double>(once.testUsers), 20);
        VERIFY_NEAR(static_cast<double>(often.newUsers), static_cast<double>(once.newUsers), 8);
        VERIFY_NEAR(static_cast<double>(often.hits), static_cast<double>(once.hits), 25);
    }

    static void equalLastTimesDoNotFollowTheIds() {
        Rows rows;
        for (int user = 0; user < 200; ++user) {
            for (const char* item : {"1", "2"}) {
                rows.push_back({std::to_string(user), item, 3, 1000});
            }
        }
        VERIFY_NEAR(static_cast<double>(foldOf(rows, "leavelast")->test.columnLengths().front()), 100, 25);
    }

    static void newUsersAreEvaluatedAndCountedApart() {
        const Pipeline pipeline = pipelineOf(rowsOf("a:x,y b:x c:z"), rowsOf("b:z new:x"));
        const Evaluation evaluation =
            evaluate(pipeline, parseRun("itemcf", {}, 1), {&findMetric("precision")});
        QCOMPARE(evaluation.counts.testUsers, 2U);
        QCOMPARE(evaluation.counts.newUsers, 1U);
        VERIFY_NEAR(evaluation.values.at("precision").all, 0.5, 0);
        VERIFY_NEAR(evaluation.value(findMetric("precision")), 0, 0);
        VERIFY_CONTAINS(evaluation.warnings().back().english().c_str(), "too few hits (0)");
    }

    static void whatCannotWorkSaysWhy() {
        const auto errorFor = [](const Protocol& protocol, const char* model = "popular",
                                 const char* rerank = "") {
            return errorOf([&] {
                evaluate({datasetOf(rowsOf("a:x,y b:x,z c:y")), protocol}, parseRun(model, rerank), {});
            });
        };
        VERIFY_CONTAINS(errorFor({.split = parseSplit("temporal")}), "needs times");
        VERIFY_CONTAINS(errorFor({.filters = {.minRating = 3}}), "needs ratings");
        VERIFY_CONTAINS(errorFor({.filters = {.core = 3}}), "Lower the k-core filter");
        VERIFY_CONTAINS(errorFor({.minSupport = 9}), "Lower the minimum support");
        VERIFY_CONTAINS(errorFor({.categories = "brand"}), "no attribute \"brand\"");
        VERIFY_CONTAINS(errorFor({}, "popular:days=7"), "needs times");
        VERIFY_CONTAINS(errorFor({}, "itemcf", "dp"), "needs item categories");
    }
};

const bool protocolSuite = registerSuite<ProtocolTest>(__FILE__);

} // namespace recscope::test

#include "protocol_test.moc"
