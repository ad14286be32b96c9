#include "app/commands.h"
#include "app/json.h"
#include "app/table_output.h"
#include "app/text_table.h"
#include "ui/results/ab_views.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

Output plannedSize(const Options& options) {
    const AbPlan& plan = options.abTest;
    const double users = usersForLift(*options.plannedMean, plan.deviation, plan.lift);
    if (options.format == Format::Table) {
        return {fmt::format(
            "To see a lift of {:g}% with 80% power at the 5% level, each of two groups needs {:.0f} users.\n",
            100 * plan.lift, users)};
    }
    return {options.format == Format::Json ? jsonText({{"lift", plan.lift}, {"users_needed", users}}) + '\n'
                                           : fmt::format("lift,users_needed\n{},{}\n", plan.lift, users)};
}

std::string outcomesJson(const AbResult& result) {
    Json groups = Json::array();
    for (const AbResult::Group& group : result.groups) {
        groups.push_back(
            {{"name", group.name},
             {"users", group.users.count()},
             {"rows", group.rows},
             {"planned_share", group.plannedShare},
             {"mean", group.users.mean()},
             {"mean_interval", intervalJson(group.meanInterval)},
             {"lift", orNull(group.lift)},
             {"interval", intervalJson(group.liftInterval)},
             {"difference", group.difference ? Json(group.difference->value) : Json()},
             {"difference_interval", intervalJson(group.difference.value_or(Difference()).interval)},
             {"p", orNull(group.difference.value_or(Difference()).p)},
             {"p_holm", orNull(group.corrected.value_or(Difference()).p)}});
    }
    return jsonText({{"groups", groups},
                     {"sizes_off", result.sizesOff()},
                     {"sizes_p", result.sizesP},
                     {"per_user", perUserWords.at(static_cast<std::size_t>(result.perUser))},
                     {"lift", result.lift},
                     {"users_needed", orNull(result.usersNeeded)}}) +
           '\n';
}

} // namespace

Output abTestCommand(const Options& options, const Job& job) {
    const AbPlan& plan = options.abTest;
    if (plan.log.file.data.empty() != options.plannedMean.has_value()) {
        throw UsageError(
            Text::tr("abtest needs either a LOG of outcomes or, to plan a test's size, --mean."));
    }
    if (options.plannedMean) {
        return plannedSize(options);
    }
    const AbResult result = analyse(readOutcomeLog(plan.log, job), plan.shares, plan.lift, plan.control);
    const ui::AbViews views(result);
    Output output{options.format == Format::Json ? outcomesJson(result)
                                                 : tableText(views.table(), options.format),
                  result.notes};
    if (options.format == Format::Table) {
        output.result = fmt::format("{}\n{}\n\n{}", printable(views.conclusion().toStdString()),
                                    printable(views.legend().toStdString()), output.result);
    }
    for (const QString& caution : views.cautions()) {
        output.notes.push_back(Text::verbatim(caution.toStdString()));
    }
    return output;
}

} // namespace recscope::app
