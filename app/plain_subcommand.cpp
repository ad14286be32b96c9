#include "app/data_subcommand.h"
#include "engine/analysis/analysis.h"

namespace recscope::app {
namespace {

/// Prints an analysis's result, with an option for each of its settings.
class PlainSubcommand final : public ModelSubcommand {
public:
    explicit PlainSubcommand(const Analysis& analysis)
        : ModelSubcommand(analysis.subcommand, analysis.help.english()), analysis_(analysis) {
        purpose.pop_back();
        addRerank();
        add("--metric", "METRIC", "The primary metric (default: precision)", metric_);
        addAll(analysis.settings, experiment_);
    }

private:
    Output run(const Job& job) override {
        experiment_.metrics = {&findMetric(metric_)};
        std::ranges::for_each(models,
                              [this](const std::string& model) { experiment_.pin(chosenRun(model), false); });
        experiment_.current = experiment_.pinned.front().run;
        const Pipeline pipeline = openPipeline(SplitDefault::UseDefault, job.part(0, 10));
        std::ranges::for_each(experiment_.pinned,
                              [&](const PinnedRun& pinned) { pipeline.require(pinned.run); });
        if (Text unmet = pipeline.unmetRequirement(*experiment_.metrics.front()); !unmet.empty()) {
            throw Error(std::move(unmet));
        }
        return print(analysis_.run({pipeline, experiment_}, job), pipeline.dataset().notes);
    }

    const Analysis& analysis_;
    Experiment experiment_;
    std::string metric_ = "precision";
};

} // namespace

void addPlainSubcommands(Subcommands& subcommands) {
    for (const Analysis& analysis : analyses()) {
        if (!analysis.subcommand.empty()) {
            subcommands.push_back(std::make_unique<PlainSubcommand>(analysis));
        }
    }
}

} // namespace recscope::app
