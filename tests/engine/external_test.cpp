#include "engine/analysis/explain/list_export.h"
#include "engine/evaluation/evaluation.h"
#include "engine/study/file/study_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class ExternalTest : public QObject {
    Q_OBJECT

    static Pipeline smallPipeline() { return pipelineOf(rowsOf("1:a 2:a,b,c,d"), rowsOf("1:d")); }
    static Run runOf(const std::filesystem::path& file, std::string_view rerank = "", std::size_t top = 3) {
        return parseRun("external:file=" + file.string(), rerank, top);
    }

private slots:
    static void anyFormOfListGivesItsOrder_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        row("rank", "user,item,rank\n1,b,3\n1,d,1\n1,c,2\n");
        row("rank from 0", "rank;userID;itemID\n0;1;d\n1;1;c\n2;1;b\n");
        row("score", "user_id,item_id,score\n1,b,-2\n1,c,-1\n1,d,0\n");
        row("scores that a float cannot tell apart",
            "user,item,prediction\n1,b,0.999999997\n1,c,0.999999998\n1,d,0.999999999\n");
        row("rank against score", "user,item,score,rank\n1,d,1,1\n1,c,9,2\n1,b,,3\n");
        row("order alone", "user,item\n1,d\n1,c\n1,b\n1,d\n");
        row("bare ranks", "1 d 1\n1 c 2\n1 b 3\n");
        row("bare whole scores", "1 d 3\n1 c 2\n1 b 1\n");
        row("bare scores", "1\tb\t0.1\n1\td\t0.9\n1\tc\t0.5\n");
        row("pandas", ",user,item,sim\n0,1,b,0.1\n1,1,c,0.2\n2,1,d,0.3\n");
        row("JSON", "{\"uid\":1,\"iid\":\"c\",\"est\":4.1}\n{\"uid\":1,\"iid\":\"d\",\"est\":4.2}\n");
    }

    static void anyFormOfListGivesItsOrder() {
        QFETCH(QByteArray, bytes);
        const Scratch scratch;
        const Pipeline pipeline = smallPipeline();
        QCOMPARE(
            idsOf(pipeline, listOf(pipeline, runOf(scratch.write("a, b=c.csv", bytes.toStdString())), "1")),
            "d c b");
    }

    static void itSaysWhatMatched() {
        const Scratch scratch;
        const Run run =
            runOf(scratch.write("lists.csv", "user,item,rank\n1,a,1\n1,gone,2\n1,d,3\n9,d,1\n"), "", 1);
        const Metric& precision = findMetric("precision");
        const Evaluation evaluation = evaluate(smallPipeline(), run, {&precision});
        QCOMPARE(evaluation.value(precision), 1.0);
        VERIFY_CONTAINS(
            evaluation.warnings().front().english().c_str(),
            "1 of the 2 users and 2 of the 3 items match the unfiltered data. Of the 2 recommended items");
    }

    static void whatCannotBeEvaluatedFairlyIsRefused() {
        const Scratch scratch;
        const auto error = [&](const Pipeline& pipeline, std::string_view text) {
            return errorOf([&] { listOf(pipeline, runOf(scratch.write("lists.csv", text)), "1"); });
        };
        VERIFY_CONTAINS(error(smallPipeline(), "user,item\n1.0,a\n"),
                        "look like \"1.0\", and those in the data look like \"1\"");
        VERIFY_CONTAINS(error(smallPipeline(), "1,b,2\n1,c,3\n1,d,1\n"), "could be a rank or a score");
        VERIFY_CONTAINS(error(smallPipeline(), "user,item,rank\n1,b,1\n1,c,top\n"), "line 3");
        VERIFY_CONTAINS(error(smallPipeline(), "user,item,version,ctr\n1,b,3,0.1\n"),
                        "Rename one of them to rank or score");
        VERIFY_CONTAINS(error(validationOf(smallPipeline(), {}), "1,b\n"), "only on the test set");
        VERIFY_CONTAINS(error(smallPipeline().withSplit(parseSplit("kfold")), "1,b\n"), "a single fold");
        VERIFY_CONTAINS(errorOf([] { listOf(smallPipeline(), parseRun("external"), "1"); }),
                        "Choose the file");
    }

    static void aFileThatIsWrittenAgainIsReadAgain() {
        const Scratch scratch;
        const Pipeline pipeline = smallPipeline();
        const Metric& precision = findMetric("precision");
        QCOMPARE(evaluate(pipeline, runOf(scratch.write("lists.csv", "1,b\n"), "", 1), {&precision})
                     .value(precision),
                 0.0);
        QCOMPARE(evaluate(pipeline, runOf(scratch.write("lists.csv", "1,d\n\n"), "", 1), {&precision})
                     .value(precision),
                 1.0);
    }

    static void ourOwnListsComeBackAndAreReRankedAlike() {
        const Scratch scratch;
        const Pipeline pipeline(datasetOf(randomRows(4, 80, 60, 0.15), {}, randomGenres(4, 60)), {});
        const std::filesystem::path file =
            scratch.write("lists.csv", allListsCsv(pipeline, {parseRun("itemcf:k=60", "", 15)}, {}));
        for (const char* rerank : {"none", "dp:pool=3"}) {
            const Evaluation own = evaluate(pipeline, parseRun("itemcf:k=60", rerank, 5), allMetrics());
            QVERIFY(evaluate(pipeline, runOf(file, rerank, 5), allMetrics()).values == own.values);
        }
    }

    static void itsPathMovesWithTheStudy() {
        Study study = Study::initial();
        study.experiment().pin(runOf("/may/lists/a.csv", "", 10), false);
        const std::string text = studyText(study, "/may");
        VERIFY_CONTAINS(text.c_str(), "external:file=lists/a.csv");
        QCOMPARE(parseStudy(text, "/moved").experiment().pinned.back().run.model.settings.file(),
                 "/moved/lists/a.csv");
    }
};

const bool externalSuite = registerSuite<ExternalTest>(__FILE__);

} // namespace recscope::test

#include "external_test.moc"
