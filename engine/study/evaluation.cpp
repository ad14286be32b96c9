#include "engine/study/evaluation.h"

#include "engine/text/error.h"

namespace recscope {
namespace {

void addTo(Ratio& mean, std::optional<double> value) {
    mean.numerator += value.value_or(0);
    mean.denominator += value ? 1 : 0;
}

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
    }
    return mean;
}

[[noreturn]] void refuseEmptyTest(const Protocol& protocol) {
    throw Error(
        protocol.relevant
            ? Text::tr("No test row is rated %1 or more. Lower the relevant rating.").with(*protocol.relevant)
            : Text::tr("This split leaves no test rows to judge by. Choose another split."));
}

} // namespace

std::optional<double> Evaluation::leading(const Metric& metric) const {
    const auto found = figures.find(metric.key);
    if (found == figures.end()) {
        return std::nullopt;
    }
    return leadsWithReturning ? found->second.returning : found->second.all;
}

std::optional<Text> Evaluation::newUsersNote(bool returningShown) const {
    if (!leadsWithReturning) {
        return std::nullopt;
    }
    return (returningShown
                ? Text::tr("These figures are for the %1 returning users. The other %2 judged users are new, "
                           "so no model knows anything of them.")
                : Text::tr("Only %1 judged users are returning, and %2 are new, which hides the differences "
                           "between models."))
        .with(turnout.judgedUsers - turnout.newUsers, turnout.newUsers);
}

std::vector<Text> Evaluation::cautions() const {
    std::vector<Text> notes(turnout.caveat.empty() ? 0 : 1, turnout.caveat);
    const Ratio& places = leadsWithReturning ? turnout.returningFallbackPlaces : turnout.fallbackPlaces;
    if (const double share = places.value().value_or(0); share > 0.5) {
        notes.push_back(
            Text::tr("The fallback fills %1% of the places, because the model has too little to go on. These "
                     "figures are mostly the fallback's.")
                .with(std::lround(100 * share)));
    }
    constexpr std::size_t enoughHits = 100;
    const std::size_t count = leadsWithReturning ? turnout.returningHits : turnout.hits;
    if (count < enoughHits) {
        notes.push_back(
            counted(count, Text::tr("With %1 hit, there is too little to tell how accurate the lists are."),
                    Text::tr("With %1 hits, there is too little to tell how accurate the lists are.")));
    }
    return notes;
}

Evaluation evaluate(const Pipeline& pipeline, const Run& run, const Metrics& metrics, const Job& job,
                    Reach reach) {
    const Protocol& protocol = pipeline.protocol();
    const std::size_t folds = foldCount(protocol.split);
    Evaluation evaluation;
    std::vector<Turnout> turnouts;
    std::vector<Ratio> all(metrics.size());
    std::vector<Ratio> returning(metrics.size());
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
            addTo(all[place], measured->all);
            addTo(returning[place], measured->returning);
        }
    }
    if (turnouts.empty()) {
        refuseEmptyTest(protocol);
    }
    for (std::size_t place = 0; place < metrics.size(); ++place) {
        evaluation.figures[metrics[place]->key] = {all[place].value(), returning[place].value()};
    }
    const Turnout& mean = evaluation.turnout = meanOf(turnouts);
    evaluation.leadsWithReturning = protocol.split.method->cold != ColdSide::Users &&
                                    mean.newUsers * 10 > mean.judgedUsers && mean.newUsers < mean.judgedUsers;
    return evaluation;
}

} // namespace recscope
