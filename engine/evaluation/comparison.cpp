#include "engine/evaluation/comparison.h"

#include "engine/evaluation/test_set.h"

#include <algorithm>
#include <numeric>

namespace recscope {
namespace {

bool hasResults(const ComparedRun& run) {
    return run.outcome.failure.empty();
}

Metrics applicableMetrics(const Pipeline& pipeline, const RunSet& runSet, Metrics metrics) {
    const bool predicts = std::ranges::any_of(
        runSet.runs, [](const NamedRun& each) { return each.run.model.method->has<RatingPredictor>(); });
    std::erase_if(metrics, [&](const Metric* metric) {
        return !pipeline.unmetRequirement(*metric).empty() || (metric->needsPredictions && !predicts);
    });
    return metrics.empty() ? findMetrics({"precision"}) : metrics;
}

/// `deviations` has an entry for each run.
void addDifferences(Comparison& comparison, const Metric& metric, std::span<const Deviations> deviations) {
    const std::size_t baseline = comparison.baseline;
    const std::optional<double> reference = comparison.runs[baseline].outcome.evaluation.value(metric);
    std::vector<Difference*> family;
    for (std::size_t place = 0; place < comparison.runs.size(); ++place) {
        ComparedRun& run = comparison.runs[place];
        const std::optional<double> value = run.outcome.evaluation.value(metric);
        if (value && metric.perUser != nullptr) {
            run.outcome.evaluation.addInterval(metric, deviations[place]);
        }
        if (value && reference && place != baseline) {
            Difference& difference = run.differences[metric.key];
            difference = pairedDifference(*value - *reference, deviations[place], deviations[baseline]);
            family.push_back(&difference);
        }
    }
    holmCorrect(std::move(family));
}

} // namespace

const Difference* ComparedRun::difference(const Metric& metric) const {
    const auto found = differences.find(metric.key);
    return found == differences.end() ? nullptr : &found->second;
}

bool Comparison::isBest(std::size_t run, const Metric& metric) const {
    const std::optional<double> own = runs[run].outcome.evaluation.value(metric);
    bool beatsOne = false;
    for (const ComparedRun& other : runs) {
        if (const std::optional<double> value = other.outcome.evaluation.value(metric); own && value) {
            if (metric.gain(*value - *own) > 0) {
                return false;
            }
            beatsOne = beatsOne || *value != *own;
        }
    }
    return beatsOne;
}

bool Comparison::meetsConstraints(const ComparedRun& run) const {
    return Goal{metrics.front(), false, constraints}.isMetBy(run.outcome.evaluation);
}

const ComparedRun* Comparison::choice() const {
    const Metric& metric = *metrics.front();
    const auto gain = [&](const ComparedRun& run) {
        return metric.gain(*run.outcome.evaluation.value(metric));
    };
    const ComparedRun* best = nullptr;
    for (const ComparedRun& run : runs) {
        if (meetsConstraints(run) && (best == nullptr || gain(run) > gain(*best))) {
            best = &run;
        }
    }
    return best;
}

const Evaluation* Comparison::anyEvaluation() const {
    const auto found = std::ranges::find_if(runs, hasResults);
    return found == runs.end() ? nullptr : &found->outcome.evaluation;
}

Batch comparisonBatch(const Pipeline& pipeline, const RunSet& runSet, const Metrics& wanted) {
    Batch batch{.metrics = applicableMetrics(
                    pipeline, runSet,
                    joinedMetrics(wanted, Goal{wanted.front(), false, runSet.constraints}.metrics()))};
    std::vector<Run> runs;
    std::ranges::transform(runSet.runs, std::back_inserter(runs), &NamedRun::run);
    batch.addAll(runs);
    return batch;
}

Comparison compare(const Pipeline& pipeline, const RunSet& runSet, const Metrics& wanted, const Job& job) {
    const Batch all = comparisonBatch(pipeline, runSet, wanted);
    const Metrics& metrics = all.metrics;
    Comparison comparison{.metrics = metrics,
                          .baseline = runSet.baseline,
                          .folds = pipeline.folds(),
                          .constraints = runSet.constraints};
    const std::size_t count = runSet.runs.size();
    std::vector<UserRatios> samples(metrics.size() * count);
    for (std::size_t place = 0; place < count; ++place) {
        const Job part = job.part(place, count + 1);
        const PlannedRun& planned = *std::ranges::find(all.runs, runSet.runs[place].run, &PlannedRun::run);
        const Outcome outcome = *outcomesOf(pipeline, {{planned}, metrics}, part).find(planned.run);
        const bool works = hasResults(comparison.runs.emplace_back(ComparedRun{runSet.runs[place], outcome}));
        if (works) {
            pipeline.keep(planned.run, part);
        }
        for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
            samples[metric * count + place] = works ? userRatiosOf(pipeline, planned.run, *metrics[metric],
                                                                   outcome.evaluation.returningOnly, part)
                                                    : UserRatios{metrics[metric]};
        }
    }
    const std::vector<Deviations> deviations =
        bootstrap(samples, pipeline.protocol().seed, job.part(count, count + 1));
    for (std::size_t metric = 0; metric < metrics.size() && count > 0; ++metric) {
        addDifferences(comparison, *metrics[metric], std::span(deviations).subspan(metric * count, count));
    }
    if (comparison.anyEvaluation() != nullptr) {
        comparison.predicted = whatIsPredicted(pipeline, job);
        comparison.repeats = repeatsWarning(pipeline, job);
    }
    return comparison;
}

RunSet workingRuns(const Comparison& comparison) {
    RunSet runSet{.constraints = comparison.constraints};
    for (std::size_t place = 0; place < comparison.runs.size(); ++place) {
        if (place == comparison.baseline) {
            runSet.baseline = hasResults(comparison.runs[place]) ? runSet.runs.size() : 0;
        }
        if (hasResults(comparison.runs[place])) {
            runSet.runs.push_back(comparison.runs[place].named);
        }
    }
    return runSet;
}

Text settingsThatDiffer(const Run& run, const Run& baseline) {
    std::vector<Text> parts;
    Run against = baseline;
    if (run.model.method != baseline.model.method) {
        parts.push_back(Text::tr("model %1").with(run.model.method->about.name));
        against.model = ModelSpec(*run.model.method);
    }
    if (const std::filesystem::path& file = run.model.settings.file();
        file != against.model.settings.file()) {
        parts.emplace_back("file=" + file.filename().string());
    }
    if (const Settings& settings = run.model.settings; settings.names() != against.model.settings.names()) {
        parts.emplace_back(settings.description().names->key + "=" + settings.namesText());
    }
    if (const Settings& settings = run.model.settings;
        settings.members() != against.model.settings.members()) {
        parts.push_back(Text::tr("%1 members").with(settings.members().size()));
    }
    for (const ColdStartRole& role : coldStartRoles()) {
        if (const std::string own = role.textIn(run.coldStart); own != role.textIn(baseline.coldStart)) {
            parts.emplace_back(role.key + "=" + (own.empty() ? "none" : own));
        }
    }
    if (!run.rerank && baseline.rerank) {
        parts.push_back(Text::tr("no re-ranker"));
    } else if (run.rerank && (!baseline.rerank || baseline.rerank->method != run.rerank->method)) {
        parts.push_back(Text::tr("re-ranker %1").with(run.rerank->method->about.name));
        against.rerank = RerankSpec(*run.rerank->method);
    }
    for (const auto& [key, parameter] : parametersOf(run)) {
        if (const double value = valueOf(run, key);
            value != valueOf(against, key) || (key == "k" && run.model.method != baseline.model.method)) {
            parts.emplace_back(parameter->key + "=" + valueText(*parameter, value));
        }
    }
    return Text::joined(std::move(parts), ", ");
}

std::vector<std::size_t> paretoFront(std::span<const std::pair<double, double>> points) {
    std::vector<std::size_t> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(), [&](std::size_t place) { return points[place]; });
    std::vector<std::size_t> front;
    for (const std::size_t place : order) {
        if (front.empty() || points[place].second > points[front.back()].second) {
            front.push_back(place);
        }
    }
    std::ranges::reverse(front);
    return front;
}

} // namespace recscope
