#include "engine/compute/kernels.h"
#include "engine/compute/overlaps.h"
#include "engine/compute/product_kernels.h"
#include "engine/compute/random.h"
#include "engine/evaluation/evaluation.h"
#include "engine/import/record_splitter.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace recscope::test {

/// Every test runs once for each instruction set of this processor, and for the portable one.
class KernelsTest : public QObject {
    Q_OBJECT

    static void useTarget(std::int64_t target) {
        hwy::SetSupportedTargetsForTest(target);
        hwy::GetChosenTarget().Update(hwy::SupportedTargets());
    }

    static Matrix normalMatrix(std::size_t rows, std::size_t columns, RandomStream& random) {
        Matrix matrix(rows, columns);
        for (std::size_t row = 0; row < rows; ++row) {
            std::generate_n(matrix[row].begin(), columns,
                            [&] { return static_cast<float>(random.normal()); });
        }
        return matrix;
    }

    /// From full rows to empty ones, over columns of falling popularity in a shuffled order.
    static Ragged<Index> skewedRows(Index count, Index columns, RandomStream& random) {
        Ragged<Index> rows;
        for (Index row = 0; row < count; ++row) {
            const double fullness = std::pow(1000, random.uniform()) - 1;
            for (Index column = 0; column < columns; ++column) {
                if (random.uniform() * static_cast<double>(1 + mixHash(1, column) % columns) < fullness) {
                    rows.append(column);
                }
            }
            rows.endRow();
        }
        return rows;
    }

    static std::vector<double> metricsOf(const char* model) {
        const Metrics metrics = findMetrics({"precision", "ndcg", "diversity"});
        const Pipeline pipeline(datasetOf(randomRows(1, 300, 400, 0.1)), {});
        const Evaluation evaluation = evaluate(pipeline, parseRun(model), metrics);
        std::vector<double> metricValues;
        for (const Metric* metric : metrics) {
            metricValues.push_back(evaluation.value(*metric).value_or(-1));
        }
        return metricValues;
    }

    static constexpr std::int64_t portable = HWY_STATIC_TARGET;

private slots:
    static void initTestCase_data() {
        QTest::addColumn<qint64>("target");
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            QTest::newRow(hwy::TargetName(target)) << qint64{target};
        }
    }

    static void init() {
        QFETCH_GLOBAL(qint64, target);
        useTarget(target);
    }
    static void cleanup() { useTarget(0); }

    static void theTargetIsInUse() {
        QFETCH_GLOBAL(qint64, target);
        QCOMPARE(vectorTarget(), hwy::TargetName(target));
    }

    static void bitRowsSumAsPlainRowsDo() {
        RandomStream random(1);
        for (const Index columns : {1U, 64U, 130U, 5000U}) {
            const Ragged<Index> rows = skewedRows(700, columns, random);
            const BitRows bits(rows, columns, {});
            Overlaps overlaps(bits);
            // More rows than a byte can count, and so few that the sums stay sparse.
            for (const Index count : {700U, 0U, 1U, 2U, 40U}) {
                for (const bool weighted : {false, true}) {
                    std::vector<Scored> terms;
                    std::vector<float> expected(columns);
                    while (terms.size() < count) {
                        const Scored term = terms.emplace_back(
                            Scored{static_cast<Index>(random.below(rows.rows())),
                                   weighted ? static_cast<float>(random.uniform() + 0.1) : 1});
                        std::ranges::for_each(rows[term.index],
                                              [&](Index at) { expected[at] += term.score; });
                    }
                    overlaps.sum(terms);
                    std::vector<float> listed(columns);
                    for (const auto [column, sum] : overlaps.entries()) {
                        listed[column] += sum;
                        QVERIFY(overlaps[column] == sum);
                    }
                    QVERIFY(listed == expected);
                }
            }
        }
    }

    static void theBestOfManyAreThoseOfSorting() {
        RandomStream random(2);
        for (const std::size_t count : {0U, 63U, 64U, 1000U, 4099U}) {
            std::vector<float> scores(count);
            std::ranges::generate(scores,
                                  [&] { return static_cast<float>(std::round(20 * random.normal())); });
            std::vector<Scored> sorted = DenseScores{.values = scores, .above = 0}.entries();
            std::ranges::stable_sort(sorted, std::greater<>(), &Scored::score);
            for (const std::size_t k : {1U, 10U, 160U, 5000U}) {
                TopK best(k);
                QVERIFY(std::ranges::equal(best.selectAbove(0, scores, std::identity()),
                                           std::span(sorted).first(std::min(k, sorted.size()))));
            }
        }
    }

    static void productsAgreeWithTheirDefinitionAndEachOther() {
        RandomStream random(3);
        for (const std::size_t columns : {1U, 17U, 48U, 211U}) {
            const Matrix left = normalMatrix(11, 7, random);
            const Matrix right = normalMatrix(7, columns, random);
            Matrix product(11, columns);
            multiplyRows(left, {0, 11}, right, product);
            Matrix alone(1, columns);
            for (Index row = 0; row < 11; ++row) {
                const std::vector<Scored> terms = DenseScores{left[row].first(7)}.entries();
                combineRows(terms, right, alone[0]);
                for (std::size_t column = 0; column < columns; ++column) {
                    double expected = 0;
                    for (const auto [at, factor] : terms) {
                        expected += static_cast<double>(factor) * static_cast<double>(right[at][column]);
                    }
                    VERIFY_NEAR(product[row][column], expected, 1e-5);
                    QVERIFY(alone[0][column] == product[row][column]);
                }
            }
        }
    }

    static void aSolutionSatisfiesItsEquations() {
        RandomStream random(4);
        for (const Index size : {4U, 12U, 20U, 64U, 100U}) {
            const Matrix rows = normalMatrix(3 * std::size_t{size}, size, random);
            const Matrix wanted = normalMatrix(1, size, random);
            Matrix vectors(2, size);
            for (Index row = 0; row < rows.rows(); ++row) {
                blend(vectors[0], 1, rows[row], dot(rows[row], wanted[0]));
            }
            Matrix system(size, size);
            addUpperGram(rows, rows.rows(), system);
            QVERIFY(factoriseUpper(system));
            solveUpper(system, vectors[0], vectors[1]);
            for (std::size_t at = 0; at < wanted.stride(); ++at) {
                VERIFY_NEAR(vectors[0][at], static_cast<double>(wanted[0][at]), 1e-4);
            }
        }
        Matrix singular(4, 4);
        QVERIFY(!factoriseUpper(singular));
    }

    static void aShortLineIsCutAsAnyRecordIs() {
        constexpr std::array pieces{"a", "17", ",", ";", "\t", " ", "\u00a0", "é", "\"", "\n", "\r", "\r\n"};
        RandomStream random(5);
        int quick = 0;
        for (int round = 0; round < 5000; ++round) {
            std::string text;
            while (text.size() < 70) {
                text += pieces.at(random.below(random.below(8) == 0 ? pieces.size() : 8));
            }
            RecordSplitter first({round % 2 == 0 ? "," : "\t"});
            RecordSplitter second(first.dialect());
            if (first.splitShortLine(text)) {
                ++quick;
                QCOMPARE(second.split(text, true), RecordSplitter::Outcome::Complete);
                QVERIFY(std::ranges::equal(first.cells(), second.cells()));
                QCOMPARE(first.length(), second.length());
            }
        }
        QVERIFY(quick > 1000);
    }

    static void everyFamilyAgreesWithThePortableTarget() {
        QFETCH_GLOBAL(qint64, target);
        for (const char* model :
             {"itemcf", "itemcf:iuf=true,agreement=exp", "usercf", "rp3beta", "ease", "personalrank",
              "ials:factors=18,epochs=3", "bpr:epochs=3", "mf:epochs=3"}) {
            useTarget(portable);
            const std::vector<double> expected = metricsOf(model);
            useTarget(target);
            const std::vector<double> metricValues = metricsOf(model);
            for (std::size_t at = 0; at < metricValues.size(); ++at) {
                // Rounding may swap a pair of items in one of the lists.
                VERIFY_NEAR(metricValues[at], expected[at], 5e-4);
            }
        }
    }
};

const bool kernelsSuite = registerSuite<KernelsTest>(__FILE__);

} // namespace recscope::test

#include "kernels_test.moc"
