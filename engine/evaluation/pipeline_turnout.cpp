#include "engine/evaluation/pipeline.h"

#include <algorithm>

namespace recscope {
namespace {

Ratio hitsOnNewItems(const JudgedLists& judged, const Training& training) {
    Ratio share;
    for (std::size_t row = 0; row < judged.users.size(); ++row) {
        for (const Index place : judged.hits[row]) {
            share += {training.popularity(judged.lists[row][place].item) == 0 ? 1.0 : 0.0, 1};
        }
    }
    return share;
}

/// The last candidate has the fewest rows.
bool lacksNewItems(const Run& run, const Fold& fold) {
    return (run.standIns.items || run.model.method->about.need == Need::Words) &&
           !fold.training->knows(fold.catalogue.candidates.back());
}

} // namespace

Text Pipeline::caveat(const Trial& trial, const Job& job) const {
    std::vector<Text> caveats;
    for (const ModelSpec* spec : trial.run.models()) {
        if (spec->method->has<Remarking>()) {
            caveats.push_back(model({{*spec}, trial.fold}, job)->as<Remarking>()->remark());
        } else if (spec->method->caveat != nullptr) {
            caveats.push_back(spec->method->caveat(*fold(trial.fold, job)->training));
        }
    }
    if (trial.run.model.method->has<RatingPredictor>()) {
        if (const std::shared_ptr<const Training> training = fold(trial.fold, job)->training;
            training->lowestRating == training->highestRating) {
            caveats.push_back(Text::tr("Every rating in the training set is %1, and so is every prediction. "
                                       "RMSE and MAE then say nothing about the model.")
                                  .with(training->lowestRating));
        }
    }
    std::erase_if(caveats, [](const Text& text) { return text.empty(); });
    return Text::joined(std::move(caveats), " ");
}

std::shared_ptr<const Turnout> Pipeline::turnout(const Trial& trial, const Job& job) const {
    require(trial.run);
    return cache().obtain<Turnout>(listsKey(trial, {}).with("turnout"), job, [&] {
        const std::shared_ptr<const Fold> rows = fold(trial.fold, job.part(0, 10));
        const std::shared_ptr<const JudgedLists> judged = rows->judged.empty() ? nullptr : lists(trial, job);
        Turnout counts{.judgedUsers = rows->judged.size(),
                       .lacksNewItems = lacksNewItems(trial.run, *rows),
                       .sample = rows->sample,
                       .caveat = caveat(trial, job)};
        for (std::size_t row = 0; row < rows->judged.size(); ++row) {
            const bool isNew = rows->training->byUser.length(rows->judged[row]) == 0;
            const Ratio fallback{
                static_cast<double>(std::ranges::count_if(judged->lists[row], &Listed::fallback)),
                static_cast<double>(judged->lists.length(row))};
            counts.fallbackPlaces += fallback;
            counts.returningFallbackPlaces += isNew ? Ratio{} : fallback;
            counts.newUsers += isNew ? 1 : 0;
            counts.hits += judged->hits.length(row);
            counts.returningHits += isNew ? 0 : judged->hits.length(row);
        }
        if (judged && protocol().split.method->cold != ColdSide::Items) {
            counts.hitsOnNewItems = hitsOnNewItems(*judged, *rows->training);
        }
        if (counts.newUsers > 0) {
            addInterviewed(counts, trial, job);
        }
        return counts;
    });
}

void Pipeline::addInterviewed(Turnout& turnout, const Trial& trial, const Job& job) const {
    const std::optional<Run> control = controlRunOf(trial.run);
    if (!control) {
        return;
    }
    const std::shared_ptr<const Fold> rows = fold(trial.fold, job);
    for (const auto& [each, sum] : {std::pair(trial, &turnout.interviewed),
                                    {Trial{*control, trial.fold}, &turnout.interviewedByPopular}}) {
        const std::shared_ptr<const Measurement> precision = measurement(each, findMetric("precision"), job);
        for (std::size_t row = 0; row < rows->judged.size(); ++row) {
            *sum += rows->training->byUser.length(rows->judged[row]) == 0 ? precision->perUser[row] : Ratio();
        }
    }
}

} // namespace recscope
