#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace recscope::test {

/// Lists for people hold nothing that their user is known to have seen.
class ServedListsTest : public QObject {
    Q_OBJECT

    /// Ann has seen every item but `new`, and Bob and Cy like them all.
    static constexpr std::string_view others = "bob,@,5,buy,2021-05-04\ncy,@,5,buy,2021-05-04\n";

    static QString annsList(const QString& options) {
        std::string log =
            "user,item,rating,event,time\n"
            "ann,early,5,buy,2021-05-01\nann,kept,5,buy,2021-05-03\nann,low,1,buy,2021-05-03\n"
            "ann,viewed,5,view,2021-05-03\nann,late,5,buy,2021-05-09\nann,lateLow,1,buy,2021-05-09\n";
        for (const char* item : {"early", "kept", "late", "lateLow", "low", "new", "viewed"}) {
            log += QByteArray(others.data()).replace("@", item).toStdString();
        }
        const Scratch scratch;
        scratch.write("log.csv", log);
        scratch.write(
            "test.csv",
            "user,item,rating,event,time\nann,late,5,buy,2021-05-09\nann,lateLow,1,buy,2021-05-09\n");
        const Ended ended =
            runRecScope(scratch, "recommend log.csv --model popular --user ann --csv " + options);
        QStringList items = ended.out.split('\n').filter("ann,");
        std::ranges::for_each(items, [](QString& line) { line = line.section(',', 2, 2); });
        items.sort();
        return ended.status == 0 ? items.join(' ') : ended.err;
    }

private slots:
    static void droppedPairsStaySeen() {
        QCOMPARE(annsList("--min-rating 4"), "new");
        QCOMPARE(annsList("--since 2021-05-02"), "new");
    }

    static void theTestSetTheFutureAndOtherEventsAreNotSeen() {
        QCOMPARE(annsList("--min-rating 4 --until 2021-05-08"), "late lateLow new");
        QCOMPARE(annsList("--min-rating 4 --events buy"), "new viewed");
        QCOMPARE(annsList("--min-rating 4 --test test.csv"), "late lateLow new");
        QCOMPARE(annsList("--min-rating 4 --split temporal:test=0.05"), "late lateLow new");
        QCOMPARE(annsList("--min-rating 4 --repeats allow"), "early kept late lateLow low new viewed");
    }

    static void aNoIsSeenInEveryExport() {
        const Scratch scratch;
        scratch.write("likes.csv",
                      "user,item,liked\nann,A,1\nann,B,0\nbob,A,1\nbob,B,1\ncy,A,1\ncy,B,1\ncy,C,1\n");
        QCOMPARE(
            runRecScope(scratch, "assign likes.csv --model popular --model itemcf --salt a --out lists.csv")
                .status,
            0);
        for (const QString& lists :
             {QString(readFile(scratch.path("lists.csv"))),
              runRecScope(scratch, "recommend likes.csv --model itemcf --all --csv").out}) {
            VERIFY_CONTAINS(lists, "ann,1,C,");
            QVERIFY(!lists.contains("ann,2,"));
        }
    }
};

const bool servedListsSuite = registerSuite<ServedListsTest>(__FILE__);

} // namespace recscope::test

#include "served_lists_test.moc"
