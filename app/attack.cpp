#include "app/commands.h"
#include "app/result_output.h"
#include "app/text_table.h"
#include "ui/results/attack_views.h"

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
    Json json{{"item", plan.item},         {"kind", attackKindWords.at(static_cast<std::size_t>(plan.kind))},
              {"profiles", plan.profiles}, {"filler", plan.filler},
              {"nuke", plan.nuke},         {"audience", attack.audience}};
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

std::string attackTable(const Attack& attack) {
    TextTable table("lr");
    std::vector<std::string> header{"exposure with"};
    std::ranges::for_each(attack.runs.front().points, [&](const AttackedRun::Point& point) {
        header.push_back(std::to_string(point.profiles) + " profiles");
    });
    header.insert(header.end(), {"rating_shift", "precision_change"});
    table.addRow(header);
    for (const AttackedRun& run : attack.runs) {
        std::vector<std::string> row{run.named.name.english()};
        std::ranges::for_each(run.points, [&](const AttackedRun::Point& point) {
            row.push_back(fourDecimals(point.exposure));
        });
        row.insert(row.end(), {fourDecimals(run.ratingShift), fourDecimals(run.precisionChange())});
        table.addRow(row);
    }
    const ui::AttackViews views(attack);
    return printable(views.conclusion().toStdString()) + '\n' + views.legend().toStdString() + "\n\n" +
           table.text();
}

} // namespace

Output attackCommand(const Options& options, const Job& job) {
    if (options.attack.item.empty()) {
        throw UsageError(Text::tr("--item needs the id of the target."));
    }
    const Lineup lineup = chosenLineup(options);
    const Pipeline pipeline = openPipeline(options, Unsplit::UseDefault, job.part(0, 20));
    const Attack result =
        attack(pipeline, lineup, options.attack, options.curve ? AttackSteps::Curve : AttackSteps::Ends, job);
    requireAll(result.runs);
    Output output{.notes = pipeline.dataset().notes};
    output.notes.insert(output.notes.end(), result.notes.begin(), result.notes.end());
    if (foldCount(pipeline.protocol().split) > 1) {
        output.notes.push_back(Text::tr("The attack is on the first fold."));
    }
    if (options.format == Format::Table) {
        output.result = attackTable(result);
    } else {
        output.result = options.format == Format::Json ? attackJson(pipeline, result) : attackCsv(result);
    }
    return output;
}

} // namespace recscope::app
