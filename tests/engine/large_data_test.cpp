#include "engine/data/interner.h"
#include "engine/data/user_sample.h"
#include "engine/evaluation/batch.h"
#include "engine/study/study.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class LargeDataTest : public QObject {
    Q_OBJECT

private slots:
    static void timesComeBackAsTheyWentIn() {
        QVERIFY(rc::check([] {
            const auto given = *rc::gen::container<std::vector<Time>>(rc::gen::weightedElement<Time>(
                {{9, noTime}, {9, 0}, {30, 1'600'000'000'000}, {1, 1}, {1, -1000}, {1, 4'294'967'295'000}}));
            Times times;
            std::ranges::for_each(given, [&](Time time) { times.append(time); });
            for (std::size_t place = 0; place < given.size(); ++place) {
                RC_ASSERT(times[place] == given[place]);
            }
            RC_ASSERT(times.known() + static_cast<std::size_t>(std::ranges::count(given, noTime)) ==
                      given.size());
        }));
    }

    static void idsThatShareBytesStayApart() {
        QVERIFY(rc::check([] {
            Interner ids;
            std::map<std::string, Index> expected;
            for (const std::string& id : *rc::gen::container<std::vector<std::string>>(
                     rc::gen::resize(11, rc::gen::container<std::string>(rc::gen::element('1', '\0'))))) {
                RC_ASSERT(ids.intern(id) == expected.emplace(id, expected.size()).first->second);
            }
        }));
    }

    static void anEstimateComesFirstAndCoversTheExactValue() {
        const Pipeline pipeline(datasetOf(randomRows(1, 2 * minUsersToSample, 60, 0.15)), {});
        const Metric& precision = findMetric("precision");
        const Batch batch{{{parseRun("itemcf")}, {parseRun("popular")}},
                          findMetrics({"precision", "coverage"}),
                          {&precision}};
        std::vector<Outcome> seen;
        estimateAndEvaluate(pipeline, batch, {}, [&](const Run& run, const Outcome& outcome) {
            if (run == batch.runs.front().run) {
                seen.push_back(outcome);
            }
        });
        const Outcome& first = seen.front();
        QVERIFY(first.estimated && !first.whole && !first.evaluation.values.contains("coverage"));
        QCOMPARE(first.evaluation.counts.testUsers, sampledUsers);
        const Outcome& last = seen.back();
        QVERIFY(last.whole && !last.estimated && !seen.at(1).estimated);
        const double exact = *evaluate(uncached(pipeline), parseRun("itemcf"), {&precision}).value(precision);
        VERIFY_NEAR(last.evaluation.value(precision), exact, 0);
        const Interval band = first.evaluation.band(precision).value();
        QVERIFY(band.low < exact && exact < band.high && first.evaluation.value(precision) != exact);
    }

    static void userCfIsNoFirstRunForHugeAudiences() {
        Rows rows(250'001);
        for (std::size_t user = 0; user < rows.size(); ++user) {
            rows[user] = {std::to_string(user), "x"};
        }
        Study study = Study::initial();
        const std::vector<PinnedRun> usual = study.experiment().pinned;
        study.suitFirstRunsTo(*datasetOf(rows), {});
        QCOMPARE(study.experiment().pinned.size(), usual.size() - 1);
        study.suitFirstRunsTo(*datasetOf(rowsOf("a:x")), {});
        QVERIFY(study.experiment().pinned == usual);
    }

    static void aSampleIsDrawnFromTheReportedUsers() {
        QVERIFY(!sampleOf(Pipeline(datasetOf(randomRows(1, 500, 60, 0.15)), {}), {}));
        Rows test;
        for (std::size_t user = 0; user < minUsersToSample; ++user) {
            test.push_back({std::to_string(user), "y"});
        }
        const Pipeline pipeline = pipelineOf(rowsOf("1:x 2:x"), test);
        QCOMPARE(sampleOf(pipeline, {})->fold(0, {})->testUsers, (std::vector<Index>{1, 2}));
    }
};

const bool largeDataSuite = registerSuite<LargeDataTest>(__FILE__);

} // namespace recscope::test

#include "large_data_test.moc"
