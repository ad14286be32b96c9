#include "engine/data/sample.h"
#include "engine/evaluation/evaluation.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace recscope::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    Ended recscope(const QString& arguments) { return runRecScope(scratch_, arguments); }

    Scratch scratch_;

private slots:
    void initTestCase() {
        scratch_.write("rows.csv",
                       "user,item,rating,timestamp\n007,p,1,1600000000\nb,p,5,1600000060\nb,q,3,1600000120\n"
                       "c,p,4,1600000180\nc,q,4,1600000240\nc,r,1,1600000300\nc,r,2,1600000360\n");
        scratch_.write("items.csv", "id,title,genres\np,<b>挪威</b>,A\nq,=1+1,B\n");
        scratch_.write("folder/ratings.csv", "a,x\nb,y\n");
        scratch_.write("cut.csv", "user,item,rating\na,x,4\nb,");
    }

    void inspectGivesTheFacts() {
        const Ended ended = recscope("inspect rows.csv --items items.csv --json");
        QCOMPARE(ended.status, 0);
        const QJsonValue facts = ended.json();
        for (const auto& [key, value] : std::map<QString, QJsonValue>{{"users", 3},
                                                                      {"items", 3},
                                                                      {"interactions", 6},
                                                                      {"categories", 2},
                                                                      {"duplicates", 1},
                                                                      {"skipped", 0},
                                                                      {"rating_min", 1},
                                                                      {"rating_max", 5},
                                                                      {"rating_mean", 19.0 / 6},
                                                                      {"time_min", "2020-09-13T12:26:40Z"},
                                                                      {"time_max", "2020-09-13T12:32:40Z"}}) {
            QCOMPARE(facts[key], value);
        }
        QCOMPARE(facts["health"][1]["kind"], "repeats");
        QCOMPARE(facts["notes"].toArray().size(), 2 + facts["health"].toArray().size());
        QVERIFY(recscope("inspect rows.csv --columns rating=none --json").json()["rating_mean"].isNull());
        QCOMPARE(recscope("inspect rows.csv --min-rating 3 --core 2 --json").json()["interactions"], 4);
        VERIFY_CONTAINS(recscope("inspect sample").out, "synthetic");
    }

    void evaluateGivesTheEnginesResults() {
        const QJsonValue runs =
            recscope("evaluate sample --model popular --model itemcf:iuf=true --rerank dp --vary k=5,20 "
                     "--vary rerank.threshold=0.2,0.6 --split leavelast:count=3 --seed 4 --top 5 --json")
                .json()["runs"];
        QCOMPARE(runs.toArray().size(), 2 + 4);
        const QJsonValue run = runs[4];
        QCOMPARE(run["model"], "itemcf");
        QCOMPARE(run["parameters"]["k"], 20);
        QCOMPARE(run["parameters"]["iuf"], true);
        QCOMPARE(run["rerank"], "dp");
        QCOMPARE(run["rerank_parameters"]["threshold"], 0.2);
        const Evaluation expected =
            evaluate({makeSample(), {.split = parseSplit("leavelast:count=3"), .seed = 4}},
                     parseRun("itemcf:iuf=true,k=20", "dp:threshold=0.2", 5), everyMetric(false));
        for (const auto& [key, metricValue] : expected.values) {
            QCOMPARE(run["metrics"][key.c_str()],
                     metricValue.all ? QJsonValue(*metricValue.all) : QJsonValue());
            QCOMPARE(run["returning"][key.c_str()],
                     metricValue.returning ? QJsonValue(*metricValue.returning) : QJsonValue());
        }
        QCOMPARE(run["judged_users"], 2000);
        QCOMPARE(run["hits"].toInteger(), static_cast<qint64>(expected.counts.hits));
        QVERIFY(run["seconds"]["rank"].isDouble());
    }

    void perUserValuesAddUpToTheRun() {
        const Ended ended = recscope(
            "evaluate sample --model usercf --metrics precision,coverage --per-user users.csv --csv");
        const QStringList lines = ended.out.split('\n');
        QCOMPARE(lines[0], "model,rerank,top,precision,coverage,returning_precision,returning_coverage,"
                           "judged_users,new_users,hits");
        QStringList rows = QString(readFile(scratch_.path("users.csv"))).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.takeFirst(), "model,rerank,top,fold,user,history,test,hits,precision");
        double sum = 0;
        for (const QString& row : std::as_const(rows)) {
            sum += row.section(',', -1).toDouble();
        }
        VERIFY_NEAR(sum / static_cast<double>(rows.size()), lines[1].section(',', 3, 3).toDouble(), 1e-9);
    }

    void recommendGivesReasonsThatAddUp() {
        const QJsonValue list =
            recscope("recommend rows.csv --items items.csv --model itemcf --user 007 --json").json();
        QCOMPARE(list["user"], "007");
        const QJsonValue first = list["items"][0];
        QCOMPARE(first["title"], "=1+1");
        VERIFY_NEAR(first["score"].toDouble(), 2 / std::sqrt(6), 1e-6);
        QCOMPARE(first["reasons"], QJsonArray({QJsonObject{{"kind", "item"},
                                                           {"id", "p"},
                                                           {"weight", first["score"]},
                                                           {"text", "Because of <b>挪威</b>, rated 1"}}}));
        QCOMPARE(
            recscope("recommend rows.csv --model itemcf --history r,q --json").json()["items"][0]["item"],
            "p");
        QCOMPARE(recscope("recommend rows.csv --model usercf --all --json").json()["users"].toArray().size(),
                 3);
        QCOMPARE(
            recscope("recommend rows.csv --items items.csv --model popular --top 1 --all --csv").out,
            "user,rank,item,title,score,reason\n007,1,q,'=1+1,2,2 users interacted with it\nb,1,r,r,1,1 user "
            "interacted with it\n");
    }

    void similarGivesNeighbours() {
        const QJsonValue items = recscope("similar rows.csv --model itemcf --item r --json").json()["items"];
        QCOMPARE(items.toArray().size(), 2);
        QCOMPARE(items[0]["item"], "q");
        VERIFY_NEAR(items[0]["score"].toDouble(), 1 / std::sqrt(2), 1e-6);
    }

    void itDescribesItself() {
        VERIFY_CONTAINS(recscope("--version").out, RECSCOPE_VERSION);
        VERIFY_CONTAINS(recscope("--help").out, "recommend");
        VERIFY_CONTAINS(recscope("evaluate --help").out, "--vary");
        VERIFY_CONTAINS(recscope("models").out, "agreement=none  (none, inverse, exp, logistic)");
        QCOMPARE(recscope("models --json").json()["splits"].toArray().size(), 8);
    }

    void theReferencePageIsCurrent() {
        QVERIFY2(recscope("models --markdown").out == readFile(RECSCOPE_SOURCE_DIR "/docs/reference.md"),
                 "run: recscope models --markdown > docs/reference.md");
    }

    void aNewUsersPicksMayHaveRatings() {
        const auto predicted = [&](const QString& history) {
            return recscope("recommend rows.csv --model mean:damping=0 --json --history " + history)
                .json()["items"][0]["score"]
                .toDouble();
        };
        // p's mean is 10/3 and q's 7/2. A pick without a rating has the top of the scale, 5.
        VERIFY_NEAR(predicted("p=2"), 3.5 + 2 - 10.0 / 3, 1e-5);
        VERIFY_NEAR(predicted("p"), 3.5 + 5 - 10.0 / 3, 1e-5);
    }

    static void failuresSayWhyAndPrintNoResult_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("inspect nothing.csv") << 1 << "nothing.csv: there is no such file";
        QTest::newRow("inspect cut.csv") << 1 << "cut.csv, line 3";
        QTest::newRow("recommend rows.csv --model popular --user 7") << 1 << "has no user \"7\"";
        QTest::newRow("recommend rows.csv --model popular --user 007 --min-rating 3")
            << 1 << "no interactions after filtering";
        QTest::newRow("recommend rows.csv --model popular --history p,zz") << 1 << "has no item \"zz\"";
        QTest::newRow("recommend rows.csv --model popular --history ,") << 2 << "--history";
        QTest::newRow("similar rows.csv --model itemcf --item zz") << 1 << "has no item \"zz\"";
        QTest::newRow("evaluate rows.csv --model itemcf --rerank dp") << 1 << "needs item categories";
        QTest::newRow("evaluate sample --model popular --per-user no/such.csv")
            << 1 << "could not be written";
        QTest::newRow("evaluate rows.csv --columns rating=none --model mf") << 1 << "needs ratings";
        QTest::newRow("evaluate sample --model mf:rate=5") << 1 << "Lower the learning rate";
        QTest::newRow("sample") << 1 << "no display";
        QTest::newRow("evaluate rows.csv --model popular --per-user rows.csv") << 2 << "would overwrite";
        QTest::newRow("evaluate folder --model popular --per-user folder/ratings.csv")
            << 2 << "would overwrite";
        QTest::newRow("evaluate sample") << 2 << "--model is required";
        QTest::newRow("evaluate nothing.csv --model itemcf:k=-1") << 2 << "from 1 to 100000";
        QTest::newRow("evaluate sample --model itemcf --vary n=1,2") << 2 << "Allowed: k, alpha";
        QTest::newRow("evaluate sample --model itemcf --split random") << 2 << "Allowed: holdout, kfold";
        QTest::newRow("evaluate sample --model itemcf --metrics auc") << 2 << "Allowed: precision";
        QTest::newRow("evaluate sample --model itemcf --top 0") << 2 << "from 1 to 10000";
        QTest::newRow("evaluate sample --model itemcf --seed -1") << 2 << "--seed";
        QTest::newRow("evaluate sample --model itemcf --json --csv") << 2 << "excludes";
        QTest::newRow("evaluate rows.csv --model itemcf --test rows.csv --split kfold") << 2 << "excludes";
        QTest::newRow("recommend sample --model itemcf") << 2 << "--user";
        QTest::newRow("recommend sample --model itemcf --model popular --all") << 2 << "--model";
        QTest::newRow("similar sample --model popular --item 1") << 2 << "Models that do: itemcf";
        QTest::newRow("--encoding gbk inspect rows.csv") << 2 << "subcommand first";
        QTest::newRow("inspect rows.csv cut.csv") << 2 << "cut.csv";
        QTest::newRow("evalute sample") << 2 << "\"evalute\" is neither";
    }

    void failuresSayWhyAndPrintNoResult() {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Ended ended = recscope(QTest::currentDataTag());
        VERIFY_CONTAINS(ended.err, message);
        QCOMPARE(ended.status, status);
        QCOMPARE(ended.out, "");
    }
};

const bool commandLineSuite = registerSuite<CommandLineTest>(__FILE__);

} // namespace recscope::test

#include "command_line_test.moc"
