#include "engine/evaluation/evaluation.h"
#include "engine/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace recscope::test {

class ColdReferenceTest : public QObject {
    Q_OBJECT

    static double precisionOf(const Pipeline& pipeline, const char* model) {
        return evaluate(pipeline, parseRun(model), findMetrics({"precision"}))
            .values.at("precision")
            .all.value_or(qQNaN());
    }

    static std::shared_ptr<const Dataset> films() {
        return importDataset(
            {.data = realData("ml-latest-small"), .items = realData("wild/movie-plots.csv")});
    }

private slots:
    static void newUsers() {
        const Pipeline pipeline(importDataset({.data = realData("ml-1m")}),
                                {.split = parseSplit("coldusers")});
        for (const auto& [model, expected] : {std::pair("random", 0.046),
                                              {"popular", 0.468},
                                              {"demographic", 0.482},
                                              {"demographic:normalize=true", 0.285},
                                              {"interview", 0.537}}) {
            VERIFY_NEAR(precisionOf(pipeline, model), expected, 0.1 * expected);
        }
    }

    /// The reference is one draw of the held-out films, and had no tags. Draws differ by a fifth, so it must
    /// lie among ours.
    static void newItems() {
        const Scratch scratch;
        copy(realData("ml-latest-small/ratings.csv"), scratch.path("rows.csv"));
        const std::shared_ptr<const Dataset> untagged =
            importDataset({.data = scratch.path("rows.csv"), .items = realData("wild/movie-plots.csv")});
        const Pipeline tagged(films(), {.split = parseSplit("colditems")});
        for (const auto& [model, expected] :
             {std::pair("random", 0.017), {"topics", 0.048}, {"content", 0.142}, {"contentlfm", 0.149}}) {
            std::vector<double> draws;
            for (const std::uint64_t seed : {1U, 2U, 3U, 4U}) {
                draws.push_back(
                    precisionOf({untagged, {.split = parseSplit("colditems"), .seed = seed}}, model));
            }
            QVERIFY2(std::ranges::min(draws) <= expected && expected <= std::ranges::max(draws), model);
            // The held-out films' tags belong to the test set, so tags must not lift a model above those
            // draws.
            const double withTags = precisionOf(tagged, model);
            QVERIFY2(0.9 * draws.front() <= withTags && withTags <= std::ranges::max(draws), model);
        }
    }

    static void toyStoryIsLikeItsSequels() {
        const Pipeline pipeline = pipelineOn(films());
        QCOMPARE(idsOf(pipeline, Explainer(pipeline, {parseRun("content", "", 2)}, {}).similar(0)),
                 "3114 78499");
    }

    static void doubansSharedWordsAreChineseWords() {
        const Pipeline pipeline = pipelineOn(
            importDataset({.data = realData("douban-books"), .items = realData("douban-books/books.csv")}));
        Explainer explainer(pipeline, {parseRun("content")}, {});
        const QRegularExpression chinese("^\\p{Han}+$");
        std::map<qsizetype, double> byLength;
        double all = 0;
        for (const Index item : explainer.fold().catalogue.items) {
            for (const ExplainedItem& entry : explainer.similar(item)) {
                for (const QString& word : QString::fromStdString(entry.headline.english())
                                               .section(": ", 1)
                                               .split(", ")
                                               .filter(chinese)) {
                    ++byLength[word.size()];
                    ++all;
                }
            }
        }
        QVERIFY(all > 20'000);
        QVERIFY(byLength[1] / all < 0.001);
        QVERIFY(byLength.rbegin()->first <= 8);
    }
};

const bool coldReferenceSuite = registerSuite<ColdReferenceTest>(__FILE__, Data::Real);

} // namespace recscope::test

#include "cold_reference_test.moc"
