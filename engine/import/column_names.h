#pragma once

#include "engine/import/table_reader.h"

#include <map>

namespace recscope {

/// Where two columns fit one of the roles up to `Id` equally, the user is asked.
enum class Role {
    User,
    Item,
    Rating,
    Verdict,
    Timestamp,
    Group,
    Outcome,
    Id,
    Title,
    Description,
    Categories,
    Event,
    Count,
    TimeOfDay,
    Basket,
    Session,
    Position,
    Rank,
    Score,
    None
};

/// The fit of a name that has other meanings too. A name that only resembles a known one fits less still.
inline constexpr int weakFit = 2;

/// How well a header's name fits a role, whatever its case and spacing: 0 is not at all, and more is better.
int nameFit(std::string_view name, Role role);
bool fitsAnyRole(std::string_view name);

/// `"rating"`, or `column 3` where there is no name.
Text columnName(const Record& header, std::size_t column);

/// `Description`, or `product_description` and its like.
bool isNamedDescription(std::string_view name);

/// `Quantity` and its like, as against plays or views.
bool isNamedQuantity(std::string_view name);

/// The note on the columns that have no role.
Text notUsed(std::vector<Text> columns);

/// For a message, so not all of very many.
Text listedNames(const Record& header);

/// The columns that the user named, as in `user=A,item=2,rating=none`.
class ColumnChoices {
public:
    struct RoleKey {
        std::string key;
        Role role;
    };

    /// Throws UsageError for a key that is not known. `option` is for messages.
    ColumnChoices(std::string_view assignments, std::vector<RoleKey> known, std::string option);

    [[nodiscard]] bool has(Role role) const { return chosen_.contains(role); }
    [[nodiscard]] bool empty() const { return chosen_.empty(); }
    /// Whether the record holds a name that was chosen for the role or, without a choice by name, that fits
    /// it.
    [[nodiscard]] bool names(const Record& record, Role role) const;

    /// The same for a user, or for a session or basket that can stand in for one.
    [[nodiscard]] bool namesUser(const Record& record) const {
        return names(record, Role::User) || names(record, Role::Session) || names(record, Role::Basket);
    }
    /// The chosen column, or else the one whose name fits best. `header` has no cells in a file without one.
    /// Throws Error if the chosen one does not exist, or if two fit equally.
    [[nodiscard]] std::optional<std::size_t> find(Role role, const Record& header, std::size_t width,
                                                  const Source& source) const;

    /// The chosen columns, as in `genre+brand`, or else all whose names fit, the best first.
    [[nodiscard]] std::vector<std::size_t> findAll(Role role, const Record& header, std::size_t width,
                                                   const Source& source) const;

    /// These hold no value in any row, so their names count only where they are chosen.
    std::vector<std::size_t> emptyColumns;

private:
    [[nodiscard]] std::vector<int> fitsOf(Role role, const Record& header, std::size_t width,
                                          const Source& source) const;
    [[nodiscard]] std::string keyOf(Role role) const;
    [[nodiscard]] std::size_t findChosen(const std::string& choice, const Record& header, std::size_t width,
                                         const Source& source) const;

    std::vector<RoleKey> known_;
    std::string option_;
    std::map<Role, std::string> chosen_;
};

/// Whether the record repeats the header, as it does where files were joined.
bool repeatsHeader(Cells cells, const Record& header);

} // namespace recscope
