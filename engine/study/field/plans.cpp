#include "engine/study/field/plans.h"

#include "engine/text/strings.h"

#include <numeric>

namespace recscope {

const Parameter& periodsParameter() {
    static const Parameter periods{.key = "periods",
                                   .label = Text::tr("Periods"),
                                   .help =
                                       Text::tr("The rows are cut by time into so many parts of equal size. "
                                                "More show finer changes, with fewer hits in each."),
                                   .type = ParameterType::Count,
                                   .initial = 10,
                                   .allowed = {2, 200},
                                   .grid = {2, 5, 10, 20, 30}};
    return periods;
}

const Parameter& refitParameter() {
    static const Parameter refit{.key = "refit",
                                 .label = Text::tr("Periods between fits"),
                                 .help =
                                     Text::tr("In between, the model and the fallback are frozen, while "
                                              "histories are current. More shows what a stale model costs."),
                                 .type = ParameterType::Count,
                                 .initial = 1,
                                 .allowed = {1, 200},
                                 .grid = {1, 3, 10}};
    return refit;
}

const Parameter& attackKindParameter() {
    static const Parameter kind{
        .key = "kind",
        .label = Text::tr("Kind of profile"),
        .help = Text::tr("Bandwagon rates the most popular items around their means. Average draws items "
                         "evenly, and Random also rates them around the mean of all."),
        .type = ParameterType::Choice,
        .choices = {{attackKindWords[0], Text::tr("Bandwagon")},
                    {attackKindWords[1], Text::tr("Average")},
                    {attackKindWords[2], Text::tr("Random")}}};
    return kind;
}

const Parameter& profilesParameter() {
    static const Parameter profiles{
        .key = "profiles",
        .label = Text::tr("Fake profiles"),
        .help = Text::tr(
            "The most fake users that are added. A robust model needs many before the target moves."),
        .type = ParameterType::Count,
        .initial = 200,
        .allowed = {1, 100'000},
        .grid = {10, 50, 200, 1000, 5000},
        .scale = Scale::Logarithmic};
    return profiles;
}

const Parameter& fillerParameter() {
    static const Parameter filler{.key = "filler",
                                  .label = Text::tr("Other items in each"),
                                  .help = Text::tr("How many items a fake user has beside the target. More "
                                                   "link it to more users, and each more weakly."),
                                  .type = ParameterType::Count,
                                  .initial = 10,
                                  .allowed = {0, 1000},
                                  .grid = {1, 3, 10, 30, 100},
                                  .scale = Scale::Logarithmic};
    return filler;
}

const Parameter& plannedMeanParameter() {
    static const Parameter mean{
        .key = "mean",
        .label = Text::tr("A user's mean outcome"),
        .help = Text::tr(
            "What it is today: a rate such as 0.1, or an amount of money. A rarer outcome needs more users."),
        .allowed = {1e-9, 1e12}};
    return mean;
}

const Parameter& plannedDeviationParameter() {
    static const Parameter deviation{.key = "deviation",
                                     .label = Text::tr("Its deviation over users"),
                                     .help = Text::tr("Leave it empty for an outcome that is yes or no for "
                                                      "each user. A wider spread needs more users."),
                                     .allowed = {1e-9, 1e12}};
    return deviation;
}

const Parameter& plannedLiftParameter() {
    static const Parameter lift{
        .key = "lift",
        .label = Text::tr("Lift to be seen"),
        .help =
            Text::tr("As a share of the mean: 0.05 is 5% more. Half the lift needs four times the users."),
        .allowed = {0.0001, 1},
        .grid = {0.01, 0.02, 0.05, 0.1, 0.2, 0.5},
        .scale = Scale::Logarithmic};
    return lift;
}

std::vector<double> sharesFor(std::size_t groups, std::span<const double> given) {
    if (!given.empty() && given.size() != groups) {
        throw Error(
            Text::tr(
                "There are %1 groups and %2 shares. Give one share for each, the control's first, or none.")
                .with(groups, given.size()));
    }
    std::vector<double> shares =
        given.empty() ? std::vector<double>(groups, 1) : std::vector(given.begin(), given.end());
    const double sum = std::reduce(shares.begin(), shares.end());
    std::ranges::for_each(shares, [sum](double& share) { share /= sum; });
    return shares;
}

std::vector<double> parseShares(std::string_view text) {
    std::vector<double> shares;
    for (const std::string_view word : splitAtAny(text, ",;/:% ")) {
        shares.push_back(parseValue({.key = "A share", .allowed = allowedGroupShares}, word));
    }
    return shares;
}

} // namespace recscope
