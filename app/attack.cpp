#include "engine/analysis/field/attack.h"

#include "app/data_subcommand.h"
#include "app/result_output.h"

namespace recscope::app {
namespace {

std::string attackJson(const Pipeline& pipeline, const Attack& attack) {
    Json runs = Json::array();
    for (const AttackedRun& run : attack.runs) {
        Json json = runJson(run.named.run);
        json.update(Json{{"exposure_before", orNull(run.points.front().exposure)},
                         {"exposure_after", orNull(run.points.back().exposure)},
                         {"rating_shift", orNull(run.ratingShift)},
                         {"precision_change", orNull(run.precisionChange())}});
        for (const auto& [profiles, exposure, precision] : run.points) {
            json["curve"].push_back(
                {{"profiles", profiles}, {"exposure", orNull(exposure)}, {"precision", orNull(precision)}});
        }
        runs.push_back(std::move(json));
    }
    const AttackPlan& plan = attack.plan;
    Json json{{"item", plan.item},
              {"kind", fieldNamed(attackFields(), "kind").text(toFieldValue(plan.kind))},
              {"profiles", plan.profiles},
              {"filler", plan.filler},
              {"nuke", plan.nuke},
              {"audience", attack.audience}};
    json.update(resultsJson(pipeline, std::move(runs)));
    return jsonText(json) + '\n';
}

std::string attackCsv(const Attack& attack) {
    CsvWriter csv;
    for (const char* name : {"model", "rerank", "top", "profiles", "exposure", "precision", "rating_shift"}) {
        csv.text(name);
    }
    csv.endRow();
    for (const AttackedRun& run : attack.runs) {
        for (const auto& [profiles, exposure, precision] : run.points) {
            runCells(csv, run.named.run)
                .number(profiles)
                .number(exposure)
                .number(precision)
                .number(profiles == attack.plan.profiles ? run.ratingShift : std::nullopt)
                .endRow();
        }
    }
    return csv.take();
}

class AttackSubcommand final : public ModelSubcommand {
public:
    AttackSubcommand() : ModelSubcommand("attack", "Simulate a shilling attack on one item") {
        addRerank();
        addAll(attackFields(), plan_);
        option("--item").required = true;
        add("--curve", "", "Also evaluate with four smaller numbers of fake profiles", curve_);
    }

private:
    Output run(const Job& job) override {
        if (plan_.item.empty()) {
            throw UsageError(Text::tr("--item needs the id of the target item."));
        }
        const RunSet runSet = chosenRunSet();
        const Pipeline pipeline = openPipeline(SplitDefault::UseDefault, job.part(0, 20));
        const Attack made =
            attack(pipeline, runSet, plan_, curve_ ? AttackSteps::Curve : AttackSteps::Ends, job);
        requireAll(made.runs);
        Result result = recscope::resultOf(made, pipeline);
        if (curve_) {
            result.tables.push_back(tableOfCurves(result.charts.front()));
        }
        Output output = print(result, pipeline.dataset().notes);
        if (foldCount(pipeline.protocol().split) > 1) {
            output.notes.push_back(Text::tr("The attack is simulated on the first fold."));
        }
        if (format != Format::AsText) {
            output.result = format == Format::AsJson ? attackJson(pipeline, made) : attackCsv(made);
        }
        return output;
    }

    AttackPlan plan_;
    bool curve_ = false;
};

} // namespace

std::unique_ptr<Subcommand> makeAttack() {
    return std::make_unique<AttackSubcommand>();
}

} // namespace recscope::app
