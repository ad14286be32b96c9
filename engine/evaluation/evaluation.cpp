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

Turnout meanOf(const std::vector<Turnout>& folds) {
    Turnout mean{.caveat = folds.front().caveat};
    for (const auto count :
         {&Turnout::judgedUsers, &Turnout::newUsers, &Turnout::hits, &Turnout::returningHits}) {
        for (const Turnout& fold : folds) {
            mean.*count += fold.*count;
        }
        mean.*count = (mean.*count + folds.size() / 2) / folds.size();
    }
    for (const Turnout& fold : folds) {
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
        throw Error(
            Text::tr("In every test pair the user had the item before, so none is judged. Allow repeats."));
    }
    if (!protocol.target.empty() && protocol.relevant) {
        throw Error(Text::tr("No test pair has both the event \"%1\" and a rating of %2 or more.")
                        .with(protocol.target, *protocol.relevant));
    }
    if (!protocol.target.empty()) {
        throw Error(Text::tr("No test pair has the event \"%1\". Choose another event or split.")
                        .with(protocol.target));
    }
    throw Error(
        protocol.relevant
            ? Text::tr("No test row is rated %1 or more. Lower the relevant rating.").with(*protocol.relevant)
            : Text::tr("This split leaves no test rows to judge by. Choose another split."));
}

} // namespace

Figure Evaluation::figure(const Metric& metric) const {
    const auto found = figures.find(metric.key);
    return found == figures.end() ? Figure() : found->second;
}

std::optional<double> Evaluation::leading(const Metric& metric) const {
    return leadsWithReturning ? figure(metric).returning : figure(metric).all;
}

std::optional<Interval> Evaluation::band(const Metric& metric) const {
    return metric.perUser != nullptr ? figure(metric).interval : figure(metric).overFolds;
}

void Evaluation::addInterval(const Metric& metric, const Deviations& deviations) {
    Figure& own = figures.at(metric.key);
    own.interval = intervalAround(leading(metric).value_or(0), deviations);
    own.resampled = true;
}

std::optional<Text> Evaluation::newUsersNote(bool returningShown) const {
    if (!leadsWithReturning) {
        return std::nullopt;
    }
    return (returningShown
                ? Text::tr("These figures are for the %1 returning users. The other %2 judged users (%3%) "
                           "are new, "
                           "so no model has a row of theirs.")
                : Text::tr(
                      "Only %1 judged users are returning, and %2 (%3%) are new, which hides the differences "
                      "between models."))
        .with(turnout.judgedUsers - turnout.newUsers, turnout.newUsers,
              wholePercent(turnout.newUsers, turnout.judgedUsers));
}

std::vector<Text> Evaluation::cautions(Counts counts) const {
    std::vector<Text> notes(turnout.caveat.empty() ? 0 : 1, turnout.caveat);
    if (const std::optional<double> precision = turnout.interviewed.value()) {
        const auto percent = [](double share) { return fmt::format("{:.1f}", 100 * share); };
        notes.push_back(
            Text::tr("New users' answers are simulated from their test rows, and the items asked about are "
                     "left out. "
                     "Their precision is %1%, and Popular's under the same exclusions %2%.")
                .with(percent(*precision), percent(turnout.interviewedByPopular.value().value_or(0))));
    }
    const Ratio& places = leadsWithReturning ? turnout.returningFallbackPlaces : turnout.fallbackPlaces;
    if (const double share = places.value().value_or(0); share > 0.5) {
        notes.push_back(
            counts == Counts::Rough
                ? Text::tr("The fallback fills most places, because the model has too little to go on.")
                : Text::tr("The fallback fills %1% of the places, because the model has too little to go on.")
                      .with(std::lround(100 * share)));
    }
    if (turnout.lacksNewItems) {
        notes.push_back(Text::tr("Items with no training row are not scored, since only the test rows show "
                                 "which of them count. To judge new items, split by items (colditems)."));
    }
    if (const double share = turnout.hitsOnNewItems.value().value_or(0); share > 0.1) {
        notes.push_back(Text::tr("%1% of the hits are on items with no training row. The catalogue has those "
                                 "only because someone takes them later, which flatters the figures. A "
                                 "support of 1 (--min-support) judges without them.")
                            .with(std::lround(100 * share)));
    }
    if (leadingHits < enoughHits) {
        notes.push_back(
            counts == Counts::Rough
                ? Text::tr("With under %1 hits, there is too little to tell how accurate the lists are.")
                      .with(enoughHits)
                : counted(leadingHits,
                          Text::tr("With %1 hit, there is too little to tell how accurate the lists are."),
                          Text::tr("With %1 hits, there is too little to tell how accurate the lists are.")));
    }
    return notes;
}

UserRatios userRatiosOf(const Pipeline& pipeline, const Run& run, const Metric& metric, bool returningOnly,
                        const Job& job) {
    std::vector<std::optional<Ratio>> byUser(pipeline.dataset().users->size());
    for (std::size_t index = 0; index < pipeline.folds() && metric.perUser != nullptr; ++index) {
        const std::shared_ptr<const Fold> fold = pipeline.fold(index, job);
        if (fold->judged.empty()) {
            continue;
        }
        const std::shared_ptr<const Measurement> measured = pipeline.measurement({run, index}, metric, job);
        std::vector<std::size_t> rows;
        double whole = 0;
        for (std::size_t row = 0; row < measured->perUser.size(); ++row) {
            if (!returningOnly || fold->training->byUser.length(fold->judged[row]) > 0) {
                rows.push_back(row);
                whole += measured->perUser[row].denominator;
            }
        }
        const double weight = whole > 0 ? 1 / whole : 0;
        for (const std::size_t row : rows) {
            std::optional<Ratio>& sum = byUser[fold->judged[row]];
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
                    Reach reach) {
    const Protocol& protocol = pipeline.protocol();
    const std::size_t folds = pipeline.folds();
    Evaluation evaluation;
    std::vector<Turnout> turnouts;
    std::vector<FoldValues> all(metrics.size());
    std::vector<FoldValues> returning(metrics.size());
    for (std::size_t fold = 0; fold < folds; ++fold) {
        const Job part = job.part(fold, folds);
        const Trial trial{run, fold, reach, &evaluation.seconds};
        const Turnout turnout = *pipeline.turnout(trial, part);
        if (turnout.judgedUsers == 0) {
            continue;
        }
        turnouts.push_back(turnout);
        for (std::size_t place = 0; place < metrics.size(); ++place) {
            const std::shared_ptr<const Measurement> measured =
                pipeline.measurement(trial, *metrics[place], part);
            all[place].add(measured->all);
            returning[place].add(measured->returning);
        }
    }
    if (turnouts.empty()) {
        refuseEmptyTest(protocol, *pipeline.fold(0, job));
    }

    const Turnout& mean = evaluation.turnout = meanOf(turnouts);
    // A sample's share of new users may fall on the other side of the limit.
    evaluation.leadsWithReturning = turnouts.front().sample != Fold::Sample::None
                                        ? turnouts.front().sample == Fold::Sample::OfReturningUsers
                                        : newUsersDrown(mean.newUsers, mean.judgedUsers, protocol);
    for (const Turnout& turnout : turnouts) {
        evaluation.leadingHits += evaluation.leadsWithReturning ? turnout.returningHits : turnout.hits;
    }
    for (std::size_t place = 0; place < metrics.size(); ++place) {
        evaluation.figures[metrics[place]->key] = {
            all[place].mean(), returning[place].mean(),
            (evaluation.leadsWithReturning ? returning : all)[place].spread()};
    }
    return evaluation;
}

} // namespace recscope
