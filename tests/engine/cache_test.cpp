#include "engine/data/sample.h"
#include "engine/evaluation/evaluation.h"
#include "engine/evaluation/sweep.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <latch>
#include <thread>

namespace recscope::test {

class CacheTest : public QObject {
    Q_OBJECT

    struct Sized {
        std::size_t size = 0;
        [[nodiscard]] std::size_t bytes() const { return size; }
    };

private slots:
    static void aChangeRepeatsOnlyTheStagesAfterIt() {
        const auto cache = std::make_shared<StageCache>();
        const Pipeline pipeline(datasetOf(randomRows(1, 50, 40, 0.2), {}, randomGenres(1, 40)), {}, cache);
        const auto stagesMadeFor = [&](const char* model, const char* rerank, std::size_t top = 5) {
            const std::size_t before = cache->misses();
            evaluate(pipeline, parseRun(model, rerank, top), {&findMetric("precision")});
            const std::size_t made = cache->misses() - before;
            return made == 0 ? 0 : made - 1; // The evaluation counts are made along with any new lists.
        };
        QCOMPARE(stagesMadeFor("itemcf:k=20", "dp"),
                 8U); // prepare, split, bit rows, fit, rank, profiles, re-rank, measure
        QCOMPARE(stagesMadeFor("itemcf:k=20", "dp"), 0U);
        QCOMPARE(stagesMadeFor("itemcf:k=20", "dp:threshold=0.6"), 2U);
        QCOMPARE(stagesMadeFor("itemcf:k=20", "dp", 3), 2U);
        QCOMPARE(stagesMadeFor("itemcf:k=20", "dp:pool=3"), 3U);
        QCOMPARE(stagesMadeFor("itemcf:k=5", "dp"), 3U);
        QCOMPARE(stagesMadeFor("itemcf:k=5,normalize=true", "dp"), 3U);
        QCOMPARE(stagesMadeFor("itemcf:k=30", "dp"), 4U);
        QCOMPARE(stagesMadeFor("itemcf:k=5,alpha=0.6", "dp"), 4U);
    }

    static void aCurveAlongKFitsOnce() {
        const Pipeline pipeline(datasetOf(randomRows(1, 50, 40, 0.2)), {});
        const Run run = parseRun("usercf:k=7");
        const Curve curve = curveOf(run, "k", *findParameter(run, "k"));
        QCOMPARE(curve.values, std::vector<double>({2, 5, 7, 10, 20, 40, 80, 160}));
        const std::shared_ptr<const Model> first =
            pipeline.model({curve.points.front(), 0, curve.cacheDepth}, {});
        QCOMPARE(pipeline.model({curve.points.back(), 0, curve.cacheDepth}, {}), first);
        QVERIFY(curveOf(parseRun("popular"), "k", *findParameter(run, "k")).points.empty());
    }

    static void everyPartOfTheProtocolIsInTheKeys() {
        Rows rows = randomRows(2, 50, 40, 0.2);
        std::ranges::transform(randomRows(3, 50, 40, 0.2), std::back_inserter(rows), std::identity());
        const auto dataset = datasetOf(rows);
        const auto cache = std::make_shared<StageCache>();
        const Run run = parseRun("itemcf:weighted=true");
        const auto plain = evaluate({dataset, {}, cache}, run, allMetrics()).values;
        for (const Protocol& protocol : std::vector<Protocol>{{.filters = {Duplicates::First}},
                                                              {.filters = {.minRating = 2}},
                                                              {.filters = {.core = 12}},
                                                              {.split = parseSplit("holdout:test=0.3")},
                                                              {.relevant = 4},
                                                              {.minSupport = 14},
                                                              {.seed = 9}}) {
            const auto metricValues = evaluate({dataset, protocol, cache}, run, allMetrics()).values;
            QVERIFY(metricValues != plain);
            QVERIFY(metricValues == evaluate({dataset, protocol}, run, allMetrics()).values);
        }
    }

    static void otherDataAndOtherCategoriesShareNothing() {
        const auto cache = std::make_shared<StageCache>();
        const auto metricsOf = [](const Pipeline& pipeline) {
            return evaluate(pipeline, parseRun("itemcf-dp"), allMetrics()).values;
        };
        const Rows rows = randomRows(2, 50, 40, 0.2);
        for (const Pipeline& used :
             {Pipeline(datasetOf(rows, {}, randomGenres(1, 40)), {}, cache),
              Pipeline(datasetOf(rows, {}, randomGenres(2, 40)), {}, cache),
              Pipeline(makeSample(), {}, cache), Pipeline(makeSample(), {.categories = "setting"}, cache)}) {
            QVERIFY(metricsOf(used) ==
                    metricsOf({std::make_shared<Dataset>(used.dataset()), used.protocol()}));
        }
    }

    static void longWorkGoesOnForWhoeverWaits() {
        StageCache cache;
        std::stop_source stop;
        std::latch making(1);
        const std::jthread first([&] {
            const Job job(stop.get_token(), nullptr);
            cache.obtain<Sized>({}, {}, job, [&](const std::shared_ptr<SharedWork>& work) {
                making.count_down();
                while (work->waiting == 0) {
                    std::this_thread::yield();
                }
                stop.request_stop();
                job.doing(work).report(0.5);
                return std::make_shared<const Sized>(Sized{1});
            });
        });
        making.wait();
        QCOMPARE(cache.obtain<Sized>({}, {}, [] { return Sized{2}; })->size, 1U);

        const Job abandoned = Job(stop.get_token(), nullptr).doing(std::make_shared<SharedWork>());
        abandoned.report(0);
        std::this_thread::sleep_for(std::chrono::milliseconds(40));
        QVERIFY_THROWS_EXCEPTION(Cancelled, abandoned.report(0));
    }

    static void theLeastRecentlyUsedGoesFirst() {
        StageCache cache(100);
        const auto made = [&](int name, std::size_t size) {
            const std::size_t before = cache.misses();
            cache.obtain<Sized>(Key().with(name), {}, [&] { return Sized{size}; });
            return cache.misses() > before;
        };
        QVERIFY(made(1, 40) && made(2, 40) && !made(1, 40) && made(3, 40));
        QCOMPARE(cache.bytes(), 80U);
        QVERIFY(made(4, 500) && !made(1, 40) && made(2, 40));
    }

    static void aWaitingThreadTakesOverFromACancelledOne() {
        StageCache cache;
        std::latch making(1);
        const std::jthread first([&] {
            try {
                cache.obtain<Sized>({}, {}, [&]() -> Sized {
                    making.count_down();
                    std::this_thread::sleep_for(std::chrono::milliseconds(30));
                    throw Cancelled();
                });
            } catch (const Cancelled&) {
                return;
            }
        });
        making.wait();
        QCOMPARE(cache.obtain<Sized>({}, {}, [] { return Sized{7}; })->size, 7U);
    }
};

const bool cacheSuite = registerSuite<CacheTest>(__FILE__);

} // namespace recscope::test

#include "cache_test.moc"
