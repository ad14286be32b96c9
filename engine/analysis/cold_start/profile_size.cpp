#include "engine/analysis/cold_start/profile_size.h"

#include "engine/analysis/explain/explainer.h"
#include "engine/compute/parallel.h"
#include "engine/compute/random.h"
#include "engine/text/error.h"

#include <fmt/format.h>

namespace recscope {
namespace {

/// Held-out users, each with their first interactions apart. Those stay off every list and out of the test
/// set, so that the task is the same however many of them a model is told.
struct Newcomers {
    Fold fold;
    std::vector<std::size_t> known{0, 1, 2, 5, 10, 20};
    /// For each test user, in the order in which they become known.
    Ragged<Index> firstItems;
    std::shared_ptr<const Fold> whole;

    [[nodiscard]] std::size_t bytes() const { return fold.test.bytes() + firstItems.bytes(); }
};

Newcomers newcomersOf(const Pipeline& pipeline, const Job& job) {
    constexpr std::size_t enoughUsers = 30;
    constexpr std::size_t maxUsers = 2000;
    Newcomers cold;
    // Every interaction can become known, whatever counts as a hit.
    cold.whole = withWholeTestSet(pipeline).fold(0, job);
    cold.fold = *pipeline.fold(0, job);
    const Interactions& rows = cold.whole->test;
    const Training& training = *cold.fold.training;
    std::vector<Index>& users = cold.fold.testUsers;
    const auto qualifies = [&](Index user) { return rows.length(user) > cold.known.back(); };
    while (cold.known.size() > 2 &&
           static_cast<std::size_t>(std::ranges::count_if(users, qualifies)) < enoughUsers) {
        cold.known.pop_back();
    }
    std::erase_if(users, std::not_fn(qualifies));
    const std::uint64_t seed = mixHash(pipeline.protocol().seed, Key().with("payoff").low());
    std::ranges::sort(users, {}, [&](Index user) { return mixHash(seed, training.users->hashes[user]); });
    users.resize(std::min(users.size(), maxUsers));
    std::ranges::sort(users);

    std::vector<bool> evaluated(cold.fold.test.size());
    for (const Index user : std::exchange(users, {})) {
        std::vector<Index> items(rows[user].indices.begin(), rows[user].indices.end());
        std::ranges::sort(items, {}, [&](Index item) {
            return std::pair(
                rows.times()[*rows.positionOf(user, item)],
                mixHash(mixHash(seed, training.users->hashes[user]), training.items->hashes[item]));
        });
        bool any = false;
        for (const Index item : std::span(items).subspan(cold.known.back())) {
            if (const std::optional<std::size_t> position = cold.fold.test.positionOf(user, item)) {
                evaluated[*position] = any = true;
            }
        }
        if (any) {
            users.push_back(user);
            cold.firstItems.appendRow(std::span(items).first(cold.known.back()));
        }
    }
    if (users.size() < minBootstrapUsers) {
        throw Error(Text::tr("Fewer than %1 held-out users have a second interaction to test on, so the "
                             "curve cannot be drawn.")
                        .with(minBootstrapUsers));
    }
    cold.fold.test = cold.fold.test.select(evaluated);
    return cold;
}

TestLists listsKnowing(std::size_t known, const Newcomers& cold, const Explainer& original, std::size_t top,
                       const Job& job) {
    const std::vector<Index>& users = cold.fold.testUsers;
    std::vector<std::vector<RankedItem>> made(users.size());
    inParallel(users.size(), job, [&](WorkQueue& queue) {
        Explainer explainer = original.forAnotherThread();
        queue.forEach([&](Index row) {
            const SparseRow all = cold.whole->test[users[row]];
            EditedHistory history;
            for (const Index item : cold.firstItems[row].first(known)) {
                history.add(item, *all.find(item), all.count(*all.placeOf(item)));
            }
            made[row] = explainer.bareList({.user = users[row],
                                            .history = history.row(),
                                            .edited = true,
                                            .leftOut = cold.firstItems[row],
                                            .added = history.added()});
        });
    });
    Lists lists;
    std::ranges::for_each(made, [&](const std::vector<RankedItem>& list) { lists.appendRow(list); });
    return markHits(lists, users, top, cold.fold.test);
}

struct Measured {
    std::optional<double> value;
    Deviations deviations;
};

struct MeasuredCurve {
    std::vector<Measured> points;

    [[nodiscard]] std::size_t bytes() const { return points.size() * bootstrapSamples * sizeof(double); }
};

MeasuredCurve measureCurve(const Pipeline& pipeline, const Newcomers& cold, const Run& run,
                           const Metric& metric, const Job& job) {
    const Explainer explainer(pipeline, {run}, job.part(0, 2));
    MeasuredCurve curve;
    std::vector<UserRatios> samples;
    for (const std::size_t known : cold.known) {
        const Job part = job.part(1, 2).part(samples.size(), cold.known.size());
        part.begin(Text::tr("Ranking with %1 for new users").with(run.model.method->about.label));
        Measurement measured = measure(
            metric, {cold.fold, listsKnowing(known, cold, explainer, run.top, part), nullptr, nullptr, part});
        curve.points.push_back({measured.all});
        samples.push_back({&metric, std::move(measured.perUser)});
    }
    std::vector<Deviations> deviations = bootstrap(samples, pipeline.protocol().seed, job);
    for (std::size_t place = 0; place < deviations.size(); ++place) {
        curve.points[place].deviations = std::move(deviations[place]);
    }
    return curve;
}

void addPoints(ProfileSizeCurve::Curve& curve, const MeasuredCurve& measured, const Measured& popular,
               std::span<const std::size_t> known) {
    for (const auto& [value, deviations] : measured.points) {
        ProfileSizeCurve::Point& point = curve.points.emplace_back(
            ProfileSizeCurve::Point{value, intervalAround(value.value_or(0), deviations)});
        if (value && popular.value) {
            point.overPopular = pairedDifference(*value - *popular.value, deviations, popular.deviations);
        }
        const bool ahead =
            point.overPopular && point.overPopular->isSignificant() && point.overPopular->value > 0;
        curve.overtakesAt =
            ahead ? std::optional(curve.overtakesAt.value_or(known[curve.points.size() - 1])) : std::nullopt;
    }
}

} // namespace

Pipeline profileSizePipeline(const Pipeline& pipeline) {
    Protocol protocol = pipeline.protocol();
    protocol.split =
        protocol.split.method->cold == ColdSide::Users ? protocol.split : parseSplit("coldusers");
    protocol.predict = Predict::Auto;
    return pipeline.withProtocol(std::move(protocol), FoldUse::SideCheck);
}

ProfileSizeCurve profileSizeCurveOf(const Pipeline& pipeline, const RunSet& runSet, const Metric& wanted,
                                    const Job& job) {
    const Pipeline held = profileSizePipeline(pipeline);
    const bool serves = wanted.countsHits && wanted.perUser != nullptr && wanted.key != "serendipity" &&
                        held.unmetRequirement(wanted).empty();
    const Metric& metric = serves ? wanted : findMetric("precision");
    const auto cold =
        held.remember<Newcomers>("newcomers", job, [&] { return newcomersOf(held, job.part(0, 20)); });
    const auto measured = [&](const Run& run, const Job& part) {
        return held.remember<MeasuredCurve>(fmt::format("payoff {} {}", metric.key, runStamp(run)), part,
                                            [&] { return measureCurve(held, *cold, run, metric, part); });
    };
    const Measured popular =
        measured(parseRun("popular", "", runSet.runs.front().run.top), job.part(0, 20))->points.front();
    ProfileSizeCurve profileCurve{&metric, cold->known, cold->fold.testUsers.size(), held.dataset().hasTimes,
                                  popular.value};
    for (const NamedRun& named : runSet.runs) {
        const Job part = job.part(profileCurve.curves.size(), runSet.runs.size());
        ProfileSizeCurve::Curve& curve = profileCurve.curves.emplace_back(ProfileSizeCurve::Curve{named});
        try {
            addPoints(curve, *measured(named.run, part), popular, profileCurve.known);
        } catch (const Error& error) {
            curve.failure = error.text();
        }
    }
    return profileCurve;
}

} // namespace recscope
