#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

namespace recscope::test {

/// Dates, steps and blends on the command line.
class TimeCommandTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private slots:
    void aBlendSaysWhatItLearnt() {
        const QString shop = "evaluate sample-shop --split temporal:from=2025-05-01 --until 2025-05-31 "
                             "--repeats allow --metrics precision,new_recall";
        const QJsonValue learnt =
            runRecScope(scratch_, shop + " --model blend:of=repeat+trending --json").json();
        QCOMPARE(learnt["test_from"].toString() + learnt["test_until"].toString(),
                 "2025-05-01T00:00:00Z2025-05-31T23:59:59Z");
        const QJsonValue run = learnt["runs"][0];
        QVERIFY(run["fitted_parameters"]["w1"].toDouble() > 0 && run["metrics"]["new_recall"].toDouble() > 0);
        QCOMPARE(runRecScope(scratch_, shop + " --json --model " + run["fitted_as"].toString())
                     .json()["runs"][0]["metrics"],
                 run["metrics"]);

        const Ended text = runRecScope(scratch_, shop + " --model blend --vary w1=0,1");
        VERIFY_CONTAINS(text.out, "(2025-05-01 to 2025-05-31)");
        VERIFY_CONTAINS(text.out, "popular:half_life=14");
        VERIFY_CONTAINS(
            runRecScope(scratch_, shop + " --model blend:of=repeat+trending --vary w1=-1,auto").out,
            QString::number(run["fitted_parameters"]["w1"].toDouble(), 'f', 3));
    }

    void membersHaveReasonsThatNameNobodyInAnExport() {
        scratch_.write("log.csv", "user,item\nann,a\nsecret,a\nsecret,b\n");
        const QJsonValue all =
            runRecScope(scratch_, "recommend log.csv --model blend:of=usercf --all --json").json();
        const QJsonValue member = all["users"][0]["items"][0]["reasons"][0];
        QCOMPARE(member["kind"].toString() + member["reasons"][0]["kind"].toString(), "memberuser");
        QVERIFY(member["reasons"][0]["id"].isNull() &&
                !(member["text"].toString() + member["reasons"][0]["text"].toString()).contains("secret"));
    }

    void eachStepHasARowAndAHistoryIsInOrder() {
        scratch_.write("train.csv", "session,item,position\n1,a,1\n1,x,2\n2,b,1\n2,y,2\n");
        scratch_.write("test.csv", "session,item,position\n3,b,1\n3,a,2\n3,x,3\n");
        const QJsonValue result =
            runRecScope(scratch_, "evaluate train.csv --test test.csv --model next --top 1 --metrics "
                                  "hit_rate --per-user steps.csv --json")
                .json();
        QCOMPARE(result["predict"].toString(), "next");
        QVERIFY(result["runs"][0]["cases"] == 2 && result["runs"][0]["judged_users"] == 1);
        VERIFY_CONTAINS(readFile(scratch_.path("steps.csv")), "next,,1,1,3,1,1,0,0\nnext,,1,1,3,2,1,1,1\n");
        VERIFY_CONTAINS(
            runRecScope(scratch_, "recommend train.csv --model next --top 1 --history b,a --csv").out,
            ",1,x,");
        VERIFY_CONTAINS(
            runRecScope(scratch_, "recommend train.csv --model next --top 1 --history a,b --csv").out,
            ",1,y,");
    }

    void aTypedHistoryKeepsItsRepeatsAndHasNoDates() {
        scratch_.write("orders.csv", "user,item,quantity,date\nu,a,1,2021-01-01\nu,b,1,2021-01-01\n");
        const QJsonValue first =
            runRecScope(scratch_,
                        "recommend orders.csv --model repeat --repeats allow --history a,a,a,b --json")
                .json()["items"][0];
        QCOMPARE(first["item"].toString(), "a");
        VERIFY_CONTAINS(first["reasons"][0]["text"].toString(), "Bought 3 times, last 2 steps ago");
    }

    void badSettingsAreNamed() {
        for (const auto& [options, words] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"--model popular --event-weights view", "is not an event with a weight"},
                 {"--model popular --event-weights view=2", "no event column"},
                 {"--model repeat", "--repeats allow"},
                 {"--model blend:of=blend", "cannot be a member"},
                 {"--model popular --predict later", "Allowed: auto, all, next"}}) {
            const Ended ended = runRecScope(scratch_, QString("evaluate sample-shop ") + options);
            QVERIFY(ended.status > 0);
            VERIFY_CONTAINS(ended.err, words);
        }
    }
};

const bool timeCommandSuite = registerSuite<TimeCommandTest>(__FILE__);

} // namespace recscope::test

#include "time_command_test.moc"
