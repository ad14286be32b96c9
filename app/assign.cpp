#include "app/commands.h"
#include "app/json.h"
#include "app/text_table.h"
#include "engine/study/field/ab_groups.h"
#include "engine/text/csv_writer.h"
#include "ui/common/safe_save.h"

namespace recscope::app {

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
