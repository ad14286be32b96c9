#include "engine/evaluation/goal.h"

#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <numeric>

namespace recscope {

Constraint parseConstraint(std::string_view text) {
    const std::size_t sign = text.find_first_of("<>");
    const bool hasSign = sign != std::string_view::npos && text.substr(sign + 1).starts_with('=');
    const std::string_view number = hasSign ? trimmed(text.substr(sign + 2)) : "";
    const bool percent = number.ends_with('%');
    const std::optional<double> bound = parseNumber(
        percent ? fmt::format("{}e-2", trimmed(number.substr(0, number.size() - 1))) : std::string(number));
    if (!bound) {
        throw UsageError(
            Text::tr("\"%1\" is not of the form METRIC>=X or METRIC<=X. In a shell, put it in quotes.")
                .with(text));
    }
    const Metric& metric = findMetric(caseFolded(trimmed(text.substr(0, sign))));
    if (metric.unit == Unit::Share && (*bound < 0 || *bound > 1)) {
        throw UsageError(
            Text::tr("%1 is a share, so its bound is from 0 to 1, or from 0% to 100%.").with(metric.label));
    }
    return {&metric, text[sign] == '<', *bound};
}

std::string constraintText(const Constraint& constraint) {
    return fmt::format("{}{}{}", constraint.metric->key,
                       constraint.isUpperBound ? "<=" : ">=", constraint.bound);
}

Metrics Goal::metrics() const {
    Metrics all{metric};
    for (const Constraint& constraint : constraints) {
        all = joinedMetrics(all, std::array{constraint.metric});
    }
    return all;
}

std::optional<TrialScore> Goal::trialScore(const Evaluation& evaluation) const {
    if (!std::ranges::all_of(metrics(),
                             [&](const Metric* each) { return evaluation.value(*each).has_value(); })) {
        return std::nullopt;
    }
    TrialScore trialScore{.score = *evaluation.value(*metric) * (seeksLowest ? -1 : 1)};
    for (const Constraint& constraint : constraints) {
        const double margin = constraint.margin(*evaluation.value(*constraint.metric));
        trialScore.nearness +=
            std::min(0.0, margin) / (constraint.bound == 0 ? 1 : std::abs(constraint.bound));
    }
    return trialScore;
}

bool Goal::isMetBy(const Evaluation& evaluation) const {
    const std::optional<TrialScore> reached = trialScore(evaluation);
    return reached && reached->nearness == 0;
}

std::vector<std::size_t> rankedTrials(const Goal& goal, std::span<const Run> trials,
                                      const Outcomes& outcomes) {
    std::vector<std::optional<TrialScore>> trialScores;
    for (const Run& run : trials) {
        const Outcome* outcome = outcomes.find(run);
        trialScores.push_back(outcome != nullptr ? goal.trialScore(outcome->evaluation) : std::nullopt);
    }
    std::vector<std::size_t> places(trialScores.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater<>(), [&](std::size_t place) { return trialScores[place]; });
    return places;
}

std::optional<BestTrial> bestTrial(const Goal& goal, std::span<const Run> trials, const Outcomes& outcomes) {
    const std::vector<std::size_t> ranked = rankedTrials(goal, trials, outcomes);
    const Outcome* best = ranked.empty() ? nullptr : outcomes.find(trials[ranked.front()]);
    if (best == nullptr || !goal.trialScore(best->evaluation)) {
        return std::nullopt;
    }
    return BestTrial{ranked.front(), goal.isMetBy(best->evaluation)};
}

} // namespace recscope
