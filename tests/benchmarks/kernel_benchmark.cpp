// Times each kernel on all threads, against what the machine is measured to do at most.

#include "engine/compute/kernels.h"
#include "engine/compute/linear_algebra.h"
#include "engine/compute/overlaps.h"
#include "engine/compute/product_kernels.h"
#include "engine/compute/random.h"
#include "engine/evaluation/pipeline.h"
#include "engine/import/import.h"
#include "engine/models/latent/sgd_kernels.h"
#include "tests/support/fixtures.h"

#include <fmt/format.h>

#include <iostream>
#include <thread>

namespace recscope::test {
namespace {

Matrix smallValues(std::size_t rows, std::size_t columns) {
    RandomStream random(rows);
    Matrix matrix(rows, columns);
    for (std::size_t row = 0; row < rows; ++row) {
        std::generate_n(matrix[row].begin(), columns,
                        [&] { return static_cast<float>(random.uniform() / 8); });
    }
    return matrix;
}

/// In billions a second, at the best of five tries.
double rateOf(double amount, const std::function<void()>& work) {
    double best = 0;
    for (int round = 0; round < 5; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::max(
            best,
            amount /
                std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

/// `amount` is that of one of the `count` steps, which `makeStep()` gives each thread a function for.
template <typename MakeStep>
double rateOfSteps(std::size_t count, double amount, MakeStep makeStep) {
    return rateOf(static_cast<double>(count) * amount, [&] {
        inParallel(
            count, {}, [&](WorkQueue& queue) { queue.forEach(makeStep()); }, 1 + count / 256);
    });
}

double productRate(Index rows, Index depth, Index columns) {
    const Matrix left = smallValues(rows, depth);
    const Matrix right = smallValues(depth, columns);
    const double operations = 2.0 * rows * depth * columns;
    return rateOfSteps(static_cast<std::size_t>(4e10 / operations), operations, [&] {
        return [&, product = Matrix(rows, columns)](Index) mutable {
            multiplyRows(left, {0, rows}, right, product);
        };
    });
}

double inverseRate() {
    Matrix matrix = smallValues(3700, 3700);
    for (Index row = 0; row < matrix.rows(); ++row) {
        matrix[row][row] = 100;
    }
    return rateOf(std::pow(3700, 3), [&] {
        if (!invertSymmetric(matrix, {})) {
            throw std::runtime_error("The matrix has no inverse.");
        }
    });
}

/// Of rows as long as MovieLens 1M's, counting the triangle alone.
double leastSquaresRate() {
    const Matrix rows = smallValues(165, 64);
    return rateOfSteps(20'000, 165 * 64 * 65 + 64.0 * 64 * 64 / 3, [&] {
        return [&, system = Matrix(64, 64), vectors = Matrix(2, 64), zeros = Matrix(64, 64)](Index) mutable {
            system = zeros;
            addUpperGram(rows, rows.rows(), system);
            if (factoriseUpper(system)) {
                solveUpper(system, vectors[0], vectors[1]);
            }
        };
    });
}

/// By the bytes of the rows that are summed.
double overlapRate(const Training& training) {
    const BitRows rows(training.byUser.indices(), training.byUser.columns(), {});
    double bytes = 0;
    for (Index user = 0; user < training.byUser.rows(); ++user) {
        bytes += static_cast<double>(training.byUser.length(user) * rows.memoryOf(user).size_bytes());
    }
    return rateOfSteps(training.byItem.rows(), bytes / training.byItem.rows(), [&] {
        return [&, overlaps = Overlaps(rows)](Index item) mutable {
            overlaps.count(training.byItem[item].indices);
        };
    });
}

/// By the bytes of the vectors that are read and written, of 140,000 users and 27,000 items.
double descentRate() {
    const Index groups = std::max(1U, std::thread::hardware_concurrency());
    constexpr std::size_t steps = 2'000'000;
    Matrix users = smallValues(140'000, 64);
    Matrix items = smallValues(27'000, 64);
    std::vector<std::vector<Example>> examples(groups, std::vector<Example>(steps));
    RandomStream random(1);
    for (Index group = 0; group < groups; ++group) {
        const auto draw = [&](Index count) {
            return group * (count / groups) + static_cast<Index>(random.below(count / groups));
        };
        std::ranges::generate(examples[group], [&] {
            return Example{draw(users.rows()), draw(items.rows()), 1};
        });
    }
    return rateOfSteps(groups, steps * 4.0 * 64 * sizeof(float), [&] {
        return [&](Index group) { descend({0.005F, 0.005F}, examples[group], users, items); };
    });
}

void timeKernels(const std::filesystem::path& data) {
    const auto print = [](std::string_view name, double rate, std::string_view unit, double limit) {
        std::cout << fmt::format("| {} | {:.0f} {} | {:.0f}% |\n", name, rate, unit, 100 * rate / limit)
                  << std::flush;
    };
    std::cout << "| Kernel (" << vectorTarget() << ") | Rate | Share of the limit |\n|---|---|---|\n";
    const double products = productRate(32, 64, 64);
    print("**Limit:** a product within the first cache", products, "GFLOP/s", products);
    print("scores of 32 users for 27,000 items", productRate(32, 64, 27'000), "GFLOP/s", products);
    print("inverse of 3,700 items", inverseRate(), "GFLOP/s", products);
    print("least squares of `ials`", leastSquaresRate(), "GFLOP/s", products);

    const Matrix scores = smallValues(8192, 27'000);
    const auto rowBytes = static_cast<double>(scores[0].size_bytes());
    const double memory = rateOfSteps(scores.rows(), rowBytes, [&] {
        return [&](Index row) { static_cast<void>(dot(scores[row], scores[row])); };
    });
    print("**Limit:** reading 0.9 GB of memory", memory, "GB/s", memory);
    const double selection = rateOfSteps(scores.rows(), rowBytes, [&] {
        return [&, best = TopK(10)](Index row) mutable { best.selectAbove(0, scores[row], std::identity()); };
    });
    print("top 10 of 27,000", selection, "GB/s", memory);
    print("co-occurrence", overlapRate(*Pipeline(importDataset({.data = data}), {}).fold(0, {})->training),
          "GB/s", memory);
    print("SGD, read and written", descentRate(), "GB/s", memory);
}

} // namespace
} // namespace recscope::test

int main(int argumentCount, char** arguments) {
    try {
        recscope::test::timeKernels(argumentCount > 1 ? arguments[1] : recscope::test::realData("ml-1m"));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
