#include "engine/evaluation/goal.h"

#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <numeric>

namespace recscope {

Requirement parseRequirement(std::string_view text) {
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

std::string requirementText(const Requirement& requirement) {
    return fmt::format("{}{}{}", requirement.metric->key,
                       requirement.isCeiling ? "<=" : ">=", requirement.bound);
}

Metrics Goal::metrics() const {
    Metrics all{metric};
    for (const Requirement& requirement : requirements) {
        all = joinedMetrics(all, std::array{requirement.metric});
    }
    return all;
}

std::optional<Merit> Goal::merit(const Evaluation& evaluation) const {
    if (!std::ranges::all_of(metrics(),
                             [&](const Metric* each) { return evaluation.leading(*each).has_value(); })) {
        return std::nullopt;
    }
    Merit merit{.score = *evaluation.leading(*metric) * (seeksLowest ? -1 : 1)};
    for (const Requirement& requirement : requirements) {
        const double margin = requirement.margin(*evaluation.leading(*requirement.metric));
        merit.nearness += std::min(0.0, margin) / (requirement.bound == 0 ? 1 : std::abs(requirement.bound));
    }
    return merit;
}

bool Goal::isMetBy(const Evaluation& evaluation) const {
    const std::optional<Merit> reached = merit(evaluation);
    return reached && reached->nearness == 0;
}

std::vector<std::size_t> rankedTrials(const Goal& goal, std::span<const Run> trials,
                                      const Outcomes& outcomes) {
    std::vector<std::optional<Merit>> merits;
    for (const Run& run : trials) {
        const Outcome* outcome = outcomes.find(run);
        merits.push_back(outcome != nullptr ? goal.merit(outcome->evaluation) : std::nullopt);
    }
    std::vector<std::size_t> places(merits.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater<>(), [&](std::size_t place) { return merits[place]; });
    return places;
}

std::optional<Pick> pickTrial(const Goal& goal, std::span<const Run> trials, const Outcomes& outcomes) {
    const std::vector<std::size_t> ranked = rankedTrials(goal, trials, outcomes);
    const Outcome* best = ranked.empty() ? nullptr : outcomes.find(trials[ranked.front()]);
    if (best == nullptr || !goal.merit(best->evaluation)) {
        return std::nullopt;
    }
    return Pick{ranked.front(), goal.isMetBy(best->evaluation)};
}

} // namespace recscope
