#include "app/data_subcommand.h"
#include "app/result_output.h"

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

class SimilarSubcommand final : public ModelSubcommand {
public:
    SimilarSubcommand() : ModelSubcommand("similar", "List the items most similar to an item", {"relevant"}) {
        option("--model").repeats = false;
        add("--item", "ID", "The item's id", item_).required = true;
    }

private:
    Output run(const Job& job) override {
        const FoldRun foldRun{{.model = parseRun(models.front()).model, .top = top}};
        requireSimilar(*foldRun.run.model.method);
        const Pipeline pipeline = openServing(job.part(0, 10));
        const Dataset& dataset = pipeline.dataset();
        const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
        const Index item = findItem(pipeline, *fold, item_);
        const std::vector<ExplainedItem> list = Explainer(pipeline, foldRun, job).similar(item);

        Output output{.notes = dataset.notes};
        if (format == Format::AsJson) {
            output.result =
                jsonText({{"item", item_}, {"items", listJson(list, dataset, Naming::Nobody)}}) + '\n';
        } else {
            output.result =
                format == Format::AsCsv ? similarCsv(list, *dataset.items) : listTable(list, *dataset.items);
        }
        if (list.empty()) {
            output.notes.push_back(foldRun.run.model.method->about.need == DataRequirement::Words &&
                                           fold->training->knows(item)
                                       ? Text::tr("This item shares no informative word with another item, "
                                                  "so the model finds no similar items.")
                                       : Text::tr("The model finds no similar items in the training set."));
        }
        return output;
    }

    std::string item_;
};

} // namespace

std::unique_ptr<Subcommand> makeSimilar() {
    return std::make_unique<SimilarSubcommand>();
}

} // namespace recscope::app
