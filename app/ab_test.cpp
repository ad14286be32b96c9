#include "engine/analysis/field/ab_test.h"

#include "app/result_output.h"
#include "app/subcommand.h"
#include "engine/text/error.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

Output plannedSize(const AbPlan& plan, Format format) {
    const double users = sampleSizeForLift(plan.mean, plan.deviation, plan.lift);
    if (format == Format::AsText) {
        return {fmt::format("To detect a lift of {:g}% with 80% power at the 5% level, each of two groups "
                            "needs {:.0f} users.\n",
                            100 * plan.lift, users)};
    }
    return {format == Format::AsJson ? jsonText({{"lift", plan.lift}, {"users_needed", users}}) + '\n'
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
                     {"sizes_off", result.sampleRatioMismatch()},
                     {"sizes_p", result.sampleRatioP},
                     {"per_user", perUserWords.at(static_cast<std::size_t>(result.perUser))},
                     {"lift", result.lift},
                     {"users_needed", orNull(result.requiredSampleSize)}}) +
           '\n';
}

/// Its header was released before columns had keys.
std::string outcomesCsv(const Table& table) {
    const std::string csv = resultCsv({.tables = {table}});
    return std::string(
               "Group,Users,Users: planned share,Mean,Mean: low,Mean: high,Lift,Lift: low,Lift: high,p") +
           (table.rows > 2 ? ",Holm's p" : "") + csv.substr(csv.find('\n'));
}

class AbTestSubcommand final : public Subcommand {
public:
    AbTestSubcommand() : Subcommand("abtest", "Compare the groups of an A/B test, or plan its sample size") {
        addAll(abFields(), plan_, {"salt", "without"});
        addResources();
    }

private:
    Output run(const Job& job) override {
        if (plan_.log.file.data.empty() == (plan_.mean == 0)) {
            throw UsageError(Text::tr(
                "abtest needs either a LOG of outcomes to analyse, or --mean to plan the sample size."));
        }
        if (plan_.mean > 0) {
            return plannedSize(plan_, format);
        }
        const AbResult outcomes =
            analyse(readOutcomeLog(plan_.log, job), plan_.shares, plan_.lift, plan_.control);
        Result result = recscope::resultOf(outcomes);
        result.note = {};
        Output output = print(result, outcomes.notes);
        if (format != Format::AsText) {
            output.result =
                format == Format::AsJson ? outcomesJson(outcomes) : outcomesCsv(result.tables.front());
        }
        return output;
    }

    /// A mean of 0 stands for none.
    AbPlan plan_{.mean = 0};
};

} // namespace

std::unique_ptr<Subcommand> makeAbTest() {
    return std::make_unique<AbTestSubcommand>();
}

} // namespace recscope::app
