#include "engine/evaluation/comparison.h"

#include "engine/evaluation/judged_rows.h"

#include <algorithm>
#include <numeric>

namespace recscope {
namespace {

bool hasFigures(const ComparedRun& run) {
    return run.outcome.failure.empty();
}

Metrics applicableMetrics(const Pipeline& pipeline, const Lineup& lineup, Metrics metrics) {
    const bool predicts = std::ranges::any_of(
        lineup.runs, [](const NamedRun& each) { return each.run.model.method->has<RatingPredictor>(); });
    std::erase_if(metrics, [&](const Metric* metric) {
        return !pipeline.obstacle(*metric).empty() || (metric->needsPredictions && !predicts);
    });
    return metrics.empty() ? findMetrics({"precision"}) : metrics;
}

/// `deviations` has an entry for each run.
void addDifferences(Comparison& comparison, const Metric& metric, std::span<const Deviations> deviations) {
    const std::size_t baseline = comparison.baseline;
    const std::optional<double> reference = comparison.runs[baseline].outcome.evaluation.leading(metric);
    std::vector<Difference*> family;
    for (std::size_t place = 0; place < comparison.runs.size(); ++place) {
        ComparedRun& run = comparison.runs[place];
        const std::optional<double> value = run.outcome.evaluation.leading(metric);
        if (value && metric.perUser != nullptr) {
            run.outcome.evaluation.addInterval(metric, deviations[place]);
        }
        if (value && reference && place != baseline) {
            Difference& difference = run.differences[metric.key];
            difference = pairedDifference(*value - *reference, deviations[place], deviations[baseline]);
            family.push_back(&difference);
        }
    }
    correctForMany(std::move(family));
}

} // namespace

const Difference* ComparedRun::difference(const Metric& metric) const {
    const auto found = differences.find(metric.key);
    return found == differences.end() ? nullptr : &found->second;
}

bool Comparison::isBest(std::size_t run, const Metric& metric) const {
    const std::optional<double> own = runs[run].outcome.evaluation.leading(metric);
    bool beatsOne = false;
    for (const ComparedRun& other : runs) {
        if (const std::optional<double> value = other.outcome.evaluation.leading(metric); own && value) {
            if (metric.gain(*value - *own) > 0) {
                return false;
            }
            beatsOne = beatsOne || *value != *own;
        }
    }
    return beatsOne;
}

bool Comparison::meetsRequirements(const ComparedRun& run) const {
    return Goal{metrics.front(), false, requirements}.isMetBy(run.outcome.evaluation);
}

const ComparedRun* Comparison::choice() const {
    const Metric& metric = *metrics.front();
    const auto gain = [&](const ComparedRun& run) {
        return metric.gain(*run.outcome.evaluation.leading(metric));
    };
    const ComparedRun* best = nullptr;
    for (const ComparedRun& run : runs) {
        if (meetsRequirements(run) && (best == nullptr || gain(run) > gain(*best))) {
            best = &run;
        }
    }
    return best;
}

const Evaluation* Comparison::anyEvaluation() const {
    const auto found = std::ranges::find_if(runs, hasFigures);
    return found == runs.end() ? nullptr : &found->outcome.evaluation;
}

Batch comparisonBatch(const Pipeline& pipeline, const Lineup& lineup, const Metrics& wanted) {
    Batch batch{.metrics = applicableMetrics(
                    pipeline, lineup,
                    joinedMetrics(wanted, Goal{wanted.front(), false, lineup.requirements}.metrics()))};
    std::vector<Run> runs;
    std::ranges::transform(lineup.runs, std::back_inserter(runs), &NamedRun::run);
    batch.addAll(runs);
    return batch;
}

Comparison compare(const Pipeline& pipeline, const Lineup& lineup, const Metrics& wanted, const Job& job) {
    const Batch all = comparisonBatch(pipeline, lineup, wanted);
    const Metrics& metrics = all.metrics;
    Comparison comparison{.metrics = metrics,
                          .baseline = lineup.baseline,
                          .folds = pipeline.folds(),
                          .requirements = lineup.requirements};
    const std::size_t count = lineup.runs.size();
    std::vector<UserRatios> samples(metrics.size() * count);
    for (std::size_t place = 0; place < count; ++place) {
        const Job part = job.part(place, count + 1);
        const PlannedRun& planned = *std::ranges::find(all.runs, lineup.runs[place].run, &PlannedRun::run);
        const Outcome outcome = *outcomesOf(pipeline, {{planned}, metrics}, part).find(planned.run);
        const bool works = hasFigures(comparison.runs.emplace_back(ComparedRun{lineup.runs[place], outcome}));
        if (works) {
            pipeline.keep(planned.run, part);
        }
        for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
            samples[metric * count + place] = works
                                                  ? userRatiosOf(pipeline, planned.run, *metrics[metric],
                                                                 outcome.evaluation.leadsWithReturning, part)
                                                  : UserRatios{metrics[metric]};
        }
    }
    const std::vector<Deviations> deviations =
        resample(samples, pipeline.protocol().seed, job.part(count, count + 1));
    for (std::size_t metric = 0; metric < metrics.size() && count > 0; ++metric) {
        addDifferences(comparison, *metrics[metric], std::span(deviations).subspan(metric * count, count));
    }
    if (comparison.anyEvaluation() != nullptr) {
        comparison.predicted = whatIsPredicted(pipeline, job);
        comparison.repeats = repeatsCaution(pipeline, job);
    }
    return comparison;
}

Lineup workingRuns(const Comparison& comparison) {
    Lineup lineup{.requirements = comparison.requirements};
    for (std::size_t place = 0; place < comparison.runs.size(); ++place) {
        if (place == comparison.baseline) {
            lineup.baseline = hasFigures(comparison.runs[place]) ? lineup.runs.size() : 0;
        }
        if (hasFigures(comparison.runs[place])) {
            lineup.runs.push_back(comparison.runs[place].named);
        }
    }
    return lineup;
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
        parts.push_back(Text("file=" + file.filename().string()));
    }
    if (const Settings& settings = run.model.settings; settings.names() != against.model.settings.names()) {
        parts.push_back(Text(settings.description().names->key + "=" + settings.namesText()));
    }
    for (const StandInRole& role : standInRoles()) {
        if (const std::string own = role.textIn(run.standIns); own != role.textIn(baseline.standIns)) {
            parts.push_back(Text(role.key + "=" + (own.empty() ? "none" : own)));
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
            parts.push_back(Text(parameter->key + "=" + valueText(*parameter, value)));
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
