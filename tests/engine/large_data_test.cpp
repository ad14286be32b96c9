#include "engine/data/checksum.h"
#include "engine/data/interner.h"
#include "engine/data/user_sample.h"
#include "engine/import/dataset_cache.h"
#include "engine/study/estimates.h"
#include "engine/study/study.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class LargeDataTest : public QObject {
    Q_OBJECT

    /// All that a user could see of it.
    static QString portraitOf(const Dataset& dataset) {
        return QString::fromStdString(dataset.name + checksumOf(dataset) + dataset.fingerprint.text() +
                                      dataset.items->title(0) + dataset.items->attributes.at(0).listed(0) +
                                      Text::joined(dataset.notes, " ").english() +
                                      dataset.files.at(1).string()) +
               QString::number(dataset.skippedRows) + QString::number(dataset.duration) +
               QString::number(dataset.users->hashes.at(0)) +
               (dataset.hasRatings && dataset.hasTimes ? "rated, timed" : "");
    }

    static std::filesystem::path onlyCopyIn(const std::filesystem::path& folder) {
        const std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
        return files.size() == 1 ? files.front() : "";
    }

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

    static void aCopyIsUsedUnlessItIsStaleOrDamaged() {
        const Scratch scratch;
        const std::string rows =
            "user,item,rating,time,event,quantity\na,x,4,1600000000,view,2\n,x,1,1600000005,view,1\n";
        ImportOptions options{.data = scratch.write("rows.csv", rows + "b,y,3,1600000009,buy,1\n"),
                              .items = scratch.write("items.csv", "id,title,genres\nx,Ex,A|B\n")};
        const ResultStore store(scratch.path("cache"), {});
        const auto agrees = [&] {
            return portraitOf(*importThrough(store, options, {}, 0)) == portraitOf(*importDataset(options));
        };
        QVERIFY(agrees());
        const std::filesystem::path copy = onlyCopyIn(scratch.path("cache"));
        // A second name for the file, which a rebuilt copy would not have.
        create_hard_link(copy, scratch.path("link"));
        QVERIFY(agrees() && hard_link_count(copy) == 2);

        const std::string whole = readFile(copy).toStdString();
        for (std::size_t at = 0; at < whole.size(); at += 7) {
            std::string damaged = at % 2 == 0 ? whole : whole.substr(0, at + 1);
            damaged[at] = static_cast<char>(~damaged[at]);
            std::ofstream(copy, std::ios::binary) << damaged;
            QVERIFY(agrees());
        }

        // Neither the size nor the time tells that it has changed.
        const auto written = last_write_time(options.data);
        last_write_time(scratch.write("rows.csv", rows + "b,y,5,1600000009,buy,1\n"), written);
        QVERIFY(agrees());
        scratch.write("items.csv", "id,title,genres\nx,Ix,A|B\n");
        QVERIFY(agrees());
        options.unrated = "4";
        QVERIFY(agrees());
    }

    static void anEstimateComesFirstAndHoldsTheExactFigure() {
        const Pipeline pipeline(datasetOf(randomRows(1, 2 * fewestUsersToSample, 60, 0.15)), {});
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
        QVERIFY(first.estimated && !first.whole && !first.evaluation.figures.contains("coverage"));
        QCOMPARE(first.evaluation.turnout.judgedUsers, sampledUsers);
        const Outcome& last = seen.back();
        QVERIFY(last.whole && !last.estimated && !seen.at(1).estimated);
        const double exact =
            *evaluate(pipeline.forgetful(), parseRun("itemcf"), {&precision}).leading(precision);
        VERIFY_NEAR(last.evaluation.leading(precision), exact, 0);
        const Interval band = first.evaluation.band(precision).value();
        QVERIFY(band.low < exact && exact < band.high && first.evaluation.leading(precision) != exact);
    }

    static void userCfIsNoFirstRunForHugeAudiences() {
        Rows rows(250'001);
        for (std::size_t user = 0; user < rows.size(); ++user) {
            rows[user] = {std::to_string(user), "x"};
        }
        Study study = Study::initial();
        const std::vector<PinnedRun> usual = study.experiment().pinned;
        study.suitFirstRunsTo(*datasetOf(rows));
        QCOMPARE(study.experiment().pinned.size(), usual.size() - 1);
        study.suitFirstRunsTo(*datasetOf(rowsOf("a:x")));
        QVERIFY(study.experiment().pinned == usual);
    }

    static void aSampleIsOfThoseWhomTheFiguresAreFor() {
        QVERIFY(!Pipeline(datasetOf(randomRows(1, 500, 60, 0.15)), {}).sampled({}));
        Rows test;
        for (std::size_t user = 0; user < fewestUsersToSample; ++user) {
            test.push_back({std::to_string(user), "y"});
        }
        const Pipeline pipeline = pipelineOf(rowsOf("1:x 2:x"), test);
        QCOMPARE(pipeline.sampled({})->fold(0, {})->judged, (std::vector<Index>{1, 2}));
    }
};

const bool largeDataSuite = registerSuite<LargeDataTest>(__FILE__);

} // namespace recscope::test

#include "large_data_test.moc"
