#include "engine/analysis/field/replay.h"

#include "engine/text/error.h"

namespace recscope {
namespace {

/// Another source's folds, of which only every so many have a fit of their own. Those between keep the last.
class StaleFolds final : public DerivedFolds {
public:
    StaleFolds(const std::shared_ptr<const FoldSource>& periods, std::size_t interval)
        : DerivedFolds(periods, periods->count()), interval_(interval) {}

    [[nodiscard]] std::size_t fittedOn(std::size_t index) const override { return index - index % interval_; }
    [[nodiscard]] Key key(std::size_t index) const override {
        return fittedOn(index) == index ? inner().key(index) : inner().key(index).with(fittedOn(index));
    }
    [[nodiscard]] std::shared_ptr<const Fold> fold(std::size_t index, const Job& job) const override {
        const auto stale = [&] {
            return withoutRetraining(*inner().fold(index, job), *inner().fold(fittedOn(index), job),
                                     origin().protocol);
        };
        return fittedOn(index) == index ? inner().fold(index, job)
                                        : origin().cache->obtain<Fold>(key(index), job, stale);
    }

private:
    std::size_t interval_;
};

Period periodOf(const Fold& fold, std::size_t index) {
    Period period{index + 2, timeSpanOf(fold.test.times()), fold.testUsers.size()};
    period.filteredAway = fold.filteredAway;
    const Training& training = *fold.training;
    period.newUsers = static_cast<std::size_t>(std::ranges::count_if(
        fold.testUsers, [&](Index user) { return !fold.steps && training.byUser.length(user) == 0; }));
    fold.test.forEach([&](Index user, std::size_t) {
        period.ofNewUsers += {training.byUser.length(user) == 0 ? 1.0 : 0.0, 1};
    });
    period.ofNewItems = {static_cast<double>(training.pairsOnNewItems(fold.test)),
                         static_cast<double>(fold.test.size())};
    return period;
}

/// What each user has been shown so far.
class ShownItems {
public:
    explicit ShownItems(Index users) : byUser_(users) {}

    /// Gives the lists' `ssd`, and then remembers them.
    MetricValue add(const TestLists& lists, const Fold& fold) {
        Ratio all;
        Ratio returning;
        for (std::size_t row = 0; row < lists.cases.size(); ++row) {
            std::vector<Index>& shown = byUser_[fold.userOf(lists.cases[row])];
            const std::size_t before = shown.size();
            for (const RankedItem& listed : lists.lists[row]) {
                if (!std::ranges::binary_search(std::span(shown).first(before), listed.item)) {
                    shown.push_back(listed.item);
                }
            }
            std::ranges::sort(shown);
            if (before > 0 && lists.lists.length(row) > 0) {
                const Ratio unseen{static_cast<double>(shown.size() - before) /
                                       static_cast<double>(lists.lists.length(row)),
                                   1};
                all += unseen;
                returning += fold.hasHistory(lists.cases[row]) ? unseen : Ratio();
            }
        }
        return {all.value(), returning.value()};
    }

private:
    std::vector<std::vector<Index>> byUser_;
};

ReplayTimeline timelineOf(const Pipeline& periods, const Run& run, const Metrics& metrics, const Job& job) {
    ReplayTimeline timeline;
    ShownItems shown(periods.dataset().users->size());
    Ratio all;
    Ratio returning;
    for (std::size_t index = 0; index < periods.folds(); ++index) {
        const Job part = job.part(index, periods.folds());
        auto& metricValues = timeline.byPeriod.emplace_back();
        const std::shared_ptr<const Fold> fold = periods.fold(index, part.part(0, 10));
        // Now, while this period's interactions and model are at hand, which large data would push out of the
        // cache.
        timeline.hits.push_back(periods.counts({run, index}, part)->hits);
        if (fold->testUsers.empty()) {
            continue;
        }
        const MetricValue ssd = metricValues[ssdMetric().key] =
            shown.add(*periods.lists({run, index}, part), *fold);
        all += ssd.all ? Ratio{*ssd.all, 1} : Ratio();
        returning += ssd.returning ? Ratio{*ssd.returning, 1} : Ratio();
        for (const Metric* metric : metrics) {
            const std::shared_ptr<const Measurement> measured =
                periods.measurement({run, index}, *metric, part);
            metricValues[metric->key] = {measured->all, measured->returning};
        }
    }
    timeline.mean = evaluate(periods, run, metrics, job);
    timeline.mean.values[ssdMetric().key] = {all.value(), returning.value()};
    return timeline;
}

} // namespace

const Metric& ssdMetric() {
    static const Metric ssd{.key = "ssd",
                            .label = Text::tr("Freshness (SSD)"),
                            .direction = Text::tr("higher is fresher"),
                            .help =
                                Text::tr("The share of a list that appeared in none of that user's earlier "
                                         "lists, averaged over the users who had an earlier list."),
                            .unit = Unit::Share};
    return ssd;
}

Pipeline replayPipeline(const Pipeline& pipeline, const ReplayPlan& plan) {
    if (!pipeline.dataset().hasTimes) {
        throw Error(Text::tr("A replay needs timestamps, and this data has none. Open data with a time "
                             "column, or give a column the Time role in the import settings."));
    }
    if (pipeline.dataset().testRows.size() > 0) {
        throw Error(
            Text::tr("A replay uses each period as a test set. Open the data without its test file."));
    }
    const std::size_t periods = plan.by == CalendarPeriod::None
                                    ? plan.periods
                                    : periodsIn(pipeline.dataset(), pipeline.protocol().filters, plan.by);
    if (const Range allowed = fieldNamed(replayFields(), "periods").parameter.allowed;
        static_cast<double>(periods) < allowed.low || static_cast<double>(periods) > allowed.high) {
        throw Error(Text::tr("A replay needs %1 to %2 periods, and by the calendar this data has %3. Divide "
                             "it in another way, or filter it by date.")
                        .with(allowed.low, allowed.high, periods));
    }
    return pipeline.withSplit(replaySplit(periods, plan.by), FoldUse::SideCheck);
}

Pipeline refittingEvery(const Pipeline& periods, std::size_t interval) {
    return periods.withSource(std::make_shared<const StaleFolds>(periods.source(), interval));
}

Replay replay(const Pipeline& pipeline, const RunSet& runSet, const ReplayPlan& plan, const Metrics& metrics,
              const Job& job) {
    const Pipeline periods = replayPipeline(pipeline, plan);
    // `holdout` keeps a pair's interactions together, and so would test no repeat.
    SplitSpec random = pipeline.protocol().repeats ? shuffledSplit() : parseSplit("holdout");
    random.settings.set("test", 1 / static_cast<double>(periods.folds() + 1));
    Protocol atRandom = pipeline.protocol();
    atRandom.split = random;
    atRandom.predict = periods.protocol().predictsNext(pipeline.dataset()) ? Predict::Next : atRandom.predict;
    const Pipeline shuffled = pipeline.withProtocol(atRandom, FoldUse::SideCheck);
    Replay result{plan, metrics};
    result.plan.periods = periods.folds() + 1;
    const std::size_t steps = runSet.runs.size() + 1;
    for (std::size_t index = 0; index < periods.folds(); ++index) {
        const Period& period = result.periods.emplace_back(
            periodOf(*periods.fold(index, job.part(0, steps).part(index, periods.folds())), index));
        result.ofNewUsers += period.ofNewUsers;
        result.ofNewItems += period.ofNewItems;
    }
    for (const NamedRun& named : runSet.runs) {
        ReplayedRun& run = result.runs.emplace_back(ReplayedRun{named});
        const Job part = job.part(result.runs.size(), steps);
        try {
            run.fresh = timelineOf(periods, named.run, metrics, part.part(0, 2));
            if (plan.refit > 1) {
                run.stale =
                    timelineOf(refittingEvery(periods, plan.refit), named.run, metrics, part.part(2, 4));
            }
            run.shuffled = evaluate(shuffled, named.run, metrics, part.part(3, 4));
            result.returningOnly = run.fresh.mean.returningOnly;
        } catch (const Error& error) {
            run = {named, error.text()};
        }
    }
    if (std::ranges::none_of(result.runs, &Text::empty, &ReplayedRun::failure)) {
        throw Error(result.runs.front().failure);
    }
    return result;
}

} // namespace recscope
