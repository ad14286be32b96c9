#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace recscope::test {

class TuneAndRunTest : public QObject {
    Q_OBJECT

    Ended recscope(const QString& arguments) { return runRecScope(scratch_, arguments); }

    Scratch scratch_;

private slots:
    void initTestCase() {
        copy(std::filesystem::path(RECSCOPE_SOURCE_DIR "/tests/data/format-1"), scratch_.path("kept"));
    }

    void theWinnersResultsAreThoseOfEvaluate() {
        const Ended tuned = recscope("tune sample --model usercf:similarity=cosine,iif=false,weighted=false "
                                     "--maximize ndcg --require coverage>=0.2 --trials 6 --json");
        QCOMPARE(tuned.status, 0);
        const QJsonValue best = tuned.json()["best"];
        QCOMPARE(tuned.json()["trials"].toArray().size(), 6);
        QVERIFY(best["validation"]["coverage"].toDouble() >= 0.2 && best["rerank"].isNull());
        const Ended evaluated = recscope(
            QString("evaluate sample --model usercf:k=%1 --json").arg(best["parameters"]["k"].toInt()));
        QCOMPARE(best["metrics"], evaluated.json()["runs"][0]["metrics"]);
    }

    void severalModelsAndRerankersAreAllTried() {
        const QString csv = recscope("tune sample --model itemcf --model usercf --rerank none --rerank dp "
                                     "--maximize satisfaction --trials 8 --csv")
                                .out;
        QCOMPARE(csv.count('\n'), 9);
        QVERIFY(csv.contains(",itemcf,,") && csv.contains(",itemcf,dp,") && csv.contains(",usercf,dp,"));
        QCOMPARE(csv.count("true,true\n"), 1);
    }

    void withNoWinnerTheNearestIsGivenAndTheStatusIsOne() {
        const Ended ended = recscope(
            "tune sample --model itemcf --maximize precision --require recall>=0.99 --trials 3 --json");
        QCOMPARE(ended.status, 1);
        QVERIFY(ended.json()["best"].isNull() && ended.json()["nearest"]["validation"]["recall"].isDouble());
        VERIFY_CONTAINS(ended.err, "no settings meet the constraints");
    }

    void wrongUsageIsRefusedBeforeTheDataIsRead() {
        for (const char* arguments :
             {"", "--maximize luck", "--maximize rmse", "--maximize ndcg --require coverage",
              "--maximize ndcg --trials 0", "--maximize ndcg --minimize gini"}) {
            QVERIFY2(recscope(QString("tune missing.csv --model itemcf ") + arguments).status == 2,
                     arguments);
        }
        QCOMPARE(recscope("run kept/study.toml").status, 2);
    }

    void aStudyGivesItsFilesAndTheResultsOfEvaluate() {
        const QByteArray before = readFile(scratch_.path("kept/study.toml"));
        const Ended ended = recscope("run kept/study.toml --out out/deep --json");
        QVERIFY2(ended.status == 0 && !ended.err.contains("checksum"), qPrintable(ended.err));
        QCOMPARE(readFile(scratch_.path("out/deep/results.json")), ended.out.toUtf8());
        QVERIFY(readFile(scratch_.path("out/deep/report.pdf")).startsWith("%PDF"));
        QCOMPARE(readFile(scratch_.path("kept/study.toml")), before);

        // The report's own commands, one for each of its runs.
        const QString html = readFile(scratch_.path("out/deep/report.html"));
        const QString commands = QRegularExpression("<p class=\"code\">([^<]*)").match(html).captured(1);
        const QString first = commands.left(commands.indexOf("\nrecscope"));
        const QJsonValue repeated = runInShell(scratch_, "cd kept; " + first + " --json").json()["runs"][0];
        const QJsonValue reported = ended.json()["runs"][0];
        QCOMPARE(reported["rerank"], "dp");
        QVERIFY(reported["metrics"]["precision"].toDouble() > 0);
        QCOMPARE(reported["metrics"]["precision"], repeated["metrics"]["precision"]);
        QCOMPARE(reported["metrics"]["satisfaction"], repeated["metrics"]["satisfaction"]);
    }

    void anEarlierReportsChartsGoAndTheUsersOwnStay() {
        QCOMPARE(recscope("run kept/study.toml --out again").status, 0);
        const QDir charts(scratch_.path("again/charts").c_str());
        const QString last = charts.entryList(QDir::Files).constLast();
        QVERIFY(QFile::copy(charts.filePath(last), charts.filePath("99-mine.svg")));
        scratch_.write(
            "short.toml",
            "format = 1\n[data]\npath = 'sample'\n[[experiment]]\n[[experiment.run]]\nmodel = 'popular'\n");
        QCOMPARE(recscope("run short.toml --out again").status, 0);
        QVERIFY(!charts.exists(last) && charts.exists("99-mine.svg"));
    }

    void theCacheChangesNoResult() {
        const QString first = recscope("run kept/study.toml --out out --csv").out;
        QVERIFY(first.count('\n') > 8);
        QCOMPARE(recscope("run kept/study.toml --out out --csv").out, first);
        QVERIFY(remove_all(scratch_.path(".cache/recscope")) > 10);
        QCOMPARE(recscope("run kept/study.toml --out out --csv --threads 1").out, first);
    }

    void movedAndChangedDataAreSaid() {
        create_directories(scratch_.path("alone"));
        copy(scratch_.path("kept/study.toml"), scratch_.path("alone"));
        const Ended lost = recscope("run alone/study.toml --out lost");
        QVERIFY(lost.status == 1 && !exists(scratch_.path("lost")));
        VERIFY_CONTAINS(lost.err, "Give its path with --data");
        QCOMPARE(recscope("run alone/study.toml --out found --data kept/rows.csv").status, 0);
        scratch_.write("more.csv",
                       readFile(scratch_.path("kept/rows.csv")).toStdString() + "u1,i99,5,01/02/2021\n");
        VERIFY_CONTAINS(recscope("run kept/study.toml --out changed --data more.csv").err,
                        "checksum differs");
        VERIFY_CONTAINS(readFile(scratch_.path("changed/report.html")),
                        "not the data that the study was written for");
    }

    void whatCannotBeDoneIsSaid() {
        scratch_.write("later.toml", "format = 5");
        VERIFY_CONTAINS(recscope("run later.toml --out out").err, "by a newer RecScope");
        VERIFY_CONTAINS(recscope("run none.toml --out out").err, "none.toml cannot be read");
        VERIFY_CONTAINS(recscope("run kept/study.toml --out later.toml").err, "cannot be written to");
        copy(scratch_.path("kept/rows.csv"), scratch_.path("results.csv"));
        VERIFY_CONTAINS(recscope("run kept/study.toml --out . --data results.csv").err, "would overwrite");
    }
};

const bool tuneAndRunSuite = registerSuite<TuneAndRunTest>(__FILE__);

} // namespace recscope::test

#include "tune_and_run_test.moc"
