#include "engine/analysis/plans.h"

#include "engine/text/error.h"

#include <numeric>

namespace recscope {
namespace {

Parameter stylesParameter(std::string key) {
    return {.key = std::move(key), .type = ParameterType::Count, .allowed = {0, 1000}};
}

Fields<OutcomeSource> outcomeFields() {
    Fields<ImportOptions> file{
        field(&ImportOptions::data, {.key = "log", .help = Text::tr("A table of group, user and outcome.")},
              {.option = "LOG"}),
        field(&ImportOptions::columns,
              {.key = "columns",
               .help = Text::tr(
                   "The columns' roles, by name or by number from 1: group=A,user=B,outcome=C,event=D.")})};
    file.front().defaultValue = std::string();
    file.insert(file.end(), tableFields().begin(), tableFields().end());
    return within(
        &OutcomeSource::file, file,
        {field(&OutcomeSource::event,
               {.key = "target", .help = Text::tr("In a log of events, only this event has an outcome.")},
               {.placeholder = "EVENT"}),
         field(&OutcomeSource::perUser,
               {.key = "per_user",
                .help = Text::tr("Whether a user's outcome is the sum or the mean of their rows. By default, "
                                 "amounts and events are summed, and rates averaged."),
                .choices = {{"mean"}, {"sum"}}},
               {.option = "--outcome"})});
}

} // namespace

const Fields<ReplayPlan>& replayFields() {
    static const Fields<ReplayPlan> fields{
        field(&ReplayPlan::by,
              {.key = "by",
               .label = Text::tr("Divide by"),
               .help = Text::tr("Periods can hold equal numbers of interactions, or be calendar weeks or "
                                "months. The calendar then sets their number."),
               .choices = {{"count", Text::tr("Equal size")},
                           {"week", Text::tr("Week")},
                           {"month", Text::tr("Month")}}}),
        field(&ReplayPlan::periods,
              {.key = "periods",
               .label = Text::tr("Periods"),
               .help = Text::tr("The interactions are sorted by time and divided into this many periods of "
                                "equal size. More periods show finer changes, but each has fewer hits."),
               .allowed = {2, 200},
               .grid = {2, 5, 10, 20, 30},
               .overruledBy = {"by"}}),
        field(&ReplayPlan::refit,
              {.key = "refit",
               .label = Text::tr("Retraining interval"),
               .help = Text::tr("The number of periods between retrainings. In between, the model and the "
                                "fallback stay fixed while user histories keep growing. A longer interval "
                                "shows the cost of an outdated model."),
               .allowed = {1, 200},
               .grid = {1, 3, 10}})};
    return fields;
}

const Fields<AttackPlan>& attackFields() {
    static const Fields<AttackPlan> fields{
        field(&AttackPlan::item, {.key = "item", .help = Text::tr("The target item's id.")}),
        field(&AttackPlan::kind,
              {.key = "kind",
               .label = Text::tr("Attack model"),
               .help = Text::tr("How filler items are chosen and rated. “Bandwagon” rates the most popular "
                                "items near their mean ratings. “Average” does the same with random items, "
                                "and “Random” rates random items near the global mean."),
               .choices = {{"bandwagon", Text::tr("Bandwagon")},
                           {"average", Text::tr("Average")},
                           {"random", Text::tr("Random")}}}),
        field(&AttackPlan::profiles,
              {.key = "profiles",
               .label = Text::tr("Fake profiles"),
               .help = Text::tr("The maximum number of fake users to add. A more robust model needs more of "
                                "them before the target's exposure changes."),
               .allowed = {1, 100'000},
               .grid = {10, 50, 200, 1000, 5000},
               .scale = Scale::Logarithmic}),
        field(&AttackPlan::filler,
              {.key = "filler",
               .label = Text::tr("Filler items"),
               .help = Text::tr("How many items each fake profile contains besides the target. More filler "
                                "items link it to more users, but each link is weaker."),
               .allowed = {0, 1000},
               .grid = {1, 3, 10, 30, 100},
               .scale = Scale::Logarithmic}),
        field(&AttackPlan::nuke,
              {.key = "nuke",
               .label = Text::tr("Nuke attack (lowest rating)"),
               .help = Text::tr(
                   "The fake profiles give the target the lowest rating in place of the highest.")})};
    return fields;
}

const Fields<SurveyPlan>& surveyFields() {
    static const Fields<SurveyPlan> fields{field(&SurveyPlan::styles, stylesParameter("styles")),
                                           field(&SurveyPlan::responses, {.key = "responses"})};
    return fields;
}

const Fields<AbPlan>& abFields() {
    static const Fields<AbPlan> fields = within(
        &AbPlan::log, outcomeFields(),
        {field(&AbPlan::salt,
               {.key = "salt",
                .label = Text::tr("Salt"),
                .help = Text::tr("Users are assigned to groups by a hash of this text and their id. Keep it "
                                 "fixed during a test, and change it for the next one.")}),
         field(&AbPlan::without, stylesParameter("without")),
         field(&AbPlan::shares,
               {.key = "shares",
                .label = Text::tr("Planned shares (control first)"),
                .help = Text::tr("Each group's share of the users, as in 90,10. By default they are equal."),
                .allowed = {1e-6, 1e9}},
               {.placeholder = "A,B", .example = Text::tr("equal, or e.g. 90, 10")}),
         field(&AbPlan::mean, {.key = "mean",
                               .label = Text::tr("Baseline mean"),
                               .help = Text::tr("The current mean outcome per user: a rate such as 0.1, or "
                                                "an amount of money. A rarer outcome needs more users."),
                               .allowed = {1e-9, 1e12}}),
         field(&AbPlan::deviation,
               {.key = "deviation",
                .label = Text::tr("Standard deviation"),
                .help = Text::tr("The standard deviation of the outcome across users. Leave it empty for a "
                                 "yes/no outcome. A larger value needs more users."),
                .allowed = {1e-9, 1e12}}),
         field(&AbPlan::lift,
               {.key = "lift",
                .label = Text::tr("Minimum detectable effect"),
                .help = Text::tr("The smallest relative lift that the test should detect: 0.05 means 5% "
                                 "above the baseline mean. Halving it takes four times as many users."),
                .allowed = {0.0001, 1},
                .grid = {0.01, 0.02, 0.05, 0.1, 0.2, 0.5},
                .scale = Scale::Logarithmic}),
         field(&AbPlan::control,
               {.key = "control",
                .help = Text::tr("The control group. By default, the one with a name such as control or old, "
                                 "or else the first.")},
               {.placeholder = "GROUP"})});
    return fields;
}

std::vector<double> sharesFor(std::size_t groups, std::span<const double> given) {
    if (!given.empty() && given.size() != groups) {
        throw Error(Text::tr("There are %1 groups but %2 shares. Give one share per group, starting with the "
                             "control, or give none.")
                        .with(groups, given.size()));
    }
    std::vector<double> shares =
        given.empty() ? std::vector<double>(groups, 1) : std::vector(given.begin(), given.end());
    const double sum = std::reduce(shares.begin(), shares.end());
    std::ranges::for_each(shares, [sum](double& share) { share /= sum; });
    return shares;
}

} // namespace recscope
