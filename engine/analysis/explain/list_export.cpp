#include "engine/analysis/explain/list_export.h"

#include "engine/compute/parallel.h"

namespace recscope {

std::vector<Index> usersOf(const Fold& fold) {
    std::vector<Index> users;
    for (Index user = 0; user < fold.test.rows(); ++user) {
        if (fold.training->byUser.length(user) + fold.test.length(user) > 0) {
            users.push_back(user);
        }
    }
    return users;
}

std::vector<std::string>
formatLists(const Pipeline& pipeline, const FoldRun& foldRun, std::size_t reasons, const Job& job,
            const std::function<std::string(Index user, std::span<const ExplainedItem> list)>& format,
            const std::function<bool(Index user)>& wanted) {
    const Explainer original(pipeline, foldRun, job.part(0, 2));
    std::vector<Index> users = usersOf(*pipeline.fold(foldRun.fold, job));
    std::erase_if(users, [&](Index user) { return wanted && !wanted(user); });
    const Job explaining = job.part(1, 2);
    explaining.begin(Text::tr("Explaining every list"));
    std::vector<std::string> formatted(users.size());
    inParallel(users.size(), explaining, [&](WorkQueue& queue) {
        Explainer explainer = original.forAnotherThread();
        queue.forEach([&](Index place) {
            const Index user = users[place];
            formatted[place] =
                format(user, explainer.list(Query::of(*explainer.fold().training, user), reasons));
        });
    });
    return formatted;
}

Text fullReason(const ExplainedItem& entry) {
    const bool moved = !entry.reasons.empty() && entry.reasons.back().kind == ContributionKind::Rerank;
    return moved ? Text::tr("%1. %2").with(entry.headline, entry.reasons.back().text) : entry.headline;
}

std::string listCsv(std::string_view user, std::span<const ExplainedItem> list, const Entities& items,
                    std::span<const std::string> leading) {
    CsvWriter csv;
    double rank = 0;
    for (const ExplainedItem& entry : list) {
        const Index item = entry.listed.item;
        std::ranges::for_each(leading, [&](const std::string& cell) { csv.text(cell); });
        csv.text(user).number(++rank).text(items.ids[item]).text(items.title(item));
        csv.number(asWritten(entry.listed.score)).text(fullReason(entry).english()).endRow();
    }
    return csv.take();
}

std::string allListsCsv(const Pipeline& pipeline, const FoldRun& foldRun, const Job& job) {
    const Dataset& dataset = pipeline.dataset();
    std::string csv(listCsvHeader);
    for (const std::string& rows :
         formatLists(pipeline, foldRun, 0, job, [&](Index user, std::span<const ExplainedItem> list) {
             return listCsv(dataset.users->ids[user], list, *dataset.items);
         })) {
        csv += rows;
    }
    return csv;
}

} // namespace recscope
