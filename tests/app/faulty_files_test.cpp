#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace recscope::test {

/// Small files that are easily misread, with their right answers.
class FaultyFilesTest : public QObject {
    Q_OBJECT

    static constexpr const char* folder = RECSCOPE_SOURCE_DIR "/tests/data/faults";

    static Ended runOnFaults(const QString& arguments) {
        return runInShell(Scratch(), QString("cd \"%1\" && recscope %2").arg(folder, arguments));
    }

    static QStringList wordsOf(const QJsonValue& list) { return list.toVariant().toStringList(); }

private slots:
    static void eachFileGivesItsAnswerOrNamesItsFault_data() {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonArray cases =
            QJsonDocument::fromJson(readFile(std::filesystem::path(folder) / "cases.json")).array();
        QVERIFY(!cases.isEmpty());
        for (qsizetype place = 0; place < cases.size(); ++place) {
            QTest::addRow("%d %s", static_cast<int>(place), qPrintable(cases[place]["file"].toString()))
                << cases[place].toObject();
        }
    }

    static void eachFileGivesItsAnswerOrNamesItsFault() {
        QFETCH(const QJsonObject, expected);
        const QString file = expected["file"].toString();
        const Ended ended =
            runOnFaults("inspect --json " + file + ' ' + wordsOf(expected["options"]).join(' '));
        // A case that allows both must be read, unless there is no reader for its format.
        const bool isRead = expected.contains("gives") && !file.endsWith(".parquet");
        QVERIFY2(ended.status == (isRead ? 0 : 1), qPrintable(ended.err));
        if (!isRead) {
            for (const QString& word : wordsOf(expected["error_mentions"])) {
                VERIFY_CONTAINS(ended.err, word);
            }
            return;
        }
        for (const QString& key : expected["gives"].toObject().keys()) {
            QCOMPARE(ended.json()[key], expected["gives"][key]);
        }
        for (const QString& word : wordsOf(expected["notes_mention"])) {
            VERIFY_CONTAINS(wordsOf(ended.json()["notes"]).join('\n'), word);
        }
    }

    static void theRemedyForALabelCalledTimeKeepsEveryRow() {
        QCOMPARE(runOnFaults("inspect --json time-is-a-label.csv --columns time=none").json()["interactions"],
                 24);
        QCOMPARE(runOnFaults("inspect time-is-a-label.csv --skip-bad-rows").status, 1);
    }

    static void anIdThatIsWrittenNearlyAlikeIsSuggested() {
        const Scratch scratch;
        scratch.write("rows.csv", "user,item\n17850.0,007\n17850.0,AB1\n12.0,007\n12.0,9\n");
        const auto error = [&](const QString& command) {
            return runRecScope(scratch, command + " rows.csv --model itemcf").err;
        };
        VERIFY_CONTAINS(error("recommend --user 17850"), "no user \"17850\". Did you mean \"17850.0\"?");
        VERIFY_CONTAINS(error("similar --item 7"), "Did you mean \"007\"?");
        VERIFY_CONTAINS(error("recommend --history ab1"), "Did you mean \"AB1\"?");
        VERIFY_CONTAINS(error("recommend --user 1785"), "no user \"1785\". For a new user");
    }
};

const bool faultyFilesSuite = registerSuite<FaultyFilesTest>(__FILE__);

} // namespace recscope::test

#include "faulty_files_test.moc"
