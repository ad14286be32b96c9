#include "engine/analysis/compare/dimensions.h"

#include "engine/data/summary.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace recscope {
namespace {

using Quantity = std::optional<double>;

/// Five groups of about equal size. Equal values stay together, so there may be fewer.
template <typename Describe>
Segmentation byQuintile(const std::vector<Quantity>& values, Describe describe) {
    std::vector<double> sorted;
    for (const Quantity& value : values) {
        if (value) {
            sorted.push_back(*value);
        }
    }
    std::ranges::sort(sorted);
    Segmentation segmentation;
    std::vector<double> highest;
    for (const auto [low, high] : quintilesOf(sorted)) {
        segmentation.labels.push_back(describe(low, high));
        highest.push_back(high);
    }
    for (const Quantity& value : values) {
        if (value) {
            segmentation.of.append(
                static_cast<Index>(std::ranges::lower_bound(highest, *value) - highest.begin()));
        }
        segmentation.of.endRow();
    }
    return segmentation;
}

Text rangeText(const Text& low, const Text& high) {
    return low.english() == high.english() ? low : Text::tr("%1 to %2").with(low, high);
}

Segmentation byHistory(const Fold& fold) {
    std::vector<Quantity> lengths;
    for (const Index number : fold.testCases()) {
        const std::size_t length = fold.historyOf(number).row.size();
        lengths.push_back(length > 0 ? Quantity(length) : std::nullopt);
    }
    const Segmentation returning = byQuintile(lengths, [](double low, double high) {
        const auto count = [](double rows) { return Text::tr("%1").with(std::llround(rows)); };
        return (high == 1 ? Text::tr("%1 interaction") : Text::tr("%1 interactions"))
            .with(rangeText(count(low), count(high)));
    });
    Segmentation segmentation{{Text::tr("New users")}};
    segmentation.labels.insert(segmentation.labels.end(), returning.labels.begin(), returning.labels.end());
    for (Index row = 0; row < returning.of.rows(); ++row) {
        segmentation.of.append(lengths[row] ? returning.of[row].front() + 1 : 0);
        segmentation.of.endRow();
    }
    return segmentation;
}

Segmentation byTaste(const Fold& fold, const CategoryProfiles& userProfiles) {
    std::vector<Quantity> entropies;
    entropies.reserve(fold.testCases().size());
    for (const Index number : fold.testCases()) {
        entropies.push_back(userProfiles.distributions.length(number) > 0
                                ? Quantity(distributionEntropy(userProfiles.distributions[number]))
                                : std::nullopt);
    }
    return byQuintile(entropies, [](double low, double high) {
        const auto rounded = [](double value) { return Text(fmt::format("{:.2f}", value + 0.0)); };
        return Text::tr("entropy %1").with(rangeText(rounded(low), rounded(high)));
    });
}

Segmentation byPeriod(const Fold& fold) {
    std::vector<Quantity> times;
    for (std::size_t position = 0; position < fold.targets().size(); ++position) {
        const Time time = fold.targets().times()[position];
        times.push_back(time != noTime ? Quantity(time) : std::nullopt);
    }
    return byQuintile(times, [](double low, double high) {
        return spanText({std::llround(low), std::llround(high)});
    });
}

Segmentation byLabels(const LabelColumn& column, std::span<const Index> entities) {
    Segmentation segmentation;
    segmentation.labels.insert(segmentation.labels.end(), column.labels.begin(), column.labels.end());
    for (const Index entity : entities) {
        segmentation.of.appendRow(column.of[entity]);
    }
    return segmentation;
}

std::vector<Index> usersOfCases(const Fold& fold) {
    std::vector<Index> users(fold.testCases().size());
    std::ranges::transform(fold.testCases(), users.begin(),
                           [&](Index number) { return fold.userOf(number); });
    return users;
}

std::vector<Index> testItemsOf(const Fold& fold) {
    std::vector<Index> items;
    fold.targets().forEach(
        [&](Index, std::size_t position) { items.push_back(fold.targets().column(position)); });
    return items;
}

Segmentation byItemPopularity(const Fold& fold) {
    const std::vector<Index>& ranked = fold.catalogue.items;
    std::vector<Index> segmentOf(fold.test.columns());
    for (std::size_t rank = ranked.size() / 5; rank < ranked.size(); ++rank) {
        segmentOf[ranked[rank]] = rank < 3 * ranked.size() / 5 ? 1 : 2;
    }
    Segmentation segmentation{
        {Text::tr("Head (top 20%)"), Text::tr("Middle (next 40%)"), Text::tr("Tail (last 40%)")}};
    for (const Index item : testItemsOf(fold)) {
        segmentation.of.append(segmentOf[item]);
        segmentation.of.endRow();
    }
    return segmentation;
}

} // namespace

std::vector<Dimension> dimensionsOf(const Pipeline& pipeline) {
    using enum Dimension::Kind;
    std::vector<Dimension> all{{.kind = History, .label = Text::tr("Profile size"), .key = "history"}};
    if (pipeline.categories() != nullptr) {
        all.push_back({.kind = Taste, .label = Text::tr("Taste diversity"), .key = "taste"});
    }
    const std::vector<LabelColumn>& attributes = pipeline.dataset().users->attributes;
    for (std::size_t place = 0; place < attributes.size(); ++place) {
        all.push_back({UserAttribute, place, Text::tr("User %1").with(attributes[place].name),
                       "users:" + attributes[place].name});
    }
    if (pipeline.protocol().split.method->cold != ColdSide::Items) {
        all.push_back({.kind = ItemPopularity, .label = Text::tr("Item popularity"), .key = "popularity"});
    }
    if (pipeline.categories() != nullptr) {
        all.push_back({.kind = Category,
                       .label = Text::tr("Item %1").with(pipeline.categories()->name),
                       .key = "category"});
    }
    if (pipeline.dataset().hasTimes) {
        all.push_back({.kind = Period, .label = Text::tr("Test period"), .key = "period"});
    }
    return all;
}

Segmentation divide(const Pipeline& pipeline, const Dimension& dimension, const Job& job) {
    const std::shared_ptr<const Fold> fold = pipeline.fold(0, job);
    switch (dimension.kind) {
    case Dimension::Kind::History:
        return byHistory(*fold);
    case Dimension::Kind::Taste:
        return byTaste(*fold, *pipeline.userProfiles(0, job));
    case Dimension::Kind::UserAttribute:
        return byLabels(pipeline.dataset().users->attributes.at(dimension.attribute), usersOfCases(*fold));
    case Dimension::Kind::ItemPopularity:
        return byItemPopularity(*fold);
    case Dimension::Kind::Category:
        return byLabels(*pipeline.categories(), testItemsOf(*fold));
    case Dimension::Kind::Period:
        break;
    }
    return byPeriod(*fold);
}

} // namespace recscope
