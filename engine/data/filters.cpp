#include "engine/data/filters.h"

#include "engine/compute/random.h"
#include "engine/data/dates.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

Field<Selection> dateField(std::optional<Time> Selection::*member, DateBound bound, std::string key,
                           Text label, Text caption) {
    const Parameter parameter{
        .key = std::move(key),
        .label = std::move(label),
        .help = Text::tr("As in 2021-04-30, or 2021-04-30 18:00, in UTC. That day is kept too."),
        .need = Need::Times};
    return {describeField(
                FieldKind::Text, parameter,
                {.placeholder = "DATE", .caption = std::move(caption), .example = Text::tr("yyyy-mm-dd")},
                std::string()),
            [=](const Selection& selection) { return dateBoundText(selection.*member, bound); },
            [=](Selection& selection, const FieldValue& value) {
                const auto& text = std::get<std::string>(value);
                selection.*member = text.empty() ? std::nullopt : std::optional(parseDateBound(text, bound));
            }};
}

Fields<Selection> selectionFields() {
    return {
        field(&Selection::events,
              {.key = "events",
               .label = Text::tr("Events to keep"),
               .help = Text::tr("Keeps only the interactions with one of these events.")},
              {.placeholder = "A,B", .caption = Text::tr("only %1")}),
        dateField(&Selection::since, DateBound::Since, "since", Text::tr("First day"), Text::tr("from %1")),
        dateField(&Selection::until, DateBound::Until, "until", Text::tr("Last day"), Text::tr("until %1")),
        field(&Selection::userShare,
              {.key = "user_share",
               .label = Text::tr("Share of the users"),
               .help = Text::tr("Keeps a random share of the users, with all their rows. Lower is "
                                "quicker, and gives every model less to learn from."),
               .allowed = {0.0001, 1}},
              {.caption = Text::tr("%1% of the users")}),
        field(&Selection::maxUserRows,
              {.key = "max_user_rows",
               .label = Text::tr("Most rows of a user"),
               .help = Text::tr("Drops the users who have more rows than this, as robots do. Under "
                                "the split By time, it applies to the training set alone."),
               .allowed = {0, 1e9}},
              {.caption = Text::tr("users with at most %1 rows"), .optional = true})};
}

/// A filter that looks at one interaction at a time.
struct RowTest {
    /// For what it drops. `%1` is the count.
    Text caption;
    std::function<bool(const RawRows& rows, Index row)> passes;
};

std::vector<RowTest> testsOf(const Dataset& dataset, const Selection& selection) {
    std::vector<RowTest> tests;
    if (!selection.events.empty()) {
        tests.push_back({Text::tr("%1 by event"),
                         [kept = dataset.markEvents(selection.events)](const RawRows& rows, Index row) {
                             return rows.events.empty() || kept[rows.events[row]];
                         }});
    }
    if (selection.since || selection.until) {
        if (!dataset.hasTimes) {
            throw Error(Text::tr("A filter by date needs times, and this data has none."));
        }
        tests.push_back({Text::tr("%1 by date"), [&](const RawRows& rows, Index row) {
                             const Time time = rows.times[row];
                             return time != noTime && time >= selection.since.value_or(time) &&
                                    time <= selection.until.value_or(time);
                         }});
    }
    if (selection.userShare < 1) {
        tests.push_back({Text::tr("%1 by the share"),
                         [&, seed = Key().with("user share").low()](const RawRows& rows, Index row) {
                             return unitShare(mixed(seed, dataset.users->hashes[rows.users[row]])) <
                                    selection.userShare;
                         }});
    }
    return tests;
}

} // namespace

const Fields<Filters>& filterFields() {
    static const Fields<Filters> fields = within(
        &Filters::selection, selectionFields(),
        {field(&Filters::duplicates,
               {.key = "duplicates",
                .label = Text::tr("Repeated pairs"),
                .help = Text::tr("Which rating a user-item pair keeps if it has several rows."),
                .choices = {{"last", Text::tr("Keep last")},
                            {"first", Text::tr("Keep first")},
                            {"mean", Text::tr("Mean")},
                            {"sum", Text::tr("Sum")}}}),
         field(&Filters::minRating,
               {.key = "min_rating",
                .label = Text::tr("Minimum rating"),
                .help = Text::tr("Keeps only the rows rated this or more, so none without a rating. "
                                 "Higher leaves fewer rows, of things "
                                 "that people liked."),
                .allowed = {-1e9, 1e9},
                .need = Need::Ratings},
               {.caption = Text::tr("rated %1 or more")}),
         field(&Filters::core,
               {.key = "core",
                .label = Text::tr("Core (fewest rows)"),
                .help = Text::tr(
                    "Drops users and items with fewer rows than this, again and again until none is "
                    "left to drop. Higher leaves denser data, on which every model looks better. Under "
                    "the split By time, it applies to the training set alone."),
                .allowed = {0, 1e9},
                .grid = {0, 100},
                .scale = Scale::Logarithmic},
               {.caption = Text::tr("%1-core")})});
    return fields;
}

Dataset selectRows(const Dataset& dataset, const Selection& selection, Dropped& dropped, const Job& job) {
    const std::vector<RowTest> tests = testsOf(dataset, selection);
    std::ranges::for_each(tests, [&](const RowTest& test) { dropped.emplace_back(test.caption, 0); });
    const auto passing = [&](const RawRows& rows) {
        job.throwIfStopped();
        return rows.select([&](Index row) {
            const auto failed =
                std::ranges::find_if(tests, [&](const RowTest& test) { return !test.passes(rows, row); });
            if (failed != tests.end()) {
                ++dropped[static_cast<std::size_t>(failed - tests.begin())].second;
            }
            return failed == tests.end();
        });
    };
    Dataset selected =
        dataset.withRows(passing(dataset.rows), passing(dataset.testRows), dataset.fingerprint);
    if (selection.maxUserRows > 0) {
        std::vector<std::size_t> counts(dataset.users->size());
        std::ranges::for_each(selected.rows.users, [&](Index user) { ++counts[user]; });
        std::size_t& removed = dropped.emplace_back(Text::tr("%1 of very active users"), 0).second;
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
