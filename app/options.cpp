#include "app/options.h"

#include "engine/import/import.h"
#include "engine/import/tag_file.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope::app {

Run chosenRun(const Options& options, std::string_view model) {
    Run run = parseRun(model, options.rerank, options.top);
    run.standIns = options.standIns;
    return run;
}

Lineup chosenLineup(const Options& options) {
    Lineup lineup;
    for (const std::string& model : options.models) {
        const Run run = chosenRun(options, model);
        lineup.runs.push_back({run, runName(run), static_cast<int>(lineup.runs.size())});
    }
    return lineup;
}

Pipeline openPipeline(const Options& options, Unsplit unsplit, const Job& job) {
    Protocol protocol{.filters = options.filters,
                      .relevant = options.relevant,
                      .minSupport = options.minSupport,
                      .categories = options.categories,
                      .seed = options.seed,
                      .target = options.target,
                      .repeats = options.repeats,
                      .served = unsplit == Unsplit::LearnFromAll};
    if (!options.split.empty()) {
        protocol.split =
            parseSplit(options.split); // Before the data is read, so that a typo is refused at once.
    }
    std::shared_ptr<const Dataset> dataset = importDataset(options.import, job);
    if (!options.tags.empty()) {
        Tags tags;
        readTagFile(options.tags, *dataset->items, job, options.import.encoding).addTo(tags);
        auto tagged = std::make_shared<Dataset>(*withTags(dataset, tags));
        tagged->files.push_back(options.tags);
        dataset = std::move(tagged);
    }
    if (!options.target.empty()) {
        static_cast<void>(dataset->markEvents({&options.target, 1}));
    }
    if (options.split.empty()) {
        const bool all = unsplit == Unsplit::LearnFromAll && options.import.test.empty();
        protocol.split = all ? noSplit() : defaultSplit(*dataset);
        protocol.withNewItems =
            all && (dataset->isItemsOnly() ||
                    std::ranges::any_of(
                        chosenRun(options, options.models.front()).models(),
                        [](const ModelSpec* model) { return model->method->about.need == Need::Words; }));
    }
    return {std::move(dataset), std::move(protocol)};
}

Metrics chosenMetrics(std::string_view names) {
    Metrics metrics;
    for (const std::string_view name : splitAtAny(names, ",")) {
        metrics = joinedMetrics(metrics, std::array{&findMetric(name)});
    }
    return metrics.empty() ? allMetrics() : metrics;
}

bool isInput(const std::filesystem::path& file, const Dataset& dataset) {
    return std::ranges::any_of(dataset.files, [&](const std::filesystem::path& path) {
        std::error_code missing;
        return equivalent(path, file, missing);
    });
}

void refuseOverwritingInput(std::string_view option, const std::filesystem::path& file,
                            const Dataset& dataset) {
    if (isInput(file, dataset)) {
        throw UsageError(Text::tr("%1 would overwrite %2, which is being read.").with(option, file.string()));
    }
}

Index findItem(const Pipeline& pipeline, const Fold& fold, std::string_view id) {
    const std::optional<Index> item = pipeline.dataset().items->find(id);
    if (!item) {
        throw Error(pipeline.dataset().items->withSuggestion(
            Text::tr("%1 has no item \"%2\".").with(pipeline.dataset().name, id), id));
    }
    if (std::ranges::count(fold.catalogue.items, *item) == 0) {
        throw Error(
            Text::tr("Item \"%1\" has no rows after the filters, so nothing is known of it.").with(id));
    }
    return *item;
}

} // namespace recscope::app
