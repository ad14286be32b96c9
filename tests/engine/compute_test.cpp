#include "engine/compute/memory.h"
#include "engine/compute/parallel.h"
#include "engine/compute/scores.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class ComputeTest : public QObject {
    Q_OBJECT

private slots:
    static void aContainersLimitOnMemoryIsFound() {
        const auto limitWith = [](const std::map<std::string, std::string>& files) {
            const Scratch root;
            for (const auto& [name, text] : files) {
                create_directories(root.path(name).parent_path());
                root.write(name, text);
            }
            return controlGroupLimit(root.path());
        };
        QCOMPARE(limitWith({{"proc/self/cgroup", "0::/\n"}, {"sys/fs/cgroup/memory.max", "2000\n"}}), 2000U);
        QCOMPARE(limitWith({{"proc/self/cgroup", "0::/job/step\n"},
                            {"sys/fs/cgroup/job/memory.max", "3000\n"},
                            {"sys/fs/cgroup/job/step/memory.max", "max\n"}}),
                 3000U);
        QCOMPARE(limitWith({{"proc/self/cgroup", "5:cpu:/a\n4:memory:/docker/1\n"},
                            {"sys/fs/cgroup/memory/memory.limit_in_bytes", "4000\n"}}),
                 4000U);
        QCOMPARE(limitWith({}), std::numeric_limits<std::size_t>::max());
    }

    static void topKAgreesWithSorting() {
        QVERIFY(rc::check([] {
            const std::size_t k = *rc::gen::inRange<std::size_t>(1, 60);
            TopK best(k);
            // Twice, since one selection must leave nothing behind for the next.
            for (int round = 0; round < 2; ++round) {
                const auto scores =
                    *rc::gen::scale(8, rc::gen::container<std::vector<int>>(rc::gen::inRange(-20, 20)));
                std::vector<Scored> all;
                all.reserve(scores.size());
                for (const int score : scores) {
                    all.push_back({static_cast<Index>(all.size()),
                                   score == 7 ? TopK::excluded : static_cast<float>(score) / 4});
                }
                const std::vector<Scored> offered(all.rbegin(), all.rend());
                std::erase_if(all, [](Scored each) { return each.score == TopK::excluded; });
                std::ranges::stable_sort(all, std::greater<>(), &Scored::score);
                all.resize(std::min(k, all.size()));
                RC_ASSERT(std::ranges::equal(best.select(offered), all));
            }
        }));
    }

    static void accumulatorSumsFewAndManyRowsAlike() {
        QVERIFY(rc::check([] {
            constexpr Index size = 64;
            Accumulator sums(size);
            for (int round = 0; round < 3; ++round) {
                std::map<Index, float> expected;
                for (int row = *rc::gen::inRange(0, 4); row > 0; --row) {
                    const auto places = *rc::gen::unique<std::vector<Index>>(
                        *rc::gen::inRange<std::size_t>(0, 12),
                        rc::gen::resize(100, rc::gen::inRange<Index>(0, size)));
                    const auto weight = static_cast<float>(*rc::gen::element(-1, 1, 2));
                    sums.add(places, weight);
                    std::ranges::for_each(places, [&](Index place) { expected[place] += weight; });
                }
                std::erase_if(expected, [](const auto& entry) { return entry.second <= 0; });
                std::map<Index, float> actual;
                for (const auto [place, sum] : sums.positive()) {
                    RC_ASSERT(actual.emplace(place, sum).second);
                }
                RC_ASSERT(actual == expected);
                sums.clear();
            }
        }));
    }

    static void parallelWorkVisitsEachIndexOnce() {
        std::vector<int> visits(1001);
        inParallel(visits.size(), {},
                   [&](WorkQueue& queue) { queue.forEach([&](Index index) { ++visits[index]; }); });
        QCOMPARE(std::ranges::count(visits, 1), 1001);
    }

    static void parallelWorkStopsWhenAsked() {
        std::stop_source stop;
        const Job job(stop.get_token(), nullptr);
        std::atomic<std::size_t> visited = 0;
        const auto stopAtOnce = [&](WorkQueue& queue) {
            queue.forEach([&](Index) {
                stop.request_stop();
                ++visited;
            });
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, inParallel(1'000'000, job, stopAtOnce));
        QVERIFY(visited < 100'000);
    }

    static void aCheckForAStopReportsNoProgress() {
        std::stop_source stop;
        const auto progress = std::make_shared<Progress>();
        const Job job = Job(stop.get_token(), progress).part(1, 2);
        job.throwIfStopped();
        QCOMPARE(progress->share(), 0.0);
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, job.throwIfStopped());
    }

    static void progressOfPartsNeverGoesBack() {
        const auto progress = std::make_shared<Progress>();
        const Job job({}, progress);
        job.part(1, 2).part(1, 2).report(0.5);
        QCOMPARE(progress->share(), 0.875);
        job.part(0, 2).report(1);
        QCOMPARE(progress->share(), 0.875);
    }
};

const bool computeSuite = registerSuite<ComputeTest>(__FILE__);

} // namespace recscope::test

#include "compute_test.moc"
