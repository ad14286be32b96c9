#include "engine/study/file/migration.h"

namespace recscope {
namespace {

struct EarlierDefault {
    std::string_view model;
    std::string_view key;
    double value = 0;
    /// Where a curve along it was sampled. Empty for a parameter that did not exist.
    std::vector<double> grid;
};

std::span<const EarlierDefault> defaultsOfFormatTwo() {
    static const std::vector<double> rates{0.002, 0.005, 0.01, 0.02, 0.05};
    static const std::vector<EarlierDefault> defaults{{"ials", "unobserved", 0.5, {0.03, 0.1, 0.3, 0.5, 1}},
                                                      {"bpr", "common", 0},
                                                      {"lfm", "rate", 0.02, rates},
                                                      {"lfm", "by_popularity", 1},
                                                      {"contentlfm", "rate", 0.02, rates},
                                                      {"contentlfm", "by_popularity", 1}};
    return defaults;
}

/// Today's default of each is `auto`, which those formats could not name.
void keepDefaults(ModelSpec& model) {
    for (const EarlierDefault& earlier : defaultsOfFormatTwo()) {
        if (Settings& settings = model.settings;
            model.method->about.name == earlier.model &&
            settings.number(earlier.key) == settings.parameter(earlier.key).defaultValue) {
            settings.set(earlier.key, earlier.value);
        }
    }
}

void keepDefaults(ColdStartModels& coldStart) {
    for (const ColdStartRole& role : coldStartRoles()) {
        if (std::optional<ModelSpec>& model = coldStart.*role.member) {
            keepDefaults(*model);
        }
    }
}

void keepGrid(SweepAxis& axis, const ModelSpec& model) {
    for (const EarlierDefault& earlier : defaultsOfFormatTwo()) {
        if (model.method->about.name == earlier.model && axis.key == earlier.key && axis.values.empty()) {
            axis.values = earlier.grid;
        }
    }
}

} // namespace

void keepDefaultsOfFormatTwo(Experiment& experiment, bool namesItsMetrics) {
    experiment.forEachRun([](Run& run) {
        keepDefaults(run.model);
        keepDefaults(run.coldStart);
    });
    if (experiment.search) {
        keepDefaults(experiment.search->coldStart);
    }
    keepGrid(experiment.sweep.first, experiment.current.model);
    keepGrid(experiment.sweep.second, experiment.current.model);
    if (!namesItsMetrics) {
        std::ranges::replace(experiment.metrics, &findMetric("user_recall"), &findMetric("recall"));
    }
    if (OutcomeSource& log = experiment.abTest.log;
        !log.file.data.empty() && log.event.empty() && log.perUser == PerUser::FromData) {
        log.perUser = PerUser::Mean;
    }
}

void keepDefaultsOfFormatThree(Experiment& experiment) {
    experiment.forEachRun([](Run& run) {
        if (run.model.method->about.name == "ease") {
            run.model.settings.set("neighbours", 0);
        }
    });
}

} // namespace recscope
