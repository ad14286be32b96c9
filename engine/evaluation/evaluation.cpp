#include "engine/evaluation/evaluation.h"

#include "engine/data/user_sample.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <numeric>

namespace recscope {
namespace {

/// One metric's values on the folds that have one.
struct FoldValues {
    std::vector<double> values;

    void add(std::optional<double> value) {
        if (value) {
            values.push_back(*value);
        }
    }
    [[nodiscard]] std::optional<double> mean() const {
        return Ratio{std::accumulate(values.begin(), values.end(), 0.0), static_cast<double>(values.size())}
            .value();
    }
    [[nodiscard]] std::optional<Interval> spread() const {
        return values.size() < 2
                   ? std::nullopt
                   : std::optional(Interval{std::ranges::min(values), std::ranges::max(values)});
    }
};

EvaluationCounts meanOf(const std::vector<EvaluationCounts>& folds) {
    EvaluationCounts mean{.warning = folds.front().warning};
    for (const auto count :
         {&EvaluationCounts::testUsers, &EvaluationCounts::newUsers, &EvaluationCounts::hits,
          &EvaluationCounts::returningHits, &EvaluationCounts::cases}) {
        for (const EvaluationCounts& fold : folds) {
            mean.*count += fold.*count;
        }
        mean.*count = (mean.*count + folds.size() / 2) / folds.size();
    }
    for (const EvaluationCounts& fold : folds) {
        mean.fallbackPlaces += fold.fallbackPlaces;
        mean.returningFallbackPlaces += fold.returningFallbackPlaces;
        mean.hitsOnNewItems += fold.hitsOnNewItems;
        mean.lacksNewItems = mean.lacksNewItems || fold.lacksNewItems;
        mean.interviewed += fold.interviewed;
        mean.interviewedByPopular += fold.interviewedByPopular;
    }
    return mean;
}

[[noreturn]] void refuseEmptyTest(const Protocol& protocol, const Fold& fold) {
    if (fold.repeatedPairs > 0) {
        throw Error(Text::tr("Every test interaction repeats an item from the user's history, so there is "
                             "nothing to evaluate. Allow repeats in the split settings."));
    }
    if (fold.steps && fold.test.size() > 0) {
        throw Error(Text::tr("No test step has anything before it, so there is no next step to predict. "
                             "Predict the whole test set, or choose another split."));
    }
    if (!protocol.target.empty() && protocol.relevant) {
        throw Error(Text::tr("No test interaction has both the event \"%1\" and a rating of %2 or more.")
                        .with(protocol.target, *protocol.relevant));
    }
    if (!protocol.target.empty()) {
        throw Error(Text::tr("No test interaction has the event \"%1\". Choose another event or split.")
                        .with(protocol.target));
    }
    throw Error(protocol.relevant ? Text::tr("No test rating is %1 or more. Lower the relevance threshold.")
                                        .with(*protocol.relevant)
                                  : Text::tr("This split leaves the test set empty. Choose another split."));
}

} // namespace

MetricValue Evaluation::metricValue(const Metric& metric) const {
    const auto found = values.find(metric.key);
    return found == values.end() ? MetricValue() : found->second;
}

std::optional<double> Evaluation::value(const Metric& metric) const {
    return returningOnly ? metricValue(metric).returning : metricValue(metric).all;
}

std::optional<Interval> Evaluation::band(const Metric& metric) const {
    return metric.perUser != nullptr ? metricValue(metric).interval : metricValue(metric).overFolds;
}

void Evaluation::addInterval(const Metric& metric, const Deviations& deviations) {
    MetricValue& own = values.at(metric.key);
    own.interval = intervalAround(value(metric).value_or(0), deviations);
    own.resampled = true;
}

std::optional<Text> Evaluation::newUsersNote(bool returningShown) const {
    if (!returningOnly) {
        return std::nullopt;
    }
    return (returningShown ? Text::tr("These results are for the %1 returning users. The other %2 test users "
                                      "(%3%) are new: they have no training interactions.")
                           : Text::tr("Only %1 test users are returning users. The other %2 (%3%) are new, "
                                      "and including them hides the differences between models."))
        .with(counts.testUsers - counts.newUsers, counts.newUsers,
              wholePercent(counts.newUsers, counts.testUsers));
}

std::vector<Text> Evaluation::warnings(Rounding rounding) const {
    std::vector<Text> notes(counts.warning.empty() ? 0 : 1, counts.warning);
    if (const std::optional<double> precision = counts.interviewed.value()) {
        const auto percent = [](double share) { return fmt::format("{:.1f}", 100 * share); };
        notes.push_back(
            Text::tr("New users' answers are simulated from their test interactions, and the items in the "
                     "questions are excluded. Precision for these users is %1%, against %2% for Popular with "
                     "the same items excluded.")
                .with(percent(*precision), percent(counts.interviewedByPopular.value().value_or(0))));
    }
    const Ratio& places = returningOnly ? counts.returningFallbackPlaces : counts.fallbackPlaces;
    if (const double share = places.value().value_or(0); share > 0.5) {
        notes.push_back(
            rounding == Rounding::Rough
                ? Text::tr("The fallback fills most list slots, because the model can score too few items.")
                : Text::tr(
                      "The fallback fills %1% of the list slots, because the model can score too few items.")
                      .with(std::lround(100 * share)));
    }
    if (counts.lacksNewItems) {
        notes.push_back(Text::tr("Items without training interactions are not scored. They are in the "
                                 "catalogue only because they occur in the test set, so scoring them would "
                                 "leak it. To evaluate new items, choose the Cold items split.")
                            .hinting("Give --split colditems."));
    }
    if (const double share = counts.hitsOnNewItems.value().value_or(0); share > 0.1) {
        notes.push_back(Text::tr("%1% of the hits are on items without training interactions. These items "
                                 "are in the catalogue only because they occur in the test set, so the "
                                 "results are optimistic. Set the minimum support to 1 to exclude them.")
                            .hinting("Give --min-support 1.")
                            .with(std::lround(100 * share)));
    }
    if (reportedHits < minHits) {
        notes.push_back(
            rounding == Rounding::Rough
                ? Text::tr("There are fewer than %1 hits, too few to estimate accuracy reliably.")
                      .with(minHits)
                : counted(reportedHits,
                          Text::tr("There is only %1 hit, too few to estimate accuracy reliably."),
                          Text::tr("There are too few hits (%1) to estimate accuracy reliably.")));
    }
    return notes;
}

UserRatios userRatiosOf(const Pipeline& pipeline, const Run& run, const Metric& metric, bool returningOnly,
                        const Job& job) {
    std::vector<std::optional<Ratio>> byUser(pipeline.dataset().users->size());
    for (std::size_t index = 0; index < pipeline.folds() && metric.perUser != nullptr; ++index) {
        const std::shared_ptr<const Fold> fold = pipeline.fold(index, job);
        if (fold->testUsers.empty()) {
            continue;
        }
        const std::shared_ptr<const Measurement> measured = pipeline.measurement({run, index}, metric, job);
        std::vector<std::size_t> rows;
        double whole = 0;
        for (std::size_t row = 0; row < measured->perUser.size(); ++row) {
            if (!returningOnly || fold->hasHistory(fold->testCases()[row])) {
                rows.push_back(row);
                whole += measured->perUser[row].denominator;
            }
        }
        const double weight = whole > 0 ? 1 / whole : 0;
        for (const std::size_t row : rows) {
            std::optional<Ratio>& sum = byUser[fold->userOf(fold->testCases()[row])];
            sum = sum.value_or(Ratio());
            *sum += {weight * measured->perUser[row].numerator, weight * measured->perUser[row].denominator};
        }
    }
    UserRatios sample{&metric};
    for (const std::optional<Ratio>& ratio : byUser) {
        if (ratio) {
            sample.ratios.push_back(*ratio);
        }
    }
    return sample;
}

Evaluation evaluate(const Pipeline& pipeline, const Run& run, const Metrics& metrics, const Job& job,
                    CacheDepth cacheDepth) {
    const Protocol& protocol = pipeline.protocol();
    const std::size_t folds = pipeline.folds();
    Evaluation evaluation;
    std::vector<EvaluationCounts> foldCounts;
    std::vector<FoldValues> all(metrics.size());
    std::vector<FoldValues> returning(metrics.size());
    for (std::size_t fold = 0; fold < folds; ++fold) {
        const Job part = job.part(fold, folds);
        const FoldRun foldRun{run, fold, cacheDepth, &evaluation.seconds};
        const EvaluationCounts counts = *pipeline.counts(foldRun, part);
        if (counts.testUsers == 0) {
            continue;
        }
        foldCounts.push_back(counts);
        for (std::size_t place = 0; place < metrics.size(); ++place) {
            const std::shared_ptr<const Measurement> measured =
                pipeline.measurement(foldRun, *metrics[place], part);
            all[place].add(measured->all);
            returning[place].add(measured->returning);
        }
    }
    if (foldCounts.empty()) {
        refuseEmptyTest(protocol, *pipeline.fold(0, job));
    }

    const EvaluationCounts& mean = evaluation.counts = meanOf(foldCounts);
    // A sample's share of new users may fall on the other side of the limit.
    evaluation.returningOnly = foldCounts.front().sample != Fold::Sample::None
                                   ? foldCounts.front().sample == Fold::Sample::OfReturningUsers
                                   : newUsersDominate(mean.newUsers, mean.testUsers, protocol);
    for (const EvaluationCounts& counts : foldCounts) {
        evaluation.reportedHits += evaluation.returningOnly ? counts.returningHits : counts.hits;
    }
    for (std::size_t place = 0; place < metrics.size(); ++place) {
        evaluation.values[metrics[place]->key] = {
            all[place].mean(), returning[place].mean(),
            (evaluation.returningOnly ? returning : all)[place].spread()};
    }
    return evaluation;
}

} // namespace recscope
