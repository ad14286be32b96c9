#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>

#include <csignal>

namespace recscope::test {

class MishapsTest : public QObject {
    Q_OBJECT

private slots:
    static void outputThatCannotBeWrittenIsNamed() {
        const Scratch scratch;
        const QString lists = "recscope recommend sample --model popular --all --top 100 --csv";
        const Ended full = runInShell(scratch, lists + " > /dev/full");
        VERIFY_CONTAINS(full.err, "could not be written: No space left");
        QCOMPARE(full.status, 1);
        VERIFY_CONTAINS(runInShell(scratch, lists + " | true").err, "could not be written: Broken pipe");
    }

    static void aFullDiskLeavesTheEarlierFilesWhole() {
        const Scratch scratch;
        QCOMPARE(runRecScope(scratch, "export sample --out out").status, 0);
        const auto contents = [&] {
            std::map<std::filesystem::path, QByteArray> files;
            for (const auto& entry : std::filesystem::directory_iterator(scratch.path("out"))) {
                files[entry.path()] = readFile(entry.path());
            }
            return files;
        };
        const auto before = contents();
        const Ended ended = runInShell(scratch, "ulimit -f 4; recscope export sample --seed 2 --out out");
        VERIFY_CONTAINS(ended.err, "could not be written: File too large");
        QCOMPARE(ended.status, 1);
        QVERIFY(contents() == before);
    }

    static void anExportReplacesOnlyWhatAnExportWrote() {
        const Scratch scratch;
        const auto files = [&] { return QDir(scratch.path("out").c_str()).entryList(QDir::Files).join(' '); };
        create_directory(scratch.path("out"));
        scratch.write("out/train.csv", "user,item,rating,timestamp\n");
        VERIFY_CONTAINS(runRecScope(scratch, "export sample --out out").err, "train.csv already exists");
        QCOMPARE(files(), "train.csv");

        QCOMPARE(runRecScope(scratch, "export sample --split kfold:folds=4 --out out").status, 0);
        scratch.write("out/test-4.csv", "edited");
        QCOMPARE(runRecScope(scratch, "export sample --split kfold:folds=2 --out out").status, 0);
        QCOMPARE(files(), "prepared.csv test-1.csv test-2.csv test-4.csv train-1.csv train-2.csv train.csv");
        QCOMPARE(readFile(scratch.path("out/train.csv")), "user,item,rating,timestamp\n");
    }

    static void aFolderThatCannotBeWrittenToIsNamed() {
        // Permissions would not stop root.
        const Ended ended = runRecScope(Scratch(), "run liu-100k --data sample --out /proc/report");
        VERIFY_CONTAINS(ended.err, "The folder /proc/report cannot be written to");
        QCOMPARE(ended.status, 1);
    }

    static void ctrlCSaysSoAndEndsByItsSignal() {
        const Scratch scratch;
        QProcess process;
        process.setWorkingDirectory(scratch.path().c_str());
        process.setChildProcessModifier([] { static_cast<void>(std::signal(SIGINT, SIG_DFL)); });
        scratch.write("long.toml", "format = 2\n[data]\npath = 'sample'\n[[experiment]]\n[[experiment.run]]\n"
                                   "model = 'lfm:factors=500,epochs=500'\n");
        process.start(QCoreApplication::applicationDirPath() + "/recscope",
                      {"run", "long.toml", "--out", "out"});
        QTRY_VERIFY_WITH_TIMEOUT(exists(scratch.path("out")), 60'000);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished(60'000));
        VERIFY_CONTAINS(process.readAllStandardError(), "Stopped");
        QCOMPARE(process.exitCode(), SIGINT);
        QVERIFY(is_empty(scratch.path("out")));
    }
};

const bool mishapsSuite = registerSuite<MishapsTest>(__FILE__);

} // namespace recscope::test

#include "mishaps_test.moc"
