#include "engine/analysis/explain/explain_tables.h"

#include "engine/results/table.h"

namespace recscope {
namespace {

using IndexOfRow = std::function<Index(std::size_t)>;

Column idColumn(const Text& title, const std::shared_ptr<const Entities>& entities,
                const IndexOfRow& indexOf) {
    return {.title = title,
            .text = [entities, indexOf](std::size_t row) { return entities->ids[indexOf(row)]; }};
}

Column titleColumn(const std::shared_ptr<const Entities>& items, const IndexOfRow& itemOf, ColumnKind kind) {
    return {.title = Text::tr("Title"), .kind = kind, .text = [items, itemOf](std::size_t row) {
                return items->title(itemOf(row));
            }};
}

Column hiddenColumn(Column column) {
    column.hidden = true;
    return column;
}

Column mutedColumn(Column column) {
    column.muted = true;
    return column;
}

Column scoreColumn(const Text& title, int width, const PerRow<std::optional<double>>& score, ScoreUnit unit) {
    Column column = numberColumn(title, width, score, formatNumber);
    column.text = [score, unit](std::size_t row) { return score(row) ? unit.format(*score(row)) : ""; };
    return column;
}

Column hitColumn(const std::function<bool(std::size_t)>& isHit) {
    return {.title = Text::tr("Test set"),
            .kind = ColumnKind::Badge,
            .width = 76,
            .text = [isHit](std::size_t row) { return isHit(row) ? Text::tr("hit") : Text(); },
            .help = Text::tr("A hit is an item in the user's test set, which the model never saw.")};
}

/// Where each row's item stands in another list.
Column rankColumn(const Text& title, const std::vector<Index>& other, const IndexOfRow& itemOf,
                  const Text& absent, const Text& help) {
    const auto rank = [other, itemOf](std::size_t row) -> std::optional<double> {
        const auto found = std::ranges::find(other, itemOf(row));
        return found == other.end() ? std::nullopt
                                    : std::optional(static_cast<double>(found - other.begin() + 1));
    };
    Column column = mutedColumn(numberColumn(title, 86, rank, formatCount, help));
    column.text = [rank, absent](std::size_t row) {
        const std::optional<double> place = rank(row);
        return place ? formatCount(*place) : absent;
    };
    return column;
}

Column moveColumn(const std::shared_ptr<const UserDetails>& details) {
    const auto places = [details](std::size_t row) {
        return static_cast<double>(details->list[row].modelRank) - static_cast<double>(row + 1);
    };
    Column column = mutedColumn(numberColumn(
        Text::tr("Moved"), 62, places,
        [](double moved) {
            return moved == 0 ? std::string() : (moved > 0 ? "↑ " : "↓ ") + formatCount(std::abs(moved));
        },
        Text::tr("How many positions the re-ranker moved the item from the model's own ranking.")));
    column.detail = [details](std::size_t row) {
        const Reason& last = details->list[row].reasons.back();
        return last.kind == ContributionKind::Rerank ? last.text : Text();
    };
    column.detailTitle = Text::tr("Why it moved");
    return column;
}

/// Shared words need more room than a count of users.
template <typename Entry>
int evidenceWidth(const std::vector<Entry>& entries, Text Entry::*evidence) {
    return std::ranges::any_of(entries,
                               [&](const Entry& entry) { return (entry.*evidence).english().size() > 22; })
               ? 270
               : 164;
}

double shareIn(const std::vector<CategoryShare>& distribution, Index category) {
    const auto found = std::ranges::find(distribution, category, &CategoryShare::category);
    return found == distribution.end() ? 0 : found->share;
}

} // namespace

ScoreUnit ScoreUnit::of(std::span<const ExplainedItem> list) {
    float largest = 0;
    std::ranges::for_each(
        list, [&](const ExplainedItem& entry) { largest = std::max(largest, std::abs(entry.listed.score)); });
    return {largest > 0 && largest < 0.01F ? static_cast<int>(std::floor(std::log10(largest))) : 0};
}

std::string ScoreUnit::format(double score) const {
    return formatNumber(score * std::pow(10, -exponent));
}

std::string ScoreUnit::suffix() const {
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text = " × 10⁻";
    std::ranges::for_each(std::to_string(std::abs(exponent)),
                          [&](char digit) { text += raised.at(static_cast<std::size_t>(digit - '0')); });
    return exponent == 0 ? "" : text;
}

Table ExplainTables::users(const RunOverview& overview) {
    const auto fold = overview.fold;
    const auto userAt = TableRows(overview.users)(std::identity());
    const auto casesOf = [fold](Index user) {
        return fold->testSteps.empty() ? Block{user, user + 1} : fold->steps->casesOf(user);
    };
    std::vector<std::optional<double>> hitsByUser(fold->test.rows());
    for (std::size_t row = 0; row < overview.lists->cases.size(); ++row) {
        if (const Index number = overview.lists->cases[row]; fold->targets().length(number) > 0) {
            std::optional<double>& sum = hitsByUser[fold->userOf(number)];
            sum = sum.value_or(0) + static_cast<double>(overview.lists->hits.length(row));
        }
    }
    const auto hits = [userAt, hitsOf = TableRows(std::move(hitsByUser))(std::identity())](std::size_t row) {
        return hitsOf(userAt(row));
    };
    Table table{
        Text::tr("Users"),
        overview.users.size(),
        {idColumn(Text::tr("User"), fold->training->users, userAt),
         countColumn(
             Text::tr("History"), 72,
             [=](std::size_t row) { return fold->historyOf(casesOf(userAt(row)).end - 1).row.size(); },
             Text::tr("The number of items in the user's history.")),
         mutedColumn(barColumn(numberColumn(Text::tr("Hits"), 80, hits, formatCount,
                                            Text::tr("How many items of the list are in the user's test set. "
                                                     "Empty for users without test interactions."))))}};
    if (std::ranges::any_of(fold->training->users->ids,
                            [](const std::string& id) { return id.size() > 8; })) {
        table.columns[1].width = 58;
        table.columns[2].width = 40;
        table.columns[2].kind = ColumnKind::Number;
    }
    return table;
}

Table ExplainTables::items(const RunOverview& overview) {
    const auto fold = overview.fold;
    const IndexOfRow itemOf = [fold](std::size_t row) { return fold->catalogue.items[row]; };
    auto lists = std::make_shared<std::vector<std::size_t>>(fold->training->items->size());
    for (const RankedItem& listed : overview.lists->lists.values()) {
        ++(*lists)[listed.item];
    }
    return {Text::tr("Items"),
            fold->catalogue.items.size(),
            {hiddenColumn(idColumn(Text::tr("Item"), fold->training->items, itemOf)),
             titleColumn(fold->training->items, itemOf, ColumnKind::Text),
             countColumn(
                 Text::tr("Lists"), 58, [lists, itemOf](std::size_t row) { return (*lists)[itemOf(row)]; },
                 Text::tr("How many users the item is recommended to."))}};
}

Table ExplainTables::list(const std::shared_ptr<const UserDetails>& details) {
    const Training& training = *details->overview.fold->training;
    const Index user = details->question.user;
    const IndexOfRow itemOf = [details](std::size_t row) { return details->list[row].listed.item; };
    Column title = titleColumn(training.items, itemOf, ColumnKind::TwoLines);
    title.detail = [details](std::size_t row) { return details->list[row].headline; };
    title.detailTitle = Text::tr("Reason");
    const auto score = [details](std::size_t row) -> std::optional<double> {
        const RankedItem& listed = details->list[row].listed;
        return listed.fallback ? std::nullopt : std::optional(asWritten(listed.score));
    };
    const ScoreUnit unit = ScoreUnit::of(details->list);
    const Text name = runName(details->overview.foldRun.run);
    const Text run =
        details->question.whatIf.empty() ? name : Text::tr("%1, with an edited history").with(name);
    Table table{
        Text::tr("List for user %1").with(training.users->ids[user]),
        details->list.size(),
        {{.title = Text::tr("Run"), .text = [label = run](std::size_t) { return label; }, .hidden = true},
         hiddenColumn(idColumn(Text::tr("User"), training.users, [user](std::size_t) { return user; })),
         mutedColumn(
             countColumn("#", details->list.size() < 100 ? 34 : 54, [](std::size_t row) { return row + 1; })),
         hiddenColumn(idColumn(Text::tr("Item"), training.items, itemOf)),
         title,
         scoreColumn(Text::tr("Score") + unit.suffix(), unit.exponent == 0 ? 80 : 110, score, unit)}};
    table.columns.back().help =
        Text::tr("The model's score. Before re-ranking, items are ordered by it, highest first.");
    if (details->overview.foldRun.run.rerank) {
        table.columns.push_back(moveColumn(details));
    }
    table.columns.push_back(hitColumn(
        [details, itemOf](std::size_t row) { return details->targets().find(itemOf(row)).has_value(); }));

    if (!details->question.whatIf.empty()) {
        table.columns.push_back(rankColumn(Text::tr("Old rank"), details->before, itemOf, Text::tr("new"),
                                           Text::tr("Its rank before the history was edited.")));
    }
    if (details->question.compared) {
        table.columns.push_back(
            rankColumn(Text::tr("Rank in %1").with(details->question.compared->model.method->about.label),
                       details->comparedList, itemOf, Text::tr("not listed"),
                       Text::tr("The item's rank in the list of the run you are comparing with.")));
    }
    return table;
}

std::vector<ExplainTables::PartRow>
ExplainTables::partRows(const std::vector<Reason>& reasons,
                        const std::function<bool(const Reason&)>& isOpen) {
    std::vector<PartRow> rows;
    for (const Reason& reason : reasons) {
        if (reason.kind < ContributionKind::Fallback) {
            rows.push_back({reason, false, !reason.parts.empty() && isOpen(reason)});
            for (const Reason& part :
                 rows.back().isOpen ? std::span(reason.parts) : std::span<const Reason>()) {
                rows.push_back({part, true});
            }
        }
    }
    return rows;
}

Table ExplainTables::parts(const Text& title, const std::vector<PartRow>& rows, ScoreUnit unit) {
    const TableRows cells(rows);
    std::vector<Reason> reasons(rows.size());
    std::ranges::transform(rows, reasons.begin(), &PartRow::reason);
    const bool isBlend = std::ranges::count(reasons, ContributionKind::Member, &Reason::kind) > 0;
    Column weights =
        barColumn(scoreColumn(Text::tr("Weight"), 160, cells([](const PartRow& row) {
                                  return row.isNested ? std::nullopt : std::optional(row.reason.weight);
                              }),
                              unit));
    weights.text = cells([unit](const PartRow& row) {
        return row.isNested ? "(" + formatNumber(row.reason.weight) + ")" : unit.format(row.reason.weight);
    });
    weights.longestBar =
        rows.empty()
            ? 0
            : 6 * std::abs(reasons[rows.size() > 1 && reasons.front().kind == ContributionKind::Base ? 1 : 0]
                               .weight);
    const auto label = [](const PartRow& row) {
        if (row.reason.kind == ContributionKind::Member) {
            return (row.isOpen ? "▾ " : "▸ ") + row.reason.label;
        }
        return row.isNested ? "↳ " + row.reason.label : row.reason.label;
    };
    return {title,
            rows.size(),
            {{.title = Text::tr("Contribution"),
              .text = cells(label),
              .detail = isBlend ? PerRow<Text>(cells([](const PartRow& row) { return row.reason.text; }))
                                : nullptr},
             weights,
             {.title = Text::tr("Evidence"),
              .kind = ColumnKind::Number,
              .width = evidenceWidth(reasons, &Reason::evidence),
              .text = cells([](const PartRow& row) { return row.reason.evidence; }),
              .muted = true,
              .hidden = std::ranges::all_of(reasons, &Text::empty, &Reason::evidence)}}};
}

Chart ExplainTables::taste(const UserDetails& details, const PinnedRun* compared) {
    constexpr std::size_t maxShown = 7;
    const Pipeline& pipeline = details.overview.pipeline;
    Chart chart{.id = "explain/taste",
                .title = Text::tr("Categories in history and lists"),
                .help = Text::tr("The shares of the largest categories in the history and in each list. The "
                                 "closer they are, the higher the satisfaction."),
                .x = {.title = Text::tr("Category share"), .style = NumberStyle::Percent, .fromZero = true},
                .y = {.kind = AxisKind::Categories},
                .series = {{.name = Text::tr("History"), .kind = SeriesKind::Bars, .style = neutralStyle},
                           {.name = runName(details.overview.foldRun.run), .kind = SeriesKind::Bars}},
                .message = pipeline.unmetRequirement(Text::tr("This chart"), DataRequirement::Categories)};
    if (compared != nullptr) {
        chart.series.push_back(
            {.name = compared->name(), .kind = SeriesKind::Bars, .style = compared->style});
    }
    std::map<Index, double> largest;
    for (const std::vector<CategoryShare>& distribution : details.distributions) {
        for (const auto [category, share] : distribution) {
            largest[category] = std::max(largest[category], share);
        }
    }
    std::vector<std::pair<Index, double>> order(largest.begin(), largest.end());
    std::ranges::stable_sort(order, std::greater<>(), &std::pair<Index, double>::second);
    order.resize(std::min(order.size(), maxShown));
    std::ranges::stable_sort(order, std::greater<>(), [&](const auto& entry) {
        return shareIn(details.distributions[0], entry.first);
    });
    for (const auto& [category, share] : order) {
        const auto place = static_cast<double>(chart.y.ticks.size());
        chart.y.ticks.push_back({place, pipeline.categories()->labels[category]});
        for (std::size_t series = 0; series < chart.series.size(); ++series) {
            chart.series[series].points.push_back(
                {shareIn(details.distributions.at(series), category), place});
        }
    }
    if (order.empty() && chart.message.empty()) {
        chart.message = Text::tr("None of these items has a category.");
    }
    return chart;
}

Table ExplainTables::neighbours(const std::shared_ptr<const ItemDetails>& details) {
    const auto items = details->overview.fold->training->items;
    const IndexOfRow itemOf = [details](std::size_t row) { return details->neighbours[row].listed.item; };
    return {Text::tr("Items similar to %1").with(items->title(details->item)),
            details->neighbours.size(),
            {hiddenColumn(idColumn(Text::tr("Item"), items, itemOf)),
             titleColumn(items, itemOf, ColumnKind::Link),
             barColumn(numberColumn(
                 Text::tr("Similarity"), 150,
                 [details](std::size_t row) { return asWritten(details->neighbours[row].listed.score); },
                 formatNumber, Text::tr("The similarity to the selected item. Higher means more similar."))),
             {.title = Text::tr("Evidence"),
              .kind = ColumnKind::Number,
              .width = evidenceWidth(details->neighbours, &ExplainedItem::headline),
              .text = [details](std::size_t row) { return details->neighbours[row].headline; },
              .muted = true}}};
}

Table ExplainTables::audience(const std::shared_ptr<const ItemDetails>& details) {
    const Training& training = *details->overview.fold->training;
    Column user = idColumn(Text::tr("User"), training.users,
                           [details](std::size_t row) { return details->impressions[row].user; });
    user.kind = ColumnKind::Link;
    return {Text::tr("Users whose lists contain %1").with(training.items->title(details->item)),
            details->impressions.size(),
            {user,
             countColumn(Text::tr("History"), 76,
                         [details, &training](std::size_t row) {
                             return training.byUser.length(details->impressions[row].user);
                         }),
             countColumn(Text::tr("Rank"), 60,
                         [details](std::size_t row) { return details->impressions[row].rank; }),
             hitColumn([details](std::size_t row) { return details->impressions[row].hit; })}};
}

} // namespace recscope
