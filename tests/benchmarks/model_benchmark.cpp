// Times each model with its defaults from an empty cache, and how long it takes to stop when cancelled.

#include "engine/evaluation/evaluation.h"
#include "engine/import/import.h"
#include "engine/models/registry.h"
#include "tests/support/fixtures.h"

#include <fmt/format.h>

#include <iostream>
#include <thread>

namespace recscope::test {
namespace {

using Seconds = std::chrono::duration<double>;

Evaluation evaluateAfresh(const std::shared_ptr<const Dataset>& dataset, const Run& run,
                          const std::function<Job()>& start) {
    const Pipeline pipeline(dataset, {});
    std::ignore = pipeline.fold(0, {});
    return evaluate(pipeline, run, {&findMetric("precision"), &findMetric("rmse")}, start());
}

/// From the request to the end of the work. 0 if the work ended first.
Seconds stoppingTime(const std::shared_ptr<const Dataset>& dataset, const Run& run, Seconds after) {
    std::stop_source stop;
    std::chrono::steady_clock::time_point due;
    std::jthread stopper;
    try {
        evaluateAfresh(dataset, run, [&] {
            due = std::chrono::steady_clock::now() +
                  std::chrono::duration_cast<std::chrono::nanoseconds>(after);
            stopper = std::jthread([&] {
                std::this_thread::sleep_until(due);
                stop.request_stop();
            });
            return Job(stop.get_token(), nullptr);
        });
    } catch (const Cancelled&) {
        return std::chrono::steady_clock::now() - due;
    }
    return {};
}

void timeModels(const ImportOptions& data) {
    constexpr int stops = 6;
    const std::shared_ptr<const Dataset> dataset = importDataset(data);
    std::cout << fmt::format("\n{:14}{:>8}{:>8}{:>14}{:>11}{:>8}\n", "seconds", "fit", "rank", "slowest stop",
                             "precision", "rmse");
    for (const ModelMethod& method : learningMethods()) {
        const Run run{ModelSpec(method)};
        if (!Pipeline(dataset, {}).unmetRequirement(run).empty()) {
            continue;
        }
        const Evaluation evaluation = evaluateAfresh(dataset, run, [] { return Job(); });
        const auto [fit, rank, measure] = evaluation.seconds;
        Seconds slowest{};
        for (int stop = 0; stop < stops; ++stop) {
            slowest = std::max(
                slowest, stoppingTime(dataset, run, Seconds((fit + rank + measure) * (stop + 0.5) / stops)));
        }
        const std::optional<double> rmse = evaluation.values.at("rmse").all;
        std::cout << fmt::format("{:14}{:8.2f}{:8.2f}{:14.2f}{:11.3f}{:>8}\n", method.about.name, fit, rank,
                                 slowest.count(), evaluation.values.at("precision").all.value_or(0),
                                 rmse ? fmt::format("{:.3f}", *rmse) : "");
    }
}

} // namespace
} // namespace recscope::test

int main(int argumentCount, char** arguments) {
    try {
        recscope::test::timeModels(
            {.data = argumentCount > 1 ? arguments[1] : recscope::test::realData("ml-1m"),
             .items = argumentCount > 2 ? arguments[2] : ""});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
