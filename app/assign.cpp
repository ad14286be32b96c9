#include "app/data_subcommand.h"
#include "app/result_output.h"
#include "engine/analysis/field/ab_groups.h"
#include "engine/compute/files.h"

namespace recscope::app {
namespace {

class AssignSubcommand final : public ModelSubcommand {
public:
    AssignSubcommand()
        : ModelSubcommand("assign", "Assign users to A/B test groups, and write each group's lists",
                          {"relevant"}) {
        option("--model").help = "The model for one group; the first is the control";
        addRerank();
        add(fieldNamed(abFields(), "salt"), plan_).required = true;
        add(fieldNamed(abFields(), "shares"), plan_);
        add("--out", "PATH", "The CSV file to write", out_).required = true;
    }

private:
    Output run(const Job& job) override {

        std::vector<AbGroup> groups;
        try {
            groups = abGroups(chosenRunSet(), plan_);
        } catch (const Error& error) {
            throw UsageError(error.text());
        }
        if (!split.empty() || !source.test.empty()) {
            throw UsageError(Text::tr("The groups' lists are trained on all interactions, so assign does not "
                                      "accept --split or --test."));
        }
        const Pipeline pipeline = openServing(job.part(0, 10));
        refuseOverwritingInput("--out", out_, pipeline.dataset());
        const Pipeline serving = servingOf(pipeline);
        saveFile(out_, groupListsCsv(serving, plan_.salt, groups, job));
        const std::vector<std::size_t> sizes = groupSizes(serving, plan_.salt, groups, job);
        Json json{{"file", out_.string()}, {"salt", plan_.salt}};
        for (std::size_t place = 0; place < groups.size(); ++place) {
            const AbGroup& group = groups[place];
            json["groups"].push_back({{"name", group.name},
                                      {"run", group.named.name.english()},
                                      {"share", group.share},
                                      {"users", sizes[place]}});
        }
        const TableRows rows(groups);
        const Table table{
            .rows = groups.size(),
            .columns = {{.key = "group", .title = "group", .text = rows(&AbGroup::name)},
                        {.key = "run", .title = "run", .text = rows([](const AbGroup& group) {
                                                           return group.named.name;
                                                       })},
                        keyed("users", countColumn("users", 0, TableRows(sizes)(std::identity())))}};
        return format == Format::AsJson ? Output{jsonText(json) + '\n', pipeline.dataset().notes}
                                        : print({.tables = {table}}, pipeline.dataset().notes);
    }

    AbPlan plan_;
    std::filesystem::path out_;
};

} // namespace

std::unique_ptr<Subcommand> makeAssign() {
    return std::make_unique<AssignSubcommand>();
}

} // namespace recscope::app
