#include "app/commands.h"
#include "app/json.h"
#include "app/table_output.h"
#include "app/text_table.h"
#include "engine/study/field/ab_groups.h"
#include "engine/text/csv_writer.h"
#include "ui/common/safe_save.h"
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

Output assignCommand(const Options& options, const Job& job) {
    const AbPlan& plan = options.abTest;
    std::vector<AbGroup> groups;
    try {
        groups = abGroups(chosenLineup(options), plan);
    } catch (const Error& error) {
        throw UsageError(error.text());
    }
    if (!options.split.empty() || !options.import.test.empty()) {
        throw UsageError(
            Text::tr("The groups' lists learn from all rows, so assign takes no --split or --test."));
    }
    const Pipeline pipeline = openPipeline(options, Unsplit::LearnFromAll, job.part(0, 10));
    refuseOverwritingInput("--out", options.out, pipeline.dataset());
    const Pipeline serving = pipeline.serving();
    ui::saveFile(options.out, groupListsCsv(serving, plan.salt, groups, job));
    const std::vector<std::size_t> sizes = groupSizes(serving, plan.salt, groups, job);
    Json json{{"file", options.out.string()}, {"salt", plan.salt}};
    TextTable table("llr");
    CsvWriter csv;
    table.addRow({"group", "run", "users"});
    csv.text("group").text("run").text("users").endRow();
    for (std::size_t place = 0; place < groups.size(); ++place) {
        const AbGroup& group = groups[place];
        json["groups"].push_back({{"name", group.name},
                                  {"run", group.named.name.english()},
                                  {"share", group.share},
                                  {"users", sizes[place]}});
        table.addRow({group.name, group.named.name.english(), std::to_string(sizes[place])});
        csv.text(group.name).text(group.named.name.english()).number(sizes[place]).endRow();
    }
    if (options.format == Format::Table) {
        return {table.text(), pipeline.dataset().notes};
    }
    return {options.format == Format::Json ? jsonText(json) + '\n' : csv.take(), pipeline.dataset().notes};
}

} // namespace recscope::app
