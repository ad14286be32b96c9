#pragma once

#include "engine/settings/fields.h"

#include <optional>
#include <string>
#include <vector>

namespace recscope {

/// Writes TOML with its keys in the order given, which toml++ would sort.
class TomlLines {
public:
    /// As a TOML string.
    static std::string quoted(std::string_view text);
    static std::string listOf(const std::vector<std::string>& values);

    /// `header` has its brackets. It is written with the first key that follows, if one does.
    void open(std::string_view header) { header_ = header; }
    /// `value` is TOML already.
    void raw(std::string_view key, std::string_view value);

    // These leave out what is empty or false.
    void text(std::string_view key, std::string_view value);
    void texts(std::string_view key, std::vector<std::string> values);
    void flag(std::string_view key, bool value);
    void number(std::string_view key, std::optional<double> value);

    /// Leaves out the fields that are at their defaults.
    template <typename Owner>
    void fields(const Fields<Owner>& all, const Owner& owner) {
        std::ranges::for_each(all, [&](const Field<Owner>& each) { field(each, each.read(owner)); });
    }

    [[nodiscard]] std::string take() { return std::move(lines_); }

private:
    void field(const FieldDescription& described, const FieldValue& value);

    std::string header_;
    std::string lines_;
};

} // namespace recscope
