#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace recscope {

/// Words for people: a template plus its arguments, kept apart so that the window can translate the
/// template. Arguments are never searched for placeholders, so users' text stays as it is.
class Text {
public:
    using Translator = std::function<std::string(const char*)>;

    /// Marks a string literal for lupdate. `%1` to `%9` stand for the arguments of `with`.
    static Text tr(const char* pattern);
    static Text verbatim(std::string_view text);
    static Text joined(std::vector<Text> parts, std::string_view separator);

    template <typename... Arguments>
    [[nodiscard]] Text with(const Arguments&... arguments) const {
        Text filled = *this;
        (filled.arguments_.push_back(argument(arguments)), ...);
        return filled;
    }

    [[nodiscard]] bool empty() const;
    [[nodiscard]] std::string english() const;
    [[nodiscard]] std::string render(const Translator& translate) const;

private:
    static Text argument(const Text& text) { return text; }
    static Text argument(std::string_view text) { return verbatim(text); }
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    static Text argument(Number number) {
        return std::is_integral_v<Number> ? groupedDigits(static_cast<std::int64_t>(number))
                                          : sixDigits(static_cast<double>(number));
    }
    static Text groupedDigits(std::int64_t count);
    static Text sixDigits(double number);

    const char* pattern_ = nullptr;
    std::string literal_; // Without a pattern: the whole text, or the separator of the arguments.
    std::vector<Text> arguments_;
};

/// Picks the singular or the plural template, and puts the count in for `%1`.
Text counted(std::size_t count, const Text& one, const Text& many);

Text commaSeparated(const std::vector<std::string>& words);

} // namespace recscope
