#include "engine/analysis/compare/exposure_analysis.h"
#include "engine/data/sample.h"
#include "engine/study/findings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <fstream>

namespace recscope::test {

class ComparisonTest : public QObject {
    Q_OBJECT

    /// The first is the baseline.
    static RunSet runSetOf(std::initializer_list<const char*> models, std::size_t top = 10) {
        RunSet runSet;
        for (const char* model : models) {
            runSet.runs.push_back({parseRun(model, {}, top), Text(model)});
        }
        return runSet;
    }

    /// Twenty users have x. Ten of them will take the hit, which eleven others have, and ten will take y,
    /// which goes with x for two others. With lists of one, Popular serves the first ten, and ItemCF the
    /// second.
    static Pipeline twoTastes() {
        Rows training = rowsOf("p:x,y q:x,y");
        Rows test;
        for (int user = 0; user < 20; ++user) {
            training.push_back({std::to_string(user), "x"});
            test.push_back({std::to_string(user), user < 10 ? "hit" : "y"});
        }
        for (int user = 100; user < 111; ++user) {
            training.push_back({std::to_string(user), "hit"});
        }
        return pipelineOf(training, test, {{"hit", "A"}, {"y", "A|B"}, {"x", "C"}});
    }

    static Dimension dimensionOf(const Pipeline& pipeline, Dimension::Kind kind) {
        const std::vector<Dimension> all = dimensionsOf(pipeline);
        return all.at(static_cast<std::size_t>(std::ranges::find(all, kind, &Dimension::kind) - all.begin()));
    }

    static inline const Metric& precision = findMetric("precision");
    std::shared_ptr<const Dataset> sample_ = makeSample();

private slots:
    static void equalMeansAreNoDifferenceThoughEveryUserDiffers() {
        const Comparison comparison =
            compare(twoTastes(), runSetOf({"popular", "itemcf"}, 1), {&precision}, {});
        const Difference& difference = *comparison.runs[1].difference(precision);
        QCOMPARE(difference.value, 0.0);
        QCOMPARE(*difference.p, 1.0);
        // Each user differs by ±1, and 14 of 20 is the binomial's 97.5% point.
        VERIFY_NEAR(difference.interval->high, 0.4, 0.1001);
        QVERIFY(!comparison.isBest(0, precision) && !comparison.isBest(1, precision));
    }

    static void segmentsShowWhoGains() {
        const Pipeline pipeline = twoTastes();
        const Breakdown breakdown =
            breakDown(pipeline, runSetOf({"popular", "itemcf"}, 1),
                      dimensionOf(pipeline, Dimension::Kind::Category), precision, {});
        QCOMPARE(breakdown.metric->key, "recall");
        QCOMPARE(breakdown.segments.size(), 2U);
        const Segment& b = breakdown.segments[1];
        QCOMPARE(b.label.english(), "B");
        QCOMPARE(b.testRows, 10U);
        QCOMPARE(*b.values[0].value, 0.0);
        QCOMPARE(*b.values[1].value, 1.0);
        QCOMPARE(*breakdown.segments[0].values[1].value, 0.5);
        const std::vector<UserChange> changes = changesIn(breakdown, 0, 1);
        QCOMPARE(changes.front().change, -1.0);
        QCOMPARE(changes.back().change, 1.0);
    }

    void segmentsAddUpToTheWhole() {
        const Pipeline pipeline(sample_, {});
        const RunSet runSet = runSetOf({"popular", "itemcf"});
        using enum Dimension::Kind;
        for (const Dimension::Kind kind : {History, Taste, ItemPopularity, Period}) {
            const Breakdown breakdown =
                breakDown(pipeline, runSet, dimensionOf(pipeline, kind), precision, {});
            QCOMPARE(breakdown.segments.size(), kind == ItemPopularity ? 3U : 5U);
            Ratio sum;
            std::size_t rows = 0;
            for (const Segment& segment : breakdown.segments) {
                rows += segment.testRows;
                sum = std::accumulate(segment.values[1].ratios.begin(), segment.values[1].ratios.end(), sum,
                                      [](Ratio all, const Ratio& each) { return all += each; });
            }
            QCOMPARE(rows, pipeline.fold(0, {})->test.size());
            VERIFY_NEAR(sum.value(), *pipeline.measurement({runSet.runs[1].run}, *breakdown.metric, {})->all,
                        1e-12);
            QVERIFY(std::ranges::is_sorted(
                changesIn(breakdown, 0, 1), std::greater<>(),
                [](const UserChange& each) { return std::round(1e6 * std::abs(each.change)); }));
        }
    }

    static void exposureMatchesACountByHand() {
        const ExposureAnalysis exposures =
            analyseExposure(twoTastes(), runSetOf({"popular", "itemcf"}, 1), {});
        QCOMPARE(exposures.overlaps[0][1], 0.0);
        QCOMPARE(exposures.overlaps[1][1], 1.0);
        // The training interactions are 2, 11 and 22.
        VERIFY_NEAR(exposures.data.points[1].second, 2.0 / 35, 1e-12);
        VERIFY_NEAR(exposures.data.points[2].second, 13.0 / 35, 1e-12);
        VERIFY_NEAR(exposures.data.gini, 20.0 / 35, 1e-12);
        QCOMPARE(exposures.runs[0].points[2].second, 0.0);
        QCOMPARE(analyseExposure(twoTastes(), runSetOf({"popular", "itemcf"}, 2), {}).overlaps[0][1], 1.0);
    }

    void foldsCountAlikeAndAUserOnce() {
        const Pipeline pipeline(sample_, {.split = parseSplit("kfold:folds=3")});
        const Metric& recall = findMetric("recall");
        const Metric& coverage = findMetric("coverage");
        const UserRatios sample = userRatiosOf(pipeline, parseRun("itemcf"), recall, false, {});
        Ratio sum;
        for (const Ratio& ratio : sample.ratios) {
            sum += ratio;
        }
        const Evaluation evaluation =
            compare(pipeline, runSetOf({"itemcf"}), {&recall, &coverage}, {}).runs[0].outcome.evaluation;
        QCOMPARE(sample.ratios.size(), sample_->users->size());
        VERIFY_NEAR(sum.value(), *evaluation.value(recall), 1e-12);
        std::vector<double> folds;
        for (const std::size_t fold : {0U, 1U, 2U}) {
            folds.push_back(*pipeline.measurement({parseRun("itemcf"), fold}, coverage, {})->all);
        }
        QVERIFY(evaluation.band(coverage) == Interval({std::ranges::min(folds), std::ranges::max(folds)}));
    }

    void aCurvesBandIsTheComparisonsInterval() {
        const Pipeline pipeline(sample_, {});
        const Metrics metrics = findMetrics({"precision", "coverage"});
        const Outcomes curve =
            outcomesOf(pipeline, {{{parseRun("usercf")}, {parseRun("itemcf")}}, metrics, metrics}, {});
        const Evaluation compared =
            compare(pipeline, runSetOf({"itemcf"}), metrics, {}).runs[0].outcome.evaluation;
        QVERIFY(compared.band(precision) &&
                curve.find(parseRun("itemcf"))->evaluation.band(precision) == compared.band(precision));
        QVERIFY(!compared.band(*metrics[1]));
    }

    static void aRunThatCannotWorkLeavesTheOthersStanding() {
        const Comparison comparison = compare(twoTastes(), runSetOf({"popular", "mf", "itemcf"}),
                                              findMetrics({"rmse", "precision"}), {});
        QVERIFY(comparison.metrics == Metrics{&precision});
        VERIFY_CONTAINS(comparison.runs[1].outcome.failure.english().c_str(), "needs ratings");
        QVERIFY(comparison.runs[2].difference(precision)->p);
        QCOMPARE(workingRuns(comparison).runs.size(), 2U);
    }

    static void onlyWhatDiffersIsNamed() {
        const auto differences = [](const Run& run, const Run& baseline) {
            return settingsThatDiffer(run, baseline).english();
        };
        QCOMPARE(differences(parseRun("itemcf:k=20,iuf=true"), parseRun("itemcf:iuf=true,alpha=0.6")),
                 "k=20, alpha=0.5");
        QCOMPARE(differences(parseRun("usercf:k=5"), parseRun("itemcf", "dp")),
                 "model usercf, no re-ranker, k=5");
        QCOMPARE(differences(parseRun("itemcf", "mmr:pool=3"), parseRun("itemcf", "dp")),
                 "re-ranker mmr, pool=3");
    }

    static void theFrontIsWhatNothingBeats() {
        QVERIFY(rc::check([](const std::vector<std::pair<std::uint8_t, std::uint8_t>>& drawn) {
            std::vector<std::pair<double, double>> points;
            points.reserve(drawn.size());
            for (const auto& [x, y] : drawn) {
                points.emplace_back(x % 8, y % 8);
            }
            std::set<std::pair<double, double>> unbeaten;
            for (const auto& point : points) {
                if (std::ranges::none_of(points, [&](const auto& other) {
                        return other != point && other.first >= point.first && other.second >= point.second;
                    })) {
                    unbeaten.insert(point);
                }
            }
            RC_ASSERT(std::ranges::equal(paretoFront(points), unbeaten, {},
                                         [&](std::size_t place) { return points[place]; }));
        }));
    }

    void storedResultsNeedNoFitAndDamagedOnesAreMadeAgain() {
        const Scratch scratch;
        const Metrics metrics = findMetrics({"precision", "rmse", "coverage"});
        const auto compared = [&](const Key& build) {
            const auto cache = std::make_shared<StageCache>();
            const Pipeline pipeline(sample_, {}, cache,
                                    std::make_shared<const ResultStore>(scratch.path("results"), build));
            const Comparison comparison = compare(pipeline, runSetOf({"mean", "mf:factors=4"}), metrics, {});
            const std::size_t made = cache->misses();
            static_cast<void>(pipeline.model({parseRun("mean")}, {}));
            const bool fitted = cache->misses() == made;
            return std::tuple(comparison.runs[1].outcome.evaluation.values,
                              comparison.runs[1].difference(*metrics[1])->p, fitted);
        };
        const auto [metricValues, p, fitted] = compared({});
        QVERIFY(fitted);
        QVERIFY(compared({}) == std::tuple(metricValues, p, false));
        QVERIFY(compared(Key().with("another build")) == std::tuple(metricValues, p, true));
        for (const auto& entry : std::filesystem::directory_iterator(scratch.path("results"))) {
            std::fstream(entry.path(), std::ios::in | std::ios::out).seekp(40) << "damage";
        }
        QVERIFY(compared({}) == std::tuple(metricValues, p, true));
    }

    static void theStoreKeepsToItsBudgetAndMayFail() {
        const Scratch scratch;
        const ResultStore store(scratch.path(), {});
        scratch.write("other.txt", "not a result");
        store.save(Key().with(1), std::string(5000, 'a'));
        store.save(Key().with(2), std::string(5000, 'b'));
        QCOMPARE(store.load(Key().with(1))->size(), 5000U);
        store.trim(6000);
        QVERIFY(store.load(Key().with(1)) && !store.load(Key().with(2)) && exists(scratch.path("other.txt")));
        for (const auto& entry : std::filesystem::directory_iterator(scratch.path())) {
            last_write_time(entry.path(), entry.last_write_time() - std::chrono::days(8));
        }
        store.trim(6000);
        QVERIFY(!store.load(Key().with(1)) && exists(scratch.path("other.txt")));
        const ResultStore nowhere(scratch.path("other.txt/inside"), {});
        nowhere.save({}, "lost");
        QVERIFY(!nowhere.load({}));
    }
};

const bool comparisonSuite = registerSuite<ComparisonTest>(__FILE__);

} // namespace recscope::test

#include "comparison_test.moc"
