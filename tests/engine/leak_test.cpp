#include "engine/analysis/field/replay.h"
#include "engine/compute/random.h"
#include "engine/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace recscope::test {

/// Nothing that a model learns from depends on the test set.
class LeakTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Dataset> logOf(std::string_view rows, std::string_view testRows = {}) {
        const Scratch scratch;
        const std::string header = "user,item,time,tags\n";
        return importDataset(
            {.data = scratch.write("log.csv", header + std::string(rows)),
             .test = testRows.empty() ? "" : scratch.write("test.csv", header + std::string(testRows))});
    }

    /// As in `x:A, B y:`.
    static QString labelsIn(const Pipeline& pipeline) {
        const Entities& items = *pipeline.fold(0, {})->training->items;
        QStringList parts;
        for (Index item = 0; item < items.size(); ++item) {
            parts << QString::fromStdString(items.ids[item] + ':' + items.attributes.back().listed(item));
        }
        return parts.join(' ');
    }

    /// Users take items at random, and tag each with a word of their own.
    static std::shared_ptr<const Dataset> noise() {
        RandomStream random(5);
        std::string log = "user,item,rating,time,tags\n";
        for (int row = 0; row < 12'000; ++row) {
            const std::size_t user = random.below(500);
            log += fmt::format("{},{},{},{},shelf{}\n", user, random.below(1600), 1 + random.below(5),
                               1'600'000'000 + 60 * row, user);
        }
        std::string users = "user,country\n";
        for (int user = 0; user < 500; ++user) {
            users += fmt::format("{},c{}\n", user, user % 4);
        }
        const Scratch scratch;
        return importDataset(
            {.data = scratch.write("noise.csv", log), .users = scratch.write("users.csv", users)});
    }

    /// What lists of this length would hit, on average, if they were drawn at random.
    static double hitsByChance(const Fold& fold, std::size_t top) {
        double hits = 0;
        for (const Index user : fold.testUsers) {
            const std::size_t seen = fold.catalogue.cold ? 0 : fold.training->byUser.length(user);
            hits += static_cast<double>(top * fold.test.length(user)) /
                    static_cast<double>(fold.catalogue.candidates.size() - seen);
        }
        return hits;
    }

private slots:
    static void onNoiseNoModelBeatsChance() {
        constexpr std::size_t top = 50;
        const Pipeline whole(noise(), {});
        const auto under = [&](const char* split, const Filters& filters = {}) {
            return firstFoldOf(whole.withProtocol({.filters = filters, .split = parseSplit(split)}));
        };
        const Pipeline cored = under("temporal", {.core = 6});
        const std::map<std::string, Pipeline> protocols{
            {"holdout", under("holdout", {.minRating = 2})},
            {"kfold", under("kfold:folds=5")},
            {"userfolds", under("userfolds:folds=2,test=0.4")},
            {"leavelast", under("leavelast:count=4")},
            {"coldusers", under("coldusers")},
            {"colditems", under("colditems")},
            {"temporal", under("temporal")},
            {"core", cored},
            {"activity", under("temporal", {.selection = {.maxUserRows = 24}})},
            {"validation", validationOf(under("temporal", {.core = 5}), {})},
            {"replay", replayPipeline(under("temporal", {.core = 4}), {2})}};
        for (const auto& [name, pipeline] : protocols) {
            const double chance = hitsByChance(*pipeline.fold(0, {}), top);
            for (const ModelMethod& method : learningMethods()) {
                Run run{.model = ModelSpec(method), .top = top};
                for (const char* key : {"epochs", "topics"}) {
                    run = findParameter(run, key) != nullptr ? withValue(run, key, 5) : run;
                }
                const auto hits = static_cast<double>(pipeline.counts({run}, {})->hits);
                // Four standard deviations, since there are over 200 tries.
                QVERIFY2(hits <= chance + 4 * std::sqrt(chance),
                         fmt::format("{} under {}: {} hits, and {:.0f} by chance", method.about.name, name,
                                     hits, chance)
                             .c_str());
            }
        }
    }

    /// In a core of all the data, an item that is rare in training must be common in the test set, and ItemCF
    /// favours rare items. It takes more noise to show that.
    static void aCoreDoesNotLiftItemCfOnNoise() {
        RandomStream random(6);
        Rows rows;
        for (Time time = 0; time < 120'000; ++time) {
            const std::string user = std::to_string(random.below(4000));
            rows.push_back({user, std::to_string(random.below(20'000)), noRating, 1000 * time});
        }
        const Pipeline pipeline(datasetOf(rows), {.filters = {.core = 5}, .split = parseSplit("temporal")});
        const double chance = hitsByChance(*pipeline.fold(0, {}), 400);
        const auto hits = static_cast<double>(pipeline.counts({parseRun("itemcf:k=100", "", 400)}, {})->hits);
        QVERIFY2(hits <= chance + 3 * std::sqrt(chance),
                 fmt::format("{} hits, and {:.0f} by chance", hits, chance).c_str());
    }

    static void filtersThatCountDoNotSeeTheTestSet() {
        // In training, c has one item, and d has four interactions.
        const std::shared_ptr<const Dataset> data = datasetOf(
            rowsOf("a:x=1@1,y=1@2,p=1@9,q=1@9 b:x=1@3,y=1@4 c:x=1@5,y=1@9 d:x=1@6,y=1@6,z=1@7,z=1@8,p=1@9"));
        const auto sidesUnder = [&](const Filters& filters) {
            const std::shared_ptr<const Fold> fold =
                Pipeline(data, {.filters = filters, .split = parseSplit("temporal:test=0.3")}).fold(0, {});
            return pairsOf(*data, fold->training->byUser).remove("=1") + " | " +
                   pairsOf(*data, fold->test).remove("=1");
        };
        QCOMPARE(sidesUnder({.core = 2}), "a:x,y b:x,y d:x,y | a:p,q c:y d:p");
        QCOMPARE(sidesUnder({.selection = {.maxUserRows = 3}}), "a:x,y b:x,y c:x | a:p,q c:y d:p");
        VERIFY_CONTAINS(errorOf([&] { sidesUnder({.core = 3}); }), "The 3-core of the training set is empty");
    }

    static void otherSplitsKeepTheCoreOfTheWholeData() {
        const Pipeline pipeline(datasetOf(randomRows(2, 40, 30, 0.2)),
                                {.filters = {.core = 5}, .split = parseSplit("leavelast")});
        const std::shared_ptr<const Fold> fold = pipeline.fold(0, {});
        QCOMPARE(pairsOf(pipeline.dataset(), fold->training->byUser.joinedWith(fold->test)),
                 pairsOf(pipeline.dataset(), pipeline.prepared({})->pairs));
    }

    static void labelsComeFromTheTrainingSide() {
        const char* rows =
            "a,x,2021-05-01,A\nb,x,2021-05-02,B\nb,y,2021-05-03,C\na,y,2021-05-04,D|C\nc,z,2021-05-05,E\n";
        const Pipeline byTime(logOf(rows), {.split = parseSplit("temporal:test=0.4")});
        QCOMPARE(labelsIn(byTime), "x:A, B y:C z:");
        QCOMPARE(labelsIn(validationOf(byTime, {})), "x:A, B y: z:");
        QCOMPARE(labelsIn(servingOf(byTime)), "x:A, B y:C, D z:E");
        QCOMPARE(labelsIn(pipelineOn(logOf(rows, "c,x,2021-05-06,F\nb,x,2021-05-02,B\n"))), "x:A y:C, D z:E");
    }

    static void aHeldOutItemKeepsItsCategoryAndLosesItsTags() {
        const Protocol cold{.split = parseSplit("colditems:share=0.5")};
        const char* categories = "a,x,2021-05-01,A\nb,x,2021-05-02,A\na,y,2021-05-03,B\nb,y,2021-05-04,B\n";
        QCOMPARE(labelsIn({logOf(categories), cold}), "x:A y:B");
        QCOMPARE(labelsIn({logOf(categories), {.split = parseSplit("temporal:test=0.5")}}), "x:A y:");
        const QString tags = labelsIn(
            {logOf("a,x,2021-05-01,A\nb,x,2021-05-02,B\na,y,2021-05-03,A\nb,y,2021-05-04,B\n"), cold});
        QVERIFY2(tags == "x:A, B y:" || tags == "x: y:A, B", qPrintable(tags));
    }

    static void movieLensTagsGoByTheirOwnTime() {
        const Scratch scratch;
        scratch.write("ratings.csv", "userId,movieId,rating,timestamp\n1,1,4,1600000000\n2,1,4,1600000100\n2,"
                                     "2,4,1600000200\n1,2,4,1600000300\n");
        scratch.write("movies.csv", "movieId,title,genres\n1,One,Drama\n2,Two,Drama\n");
        scratch.write("tags.csv", "userId,movieId,tag,timestamp\n1,1,early,1600000001\n1,1,late,"
                                  "1600000900\n1,2,tested,1600000299\n");
        const std::shared_ptr<const Dataset> data = importDataset({.data = scratch.path()});
        QCOMPARE(labelsIn({data, {.split = parseSplit("temporal:test=0.5")}}), "1:early 2:");
        QCOMPARE(labelsIn({data, {.split = parseSplit("leavelast")}}), "1:early 2:");
    }
};

const bool leakSuite = registerSuite<LeakTest>(__FILE__);

} // namespace recscope::test

#include "leak_test.moc"
