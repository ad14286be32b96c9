#include "engine/analysis/inspect/factor_map.h"
#include "engine/compute/linear_algebra.h"
#include "engine/compute/linkage.h"
#include "engine/compute/random.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace recscope::test {

class DenseTest : public QObject {
    Q_OBJECT

    static Matrix randomMatrix(std::size_t rows, std::size_t columns, std::uint64_t seed) {
        RandomStream random(seed);
        Matrix matrix(rows, columns);
        for (std::size_t row = 0; row < rows; ++row) {
            std::generate_n(matrix[row].begin(), columns,
                            [&] { return static_cast<float>(random.normal()); });
        }
        return matrix;
    }

    /// Merges the two nearest clusters by the definition, and returns their distance.
    static double mergeNearest(std::vector<std::vector<Index>>& clusters, const Matrix& distances) {
        std::tuple<double, std::size_t, std::size_t> nearest{1e9, 0, 0};
        for (std::size_t a = 0; a < clusters.size(); ++a) {
            for (std::size_t b = a + 1; b < clusters.size(); ++b) {
                double sum = 0;
                for (const Index first : clusters[a]) {
                    std::ranges::for_each(clusters[b], [&](Index second) {
                        sum += static_cast<double>(distances[first][second]);
                    });
                }
                nearest = std::min(
                    nearest, {sum / static_cast<double>(clusters[a].size() * clusters[b].size()), a, b});
            }
        }
        const auto [height, kept, gone] = nearest;
        std::ranges::copy(clusters[gone], std::back_inserter(clusters[kept]));
        clusters.erase(clusters.begin() + static_cast<std::ptrdiff_t>(gone));
        return height;
    }

private slots:
    static void anInverseTimesItsMatrixIsTheIdentity() {
        // Sizes on both sides of a tile's edge.
        for (const std::size_t size : {1U, 17U, 192U, 193U, 450U}) {
            const Matrix matrix = gramOf(randomMatrix(2 * size + 3, size, size));
            Matrix inverse(matrix);
            QVERIFY(invertSymmetric(inverse, {}));
            const Matrix product = productWithTransposed(matrix, inverse, {});
            for (std::size_t cell = 0; cell < size * size; ++cell) {
                VERIFY_NEAR(product[cell / size][cell % size], cell / size == cell % size ? 1 : 0, 1e-4);
            }
        }
        Matrix singular(3, 3);
        QVERIFY(!invertSymmetric(singular, {}));
    }

    static void averageLinkageAgreesWithItsDefinition() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            const auto count = *rc::gen::inRange<Index>(1, 25);
            const Matrix points = randomMatrix(count, 2, seed);
            Matrix distances(count, count);
            std::vector<std::vector<Index>> clusters;
            for (Index a = 0; a < count; ++a) {
                clusters.push_back({a});
                for (Index b = 0; b < count; ++b) {
                    distances[a][b] = std::hypot(points[a][0] - points[b][0], points[a][1] - points[b][1]);
                }
            }
            const std::vector<Merge> merges = averageLinkage(Matrix(distances), {});
            RC_ASSERT(merges.size() == count - 1);
            for (std::size_t made = 1; made < count; ++made) {
                RC_ASSERT(std::abs(mergeNearest(clusters, distances) -
                                   static_cast<double>(merges[made - 1].height)) < 1e-5);
                const std::vector<Index> numbers = clustersAfter(std::span(merges).first(made), count);
                for (const std::vector<Index>& cluster : clusters) {
                    RC_ASSERT(std::ranges::all_of(
                        cluster, [&](Index point) { return numbers[point] == numbers[cluster.front()]; }));
                    RC_ASSERT(std::ranges::count(numbers, numbers[cluster.front()]) == std::ssize(cluster));
                }
            }
        }));
    }

    static void equalDistancesStillMerge() { QCOMPARE(averageLinkage(Matrix(9, 9), {}).size(), 8U); }

    static void aMapFindsThePlaneThatPointsLieIn() {
        Matrix vectors = randomMatrix(200, 5, 1);
        std::vector<Index> rows(200);
        std::iota(rows.begin(), rows.end(), 0);
        for (const Index row : rows) {
            vectors[row][0] = vectors[row][2] = vectors[row][4] = 0;
            vectors[row][3] *= 3;
        }
        const FactorMap map = projectRows(vectors, 5, rows);
        VERIFY_NEAR(map.variance[0] + map.variance[1], 1, 1e-4);
        VERIFY_NEAR(map.variance[0], 0.75, 0.07); // The mean of 9x² / (9x² + y²) is 3/4.
    }
};

const bool denseSuite = registerSuite<DenseTest>(__FILE__);

} // namespace recscope::test

#include "dense_test.moc"
