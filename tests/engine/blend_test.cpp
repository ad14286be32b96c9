#include "engine/compute/random.h"
#include "engine/data/sample.h"
#include "engine/evaluation/comparison.h"
#include "engine/evaluation/evaluation.h"
#include "engine/import/import.h"
#include "engine/models/blend.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace recscope::test {

/// Blends: their settings, scores, weights and reasons.
class BlendTest : public QObject {
    Q_OBJECT

    static Protocol shopProtocol() { return {.split = parseSplit("temporal:days=60"), .repeats = true}; }

private slots:
    static void membersHaveSettingsOfTheirOwn() {
        const std::string text = "blend:of=next+ease(dropout=0.5,half_life=60)+popular(half_life=14),w2=-0.5";
        QCOMPARE(parseRun(text).model.settings.text(), text);
        QCOMPARE(
            parseRun("Blend:w2=-0.5,of=next + ease:half_life=60,dropout=0.5+trending").model.settings.text(),
            text);
        QCOMPARE(parseRun("blend:of=demographic(attributes=age+job)+popular").model.settings.members().size(),
                 2U);
        QCOMPARE(runName(parseRun("blend:of=next+trending")).english(), "Blend of Next item + Trending");

        const Settings settings = parseRun(text).model.settings;
        QCOMPARE(withMembers(settings, {settings.members()[1]}).text(),
                 "blend:of=ease(dropout=0.5,half_life=60),w1=-0.5");
    }

    static void badBlendsAreRefused() {
        for (const auto& [spec, words] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"blend:of=popular+blend", "usage: A blend cannot be a member"},
                 {"blend:of=blend(of=ease+next)", "usage: A blend cannot be a member"},
                 {"blend:of=ease+ease", "usage: \"ease\" is given twice"},
                 {"blend:of=ease+", "usage: \"\" is not known"},
                 {"blend:of=ease(k=3)", "usage: ease has no parameter \"k\""},
                 {"blend:of=ease(dropout=0.5", "usage: The brackets"},
                 {"blend:of=external(file=a.csv)", "usage: Lists from a file cannot be blended"},
                 {"blend:of=popular+mf", "member “Matrix factorisation” cannot run"},
                 {"blend:of=popular+next", "Next item needs the order"},
                 {"blend:of=popular+ease,w3=1", "w3 is set, but the blend has only 2 members"}}) {
            VERIFY_CONTAINS(
                errorOf([model = spec] { listOf(pipelineOf(rowsOf("u:a,b v:a,c")), parseRun(model), "u"); }),
                words);
        }
    }

    static void theScoreIsTheWeightedSumOfTheRanksFeatures() {
        // For u, Popular ranks c, b, d, and ItemCF scores b alone.
        const Pipeline pipeline = pipelineOf(rowsOf("u:a v:a,b w:c,d x:c y:c z:b"));
        const std::vector<ExplainedItem> list =
            listOf(pipeline, parseRun("blend:of=popular+itemcf,w1=2,w2=0.5"), "u");
        QCOMPARE(idsOf(pipeline, list), "b c d");
        VERIFY_NEAR(static_cast<double>(list[0].listed.score),
                    2 * std::log(201.0 / 2) + 0.5 * std::log(201.0), 1e-5);
        VERIFY_NEAR(static_cast<double>(list[1].listed.score), 2 * std::log(201.0), 1e-5);
        QCOMPARE(list[0].reasons[1].text.english(), "ItemCF, k 10 (rank 1, weight 0.5): Because of a");
        VERIFY_NEAR(list[0].reasons[1].parts.front().weight, 0.5, 1e-6);
        QCOMPARE(idsOf(pipeline, listOf(pipeline, parseRun("blend:of=popular+itemcf,w1=-1,w2=0"), "u")),
                 "d b c");
    }

    static void theWeightMatchesACaseWorkedOutByHand() {
        // In the validation set, Popular ranks x above y for three users, of whom two take x. A weight w
        // gives x the share p = 1 / (1 + 2^−w), and the loss is least where w = ln 2 · (2 − 3p), at w =
        // 0.2549.
        const Pipeline pipeline(
            datasetOf(
                rowsOf("a:s@1,x@2,t@3 b:s@1,x@2,t@3 c:s@1,y@2,t@3 d:s@1,x@2,y@3,v@4,t@5 e:s@1,x@2,w@4,t@5")),
            {.split = parseSplit("leavelast")});
        VERIFY_NEAR(pipeline.settledModel({parseRun("blend:of=popular")}, {}).settings.number("w1"), 0.255,
                    1e-9);
    }

    static void otherWeightsFitNothingAndMembersAreFittedOnce() {
        const auto cache = std::make_shared<StageCache>();
        const Pipeline pipeline(makeShopSample(), shopProtocol(), cache);
        const Run run = parseRun("blend:of=repeat+next+trending");
        const Lists learnt = pipeline.lists({run}, {})->lists;
        const std::size_t misses = cache->misses();
        std::ignore = pipeline.model({parseRun("next")}, {});
        std::ignore = validationOf(pipeline, {}).model({parseRun("next")}, {});
        QCOMPARE(cache->misses(), misses);

        QVERIFY(pipeline.lists({withValue(run, "w1", -1)}, {})->lists != learnt);
        // The ranked lists, and the same with their hits.
        QCOMPARE(cache->misses(), misses + 2);
        QVERIFY(pipeline.lists({{pipeline.settledModel({run}, {})}}, {})->lists == learnt);
    }

    static void aLongListHasEnoughCandidates() {
        const Pipeline pipeline(makeShopSample(), shopProtocol());
        const std::vector<ExplainedItem> list =
            listOf(pipeline, parseRun("blend:of=popular", "", 250), "10003");
        QVERIFY(list.size() == 250 && !list.back().listed.fallback);
    }

    static void newUsersGetPopularItemsWhateverWasLearnt() {
        const Pipeline pipeline(makeShopSample(), shopProtocol());
        const auto firstFor = [&](const char* model) {
            return Explainer(pipeline, {parseRun(model)}, {}).list({.edited = true}, 1).front().listed.item;
        };
        QCOMPARE(firstFor("blend:of=repeat+ease+popular"), firstFor("popular"));
    }

    static void onTheShopSampleItBeatsTheBaselines() {
        const Pipeline pipeline(makeShopSample(), shopProtocol());
        RunSet runSet{{{parseRun("blend")}}};
        for (const char* model : {"repeat", "trending", "ease"}) {
            runSet.runs.push_back({parseRun(model)});
        }
        const Metric& ndcg = findMetric("ndcg");
        const Comparison comparison = compare(pipeline, runSet, {&ndcg}, {});
        for (const ComparedRun& run : std::span(comparison.runs).subspan(1)) {
            QVERIFY2(run.difference(ndcg)->value < 0 && run.difference(ndcg)->isSignificant(),
                     runText(run.named.run).c_str());
        }
    }

    static void onNoiseNothingBeatsRandom() {
        RandomStream random(8);
        std::string text = "user,item,basket,timestamp\n";
        for (std::size_t basket = 0; basket < 12'000; ++basket) {
            const std::size_t time = 1'600'000'000 + random.below(20'000'000);
            for (int item = 0; item < 2; ++item) {
                text += fmt::format("{},{},{},{}\n", basket % 1500, random.below(200), basket, time);
            }
        }
        const Scratch scratch;
        const auto dataset = importDataset({.data = scratch.write("noise.csv", text)});
        RunSet runSet;
        for (const char* model : {"random", "next", "repeat", "ease-sparse:half_life=60", "session-knn",
                                  "trending", "popularthen", "blend"}) {
            runSet.runs.push_back({parseRun(model)});
        }
        const Metric& precision = findMetric("precision");
        for (const auto& [split, predict] : {std::pair("temporal", Predict::All),
                                             {"temporal", Predict::Next},
                                             {"lastbasket", Predict::All}}) {
            const Comparison comparison =
                compare({dataset, {.split = parseSplit(split), .repeats = true, .predict = predict}}, runSet,
                        {&precision}, {});
            for (const ComparedRun& run : std::span(comparison.runs).subspan(1)) {
                QVERIFY2(run.difference(precision)->value <= 0 || !run.difference(precision)->isSignificant(),
                         runText(run.named.run).c_str());
            }
        }
    }
};

const bool blendSuite = registerSuite<BlendTest>(__FILE__);

} // namespace recscope::test

#include "blend_test.moc"
