#include "engine/study/evaluation.h"

#include "engine/text/error.h"

#include <algorithm>
#include <chrono>

namespace recscope {
namespace {

template <typename Work>
auto timed(double& seconds, Work work) {
    const auto start = std::chrono::steady_clock::now();
    auto result = work();
    seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

void addTo(Ratio& mean, std::optional<double> value) {
    mean.numerator += value.value_or(0);
    mean.denominator += value ? 1 : 0;
}

/// Counts users and hits over the folds.
class Audience {
public:
    explicit Audience(Index users) : judged_(users), new_(users) {}

    void add(const JudgedLists& lists, const Training& training, Evaluation& evaluation) {
        for (std::size_t row = 0; row < lists.users.size(); ++row) {
            const Index user = lists.users[row];
            const bool isNew = training.byUser.length(user) == 0;
            evaluation.judgedUsers += judged_[user] ? 0U : 1U;
            evaluation.newUsers += isNew && !new_[user] ? 1U : 0U;
            evaluation.hits += lists.hits.length(row);
            evaluation.returningHits += isNew ? 0 : lists.hits.length(row);
            judged_[user] = true;
            new_[user] = new_[user] || isNew;
        }
    }

private:
    std::vector<bool> judged_;
    std::vector<bool> new_;
};

[[noreturn]] void refuseEmptyTest(const Protocol& protocol) {
    throw Error(
        protocol.relevant
            ? Text::tr("No test row is rated %1 or more. Lower the relevant rating.").with(*protocol.relevant)
            : Text::tr("This split leaves no test rows to judge by. Choose another split."));
}

} // namespace

std::optional<double> Evaluation::leading(const Metric& metric) const {
    const auto found = figures.find(metric.key);
    if (found == figures.end()) {
        return std::nullopt;
    }
    return leadsWithReturning ? found->second.returning : found->second.all;
}

std::optional<Text> Evaluation::newUsersNote(bool returningShown) const {
    if (!leadsWithReturning) {
        return std::nullopt;
    }
    return (returningShown
                ? Text::tr("These figures are for the %1 returning users. The other %2 judged users are new, "
                           "so no model knows anything of them.")
                : Text::tr("Only %1 judged users are returning, and %2 are new, which hides the differences "
                           "between models."))
        .with(judgedUsers - newUsers, newUsers);
}

std::optional<Text> Evaluation::fewHitsNote(bool returningShown) const {
    constexpr std::size_t enoughHits = 100;
    const std::size_t count = returningShown && leadsWithReturning ? returningHits : hits;
    if (count >= enoughHits) {
        return std::nullopt;
    }
    return counted(count, Text::tr("With %1 hit, there is too little to tell how accurate this run is."),
                   Text::tr("With %1 hits, there is too little to tell how accurate this run is."));
}

Evaluation evaluate(const Pipeline& pipeline, const Run& run, const Metrics& metrics, const Job& job,
                    Reach reach) {
    pipeline.require(run);
    const Protocol& protocol = pipeline.protocol();
    const std::size_t folds = foldCount(protocol.split);
    Evaluation evaluation;
    Audience audience(pipeline.dataset().users->size());
    std::vector<Ratio> all(metrics.size());
    std::vector<Ratio> returning(metrics.size());
    for (std::size_t index = 0; index < folds; ++index) {
        const Job part = job.part(index, folds);
        const Trial trial{run, index, reach};
        const std::shared_ptr<const Fold> fold = pipeline.fold(index, part.part(0, 10));
        if (fold->judged.empty()) {
            continue;
        }
        StageSeconds& seconds = evaluation.seconds;
        const auto model = timed(seconds.fit, [&] { return pipeline.model(trial, part.part(0, 2)); });
        const auto lists = timed(seconds.rank, [&] { return pipeline.lists(trial, part); });
        audience.add(*lists, *fold->training, evaluation);
        for (std::size_t place = 0; place < metrics.size(); ++place) {
            const auto measured =
                timed(seconds.measure, [&] { return pipeline.measurement(trial, *metrics[place], part); });
            addTo(all[place], measured->all);
            addTo(returning[place], measured->returning);
        }
    }
    if (evaluation.judgedUsers == 0) {
        refuseEmptyTest(protocol);
    }
    for (std::size_t place = 0; place < metrics.size(); ++place) {
        evaluation.figures[metrics[place]->key] = {all[place].value(), returning[place].value()};
    }
    evaluation.leadsWithReturning = protocol.split.method->cold != ColdSide::Users &&
                                    evaluation.newUsers * 10 > evaluation.judgedUsers &&
                                    evaluation.newUsers < evaluation.judgedUsers;
    return evaluation;
}

} // namespace recscope
