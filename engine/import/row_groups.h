#pragma once

#include "engine/data/dataset.h"
#include "engine/data/interner.h"
#include "engine/import/count_column.h"
#include "engine/import/row_layout.h"

#include <unordered_map>

namespace recscope {

/// Reads the columns that group and order an interaction file's rows: the session, the basket and the
/// position.
class RowGroups {
public:
    /// Throws Error if the file lacks the column of the unit that `options` ask for.
    RowGroups(const RowLayout& layout, const ImportOptions& options, const Source& source);

    [[nodiscard]] UserUnit unit() const { return unit_; }
    /// Whether the rows name people, in whose place their sessions or baskets are to be the users.
    [[nodiscard]] bool replacesUsers() const { return unitColumn_.has_value(); }
    [[nodiscard]] bool lacksUnit(const TableReader& reader) const;
    /// The id that a row without a user has as a guest. Empty if it has no session or basket either.
    [[nodiscard]] std::string guestId(const TableReader& reader) const;
    /// The column of the row's position, if that is not a number.
    [[nodiscard]] std::optional<std::size_t> badColumn(const TableReader& reader) const;

    /// For each row that is kept.
    void read(const TableReader& reader, RawRows& rows, bool isReturn);
    /// Makes one order of numbered baskets and of positions. Leaves none if those cannot order the baskets.
    void settlePositions(RawRows& rows, bool hasTimes) const;
    /// Whether some session or basket has several of the people that the rows name.
    [[nodiscard]] bool areUnitsPerPerson(const RawRows& rows) const;
    /// Makes the units the users of the rows, which are those read but for the returns.
    void replaceUsers(RawRows& rows, const Interner& people, bool perPerson, Interner& users) const;
    [[nodiscard]] std::size_t bytes() const {
        return units_.bytes() + bytesOf(unitOfRow_) + 3 * bytesOf(numbers_) +
               3 * spans_.size() * sizeof(Span);
    }

private:
    /// The positions of one user's session or basket.
    struct Span {
        Index user = 0;
        double first = 0;
        double last = 0;

        auto operator<=>(const Span&) const = default;
    };

    /// Whether the positions start afresh in each session or basket, and so do not order those.
    [[nodiscard]] bool positionsRestart() const;

    std::optional<std::size_t> session_;
    std::optional<std::size_t> basket_;
    std::optional<std::size_t> position_;
    /// The column whose whole numbers order the sessions or baskets.
    std::optional<std::size_t> numbered_;
    std::optional<std::size_t> unitColumn_;
    UserUnit unit_ = UserUnit::Person;
    CountColumn positions_;
    std::unordered_map<std::uint64_t, Span> spans_;
    std::vector<double> numbers_;
    Interner units_;
    std::vector<Index> unitOfRow_;
};

} // namespace recscope
