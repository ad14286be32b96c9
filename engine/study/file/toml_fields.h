#pragma once

#include "engine/settings/fields.h"
#include "engine/settings/parameter.h"
#include "engine/text/error.h"

#include <toml++/toml.h>

namespace recscope {

/// Reads one TOML table strictly: a value of the wrong kind, or a key that nobody asks for, is an Error that
/// gives its line.
class TomlFields {
public:
    /// Null stands for a table that is not there.
    explicit TomlFields(const toml::table* table) : table_(table) {}

    [[nodiscard]] bool exists() const { return table_ != nullptr; }
    [[nodiscard]] std::vector<std::string> keys() const;

    std::optional<std::string> text(std::string_view key);
    std::optional<bool> flag(std::string_view key);
    std::optional<double> number(std::string_view key, Range allowed = {-1e300, 1e300});
    std::optional<std::size_t> count(std::string_view key, Range allowed);
    /// Numbers and flags among them come as they would be typed.
    std::optional<std::vector<std::string>> texts(std::string_view key, std::size_t most = 100);
    TomlFields table(std::string_view key);
    std::vector<TomlFields> tables(std::string_view key, std::size_t most);

    template <typename Enum>
    std::optional<Enum> word(std::string_view key, std::span<const char* const> words) {
        const std::optional<std::size_t> place = placeAmong(key, words);
        return place ? std::optional(static_cast<Enum>(*place)) : std::nullopt;
    }

    /// Sets the owner's fields whose keys are there.
    template <typename Owner>
    void read(const Fields<Owner>& fields, Owner& owner) {
        for (const Field<Owner>& field : fields) {
            if (const FieldValue given = valueOf(field); given != FieldValue()) {
                at(field.parameter.key, [&] { field.write(owner, given); });
            }
        }
    }

    /// Gives an Error of `attempt` the key's line.
    template <typename Attempt>
    auto at(std::string_view key, Attempt attempt) const {
        try {
            return attempt();
        } catch (const Error& error) {
            refuse(key, error.text());
        }
    }

    [[noreturn]] void refuse(std::string_view key, const Text& cause) const;
    /// Refuses a key that has not been asked for: it would be lost when the study is saved.
    void finish() const;

private:
    FieldValue valueOf(const FieldDescription& field);
    const toml::node* take(std::string_view key);
    std::optional<std::size_t> placeAmong(std::string_view key, std::span<const char* const> words);

    const toml::table* table_;
    std::vector<std::string> asked_;
};

} // namespace recscope
