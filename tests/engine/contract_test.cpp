#include "engine/analysis/explain/list_export.h"
#include "engine/analysis/inspect/epochs.h"
#include "engine/analysis/inspect/insight.h"
#include "engine/compute/parallel.h"
#include "engine/compute/random.h"
#include "engine/models/content/corpus.h"
#include "engine/models/latent/item_factors.h"
#include "engine/models/profile/user_groups.h"
#include "engine/models/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace recscope::test {

/// What every model owes, with each of its options and under each re-ranker. A model that is added to the
/// registry is held to all of it with no further step.
class ContractTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t itemCount = 45;

    static Rows someRows() { return randomRows(11, 90, itemCount, 0.2); }
    static Genres someGenres() { return randomGenres(11, itemCount); }

    /// With words for each item and attributes for each user, which follow from their ids alone.
    static std::shared_ptr<const Dataset> describedOf(const Rows& rows, const Rows& test,
                                                      const Genres& genres) {
        const std::shared_ptr<const Dataset> plain = datasetOf(rows, test, genres);
        Descriptions descriptions;
        for (Index item = 0; item < plain->items->size(); ++item) {
            for (std::uint64_t word = 0; word < 6; ++word) {
                descriptions.texts[plain->items->ids[item]] +=
                    " w" + std::to_string(mixHash(plain->items->hashes[item], word) % 40);
            }
        }
        for (Index user = 0; user < plain->users->size(); ++user) {
            const std::uint64_t hash = plain->users->hashes[user];
            descriptions.traits[plain->users->ids[user]] = {{"age", std::to_string(18 + hash % 50)},
                                                            {"side", hash % 3 == 0 ? "left" : "right"}};
        }
        return datasetOf(rows, test, genres, descriptions);
    }

    /// A basket for every 20 days.
    static std::shared_ptr<const Dataset> inBaskets(Dataset dataset) {
        for (Index row = 0; row < dataset.rows.size(); ++row) {
            dataset.rows.baskets.push_back(
                1 + static_cast<std::uint64_t>(dataset.rows.times[row] / (20 * millisecondsPerDay)));
        }
        dataset.hasBaskets = true;
        return std::make_shared<const Dataset>(std::move(dataset));
    }

    static Pipeline describedPipeline(const Rows& rows, const Rows& test, const Genres& genres) {
        return pipelineOn(describedOf(rows, test, genres));
    }

    static Run runUnderTest(std::size_t top = 5) {
        QFETCH_GLOBAL(QString, model);
        QFETCH_GLOBAL(QString, rerank);
        QFETCH_GLOBAL(ColdStartModels, coldStart);
        Run run = parseRun(model.toStdString(), rerank.toStdString(), top);
        run.coldStart = coldStart;
        return run;
    }

    static Lists everyList(const Pipeline& pipeline, const Run& run, CacheDepth cacheDepth = {}) {
        return pipeline.lists({run, 0, cacheDepth}, usersOf(*pipeline.fold(0, {})), {})->lists;
    }

    static void verifyList(const std::vector<ExplainedItem>& list, const Query& query, const Fold& fold,
                           std::size_t top) {
        const auto unseen = std::ranges::count_if(fold.catalogue.candidates, [&](Index item) {
            return !query.history.find(item) && std::ranges::count(query.answers, item, &Answer::item) == 0;
        });
        QCOMPARE(list.size(), std::min(top, static_cast<std::size_t>(unseen)));
        std::set<Index> items;
        for (const ExplainedItem& entry : list) {
            QVERIFY(!query.history.find(entry.listed.item));
            QVERIFY(fold.catalogue.isCandidate[entry.listed.item]);
            QVERIFY(items.insert(entry.listed.item).second);
            QVERIFY(!entry.headline.empty() && !entry.reasons.empty());
            double sum = 0;
            for (const Reason& reason : entry.reasons) {
                sum += reason.weight;
                QVERIFY(!reason.text.empty());
            }
            VERIFY_NEAR(static_cast<double>(entry.listed.score), sum, 1e-5 * std::max(1.0, std::abs(sum)));
            QCOMPARE(entry.reasons.front().kind == ContributionKind::Fallback, entry.listed.fallback);
            QCOMPARE(entry.reasons.back().kind == ContributionKind::Rerank, entry.modelRank != items.size());
        }
    }

    /// Every user's list is sound and explained as it was measured, and so is that of an empty history.
    static void verifyLists(const Pipeline& pipeline, const Run& run) {
        Explainer explainer(pipeline, {run}, {});
        const Fold& fold = explainer.fold();
        const Lists lists = everyList(pipeline, run);
        std::size_t row = 0;
        for (const Index user : usersOf(fold)) {
            const Query query = queryOf(fold, user);
            const std::vector<ExplainedItem> list = explainer.list(query, 2);
            verifyList(list, query, fold, run.top);
            QVERIFY(std::ranges::equal(list, lists[row++], {}, &ExplainedItem::listed));
        }
        verifyList(explainer.list({.edited = true}, 2), {}, fold, run.top);
        for (const Metric* metric : allMetrics()) {
            QVERIFY2(std::isfinite(pipeline.measurement({run}, *metric, {})->all.value_or(0)),
                     metric->key.c_str());
        }
    }

    /// Changes every test step but each user's first, and all of every other user's. The lists of the two
    /// steps that have the same history as before must stay.
    static void verifyStepsSeeNoFuture(const Run& run, bool repeats) {
        const auto pipelineWith = [&](std::size_t shift) {
            Rows rows = someRows();
            for (std::size_t user = 1; user <= 30; ++user) {
                for (std::size_t step = 0; step < 3; ++step) {
                    const std::size_t item =
                        1 + (user + 3 + 7 * step + (step == 0 && user % 2 == 0 ? 0 : shift)) % itemCount;
                    rows.push_back({std::to_string(user), std::to_string(item), 4,
                                    static_cast<Time>(200 + step) * millisecondsPerDay});
                }
            }
            return Pipeline(describedOf(rows, {}, someGenres()),
                            {.split = parseSplit("temporal:from=1970-06-01"),
                             .repeats = repeats,
                             .predict = Predict::Next});
        };
        const auto listsByHistory = [&](const Pipeline& pipeline) {
            std::map<std::pair<Index, std::vector<Index>>, std::vector<RankedItem>> found;
            Explainer explainer(pipeline, {run}, {});
            const auto lists = pipeline.lists({run}, {});
            for (std::size_t row = 0; row < lists->cases.size(); ++row) {
                const Query query = queryOf(explainer.fold(), lists->cases[row]);
                std::vector<Index> history(query.events.size());
                std::ranges::transform(query.events, history.begin(), &Event::item);
                // Only those that have seen no more than the first test step.
                if (query.events.back().time <= 200 * millisecondsPerDay) {
                    const std::vector<RankedItem>& list = found[{*query.user, history}] =
                        explainer.bareList(query);
                    QTest::qVerify(std::ranges::equal(list, lists->lists[row]), "explained as measured", "",
                                   __FILE__, __LINE__);
                }
            }
            return found;
        };
        const auto first = listsByHistory(pipelineWith(0));
        std::size_t compared = 0;
        for (const auto& [history, list] : listsByHistory(pipelineWith(11))) {
            if (const auto same = first.find(history); same != first.end()) {
                QVERIFY(same->second == list);
                ++compared;
            }
        }
        QVERIFY(compared > 20);
    }

private slots:
    static void initTestCase_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("rerank");
        QTest::addColumn<ColdStartModels>("coldStart");
        const auto add = [](const Settings& model, const std::string& rerank,
                            const ColdStartModels& coldStart = {}) {
            QTest::addRow("%s %s%s", model.text().c_str(), rerank.c_str(),
                          coldStart.users ? " with cold-start models" : "")
                << model.text().c_str() << rerank.c_str() << coldStart;
        };
        for (const char* rerank : {"none", "calibrated"}) {
            add(parseRun("itemcf:k=2").model.settings, rerank,
                {parseRun("demographic").model, parseRun("content").model});
        }
        add(parseRun("ease").model.settings, "none",
            {parseRun("interview").model, parseRun("contentlfm").model});
        for (const ModelMethod& method : learningMethods()) {
            const Settings plain(method.about);
            add(plain, "none");
            for (const RerankMethod& rerank : rerankMethods()) {
                add(plain, rerank.about.name);
            }
            for (const Parameter& parameter : method.about.parameters) {
                if (parameter.member > 1) {
                    continue;
                }
                std::vector<double> values = curveValues(parameter);
                std::erase(values, parameter.defaultValue);
                values.resize(parameter.type == ParameterType::Choice ? values.size() : 1);
                for (const double value : values) {
                    Settings varied = plain;
                    varied.set(parameter.key, value);
                    add(varied, "none");
                }
            }
        }
    }

    static void cleanup() { limitThreads(0); }

    static void listsAreSoundUnderEverySplit() {
        const auto dataset = describedOf(someRows(), {}, someGenres());
        for (const SplitMethod& method : splitMethods()) {
            verifyLists({method.about.need == DataRequirement::Baskets ? inBaskets(*dataset) : dataset,
                         {.split = SplitSpec(method)}},
                        runUnderTest());
        }
        verifyLists({dataset, {.minSupport = 15}}, runUnderTest());
        const Pipeline plain(dataset, {});
        for (const Metric* metric : allMetrics()) {
            const bool applies =
                metric->need != DataRequirement::Repeats &&
                (!metric->needsPredictions || runUnderTest().model.method->has<RatingPredictor>());
            QVERIFY2(plain.measurement({runUnderTest()}, *metric, {})->all.has_value() == applies,
                     metric->key.c_str());
        }
    }

    static void threadCountChangesNothing() {
        const auto dataset = describedOf(randomRows(12, 600, 150, 0.1), {}, randomGenres(12, 150));
        const Lists parallel = everyList({dataset, {}}, runUnderTest());
        limitThreads(1);
        QVERIFY(everyList({dataset, {}}, runUnderTest()) == parallel);
    }

    static void rowOrderChangesNothing() {
        Rows rows = someRows();
        const Lists ordered = everyList({describedOf(rows, {}, someGenres()), {}}, runUnderTest());
        std::ranges::sort(rows, std::greater<>(), &Row::time);
        QVERIFY(everyList({describedOf(rows, {}, someGenres()), {}}, runUnderTest()) == ordered);
    }

    static void cacheStateChangesNothing() {
        const auto dataset = describedOf(someRows(), {}, someGenres());
        const Run run = runUnderTest();
        const Lists fresh = everyList({dataset, {}}, run);
        QVERIFY(everyList({dataset, {}, std::make_shared<StageCache>(0)}, run) == fresh);
        // A parameter that is left out of a key, or declared for too late a stage, shows as a neighbour's
        // result.
        for (const auto& [key, parameter] : parametersOf(run)) {
            const std::vector<double> values = curveValues(*parameter);
            for (const double value : {values.front(), values.back()}) {
                const Pipeline used(dataset, {});
                everyList(used, withValue(run, key, value));
                QVERIFY2(everyList(used, run) == fresh, key.c_str());
            }
        }
        QVERIFY(everyList({dataset, {}}, run, {.model = 70, .list = 40}) == fresh);
    }

    static void theTestSetChangesNoList() {
        const Rows training = someRows();
        const auto unseenBy = [&](std::uint64_t seed) {
            Rows test = randomRows(seed, 90, itemCount, 0.1);
            std::erase_if(test, [&](const Row& row) {
                return std::ranges::any_of(training, [&](const Row& seen) {
                    return seen.user == row.user && seen.item == row.item;
                });
            });
            return test;
        };
        Rows withNewUser = unseenBy(22);
        withNewUser.push_back({"0", "1", 5, 0});
        const Pipeline first = describedPipeline(training, unseenBy(21), someGenres());
        const Pipeline second = describedPipeline(training, withNewUser, someGenres());
        QCOMPARE(first.fold(0, {})->catalogue.items, second.fold(0, {})->catalogue.items);
        for (const std::string& user : first.dataset().users->ids) {
            QVERIFY(std::ranges::equal(listOf(first, runUnderTest(), user),
                                       listOf(second, runUnderTest(), user), {}, &ExplainedItem::listed,
                                       &ExplainedItem::listed));
        }
    }

    static void aStepSeesOnlyItsOwnEarlierHistory() {
        verifyStepsSeeNoFuture(runUnderTest(), false);
        // The models that need repeats have no rows of their own, so they run beside the blend that they
        // join.
        if (runUnderTest().model.method->about.members && !runUnderTest().rerank) {
            for (const Run& run : {runUnderTest(), parseRun("repeat"), parseRun("seen")}) {
                verifyStepsSeeNoFuture(run, true);
            }
        }
    }

    static void editsAreScoredWithoutAFit() {
        const Pipeline pipeline = describedPipeline(someRows(), {}, someGenres());
        Explainer explainer(pipeline, {runUnderTest()}, {});
        for (Index user = 0; user < 20; ++user) {
            const Query own = Query::of(*explainer.fold().training, user);
            const std::vector<ExplainedItem> list = explainer.list(own, 2);
            EditedHistory history(own.history);
            QCOMPARE(idsOf(pipeline, explainer.list({user, history.row(), true}, 2)), idsOf(pipeline, list));
            history.remove(own.history.indices.front());
            history.add(list.front().listed.item, user % 2 == 0 ? 5 : noRating);
            for (const std::optional<Index> who : {std::optional(user), std::optional<Index>()}) {
                const Query edited{who, history.row(), true};
                verifyList(explainer.list(edited, 2), edited, explainer.fold(), 5);
            }
        }
    }

    static void everyUnlistedItemHasACause() {
        const Pipeline pipeline = describedPipeline(someRows(), {}, someGenres());
        Explainer explainer(pipeline, {runUnderTest()}, {});
        const Query query = Query::of(*explainer.fold().training, 0);
        std::set<std::size_t> ranks;
        for (const Index item : explainer.fold().catalogue.items) {
            const WhyNotExplanation absence = explainer.whyNot(query, item, 3);
            QVERIFY(!absence.cause.empty());
            QCOMPARE(absence.modelRank.has_value(), !query.history.find(item));
            ranks.insert(absence.modelRank.value_or(0));
        }
        QCOMPARE(ranks.size(), itemCount - query.history.size() + 1);
    }

    static void degenerateDataGivesSaneLists() {
        const Genres genres{{"x", "A"}, {"y", "A|B"}};
        for (const char* rows :
             {"a:x=5@1,y=3@2,z=1@3 b:x=4@4", "a:x=5@1,y=3@2", "a:x=5@1 b:x=3@2 c:x=1@3", "a:x=4@1",
              "a:x=3@1,y=3@1 b:y=3@1,z=3@1 c:z=3@1,w=3@1", "a:x=-4@1,y=0@2 b:x=-2@1,z@3 c:y=-1@2"}) {
            verifyLists(describedPipeline(rowsOf(rows), {}, genres), runUnderTest(2));
            verifyLists(describedPipeline(rowsOf(rows), rowsOf("new:x=2@9 a:v=1@9"), genres),
                        runUnderTest(2));
        }
    }

    static void predictionsAreTheScores() {
        const Pipeline pipeline = describedPipeline(someRows(), {}, someGenres());
        const Run run = runUnderTest();
        const auto model = pipeline.model({run}, {});
        const std::unique_ptr<Scorer> scorer = model->scorer(run.model.settings, {});
        const Query query = Query::of(*pipeline.fold(0, {})->training, 0);
        for (const ExplainedItem& entry : listOf(pipeline, run, "1")) {
            auto* predictor = scorer->as<RatingPredictor>();
            QVERIFY(predictor == nullptr ||
                    std::abs(predictor->predict(query, {&entry.listed.item, 1}).front() -
                             entry.listed.score) < 1e-4F);
        }
    }

    static void itsMethodListsWhatItImplements() {
        const Run run = runUnderTest();
        const auto model = describedPipeline(someRows(), {}, someGenres()).model({run}, {});
        const std::unique_ptr<Scorer> scorer = model->scorer(run.model.settings, {});
        const auto agree = [&]<typename... Each>(std::type_identity<Each>...) {
            return ((run.model.method->has<Each>() ==
                     (model->as<Each>() != nullptr || scorer->as<Each>() != nullptr)) &&
                    ...);
        };
        using std::type_identity;
        QVERIFY(agree(type_identity<SimilarItems>(), type_identity<SimilarUsers>(),
                      type_identity<RatingPredictor>(), type_identity<NewItemPlacer>(),
                      type_identity<Remarking>(), type_identity<Settling>(), type_identity<Interviewer>(),
                      type_identity<FactorModel>(), type_identity<ClusteredModel>(),
                      type_identity<TextModel>(), type_identity<GroupModel>()));
    }

    static void thereIsAViewInside() {
        const Run run = runUnderTest();
        for (const Rows& rows : {someRows(), rowsOf("a:x=4@1")}) {
            const ModelInsight insight = insightOf(describedPipeline(rows, {}, someGenres()), run, {});
            QVERIFY(insight.itemMap || insight.neighbourhood || !insight.newUserScores.empty() ||
                    insight.model->as<GroupModel>() != nullptr);
            QCOMPARE(insight.itemMap.has_value(), trainingRunOf(run).has_value());
            QCOMPARE(run.model.method->has<FactorModel>(), insight.itemMap.has_value());
            for (const FactorMap::Point& point : insight.itemMap.value_or(FactorMap()).points) {
                QVERIFY(std::isfinite(point.x) && std::isfinite(point.y));
            }
        }
        if (run.model.method->has<SimilarItems>()) {
            const std::vector<ExplainedItem> similar =
                Explainer(describedPipeline(someRows(), {}, someGenres()), {run}, {}).similar(3);
            QVERIFY(!similar.empty());
            QVERIFY(std::ranges::none_of(similar,
                                         [](const ExplainedItem& entry) { return entry.listed.item == 3; }));
        }
    }

    static void tiesGoToTheLowerId() {
        const Pipeline pipeline = describedPipeline(
            rowsOf("a:1=3@1 b:1=3@1,10=3@1,2=3@1,9=3@1 c:1=3@1,9=3@1,10=3@1,2=3@1"), {}, {{"0", "A"}});
        const std::vector<ExplainedItem> list = listOf(pipeline, runUnderTest(), "a");
        QCOMPARE(list.size(), 3U);
        QVERIFY(std::ranges::is_sorted(list, {}, [](const ExplainedItem& entry) {
            return std::tuple(entry.listed.fallback, entry.listed.by, -entry.listed.score, entry.listed.item);
        }));
    }

    static void sizesBeyondTheDataAreFine() {
        Run run = runUnderTest(500);
        if (const Parameter* k = findParameter(run, "k")) {
            run = withValue(run, "k", k->allowed.high);
        }
        verifyLists({describedOf(someRows(), {}, someGenres()), {}}, run);
    }

    static void aStoppedJobLeavesNothingBehind() {
        const Pipeline pipeline(describedOf(someRows(), {}, someGenres()), {});
        const std::vector<Index> users = usersOf(*pipeline.fold(0, {}));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, std::ignore = pipeline.lists({runUnderTest()}, users, {stop.get_token(), nullptr}));
        verifyLists(pipeline, runUnderTest());
    }
};

const bool contractSuite = registerSuite<ContractTest>(__FILE__);

} // namespace recscope::test

#include "contract_test.moc"
