#include "engine/compute/random.h"
#include "engine/data/sample.h"
#include "engine/evaluation/evaluation.h"
#include "engine/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace recscope::test {

/// The models that go by time and order, against values worked out by hand or by plain dense algebra.
class TimeModelsTest : public QObject {
    Q_OBJECT

    using Dense = std::vector<std::vector<double>>;

    static std::shared_ptr<const Dataset> read(std::string_view text) {
        const Scratch scratch;
        return importDataset({.data = scratch.write("log.csv", text)});
    }

    static Pipeline withRepeats(const std::shared_ptr<const Dataset>& dataset,
                                std::vector<std::string> weights = {}) {
        return {dataset, {.split = noSplit(), .repeats = true, .eventWeights = std::move(weights)}};
    }

    static ExplainedItem entryOf(const Pipeline& pipeline, const std::string& model, const char* user,
                                 const char* item) {
        const std::vector<ExplainedItem> list = listOf(pipeline, parseRun(model, "", 50), user);
        return list.at(static_cast<std::size_t>(
            std::ranges::find(list, indexOf(*pipeline.dataset().items, item),
                              [](const ExplainedItem& entry) { return entry.listed.item; }) -
            list.begin()));
    }

    static double scoreOf(const Pipeline& pipeline, const std::string& model, const char* user,
                          const char* item) {
        return static_cast<double>(entryOf(pipeline, model, user, item).listed.score);
    }

    /// The ridge regression of one column of `targets` on the chosen columns of `sources`, by Gauss-Jordan
    /// elimination.
    static std::vector<double> regress(const Dense& sources, const Dense& targets, Index target,
                                       const std::vector<Index>& chosen, double ridge, double dropout) {
        Dense system(chosen.size(), std::vector<double>(chosen.size() + 1));
        for (std::size_t row = 0; row < chosen.size(); ++row) {
            for (std::size_t line = 0; line < sources.size(); ++line) {
                for (std::size_t column = 0; column <= chosen.size(); ++column) {
                    system[row][column] +=
                        sources[line][chosen[row]] *
                        (column < chosen.size() ? sources[line][chosen[column]] : targets[line][target]);
                }
            }
            system[row][row] = system[row][row] / (1 - dropout) + ridge;
        }
        for (std::size_t pivot = 0; pivot < chosen.size(); ++pivot) {
            for (std::size_t row = 0; row < chosen.size(); ++row) {
                const double factor = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
                std::ranges::transform(system[row], system[pivot], system[row].begin(),
                                       [factor](double own, double other) { return own - factor * other; });
            }
        }
        std::vector<double> weights(sources.front().size());
        for (std::size_t row = 0; row < chosen.size(); ++row) {
            weights[chosen[row]] = system[row].back() / system[row][row];
        }
        return weights;
    }

    static std::vector<Index> nearestSources(const Dense& sources, const Dense& targets, Index target,
                                             std::size_t count, double ridge, double dropout) {
        std::vector<std::pair<double, Index>> strengths;
        for (Index source = 0; source < sources.front().size(); ++source) {
            double shared = 0;
            double own = 0;
            for (std::size_t line = 0; line < sources.size(); ++line) {
                shared += sources[line][source] * targets[line][target];
                own += sources[line][source] * sources[line][source];
            }
            if (&sources != &targets || source != target) {
                strengths.emplace_back(-shared / std::sqrt(own / (1 - dropout) + ridge), source);
            }
        }
        std::ranges::sort(strengths);
        std::vector<Index> chosen(std::min(count, strengths.size()));
        std::ranges::transform(std::span(strengths).first(chosen.size()), chosen.begin(),
                               &std::pair<double, Index>::second);
        return chosen;
    }

    static void verifyWeights(const Pipeline& pipeline, const std::string& spec, const Dense& sources,
                              const Dense& targets) {
        const Run run = parseRun(spec);
        const Settings& settings = run.model.settings;
        const auto model = pipeline.model({run}, {});
        const auto items = static_cast<Index>(sources.front().size());
        Dense weights(items, std::vector<double>(items));
        for (Index source = 0; source < items; ++source) {
            for (const auto [target, weight] :
                 model->scorer(settings, {})->as<SimilarItems>()->similar(source)) {
                weights[source][target] = static_cast<double>(weight);
            }
        }
        const double ridge = settings.number("regularization");
        const double dropout = settings.number("dropout");
        for (Index target = 0; target < items; ++target) {
            const std::size_t count =
                settings.number("neighbours") > 0 ? settings.count("neighbours") : items;
            const std::vector<double> expected =
                regress(sources, targets, target,
                        nearestSources(sources, targets, target, count, ridge, dropout), ridge, dropout);
            for (Index source = 0; source < items; ++source) {
                VERIFY_NEAR(weights[source][target], expected[source], 2e-5);
            }
        }
    }

    /// Up to 80 baskets for each user, with pauses from minutes to days.
    static std::shared_ptr<const Dataset> randomBaskets(std::size_t largestBasket) {
        RandomStream random(largestBasket);
        std::string text = "user,item,basket,timestamp\n";
        for (std::size_t user = 0; user < 12; ++user) {
            std::size_t time = 1'600'000'000;
            for (std::size_t basket = 0; basket < 1 + user * 7; ++basket) {
                time += 1 + random.below(random.below(4) == 0 ? 400'000 : 1500);
                for (std::size_t left = 1 + random.below(largestBasket); left > 0; --left) {
                    text += fmt::format("{},{},{},{}\n", user, random.below(14), basket, time);
                }
            }
        }
        return read(text);
    }

    /// A line for each step but the first.
    static void addLines(Timeline events, Time end, const Settings& chosen, Dense& sources, Dense& targets) {
        for (Index step = 1; step <= events.back().step; ++step) {
            const auto timeAt = [&](Index each) {
                return static_cast<double>(std::ranges::find(events, each, &Event::step)->time);
            };
            const double age = (static_cast<double>(end) - timeAt(step)) / millisecondsPerDay;
            const double root =
                chosen.number("half_life") > 0 ? std::pow(0.5, age / chosen.number("half_life") / 2) : 1;
            sources.emplace_back(14);
            targets.emplace_back(14);
            for (const Event& event : events) {
                const double back = static_cast<double>(step) - 1 - event.step;
                const double gap = std::max(std::exp((timeAt(event.step) - timeAt(step - 1)) / 3.6e6), 0.3);
                sources.back()[event.item] += back >= 0 && back < chosen.number("steps")
                                                  ? root * std::pow(1 + back, -chosen.number("recency")) * gap
                                                  : 0;
                targets.back()[event.item] += event.step == step ? root : 0;
            }
        }
    }

private slots:
    static void nextMatchesACaseWorkedOutByHand() {
        // u's lines are a → b, and 0.5 · 0.3 · a + b → c. v adds a → b. With a ridge of 1, SᵀS + D is
        // [3.0225 0.15; 0.15 2], whose determinant is 6.0225. SᵀT is (2, 0) for b, and (0.15, 1) for c.
        const Pipeline pipeline = pipelineOf(rowsOf("u:a@0,b@90000,c@90001 v:a@0,b@5 w:a@7"));
        const std::string next = "next:regularization=1,dropout=0,recency=1";
        VERIFY_NEAR(scoreOf(pipeline, next, "w", "b"), 2 * 2 / 6.0225, 1e-6);
        VERIFY_NEAR(scoreOf(pipeline, next, "w", "c"), (2 * 0.15 - 0.15) / 6.0225, 1e-6);
        const double earlier = 0.5 * std::exp(-5.0 / 3600);
        VERIFY_NEAR(scoreOf(pipeline, next, "v", "c"), (earlier * 0.15 + 3.0225 - 0.15 * 0.15) / 6.0225,
                    1e-6);
        QCOMPARE(entryOf(pipeline, next, "v", "c").headline.english(),
                 "Because of b, 1 step ago, and a, 2 steps ago");
    }

    static void nextMatchesDenseAlgebra() {
        for (const std::size_t largestBasket : {1U, 3U}) {
            const Pipeline pipeline = pipelineOn(randomBaskets(largestBasket));
            const Timelines& timelines = pipeline.fold(0, {})->training->timelines();
            for (const std::string settings : {"steps=30", "neighbours=5", "steps=3,recency=1.5,neighbours=9",
                                               "steps=50,half_life=20,neighbours=6"}) {
                const Settings chosen = parseRun("next:" + settings).model.settings;
                Dense sources;
                Dense targets;
                for (Index user = 0; user < timelines.byUser.rows(); ++user) {
                    addLines(timelines.byUser[user], timelines.end, chosen, sources, targets);
                }
                verifyWeights(pipeline, "next:regularization=3," + settings, sources, targets);
            }
        }
    }

    static void rarerSourcesAreFittedToWhatTheJointOnesLeave() {
        // The lines are a → b twice, and a / 2 + b → c. With a alone as the head, its weight for c is 0.5
        // / 3.25. That leaves 1 − 0.5 · 0.5 / 3.25 for b, whose own square and ridge add up to 2.
        const Pipeline pipeline =
            pipelineOn(read("user,item,position\nu,a,1\nu,b,2\nu,c,3\nv,a,1\nv,b,2\nw,a,1\nx,b,1\ny,a,1\n"));
        const std::string next = "next:regularization=1,dropout=0,recency=1,joint=1";
        VERIFY_NEAR(scoreOf(pipeline, next, "w", "c"), 0.5 / 3.25, 1e-6);
        VERIFY_NEAR(scoreOf(pipeline, next, "x", "c"), (1 - 0.25 / 3.25) / 2, 1e-6);
    }

    static void easeMatchesDenseAlgebra() {
        const Pipeline pipeline = pipelineOf(randomRows(3, 60, 12, 0.4));
        const Interactions& pairs = pipeline.fold(0, {})->training->byUser;
        const Time end = pipeline.fold(0, {})->training->timelines().end;
        double total = 0;
        for (const std::size_t length : pairs.rowLengths()) {
            total += std::sqrt(static_cast<double>(length));
        }
        Dense matrix(pairs.rows(), std::vector<double>(12));
        pairs.forEach([&](Index user, std::size_t position) {
            const double weight = static_cast<double>(pairs.size()) / total /
                                  std::sqrt(static_cast<double>(pairs.length(user)));
            matrix[user][pairs.column(position)] =
                std::sqrt(weight) *
                std::pow(0.5, static_cast<double>(end - pairs.times()[position]) / millisecondsPerDay / 40);
        });
        for (const char* neighbours : {"0", "4", "10", "11", "500"}) {
            verifyWeights(
                pipeline,
                std::string("ease:regularization=2,dropout=0.3,activity=0.5,half_life=40,neighbours=") +
                    neighbours,
                matrix, matrix);
        }
    }

    /// The stray item shares no user with the others, so the sparse form runs with all the others as
    /// neighbours.
    static void sparseEaseIsExactWhenEveryItemIsANeighbour() {
        Rows rows = randomRows(4, 80, 15, 0.5);
        rows.push_back({"loner", "stray", 3, 0});
        const Pipeline pipeline = pipelineOf(rows);
        std::size_t compared = 0;
        for (const char* user : {"1", "2", "3", "4"}) {
            for (const ExplainedItem& entry :
                 listOf(pipeline, parseRun("ease:regularization=5,neighbours=14"), user)) {
                if (!entry.listed.fallback) {
                    VERIFY_NEAR(static_cast<double>(entry.listed.score),
                                scoreOf(pipeline, "ease:regularization=5", user,
                                        pipeline.dataset().items->ids[entry.listed.item].c_str()),
                                1e-5);
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 15);
        QCOMPARE(pipeline.settledModel({parseRun("ease")}, {}).settings.text(), "ease:neighbours=0");
    }

    static void repeatMatchesACaseWorkedOutByHand() {
        // Tea was bought 120 and 0 days before the end by ann, and 14 days before it by bob.
        const Pipeline timed = withRepeats(read("user,item,order_id,date\nann,tea,1,2021-05-23\nann,jam,1,"
                                                "2021-05-23\nann,tea,2,2021-09-20\nbob,tea,3,2021-09-06\n"));
        const double old = std::pow(0.5, 120.0 / 14);
        VERIFY_NEAR(scoreOf(timed, "repeat", "ann", "tea"), 1.5 * std::pow(1 + 1.5 + old, 0.25), 1e-6);
        VERIFY_NEAR(scoreOf(timed, "repeat", "ann", "jam"), 0.5 * std::pow(1 + old, 0.25), 1e-6);
        QCOMPARE(entryOf(timed, "repeat", "ann", "tea").headline.english(),
                 "Bought in 2 orders, last on 20 September");
        VERIFY_NEAR(scoreOf(timed, "trending", "bob", "tea"), 1.5 + old, 1e-6);
        VERIFY_NEAR(scoreOf(timed, "popularthen:days=110", "bob", "tea"), 2, 0);
        VERIFY_NEAR(scoreOf(timed, "popularthen:days=100", "bob", "tea"), 1, 0);

        const Pipeline numbered =
            withRepeats(read("user,item,basket\nann,tea,1\nann,jam,2\nann,tea,3\nbob,tea,1\n"));
        VERIFY_NEAR(scoreOf(numbered, "repeat", "ann", "tea"), (1 + std::pow(3, -0.3)) * std::pow(4, 0.25),
                    1e-6);
        QCOMPARE(entryOf(numbered, "repeat", "ann", "jam").headline.english(),
                 "Bought in 1 order, 2 orders ago");
    }

    static void ageAndRecencyWeighTheNeighbourModels() {
        // With a half-life of a day, u's x weighs 1/2 and every other pair 1.
        const Pipeline pipeline = pipelineOf(rowsOf("u:x@0,y@86400 v:x@86400,z@86400 w:y@86400,z@86400"));
        VERIFY_NEAR(scoreOf(pipeline, "itemcf:half_life=1", "u", "z"), 0.5 / std::sqrt(1.25 * 2) + 0.5, 1e-6);
        VERIFY_NEAR(scoreOf(pipeline, "itemcf:half_life=1", "w", "x"),
                    0.5 / std::sqrt(1.25 * 2) + 1 / std::sqrt(1.25 * 2), 1e-6);
        VERIFY_NEAR(scoreOf(pipeline, "usercf:half_life=1", "u", "z"), 1.5 / std::sqrt(1.25 * 2), 1e-6);
        const double earlier = 0.3 * std::pow(2, -0.7);
        VERIFY_NEAR(scoreOf(pipeline, "itemcf:recency=0.7", "u", "z"), (earlier + 1) / 2, 1e-6);
        VERIFY_NEAR(scoreOf(pipeline, "usercf:recency=0.7", "u", "z"),
                    (earlier + 1) / std::sqrt(2 * (1 + earlier * earlier)), 1e-6);
        QCOMPARE(entryOf(pipeline, "itemcf:half_life=1", "u", "z").headline.english(),
                 "Because of y, on 2 January, and x, on 1 January");
    }

    /// The weighted paths, with weights of nearly 1, against the plain ones.
    static void aVeryLongHalfLifeChangesNoScore() {
        Rows rows = randomRows(6, 50, 30, 0.3);
        std::ranges::for_each(rows, [](Row& row) { row.time /= 100'000; });
        const Pipeline pipeline = pipelineOf(rows);
        for (const std::string model :
             {"itemcf:k=30,agreement=exp", "usercf:similarity=jaccard,iif=true", "rp3beta:k=30",
              "ease:dropout=0.2", "ials:epochs=3", "popular:days=5"}) {
            const ExplainedItem plain = listOf(pipeline, parseRun(model), "7").front();
            VERIFY_NEAR(static_cast<double>(
                            listOf(pipeline, parseRun(model + ",half_life=36500"), "7").front().listed.score),
                        plain.listed.score, 1e-4);
        }
    }

    static void aPairWeighsAsItsStrongestEvent() {
        const auto dataset = read("user,item,event,date\nu,a,view,2021-01-01\nu,a,buy,2021-01-02\nv,a,view,"
                                  "2021-01-02\nv,b,cart,2021-01-02\n");
        const Pipeline pipeline = withRepeats(dataset, {"buy=5", "Cart=3"});
        VERIFY_NEAR(scoreOf(pipeline, "popular", "u", "a"), 6, 1e-6);
        VERIFY_NEAR(scoreOf(pipeline, "popular:half_life=1", "u", "a"), 6.5, 1e-6);
        VERIFY_NEAR(scoreOf(pipeline, "itemcf", "u", "b"), 5 * 3 / std::sqrt(26 * 9), 1e-6);
        VERIFY_CONTAINS(errorOf([&] { listOf(withRepeats(dataset, {"like=2"}), parseRun("popular"), "u"); }),
                        "There is no event \"like\"");
    }

    static void anItemIsNeverItsOwnReason() {
        const Pipeline pipeline = withRepeats(makeShopSample());
        for (const char* model : {"next", "ials:epochs=2", "ease", "repeat"}) {
            std::size_t repeats = 0;
            for (const ExplainedItem& entry : listOf(pipeline, parseRun(model, "", 30), "10003")) {
                QCOMPARE(std::ranges::count(entry.reasons, entry.listed.item, &Reason::subject), 0);
                repeats += static_cast<std::size_t>(
                    std::ranges::count(entry.reasons, ContributionKind::Seen, &Reason::kind));
            }
            QCOMPARE(repeats > 0, std::string_view(model) != "ease");
        }
    }

    static void addedItemsAreTheLatestSteps() {
        const Pipeline pipeline = pipelineOf(rowsOf("u:a@1,x@2 v:b@1,y@2"));
        Explainer explainer(pipeline, {parseRun("next", "", 1)}, {});
        for (const auto& [first, second, expected] : {std::tuple("a", "b", "y"), {"b", "a", "x"}}) {
            EditedHistory history;
            history.add(indexOf(*pipeline.dataset().items, first));
            history.add(indexOf(*pipeline.dataset().items, second));
            QCOMPARE(
                idsOf(pipeline, explainer.list(
                                    {.history = history.row(), .edited = true, .added = history.added()}, 1)),
                expected);
        }
    }
};

const bool timeModelsSuite = registerSuite<TimeModelsTest>(__FILE__);

} // namespace recscope::test

#include "time_models_test.moc"
