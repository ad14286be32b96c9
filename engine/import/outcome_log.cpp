#include "engine/import/outcome_log.h"

#include "engine/data/interner.h"
#include "engine/import/amount_column.h"
#include "engine/import/cell_values.h"
#include "engine/import/row_limits.h"
#include "engine/text/strings.h"

#include <map>

namespace recscope {
namespace {

/// With no telling name, it is the one column that is left.
void findUnnamedOutcome(RowLayout& layout) {
    const auto column =
        static_cast<std::size_t>(std::ranges::find(layout.roles, Role::None) - layout.roles.begin());
    if (std::ranges::count(layout.roles, Role::None) == 1 && column < layout.header.cells.size() &&
        !fitsAnyRole(layout.header.cells[column]) && !layout.mostly(column, looksLikeTime)) {
        layout.roles[column] = Role::Outcome;
    }
}

/// As databases write it. "None" and "NA" could be a group's name.
bool isNull(std::string_view cell) {
    return cell.empty() || cell == "NULL" || cell == "null" || cell == "\\N";
}

/// In a log of events, a column such as `price` is in views too, so only its name can vouch for it.
bool needsEvent(const RowLayout& layout) {
    const std::optional<std::size_t> outcome = layout.column(Role::Outcome);
    return layout.column(Role::Event) &&
           (!outcome || nameFit(layout.header.cells.at(*outcome), Role::Outcome) <= weakFit);
}

RowLayout findOutcomeLayout(TableReader& reader, const OutcomeSource& source) {
    const ColumnChoices choices(source.file.columns, {outcomeRoleKeys().begin(), outcomeRoleKeys().end()},
                                "--columns");
    RowLayout layout = findTable(reader, choices, source.file.header);
    for (const ColumnChoices::RoleKey& known : outcomeRoleKeys()) {
        layout.tryTo([&] {
            if (const std::optional<std::size_t> column =
                    choices.find(known.role, layout.header, layout.width(), reader.source())) {
                layout.give(*column, known.role, reader.source());
            }
        });
    }
    if (!layout.column(Role::Outcome) && !choices.has(Role::Outcome) && source.event.empty()) {
        findUnnamedOutcome(layout);
    }
    if (!layout.ambiguity && source.event.empty() && !choices.has(Role::Outcome) &&
        !choices.has(Role::Event) && needsEvent(layout)) {
        layout.ambiguity = reader.source().error(
            layout.header.line,
            Text::tr("this is an event log, and it does not say which event is the outcome."),
            Text::tr("Name the event with --target. To use a column of every row instead, give --columns "
                     "outcome=NAME."));
    }
    for (const auto& [key, role] : outcomeRoleKeys()) {
        const bool needed =
            role == Role::Group || role == Role::User || (role == Role::Event) != source.event.empty();
        if (needed && !layout.column(role) && !layout.ambiguity) {
            layout.ambiguity = reader.source().error(
                layout.header.line,
                layout.header.cells.empty()
                    ? Text::tr("the file has no header, so the %1 column cannot be identified.").with(key)
                    : Text::tr("no %1 column was found. The columns are %2.")
                          .with(key, listedNames(layout.header)),
                Text::tr("Choose them as in --columns group=A,user=B,outcome=C, or count an event with "
                         "--target."));
        }
    }
    return layout;
}

/// What a column says of a user's rows: amounts add up, and rates and scores do not. A name with words of
/// both kinds says nothing.
PerUser perUserByName(std::string_view name, bool isMoney) {
    if (mentionsAny(name, "avg,average,mean,aov,平均,均价") ||
        (nameFit(name, Role::Verdict) > 0 && !isMoney)) {
        return PerUser::Mean;
    }
    const bool isRate = mentionsAny(name, "per,rate,ratio,ctr,percent,pct,share,score,rating,stars,率,评分");
    const bool isAmount =
        isMoney ||
        mentionsAny(
            name, "revenue,sales,spend,spent,amount,price,total,subtotal,gmv,profit,income,earnings,turnover,"
                  "payment,usd,eur,gbp,order value,purchase value,orders,purchases,conversions,clicks,"
                  "quantity,qty,units,items,count,收入,金额,销售额,利润,数量,次数");
    if (isRate == isAmount) {
        return PerUser::FromData;
    }
    return isAmount ? PerUser::Sum : PerUser::Mean;
}

class OutcomeReader {
public:
    OutcomeReader(TableReader& reader, const RowLayout& layout, const OutcomeSource& source)
        : reader_(reader),
          layout_(layout),
          source_(source),
          group_(*layout.column(Role::Group)),
          user_(*layout.column(Role::User)),
          outcome_(layout.column(Role::Outcome)),
          event_(layout.column(Role::Event)) {}

    OutcomeLog read() {
        while (reader_.next()) {
            if (const std::optional<Text> fault = layout_.isRow(reader_) ? takeRow() : std::nullopt) {
                if (!source_.file.skipBadRows) {
                    throw reader_.error(*fault,
                                        Text::tr("Correct the row, or skip such rows with --skip-bad-rows."));
                }
                ++bad_;
            }
            requireRoomForRows(users_.size(), reader_.source(),
                               users_.bytes() + groups_.bytes() + events_.bytes() + bytesOf(totals_));
        }
        check();
        return finish();
    }

private:
    struct Total {
        Index group = 0;
        bool inTwoGroups = false;
        std::size_t rows = 0;
        /// Of the amounts that are unambiguous, and of those with a doubtful point or comma in both readings.
        double clear = 0;
        std::array<std::array<double, 2>, 2> doubtful{};
    };

    /// Gives the fault, if the row has one.
    std::optional<Text> takeRow() {
        if (std::optional<Text> fault = reader_.fault(layout_.width())) {
            return fault;
        }
        if (isNull(reader_.cell(user_)) || isNull(reader_.cell(group_)) ||
            isRuleOrTotal(reader_.cell(group_))) {
            ++unassigned_;
            return std::nullopt;
        }
        const Index event = event_ ? events_.intern(labelKey(reader_.cell(*event_))) : 0;
        AmountColumn::Readings amount;
        if (source_.event.empty() || events_.text(event) == target_) {
            const std::string_view cell = outcome_ ? reader_.cell(*outcome_) : "1";
            const std::optional<AmountColumn::Readings> read = isMissing(cell) ? amount : amounts_.read(cell);
            if (!read) {
                return Text::tr("\"%1\" in %2 is neither a number nor a yes/no value.")
                    .with(cell, layout_.columnName(*outcome_));
            }
            empty_ += isMissing(cell) ? 1U : 0U;
            amount = *read;
        }
        add(amount);
        return std::nullopt;
    }

    void add(const AmountColumn::Readings& amount) {
        const Index group = groups_.intern(labelKey(reader_.cell(group_)));
        if (group == groupNames_.size()) {
            groupNames_.emplace_back(reader_.cell(group_));
        }
        const Index user = users_.intern(reader_.cell(user_));
        Total& total = user == totals_.size() ? totals_.emplace_back(Total{group}) : totals_[user];
        total.inTwoGroups = total.inTwoGroups || total.group != group;
        ++total.rows;
        if (amount.mark == 0) {
            total.clear += amount.decimal;
        } else {
            total.doubtful.at(amount.mark == '.' ? 0 : 1)[0] += amount.decimal;
            total.doubtful.at(amount.mark == '.' ? 0 : 1)[1] += amount.grouped;
        }
    }

    void check() const {
        constexpr std::size_t maxNamed = 20;
        constexpr std::size_t maxGroups = 100;
        const Source& file = reader_.source();
        if (groupNames_.size() < 2) {
            throw file.error(groupNames_.empty() ? Text::tr("the file has no rows.")
                                                 : Text::tr("every row belongs to the group \"%1\", and a "
                                                            "test needs a second group to compare it with.")
                                                       .with(groupNames_.front()));
        }
        if (groupNames_.size() > maxGroups) {
            throw file.error(Text::tr("%1 has %2 different values, but a test can have at most %3 groups.")
                                 .with(layout_.columnName(group_), groupNames_.size(), maxGroups),
                             Text::tr("Choose the group column with --columns group=NAME."));
        }
        std::vector<std::string> crossing;
        for (Index user = 0; user < users_.size(); ++user) {
            if (totals_[user].inTwoGroups) {
                crossing.push_back(users_.text(user));
            }
        }
        if (const std::size_t count = crossing.size(); count > 0) {
            crossing.resize(std::min(count, maxNamed));
            throw file.error(counted(count,
                                     Text::tr("%1 user is in two groups: \"%2\"%3. Each user must be in only "
                                              "one group, or the groups are not independent."),
                                     Text::tr("%1 users are in two groups: %2%3. Each user must be in only "
                                              "one group, or the groups are not independent."))
                                 .with(commaSeparated(crossing), count > maxNamed ? ", …" : ""));
        }
        if (!source_.event.empty() && !events_.find(target_)) {
            throw file.error(Text::tr("there is no event \"%1\". The events in the log are: %2.")
                                 .with(source_.event, listedNames({0, events_.sorted().texts})),
                             Text::tr("Correct --target."));
        }
        if (const Text fault = amounts_.fault(); !fault.empty()) {
            throw file.error(fault);
        }
    }

    [[nodiscard]] PerUser perUser() const {
        if (source_.perUser != PerUser::FromData) {
            return source_.perUser;
        }
        // An event's mean would fall with each other event.
        if (!source_.event.empty()) {
            return PerUser::Sum;
        }
        const std::vector<std::string>& names = layout_.header.cells;
        return perUserByName(*outcome_ < names.size() ? names[*outcome_] : "", amounts_.isMoney());
    }

    [[nodiscard]] OutcomeLog finish() const {
        const Text column = outcome_ ? layout_.columnName(*outcome_) : Text();
        const Text ofEvent = (outcome_ ? Text::tr("%2 of the event \"%1\"") : Text::tr("the event \"%1\""))
                                 .with(source_.event, column);
        OutcomeLog log{reader_.source().fileName(),
                       source_.event.empty() ? column : ofEvent,
                       {},
                       layout_.notes,
                       perUser()};
        std::ranges::transform(groupNames_, std::back_inserter(log.groups),
                               [](const std::string& name) { return OutcomeGroup{name}; });
        // By id, so that the order of the rows does not change a sum's rounding.
        std::vector<const Total*> ordered(totals_.size());
        const std::vector<Index> places = users_.sorted().places;
        for (std::size_t user = 0; user < totals_.size(); ++user) {
            ordered[places[user]] = &totals_[user];
        }
        for (const Total* total : ordered) {
            const double sum = total->clear + total->doubtful[0].at(amounts_.groupsThousands('.') ? 1 : 0) +
                               total->doubtful[1].at(amounts_.groupsThousands(',') ? 1 : 0);
            log.groups[total->group].sums.push_back(sum);
            log.groups[total->group].rows.push_back(total->rows);
        }
        std::ranges::sort(log.groups, naturallyBefore,
                          [](const OutcomeGroup& group) { return caseFolded(group.name); });
        log.notes.push_back(Text::tr("Using %1 as the group, %2 as the user, and %3 as the outcome.")
                                .with(layout_.columnName(group_), layout_.columnName(user_), log.outcome));
        for (const auto& [count, note] :
             {std::pair(empty_, Text::tr("Rows without an outcome, counted as 0: %1.")),
              {unassigned_, Text::tr("Rows skipped because they have no user or group: %1.")},
              {bad_, Text::tr("Bad rows skipped: %1.")}}) {
            if (count > 0) {
                log.notes.push_back(note.with(count));
            }
        }
        return log;
    }

    TableReader& reader_;
    const RowLayout& layout_;
    const OutcomeSource& source_;
    std::size_t group_;
    std::size_t user_;
    std::optional<std::size_t> outcome_;
    std::optional<std::size_t> event_;
    std::string target_ = labelKey(source_.event);
    Interner users_;
    Interner groups_;
    Interner events_;
    std::vector<std::string> groupNames_;
    std::vector<Total> totals_;
    AmountColumn amounts_;
    std::size_t empty_ = 0;
    std::size_t unassigned_ = 0;
    std::size_t bad_ = 0;
};

} // namespace

std::vector<double> OutcomeGroup::outcomes(PerUser perUser) const {
    std::vector<double> values = sums;
    for (std::size_t user = 0; perUser != PerUser::Sum && user < values.size(); ++user) {
        values[user] /= static_cast<double>(rows[user]);
    }
    return values;
}

std::span<const ColumnChoices::RoleKey> outcomeRoleKeys() {
    static const std::vector<ColumnChoices::RoleKey> keys{
        {"group", Role::Group}, {"user", Role::User}, {"outcome", Role::Outcome}, {"event", Role::Event}};
    return keys;
}

ImportPreview previewOutcomeLog(const OutcomeSource& source, const Job& job) {
    ImportPreview preview;
    try {
        const std::unique_ptr<TableReader> reader =
            openTable(onlyFileIn(source.file.data), source.file, job, Reading::Preview);
        preview.form = reader->form();
        preview.layout = findOutcomeLayout(*reader, source);
    } catch (const Error& error) {
        preview.layout.ambiguity = error;
    }
    return preview;
}

OutcomeLog readOutcomeLog(const OutcomeSource& source, const Job& job) {
    const Source file = onlyFileIn(source.file.data);
    job.begin(Text::tr("Reading %1").with(file.fileName()));
    const std::unique_ptr<TableReader> reader = openTable(file, source.file, job);
    const RowLayout layout = findOutcomeLayout(*reader, source);
    if (layout.ambiguity) {
        throw Error(*layout.ambiguity);
    }
    return OutcomeReader(*reader, layout, source).read();
}

} // namespace recscope
