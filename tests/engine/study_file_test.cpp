#include "engine/analysis/field/survey.h"
#include "engine/data/checksum.h"
#include "engine/import/import.h"
#include "engine/import/survey_file.h"
#include "engine/models/registry.h"
#include "engine/study/file/study_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace recscope::test {

class StudyFileTest : public QObject {
    Q_OBJECT

    /// This folder is never changed: every release must open it.
    static std::filesystem::path formatOne() {
        return std::filesystem::canonical(RECSCOPE_SOURCE_DIR "/tests/data/format-1");
    }

    static Study formatOneStudy() {
        return parseStudy(readStudyText(formatOne() / "study.toml"), formatOne());
    }

    /// A study is saved only after its data is read, which settles what it is tuned on.
    static bool survivesSaving(Study study, const std::filesystem::path& folder) {
        study.tuneOn = study.tuneOn.value_or(EvaluationSet::Test);
        return parseStudy(studyText(study, folder), folder) == study;
    }

    static constexpr std::string_view least =
        "format = 1\n[data]\npath = 'sample'\n[[experiment]]\n[[experiment.run]]\nmodel = 'itemcf'\n";

private slots:
    static void formatOneOpensWhole() {
        const Study study = formatOneStudy();
        QCOMPARE(study.notes, "The other studies of this folder have the keys that this one lacks. The data "
                              "is synthetic.\n第二行: "
                              "\"quoted\" \\ and a tab\t.");
        QVERIFY(study.source == ImportOptions({formatOne() / "rows.csv",
                                               formatOne() / "items.csv",
                                               formatOne() / "users.csv",
                                               {},
                                               "user=who,item=what,rating=stars,time=when",
                                               "id=what,title=name,categories=kind",
                                               "utf-8",
                                               "none",
                                               DateOrder::DayFirst,
                                               true}));
        Protocol protocol{{Duplicates::First, 2, 2}, parseSplit("holdout:test=0.25"), 3, 1, "kind", 7};
        protocol.predict = Predict::All;
        QVERIFY(study.protocol == protocol);
        QVERIFY(study.tuneOn == EvaluationSet::Validation && study.shown == 1);
        QVERIFY(study.report == ReportLayout({{"by_time", "examples"}, Paper::Letter}));
        QVERIFY(study.figureLook == FigureStyle({120, 80, 600, "Serif", 9, LegendPlace::Right, true, false}));

        const auto run = [](const char* model, const char* rerank = "") {
            return parseRun(model, rerank, 3);
        };
        const Experiment first{
            .name = "Neighbours",
            .notes = "A first look.",
            .current = run("itemcf:k=5,iuf=true", "dp:threshold=auto"),
            .currentTunedOnTest = true,
            .pinned = {{4, run("itemcf"), "Plain", true}, {2, run("popular")}},
            .baseline = 2,
            .metrics = findMetrics({"precision", "satisfaction"}),
            .sweep = {{"k", {2, 5, 20}}, {"agreement", {0, 2}}, true, findMetrics({"precision", "coverage"})},
            .search = SearchPlan{{.constraints = {{&findMetric("coverage"), false, 0.3},
                                                  {&findMetric("popularity"), true, 7}}},
                                 {"itemcf:iuf=true", "usercf"},
                                 {"none", "dp"},
                                 12},
            .trials = {run("itemcf:iuf=true"), run("usercf:k=7", "dp:pool=3")},
            .triedUnder = testSetName(study.protocol),
            .published = {{run("itemcf"), &findMetric("precision"), 0.2, {}, 0.01},
                          {run("itemcf"), &findMetric("coverage"), 0.5, {}, 0.02},
                          {run("itemcf", "dp"), &findMetric("satisfaction"), {}, run("popular")},
                          {run("itemcf"), &findMetric("precision"), 0.5, run("popular"), 0.01}},
            .reported = {"costs"},
            .figureStyles = {{"curve/k/precision",
                              {85, 60.5, 600, "Serif", 7.5, LegendPlace::Bottom, false, false, "", "k", "P@3",
                               2, 20, 0, 0.5}}}};
        QVERIFY(study.experiments.at(0) == first);
        const Experiment& second = study.experiments.at(1);
        QVERIFY(second.split == parseSplit("temporal") && second.current == parseRun("mean", "", 5));
        QVERIFY(!second.sweep.inReport && second.search->goal.seeksLowest);
    }

    static void formatOneOpensWithATestFile() {
        const Study study = parseStudy(readStudyText(formatOne() / "with-test-file.toml"), formatOne());
        QVERIFY(study.source.test == formatOne() / "test.csv" &&
                importDataset(study.source)->testRows.size() == 2);
        QVERIFY(survivesSaving(study, formatOne()));
    }

    static void formatOneOpensWithAShopsSettings() {
        const Study study = parseStudy(readStudyText(formatOne() / "shop.toml"), formatOne());
        QVERIFY(study.source.sheet == "May" && study.protocol.target == "purchase" && study.protocol.repeats);
        QVERIFY(study.protocol.filters.selection ==
                InteractionFilter({{"cart", "purchase"}, 1'619'827'200'000, 1'622'505'599'999, 0.5, 300}));
        QCOMPARE(study.experiment().pinned.at(1).run.model.settings.file(), formatOne() / "lists/theirs.csv");
        QVERIFY(survivesSaving(study, formatOne()));
    }

    static void formatOneLosesNothingWhenItIsSavedAgain() {
        QVERIFY(parseStudy(studyText(formatOneStudy(), formatOne()), formatOne()) == formatOneStudy());
    }

    static void formatOneStillKnowsItsData() {
        const Study study = formatOneStudy();
        QCOMPARE(checksumOf(*importDataset(study.source)).c_str(), study.checksum.c_str());
    }

    static void formatTwoOpensWhole() {
        const std::filesystem::path folder = formatOne().parent_path() / "format-2";
        const Study study = parseStudy(readStudyText(folder / "study.toml"), folder);
        QVERIFY(study.tags.given() == ItemTags({{"007", "科幻"}, {"1", "科幻"}}));
        QVERIFY(study.tags.rejected() == ItemTags({{"2", "科幻"}}));
        const Experiment& experiment = study.experiment();
        QVERIFY(experiment.reported ==
                std::set<std::string>({"payoff", "replay", "attack", "survey", "abtest"}));
        QCOMPARE(surveyRunText(experiment.pinned.at(0).run).c_str(),
                 "contentlfm:rate=0.02,by_popularity=1 --cold-users demographic:attributes=age --cold-items "
                 "content");
        VERIFY_CONTAINS(studyText(study, folder).c_str(),
                        "cold_users = \"interview\"\ncold_items = \"topics\"");
        QVERIFY(experiment.replay == ReplayPlan({6, 2}));
        QVERIFY(experiment.attack == AttackPlan({"007", AttackKind::Average, 30, 4, true}));
        QVERIFY(experiment.survey == SurveyPlan({{1, 0}, folder / "responses.csv"}));
        OutcomeSource log{
            .file = {.data = folder / "logs/may.csv", .columns = "group=arm", .encoding = "utf-8"},
            .event = "purchase",
            .perUser = PerUser::Sum};
        log.file.delimiter = ";";
        log.file.sheet = "May";
        log.file.header = Header::Yes;
        log.file.skipBadRows = true;
        QVERIFY(experiment.abTest == AbPlan({"五月", {1}, {0.9, 0.1}, 12.5, 30, 0.02, log, "old"}));
        QVERIFY(survivesSaving(study, folder));

        const SurveyResponse response{"r-1",
                                      "2021-05-01T10:00:00Z",
                                      "Synthetic rows",
                                      "i1",
                                      true,
                                      {{{"itemcf", "ItemCF", "i2|i3", {{true, false}, {false, true}}},
                                        {"popular", "Popular", "i4", {{false, true}}}}},
                                      SurveyChoice::Right,
                                      SurveyChoice::Neither,
                                      4};
        QVERIFY(readSurveyFiles({&experiment.survey.responses, 1}, {}) == std::vector({response}));
    }

    static void formatThreeOpensWhole() {
        const std::filesystem::path folder = formatOne().parent_path() / "format-3";
        const Study study = parseStudy(readStudyText(folder / "study.toml"), folder);
        QVERIFY(study.source.layout == Layout::UserPerLine && study.tuneOn == EvaluationSet::Validation);
        const Experiment& experiment = study.experiment();
        QVERIFY(experiment.metrics.at(1) == &findMetric("user_recall"));
        QVERIFY(experiment.pinned.at(0).run == parseRun("ials") &&
                experiment.pinned.at(1).run == parseRun("lfm:by_popularity=0.5"));
        QVERIFY(experiment.abTest.log.perUser == PerUser::FromData);
        QVERIFY(survivesSaving(study, folder));
    }

    static void formatFourOpensWhole() {
        const std::filesystem::path folder = formatOne().parent_path() / "format-4";
        const Study study = parseStudy(readStudyText(folder / "study.toml"), folder);
        QVERIFY(study.source.unit == UserUnit::Session && study.source.keepsGuests);
        const Protocol& protocol = study.protocol;
        QCOMPARE(protocol.split.settings.text(), "temporal:from=2021-03-01,days=14");
        QVERIFY(protocol.predict == Predict::Next && protocol.ties == Ties::ByFile &&
                protocol.eventWeights == std::vector<std::string>({"view=1", "buy=5"}));
        const Experiment& experiment = study.experiment();
        QCOMPARE(experiment.current.model.settings.text(),
                 "blend:of=next(steps=3)+ease(dropout=0.5,half_life=60)+repeat,w2=0.25");
        QVERIFY(experiment.sweep.first.key == "w2" && experiment.replay.by == CalendarPeriod::Month);
        QVERIFY(experiment.pinned.at(0).run == parseRun("ease"));
        QVERIFY(survivesSaving(study, folder));
    }

    static void easeStaysExactInEarlierFormats() {
        const Study study = parseStudy(
            QByteArray(least.data()).replace("itemcf", "ease").replace("= 1", "= 3").toStdString(), {});
        QCOMPARE(study.experiment().current.model.settings.text(), "ease:neighbours=0");
        QVERIFY(study.protocol.predict == Predict::All);
    }

    static void earlierFormatsKeepTheDefaultsThatTheyWereSavedUnder() {
        for (const QByteArray& line : readFile(formatOne() / "defaults.txt").trimmed().split('\n')) {
            if (const std::string spec = line.mid(6).toStdString(); line.startsWith("model ")) {
                const auto runOf = [](const std::string& model) {
                    return parseStudy(QByteArray(least.data()).replace("itemcf", model.c_str()).toStdString(),
                                      {})
                        .experiment()
                        .current;
                };
                QCOMPARE(runText(runOf(splitSpec(spec).name)), runText(runOf(spec)));
            }
        }
        Study study = parseStudy(std::string(least) + "cold_items = 'contentlfm'\n[[experiment.run]]\nmodel "
                                                      "= 'bpr'\n[experiment.abtest]\nlog = 'log.csv'\n",
                                 {});
        study.settleOn(*importDataset({}), "");
        study = parseStudy(studyText(study, {}), {});
        QVERIFY(study.tuneOn == EvaluationSet::Test);
        const Experiment& experiment = study.experiment();
        QVERIFY(experiment.metrics.at(1) == &findMetric("recall"));
        QCOMPARE(experiment.current.coldStart.items->settings.text(), "contentlfm:rate=0.02,by_popularity=1");
        QCOMPARE(experiment.pinned.at(1).run.model.settings.text(), "bpr:common=0");
        QVERIFY(experiment.abTest.log.perUser == PerUser::Mean);
        const QByteArray curve = QByteArray(least.data()).replace("itemcf", "ials") +
                                 "[experiment.sweep]\nparameter = 'unobserved'";
        QCOMPARE(parseStudy(curve.toStdString(), {}).experiment().sweep.first.values,
                 std::vector({0.03, 0.1, 0.3, 0.5, 1.0}));
    }

    /// A study leaves out what is at its default, so a changed default needs a new format, and a migration.
    /// New methods and parameters are added to the list, which is the one file of its folder that may grow.
    static void theDefaultsOfFormatFourStand() {
        std::size_t methods = 0;
        for (const QByteArray& line :
             readFile(formatOne().parent_path() / "format-4/defaults.txt").trimmed().split('\n')) {
            const QByteArrayList words = line.split(' ');
            const std::string spec = words[1].toStdString();
            const Settings settings = words[0] == "split"   ? parseSplit(spec).settings
                                      : words[0] == "model" ? parseRun(spec).model.settings
                                                            : parseRun("random", spec).rerank->settings;
            QCOMPARE(settings.text().c_str(), splitSpec(spec).name.c_str());
            const Description& about = words[0] == "split"   ? parseSplit(spec).method->about
                                       : words[0] == "model" ? parseRun(spec).model.method->about
                                                             : parseRun("random", spec).rerank->method->about;
            QCOMPARE(words[1].count('='), std::ssize(about.parameters));
            ++methods;
        }
        const auto hasParameters = [](const auto& method) { return !method.about.parameters.empty(); };
        QCOMPARE(static_cast<std::ptrdiff_t>(methods),
                 std::ranges::count_if(modelMethods(), hasParameters) +
                     std::ranges::count_if(rerankMethods(), hasParameters) +
                     std::ranges::count_if(splitMethods(), hasParameters));
    }

    static void theChecksumGoesByContentAlone() {
        Rows rows = randomRows(1, 20, 20, 0.3);
        const std::string checksum = checksumOf(*datasetOf(rows));
        std::ranges::reverse(rows);
        QCOMPARE(checksumOf(*datasetOf(rows)), checksum);
        QVERIFY(checksumOf(*datasetOf(rows, {}, {{rows[0].item, "A"}})) != checksum);
        const Study study = formatOneStudy();
        ImportOptions withoutUsers = study.source;
        withoutUsers.users.clear();
        QVERIFY(checksumOf(*importDataset(withoutUsers)) != study.checksum);
        rows[0].rating += 1;
        QVERIFY(checksumOf(*datasetOf(rows)) != checksum);
    }

    static void anyTextAndAnyRunComeBack() {
        const std::vector<std::string> pieces{"\n",     "\r\n",   "\"",     "\"\"\"", "'''",  "\\",   "\t",
                                              " ",      "#",      "[x]",    "=1+1",   "中文", "\x01", "\x7f",
                                              "\u00a0", "\u2028", "\u0085", "😀",     "a"};
        QVERIFY(rc::check([&] {
            const auto anyText = [&] {
                const auto drawn = *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces));
                return std::accumulate(drawn.begin(), drawn.end(), std::string());
            };
            Study study = Study::initial();
            study.title = anyText();
            study.notes = anyText();
            Experiment& experiment = study.experiment();
            experiment.figureStyles[anyText().append("a")].title = anyText();
            experiment.pinned[0].customName = anyText();
            experiment.current = {
                ModelSpec(modelMethods()[*rc::gen::inRange<std::size_t>(0, modelMethods().size())])};
            for (const auto& [key, parameter] : parametersOf(experiment.current)) {
                experiment.sweep.first = {key, curveValues(*parameter)};
                experiment.current =
                    withValue(experiment.current, key, *rc::gen::elementOf(experiment.sweep.first.values));
            }
            study.normalize();
            RC_ASSERT(parseStudy(studyText(study, "/a"), "/a") == study);
        }));
    }

    static void pathsAreRelativeToTheStudy() {
        const Scratch scratch;
        const std::filesystem::path home = canonical(scratch.path());
        Study study = Study::initial();
        study.source = {.data = home / "data/rows.csv", .items = home / "studies/sample"};
        const std::string text = studyText(study, home / "studies");
        VERIFY_CONTAINS(text.c_str(), "path = \"../data/rows.csv\"");
        QCOMPARE(parseStudy(text, "/moved/studies").source.data, "/moved/data/rows.csv");
        study.source = {.data = home / "sample"};
        QCOMPARE(parseStudy(studyText(study, home), home).source.data, home / "sample");
        study.source = {.data = home / "caf\xe9.csv"};
        VERIFY_CONTAINS(errorOf([&] { studyText(study, home); }), "was not saved");
    }

    static void aShortFileAsTypedOnWindowsOpens() {
        const Study study = parseStudy(least, {});
        QVERIFY(study.splitFollowsData && study.experiment().current == parseRun("itemcf") &&
                !study.experiment().sweep.inReport);
        QVERIFY(parseStudy("\xef\xbb\xbf" + QByteArray(least.data()).replace("\n", "\r\n").toStdString(),
                           {}) == study);
    }

    static void whatIsBrokenIsRefusedWithItsLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const QByteArray good = least.data();
        QTest::newRow("later") << QByteArray("format = 5\n[new]\n")
                               << "it was written in format 5 by a newer RecScope";
        QTest::newRow("empty") << QByteArray() << "not a RecScope study";
        QTest::newRow("cut") << good.chopped(4) << "line 6: this is not valid TOML";
        QTest::newRow("not UTF-8") << good + "name = 'caf\xe9'"
                                   << "not valid TOML in UTF-8";
        QTest::newRow("no data") << QByteArray("format = 1") << "needs a [data] table";
        QTest::newRow("no experiment") << good.left(good.indexOf("[[")) << "at least one [[experiment]]";
        QTest::newRow("no run") << good + "[[experiment]]"
                                << "line 7: an experiment needs at least one";
        QTest::newRow("typo") << good + "reranker = 'dp'"
                              << "line 7: \"reranker\" is not known here. Allowed: model, rerank";
        QTest::newRow("kind") << good + "name = 5"
                              << "line 7: name must be text";
        QTest::newRow("spec") << good + "rerank = 'dp:pool=0'"
                              << "line 7: pool cannot be";
        QTest::newRow("range") << good + "[protocol]\ntop = 0"
                               << "line 8: top must be a whole number from 1";
        QTest::newRow("nan") << good + "[filters]\nmin_rating = nan"
                             << "line 8: min_rating must be";
        QTest::newRow("axis") << good + "[experiment.sweep]\nparameter = 'epochs'"
                              << "line 8: parameter must be a parameter";
        QTest::newRow("value") << good + "[experiment.sweep]\nparameter = 'k'\nvalues = [0]"
                               << "line 9: k cannot be";
        QTest::newRow("section") << good + "[report]\nwithout = ['example']"
                                 << "line 8: \"example\" is not known";
        QTest::newRow("figure")
            << good + "[[experiment.figure]]\nchart = 'a'\n[[experiment.figure]]\nchart = 'a'"
            << "line 10: each figure needs a chart";
        QTest::newRow("huge") << good + QByteArray(17'000'000, ' ') << "limit of 16 MiB";
    }

    static void whatIsBrokenIsRefusedWithItsLine() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { parseStudy(text.toStdString(), {}); }), cause);
    }
};

const bool studyFileSuite = registerSuite<StudyFileTest>(__FILE__);

} // namespace recscope::test

#include "study_file_test.moc"
