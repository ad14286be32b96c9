#include "engine/analysis/inspect/epochs.h"
#include "engine/analysis/inspect/insight.h"
#include "engine/compute/memory.h"
#include "engine/evaluation/evaluation.h"
#include "engine/models/latent/item_factors.h"
#include "engine/models/rating/user_tree.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

#include <thread>

namespace recscope::test {

class LearningTest : public QObject {
    Q_OBJECT

    static constexpr int circles = 3;

    /// Users and items fall into circles by their number. Users have, and rate highly, mostly their own
    /// circle's items.
    static Rows plantedRows() {
        RandomStream random(7);
        Rows rows;
        for (int user = 0; user < 240; ++user) {
            for (int item = 0; item < 150; ++item) {
                if (const bool own = user % circles == item % circles;
                    random.uniform() < (own ? 0.5 : 0.08)) {
                    rows.push_back({std::to_string(user), std::to_string(item),
                                    static_cast<float>((own ? 4 : 1) + random.below(2))});
                }
            }
        }
        return rows;
    }

    static double shareOfCircle(const std::vector<ExplainedItem>& list, Index circle) {
        return static_cast<double>(std::ranges::count(
                   list, circle, [](const ExplainedItem& entry) { return entry.listed.item % circles; })) /
               10;
    }

    /// The book's iteration, on the whole graph. Users come first among the nodes.
    static std::vector<double> plainWalk(const Training& training, double alpha, int steps) {
        const Index users = training.byUser.rows();
        std::vector<double> chances(users + training.byItem.rows());
        chances[0] = 1;
        for (int step = 0; step < steps; ++step) {
            std::vector<double> next(chances.size());
            next[0] = 1 - alpha;
            training.byUser.forEach([&](Index user, std::size_t position) {
                const Index item = training.byUser.column(position);
                next[users + item] +=
                    alpha * chances[user] / static_cast<double>(training.byUser.length(user));
                next[user] += alpha * chances[users + item] / static_cast<double>(training.popularity(item));
            });
            chances = next;
        }
        return {chances.begin() + users, chances.end()};
    }

    static Matrix filledRatings(const Factorisation& state) {
        Matrix filled(state.users.rows(), state.items.rows());
        for (Index user = 0; user < filled.rows(); ++user) {
            for (Index item = 0; item < filled.columns(); ++item) {
                const float predicted =
                    std::inner_product(state.users[user].begin(), state.users[user].end(),
                                       state.items[item].begin(), state.observed->training->meanRating);
                filled[user][item] = state.observed->byUser[user].find(item).value_or(predicted);
            }
        }
        return filled;
    }

private slots:
    static void eachModelFindsPlantedStructure_data() {
        QTest::addColumn<QString>("model");
        for (const char* model :
             {"lfm:factors=8", "bpr:factors=8", "ials:factors=4", "mf:factors=8,rate=0.02",
              "mfcluster:factors=8,clusters=3", "ease", "rp3beta", "personalrank", "userknn", "itemknn"}) {
            QTest::newRow(model) << model;
        }
    }

    static void eachModelFindsPlantedStructure() {
        const Pipeline pipeline = pipelineOf(plantedRows());
        QFETCH(QString, model);
        const Run run = parseRun(model.toStdString());
        Explainer explainer(pipeline, {run}, {});
        // Each history as its own user's, as taken over by a user of another circle, and as a new user's.
        std::array<double, 3> shares{};
        for (Index user = 0; user < 30; ++user) {
            const SparseRow history = explainer.fold().training->byUser[user];
            const std::array<Query, 3> queries{
                {{user, history}, {user + 1, history, true}, {std::nullopt, history, true}}};
            std::ranges::transform(queries, shares, shares.begin(), [&](const Query& query, double sum) {
                return sum + shareOfCircle(explainer.list(query, 0), user % circles) / 30;
            });
        }
        QVERIFY2(std::ranges::min(shares) > 0.95, fmt::to_string(fmt::join(shares, " ")).c_str());
        QVERIFY(!run.model.method->has<SimilarItems>() || shareOfCircle(explainer.similar(2), 2) >= 0.9);
    }

    static void ratingModelsWorkOnAnyScale() {
        const auto errorOn = [](float factor, float shift, const char* model) {
            Rows rows = plantedRows();
            std::ranges::for_each(rows, [&](Row& row) { row.rating = row.rating * factor + shift; });
            return evaluate({datasetOf(rows), {}}, parseRun(model), {&findMetric("rmse")})
                .values.at("rmse")
                .all.value_or(-1);
        };
        for (const char* model : {"mean", "userknn", "itemknn", "mf", "mfcluster"}) {
            const double stars = errorOn(1, 0, model);
            VERIFY_NEAR(errorOn(25, -25, model) / 25, stars, 0.002);
            VERIFY_NEAR(errorOn(1000, -3000, model) / 1000, stars, 0.002);
            VERIFY_NEAR(errorOn(0.001F, 0, model) * 1000, stars, 0.002);
        }
    }

    static void clustersAreThePlantedCircles() {
        const ModelInsight insight =
            insightOf(pipelineOf(plantedRows()), parseRun("mfcluster:factors=8,clusters=3"), {});
        for (Index user = 0; user < 240; ++user) {
            QCOMPARE(insight.clustering->clusterOf(user), insight.clustering->clusterOf(user % circles));
        }
        for (const ClusterSummary& cluster : insight.clusters) {
            QCOMPARE(cluster.size, 80U);
            QCOMPARE(cluster.favourites.front() % circles, cluster.example % circles);
        }
    }

    static void personalRankAgreesWithPlainIteration() {
        QVERIFY(rc::check([](std::uint64_t seed, bool moreUsers) {
            const Pipeline pipeline = pipelineOf(randomRows(seed, moreUsers ? 30 : 8, 16, 0.25));
            const double alpha = *rc::gen::element(0.3, 0.8, 0.95);
            const int steps = *rc::gen::element(0, 0, 3, 6);
            const std::vector<double> expected =
                plainWalk(*pipeline.fold(0, {})->training, alpha, steps == 0 ? 600 : steps);
            for (const ExplainedItem& entry :
                 listOf(pipeline,
                        parseRun(fmt::format("personalrank:alpha={},iterations={}", alpha, steps), {}, 16),
                        "1")) {
                RC_ASSERT(std::abs(static_cast<double>(entry.listed.score) - expected[entry.listed.item]) <
                          1e-6);
            }
        }));
    }

    /// XᵀX + I is [[3, 1], [1, 2]], so p's weight for q is 1/3.
    static void easeAndRp3BetaByHand() {
        const Pipeline pipeline = pipelineOf(rowsOf("a:p b:p,q"));
        VERIFY_NEAR(listOf(pipeline, parseRun("ease:regularization=1"), "a")[0].listed.score, 1.0 / 3, 1e-6);
        VERIFY_NEAR(listOf(pipeline, parseRun("rp3beta:alpha=2"), "a")[0].listed.score, 1.0 / 16, 1e-6);
    }

    /// a's deviations are (1, -1). b's are (1, -2, 1), c's (-1, 1, 0), and only b's correlation, 3/√10, is
    /// above 0.
    static void userKnnByHand() {
        const Pipeline pipeline = pipelineOf(rowsOf("a:p=4,q=2 b:p=5,q=2,r=5 c:p=2,q=4,r=3"));
        const auto predicted = [&](const char* model) {
            return listOf(pipeline, parseRun(model), "a")[0].listed.score;
        };
        const double similarity = 3 / std::sqrt(10) * 2 / (2 + 2);
        VERIFY_NEAR(predicted("userknn:shrink=2"), 3 + similarity / (similarity + 0.5), 1e-5);
        const double adjusted = 3 / std::sqrt(2 * 6);
        VERIFY_NEAR(predicted("userknn:shrink=0,similarity=adjusted"), 3 + adjusted / (adjusted + 0.5), 1e-5);
        VERIFY_NEAR(predicted("userknn:shrink=0,damping=0,similarity=cosine,k=1"), 4, 1e-5);
        VERIFY_CONTAINS(
            listOf(pipeline, parseRun("userknn:similarity=cosine"), "a")[0].headline.english().c_str(),
            "1 of the 2 most similar users rated it above their own mean");
        VERIFY_CONTAINS(
            listOf(pipelineOf(rowsOf("a:p=4 b:q=2")), parseRun("userknn"), "a")[0].headline.english().c_str(),
            "the personalised mean is used");
    }

    static void mfClusterAgreesWithTheFilledMatrix() {
        const Pipeline pipeline = pipelineOf(randomRows(3, 30, 20, 0.4));
        for (const bool pearson : {true, false}) {
            const Run run = parseRun(fmt::format("mfcluster:factors=4,clusters=2,k=5,similarity={}",
                                                 pearson ? "pearson" : "cosine"));
            const ModelInsight insight = insightOf(pipeline, run, {});
            const Matrix filled = filledRatings(insight.model->as<FactorModel>()->factors().state());
            const auto meanOf = [&](Index user) {
                return std::accumulate(filled[user].begin(), filled[user].end(), 0.0) / 20;
            };
            const auto product = [&](Index a, Index b) {
                return std::inner_product(filled[a].begin(), filled[a].end(), filled[b].begin(),
                                          pearson ? -20 * meanOf(a) * meanOf(b) : 0.0);
            };
            std::vector<std::pair<double, Index>> nearest;
            for (const Index other :
                 insight.clustering->membersOf(insight.clustering->clusterOf(0)).subspan(1)) {
                nearest.emplace_back(product(0, other) / std::sqrt(product(0, 0) * product(other, other)),
                                     other);
            }
            std::ranges::sort(nearest, std::greater<>());
            QVERIFY(nearest.size() > 5 && nearest[4].first > 0);
            for (const ExplainedItem& entry : listOf(pipeline, run, "1")) {
                Ratio shift;
                for (const auto& [similarity, other] : std::span(nearest).first(5)) {
                    shift +=
                        {similarity * (static_cast<double>(filled[other][entry.listed.item]) - meanOf(other)),
                         similarity};
                }
                VERIFY_NEAR(entry.listed.score, meanOf(0) + shift.numerator / shift.denominator, 1e-4);
            }
        }
    }

    static void epochsAndCutsRepeatNoTraining() {
        const auto cache = std::make_shared<StageCache>();
        const Pipeline pipeline(datasetOf(plantedRows()), {}, cache);
        const auto made = [&](const char* model) {
            const std::size_t before = cache->misses();
            std::ignore = pipeline.model({parseRun(model)}, {});
            return cache->misses() - before;
        };
        made("mfcluster:factors=4,epochs=20");
        QCOMPARE(made("mfcluster:factors=4,epochs=20,clusters=3,max_distance=0.5,k=5"), 0U);
        QCOMPARE(made("mf:factors=4,epochs=7,rate=0.01,regularization=0.1"), 1U);
        QCOMPARE(made("mf:factors=4,epochs=23,rate=0.01,regularization=0.1"), 1U + 3);
    }

    static void lossFallsAndValidationSeesNoTestRow() {
        const auto traceWith = [](const char* test, const char* model) {
            std::vector<double> values;
            traceEpochs(pipelineOf(plantedRows(), rowsOf(test)), parseRun(model), {},
                        [&](const EpochPoint& point) {
                            values.insert(values.end(), {point.loss, point.validation.value_or(-1)});
                        });
            return values;
        };
        for (const char* model : {"lfm:epochs=5", "bpr:epochs=5", "ials:epochs=5", "mf:epochs=5"}) {
            const std::vector<double> values = traceWith("new:1=5", model);
            QCOMPARE(values.size(), 10U);
            QVERIFY2(values[8] < values[0] && values[9] > 0, model);
            QCOMPARE(traceWith("new:2=1,3=4", model), values);
        }
    }

    static void whatCannotBeTrainedSaysWhy() {
        const Pipeline pipeline = pipelineOf(plantedRows());
        for (const char* model :
             {"lfm:rate=50", "mf:rate=2", "mfcluster:rate=2", "bpr:rate=100,regularization=1"}) {
            VERIFY_CONTAINS(errorOf([&] { listOf(pipeline, parseRun(model), "1"); }),
                            "Lower the learning rate");
        }
        Rows wide(static_cast<std::size_t>(std::sqrt(memoryBudget())));
        for (std::size_t item = 0; item < wide.size(); ++item) {
            wide[item] = {std::to_string(item % 100), std::to_string(item)};
        }
        VERIFY_CONTAINS(errorOf([&] { listOf(pipelineOf(wide), parseRun("ease:neighbours=0"), "1"); }),
                        "Set a number of neighbours");
    }

    /// Each would run for hours, so the test ends only if the stop is heard in the middle of the work.
    static void trainingStopsWhenAsked() {
        const Pipeline pipeline = pipelineOf(randomRows(1, 2000, 1500, 0.1));
        for (const char* model : {"lfm:epochs=10000,factors=1000", "ials:epochs=10000,factors=500"}) {
            std::stop_source stop;
            const auto progress = std::make_shared<Progress>();
            const std::jthread stopper([&] {
                while (progress->stage().english().find("epoch 2") == std::string::npos) {
                    std::this_thread::sleep_for(std::chrono::milliseconds(1));
                }
                stop.request_stop();
            });
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, std::ignore = pipeline.model({parseRun(model)}, {stop.get_token(), progress}));
        }
    }

    static void aHugeAudienceIsClusteredBySample() {
        Rows rows;
        for (std::size_t user = 0; user <= UserTree::maxClustered; ++user) {
            rows.push_back({std::to_string(user), "x", 3});
        }
        VERIFY_CONTAINS(pipelineOf(rows).warning({parseRun("mfcluster")}, {}).english().c_str(),
                        "20,000 of the 20,001 users");

        // Users left out of a tree join the nearest of its clusters.
        const auto model = pipelineOf(plantedRows()).model({parseRun("mfcluster:factors=8")}, {});
        const Clustering clustering(
            model->as<FactorModel>()->factors().state(),
            std::make_shared<UserTree>(UserTree{true, {0, 1, 2}, {{0, 1, 1}, {0, 2, 2}}}), 3, 0);
        for (Index user = 0; user < 240; ++user) {
            QCOMPARE(clustering.clusterOf(user), user % circles);
        }
    }
};

const bool learningSuite = registerSuite<LearningTest>(__FILE__);

} // namespace recscope::test

#include "learning_test.moc"
