#include "engine/analysis/field/attack.h"
#include "engine/analysis/field/fake_profiles.h"
#include "engine/analysis/field/replay.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class FieldTest : public QObject {
    Q_OBJECT

    static RunSet runSetOf(std::initializer_list<const char*> models, std::size_t top = 10) {
        RunSet runSet;
        std::ranges::for_each(models, [&](const char* model) {
            runSet.runs.push_back({parseRun(model, "", top), Text(model)});
        });
        return runSet;
    }

    static Lists listsIn(const Pipeline& periods, const Run& run, std::size_t fold) {
        std::vector<Index> everyone(periods.dataset().users->size());
        std::iota(everyone.begin(), everyone.end(), 0);
        return periods.lists({run, fold}, everyone, {})->lists;
    }

    static Pipeline attacked() { return {datasetOf(randomRows(3, 120, 40, 0.2)), {}}; }

private slots:
    static void noPeriodIsFittedOnARowOfItsOwnOrALaterOne() {
        QVERIFY(rc::check([] {
            Rows rows = randomRows(*rc::gen::arbitrary<std::uint64_t>(), 15, 12, 0.3);
            const Time coarseness = *rc::gen::element<Time>(1, 20 * millisecondsPerDay);
            std::ranges::for_each(rows, [&](Row& row) { row.time /= coarseness; });
            const auto periods = *rc::gen::inRange<std::size_t>(2, 8);
            const Pipeline replayed = replayPipeline(pipelineOf(rows), {periods});
            const Dataset& data = replayed.dataset();
            std::ranges::sort(rows, {}, [&](const Row& row) {
                return std::tuple(row.time, indexOf(*data.users, row.user), indexOf(*data.items, row.item));
            });
            for (std::size_t index = 0; index + 1 < periods; ++index) {
                const std::shared_ptr<const Fold> fold = replayed.fold(index, {});
                const std::size_t start = (index + 1) * rows.size() / periods;
                const std::size_t end = (index + 2) * rows.size() / periods;
                for (std::size_t place = 0; place < rows.size(); ++place) {
                    const Index user = indexOf(*data.users, rows[place].user);
                    const Index item = indexOf(*data.items, rows[place].item);
                    RC_ASSERT(fold->training->byUser.positionOf(user, item).has_value() == (place < start));
                    RC_ASSERT(fold->test.positionOf(user, item).has_value() ==
                              (place >= start && place < end));
                }
            }
        }));
    }

    /// Each user takes their one item again and again.
    static void aReplayWithRepeatsIsSetBesideARandomSplitThatTestsThem() {
        Rows rows;
        for (Time time = 0; time < 600; ++time) {
            rows.push_back({std::to_string(time % 20), std::to_string(time % 20), noRating, 1000 * time});
        }
        const Replay result = replay({datasetOf(rows), {.repeats = true}}, runSetOf({"seen"}, 1), {},
                                     findMetrics({"precision"}), {});
        QCOMPARE(result.runs.front().fresh.mean.values.at("precision").all, 1.0);
        QCOMPARE(result.runs.front().shuffled.values.at("precision").all, 1.0);
    }

    static void laterInteractionsChangeNoModelsLists() {
        Rows rows = randomRows(5, 60, 25, 0.4);
        std::ranges::sort(rows, {}, &Row::time);
        // The last two fifths get other ratings, and repeat the pairs of the first.
        Rows changed = rows;
        for (std::size_t place = 3 * rows.size() / 5; place < rows.size(); ++place) {
            changed[place] = {rows[place - rows.size() / 2].user, rows[place].item, 6 - rows[place].rating,
                              rows[place].time};
        }
        for (const ModelMethod& method : learningMethods()) {
            const Pipeline first = replayPipeline(pipelineOf(rows, {}, randomGenres(5, 25)), {5});
            const Pipeline second = replayPipeline(pipelineOf(changed, {}, randomGenres(5, 25)), {5});
            for (const std::size_t refit : {1U, 2U}) {
                const Run run{ModelSpec(method)};
                QVERIFY2(!first.unmetRequirement(run).empty() ||
                             listsIn(refittingEvery(first, refit), run, 1) ==
                                 listsIn(refittingEvery(second, refit), run, 1),
                         method.about.name.c_str());
            }
        }
    }

    static void aReplayByHand() {
        // Period 1: a twice, b once. Period 2: c three times. Period 3: w takes c, v takes d, and x is new.
        const Pipeline pipeline = pipelineOf(rowsOf("u:a@1,c@4 v:a@2,c@5,d@8 w:b@3,c@7 y:c@6 x:c@9"));
        const Replay result = replay(pipeline, runSetOf({"popular"}, 1), {.periods = 3, .refit = 2},
                                     findMetrics({"precision"}), {});
        const ReplayedRun& run = result.runs.front();
        QCOMPARE(run.fresh.byPeriod[0].at("precision").all, 0.0);
        QCOMPARE(run.fresh.byPeriod[1].at("precision").all, 2.0 / 3);
        QCOMPARE(run.fresh.byPeriod[1].at("precision").returning, 0.5);
        QCOMPARE(run.fresh.mean.values.at("precision").all, 1.0 / 3);
        // The stale model has never heard of c.
        QCOMPARE(run.stale->byPeriod[1].at("precision").all, 0.0);
        // Only v is evaluated twice, and gets b both times.
        QVERIFY(!run.fresh.byPeriod[0].at("ssd").all);
        QCOMPARE(run.fresh.mean.values.at("ssd").all, 0.0);
        QCOMPARE(result.ofNewUsers.value(), 2.0 / 6);
        QCOMPARE(result.ofNewItems.value(), 4.0 / 6);
        VERIFY_CONTAINS(errorOf([] { replayPipeline(pipelineOf(rowsOf("u:a,b")), {2}); }),
                        "needs timestamps");
        VERIFY_CONTAINS(
            errorOf([&] { replay(pipeline, runSetOf({"popular"}), {}, findMetrics({"precision"}), {}); }),
            "too few for 10 periods");
    }

    static void withoutRetrainingTheModelIsFrozenAndHistoriesAreCurrent() {
        // In period 1, a goes with b. In period 2, n takes a, and c becomes the most popular.
        const Pipeline periods = refittingEvery(
            replayPipeline(
                pipelineOf(rowsOf("u:a@1,b@2,c@5 v:d@3,c@6 w:d@4,c@7 n:a@8,b@9 x:a@10 y:a@11 z:a@12")), {3}),
            2);
        for (const char* model : {"itemcf", "usercf", "ease:regularization=1"}) {
            const std::vector<ExplainedItem> list =
                Explainer(periods, {parseRun(model, "", 1), 1}, {})
                    .list(queryOf(*periods.fold(1, {}), indexOf(*periods.dataset().users, "n")), 1);
            QCOMPARE(idsOf(periods, list), "b");
            QVERIFY(!list.front().listed.fallback);
        }
        QCOMPARE(periods.model({parseRun("itemcf"), 1}, {}), periods.model({parseRun("itemcf"), 0}, {}));
        QCOMPARE(periods.dataset().items->ids[periods.fold(1, {})->catalogue.candidates.front()], "d");
    }

    static void freshnessCountsAllEarlierLists() {
        const Pipeline pipeline(datasetOf(randomRows(2, 30, 200, 0.2)), {});
        const Replay result = replay(pipeline, runSetOf({"random"}, 5), {.periods = 4, .refit = 1},
                                     findMetrics({"precision"}), {});
        const Pipeline periods = replayPipeline(pipeline, {4});
        std::map<Index, std::set<Index>> shown;
        Ratio last;
        for (std::size_t fold = 0; fold < 3; ++fold) {
            last = {};
            const std::shared_ptr<const TestLists> lists =
                periods.lists({parseRun("random", "", 5), fold}, {});
            for (std::size_t row = 0; row < lists->cases.size(); ++row) {
                std::set<Index>& own = shown[lists->cases[row]];
                const std::size_t before = own.size();
                std::ranges::for_each(lists->lists[row],
                                      [&](const RankedItem& listed) { own.insert(listed.item); });
                last += before > 0 ? Ratio{static_cast<double>(own.size() - before), 5} : Ratio();
            }
        }
        VERIFY_NEAR(result.runs.front().fresh.byPeriod[2].at("ssd").all, *last.value(), 1e-12);
    }

    static void fakeProfilesFollowTheirKindTheScaleAndTheFilters() {
        const Pipeline pipeline = attacked();
        const Fold& fold = *pipeline.fold(0, {});
        const RatingStatistics ratingStats(pipeline.dataset(), fold);
        const Index target = fold.catalogue.items.back();
        const Interactions bandwagon =
            fakeProfiles({.profiles = 50, .filler = 4}, target, fold, ratingStats, {});
        const std::vector<std::size_t> counts = bandwagon.columnLengths();
        for (std::size_t rank = 0; rank < 5; ++rank) {
            QCOMPARE(counts[fold.catalogue.items[rank]], rank < 4 ? 50U : 0U);
        }
        QCOMPARE(bandwagon[7].find(target), 5.0F);
        QCOMPARE(std::set(bandwagon.ratings().begin(), bandwagon.ratings().end()),
                 std::set({1.0F, 2.0F, 3.0F, 4.0F, 5.0F}));
        const Interactions average =
            fakeProfiles({.kind = AttackKind::Average, .profiles = 200, .filler = 4, .nuke = true}, target,
                         fold, ratingStats, {});
        QCOMPARE(average.size(), 1000U);
        QCOMPARE(std::ranges::count(average.columnLengths(), 0U), 0);
        QCOMPARE(average[0].find(target), 1.0F);
        QVERIFY(fakeProfiles({.kind = AttackKind::Average, .profiles = 9, .filler = 4, .nuke = true}, target,
                             fold, ratingStats, {})[8]
                    .sameAs(average[8]));
        QCOMPARE(std::ranges::min(
                     fakeProfiles({}, target, fold, ratingStats, {.filters = {.minRating = 4}}).ratings()),
                 4.0F);
        QCOMPARE(fakeProfiles({}, target, fold, ratingStats, {.filters = {.core = 12}}).size(), 0U);
    }

    static void anAttackByHand() {
        // a has 3 interactions, b has 2 and t has 1. All but w lack t, and v gets it from the start. Four
        // profiles lift it past a.
        const Pipeline pipeline =
            pipelineOf(rowsOf("u:a=3 v:a=3,b=3 w:a=3,b=1,t=5"), rowsOf("u:b=3 n:a=3 w:z=3"));
        const Attack result =
            attack(pipeline, runSetOf({"popular", "mean:damping=0"}, 1),
                   {.item = "t", .profiles = 4, .filler = 0, .nuke = true}, AttackSteps::Curve, {});
        QCOMPARE(result.audience, 3U);
        const AttackedRun& popular = result.runs[0];
        std::vector<double> curve;
        std::ranges::for_each(popular.points,
                              [&](const AttackedRun::Point& point) { curve.push_back(*point.exposure); });
        QCOMPARE(curve, std::vector({1.0 / 3, 1.0 / 3, 2.0 / 3, 1.0}));
        VERIFY_NEAR(popular.precisionChange(), -2.0 / 3, 1e-12);
        QCOMPARE(popular.examples.size(), 2U);
        QVERIFY(!popular.ratingShift);
        // Its mean falls from 5 to (5 + 4·1) / 5. v rates 0.5 higher, which the scale cut off before.
        VERIFY_NEAR(result.runs[1].ratingShift, (2 * (1.8 - 5) + (2.3 - 5)) / 3, 1e-5);
        VERIFY_CONTAINS(result.notes.back().english().c_str(),
                        "the nuke attack acts as a push on these runs: popular.");
        QCOMPARE(pipeline.fold(0, {})->training->byUser.size(), 6U);
    }

    static void everyModelCanBeAttacked() {
        const Pipeline pipeline(datasetOf(randomRows(3, 120, 40, 0.2), {}, randomGenres(3, 40),
                                          {.traits = {{"1", {{"side", "left"}}}}}),
                                {});
        for (const ModelMethod& method : learningMethods()) {
            const Run run = parseRun(method.about.name, "dp");
            const Attack result = attack(pipeline, {{{run}}}, {.profiles = 30}, AttackSteps::Ends, {});
            QCOMPARE(result.runs[0].points.front().precision,
                     evaluate(pipeline, run, findMetrics({"precision"})).values.at("precision").all);
            QCOMPARE(result.runs[0].ratingShift.has_value(), method.has<RatingPredictor>());
        }
        VERIFY_CONTAINS(errorOf([&] {
                            attack(pipeline, runSetOf({"popular"}), {.item = "none"}, AttackSteps::Ends, {});
                        }),
                        "no item \"none\"");
        VERIFY_CONTAINS(errorOf([] {
                            attack(pipelineOf(rowsOf("u:a,b")), runSetOf({"popular"}), {.nuke = true},
                                   AttackSteps::Ends, {});
                        }),
                        "no ratings");
    }
};

const bool fieldSuite = registerSuite<FieldTest>(__FILE__);

} // namespace recscope::test

#include "field_test.moc"
