#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace recscope::test {

class FieldCommandTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    Ended run(const QString& arguments) { return runRecScope(scratch_, arguments); }

private slots:
    static void aReplayPassesOverEarlyPeriodsThatHaveNoCore() {
        const Ended ended =
            runRecScope(Scratch(), "replay sample --core 10 --model popular --metrics precision");
        VERIFY_CONTAINS(ended.err, "Periods skipped because the filters leave no training data before them");
        VERIFY_CONTAINS(ended.out, "Over time, “Popular” has the best mean precision");
    }

    static void aReplayNamesNoWinnerOnATie() {
        const Ended ended = runRecScope(
            Scratch(), "replay sample --model popular --model popular:days=9000 --metrics precision");
        VERIFY_CONTAINS(ended.out,
                        "Over time, “Popular”, “Popular, days 9000” tie for the best mean precision");
        QVERIFY(!ended.out.contains("would rank"));
    }

    void segmentsDivideTheUsersThatEvaluateCounts() {
        const QJsonValue whole = run("evaluate sample --model itemcf --json").json()[u"runs"][0];
        const QJsonValue table = run("segments sample --model itemcf --json").json()[u"tables"][0];
        double users = 0;
        double hits = 0;
        for (const QJsonValue row : table[u"rows"].toArray()) {
            users += row[u"users"].toDouble();
            hits += row[u"users"].toDouble() * row[u"run_1"].toDouble();
        }
        VERIFY_NEAR(hits / users, whole[u"metrics"][u"precision"].toDouble(), 1e-9);
    }

    void profileSizeGivesACurveForEachModel() {
        const Ended ended = run("profile-size sample --model popular --model itemcf --metric ndcg");
        QCOMPARE(ended.status, 0);
        VERIFY_CONTAINS(ended.out, "ItemCF");
        VERIFY_CONTAINS(ended.out, "NDCG");
        QCOMPARE(run("profile-size sample --model popular --metric nothing").status, 2);
    }

    void aReplayRefitsWhenItIsTold() {
        const QJsonValue stale =
            run("replay sample --model itemcf --refit 3 --metrics precision --json").json()[u"runs"][0];
        const QJsonValue fresh =
            run("replay sample --model itemcf --metrics precision --json").json()[u"runs"][0];
        QCOMPARE(stale[u"refit_every_period"][u"metrics"], fresh[u"metrics"]);
        for (int place = 0; place < 9; ++place) {
            QCOMPARE(stale[u"periods"][place][u"refitted"], place % 3 == 0);
            QCOMPARE(stale[u"periods"][place][u"metrics"][u"precision"] ==
                         fresh[u"periods"][place][u"metrics"][u"precision"],
                     place % 3 == 0);
        }
        QCOMPARE(run("replay sample --model popular --periods 4 --csv").out.count('\n'), 5);
        VERIFY_CONTAINS(run("replay sample --model popular").out, "Random split");
        scratch_.write("plain.csv", "user,item\n1,2\n1,3\n");
        VERIFY_CONTAINS(run("replay plain.csv --model popular").err, "needs timestamps");
        QCOMPARE(run("replay sample --model popular --periods 1").status, 2);
    }

    void anAttackSaysWhenANukeIsAPush() {
        const Ended nuke = run("attack sample --model itemcf --model mean --item 5 --nuke --curve --json");
        VERIFY_CONTAINS(nuke.err, "the nuke attack acts as a push on these runs: ItemCF, k 10.");
        QCOMPARE(nuke.json()[u"runs"][0][u"curve"].toArray().size(), 6);
        QVERIFY(nuke.json()[u"runs"][0][u"rating_shift"].isNull());
        QVERIFY(nuke.json()[u"runs"][1][u"rating_shift"].toDouble() < -1);
        QCOMPARE(run("attack sample --model itemcf --item nothing").status, 1);
    }

    void assignedGroupsComeBackAsALog() {
        const QJsonValue groups = run("assign sample --model popular --model itemcf --salt spring --shares "
                                      "3,1 --top 1 --out lists.csv --json")
                                      .json()[u"groups"];
        QByteArray log = "group,user,clicked\n";
        for (const QByteArray& line : readFile(scratch_.path("lists.csv")).trimmed().split('\n').mid(1)) {
            const QByteArrayList cells = QByteArray(line).replace("\"ItemCF, k 10\"", "ItemCF").split(',');
            QCOMPARE(cells[1], cells[0] == "control" ? "Popular" : "ItemCF");
            log += cells[0] + ',' + cells[2] + ',' +
                   (cells[2].toInt() % (cells[0] == "b" ? 2 : 4) == 0 ? "1\n" : "0\n");
        }
        scratch_.write("log.csv", log.toStdString());
        const QJsonValue result = run("abtest log.csv --shares 3,1 --json").json();
        QCOMPARE(result[u"groups"][1][u"users"], groups[1][u"users"]);
        QCOMPARE(result[u"sizes_off"], false);
        QVERIFY(result[u"groups"][0][u"lift"].isNull());
        QVERIFY(result[u"groups"][1][u"interval"][0].toDouble() < 1 &&
                result[u"groups"][1][u"interval"][1].toDouble() > 1);
        QCOMPARE(run("abtest log.csv --json").json()[u"sizes_off"], true);
        VERIFY_CONTAINS(run("abtest log.csv --shares 3,1").out, "“b” is significantly higher than “control”");
        QCOMPARE(run("abtest --mean 0.1 --lift 0.2 --json").json()[u"users_needed"], 3839);
        QCOMPARE(run("abtest").status, 2);
        QCOMPARE(run("abtest --mean 0.1 --lift 20% --json").json()[u"users_needed"], 3839);
        QCOMPARE(run("abtest --mean 0.1 --lift 20").status, 2);
    }
};

const bool fieldCommandSuite = registerSuite<FieldCommandTest>(__FILE__);

} // namespace recscope::test

#include "field_command_test.moc"
