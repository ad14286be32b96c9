#include "engine/evaluation/pipeline.h"

#include <algorithm>

namespace recscope {
namespace {

Ratio hitsOnNewItems(const TestLists& testLists, const Training& training) {
    Ratio share;
    for (std::size_t row = 0; row < testLists.cases.size(); ++row) {
        for (const Index place : testLists.hits[row]) {
            share += {training.popularity(testLists.lists[row][place].item) == 0 ? 1.0 : 0.0, 1};
        }
    }
    return share;
}

/// The last candidate has the fewest rows.
bool lacksNewItems(const Run& run, const Fold& fold) {
    return (run.coldStart.items || run.model.method->about.need == DataRequirement::Words) &&
           !fold.training->knows(fold.catalogue.candidates.back());
}

} // namespace

Text Pipeline::warning(const FoldRun& foldRun, const Job& job) const {
    std::vector<Text> warnings;
    for (const ModelSpec* spec : foldRun.run.models()) {
        if (spec->method->has<Remarking>()) {
            warnings.push_back(model({{*spec}, foldRun.fold}, job)->as<Remarking>()->remark());
        } else if (spec->method->warning != nullptr) {
            warnings.push_back(spec->method->warning(*fold(foldRun.fold, job)->training));
        }
    }
    if (foldRun.run.model.method->has<RatingPredictor>()) {
        if (const std::shared_ptr<const Training> training = fold(foldRun.fold, job)->training;
            training->lowestRating == training->highestRating) {
            warnings.push_back(Text::tr("Every rating in the training set is %1, and so is every prediction. "
                                        "RMSE and MAE then say nothing about the model.")
                                   .with(training->lowestRating));
        }
    }
    std::erase_if(warnings, [](const Text& text) { return text.empty(); });
    return Text::joined(std::move(warnings), " ");
}

std::shared_ptr<const EvaluationCounts> Pipeline::counts(const FoldRun& foldRun, const Job& job) const {
    require(foldRun.run);
    return cache().obtain<EvaluationCounts>(listsKey(foldRun, {}).with("turnout"), job, [&] {
        const std::shared_ptr<const Fold> rows = fold(foldRun.fold, job.part(0, 10));
        const std::shared_ptr<const TestLists> testLists =
            rows->testUsers.empty() ? nullptr : lists(foldRun, job);
        EvaluationCounts counts{.testUsers = rows->testUsers.size(),
                                .cases = rows->testCases().size(),
                                .lacksNewItems = lacksNewItems(foldRun.run, *rows),
                                .sample = rows->sample,
                                .warning = warning(foldRun, job)};
        for (std::size_t row = 0; row < counts.cases; ++row) {
            const bool isNew = !rows->hasHistory(rows->testCases()[row]);
            const Ratio fallback{
                static_cast<double>(std::ranges::count_if(testLists->lists[row], &RankedItem::fallback)),
                static_cast<double>(testLists->lists.length(row))};
            counts.fallbackPlaces += fallback;
            counts.returningFallbackPlaces += isNew ? Ratio{} : fallback;
            counts.newUsers += isNew ? 1 : 0;
            counts.hits += testLists->hits.length(row);
            counts.returningHits += isNew ? 0 : testLists->hits.length(row);
        }
        if (testLists && protocol().split.method->cold != ColdSide::Items) {
            counts.hitsOnNewItems = hitsOnNewItems(*testLists, *rows->training);
        }
        if (counts.newUsers > 0) {
            addInterviewed(counts, foldRun, job);
        }
        return counts;
    });
}

void Pipeline::addInterviewed(EvaluationCounts& counts, const FoldRun& foldRun, const Job& job) const {
    const std::optional<Run> control = controlRunOf(foldRun.run);
    if (!control) {
        return;
    }
    const std::shared_ptr<const Fold> rows = fold(foldRun.fold, job);
    for (const auto& [each, sum] : {std::pair(foldRun, &counts.interviewed),
                                    {FoldRun{*control, foldRun.fold}, &counts.interviewedByPopular}}) {
        const std::shared_ptr<const Measurement> precision = measurement(each, findMetric("precision"), job);
        for (std::size_t row = 0; row < rows->testUsers.size(); ++row) {
            *sum +=
                rows->training->byUser.length(rows->testUsers[row]) == 0 ? precision->perUser[row] : Ratio();
        }
    }
}

} // namespace recscope
