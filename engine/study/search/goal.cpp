#include "engine/study/search/goal.h"

#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope {

bool Requirement::isMetBy(const Evaluation& evaluation) const {
    const std::optional<double> value = evaluation.leading(*metric);
    return value && margin(*value) >= 0;
}

Requirement parseRequirement(std::string_view text) {
    const std::size_t sign = text.find_first_of("<>");
    const bool hasSign = sign != std::string_view::npos && text.substr(sign + 1).starts_with('=');
    const std::string_view number = hasSign ? trimmed(text.substr(sign + 2)) : "";
    const bool percent = number.ends_with('%');
    const std::optional<double> bound =
        parseNumber(percent ? fmt::format("{}e-2", trimmed(number.substr(0, number.size() - 1))) : std::string(number));
    if (!bound) {
        throw UsageError(Text::tr("\"%1\" is not of the form METRIC>=X or METRIC<=X. In a shell, put it in quotes.")
                             .with(text));
    }
    const Metric& metric = findMetric(caseFolded(trimmed(text.substr(0, sign))));
    if (metric.unit == Unit::Share && (*bound < 0 || *bound > 1)) {
        throw UsageError(Text::tr("%1 is a share, so its bound is from 0 to 1, or from 0% to 100%.").with(metric.label));
    }
    return {&metric, text[sign] == '<', *bound};
}

std::string requirementText(const Requirement& requirement) {
    return fmt::format("{}{}{}", requirement.metric->key, requirement.isCeiling ? "<=" : ">=", requirement.bound);
}

Metrics Goal::metrics() const {
    Metrics all{metric};
    for (const Requirement& requirement : requirements) {
        all = joinedMetrics(all, std::array{requirement.metric});
    }
    return all;
}

std::optional<double> Goal::score(const Evaluation& evaluation) const {
    const std::optional<double> value = evaluation.leading(*metric);
    return value && seeksLowest ? -*value : value;
}

std::optional<double> Goal::shortfall(const Evaluation& evaluation) const {
    double sum = 0;
    for (const Requirement& requirement : requirements) {
        const std::optional<double> value = evaluation.leading(*requirement.metric);
        if (!value) {
            return std::nullopt;
        }
        sum += std::max(0.0, -requirement.margin(*value)) / (requirement.bound == 0 ? 1 : std::abs(requirement.bound));
    }
    return sum;
}

std::optional<Pick> pickTrial(const Goal& goal, std::span<const Run> trials, const Outcomes& outcomes) {
    std::optional<Pick> pick;
    std::pair<double, double> best;
    for (std::size_t trial = 0; trial < trials.size(); ++trial) {
        const Outcome* outcome = outcomes.find(trials[trial]);
        if (outcome == nullptr) {
            continue;
        }
        const std::optional<double> score = goal.score(outcome->evaluation);
        const std::optional<double> shortfall = goal.shortfall(outcome->evaluation);
        if (score && shortfall && (!pick || std::pair(-*shortfall, *score) > best)) {
            best = {-*shortfall, *score};
            pick = {trial, *shortfall == 0};
        }
    }
    return pick;
}

} // namespace recscope
