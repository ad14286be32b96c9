#include "engine/analysis/cold_start/new_item.h"
#include "engine/analysis/cold_start/tag_suggestions.h"
#include "engine/compute/random.h"
#include "engine/compute/ridge.h"
#include "engine/evaluation/evaluation.h"
#include "engine/models/content/lda.h"
#include "engine/models/content/mix_similarity.h"
#include "engine/text/word_breaker.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace recscope::test {

class ContentTest : public QObject {
    Q_OBJECT

    static Pipeline siteOf(const std::map<std::string, std::string>& texts, const Rows& rows = {},
                           const Genres& genres = {}) {
        return servingOf(pipelineOn(datasetOf(rows, {}, genres, {texts})));
    }

    static Pipeline orchard() {
        return siteOf({{"a", "Apple apple, pear."},
                       {"b", "apple plum"},
                       {"c", "pear fig"},
                       {"d", "kiwi"},
                       {"e", "lime"},
                       {"f", "nut"},
                       {"g", ""},
                       {"h", "date"}},
                      rowsOf("u:a v:b,c w:g"));
    }

    static std::vector<ExplainedItem> similarTo(const Pipeline& pipeline, const char* model,
                                                const char* item) {
        return Explainer(pipeline, {parseRun(model)}, {}).similar(indexOf(*pipeline.dataset().items, item));
    }

    static QString wordsOf(std::string_view text) {
        std::vector<std::string> words;
        WordBreaker().addWords(text, words);
        return QString::fromStdString(fmt::to_string(fmt::join(words, " ")));
    }

    /// Three topics of twelve words each. A document draws four words in five from one, and the rest from the
    /// next.
    static Pipeline planted() {
        RandomStream random(5);
        std::map<std::string, std::string> texts;
        for (std::size_t document = 0; document < 150; ++document) {
            for (int word = 0; word < 40; ++word) {
                const std::size_t topic = (document + (random.uniform() < 0.8 ? 0 : 1)) % 3;
                texts[std::to_string(document)] += fmt::format(" t{}w{}", topic, random.below(12));
            }
        }
        return siteOf(texts);
    }

    /// Each user a… has an item, and later takes the only other one of its brand. Each user b… is new.
    static std::shared_ptr<const Dataset> shortLog(int onNew, int onOld) {
        Rows rows;
        Rows later;
        Genres brands;
        for (int user = 0; user < onNew; ++user) {
            rows.push_back({fmt::format("a{}", user), fmt::format("old{}", user)});
            later.push_back({rows.back().user, fmt::format("new{}", user)});
            brands[rows.back().item] = brands[later.back().item] = fmt::format("brand{}", user);
        }
        for (int user = 0; user < onOld; ++user) {
            later.push_back({fmt::format("b{}", user), "old0"});
        }
        return datasetOf(rows, later, brands);
    }

private slots:
    static void wordsAreFoldedAndChineseIsCutIntoWords() {
        QCOMPARE(wordsOf("Andy’s TOYS, Ｓtraße; cafe\u0301 3.5!"), "andy's toys strasse café 3.5");
        QCOMPARE(wordsOf("朋友和老师喜欢音乐"), "朋友 老师 喜欢 音乐");
        QCOMPARE(wordsOf("红与黑 猫 (2019)"), "2019 红与黑 猫");
        QCOMPARE(wordsOf(" … "), "");
    }

    static void tfIdfByHand() {
        // Of eight documents, two have apple, two pear, and one plum. a = (2, 1)·ln(8/3), b = (ln(8/3), ln
        // 4).
        const double common = std::log(8.0 / 3);
        const double length = std::hypot(common, std::log(4.0));
        const Pipeline pipeline = orchard();
        const std::vector<ExplainedItem> list = similarTo(pipeline, "content", "a");
        QCOMPARE(idsOf(pipeline, list), "b c");
        VERIFY_NEAR(list[0].listed.score, 2 / std::sqrt(5.0) * common / length, 1e-6);
        VERIFY_NEAR(list[1].listed.score, 1 / std::sqrt(5.0) * common / length, 1e-6);
        QCOMPARE(list[0].headline.english(), "shared words: apple");

        const ExplainedItem first = listOf(pipeline, parseRun("content"), "v").front();
        VERIFY_NEAR(first.listed.score, 3 / std::sqrt(5.0) * common / length, 1e-6);
        QCOMPARE(first.headline.english(), "Because of b; shared words: apple");
        // With k = 1, a hears from b alone, while both b and c vote for a.
        VERIFY_NEAR(listOf(pipeline, parseRun("content:k=1"), "v").front().listed.score, list[0].listed.score,
                    1e-6);
        VERIFY_NEAR(listOf(pipeline, parseRun("content:k=1,neighbourhood=history"), "v").front().listed.score,
                    first.listed.score, 1e-6);
    }

    static void commonWordsAreDroppedUnlessTheyAreLabels() {
        for (const auto& [having, kept] : {std::pair(20, true), {21, false}}) {
            std::map<std::string, std::string> texts;
            Genres genres;
            for (int item = 0; item < 100; ++item) {
                texts[std::to_string(item)] = fmt::format("own{} {}", item, item < having ? "often" : "");
                genres[std::to_string(item)] = item >= 50 ? "drama" : "";
            }
            const Pipeline pipeline = siteOf(texts, {}, genres);
            QCOMPARE(!similarTo(pipeline, "content", "0").empty(), kept);
            QVERIFY(!similarTo(pipeline, "content:max_share=0.21", "0").empty());
            QCOMPARE(similarTo(pipeline, "content", "50").front().headline.english(), "shared words: drama");
        }
    }

    static void markupHasNoWords() {
        const Pipeline pipeline = siteOf({{"a", "<p class='x'>tea&nbsp;time</p>"},
                                          {"b", "<style>time</style><p class='x'>rice&nbsp;</p>"},
                                          {"c", "1 < time > 0"},
                                          {"d", "d"}});
        QCOMPARE(idsOf(pipeline, similarTo(pipeline, "content", "a")), "c");
    }

    static void equalSimilaritiesDoNotGoToTheLowIds() {
        std::map<std::string, std::string> texts;
        for (int item = 0; item < 200; ++item) {
            texts[std::to_string(item)] = item < 20 ? "same" : "other";
        }
        const Pipeline pipeline = siteOf(texts, rowsOf("u:0,1,2"));
        QVERIFY(idsOf(pipeline, listOf(pipeline, parseRun("content:k=5,neighbourhood=history", "", 3),
                                       "u")) != "3 4 5");
    }

    static void klDivergenceByHand() {
        Ragged<Scored> mixes;
        for (const std::vector<Scored>& mix :
             {std::vector<Scored>{{0, 0.5F}, {1, 0.5F}}, {{0, 0.9F}, {1, 0.1F}}, {}}) {
            mixes.appendRow(mix);
        }
        Matrix similarities(1, 3);
        MixSimilarity(mixes, 2).compare(mixes[0], similarities[0]);
        // KL is 0.510826 one way and 0.368064 the other.
        VERIFY_NEAR(similarities[0][0], 1, 1e-6);
        VERIFY_NEAR(similarities[0][1], std::exp(-0.510826 - 0.368064), 1e-6);
        QCOMPARE(similarities[0][2], 0.0F);
    }

    static void plantedTopicsAreRecovered() {
        const Pipeline pipeline = planted();
        const char* spec = "topics:topics=3,max_share=1";
        const std::shared_ptr<const Model> model = pipeline.model({parseRun(spec)}, {});
        const Topics& topics = *model->as<TextModel>()->topics();
        std::set<std::string> found;
        for (Index topic = 0; topic < 3; ++topic) {
            const QString words = QString::fromStdString(topics.words(topic, 12));
            QCOMPARE(words.count(words.left(3)), 12);
            found.insert(words.left(3).toStdString());
            VERIFY_NEAR(topics.share(topic), 1.0 / 3, 0.04);
        }
        QCOMPARE(found.size(), 3U);
        for (const ExplainedItem& entry : similarTo(pipeline, spec, "4")) {
            QCOMPARE(entry.listed.item % 3, 1U);
        }
        const std::vector<TopicShare> shares =
            topicsOfNewItem(pipeline, parseRun(spec).model, {"t2w1 t2w2 t2w3 t2w4 t2w5"}, {});
        QVERIFY(shares.front().words.starts_with("t2w") && shares.front().share > 0.85);
    }

    static void ridgeMeetsItsNormalEquations() {
        QVERIFY(rc::check([] {
            RandomStream random(*rc::gen::arbitrary<std::uint64_t>());
            const auto count = static_cast<Index>(1 + random.below(30));
            const auto features = static_cast<Index>(1 + random.below(20));
            Ragged<Scored> rows;
            Matrix targets(count, 3);
            for (Index row = 0; row < count; ++row) {
                for (Index feature = 0; feature < features; ++feature) {
                    if (random.uniform() < 0.3) {
                        rows.append({feature, static_cast<float>(random.uniform())});
                    }
                }
                rows.endRow();
                targets[row][0] = static_cast<float>(random.normal());
                targets[row][1] = static_cast<float>(random.normal());
            }
            const Matrix weights = ridgeWeights(rows, features, targets, 0.7F, {});
            for (Index column = 0; column < 3; ++column) {
                std::vector<float> gradient(features);
                for (Index row = 0; row < count; ++row) {
                    float error = -targets[row][column];
                    std::ranges::for_each(rows[row],
                                          [&](Scored x) { error += x.score * weights[x.index][column]; });
                    std::ranges::for_each(rows[row], [&](Scored x) { gradient[x.index] += x.score * error; });
                }
                for (Index feature = 0; feature < features; ++feature) {
                    RC_ASSERT(std::abs(gradient[feature] + 0.7F * weights[feature][column]) < 5e-3F);
                }
            }
        }));
    }

    static void contentLfmKeepsTrainedFactorsAndPlacesNewItemsWithTheirKind() {
        Rows rows;
        std::map<std::string, std::string> texts{{"newA", "alpha"}, {"newB", "beta"}, {"blank", ""}};
        RandomStream random(3);
        for (int item = 0; item < 30; ++item) {
            texts[std::to_string(item)] = fmt::format("{} own{}", item % 2 == 0 ? "alpha" : "beta", item);
            for (int user = item % 2; user < 80; user += 2) {
                if (random.uniform() < 0.5) {
                    rows.push_back({std::to_string(user), std::to_string(item)});
                }
            }
        }
        const Pipeline pipeline = siteOf(texts, rows);
        Explainer explainer(pipeline, {parseRun("contentlfm:factors=8,epochs=40,rate=0.1")}, {});
        const Entities& items = *pipeline.dataset().items;
        for (Index user = 0; user < 10; ++user) {
            const Query query = Query::of(*explainer.fold().training, user);
            const WhyNotExplanation own =
                explainer.whyNot(query, indexOf(items, user % 2 == 0 ? "newA" : "newB"), 5);
            QVERIFY(own.score >
                    explainer.whyNot(query, indexOf(items, user % 2 == 0 ? "newB" : "newA"), 5).score);
            QCOMPARE(std::ranges::count(own.reasons, ContributionKind::Word, &Reason::kind), 1);
            QVERIFY(!explainer.whyNot(query, indexOf(items, "blank"), 5).score);
        }
    }

    static void newItemsAreScoredOnlyWhereTheyRevealLittle_data() {
        QTest::addColumn<int>("onNew");
        QTest::addColumn<int>("onOld");
        QTest::addColumn<bool>("scored");
        QTest::newRow("twenty pairs") << 20 << 0 << true;
        QTest::newRow("one more") << 21 << 0 << false;
        QTest::newRow("a twentieth") << 30 << 570 << true;
        QTest::newRow("over a twentieth") << 30 << 569 << false;
    }

    static void newItemsAreScoredOnlyWhereTheyRevealLittle() {
        QFETCH(const int, onNew);
        QFETCH(const int, onOld);
        QFETCH(const bool, scored);
        const Pipeline pipeline = pipelineOn(shortLog(onNew, onOld));
        const Index twin = indexOf(*pipeline.dataset().items, "new0");
        for (Run run : {parseRun("content"), parseRun("contentlfm"), parseRun("itemcf")}) {
            run.coldStart.items = run.model.method->has<ScoresNewItems>()
                                      ? std::nullopt
                                      : std::optional(parseRun("random").model);
            run.top = 100;
            QCOMPARE(std::ranges::count_if(listOf(pipeline, run, "a0"),
                                           [&](const ExplainedItem& entry) {
                                               return entry.listed.item == twin && !entry.listed.fallback;
                                           }),
                     scored ? 1 : 0);
            QCOMPARE(Text::joined(evaluate(pipeline, run, {}).warnings(), " ")
                             .english()
                             .find("--split colditems") == std::string::npos,
                     scored);
        }
        Run content = parseRun("content");
        content.top = 1;
        QCOMPARE(pipeline.counts({content}, {})->returningHits,
                 scored ? static_cast<std::size_t>(onNew) : 0U);
        VERIFY_CONTAINS(
            Explainer(pipeline, {content}, {}).whyNot({.user = 0}, twin, 1).cause.english().c_str(),
            scored ? "at rank 1" : "only in the test set");
        QVERIFY(!pipeline.counts({parseRun("popular")}, {})->lacksNewItems);
    }

    static void newItemsAreKnownWhenHeldOutOrGivenInteractions() {
        const Pipeline log = pipelineOn(shortLog(100, 0));
        const Index twin = indexOf(*log.dataset().items, "new0");
        const std::shared_ptr<const Fold> fold = log.fold(0, {});
        QCOMPARE(fold->training->knownItems.size(), 100U);
        const Fold attacked = withAddedUsers(
            *fold, fold->test.select(fold->test.mark([](Index user, std::size_t) { return user == 0; })),
            log.protocol());
        QCOMPARE(attacked.training->knownItems.size(), 101U);
        QVERIFY(attacked.training->knows(twin));

        const Pipeline held(datasetOf(randomRows(1, 40, 60, 0.2), {}, randomGenres(1, 60)),
                            {.split = parseSplit("colditems")});
        QVERIFY(held.fold(0, {})->test.size() > 20);
        QCOMPARE(held.fold(0, {})->training->knownItems.size(), held.fold(0, {})->catalogue.items.size());
    }

    static void aNewItemIsPlacedWithoutAFit() {
        const auto cache = std::make_shared<StageCache>();
        const Pipeline site = orchard();
        const Pipeline pipeline(std::make_shared<const Dataset>(site.dataset()), site.protocol(), cache);
        const ModelSpec model = parseRun("content").model;
        const NewItem item = placeNewItem(pipeline, model, 2, {"Plum", "plum and apple"}, {});
        QCOMPARE(item.keywords.size(), 2U);
        QCOMPARE(item.keywords.front().word, "plum");
        QCOMPARE(item.neighbours.front().sharedWords, "plum, apple");
        QVERIFY(item.fallback.empty());
        // v has b, which is nearly the same; u has a, for which b and c are nearer than this is.
        QCOMPARE(item.recipients.size(), 2U);
        QCOMPARE(item.recipients[0].user.index, 1U);
        QCOMPARE(item.recipients[0].rank, 1U);
        VERIFY_NEAR(item.recipients[0].user.score, item.neighbours.front().item.score, 1e-6);
        QCOMPARE(item.recipients[1].rank, 2U);
        const std::size_t made = cache->misses();
        QVERIFY(!placeNewItem(pipeline, model, 2, {"fig"}, {}).neighbours.empty());
        QCOMPARE(cache->misses(), made);
    }

    static void whatHasNoWordsFallsBackAndSaysSo() {
        const Pipeline pipeline = orchard();
        const ModelSpec model = parseRun("content").model;
        VERIFY_CONTAINS(placeNewItem(pipeline, model, 5, {" "}, {}).fallback.english().c_str(), "no text");
        VERIFY_CONTAINS(placeNewItem(pipeline, model, 5, {"zebra"}, {}).fallback.english().c_str(),
                        "words are unknown");
        const ExplainedItem first = listOf(pipeline, parseRun("content"), "w").front();
        QVERIFY(first.listed.fallback);
        VERIFY_CONTAINS(first.headline.english().c_str(), "no item in the history has an informative word");
        VERIFY_CONTAINS(pipeline.warning({parseRun("content")}, {}).english().c_str(), "1 of the 8 items");
        VERIFY_CONTAINS(pipelineOf(rowsOf("u:a")).unmetRequirement(parseRun("topics")).english().c_str(),
                        "Add an item file");
    }

    static void tagsFeedContentAndAreSuggestedUntilRejected() {
        Tags tags;
        tags.give(std::vector<ItemTag>{{"a", "Tart"}, {"d", "tart"}, {"gone", "old"}});
        QCOMPARE(tags.of("d"), std::vector<std::string>{"Tart"});
        const Pipeline pipeline =
            servingOf(pipelineOn(withTags(std::make_shared<const Dataset>(orchard().dataset()), tags)));
        QCOMPARE(idsOf(pipeline, similarTo(pipeline, "content", "d")), "a");
        QCOMPARE(pipeline.categories()->listed(0), "Tart");
        const auto suggested = [&] {
            std::string text;
            std::ranges::for_each(suggestTags(pipeline, tags, {}), [&](const TagSuggestion& each) {
                text += pipeline.dataset().items->ids[each.item] + '=' + each.tag + ' ';
            });
            return text;
        };
        QCOMPARE(suggested(), "b=Tart c=Tart ");
        tags.reject(std::vector<ItemTag>{{"b", "Tart"}});
        QCOMPARE(suggested(), "c=Tart ");
        VERIFY_CONTAINS(errorOf([&] {
                            tags.give(std::vector<ItemTag>{{"a", std::string(201, 'x')}});
                        }),
                        "200 bytes");
    }
};

const bool contentSuite = registerSuite<ContentTest>(__FILE__);

} // namespace recscope::test

#include "content_test.moc"
