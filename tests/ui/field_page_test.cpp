#include "engine/study/report.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/export_dialog.h"
#include "ui/report/report_files.h"
#include "ui/survey/response_file.h"

#include <QCheckBox>
#include <QMenuBar>

namespace recscope::test {

class FieldPageTest : public QObject {
    Q_OBJECT

    static void open(Workbench& bench, const QString& view) {
        bench.showPage("Field tests");
        bench.click(view);
    }

    static QString reportOn(const Workbench& bench) {
        const Study& study = bench.document.study();
        return poppler("pdftotext", {"-", "-"},
                       QByteArray::fromStdString(ui::reportPdf(
                           reportOf(study, findingsOfStudy(*bench.document.pipeline(), study, {}), false))))
            .simplified();
    }

    static void pickAndAnswer(Workbench& bench) {
        auto& items = bench.named<ui::TableView>("Items to pick");
        for (int row = 0; row < 3; ++row) {
            QVERIFY(!bench.button("Show my lists").isEnabled());
            bench.clickCell(items, row, "Title", 12);
        }
        bench.click("Show my lists");
        for (const char* hidden : {"ItemCF", "Popular", "Score", "User "}) {
            QVERIFY2(!(bench.labels() + bench.window.windowTitle()).contains(hidden), hidden);
        }
        QCOMPARE(bench.visible<QCheckBox>().size(), 40);
        bench.click("Knew it");
        bench.click("Which list do you prefer? Left");
        bench.click("Which do you trust more? Neither");
        QVERIFY(!bench.button("Submit").isEnabled());
        bench.click("4");
    }

private slots:
    static void aReplayIsDrawnAndReported() {
        Workbench bench;
        open(bench, "Replay over time");
        bench.click("All users");
        const Chart& chart = bench.chart("Precision by period").chart();
        QCOMPARE(chartValue(chart, "ItemCF, k 10, without retraining", 5),
                 chartValue(chart, "ItemCF, k 10", 5));
        QVERIFY(chartValue(chart, "ItemCF, k 10, without retraining", 7) !=
                chartValue(chart, "ItemCF, k 10", 7));
        bench.type("Periods", "4");
        const Scratch scratch;
        const double mean = runRecScope(scratch, "replay sample --model itemcf --periods 4 --json")
                                .json()[u"runs"][0][u"metrics"][u"precision"]
                                .toDouble();
        const QString metricValue = QString::number(100 * mean, 'f', 2) + '%';
        QCOMPARE(cellText(bench.named<ui::TableView>("Mean precision"), 1, "Replay"), metricValue);
        bench.click("Include in report");
        const QString report = reportOn(bench);
        VERIFY_CONTAINS(report, "Replay over time Over time,");
        VERIFY_CONTAINS(report, metricValue);

        bench.document.open({scratch.write("plain.csv", "user,item\n1,2\n1,3\n2,3\n")});
        bench.settle();
        VERIFY_CONTAINS(bench.labels(), "needs timestamps");
        QVERIFY(!bench.labels().contains("Over time,"));
    }

    static void anAttackShowsItsCurveAndAList() {
        Workbench bench;
        open(bench, "Robustness");
        bench.click("Target item");
        const QString title = QString::fromStdString(bench.document.pipeline()->dataset().items->titles[40]);
        bench.type("Find by title", title);
        const Chart& chart = bench.chart("Exposure of " + title).chart();
        QVERIFY(chartValue(chart, "ItemCF, k 10", 200) > chartValue(chart, "ItemCF, k 10", 0));
        const auto& example = bench.named<ui::TableView>("User ");
        QStringList after;
        for (int row = 0; row < 10; ++row) {
            after << cellText(example, row, "After");
        }
        QVERIFY(after.contains("★ " + title));
        bench.click("Nuke attack (lowest rating)");
        VERIFY_CONTAINS(bench.labels(), "the nuke attack acts as a push");
        bench.click("Include in report");
        VERIFY_CONTAINS(reportOn(bench), "Robustness to fake profiles With 200 fake profiles");
    }

    static void aResponseIsThereAfterARestart() {
        const Scratch scratch;
        {
            Workbench bench;
            open(bench, "Blind survey");
            VERIFY_CONTAINS(bench.chart("What participants said").chart().message, "first response");
            {
                const Answers answers({"Save as…", ui::fromPath(scratch.path("trial.toml"))});
                bench.click("Start the survey");
            }
            QVERIFY(!bench.window.menuBar()->isVisible());
            bench.pressShortcut(Qt::CTRL | Qt::Key_2);
            pickAndAnswer(bench);
            QVERIFY(!exists(scratch.path("trial-survey.csv")));
            bench.click("Submit");
            VERIFY_CONTAINS(bench.labels(), "Your answers are saved");
            // The second participant walks away, and the window ends with no further word.
            bench.click("Next participant");
            pickAndAnswer(bench);
        }
        const std::vector<SurveyResponse> responses =
            readSurveyFiles(std::array{scratch.path("trial-survey.csv")}, {});
        QCOMPARE(responses.size(), 1U);
        QVERIFY(responses[0].sides[0].marks[0].knew && !responses[0].sides[0].marks[0].wouldTry);
        QCOMPARE(responses[0].trust, 4);
        Workbench bench;
        bench.window.openStudy(scratch.path("trial.toml"));
        bench.settle();
        open(bench, "Blind survey");
        VERIFY_CONTAINS(bench.labels(), "1 response is too few for a conclusion");
        QCOMPARE(cellText(bench.named<ui::TableView>("Survey results"), 0,
                          QString::fromStdString(responses[0].sides[0].name)),
                 "100.00%");

        // Another machine has this response too, and eleven synthetic ones.
        std::string others = surveyCsvHeader() + surveyCsvRow(responses[0]);
        for (SurveyResponse copy = responses[0]; copy.id.size() < responses[0].id.size() + 11;) {
            copy.id += 'x';
            others += surveyCsvRow(copy);
        }
        for (int time = 0; time < 2; ++time) {
            const Answers answers({ui::fromPath(scratch.write("other.csv", others))});
            bench.click("Merge response files…");
            VERIFY_CONTAINS(bench.labels(), "the vote is 12 to 0");
        }
        bench.click("Include in report");
        VERIFY_CONTAINS(reportOn(bench), "Participants significantly prefer");
        QCOMPARE(runRecScope(scratch, "survey trial-survey.csv other.csv --json")
                     .json()[u"pairs"][0][u"responses"],
                 12);
    }

    static void aResponseThatCannotBeSavedStaysOnTheScreen() {
        const Scratch scratch;
        Workbench bench;
        bench.document.editExperiment(
            {}, [&](Experiment& each) { each.survey.responses = scratch.path("stick/survey.csv"); });
        bench.document.saveAs(scratch.path("trial.toml"));
        scratch.write("stick", "a file where the folder should be");
        open(bench, "Blind survey");
        bench.click("Start the survey");
        pickAndAnswer(bench);
        bench.click("Submit");
        VERIFY_CONTAINS(bench.labels(), "not been saved yet");
        remove(scratch.path("stick"));
        bench.click("Submit");
        const Answers answers({"End it"});
        bench.click("End the survey…");
        VERIFY_CONTAINS(bench.labels(), "1 response is too few");
        QVERIFY(bench.window.menuBar()->isVisible());
    }

    static void aFileThatASpreadsheetRewroteIsContinued() {
        const Scratch scratch;
        SurveyResponse response{
            .id = "a", .sides = {{{"x", "X", "1", {{}}}, {"y", "Y", "2", {{}}}}}, .trust = 3};
        const QByteArray resaved =
            QByteArray::fromStdString(surveyCsvHeader() + surveyCsvRow(response)).replace(',', ';');
        const std::filesystem::path first = scratch.write("s.csv", resaved.toStdString());
        response.id = "b";
        ui::appendResponses(first, {&response, 1});
        QCOMPARE(readFile(first), resaved);
        QCOMPARE(readSurveyFiles(surveyFiles(first), {}).size(), 2U);
        // What was deleted hides no later file.
        rename(scratch.path("s-2.csv"), scratch.path("s-4.csv"));
        remove(first);
        scratch.write("s-4x.csv", "Something else");
        response.id = "c";
        ui::appendResponses(first, {&response, 1});
        QVERIFY(surveyFiles(first) == std::vector{scratch.path("s-4.csv")});
        QCOMPARE(readSurveyFiles(surveyFiles(first), {}).size(), 2U);
    }

    static void aTestIsPlannedAndItsLogIsRead() {
        const Scratch scratch;
        Workbench bench;
        open(bench, "A/B plan");
        auto& groups = bench.named<ui::TableView>("Group assignment");
        bench.clickCell(groups, 1, "Run", 12);
        QCOMPARE(cellText(groups, 0, "Group") + cellText(groups, 2, "Group"), "controlb");
        bench.type("Minimum detectable effect", "0.2");
        VERIFY_CONTAINS(bench.labels(), "each group needs 3,839 users");
        {
            const Answers answers({ui::fromPath(scratch.path("lists.csv"))});
            bench.click("Export the groups' lists…");
        }
        QCOMPARE(readFile(scratch.path("lists.csv")).count("\nb,Popular,"),
                 10 * cellText(groups, 2, "Users").remove(',').toInt());

        bench.click("A/B outcomes");
        scratch.write("log.csv", "side,user,revenue\n<b>new,1,$4\n<b>new,2,$8\ncontrol,3,$1\ncontrol,4,$3\n");
        QTimer::singleShot(50, [&] { answerFileDialog(scratch.path("log.csv")); });
        bench.click("Open an outcome log…");
        VERIFY_CONTAINS(bench.labels(), "no group column was found");
        bench.choose("Role of side", "Group");
        bench.choose("Role of user", "User");
        bench.click("Open");
        const auto& outcomes = bench.named<ui::TableView>("Outcomes by group");
        QCOMPARE(cellText(outcomes, 1, "Lift"), "+200.0%");
        bench.choose("Control group", "<b>new");
        QCOMPARE(cellText(outcomes, 1, "Lift"), "−66.7%");
        bench.document.undoStack().undo();
        bench.click("Include in report");
        VERIFY_CONTAINS(reportOn(bench), "“<b>new” is not significantly different from “control”");
    }

    static void anOutcomeOfUnclearMeaningIsAskedAbout() {
        const Scratch scratch;
        std::string log = "group,user,outcome\n";
        for (int user = 0; user < 40; ++user) {
            const std::string row =
                std::to_string(user) + ',' + std::to_string((user < 20 ? 50 : 40) + user % 3) + '\n';
            log += user < 20 ? "a," + row : QByteArray(("b," + row).c_str()).repeated(3).toStdString();
        }
        Workbench bench;
        open(bench, "A/B outcomes");
        bench.document.editExperiment(
            {}, [&](Experiment& each) { each.abTest.log.file.data = scratch.write("log.csv", log); });
        bench.settle();
        VERIFY_CONTAINS(bench.labels(), "The result depends on whether");
        bench.choose("Outcome per user", "Sum of the user's rows");
        VERIFY_CONTAINS(bench.labels(), "“b” is significantly higher than “a”");
    }
};

const bool fieldPageSuite = registerSuite<FieldPageTest>(__FILE__);

} // namespace recscope::test

#include "field_page_test.moc"
