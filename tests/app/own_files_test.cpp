#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace recscope::test {

/// Small files of each kind, with their right answers, and files that real people saved.
class OwnFilesTest : public QObject {
    Q_OBJECT

    static QString quotedData(const char* name) { return QString("\"%1\"").arg(realData(name).c_str()); }

private slots:
    static void eachKindOfFileGivesItsAnswer_data() {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonDocument document = QJsonDocument::fromJson(readFile(realData("../inputs/cases.json")));
        const QJsonArray cases = document.isArray() ? document.array() : document["cases"].toArray();
        QVERIFY(!cases.isEmpty());
        for (qsizetype place = 0; place < cases.size(); ++place) {
            QTest::addRow("%d %s", static_cast<int>(place), qPrintable(cases[place]["file"].toString()))
                << cases[place].toObject();
        }
    }

    static void eachKindOfFileGivesItsAnswer() {
        QFETCH(const QJsonObject, expected);
        const Ended ended =
            runRecScope(Scratch(), "inspect --json " +
                                       quotedData(qPrintable("../inputs/" + expected["file"].toString())) +
                                       ' ' + expected["options"].toVariant().toStringList().join(' '));
        QCOMPARE(ended.status, expected.contains("gives") ? 0 : 1);
        for (const QString& word : expected["error_mentions"].toVariant().toStringList()) {
            VERIFY_CONTAINS(ended.err, word);
        }
        for (const QString& key : expected["gives"].toObject().keys()) {
            QCOMPARE(ended.json()[key], expected["gives"][key]);
        }
    }

    static void eachRealFileOpensAndGivesLists_data() {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QList<std::size_t>>("usersItemsRows");
        const auto row = [](const char* name, const QList<std::size_t>& counts,
                            const QString& encoding = {}) { QTest::newRow(name) << encoding << counts; };
        row("ml-100k", {943, 1682, 100'000});
        row("ml-1m", {6040, 3706, 1'000'209});
        row("ml-latest-small", {610, 9724, 100'836});
        row("ml-latest-small-2016", {668, 10'325, 105'339});
        row("recbole-ml-100k", {943, 1682, 100'000});
        row("filmtrust", {1508, 2071, 35'497});
        row("lastfm", {1892, 17'632, 92'834});
        row("douban-books", {4419, 1200, 63'725});
        row("wild/ratings.xlsx", {610, 9724, 100'836});
        row("wild/book-crossing.csv", {4287, 29'248, 39'268}, "latin1");
        row("wild/amazon-electronics.csv", {46'562, 3446, 50'009});
        row("wild/shop-events.csv", {1755, 2312, 5019});
    }

    static void eachRealFileOpensAndGivesLists() {
        QFETCH(QString, encoding);
        QFETCH(QList<std::size_t>, usersItemsRows);
        Workbench bench({.data = realData(QTest::currentDataTag()), .encoding = encoding.toStdString()});
        const std::shared_ptr<const PreparedData> prepared = bench.document.pipeline()->prepared({});
        QCOMPARE(QList({prepared->merged.users, prepared->merged.items,
                        prepared->merged.rows + prepared->duplicates}),
                 usersItemsRows);
        bench.showPage("Explain");
        QCOMPARE(bench.named<ui::TableView>("List for user").rows().rowCount(), 10);
    }

    static void otherFormsOfMovieLensGiveItsAccuracy() {
        const Scratch scratch;
        const auto metricValues = [&](const char* data) {
            return runRecScope(
                       scratch,
                       "evaluate --split holdout --model itemcf --metrics precision,ndcg,coverage --json " +
                           quotedData(data))
                .json()["runs"][0]["metrics"];
        };
        for (const auto& [copy, original] :
             {std::pair("wild/ratings.xlsx", "ml-latest-small"), {"recbole-ml-100k", "ml-100k"}}) {
            QVERIFY(metricValues(copy)["precision"].toDouble() > 0.1);
            QCOMPARE(metricValues(copy), metricValues(original));
        }
    }

    static void namesTitlesAndCategoriesComeAlong() {
        const Scratch scratch;
        VERIFY_CONTAINS(
            runRecScope(scratch, "recommend --model itemcf:shrink=10 --user 2 " + quotedData("lastfm")).out,
            "Duran Duran (13,883 times)");
        VERIFY_CONTAINS(runRecScope(scratch, "similar --model itemcf --item 1046265 --json " +
                                                 quotedData("douban-books") + " --items " +
                                                 quotedData("douban-books/books.csv"))
                            .out,
                        "挪威的森林");
        const QString shop =
            "evaluate --model itemcf --metrics satisfaction --json " + quotedData("wild/shop-events.csv");
        const QJsonValue satisfaction =
            runRecScope(scratch, shop).json()["runs"][0]["metrics"]["satisfaction"];
        QVERIFY(satisfaction.toDouble() > 0);
        QCOMPARE(satisfaction, runRecScope(scratch, shop + " --categories category_code")
                                   .json()["runs"][0]["metrics"]["satisfaction"]);
    }

    static void onAmazonRecentBestSellersLeadAndNearlyAllUsersAreNew() {
        Workbench bench({.data = realData("wild/amazon-electronics.csv")});
        bench.showPage("Compare");
        const auto& table = bench.named<ui::TableView>("Runs compared");
        std::map<QString, double> precision;
        for (int row = 0; row < table.rows().rowCount(); ++row) {
            precision[cellText(table, row, "Run")] =
                cellText(table, row, "With new users").chopped(1).toDouble();
        }
        VERIFY_NEAR(precision["Popular, days 30"], 3.2, 0.15);
        VERIFY_NEAR(precision["ItemCF, k 10 (baseline)"], 2.7, 0.15);
        VERIFY_CONTAINS(bench.labels(), "are new");
        VERIFY_CONTAINS(bench.labels(),
                        "When new users are included, “Popular, days 30” is ahead of the baseline");
    }
};

const bool ownFilesSuite = registerSuite<OwnFilesTest>(__FILE__, Data::Real);

} // namespace recscope::test

#include "own_files_test.moc"
