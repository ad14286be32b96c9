#include "app/commands.h"
#include "app/list_output.h"
#include "engine/text/csv_writer.h"

namespace recscope::app {
namespace {

std::string similarCsv(std::span<const ExplainedItem> list, const Entities& items) {
    CsvWriter csv;
    csv.text("rank").text("item").text("title").text("score").text("reason").endRow();
    for (const ExplainedItem& entry : list) {
        const Index item = entry.listed.item;
        csv.number(static_cast<double>(entry.modelRank)).text(items.ids[item]).text(items.title(item));
        csv.number(asWritten(entry.listed.score)).text(entry.headline.english()).endRow();
    }
    return csv.take();
}

} // namespace

Output similarCommand(const Options& options, const Job& job) {
    const Trial trial{{.model = parseRun(options.models.front()).model, .top = options.top}};
    requireSimilar(*trial.run.model.method);
    const Pipeline pipeline = openPipeline(options, Unsplit::LearnFromAll, job.part(0, 10));
    const Dataset& dataset = pipeline.dataset();
    const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
    const Index item = findItem(pipeline, *fold, options.item);
    const std::vector<ExplainedItem> list = Explainer(pipeline, trial, job).similar(item);

    Output output{.notes = dataset.notes};
    if (options.format == Format::Json) {
        output.result =
            jsonText({{"item", options.item}, {"items", listJson(list, dataset, Naming::Nobody)}}) + '\n';
    } else {
        output.result = options.format == Format::Csv ? similarCsv(list, *dataset.items)
                                                      : listTable(list, *dataset.items);
    }
    if (list.empty()) {
        output.notes.push_back(
            trial.run.model.method->about.need == Need::Words && fold->training->knows(item)
                ? Text::tr("This item has no telling word that another has, so the model finds none like it.")
                : Text::tr("The model finds no item like this one in the training rows."));
    }
    return output;
}

} // namespace recscope::app
