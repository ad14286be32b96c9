#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/export_dialog.h"

#include <QJsonObject>
#include <QMenuBar>
#include <QSettings>

namespace recscope::test {

class RecipesTest : public QObject {
    Q_OBJECT

private slots:
    static void eachRecipeRuns_data() {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("data");
        QTest::addColumn<QStringList>("findings");
        QTest::newRow("book") << "book"
                              << "ml-1m"
                              << QStringList{"32 of 32 published results agree",
                                             "4 of 4 published results agree",
                                             "24 of 24 published results agree",
                                             "19.70%, differs",
                                             "16.45%, differs",
                                             "Time and memory"};
        QTest::newRow("liu-100k") << "liu-100k"
                                  << "ml-100k"
                                  << QStringList{"+8.0%, agrees", "+7.1%, agrees", "+4.8%, agrees",
                                                 "Cut-off N 20"};
        QTest::newRow("liu-1m") << "liu-1m"
                                << "ml-1m" << QStringList{"+6.7%, agrees", "+5.2%, agrees", "+3.1%, agrees"};
        QTest::newRow("dong-wang") << "dong-wang"
                                   << "ml-latest-small-2016"
                                   << QStringList{"4 of 4 published results agree", "Graded NDCG"};
    }

    static void eachRecipeRuns() {
        QFETCH(QString, recipe);
        QFETCH(QString, data);
        QFETCH(QStringList, findings);
        const Scratch scratch;
        const Ended ended = runRecScope(
            scratch, QString("run \"%1/resources/recipes/%2.toml\" --out out --data \"%3\"")
                         .arg(RECSCOPE_SOURCE_DIR, recipe, ui::fromPath(realData(data.toStdString()))));
        QVERIFY2(ended.status == 0 && !ended.err.contains("checksum"), qPrintable(ended.err));
        const QString text =
            poppler("pdftotext", {"-raw", "-", "-"}, readFile(scratch.path("out/report.pdf"))).simplified();
        for (const QString& finding : std::as_const(findings)) {
            VERIFY_CONTAINS(text, finding);
        }
    }

    static void aRecipeOpensFromTheMenuAndAsksForItsData() {
        QSettings().clear();
        Workbench bench;
        const Answers answers({"Choose a file…", ui::fromPath(realData("ml-100k/u.data"))});
        bench.trigger(*bench.window.menuBar(), "Liu's diversity preference on MovieLens 100K");
        VERIFY_CONTAINS(answers.questions, "needs the MovieLens data set ml-100k");
        bench.showPage("Compare");
        bench.click("Published");
        VERIFY_NEAR(cellText(bench.named<ui::TableView>("Measured and published"), 0, "Satisfaction")
                        .chopped(1)
                        .toDouble(),
                    8, 1.2);
        QVERIFY(!bench.labels().contains("checksum") && !bench.window.isWindowModified());
    }

    static void theSearchFindsPreciseListsOfWideCoverage() {
        const Scratch scratch;
        const Ended ended = runRecScope(
            scratch, QString("tune \"%1\" --model itemcf --maximize precision --require coverage>=0.3 --json")
                         .arg(ui::fromPath(realData("ml-1m"))));
        const QJsonValue metricValues = ended.json()["best"]["metrics"];
        QVERIFY2(metricValues["precision"].toDouble() >= 0.32 && metricValues["coverage"].toDouble() >= 0.3,
                 qPrintable(ended.err));
    }
};

const bool recipesSuite = registerSuite<RecipesTest>(__FILE__, Data::Real);

} // namespace recscope::test

#include "recipes_test.moc"
