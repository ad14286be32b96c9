#include "app/data_subcommand.h"

#include "engine/import/import.h"
#include "engine/import/tag_file.h"
#include "engine/text/strings.h"

namespace recscope::app {

DataSubcommand::DataSubcommand(std::string name, std::string summary, const std::set<std::string>& except)
    : Subcommand(std::move(name), std::move(summary)) {
    addAll(importFields(), source);
    option("DATA").required = true;
    add("--tags", "PATH", "A file of your own item tags, as exported from the window", tags_);
    addAll(filterFields(), protocol_.filters);
    add("--split", "SPEC", "A name with optional parameters, as name:key=value,... (see recscope models)",
        split)
        .excludes = {"--test"};
    addAll(protocolFields(), protocol_, except);
    addResources();
}

Pipeline DataSubcommand::openPipeline(SplitDefault unsplit, const Job& job, bool withNewItems) const {
    Protocol protocol = protocol_;
    // Before the data is read, so that a typo is refused at once.
    protocol.split = split.empty() ? noSplit() : parseSplit(split);
    std::shared_ptr<const Dataset> dataset = importDataset(source, job);
    if (!tags_.empty()) {
        Tags tags;
        readTagFile(tags_, *dataset->items, job, source.encoding).addTo(tags);
        auto tagged = std::make_shared<Dataset>(*withTags(dataset, tags));
        tagged->files.push_back(tags_);
        dataset = std::move(tagged);
    }
    if (!protocol.target.empty()) {
        static_cast<void>(dataset->markEvents({&protocol.target, 1}));
    }
    FoldUse use = unsplit == SplitDefault::LearnFromAll ? FoldUse::Serving : FoldUse::Evaluation;
    if (split.empty() && (use == FoldUse::Evaluation || !source.test.empty())) {
        protocol.split = defaultSplit(*dataset);
    } else if (split.empty() && (withNewItems || dataset->isItemsOnly())) {
        use = FoldUse::ServingNewItems;
    }
    return Pipeline(
        std::make_shared<const SplitFolds>(std::move(dataset), std::move(protocol), use, nullptr));
}

ModelSubcommand::ModelSubcommand(std::string name, std::string summary, const std::set<std::string>& except)
    : DataSubcommand(std::move(name), std::move(summary), except) {
    add("--model", "SPEC", "A model, as name:key=value,..., or a preset (see recscope models)", models)
        .required = true;
    for (const ColdStartRole& role : coldStartRoles()) {
        options.push_back({role.option, "SPEC", role.help.english(), [this, &role](const std::string& spec) {
                               coldStart.*role.member = role.parse(spec);
                           }});
    }
    options.push_back({"--top", "N", "Cut-off: the number of items in each list (default: 10)",
                       [this](const std::string& text) {
                           Parameter parameter = topParameter();
                           parameter.key = "--top";
                           top = static_cast<std::size_t>(parseValue(parameter, text));
                       }});
}

void ModelSubcommand::addRerank() {
    add("--rerank", "SPEC", "A name with optional parameters, as name:key=value,... (see recscope models)",
        rerank_);
}

Run ModelSubcommand::chosenRun(std::string_view model) const {
    Run chosen = parseRun(model, rerank_, top);
    chosen.coldStart = coldStart;
    return chosen;
}

RunSet ModelSubcommand::chosenRunSet() const {
    RunSet runSet;
    for (const std::string& model : models) {
        const Run chosen = chosenRun(model);
        runSet.runs.push_back({chosen, runName(chosen), static_cast<int>(runSet.runs.size())});
    }
    return runSet;
}

Pipeline ModelSubcommand::openServing(const Job& job) const {
    const auto readsWords = [](const ModelSpec* model) {
        return model->method->about.need == DataRequirement::Words;
    };
    return openPipeline(SplitDefault::LearnFromAll, job,
                        std::ranges::any_of(chosenRun(models.front()).models(), readsWords));
}

Metrics chosenMetrics(std::string_view names, bool repeats) {
    Metrics metrics;
    for (const std::string_view name : splitAtAny(names, ",")) {
        metrics = joinedMetrics(metrics, std::array{&findMetric(name)});
    }
    return metrics.empty() ? everyMetric(repeats) : metrics;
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
        throw UsageError(Text::tr("%1 would overwrite the input file %2.").with(option, file.string()));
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
            Text::tr("Item \"%1\" has no interactions after filtering, so the model knows nothing about it.")
                .with(id));
    }
    return *item;
}

} // namespace recscope::app
