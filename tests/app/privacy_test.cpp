#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace recscope::test {

/// What is exported, or left on the disk, names nobody and nothing of the analyst's machine.
class PrivacyTest : public QObject {
    Q_OBJECT

    /// Every user's id ends in `@example.com`.
    static std::string ratingsCsv() {
        std::string csv = "user,item,rating\n";
        for (const Row& row : randomRows(1, 80, 40, 0.3)) {
            csv += row.user + "@example.com," + row.item + ',' + std::to_string(row.rating) + '\n';
        }
        return csv;
    }

    static QString filesIn(const std::filesystem::path& folder) {
        QByteArray all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            all += entry.is_regular_file() ? readFile(entry.path()) : "";
        }
        return QString::fromLatin1(all);
    }

private slots:
    static void aLargeFileLeavesNoCopyAndEarlierCopiesGo() {
        const Scratch scratch;
        create_directories(scratch.path(".cache/recscope/parsed"));
        scratch.write(".cache/recscope/parsed/0123.result", "1@example.com");
        scratch.write("large.csv",
                      "user,item\n" + QByteArray("1@example.com,7\n").repeated(1'100'000).toStdString());
        QCOMPARE(runRecScope(scratch, "inspect large.csv").status, 0);
        QVERIFY(!exists(scratch.path(".cache/recscope/parsed")));
        QCOMPARE(filesIn(scratch.path(".cache")), "");
    }

    static void exportedReasonsNameNoOtherUser() {
        const Scratch scratch;
        scratch.write("ratings.csv", ratingsCsv());
        for (const QString model : {"usercf", "userknn", "mfcluster:epochs=2"}) {
            const QString all = "recommend ratings.csv --all --top 2 --model " + model;
            // Each list's own user, once or on each of its rows.
            QCOMPARE(runRecScope(scratch, all + " --csv").out.count("@example.com"), 160);
            QCOMPARE(runRecScope(scratch, all + " --json").out.count("@example.com"), 80);
            QCOMPARE(runRecScope(scratch, all).out.count("@example.com"), 80);
        }
    }

    static void aReportQuotesNoErrorOfAFile() {
        const Scratch scratch;
        scratch.write("ratings.csv", ratingsCsv());
        scratch.write("strangers.csv", "user,item,rank\nx@example.com,1,1\n");
        scratch.write("lists.csv", "user,item,rank\n1@example.com,1,1\n");
        scratch.write("study.toml", R"(format = 3
            data.path = "ratings.csv"
            [[experiment]]
            current.model = "external:file=strangers.csv"
            sweep.parameter = "top"
            run = [{model = "popular"}, {model = "external:file=gone.csv"}, {model = "external:file=lists.csv"}])");
        const Ended ended = runRecScope(scratch, "run study.toml --out out");
        VERIFY_CONTAINS(ended.err, "x@example.com");
        const QString written = filesIn(scratch.path("out"));
        QVERIFY(written.contains("missing or cannot be used"));
        QVERIFY(!written.contains("@example.com"));
        QVERIFY(!written.contains(canonical(scratch.path()).c_str()));
    }

    static void aReportsCommandsFindTheStudysFiles() {
        const Scratch scratch;
        for (const char* folder : {"work/shop/data/meta", "private"}) {
            create_directories(scratch.path(folder));
        }
        scratch.write("work/shop/data/ratings.csv", ratingsCsv());
        scratch.write("work/shop/data/meta/items.csv", "item,genres\n1,A\n2,B\n");
        scratch.write("private/users.csv", "user,age\n1@example.com,30\n");
        scratch.write("study.toml", R"(format = 3
            data = {path = "work/shop/data/ratings.csv", items = "work/shop/data/meta/items.csv", users = "private/users.csv"}
            [[experiment]]
            run = [{model = "popular"}])");
        QCOMPARE(runRecScope(scratch, "run study.toml --out out").status, 0);
        const QString report = readFile(scratch.path("out/report.html"));
        QVERIFY(report.contains("recscope evaluate ratings.csv --items meta/items.csv --users users.csv"));
        QVERIFY(report.contains("First copy these files into the folder where you run them: users.csv."));
    }
};

const bool privacySuite = registerSuite<PrivacyTest>(__FILE__);

} // namespace recscope::test

#include "privacy_test.moc"
