#include "engine/evaluation/split_export.h"

#include "engine/text/csv_writer.h"

#include <fmt/format.h>

namespace recscope {
namespace {

std::string pairsCsv(const Dataset& dataset, const Interactions& pairs, bool withCounts, const Job& job) {
    CsvWriter csv;
    csv.text("user").text("item");
    for (const auto& [name, wanted] :
         {std::pair("rating", dataset.hasRatings), {"count", withCounts}, {"timestamp", dataset.hasTimes}}) {
        if (wanted) {
            csv.text(name);
        }
    }
    csv.endRow();
    pairs.forEach([&](Index user, std::size_t position) {
        if (position % 65'536 == 0) {
            job.report(static_cast<double>(position) / static_cast<double>(pairs.size()));
        }
        csv.text(dataset.users->ids[user]).text(dataset.items->ids[pairs.column(position)]);
        if (const float rating = pairs.ratings()[position]; dataset.hasRatings) {
            csv.number(isRated(rating) ? std::optional(asWritten(rating)) : std::nullopt);
        }
        if (withCounts) {
            csv.number(asWritten(pairs.count(position)));
        }
        if (const Time time = pairs.times()[position]; dataset.hasTimes) {
            csv.number(time == noTime ? std::nullopt : std::optional(static_cast<double>(time) / 1000));
        }
        csv.endRow();
    });
    return csv.take();
}

} // namespace

std::vector<std::string> splitFileNames(const Pipeline& pipeline) {
    std::vector<std::string> names{"prepared.csv"};
    for (std::size_t fold = 1; fold <= pipeline.folds(); ++fold) {
        for (const char* side : {"train", "test"}) {
            names.push_back(pipeline.folds() == 1 ? fmt::format("{}.csv", side)
                                                  : fmt::format("{}-{}.csv", side, fold));
        }
    }
    return names;
}

std::string splitFileCsv(const Pipeline& pipeline, std::size_t place, const Job& job) {
    const std::shared_ptr<const PreparedData> prepared = pipeline.beforeSplit(job.part(0, 10));
    // Also for the first file, so that none is written if there is no split.
    const std::shared_ptr<const Fold> fold = pipeline.fold(place == 0 ? 0 : (place - 1) / 2, job.part(0, 10));
    job.begin(Text::tr("Writing the interactions"));
    const Interactions& side = place % 2 == 1 ? fold->training->byUser : fold->test;
    return pairsCsv(pipeline.dataset(), place == 0 ? prepared->pairs : side, prepared->pairs.hasCounts(),
                    job);
}

} // namespace recscope
