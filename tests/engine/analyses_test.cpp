#include "engine/analysis/analysis.h"
#include "engine/results/writers.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace recscope::test {

class AnalysesTest : public QObject {
    Q_OBJECT

private slots:

    static void keysAreUnique() {
        std::set<std::string> keys;
        for (const Analysis& analysis : analyses()) {
            QVERIFY2(keys.insert(analysis.key).second, analysis.key.c_str());
            QVERIFY(!analysis.label.empty() && analysis.help.english().ends_with('.'));
        }
    }

    static void everyResultCanBeWrittenInEveryFormat() {
        Experiment experiment;
        experiment.pin(parseRun("popular"), false);
        const Pipeline pipeline = pipelineOn(datasetOf(randomRows(5, 150, 60, 0.25), {}, randomGenres(5, 60)))
                                      .withSplit(parseSplit("holdout"));
        AnalysisInput input{pipeline, experiment};
        input.comparison = compare(pipeline, input.runSet, input.metrics, {});
        std::size_t tables = 0;
        for (const Analysis& analysis : analyses()) {
            if (analysis.readsFiles || !analysis.applies(experiment)) {
                continue;
            }
            const Result result = analysis.run(input, {});
            QVERIFY(QJsonDocument::fromJson(QByteArray::fromStdString(resultJson(result))).isObject());
            for (const Table& table : result.tables) {
                std::set<std::string> keys{""};
                for (const Column& column : exportedColumns(table, Details::InFull)) {
                    QVERIFY2(keys.insert(column.key).second,
                             (analysis.key + ": " + column.title.english()).c_str());
                }
                VERIFY_CONTAINS(resultText(result).c_str(), table.title.english().c_str());
                ++tables;
            }
        }
        QVERIFY(tables >= 8);
    }
};

const bool analysesSuite = registerSuite<AnalysesTest>(__FILE__);

} // namespace recscope::test

#include "analyses_test.moc"
