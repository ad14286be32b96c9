#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>

namespace recscope::test {

class ShardsTest : public QObject {
    Q_OBJECT

    Ended run(const QString& options) { return runRecScope(scratch_, "run study.toml " + options); }

    /// Returns once the shard has stored a result, and is dead.
    bool killMidway(const QString& options) {
        QProcess shard;
        shard.setWorkingDirectory(scratch_.path().c_str());
        shard.start(QCoreApplication::applicationDirPath() + "/recscope",
                    QProcess::splitCommand("run study.toml --out parts " + options));
        const QDir results(scratch_.path("parts/shard-results").c_str());
        while (results.entryList({"????????????????????????????????.result"}).empty() &&
               !shard.waitForFinished(1)) {
        }
        shard.kill();
        shard.waitForFinished();
        return shard.exitStatus() == QProcess::CrashExit;
    }

    Scratch scratch_;

private slots:
    void initTestCase() {
        std::string study = "format = 1\n[data]\npath = 'sample'\n[[experiment]]\n";
        for (const char* model : {"itemcf", "usercf", "popular", "bpr", "mf", "ease", "rp3beta"}) {
            study += "[[experiment.run]]\nmodel = '" + std::string(model) + "'\n";
        }
        scratch_.write("study.toml", study);
        QCOMPARE(run("--out single").status, 0);
    }

    void threeShardsOneOfThemKilledGiveTheResultsOfOneRun() {
        QVERIFY(killMidway("--shard 1/3"));
        int runs = 0;
        for (const char* shard : {"2/3", "1/3", "3/3"}) {
            const Ended ended = run(QString("--out parts --json --shard ") + shard);
            QVERIFY2(ended.status == 0, qPrintable(ended.err));
            const QJsonValue counts = ended.json();
            QCOMPARE(counts["reused"].toInt() + counts["computed"].toInt(), counts["runs"].toInt());
            runs += counts["runs"].toInt();
        }
        QVERIFY(runs >= 7 && !exists(scratch_.path("parts/results.csv")));
        QCOMPARE(run("--out parts --json --shard 3/3").json()["computed"], 0);

        const auto stored = [&] { return QDir(scratch_.path("parts/shard-results").c_str()).entryList(); };
        const QStringList before = stored();
        VERIFY_CONTAINS(run("--out parts").err, QString("%1 of the %1 runs were already computed").arg(runs));
        QCOMPARE(stored(), before);
        QCOMPARE(readFile(scratch_.path("parts/results.csv")), readFile(scratch_.path("single/results.csv")));
    }

    void theLastRunComputesWhatNoShardDid() {
        VERIFY_CONTAINS(run("--out some --shard 2/2").out, "Shard 2 of 2");
        QCOMPARE(run("--out some").status, 0);
        QCOMPARE(readFile(scratch_.path("some/results.csv")), readFile(scratch_.path("single/results.csv")));
    }

    void whatAShardCannotDoIsSaid() {
        for (const char* shard : {"0/3", "4/3", "1", "1.5/3", "a/b", "1/"}) {
            QCOMPARE(run(QString("--out wrong --shard ") + shard).status, 2);
        }
        create_directories(scratch_.path("blocked"));
        scratch_.write("blocked/shard-results", "a file");
        const Ended blocked = run("--out blocked --shard 1/3");
        VERIFY_CONTAINS(blocked.err, "could not be written");
        QCOMPARE(blocked.status, 1);
    }
};

const bool shardsSuite = registerSuite<ShardsTest>(__FILE__);

} // namespace recscope::test

#include "shards_test.moc"
