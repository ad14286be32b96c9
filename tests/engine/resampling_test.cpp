#include "engine/compute/parallel.h"
#include "engine/compute/random.h"
#include "engine/metrics/resampling.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class ResamplingTest : public QObject {
    Q_OBJECT

    static UserRatios meansOf(const std::vector<double>& values, const char* metric = "hit_rate") {
        UserRatios sample{&findMetric(metric)};
        for (const double value : values) {
            sample.ratios.push_back({value, 1});
        }
        return sample;
    }

    static double valueOf(const UserRatios& sample) {
        Ratio sum;
        for (const Ratio& ratio : sample.ratios) {
            sum += ratio;
        }
        return *sample.metric->valueOf(sum);
    }

    /// Recall of equally good runs. Users differ in their number of test interactions, from 1 to 40, and in
    /// how easy they are, which all runs share. Ease averages 0.2 whatever the number, so that is the true
    /// recall.
    static std::vector<UserRatios> equalRuns(std::size_t runs, RandomStream& random) {
        std::vector<UserRatios> samples(runs, {&findMetric("recall")});
        for (int user = 0; user < 400; ++user) {
            const double rows = std::floor(std::pow(41, random.uniform()));
            const double ease = 0.4 * random.uniform();
            for (UserRatios& sample : samples) {
                Ratio& ratio = sample.ratios.emplace_back(Ratio{0, rows});
                for (int row = 0; row < rows; ++row) {
                    ratio.numerator += random.uniform() < ease ? 1 : 0;
                }
            }
        }
        return samples;
    }

private slots:
    static void veryManyUsersGetTheIntervalOfTheFormula() {
        // In order, which groups of neighbours or of every nth user would get wrong.
        constexpr std::size_t users = 200'000;
        UserRatios sample{&findMetric("precision"), std::vector<Ratio>(users, {0, 1})};
        std::fill_n(sample.ratios.begin(), users / 4, Ratio{1, 1});
        const Interval interval = intervalAround(0.25, bootstrap({&sample, 1}, 1, {}).front()).value();
        const double margin = 1.96 * std::sqrt(0.25 * 0.75 / users);
        VERIFY_NEAR(interval.low, 0.25 - margin, margin / 10);
        VERIFY_NEAR(interval.high, 0.25 + margin, margin / 10);
    }
    static void chanceIsSignificantOnceInTwentyAndIntervalsCoverTheTruth() {
        constexpr int worlds = 2000;
        RandomStream random(1);
        double covered = 0;
        double differenceCovered = 0;
        double clear = 0;
        double anySignificant = 0;
        for (int world = 0; world < worlds; ++world) {
            const std::vector<UserRatios> runs = equalRuns(5, random);
            const std::vector<Deviations> deviations = bootstrap(runs, random.bits(), {});
            const Interval interval = *intervalAround(valueOf(runs[0]), deviations[0]);
            covered += interval.low <= 0.2 && 0.2 <= interval.high ? 1 : 0;
            std::array<Difference, 4> differences;
            std::vector<Difference*> family;
            for (std::size_t run = 1; run < runs.size(); ++run) {
                differences.at(run - 1) =
                    pairedDifference(valueOf(runs[run]) - valueOf(runs[0]), deviations[run], deviations[0]);
                family.push_back(&differences.at(run - 1));
            }
            clear += differences[0].isSignificant() ? 1 : 0;
            differenceCovered +=
                differences[0].interval->low <= 0 && 0 <= differences[0].interval->high ? 1 : 0;
            holmCorrect(family);
            anySignificant += std::ranges::any_of(differences, &Difference::isSignificant) ? 1 : 0;
        }
        qInfo() << "clear" << clear / worlds << "any of four clear" << anySignificant / worlds << "covered"
                << covered / worlds << "difference covered" << differenceCovered / worlds;
        // Three standard errors of a share of 2,000.
        for (const double share : {clear, anySignificant, worlds - covered, worlds - differenceCovered}) {
            VERIFY_NEAR(share / worlds, 0.05, 0.015);
        }
    }

    static void theIntervalOfAShareIsTheTextbooks() {
        std::vector<double> values(10'000);
        std::fill_n(values.begin(), 3000, 1);
        const Interval interval = *intervalAround(0.3, bootstrap(std::array{meansOf(values)}, 1, {}).front());
        // 1.96 · √(0.3 · 0.7 / 10,000)
        VERIFY_NEAR(interval.low, 0.3 - 0.00898, 0.0007);
        VERIFY_NEAR(interval.high, 0.3 + 0.00898, 0.0007);
    }

    static void aRootIsTakenOfEachDraw() {
        std::vector<double> squares(1000, 1);
        std::fill_n(squares.begin(), 500, 7);
        const std::vector<Deviations> deviations =
            bootstrap(std::array{meansOf(squares, "rmse"), meansOf(squares, "mae")}, 1, {});
        VERIFY_NEAR(intervalAround(2, deviations[0])->high, std::sqrt(intervalAround(4, deviations[1])->high),
                    1e-9);
    }

    static void pairingFindsASmallSteadyGain() {
        RandomStream random(2);
        std::vector<double> before(200);
        std::ranges::generate(before, [&] { return random.uniform(); });
        std::vector<double> after = before;
        for (double& value : after) {
            value += 0.002 * random.uniform();
        }
        const std::array runs{meansOf(after), meansOf(before), meansOf(before)};
        const std::vector<Deviations> deviations = bootstrap(runs, 1, {});
        const Difference gain =
            pairedDifference(valueOf(runs[0]) - valueOf(runs[1]), deviations[0], deviations[1]);
        QVERIFY(*gain.p < 1e-6 && gain.interval->low > 0.0008 && gain.interval->high < 0.0012);
        const Difference none = pairedDifference(0, deviations[2], deviations[1]);
        QCOMPARE(*none.p, 1.0);
        QVERIFY(none.interval == Interval());
    }

    static void oneUsersGainIsNotSignificant() {
        std::vector<double> after(500);
        after[0] = 1;
        const std::vector<Deviations> deviations =
            bootstrap(std::array{meansOf(after), meansOf(std::vector<double>(500))}, 1, {});
        // A draw misses that user with a chance of 1/e.
        VERIFY_NEAR(pairedDifference(1.0 / 500, deviations[0], deviations[1]).p, 2 / std::numbers::e, 0.07);
    }

    static void holmMultipliesByRankAndNeverDescends() {
        std::array<Difference, 5> differences{{{.p = 0.04}, {.p = 0.01}, {}, {.p = 0.03}, {.p = 0.005}}};
        auto& [a, b, untested, c, d] = differences;
        holmCorrect({&a, &b, &untested, &c, &d});
        VERIFY_NEAR(d.p, 0.02, 1e-12);
        VERIFY_NEAR(b.p, 0.03, 1e-12);
        VERIFY_NEAR(c.p, 0.06, 1e-12);
        VERIFY_NEAR(a.p, 0.06, 1e-12);
        QVERIFY(!untested.p);
    }

    static void drawsDependOnTheSeedAlone() {
        RandomStream random(3);
        const std::vector<UserRatios> runs = equalRuns(20, random);
        const Deviations together = bootstrap(runs, 7, {}).back();
        limitThreads(1);
        const Deviations alone = bootstrap(std::span(runs).last(1), 7, {}).front();
        limitThreads(0);
        QVERIFY(together == alone);
        QVERIFY(together != bootstrap(runs, 8, {}).back());
    }

    static void nineUsersGetNoInterval() {
        QVERIFY(
            !intervalAround(0.5, bootstrap(std::array{meansOf({1, 0, 1, 0, 1, 0, 1, 0, 1})}, 1, {}).front()));
    }
};

const bool resamplingSuite = registerSuite<ResamplingTest>(__FILE__);

} // namespace recscope::test

#include "resampling_test.moc"
