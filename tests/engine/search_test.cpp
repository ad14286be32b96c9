#include "engine/analysis/search/search.h"
#include "engine/data/sample.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class SearchTest : public QObject {
    Q_OBJECT

    struct Searched {
        std::vector<Run> trials;
        Outcomes outcomes;
        std::optional<BestTrial> pick;
    };

    static Searched searched(const Pipeline& pipeline, const SearchPlan& plan, const Job& job = {}) {
        Searched result;
        search(validationOf(pipeline, {}), plan, 10, job, [&](const Run& run, const Outcome& outcome) {
            result.trials.push_back(run);
            result.outcomes.set(run, outcome);
        });
        result.pick = bestTrial(plan.goal, result.trials, result.outcomes);
        return result;
    }

    static Goal precisionWith(const char* constraint) {
        return {.constraints = {parseConstraint(constraint)}};
    }

    Pipeline sample_{makeSample(), {}};

private slots:
    static void anotherTestSetChangesNothing() {
        const Rows training = randomRows(1, 150, 80, 0.15);
        const auto withTestRows = [&](std::uint64_t seed, std::size_t users, std::size_t items) {
            Rows test = randomRows(seed, users, items, 0.05);
            std::erase_if(test, [&](const Row& row) {
                return std::ranges::any_of(training, [&](const Row& other) {
                    return other.user == row.user && other.item == row.item;
                });
            });
            return pipelineOf(training, test);
        };
        const Pipeline first = withTestRows(2, 150, 80);
        const Pipeline second = withTestRows(3, 170, 95);
        const SearchPlan plan{precisionWith("coverage>=0.6"), {"itemcf", "usercf"}, {}, 25};
        const Searched one = searched(first, plan);
        const Searched other = searched(second, plan);
        QVERIFY(one.trials.size() == 25 && one.trials == other.trials);
        QVERIFY(one.pick->meetsConstraints && one.pick->trial == other.pick->trial);
        const Run& winner = one.trials[one.pick->trial];
        QVERIFY(testWinner(first, winner, {plan.goal.metric}, {}).evaluation.values !=
                testWinner(second, winner, {plan.goal.metric}, {}).evaluation.values);
    }

    void itComesNearTheBestOfAFullGridInATenthOfTheTrials() {
        const std::string held = "itemcf:iuf=false,normalize=true,agreement=none,shrink=0,max_activity=0,"
                                 "neighbourhood=history,weighted=false";
        const SearchPlan plan{precisionWith("coverage>=0.45"), {held}, {}, 20};
        std::vector<Run> grid;
        for (int alpha = 20; alpha <= 80; alpha += 3) {
            for (const double k : {2, 3, 5, 8, 12, 20, 30, 50, 90, 160}) {
                grid.push_back(withValue(withValue(parseRun(held), "alpha", alpha / 100.0), "k", k));
            }
        }
        Batch batch{.metrics = plan.goal.metrics()};
        batch.addAll(grid);
        const Outcomes all = outcomesOf(validationOf(sample_, {}), batch, {});
        const Searched found = searched(sample_, plan);
        QVERIFY(found.pick->meetsConstraints);
        QVERIFY(*found.outcomes.value(found.trials[found.pick->trial], *plan.goal.metric) >
                0.98 * *all.value(grid[bestTrial(plan.goal, grid, all)->trial], *plan.goal.metric));
        QVERIFY(std::ranges::all_of(found.trials, [](const Run& run) {
            return valueOf(run, "normalize") == 1 && valueOf(run, "iuf") == 0;
        }));
    }

    void aSeedGivesOneSearchAndFitsAreReused() {
        const SearchPlan plan{{}, {"itemcf"}, {"dp"}, 20};
        const std::vector<Run> trials = searched(sample_, plan).trials;
        QVERIFY(trials == searched(uncached(sample_), plan).trials);
        QVERIFY(trials != searched({makeSample(), {.seed = 2}}, plan).trials);
        std::size_t reused = 0;
        for (std::size_t trial = 0; trial < trials.size(); ++trial) {
            reused += std::ranges::any_of(std::span(trials).first(trial),
                                          [&](const Run& run) { return sharesFit(run, trials[trial]); })
                          ? 1
                          : 0;
        }
        QVERIFY(reused >= 4);
    }

    void whatCannotBeMetGivesTheNearest() {
        const SearchPlan plan{precisionWith("precision>=0.99"), {"popular", "itemcf"}, {}, 10};
        const Searched found = searched(sample_, plan);
        QVERIFY(!found.pick->meetsConstraints);
        for (const Run& run : found.trials) {
            QVERIFY(found.outcomes.value(run, *plan.goal.metric) <=
                    found.outcomes.value(found.trials[found.pick->trial], *plan.goal.metric));
        }
    }

    void itEndsWhenNothingIsLeftToTry() {
        QCOMPARE(searched(sample_, {{}, {"random", "random"}, {}, 40}).trials.size(), 1U);
        QCOMPARE(searched(sample_, {{}, {"usercf:k=20,weighted=false"}, {}, 40}).trials.size(), 4U);
    }

    void theLowestErrorWins() {
        const SearchPlan plan{{&findMetric("rmse"), true}, {"mean"}, {}, 8};
        const Searched found = searched(sample_, plan);
        for (const Run& run : found.trials) {
            QVERIFY(found.outcomes.value(run, *plan.goal.metric) >=
                    found.outcomes.value(found.trials[found.pick->trial], *plan.goal.metric));
        }
        VERIFY_CONTAINS(errorOf([&] {
                            searched(sample_, {plan.goal, {"itemcf"}});
                        }),
                        "usage: RMSE needs a model that predicts");
    }

    static void settingsThatTheDataCannotServeAreHeld() {
        Rows rows = randomRows(1, 60, 40, 0.2);
        for (Row& row : rows) {
            row.rating = noRating;
        }
        const Searched found = searched({datasetOf(rows), {}}, {{}, {"itemcf"}, {}, 15});
        QVERIFY(std::ranges::all_of(
            found.trials, [&](const Run& run) { return found.outcomes.find(run)->failure.empty(); }));
    }

    void withFoldsTheWinnerIsTestedOnlyOnUnsearchedData() {
        const Pipeline folded = sample_.withSplit(parseSplit("kfold:folds=4"));
        const Metric& metric = findMetric("precision");
        QCOMPARE(testWinner(folded, parseRun("itemcf"), {&metric}, {}).evaluation.value(metric),
                 folded.measurement({parseRun("itemcf")}, metric, {})->all);
    }

    static void aConstraintThatFailsOnTheTestSetIsNamed() {
        const Evaluation onTest{.values = {{"coverage", {0.29}}}};
        VERIFY_CONTAINS(violatedConstraints(precisionWith("coverage>=0.3"), onTest).at(0).english().c_str(),
                        "coverage>=0.3 held on the validation set, but fails");
        QVERIFY(violatedConstraints(precisionWith("coverage>=0.29"), onTest).empty());
    }

    static void constraintsAreReadAsTyped() {
        QVERIFY(parseConstraint(" Coverage >= 30 % ") == parseConstraint("coverage>=0.3"));
        QCOMPARE(constraintText(parseConstraint("popularity<=7")), "popularity<=7");
        for (const char* text :
             {"coverage", "coverage=0.3", "coverage>0.3", "coverage>=", "coverage>=30", "luck>=1", ">=1"}) {
            QVERIFY2(errorOf([&] { parseConstraint(text); }).startsWith("usage: "), text);
        }
    }

    void itStopsWhenAsked() {
        std::stop_source stop;
        std::size_t reported = 0;
        const auto stopAtThree = [&](const Run&, const Outcome&) {
            return ++reported == 3 && stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, search(validationOf(sample_, {}), {{}, {"itemcf"}}, 10,
                                                   {stop.get_token(), nullptr}, stopAtThree));
        QCOMPARE(reported, 3U);
    }
};

const bool searchSuite = registerSuite<SearchTest>(__FILE__);

} // namespace recscope::test

#include "search_test.moc"
