#include "engine/analysis/explore/health.h"
#include "engine/analysis/field/replay.h"
#include "engine/compute/random.h"
#include "engine/data/checksum.h"
#include "engine/evaluation/evaluation.h"
#include "engine/import/import.h"
#include "engine/results/result.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace recscope::test {

/// Baskets, sessions, positions and returns, from the file to the test cases.
class OrderTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Dataset> read(std::string_view text, ImportOptions options = {}) {
        const Scratch scratch;
        options.data = scratch.write("log.csv", text);
        return importDataset(options);
    }

    /// As in `a b|c`: steps apart by spaces, and the items of one step by bars.
    static QString stepsIn(const Dataset& dataset, Timeline events) {
        std::string text;
        for (std::size_t at = 0; at < events.size(); ++at) {
            text += at == 0 ? "" : (events[at].step == events[at - 1].step ? "|" : " ");
            text += dataset.items->ids[events[at].item] +
                    (events[at].count == 1 ? "" : fmt::format("*{}", events[at].count));
        }
        return text.c_str();
    }

    static QString timelineOf(const std::shared_ptr<const Dataset>& dataset, const char* user,
                              Protocol protocol = {.split = noSplit()}) {
        return stepsIn(*dataset, Pipeline(dataset, std::move(protocol))
                                     .fold(0, {})
                                     ->training->timelines()
                                     .byUser[indexOf(*dataset->users, user)]);
    }

    /// Each as `user: history > targets`.
    static QStringList casesOf(const Pipeline& pipeline) {
        const Dataset& dataset = pipeline.dataset();
        const auto fold = pipeline.fold(0, {});
        QStringList cases;
        for (const Index number : fold->testCases()) {
            QString text = (dataset.users->ids[fold->userOf(number)] + ": ").c_str() +
                           stepsIn(dataset, queryOf(*fold, number).events) + " >";
            for (const Index item : fold->targets()[number].indices) {
                text += (' ' + dataset.items->ids[item]).c_str();
            }
            cases << text;
        }
        return cases;
    }

    static QString sidesOf(const Pipeline& pipeline) {
        const auto fold = pipeline.fold(0, {});
        return pairsOf(pipeline.dataset(), fold->training->byUser) + " / " +
               pairsOf(pipeline.dataset(), fold->test);
    }

    static constexpr std::string_view orders =
        "InvoiceNo,SKU,Quantity,Date,CustomerID\n"
        "1,tea,2,2021-01-10,ann\n1,jam,1,2021-01-10,ann\n2,tea,1,2021-01-20,bob\n3,tea,3,2021-02-10,ann\n"
        "4,egg,1,2021-02-12,\n4,jam,1,2021-02-12,\n5,egg,1,2021-03-05,ann\n5,tea,1,2021-03-05,ann\n6,jam,1,"
        "2021-03-20,bob\n";

private slots:
    static void numberedBasketsAndPositionsGiveTheOrder() {
        const auto baskets = read("user,item,basket\nu,c,10\nu,a,9\nu,b,9\nv,a,1\nu,a,10\n");
        QCOMPARE(timelineOf(baskets, "u"), "a|b a|c");
        QCOMPARE(defaultSplit(*baskets).settings.text(), "lastbasket");
        QCOMPARE(sidesOf({baskets, {.split = parseSplit("lastbasket"), .repeats = true}}),
                 "u:a,b / u:a,c v:a");

        const auto sessions = read("session,item,position\ns,b,2\ns,a,3\ns,c,1\ns,b,10\n");
        QVERIFY(sessions->unit == UserUnit::Session);
        QCOMPARE(timelineOf(sessions, "s"), "c b a b");
        VERIFY_CONTAINS(errorOf([] { read("session,item,position\ns,b,2\ns,a,3\ns,c,first\n"); }),
                        "\"first\" in \"position\" is not a number");
        QVERIFY(!read("user,item,order\nu,a,0\nu,b,1\nv,a,0\n")->hasBaskets);
    }

    static void positionsAreReadAsPeopleSaveThem() {
        for (const char* rows : {"s;b;999.0\ns;a;1000.0\ns;c;1\n", "s;b;999\ns;a;1,000\ns;c;1\n",
                                 "s;b;999\ns;a;1 000\ns;c;1\n"}) {
            QCOMPARE(timelineOf(read(std::string("session;item;position\n") + rows), "s"), "c b a");
        }
    }

    static void positionsOrderBasketsUnlessTheyRestartInEach() {
        QCOMPARE(timelineOf(read("user,item,basket,position\nu,a,9,1\nu,b,9,1\nu,c,4,2\n"), "u"), "a|b c");
        QCOMPARE(timelineOf(read("user,item,basket,position\nu,a,9,1\nu,b,9,2\nu,c,4,1\n"), "u"), "c a|b");
        const auto unordered = read("user,item,session,position\nu,a,X,1\nu,b,X,2\nu,c,Y,1\nu,d,Y,2\n");
        VERIFY_CONTAINS(errorOf([&] {
                            sidesOf({unordered, {.split = parseSplit("leavelast")}});
                        }),
                        "needs the order");
        QCOMPARE(timelineOf(unordered, "u", {.split = noSplit(), .ties = Ties::ByFile}), "a b c d");
    }

    static void viewsAreNoPurchases() {
        const auto dataset = read(
            "user,item,event,quantity,date,order_id\nu,a,purchase,2,2021-01-01,1\nu,a,view,1,2021-01-02,\n"
            "u,a,return,-1,2021-01-03,\nu,b,purchase,1,2021-01-04,2\nu,c,view,1,2021-01-05,\n");
        QCOMPARE(timelineOf(dataset, "u"), "a a b c");
        QCOMPARE(sidesOf({dataset, {.split = parseSplit("lastbasket")}}), "u:a / u:b");
        QCOMPARE(listOf(Pipeline(dataset, {.split = noSplit(), .repeats = true}), parseRun("repeat"), "u")
                     .front()
                     .headline.english(),
                 "In the history 2 times, last on 2 January");
    }

    static void returnsAreReadAsAccountsWriteThem() {
        for (const char* quantity : {"-1", "−1", "(1)", "1-"}) {
            const auto dataset = read(fmt::format("{}C7,jam,{},2021-03-25,bob\n", orders, quantity));
            QCOMPARE(sidesOf({dataset, {.split = parseSplit("temporal:from=2021-03-01")}}),
                     "ann:jam,tea bob:tea / ann:egg");
        }
    }

    static void aStepBelowTheMinimumRatingIsNoTarget() {
        const auto dataset = read("user,item,rating,date\nu,a,5,2021-01-01\nv,b,4,2021-01-02\nu,b,1,2021-02-"
                                  "01\nu,b,5,2021-02-04\n");
        const auto fold = Pipeline(dataset, {.filters = {.minRating = 4},
                                             .split = parseSplit("temporal:from=2021-02-01"),
                                             .predict = Predict::Next})
                              .fold(0, {});
        QCOMPARE(fold->targets().size(), 1U);
        QCOMPARE(fold->targets().ratings().front(), 5.0F);
    }

    static void theFileOrdersTiesOnlyWhenAsked() {
        const auto forward =
            read("user,item,time\nu,a,2021-01-01\nu,b,2021-01-01\nu,c,2021-01-01\nu,d,2021-01-01\n");
        const auto backward =
            read("user,item,time\nu,d,2021-01-01\nu,c,2021-01-01\nu,b,2021-01-01\nu,a,2021-01-01\n");
        QCOMPARE(timelineOf(forward, "u"), timelineOf(backward, "u"));
        QCOMPARE(timelineOf(backward, "u", {.split = noSplit(), .ties = Ties::ByFile}), "d c b a");
        QCOMPARE(sidesOf({backward, {.split = parseSplit("leavelast"), .ties = Ties::ByFile}}),
                 "u:b,c,d / u:a");

        const auto untimed = read("user,item\nu,b\nu,c\nu,a\n");
        QCOMPARE(sidesOf({untimed, {.split = parseSplit("leavelast"), .ties = Ties::ByFile}}), "u:b,c / u:a");
        VERIFY_CONTAINS(errorOf([&] {
                            sidesOf({untimed, {.split = parseSplit("leavelast")}});
                        }),
                        "--ties file");
        VERIFY_CONTAINS(errorOf([&] { sidesOf({untimed, {.predict = Predict::Next}}); }), "needs the order");
        VERIFY_CONTAINS(errorOf([&] { listOf(pipelineOn(untimed), parseRun("next"), "u"); }),
                        "Next item needs the order");
        VERIFY_CONTAINS(errorOf([&] {
                            sidesOf({forward, {.split = parseSplit("lastbasket")}});
                        }),
                        "needs baskets");
    }

    static void aReturnCancelsTheLatestEarlierPurchases() {
        const auto dataset =
            read(std::string(orders) +
                 "C7,tea,-4,2021-02-20,ann\nC8,jam,-1,2021-01-01,bob\nC9,pot,-1,2021-02-01,eve\n");
        QCOMPARE(timelineOf(dataset, "ann"), "jam|tea egg|tea");
        QCOMPARE(timelineOf(dataset, "bob"), "tea jam");
        QCOMPARE(dataset->skippedRows, 4U);
        QVERIFY(dataset->hasQuantities && !dataset->users->find("eve") && !dataset->items->find("pot"));
        QCOMPARE(checksumOf(*dataset), checksumOf(*read(orders)));
        QCOMPARE(pairsOf(*dataset,
                         prepare(*read(std::string(orders) + "C7,egg,-1,2021-03-06,ann\n"), {}, {}).pairs),
                 "ann:jam,tea bob:jam,tea");
    }

    static void aReturnCountsOnlyOnItsOwnSide() {
        const auto dataset =
            read(std::string(orders) + "C7,jam,-1,2021-03-10,ann\nC8,egg,-1,2021-03-10,ann\n");
        const Protocol march{.split = parseSplit("temporal:from=2021-03-01")};
        QCOMPARE(sidesOf({dataset, march}), "ann:jam,tea bob:tea / bob:jam");
        QCOMPARE(timelineOf(dataset, "ann", march), "jam|tea*2 tea*3");
        QVERIFY(validationOf({dataset, march}, {}).dataset().rows.returns.empty());
        const Protocol early{
            .filters = {.selection = {.until = parseDateBound("2021-03-09", DateBound::Until)}},
            .split = noSplit()};
        QCOMPARE(timelineOf(dataset, "ann", early), "jam|tea*2 tea*3 egg|tea");
    }

    static void guestsAndUnitsChooseTheUsers() {
        const auto plain = read(orders);
        const std::vector<HealthFinding> health = healthOf({plain, {}}, {});
        QCOMPARE(std::ranges::count(health, "--guests keep", &HealthFinding::option), 1);
        QCOMPARE(timelineOf(read(orders, {.keepsGuests = true}), "guest 4"), "egg|jam");

        const auto baskets =
            read(std::string(orders) + "C7,jam,-1,2021-01-11,ann\n", {.unit = UserUnit::Basket});
        QCOMPARE(pairsOf(*baskets, prepare(*baskets, {}, {}).pairs),
                 "1:tea 2:tea 3:tea 4:egg,jam 5:egg,tea 6:jam");
        const Pipeline byTime(baskets,
                              {.split = parseSplit("temporal:from=2021-03-01"), .ties = Ties::ByFile});
        QCOMPARE(casesOf(byTime), QStringList{"5: egg > tea"});
        QCOMPARE(
            read("user,item,basket\nu,a,1\nv,b,1\nw,b,1\nu,c,2\n", {.unit = UserUnit::Basket})->users->ids,
            (std::vector<std::string>{"u/1", "u/2", "v/1", "w/1"}));
        VERIFY_CONTAINS(errorOf([] { read(orders, {.unit = UserUnit::Session}); }), "--columns session=NAME");
        QVERIFY(read("order_id,product_id\n1,a\n1,b\n2,a\n")->unit == UserUnit::Basket);
    }

    static void datesChooseTheTestPeriod() {
        const auto dataset = read(orders);
        const auto under = [&](const char* split) {
            return Pipeline(dataset, {.split = parseSplit(split), .repeats = true});
        };
        QCOMPARE(sidesOf(under("temporal:from=2021-02-10")), "ann:jam,tea bob:tea / ann:egg,tea bob:jam");
        QCOMPARE(sidesOf(under("temporal:days=15")), "ann:egg,jam,tea bob:tea / bob:jam");
        QCOMPARE(sidesOf(under("temporal:days=16")), "ann:jam,tea bob:tea / ann:egg,tea bob:jam");
        QCOMPARE(sidesOf(under("temporal:from=2021-02-01,days=28")), "ann:jam,tea bob:tea / ann:tea");
        QCOMPARE(splitCaption(under("temporal:from=2021-02-01,days=28")).english(),
                 "Temporal, 2021-02-01 to 2021-02-28, repeats");
        QCOMPARE(splitCaption(under("temporal:test=0.4")).english(),
                 "Temporal 40%, 2021-03-05 to 2021-03-20, repeats");
        QCOMPARE(parseSplit("temporal:from=1 Feb 2021").settings.text(), "temporal:from=2021-02-01");
        QCOMPARE(
            dayText(validationOf(under("temporal:from=2021-03-01,days=19"), {}).testPeriod().value().first),
            "2021-02-10");

        VERIFY_CONTAINS(errorOf([&] { sidesOf(under("temporal:from=2022-01-01")); }),
                        "runs from 2021-01-10 to 2021-03-20");
        VERIFY_CONTAINS(errorOf([&] { sidesOf(under("temporal:from=2020-01-01")); }),
                        "cannot start on 2020-01-01");
        VERIFY_CONTAINS(errorOf([&] { sidesOf(under("temporal:days=400")); }), "leave nothing to train on");
        VERIFY_CONTAINS(errorOf([&] { sidesOf(under("temporal:from=2021-02-15,days=7")); }),
                        "2021-02-15 to 2021-02-21, has no interactions");
        const Filters untilJune{.selection = {.until = parseDateBound("2021-06-30", DateBound::Until)}};
        VERIFY_CONTAINS(errorOf([&] {
                            sidesOf({dataset, {untilJune, parseSplit("temporal:days=5")}});
                        }),
                        "2021-06-26 to 2021-06-30, has no interactions");
        VERIFY_CONTAINS(errorOf([] { parseSplit("temporal:from=soon"); }), "usage: \"soon\" is not a date");
    }

    static void eachTestStepIsACase() {
        const auto dataset = read(orders);
        Protocol protocol{
            .split = parseSplit("temporal:from=2021-02-01"), .repeats = true, .predict = Predict::Next};
        const Pipeline pipeline(dataset, protocol);
        QCOMPARE(casesOf(pipeline),
                 (QStringList{"ann: jam|tea*2 > tea", "ann: jam|tea*2 tea*3 > egg tea", "bob: tea > jam"}));
        // Buy it again puts tea first for both: two of the three lists hit.
        const Run run = parseRun("repeat", "", 1);
        const Evaluation evaluation =
            evaluate(pipeline, run,
                     findMetrics({"hit_rate", "user_recall", "repeat_recall", "new_recall",
                                  "repeat_precision", "repeat_share"}));
        VERIFY_NEAR(evaluation.value(findMetric("hit_rate")), 2.0 / 3, 1e-12);
        VERIFY_NEAR(evaluation.value(findMetric("user_recall")), 1.5 / 3, 1e-12);
        VERIFY_NEAR(evaluation.value(findMetric("repeat_recall")), 1, 1e-12);
        VERIFY_NEAR(evaluation.value(findMetric("new_recall")), 0, 1e-12);
        VERIFY_NEAR(evaluation.value(findMetric("repeat_precision")), 2.0 / 3, 1e-12);
        VERIFY_NEAR(evaluation.value(findMetric("repeat_share")), 1, 1e-12);
        QVERIFY(evaluation.counts.cases == 3 && evaluation.counts.testUsers == 2);
        QCOMPARE(userRatiosOf(pipeline, run, findMetric("hit_rate"), false, {}).ratios.size(), 2U);

        protocol.repeats = false;
        QCOMPARE(casesOf({dataset, protocol}), (QStringList{"ann: jam|tea*2 tea*3 > egg", "bob: tea > jam"}));
    }

    static void aReplayGoesByTheCalendar() {
        const Pipeline pipeline(read(orders), {.repeats = true});
        const Pipeline months = replayPipeline(pipeline, {.by = CalendarPeriod::Month});
        QCOMPARE(months.folds(), 2U);
        QCOMPARE(sidesOf(months), "ann:jam,tea bob:tea / ann:tea");
        // 10 January was a Sunday, and 20 March lies ten weeks after its week.
        QCOMPARE(replayPipeline(pipeline, {.by = CalendarPeriod::Week}).folds(), 10U);
        const Replay made = replay(pipeline, {{{parseRun("popular"), "Popular"}}},
                                   {.refit = 1, .by = CalendarPeriod::Month}, findMetrics({"precision"}), {});
        QCOMPARE(resultOf(made, false, pipeline).charts.front().x.ticks.back().label.english(), "2021-03");
    }

    static void theOrderOfTheRowsChangesNoTimeline() {
        RandomStream random(5);
        std::vector<std::string> lines;
        while (lines.size() < 300) {
            const std::size_t basket = random.below(40);
            lines.push_back(fmt::format("B{},{},{},2021-01-0{},{}\n", basket, random.below(6),
                                        random.below(5) == 0 ? -2 : 3, 1 + basket % 4, basket % 3));
        }
        const auto timelines = [&] {
            const auto dataset =
                read(fmt::format("invoice,item,quantity,date,user\n{}", fmt::join(lines, "")));
            return timelineOf(dataset, "0") + timelineOf(dataset, "1", {.split = parseSplit("lastbasket")});
        };
        const QString ordered = timelines();
        QVERIFY(ordered.count('|') > 30);
        for (int round = 0; round < 5; ++round) {
            random.shuffle(std::span(lines));
            QCOMPARE(timelines(), ordered);
        }
    }
};

const bool orderSuite = registerSuite<OrderTest>(__FILE__);

} // namespace recscope::test

#include "order_test.moc"
