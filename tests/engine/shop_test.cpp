#include "engine/analysis/explore/health.h"
#include "engine/data/filters.h"
#include "engine/data/profile.h"
#include "engine/evaluation/evaluation.h"
#include "engine/evaluation/split_export.h"
#include "engine/evaluation/test_set.h"
#include "engine/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

/// Events, counts, repeats, the filters by row, and the data's health.
class ShopTest : public QObject {
    Q_OBJECT

    /// The last five rows are the later half.
    static std::shared_ptr<const Dataset> shopLog() {
        const Scratch scratch;
        return importDataset({.data = scratch.write("log.csv", "user,item,event_type,time\n"
                                                               "a,x,view,2021-05-01\n"
                                                               "a,y,purchase,2021-05-02\n"
                                                               "a,x,view,2021-05-03\n"
                                                               "b,x,view,2021-05-04\n"
                                                               "b,z,view,2021-05-05 23:00\n"
                                                               "a,x,purchase,2021-05-06\n"
                                                               "a,y,view,2021-05-07\n"
                                                               "a,z,view,2021-05-08\n"
                                                               "b,y,purchase,2021-05-09\n"
                                                               "c,x,view,2021-05-10\n")});
    }

    static Protocol byTime(const std::string& target = "", bool repeats = false) {
        return {.split = parseSplit("temporal:test=0.5"), .target = target, .repeats = repeats};
    }

    static QString testPairs(const Pipeline& pipeline) {
        return pairsOf(pipeline.dataset(), pipeline.fold(0, {})->test);
    }

    static QString selected(const InteractionFilter& selection) {
        return pairsOf(*shopLog(), prepare(*shopLog(), {.selection = selection}, {}).pairs);
    }

    static HealthFinding findingOf(const Pipeline& pipeline, const std::string& key) {
        const std::vector<HealthFinding> findings = healthOf(pipeline, {});
        const auto found = std::ranges::find(findings, key, &HealthFinding::key);
        return found != findings.end() ? *found : HealthFinding();
    }

private slots:
    static void everyEventCountsOverTime() {
        const auto profileUnder = [](const Filters& filters) {
            return profileOf(*shopLog(), prepare(*shopLog(), filters, {}), nullptr, {});
        };
        const auto eventsIn = [](const DataProfile& profile) {
            return std::transform_reduce(profile.periods.begin(), profile.periods.end(), std::size_t{0},
                                         std::plus<>(), std::mem_fn(&Bin::count));
        };
        // The first event is of a pair that comes again on the 3rd and the 6th.
        QCOMPARE(profileUnder({}).summary.times->first, parseDateBound("2021-05-01", DateBound::Since));
        QCOMPARE(eventsIn(profileUnder({})), 10U);
        QCOMPARE(eventsIn(profileUnder({.core = 2})), 9U);
    }

    static void healthAdvisesOnlyATargetThatShowsInterest() {
        const auto adviceOn = [](std::initializer_list<const char*> commonestFirst) {
            std::string log = "user,item,event\n";
            std::size_t count = 10 * commonestFirst.size();
            for (const char* event : commonestFirst) {
                for (std::size_t row = 0; row < count; ++row) {
                    log += std::to_string(row) + ',' + std::to_string(count + row % 3) + ',' + event + '\n';
                }
                count -= 10;
            }
            const Scratch scratch;
            return findingOf({importDataset({.data = scratch.write("log.csv", log)}), {}}, "mixed_events")
                .option;
        };
        QCOMPARE(adviceOn({"play", "skip", "like", "dislike"}), "--target like");
        QCOMPARE(adviceOn({"buy", "pv", "fav"}), "--target buy");
        QCOMPARE(adviceOn({"view", "remove_from_cart", "order_cancelled", "addToCart"}),
                 "--target addToCart");
        QCOMPARE(adviceOn({"view", "unlike", "report"}), "");
    }

    static void spellingsOfALabelAreOneCategory() {
        const std::shared_ptr<const Dataset> data = datasetOf(
            rowsOf("a:p,q,r,s,t"), {},
            {{"p", "BAGS|Bags"}, {"q", "Bags"}, {"r", "bags"}, {"s", "Caf\u00e9"}, {"t", "Cafe\u0301"}});
        const LabelColumn& genres = data->items->attributes.front();
        QCOMPARE(genres.labels.size(), 2U);
        QCOMPARE(genres.listed(0) + ' ' + genres.listed(2), "Bags Bags");
        QCOMPARE(genres.listed(3), genres.listed(4));
    }

    static void theTargetMustHappenAfterTheSplitTime() {
        QCOMPARE(testPairs({shopLog(), byTime()}), "a:z b:y c:x");
        QCOMPARE(testPairs({shopLog(), byTime("purchase")}), "b:y");
        QCOMPARE(testPairs({shopLog(), byTime("", true)}), "a:x,y,z b:y c:x");
        // User a bought y before the split time, and only looked at it after.
        const Pipeline buying(shopLog(), byTime("Purchase", true));
        QCOMPARE(testPairs(buying), "a:x b:y");
        QCOMPARE(pairsOf(*shopLog(), buying.fold(0, {})->training->byUser), "a:x,y b:x,z");
        VERIFY_CONTAINS(errorOf([] {
                            testPairs({shopLog(), byTime("buy")});
                        }),
                        "The events in the data are: purchase, view");
    }

    static void aLaterRowAddsNothingToATrainingCount() {
        const Pipeline pipeline(shopLog(), byTime());
        QCOMPARE(pipeline.prepared({})->pairs.count(0), 3.0F);
        QCOMPARE(pipeline.fold(0, {})->training->byUser.count(0), 2.0F);
        QCOMPARE(pipeline.fold(0, {})->training->byItem[0].count(0), 2.0F);
    }

    static void countsWeighVotesAndShowInReasons() {
        const Pipeline pipeline(shopLog(), byTime());
        // Item z shares one of x's two users, and a has x twice.
        const ExplainedItem first = listOf(pipeline, parseRun("itemcf:weighted=true"), "a").front();
        VERIFY_NEAR(first.listed.score, std::log(3) / std::sqrt(2), 1e-6);
        QCOMPARE(first.reasons.front().text.english(), "Because of x (2 times)");
        VERIFY_NEAR(listOf(pipeline, parseRun("usercf:weighted=true"), "a").front().listed.score,
                    std::log(2) / 2, 1e-6);
    }

    static void seenListsTheLatestFirstAndNeedsRepeats() {
        const Pipeline pipeline(shopLog(), byTime("purchase", true));
        QCOMPARE(idsOf(pipeline, listOf(pipeline, parseRun("seen"), "a")), "x y z");
        const std::vector<ExplainedItem> list = listOf(pipeline, parseRun("seen"), "b");
        QCOMPARE(idsOf(pipeline, list), "z x y");
        QVERIFY(list[1].listed.score == 0.5F && list[2].listed.fallback);
        QCOMPARE(list[0].headline.english(), "Already in the user's history (2021-05-05 23:00)");
        const Metric& precision = findMetric("precision");
        QCOMPARE(evaluate(pipeline, parseRun("seen", "", 1), {&precision}).value(precision), 0.5);
        QCOMPARE(idsOf(pipeline, listOf(pipeline, parseRun("popular"), "a")), "x y z");
        VERIFY_CONTAINS(errorOf([] {
                            listOf({shopLog(), byTime()}, parseRun("seen"), "a");
                        }),
                        "--repeats allow");
    }

    static void validationKeepsEventsAndRepeatsAndSeesNoLaterRow() {
        const Pipeline validation = validationOf(Pipeline(shopLog(), byTime("view", true)), {});
        QCOMPARE(validation.dataset().rows.size(), 5U);
        QCOMPARE(testPairs(validation), "a:x b:x,z");
    }

    static void withATestFileRepeatsStayOnBothSides() {
        const auto dataset = datasetOf(rowsOf("a:x=5,y"), rowsOf("a:x=1,z"));
        for (const bool repeats : {false, true}) {
            const Pipeline pipeline(dataset, {.split = defaultSplit(*dataset), .repeats = repeats});
            QCOMPARE(pairsOf(*dataset, pipeline.fold(0, {})->training->byUser), repeats ? "a:x=5,y" : "a:y");
            QCOMPARE(testPairs(pipeline), repeats ? "a:x=1,z" : "a:x=5,z");
        }
    }

    static void theConclusionKnowsWhatWasPredicted() {
        QCOMPARE(whatIsPredicted({shopLog(), byTime()}, {}).english(),
                 "The prediction target is any event (70% of the interactions are “view”), from 2021-05-08 "
                 "00:00 to 2021-05-10 00:00 UTC.");
        VERIFY_CONTAINS(repeatsWarning({shopLog(), byTime("purchase")}, {}).english().c_str(),
                        "1 of the 2 held-out interactions are not evaluated");
        VERIFY_CONTAINS(repeatsWarning({shopLog(), {.repeats = true}}, {}).english().c_str(),
                        "this split puts none");
    }

    static void rowsAreSelectedBeforeRepeatsMerge() {
        QCOMPARE(selected({.events = {"purchase"}}), "a:x,y b:y");
        QCOMPARE(selected({.since = parseDateBound("2021-05-04", DateBound::Since),
                           .until = parseDateBound("2021-05-05", DateBound::Until)}),
                 "b:x,z");
        QCOMPARE(selected({.maxUserRows = 3}), "b:x,y,z c:x");
        QCOMPARE(testPairs({shopLog(),
                            {.filters = {.selection = {.events = {"purchase"}}},
                             .split = parseSplit("temporal:test=0.3")}}),
                 "b:y");
        VERIFY_CONTAINS(errorOf([] { parseDateBound("03/04/2021", DateBound::Since); }), "usage:");
        VERIFY_CONTAINS(errorOf([] { parseDateBound("2021", DateBound::Since); }), "usage:");
    }

    static void aShareOfUsersIsWholeUsersAndNested() {
        const auto dataset = datasetOf(randomRows(3, 1000, 20, 0.5));
        const auto lengths = [&](double share) {
            return prepare(*dataset, {.selection = {.userShare = share}}, {}).pairs.rowLengths();
        };
        const std::vector<std::size_t> all = lengths(1);
        const std::vector<std::size_t> half = lengths(0.5);
        const std::vector<std::size_t> tenth = lengths(0.1);
        VERIFY_NEAR(static_cast<double>(std::ranges::count(half, 0U)), 500, 50);
        for (std::size_t user = 0; user < all.size(); ++user) {
            QVERIFY(tenth[user] == 0 || (tenth[user] == all[user] && half[user] == all[user]));
        }
    }

    static void healthCountsAndPricesItsRemedies() {
        const Pipeline pipeline(shopLog(), byTime());
        QCOMPARE(findingOf(pipeline, "repeats").count, 3U);
        QVERIFY(findingOf(pipeline, "repeats").protocol == byTime("", true));
        QCOMPARE(findingOf(pipeline, "mixed_events").option, "--target purchase");
        QCOMPARE(findingOf(pipeline.withSplit(parseSplit("leavelast")), "single_row_users").cost.english(),
                 "Removes 1 interaction (14.3%), 1 user and 0 items. Test interactions left: 2.");
        // Before the last two rows, only a has y.
        const Pipeline later = pipeline.withSplit(parseSplit("temporal:test=0.2"));
        VERIFY_CONTAINS(
            findingOf(later, "single_row_users").cost.english().c_str(),
            "Removes 1 interaction (20.0%), 0 users and 1 item. This affects only the training set");
        QCOMPARE(
            findingOf(later.withProtocol(findingOf(later, "single_row_users").protocol), "training_filters")
                .count,
            4U);
        QCOMPARE(findingOf(pipeline, "cold_test_rows").count, 1U);
        QCOMPARE(findingOf(pipeline, "items_without_attributes").count, 3U);

        Rows sparse = rowsOf("a:1 b:2 c:3 d:4");
        for (int item = 0; item < 150; ++item) {
            sparse.push_back({"robot", std::to_string(100 + item)});
        }
        const HealthFinding single = findingOf(pipelineOf(sparse), "single_row_users");
        QVERIFY(single.action == HealthFinding::Action::None);
        VERIFY_CONTAINS(single.cost.english().c_str(), "would remove all interactions");
        QCOMPARE(findingOf(pipelineOf(sparse), "active_users").option, "--max-user-rows 100");
        QCOMPARE(findingOf(pipelineOf(sparse), "single_user_items").count, 154U);
    }

    static void theExportedSplitIsTheSameSplit() {
        const Pipeline pipeline(shopLog(), byTime());
        QCOMPARE(splitFileNames(pipeline),
                 std::vector<std::string>({"prepared.csv", "train.csv", "test.csv"}));
        QCOMPARE(splitFileCsv(pipeline, 1, {}), "user,item,count,timestamp\na,x,2,1620000000\na,y,1,"
                                                "1619913600\nb,x,1,1620086400\nb,z,1,1620255600\n");
        const Pipeline folded(datasetOf(randomRows(5, 40, 30, 0.3)), {.split = parseSplit("kfold:folds=3")});
        QCOMPARE(splitFileNames(folded).at(4), "test-2.csv");
        const Scratch scratch;
        const auto read = importDataset({.data = scratch.write("train.csv", splitFileCsv(folded, 3, {})),
                                         .test = scratch.write("test.csv", splitFileCsv(folded, 4, {}))});
        QCOMPARE(testPairs({read, {.split = defaultSplit(*read)}}),
                 pairsOf(folded.dataset(), folded.fold(1, {})->test));
    }
};

const bool shopSuite = registerSuite<ShopTest>(__FILE__);

} // namespace recscope::test

#include "shop_test.moc"
