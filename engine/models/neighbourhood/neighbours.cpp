#include "engine/models/neighbourhood/neighbours.h"

#include "engine/compute/parallel.h"

namespace recscope {

NeighbourLists findNeighbours(Index rows, const Job& job,
                              const std::function<NeighbourSearch()>& makeSearch) {
    std::vector<std::vector<Scored>> found(rows);
    inParallel(rows, job, [&](WorkQueue& queue) {
        const NeighbourSearch search = makeSearch();
        queue.forEach([&](Index row) {
            const std::span<const Scored> neighbours = search(row);
            found[row].assign(neighbours.begin(), neighbours.end());
        });
    });
    return joinedRows(std::move(found));
}

Parameter neighbourCountParameter(double defaultValue, Text help) {
    return {.key = "k",
            .label = Text::tr("Neighbours (k)"),
            .help = std::move(help),
            .type = ParameterType::Count,
            .stage = Stage::FitDepth,
            .defaultValue = defaultValue,
            .allowed = {1, 100'000},
            .grid = {2, 5, 10, 20, 40, 80, 160},
            .scale = Scale::Logarithmic};
}

Parameter neighbourhoodParameter(Neighbours defaultValue) {
    return {.key = "neighbourhood",
            .label = Text::tr("Neighbourhood of"),
            .help =
                Text::tr("“History” uses the k nearest neighbours of each item in the user's history. "
                         "“Candidate” uses those of each candidate item, and covers more of the catalogue."),
            .type = ParameterType::Choice,
            .defaultValue = static_cast<double>(defaultValue),
            .choices = {{"history", Text::tr("History")}, {"candidate", Text::tr("Candidate")}},
            .advanced = true};
}

Parameter weightedParameter() {
    return {.key = "weighted",
            .label = Text::tr("Weight by rating or count"),
            .help = Text::tr(
                "Weights each interaction by its rating or, if the data has no ratings, by ln(1 + count)."),
            .type = ParameterType::Flag,
            .stage = Stage::Rank,

            .advanced = true};
}

} // namespace recscope
