#include "engine/study/file/study_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/export_dialog.h"
#include "ui/shell/experiment_menu.h"
#include "ui/shell/study_actions.h"

#include <QMenuBar>
#include <QProcess>

#include <sys/resource.h>

#include <csignal>

namespace recscope::test {

class StudiesTest : public QObject {
    Q_OBJECT

    static std::string rowsCsv(std::uint64_t seed) {
        std::string csv = "user,item,rating\n";
        for (const Row& row : randomRows(seed, 120, 60, 0.2)) {
            csv += row.user + ',' + row.item + ',' + std::to_string(row.rating) + '\n';
        }
        return csv;
    }

    static void choose(Workbench& bench, const QString& entry) {
        bench.trigger(*bench.window.menuBar(), entry);
    }

    /// Returns what was asked.
    static QString open(Workbench& bench, const std::filesystem::path& file, const QStringList& more = {}) {
        const Answers answers(QStringList{ui::fromPath(file)} + more);
        choose(bench, "Open…");
        return answers.questions;
    }

    /// On `data/rows.csv`, with k at 17, as `study.toml`. Returns its accuracy chart.
    static Chart saveAStudy(const Scratch& scratch) {
        create_directories(scratch.path("data"));
        Workbench bench({.data = scratch.write("data/rows.csv", rowsCsv(1))});
        bench.type("Neighbours", "17");
        const Answers answers({ui::fromPath(scratch.path("study"))});
        bench.pressShortcut(Qt::CTRL | Qt::Key_S);
        return bench.chart("Accuracy").chart();
    }

    static void chooseForExperiment(Workbench& bench, const QString& entry) {
        bench.click("Experiment");
        auto* menu = bench.window.findChild<ui::ExperimentMenu*>();
        bench.trigger(*menu, entry);
        menu->close();
    }

private slots:
    static void aSavedStudyReopensWithTheSameNumbers() {
        const Scratch scratch;
        const Chart before = saveAStudy(scratch);
        VERIFY_CONTAINS(readFile(scratch.path("study.toml")), "path = \"data/rows.csv\"");
        QCOMPARE(ui::StudyActions::lastStudy(), scratch.path("study.toml"));
        // In another place, and with nothing cached.
        const Scratch elsewhere;
        copy(scratch.path(), elsewhere.path(), std::filesystem::copy_options::recursive);
        remove_all(scratch.path("data"));
        Workbench bench;
        QCOMPARE(open(bench, elsewhere.path("study.toml")), "");
        QVERIFY(chartValue(before, "ItemCF", 20) && bench.chart("Accuracy").chart() == before);
        QVERIFY(!bench.window.isWindowModified() && bench.window.windowTitle().startsWith("study.toml"));
    }

    static void aReopenedStudyIsDrawnFromStoredResults() {
        Workbench first;
        Batch batch{.metrics = first.document.experiment().sweep.charts,
                    .resampled = first.document.experiment().sweep.charts};
        addCurves(batch, curvesOf(first.document.experiment()));
        const Pipeline& open = *first.document.pipeline();
        const auto cache = std::make_shared<StageCache>();
        const Pipeline reopened(std::make_shared<const Dataset>(open.dataset()), open.protocol(), cache,
                                openResultStore(ui::toPath(first.results.path())));
        const Pipeline validation = validationOf(reopened, {});
        const std::size_t forTheSplit = cache->misses();
        QCOMPARE(outcomesOf(validation, batch, {}).value(parseRun("usercf:k=20"), findMetric("precision")),
                 chartValue(first.chart("Accuracy").chart(), "UserCF", 20));
        QCOMPARE(cache->misses(), forTheSplit);
    }

    static void unsavedChangesAreAskedAbout() {
        const Scratch scratch;
        saveAStudy(scratch);
        Workbench bench;
        open(bench, scratch.path("study.toml"));
        bench.type("Neighbours", "18");
        QVERIFY(bench.window.isWindowModified());
        bench.pressShortcut(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!bench.window.isWindowModified());
        bench.pressShortcut(Qt::CTRL | Qt::Key_Y);
        VERIFY_CONTAINS(open(bench, scratch.path("data/rows.csv"), {"Cancel"}), "unsaved changes");
        QCOMPARE(valueOf(bench.document.experiment().current, "k"), 18.0);
        const Answers answers({"Cancel", "Save"});
        QVERIFY(!bench.window.close());
        QVERIFY(bench.window.close());
        VERIFY_CONTAINS(readFile(scratch.path("study.toml")), "k=18");
    }

    static void otherDataDoesNotTakeOverASavedStudy() {
        const Scratch scratch;
        saveAStudy(scratch);
        Workbench bench;
        open(bench, scratch.path("study.toml"));
        open(bench, scratch.write("other.csv", rowsCsv(2)));
        QVERIFY(bench.document.origin().file.empty() && !bench.window.isWindowModified());
    }

    static void aSaveThatFailsHalfWayLeavesTheOldFileWhole() {
        const Scratch scratch;
        saveAStudy(scratch);
        const QByteArray before = readFile(scratch.path("study.toml"));
        Workbench bench;
        open(bench, scratch.path("study.toml"));
        bench.document.edit({}, [](Study& study) { study.notes = std::string(200'000, 'n'); });
        bench.settle();

        // As a full disk does, the limit lets the first bytes through.
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit tight{100'000, limit.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Answers answers({"Save"});
        const bool closed = bench.window.close();
        setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, handler);

        QVERIFY(!closed && bench.window.isWindowModified());
        VERIFY_CONTAINS(bench.labels(), "study.toml could not be written");
        QCOMPARE(readFile(scratch.path("study.toml")), before);
        QCOMPARE(QDir(scratch.path().c_str()).entryList(QDir::Files), QStringList{"study.toml"});
    }

    static void someoneElsesChangesAreNotOverwrittenUnasked() {
        const Scratch scratch;
        saveAStudy(scratch);
        Workbench bench;
        open(bench, scratch.path("study.toml"));
        const QByteArray edited = readFile(scratch.path("study.toml")) + "# theirs\n";
        scratch.write("study.toml", edited.toStdString());
        const Answers answers({"Cancel"});
        choose(bench, "Save the study");
        VERIFY_CONTAINS(answers.questions, "was changed elsewhere after");
        QCOMPARE(readFile(scratch.path("study.toml")), edited);
    }

    static void savedWorkThatAnotherWindowOverwroteIsOffered() {
        const Scratch scratch;
        saveAStudy(scratch);
        Workbench bench;
        open(bench, scratch.path("study.toml"));
        const std::string theirs = readFile(scratch.path("study.toml")).toStdString() + "# theirs\n";
        scratch.write("study.toml", theirs);
        // Only read so far, so there is nothing of its own to lose.
        QCOMPARE(open(bench, scratch.path("study.toml")), "");
        bench.type("Neighbours", "18");
        choose(bench, "Save the study");
        scratch.write("study.toml", theirs);
        const Answers answers({"Cancel", "Save as…", ui::fromPath(scratch.path("mine"))});
        QVERIFY(!bench.window.close());
        QVERIFY(bench.window.close());
        VERIFY_CONTAINS(readFile(scratch.path("mine.toml")), "k=18");
        QCOMPARE(readFile(scratch.path("study.toml")).toStdString(), theirs);
    }

    static void aKilledProgramsChangesAreRecovered() {
        // The program that is killed is this one, started again.
        if (const QString file = qEnvironmentVariable("RECSCOPE_DOOMED_STUDY"); !file.isEmpty()) {
            qputenv("XDG_DATA_HOME", qgetenv("RECSCOPE_DOOMED_HOME"));
            Workbench doomed;
            open(doomed, ui::toPath(file));
            doomed.type("Neighbours", "33");
            QTest::qWait(600'000);
            return;
        }
        const Scratch scratch;
        saveAStudy(scratch);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("RECSCOPE_DOOMED_STUDY", scratch.path("study.toml").c_str());
        environment.insert("RECSCOPE_DOOMED_HOME", environment.value("XDG_DATA_HOME"));
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"studies_test", QTest::currentTestFunction()});
        const QString copies = ui::fromPath(recoveryFolder());
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(copies).entryList({"*.toml"}).isEmpty(), 600'000);
        QVERIFY(!Workbench().labels().contains("unsaved changes"));
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        {
            Workbench bench;
            VERIFY_CONTAINS(bench.labels(), "unsaved changes to your work on “study.toml”");
            bench.click("Recover");
            QCOMPARE(valueOf(bench.document.experiment().current, "k"), 33.0);
            QVERIFY(bench.window.isWindowModified() && !bench.labels().contains("unsaved changes"));
            VERIFY_CONTAINS(readFile(scratch.path("study.toml")), "k=17");
            choose(bench, "Save the study");
            VERIFY_CONTAINS(readFile(scratch.path("study.toml")), "k=33");
        }
        QVERIFY(QDir(copies).isEmpty());
    }

    static void movedDataIsAskedFor() {
        const Scratch scratch;
        const Chart before = saveAStudy(scratch);
        rename(scratch.path("data"), scratch.path("moved"));
        Workbench bench;
        VERIFY_CONTAINS(open(bench, scratch.path("study.toml"), {"Cancel"}), "no longer at");
        QVERIFY(bench.document.source().isSample());
        open(bench, scratch.path("study.toml"), {"Choose a file…", scratch.path("moved/rows.csv").c_str()});
        QVERIFY(bench.chart("Accuracy").chart() == before);
        QVERIFY(bench.window.isWindowModified() && !bench.labels().contains("checksum differs"));
    }

    static void filesThatVanishFromAnOpenStudyLoseNothing() {
        const Scratch scratch;
        const Scratch elsewhere;
        const Chart before = saveAStudy(scratch);
        Workbench bench;
        open(bench, scratch.path("study.toml"));
        remove_all(scratch.path());
        bench.type("Neighbours", "18");
        QCOMPARE(chartValue(bench.chart("Accuracy").chart(), "ItemCF", 20), chartValue(before, "ItemCF", 20));
        {
            const Answers answers({"Save"});
            QVERIFY(!bench.window.close());
        }
        VERIFY_CONTAINS(bench.labels(), "study.toml could not be written");
        const Answers answers({ui::fromPath(elsewhere.path("kept"))});
        bench.pressShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        VERIFY_CONTAINS(readFile(elsewhere.path("kept.toml")), "k=18");
    }

    static void changedDataIsFlaggedAndComputedAgain() {
        const Scratch scratch;
        const Chart before = saveAStudy(scratch);
        Workbench bench;
        open(bench, scratch.path("study.toml"));
        scratch.write("data/rows.csv", rowsCsv(2));
        open(bench, scratch.path("study.toml"));
        VERIFY_CONTAINS(bench.labels(), "checksum differs");
        const Metric& precision = findMetric("precision");
        const std::optional<double> fresh = evaluate(validationOf(uncached(*bench.document.pipeline()), {}),
                                                     parseRun("itemcf:k=20"), {&precision})
                                                .value(precision);
        QVERIFY(fresh != chartValue(before, "ItemCF", 20));
        QCOMPARE(chartValue(bench.chart("Accuracy").chart(), "ItemCF", 20), fresh);
    }

    static void anEditWhileAnotherStudyIsReadIsAskedAbout() {
        const Scratch scratch;
        saveAStudy(scratch);
        Workbench bench;
        const Answers answers({"Cancel"});
        bench.document.openStudy(openStudyFile(scratch.path("study.toml")));
        bench.document.edit({}, [](Study& study) { study.notes = "Typed meanwhile"; });
        bench.settle();
        VERIFY_CONTAINS(answers.questions, "unsaved changes");
        QCOMPARE(bench.document.study().notes, "Typed meanwhile");
    }

    static void otherDataIsNotEvaluatedOnTheOldTestSet() {
        const Scratch scratch;
        for (const std::string folder : {"a", "b"}) {
            create_directories(scratch.path(folder));
            scratch.write(folder + "/rows.csv", rowsCsv(1));
            scratch.write(folder + "/test.csv", rowsCsv(2));
        }
        Workbench bench({.data = scratch.path("a/rows.csv"), .test = scratch.path("a/test.csv")});
        const auto runOn = [&](const QStringList& files) {
            const Answers answers(files);
            choose(bench, "Run the study on other data…");
            return bench.document.source().test;
        };
        QCOMPARE(runOn({scratch.path("b/rows.csv").c_str()}), scratch.path("b/test.csv"));
        const std::filesystem::path test = scratch.write("c-test.csv", rowsCsv(4));
        QCOMPARE(runOn({scratch.write("b/c.csv", rowsCsv(3)).c_str(), test.c_str()}), test);
    }

    static void aStudyOnOtherDataKeepsWhatItCanAndSparesItsFile() {
        const Scratch scratch;
        scratch.write("other.csv", "user,item\na,x\na,y\nb,x\nb,z\nc,y\nc,z\nc,x\nd,x\nd,y\nd,w\n");
        Workbench bench;
        bench.document.edit({}, [](Study& study) {
            study.protocol.split = parseSplit("holdout:times=3");
            study.protocol.filters = {.minRating = 2, .core = 2};
        });
        bench.document.saveAs(scratch.path("study.toml"));
        const QByteArray original = readFile(scratch.path("study.toml"));
        const Run run = bench.document.experiment().current;
        const Answers answers({scratch.path("other.csv").c_str(), scratch.path("second.toml").c_str()});
        choose(bench, "Run the study on other data…");

        const Protocol& protocol = bench.document.study().protocol;
        QVERIFY(protocol.split == parseSplit("holdout:times=3") && protocol.filters == Filters{.core = 2});
        QVERIFY(run.rerank && bench.document.experiment().current == run);
        VERIFY_CONTAINS(bench.labels(), "and were removed: “Minimum rating”.");
        VERIFY_CONTAINS(bench.labels(), "needs item categories");
        bench.pressShortcut(Qt::CTRL | Qt::Key_S);
        QCOMPARE(readFile(scratch.path("study.toml")), original);
        VERIFY_CONTAINS(readFile(scratch.path("second.toml")), "other.csv");
    }

    static void aLaterStudyIsRefusedAndLeftAlone() {
        const Scratch scratch;
        Workbench bench;
        bench.type("Neighbours", "18");
        QCOMPARE(open(bench, scratch.write("later.toml", "format = 99\n")), "");
        VERIFY_CONTAINS(bench.labels(), "by a newer RecScope");
        QCOMPARE(readFile(scratch.path("later.toml")), "format = 99\n");
        QVERIFY(bench.document.origin().file.empty() &&
                valueOf(bench.document.experiment().current, "k") == 18);
    }

    static void experimentsKeepTheirOwnRunsAndOverrides() {
        Workbench bench;
        chooseForExperiment(bench, "Add an experiment");
        chooseForExperiment(bench, "Use a separate cut-off");
        chooseForExperiment(bench, "Use a separate split");
        bench.type("Neighbours", "18");
        bench.document.setParameter("top", 5);
        bench.click("Split");
        bench.type("Test share", "0.3");
        QApplication::activePopupWidget()->close();
        VERIFY_CONTAINS(bench.chart("Accuracy").chart().provenance,
                        "Hold-out 30%, seed 1 · validation set · top 5");
        chooseForExperiment(bench, "Experiment 1");
        VERIFY_CONTAINS(bench.chart("Accuracy").chart().provenance,
                        "Hold-out 20%, seed 1 · validation set · top 10");
        QCOMPARE(valueOf(bench.document.experiment().current, "k"), 10.0);
        chooseForExperiment(bench, "Remove");
        QCOMPARE(bench.document.experiment().name, "Experiment 2");
        bench.pressShortcut(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(bench.document.study().experiments.size(), 2U);
    }

    static void aMenuDoesNotOutliveItsStudy() {
        Workbench bench;
        chooseForExperiment(bench, "Add an experiment");
        bench.click("Experiment");
        const auto* menu = bench.window.findChild<ui::ExperimentMenu*>();
        QVERIFY(menu->isVisible());
        bench.document.startNewStudy();
        QVERIFY(!menu->isVisible());
    }

    static void aFiguresChoicesAreKeptInTheStudy() {
        Workbench bench;
        const FigureStyle style{.widthMm = 85, .blackAndWhite = true, .title = "Figure 1"};
        bench.window.keepFigureStyle("one", style);
        QVERIFY(parseStudy(studyText(bench.document.study(), "/"), "/").experiment().figureStyles.at("one") ==
                style);
        QVERIFY(bench.window.figureStyle("another") == FigureStyle({.widthMm = 85, .blackAndWhite = true}));
    }
};

const bool studiesSuite = registerSuite<StudiesTest>(__FILE__);

} // namespace recscope::test

#include "studies_test.moc"
