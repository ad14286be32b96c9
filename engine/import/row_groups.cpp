#include "engine/import/row_groups.h"

#include "engine/compute/key.h"
#include "engine/import/cell_values.h"

#include <fmt/format.h>

namespace recscope {
namespace {

constexpr double afterAllNumbers = std::numeric_limits<double>::max();

/// Unlike a count, it can be as large as a time in nanoseconds.
std::optional<double> parsePosition(std::string_view cell) {
    const std::optional<double> number = parseDecimal(cell);
    return number ? number : CountColumn::parse(cell);
}

} // namespace

RowGroups::RowGroups(const RowLayout& layout, const ImportOptions& options, const Source& source)
    : session_(layout.column(Role::Session)),
      basket_(layout.column(Role::Basket)),
      position_(layout.column(Role::Position)),
      unit_(options.unit) {
    numbered_ = basket_ || !position_ ? basket_ : session_;
    if (unit_ == UserUnit::Person && !layout.column(Role::User)) {
        unit_ = session_ ? UserUnit::Session : UserUnit::Basket;
    } else if (unit_ != UserUnit::Person) {
        const bool bySession = unit_ == UserUnit::Session;
        unitColumn_ = bySession ? session_ : basket_;
        if (!unitColumn_) {
            throw source.error(
                bySession ? Text::tr("no column has the role Session, so sessions cannot be the users.")
                          : Text::tr("no column has the role Basket, so baskets cannot be the users."),
                Text::tr("Choose one with %1 %2=NAME.").with("--columns", bySession ? "session" : "basket"));
        }
    }
}

bool RowGroups::lacksUnit(const TableReader& reader) const {
    return unitColumn_ && isMissing(reader.cell(*unitColumn_));
}

std::string RowGroups::guestId(const TableReader& reader) const {
    for (const std::optional<std::size_t> column : {session_, basket_}) {
        if (column && !isMissing(reader.cell(*column))) {
            return fmt::format("guest {}", reader.cell(*column));
        }
    }
    return {};
}

std::optional<std::size_t> RowGroups::badColumn(const TableReader& reader) const {
    return position_ && !parsePosition(reader.cell(*position_)) && !isMissing(reader.cell(*position_))
               ? position_
               : std::nullopt;
}

void RowGroups::read(const TableReader& reader, RawRows& rows, bool isReturn) {
    if (basket_ && unit_ == UserUnit::Person) {
        const std::string_view id = reader.cell(*basket_);
        rows.baskets.push_back(isMissing(id) ? noBasket : Key().with(id).low());
    }
    if (position_) {
        positions_.note(reader.cell(*position_), static_cast<Index>(rows.positions.size()));
        rows.positions.push_back(parsePosition(reader.cell(*position_)).value_or(0));
    }
    if (const std::optional<std::size_t> group = basket_ ? basket_ : session_;
        group && position_ && unit_ == UserUnit::Person && !isReturn) {
        const Span own{rows.users.back(), rows.positions.back(), rows.positions.back()};
        Span& span = spans_.emplace(Key().with(own.user).with(reader.cell(*group)).low(), own).first->second;
        span = {own.user, std::min(span.first, own.first), std::max(span.last, own.last)};
    }
    if (numbered_) {
        // Returns often have numbers of their own kind, such as C536379. They then come last.
        const std::string_view id = reader.cell(*numbered_);
        const std::optional<double> number = parseDecimal(id);
        const bool isWhole = number && *number == std::floor(*number);
        numbers_.push_back(isWhole ? *number : afterAllNumbers);
        numbered_ = isWhole || isReturn ? numbered_ : std::nullopt;
    }
    if (unitColumn_ && !isReturn) {
        unitOfRow_.push_back(units_.intern(reader.cell(*unitColumn_)));
    }
}

bool RowGroups::positionsRestart() const {
    std::vector<Span> spans(spans_.size());
    std::ranges::transform(spans_, spans.begin(), [](const auto& each) { return each.second; });
    std::ranges::sort(spans);
    std::size_t neighbours = 0;
    std::size_t overlaps = 0;
    for (std::size_t place = 1; place < spans.size(); ++place) {
        if (const Span& before = spans[place - 1]; before.user == spans[place].user) {
            ++neighbours;
            overlaps += spans[place].first <= before.last && spans[place].last > before.first ? 1U : 0U;
        }
    }
    // A few are sessions that ran side by side.
    return 4 * overlaps > neighbours;
}

void RowGroups::settlePositions(RawRows& rows, bool hasTimes) const {
    positions_.settle(rows.positions);
    const bool restart = positionsRestart();
    if (!numbered_ || numbers_.empty()) {
        rows.positions.resize(restart && !hasTimes ? 0 : rows.positions.size());
        return;
    }
    rows.positions.resize(rows.size());
    const bool numbersLead = restart || spans_.empty();
    const std::vector<double>& major = numbersLead ? numbers_ : rows.positions;
    const std::vector<double>& minor = numbersLead ? rows.positions : numbers_;
    const double lowest = std::ranges::min(minor);
    const double highest =
        std::ranges::max(minor, {}, [&](double each) { return each < afterAllNumbers ? each : lowest; });
    for (Index row = 0; row < rows.size(); ++row) {
        rows.positions[row] = major[row] + (std::min(minor[row], highest) - lowest) / (highest - lowest + 1);
    }
}

bool RowGroups::areUnitsPerPerson(const RawRows& rows) const {
    // A few shared ones are sessions in which someone logged in.
    std::vector<std::optional<Index>> owners(units_.size());
    std::size_t strangers = 0;
    for (Index row = 0; row < rows.size(); ++row) {
        std::optional<Index>& owner = owners[unitOfRow_[row]];
        owner = owner.value_or(rows.users[row]);
        strangers += owner != rows.users[row] ? 1U : 0U;
    }
    return 3 * strangers > rows.size();
}

void RowGroups::replaceUsers(RawRows& rows, const Interner& people, bool perPerson, Interner& users) const {
    for (Index row = 0; row < rows.size(); ++row) {
        const std::string& id = units_.text(unitOfRow_[row]);
        rows.users[row] =
            users.intern(perPerson ? fmt::format("{}/{}", people.text(rows.users[row]), id) : id);
    }
}

} // namespace recscope
