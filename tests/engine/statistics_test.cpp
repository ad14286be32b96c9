#include "engine/analysis/field/ab_groups.h"
#include "engine/analysis/field/ab_test.h"
#include "engine/analysis/field/survey.h"
#include "engine/compute/random.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace recscope::test {

class StatisticsTest : public QObject {
    Q_OBJECT

    static Moments momentsOf(std::initializer_list<double> values) {
        Moments sample;
        std::ranges::for_each(values, [&](double value) { sample.add(value); });
        return sample;
    }

    static OutcomeLog logOf(std::string_view text, OutcomeSource source = {}) {
        const Scratch scratch;
        source.file.data = scratch.write("log.csv", text);
        return readOutcomeLog(source, {});
    }

    /// The first group's outcomes, from one cell for each user.
    static std::vector<double> amountsOf(std::initializer_list<const char*> cells) {
        std::string text = "group;user;outcome\nb;x;\n";
        std::ranges::for_each(cells, [&, user = 0](const char* cell) mutable {
            text += fmt::format("a;{};{}\n", ++user, cell);
        });
        return logOf(text).groups.front().sums;
    }

private slots:
    static void welchsTestOnStudentsSleepData() {
        // The textbook's result: t = −1.8608 on 17.776 degrees of freedom.
        const Moments first = momentsOf({0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0});
        const Moments second = momentsOf({1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4});
        const Difference welch = welchTest(first, second);
        VERIFY_NEAR(welch.p, 0.07939, 5e-6);
        VERIFY_NEAR(welch.interval->low, -3.3654832, 1e-6);
        VERIFY_NEAR(welch.interval->high, 0.2054832, 1e-6);
        const Difference paired =
            oneSampleTest(momentsOf({-1.2, -2.4, -1.3, -1.3, 0, -1, -1.8, -0.8, -4.6, -1.4}));
        VERIFY_NEAR(paired.p, 0.002833, 5e-7);
        VERIFY_NEAR(paired.interval->low, -2.4598858, 1e-6);
        QVERIFY(!welchTest(momentsOf({1}), second).p && !welchTest(momentsOf({1, 1}), momentsOf({2, 2})).p);
    }

    static void theSignTestAndItsInterval() {
        // Twice (1 + 10) / 1024, and twice (1 + 20 + 190 + 1140 + 4845 + 15504) / 2²⁰.
        VERIFY_NEAR(signTest(9, 1).p, 22.0 / 1024, 1e-12);
        VERIFY_NEAR(signTest(5, 15).p, 43'400.0 / 1'048'576, 1e-12);
        VERIFY_NEAR(signTest(9, 1).interval->low, 0.5549839, 1e-6);
        VERIFY_NEAR(signTest(9, 1).interval->high, 0.9974714, 1e-6);
        QCOMPARE(signTest(4, 4).p, 1.0);
        QCOMPARE(signTest(3, 0).interval->high, 1.0);
        QVERIFY(!signTest(0, 0).p);
    }

    static void chiSquareOnMendelsPeas() {
        VERIFY_NEAR(chiSquareP(std::array<std::size_t, 4>{315, 108, 101, 32}, std::array{9.0, 3.0, 3.0, 1.0}),
                    0.9254, 5e-5);
        // χ² = 4 on one degree of freedom is two standard deviations.
        VERIFY_NEAR(chiSquareP(std::array<std::size_t, 2>{60, 40}, std::array{0.5, 0.5}), 0.0455003, 1e-6);
    }

    static void sampleSizes() {
        // (1.95996 + 0.84162)² = 7.84888, times 2 / 0.5², and times (0.09 + 0.1056) / 0.02².
        QCOMPARE(sampleSizeForLift(10, 1, 0.05), 63.0);
        QCOMPARE(sampleSizeForLift(0.1, std::nullopt, 0.2), 3839.0);
        VERIFY_CONTAINS(errorOf([] { sampleSizeForLift(25, std::nullopt, 0.1); }),
                        "give the standard deviation");
    }

    static void theLiftsIntervalCoversAndAgreesWithTheTest() {
        RandomStream random(4);
        int covered = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            Moments control;
            Moments other;
            for (int user = 0; user < 100; ++user) {
                control.add(2 + random.normal());
                other.add(2.4 + 2 * random.normal());
            }
            const Interval lift = *liftInterval(other, control);
            covered += lift.low <= 0.2 && 0.2 <= lift.high ? 1 : 0;
            QCOMPARE(lift.low > 0 || lift.high < 0, welchTest(other, control).isSignificant());
        }
        VERIFY_NEAR(covered / 2000.0, 0.95, 0.015);
    }

    static void aboutOneInTwentyAaLogsIsSignificant() {
        constexpr int logs = 1000;
        RandomStream random(8);
        int byUsers = 0;
        int byRows = 0;
        for (int log = 0; log < logs; ++log) {
            std::string text = "user,variant,clicked\n";
            std::array<Moments, 2> rows;
            for (int user = 0; user < 80; ++user) {
                const std::size_t group = random.below(2);
                const double habit = std::pow(random.uniform(), 2);
                for (std::size_t left = 5 + random.below(30); left > 0; --left) {
                    const int clicked = random.uniform() < habit ? 1 : 0;
                    text += fmt::format("{},{},{}\n", user, group == 0 ? "a" : "b", clicked);
                    rows.at(group).add(clicked);
                }
            }
            byUsers += analyse(logOf(text), {}, 0.05).groups[1].difference->isSignificant() ? 1 : 0;
            byRows += welchTest(rows[0], rows[1]).isSignificant() ? 1 : 0;
        }
        // Three standard errors.
        VERIFY_NEAR(static_cast<double>(byUsers) / logs, 0.05, 0.021);
        QVERIFY(byRows > logs / 3);
        qInfo("Significant by users: %d of %d. By rows: %d.", byUsers, logs, byRows);
    }

    static void aRareOutcomeInASmallGroupIsNoVerdict() {
        const auto logWith = [](const std::function<double(std::size_t user)>& outcome) {
            OutcomeLog log{.groups = {{"a"}, {"b"}}};
            for (std::size_t user = 0; user < 1000; ++user) {
                log.groups[user < 900 ? 0 : 1].sums.push_back(outcome(user));
                log.groups[user < 900 ? 0 : 1].rows.push_back(1);
            }
            return log;
        };
        // 9 of 900 against 0 of 100: t = 0.01 / √(8.91 / 998 · (1/900 + 1/100)) = 1.004.
        VERIFY_NEAR(analyse(logWith([](std::size_t user) { return user < 9 ? 1 : 0; }), {}, 0.05)
                        .groups[1]
                        .difference->p,
                    0.3156, 1e-3);
        RandomStream random(3);
        int significant = 0;
        for (int log = 0; log < 1000; ++log) {
            const OutcomeLog equal = logWith([&](std::size_t) { return random.below(100) == 0 ? 1 : 0; });
            significant += analyse(equal, {}, 0.05).groups[1].difference->isSignificant() ? 1 : 0;
        }
        QVERIFY(significant <= 50);
    }

    static void aLogByHand() {
        const char* text =
            "User "
            "ID,Variant,Revenue\n1,new,4\n1,New,8\n2,new,2\n3,Control,1\n4,control,\n4,control,6\n,,21\n";
        const OutcomeLog ofMeans = logOf(text, {.perUser = PerUser::Mean});
        const AbResult means = analyse(ofMeans, {}, 0.05);
        QCOMPARE(means.groups[0].name, "Control");
        QCOMPARE(means.groups[0].users.mean(), 2.0);
        QCOMPARE(means.groups[1].users.count(), 2U);
        QCOMPARE(means.groups[1].lift, 1.0);
        QCOMPARE(analyse(logOf(text), {}, 0.05).groups[1].users.mean(), 7.0);
        QCOMPARE(analyse(ofMeans, {}, 0.05, "NEW").groups[1].lift, -0.5);
        QVERIFY(!means.sampleRatioMismatch() &&
                analyse(ofMeans, std::array{1.0, 999.0}, 0.05).sampleRatioMismatch());

        const auto firstGroupOf = [](const OutcomeLog& log) { return log.groups[0].outcomes(log.perUser); };
        const char* events =
            "arm,user,event_type,price\na,1,view,9\na,1,purchase,9\na,2,view,5\nb,3,Purchase,4\n";
        QCOMPARE(firstGroupOf(logOf(events, {.event = "purchase"})), std::vector({9.0, 0.0}));
        QCOMPARE(firstGroupOf(
                     logOf("arm,user,event,price\na,1,ｂｕｙ,9\na,1,Buy.,2\nb,2,buy,4\n", {.event = "buy"})),
                 std::vector({11.0}));
        QCOMPARE(firstGroupOf(logOf(
                     events,
                     {.file = {.columns = "outcome=none"}, .event = "purchase", .perUser = PerUser::Mean})),
                 std::vector({0.5, 0.0}));
    }

    /// The control's users order once for about 50, and the others three times for about 40.
    static void amountsAddUpAndAnUnclearColumnIsAskedAbout() {
        const auto liftOf = [](std::string_view column, int orders = 3, std::string_view currency = "") {
            std::string text = fmt::format("group,user,{}\n", column);
            for (int user = 0; user < 30; ++user) {
                text += fmt::format("control,c{},{}{}\n", user, currency, 49 + user % 3);
                for (int order = 0; order < orders; ++order) {
                    text += fmt::format("treatment,t{},{}{}\n", user, currency, 39 + user % 3);
                }
            }
            return analyse(logOf(text, {.file = {.columns = "outcome=3"}}), {}, 0.05).groups[1].lift;
        };
        for (const char* amount :
             {"revenue", "Order Total (EUR)", "orderValue", "net_sales", "click_revenue", "订单金额"}) {
            VERIFY_NEAR(liftOf(amount), 120.0 / 50 - 1, 1e-12);
        }
        for (const char* rate : {"score", "avg_order_value", "clicked"}) {
            VERIFY_NEAR(liftOf(rate), 40.0 / 50 - 1, 1e-12);
        }
        VERIFY_NEAR(liftOf("outcome", 3, "$"), 1.4, 1e-12);
        VERIFY_NEAR(liftOf("outcome", 1), -0.2, 1e-12);
        for (const char* unclear : {"outcome", "value", "duration", "total_score", "revenue per order"}) {
            VERIFY_CONTAINS(errorOf([&] { liftOf(unclear); }), "--outcome sum");
        }
    }

    static void theControlIsKnownByItsName() {
        for (const auto& [control, other] : {std::pair("old", "new"),
                                             {"old_page", "new_page"},
                                             {"Baseline", "Alternative"},
                                             {"psa", "exposed"},
                                             {"Z (control)", "A"},
                                             {"A", "B"},
                                             {"control_v1", "base_new"},
                                             {"non-exposed", "exposed"},
                                             {"对照组", "实验组"}}) {
            const std::string text = fmt::format("group,user,converted\n{},1,0\n{},2,1\n", other, control);
            QCOMPARE(analyse(logOf(text), {}, 0.05).groups.front().name, control);
        }
    }

    static void moneyAsPeopleWriteIt() {
        QCOMPARE(amountsOf({"$1,234.50", "$ 12", "($5.25)", "-$3", "$1,200"}),
                 std::vector({1234.5, 12.0, -5.25, -3.0, 1200.0}));
        QCOMPARE(amountsOf({"12,50 €", "1.200 €", "1.234,50 €", "0,125 €"}),
                 std::vector({12.5, 1200.0, 1234.5, 0.125}));
        QCOMPARE(amountsOf({"1.250", "0.5", "16777217.25"}), std::vector({1.25, 0.5, 16'777'217.25}));
        QCOMPARE(amountsOf({"1,200", "15"}), std::vector({1200.0, 15.0}));
        QCOMPARE(amountsOf({"$ -", "-", "−5", "$2"}), std::vector({0.0, 0.0, -5.0, 2.0}));
        QCOMPARE(amountsOf({"TRUE", "no"}), std::vector({1.0, 0.0}));
        VERIFY_CONTAINS(errorOf([] { amountsOf({"1.200", "15"}); }), "decimals or thousands");
        VERIFY_CONTAINS(errorOf([] { amountsOf({"$1", "2 €"}); }), "several currencies");
        VERIFY_CONTAINS(errorOf([] { amountsOf({"1", "lots"}); }), "line 4");
    }

    static void aLogThatCannotBeComparedSaysWhy() {
        VERIFY_CONTAINS(errorOf([] { logOf("group,user,outcome\na,1,1\na,2,0\n"); }), "needs a second group");
        VERIFY_CONTAINS(
            errorOf([] { logOf("group,user,outcome\na,ann,1\nb,ann,0\nb,bo,1\na,bo,1\na,cy,1\n"); }),
            "2 users are in two groups: ann, bo.");
        VERIFY_CONTAINS(errorOf([] { logOf("side,user,outcome\na,1,1\n"); }), "no group column was found");
        VERIFY_CONTAINS(errorOf([] { logOf("group,user,age,stayed\na,1,30,1\nb,2,40,0\n"); }),
                        "no outcome column was found");
        QCOMPARE(
            logOf("group,user,stayed\na,1,1\nb,2,0\nNULL,3,1\nＢ,4,1\nb.,5,0\nTotal,6,3\n").groups.size(),
            2U);
        VERIFY_CONTAINS(errorOf([] { logOf("group,user,event,price\na,1,view,9\nb,2,purchase,5\n"); }),
                        "event log");
        VERIFY_CONTAINS(errorOf([] { logOf("group,user,clicks,revenue\na,1,1,2\n"); }),
                        "could be the outcome");
    }

    static void groupsAreStableAndFollowTheirShares() {
        const RunSet runSet{{{parseRun("itemcf"), {}, 0}, {parseRun("popular"), {}, 1}}, 1};
        const std::vector<AbGroup> groups = abGroups(runSet, {.shares = {80, 20}});
        QCOMPARE(groups.front().named.style, 1);
        std::array<std::size_t, 2> sizes{};
        std::size_t inBoth = 0;
        std::string first;
        for (int user = 0; user < 20'000; ++user) {
            const std::size_t group = groupOfUser("spring", std::to_string(user), groups);
            ++sizes.at(group);
            inBoth += group * groupOfUser("autumn", std::to_string(user), groups);
            first += user < 40 ? std::to_string(group) : "";
        }
        QVERIFY(chiSquareP(sizes, std::array{0.8, 0.2}) > 0.01);
        VERIFY_NEAR(static_cast<double>(inBoth) / 20'000, 0.04, 0.005);
        // A running test relies on these, so they can never change.
        QCOMPARE(first.c_str(), "0000100000100100001010010010001110100001");
    }

    static void aTallyByHand() {
        const SurveyResponse::Side one{"one", "One", "1|2", {{true, true}, {false, true}}};
        const SurveyResponse::Side two{"two", "=Two", "3|4", {{false, false}, {false, false}}};
        using enum SurveyChoice;
        const std::vector<SurveyResponse> given{
            {"a", "", "d", "9", true, {one, two}, Left, Right, 5},
            {"b", "", "d", "9", false, {two, one}, Right, Neither, 2},
            {"c", "", "d", "9", true, {two, one}, Left, Left, 4},
            {"e", "", "other data", "9", true, {two, one}, Left, Left, 4}};
        const Scratch scratch;
        const std::array files{
            scratch.write("1.csv", surveyCsvHeader() + surveyCsvRow(given[0]) + surveyCsvRow(given[1])),
            scratch.write("2.csv", surveyCsvHeader() + surveyCsvRow(given[1]) + surveyCsvRow(given[2]) +
                                       surveyCsvRow(given[3]))};
        QVERIFY(readSurveyFiles(files, {}) == given);
        const std::vector<SurveyTally> tallies = tallySurvey(given);
        QCOMPARE(tallies.size(), 2U);
        const SurveyTally& tally = tallies.front();
        QCOMPARE(tally.preferred.counts, (std::array<std::size_t, 2>{2, 1}));
        QCOMPARE(tally.trusted.counts, (std::array<std::size_t, 2>{0, 2}));
        QCOMPARE(tally.novelty.ofRun[0].mean(), 0.5);
        QCOMPARE(tally.novelty.ofRun[1].mean(), 1.0);
        QCOMPARE(tally.serendipity.firstLessSecond.mean(), 0.5);
        QCOMPARE(tally.trustWithReasons.mean(), 4.5);

        SurveyResponse forged = given[0];
        forged.trust = 1;
        scratch.write("2.csv", surveyCsvHeader() + surveyCsvRow(forged));
        VERIFY_CONTAINS(errorOf([&] { readSurveyFiles(files, {}); }), "with different answers");
        scratch.write("2.csv", surveyCsvHeader() + surveyCsvRow(given[2]).substr(0, 30));
        VERIFY_CONTAINS(errorOf([&] { readSurveyFiles(files, {}); }), "line 2");
    }
};

const bool statisticsSuite = registerSuite<StatisticsTest>(__FILE__);

} // namespace recscope::test

#include "statistics_test.moc"
