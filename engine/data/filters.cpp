#include "engine/data/filters.h"

#include "engine/compute/random.h"
#include "engine/text/dates.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

Field<InteractionFilter> dateField(std::optional<Time> InteractionFilter::*member, DateBound bound,
                                   std::string key, Text label, Text caption) {
    const Parameter parameter{
        .key = std::move(key),
        .label = std::move(label),
        .help = Text::tr("A UTC date such as 2021-04-30 or 2021-04-30 18:00. The day itself is included."),
        .need = DataRequirement::Times};
    return {describeField(
                FieldKind::Text, parameter,
                {.placeholder = "DATE", .caption = std::move(caption), .example = Text::tr("yyyy-mm-dd")},
                std::string()),
            [=](const InteractionFilter& selection) { return dateBoundText(selection.*member, bound); },
            [=](InteractionFilter& selection, const FieldValue& value) {
                const auto& text = std::get<std::string>(value);
                selection.*member = text.empty() ? std::nullopt : std::optional(parseDateBound(text, bound));
            }};
}

Fields<InteractionFilter> interactionFields() {
    return {field(&InteractionFilter::events,
                  {.key = "events",
                   .label = Text::tr("Events to keep"),
                   .help = Text::tr("Keeps only the interactions with one of these events.")},
                  {.placeholder = "A,B", .caption = Text::tr("only %1")}),
            dateField(&InteractionFilter::since, DateBound::Since, "since", Text::tr("First day"),
                      Text::tr("from %1")),
            dateField(&InteractionFilter::until, DateBound::Until, "until", Text::tr("Last day"),
                      Text::tr("until %1")),
            field(&InteractionFilter::userShare,
                  {.key = "user_share",
                   .label = Text::tr("Share of users"),
                   .help = Text::tr("Keeps a random share of the users, with all their interactions. A "
                                    "smaller share is faster, but leaves less to train on."),
                   .allowed = {0.0001, 1}},
                  {.caption = Text::tr("%1% of the users")}),
            field(&InteractionFilter::maxUserRows,
                  {.key = "max_user_rows",
                   .label = Text::tr("Max. interactions per user"),
                   .help = Text::tr("Drops users with more interactions than this, such as bots. With a "
                                    "temporal split, it applies only to the training set."),
                   .allowed = {0, 1e9}},
                  {.caption = Text::tr("users with at most %1 interactions"), .optional = true})};
}

/// A filter that looks at one interaction at a time.
struct RowTest {
    /// For what it drops. `%1` is the count.
    Text caption;
    std::function<bool(const RawRows& rows, Index row)> passes;
};

std::vector<RowTest> testsOf(const Dataset& dataset, const InteractionFilter& selection) {
    std::vector<RowTest> tests;
    if (!selection.events.empty()) {
        tests.push_back({Text::tr("%1 by event"),
                         [kept = dataset.markEvents(selection.events)](const RawRows& rows, Index row) {
                             return rows.events.empty() || kept[rows.events[row]];
                         }});
    }
    if (selection.since || selection.until) {
        if (!dataset.hasTimes) {
            throw Error(Text::tr("A date filter needs timestamps, and this data has none."));
        }
        tests.push_back({Text::tr("%1 by date"), [&](const RawRows& rows, Index row) {
                             const Time time = rows.times[row];
                             return time != noTime && time >= selection.since.value_or(time) &&
                                    time <= selection.until.value_or(time);
                         }});
    }
    if (selection.userShare < 1) {
        tests.push_back({Text::tr("%1 by user sampling"),
                         [&, seed = Key().with("user share").low()](const RawRows& rows, Index row) {
                             return unitShare(mixHash(seed, dataset.users->hashes[rows.users[row]])) <
                                    selection.userShare;
                         }});
    }
    return tests;
}

} // namespace

const Fields<Filters>& filterFields() {
    static const Fields<Filters> fields =
        within(&Filters::selection, interactionFields(),
               {field(&Filters::duplicates,
                      {.key = "duplicates",
                       .label = Text::tr("Repeated pairs"),
                       .help = Text::tr("Which rating to keep when a user-item pair occurs more than once."),
                       .choices = {{"last", Text::tr("Keep last")},
                                   {"first", Text::tr("Keep first")},
                                   {"mean", Text::tr("Mean")},
                                   {"sum", Text::tr("Sum")}}}),
                field(&Filters::minRating,
                      {.key = "min_rating",
                       .label = Text::tr("Minimum rating"),
                       .help = Text::tr(
                           "Keeps only interactions with at least this rating, and drops those without a "
                           "rating. A higher value keeps only what users liked, and leaves less data."),
                       .allowed = {-1e9, 1e9},
                       .need = DataRequirement::Ratings},
                      {.caption = Text::tr("rated %1 or more")}),
                field(&Filters::core,
                      {.key = "core",
                       .label = Text::tr("k-core filter"),
                       .help = Text::tr(
                           "Repeatedly drops users and items with fewer than k interactions, until all that "
                           "remain have at least k. A higher k leaves denser data, on which every model "
                           "looks better. With a temporal split, it applies only to the training set."),
                       .allowed = {0, 1e9},
                       .grid = {0, 100},
                       .scale = Scale::Logarithmic},
                      {.caption = Text::tr("%1-core")})});
    return fields;
}

std::vector<Time> timesUnder(const Dataset& dataset, const Filters& filters) {
    const std::vector<RowTest> tests = testsOf(dataset, filters.selection);
    const RawRows& rows = dataset.rows;
    std::vector<Time> times;
    reserveLarge(times, rows.size());
    for (Index row = 0; row < rows.size(); ++row) {
        if (rows.times[row] != noTime &&
            (!filters.minRating || rows.ratings[row] >= static_cast<float>(*filters.minRating)) &&
            std::ranges::all_of(tests, [&](const RowTest& test) { return test.passes(rows, row); })) {
            times.push_back(rows.times[row]);
        }
    }
    return times;
}

Dataset filterInteractions(const Dataset& dataset, const InteractionFilter& selection, DroppedCounts& dropped,
                           const Job& job) {
    const std::vector<RowTest> tests = testsOf(dataset, selection);
    std::ranges::for_each(tests, [&](const RowTest& test) { dropped.emplace_back(test.caption, 0); });
    const auto passing = [&](const RawRows& rows) {
        job.throwIfStopped();
        RawRows kept = rows.select([&](Index row) {
            const auto failed =
                std::ranges::find_if(tests, [&](const RowTest& test) { return !test.passes(rows, row); });
            if (failed != tests.end()) {
                ++dropped[static_cast<std::size_t>(failed - tests.begin())].second;
            }
            return failed == tests.end();
        });
        std::erase_if(kept.returns,
                      [&](const Return& each) { return each.time > selection.until.value_or(each.time); });
        return kept;
    };
    Dataset selected =
        dataset.withRows(passing(dataset.rows), passing(dataset.testRows), dataset.fingerprint);
    if (selection.maxUserRows > 0) {
        std::vector<std::size_t> counts(dataset.users->size());
        std::ranges::for_each(selected.rows.users, [&](Index user) { ++counts[user]; });
        std::size_t& removed = dropped.emplace_back(Text::tr("%1 from very active users"), 0).second;
        for (RawRows* rows : {&selected.rows, &selected.testRows}) {
            removed += rows->size();
            *rows =
                rows->select([&](Index row) { return counts[rows->users[row]] <= selection.maxUserRows; });
            removed -= rows->size();
        }
    }
    return selected;
}

} // namespace recscope
