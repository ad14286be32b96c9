#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace recscope::test {

class ColdCommandTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    Ended run(const QString& arguments) { return runRecScope(scratch_, arguments); }

private slots:
    void initTestCase() {
        scratch_.write("items.csv", "id,title,description\n1,Red Fox,a fox in snow\n2,Grey Fox,a fox at "
                                    "night\n3,Tea,green leaves\n4,Rice,white grains\n5,Salt,\n");
        scratch_.write("empty.csv", "user,item\n");
        scratch_.write("rows.csv", "user,item\nu,1\nv,3\n");
    }

    void aNewSiteHasSimilarItemsAndListsFromPicks() {
        for (const QString data :
             {"items.csv", "empty.csv --items items.csv", "items.csv --items items.csv"}) {
            QCOMPARE(run("similar " + data + " --model content --item 1 --json").json()[u"items"][0][u"item"],
                     "2");
            QCOMPARE(
                run("recommend " + data + " --model content --history 2 --json").json()[u"items"][0][u"item"],
                "1");
            VERIFY_CONTAINS(run("evaluate " + data + " --model content").err, "no interactions");
            VERIFY_CONTAINS(run("similar " + data + " --model itemcf --item 1").err,
                            "Content-based and Topics models need no interactions");
        }
        QCOMPARE(run("inspect items.csv --json").json()[u"items"], 5);
    }

    void aLogWithAnUnknownUserColumnIsNoItemFile() {
        scratch_.write("log.csv", "who,item_id,title\na,1,Tea\nb,1,Tea\nb,2,Rice\n");
        VERIFY_CONTAINS(run("inspect log.csv").err, "no column name suggests a user");
    }

    void anItemWithoutInteractionsIsRecommendedByItsWords() {
        const QJsonValue first =
            run("recommend rows.csv --items items.csv --model itemcf --cold-items content --user u --json")
                .json()[u"items"][0];
        QCOMPARE(first[u"item"], "2");
        QCOMPARE(first[u"fallback"], false);
        QCOMPARE(first[u"reasons"][1][u"kind"], "cold_start");
    }

    void tagsComeFromAFileAsPeopleSaveIt() {
        for (const char* tags :
             {"item,title,tag,status\n3,Tea,pantry,given\n5,Salt,Pantry,\n4,Rice,pantry,rejected\n",
              "\xEF\xBB\xBFMovie ID;Tags\r\n3;pantry|hot\r\n5; pantry\r\n", "3\tpantry\n5\tpantry\n"}) {
            scratch_.write("tags.csv", tags);
            const QJsonArray items = run("similar items.csv --tags tags.csv --model content --item 5 --json")
                                         .json()[u"items"]
                                         .toArray();
            QCOMPARE(items.size(), 1);
            QCOMPARE(items[0][u"item"], "3");
        }
        scratch_.write("tags.csv", "item,tag\n99,pantry\n");
        VERIFY_CONTAINS(run("similar items.csv --tags tags.csv --model content --item 5").err,
                        "none of its ids");
    }

    void aNewUserIsScoredByAttributesOrAnswers() {
        const Ended unseen = run("recommend sample --model itemcf --cold-users demographic --attributes "
                                 "occupation=astronaut --json");
        QCOMPARE(unseen.json()[u"items"][0][u"fallback"], true);
        VERIFY_CONTAINS(unseen.err, "no training user has occupation astronaut");
        const Ended asked = run("recommend sample --model interview --answers like --json");
        QCOMPARE(asked.json()[u"items"][0][u"reasons"][0][u"kind"], "answer");
        VERIFY_CONTAINS(asked.err, "The next question is about");
        QCOMPARE(run("recommend sample --model itemcf --answers like").status, 2);
        QCOMPARE(run("evaluate sample --model itemcf --cold-items popular").status, 2);
    }

    void anInterviewHasPopularBesideIt() {
        const Ended table = run("evaluate sample --split coldusers --model interview --metrics precision");
        VERIFY_CONTAINS(table.out, "Popular without interview items");
        VERIFY_CONTAINS(table.err, "simulated from their test interactions");
        const QJsonValue runs =
            run("evaluate sample --split coldusers --model interview --model interview:listen=false --json")
                .json()[u"runs"];
        QCOMPARE(runs[0][u"simulated_interview"][u"popular_precision"], runs[1][u"metrics"][u"precision"]);
    }
};

const bool coldCommandSuite = registerSuite<ColdCommandTest>(__FILE__);

} // namespace recscope::test

#include "cold_start_test.moc"
