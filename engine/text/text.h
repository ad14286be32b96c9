#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace recscope {

/// Translatable text: a template and its arguments, kept apart so that the window can translate the template.
/// Arguments are never searched for placeholders, so users' text stays as it is.
class Text {
public:
    using Translator = std::string (*)(const char* pattern);

    /// The window installs one before it starts any work. Without one, all text is English.
    static void setTranslator(Translator translate);

    Text() = default;
    /// Text that is never translated, such as an id or a number.
    template <std::convertible_to<std::string_view> Literal>
    Text(const Literal& literal) : literal_(std::string_view(literal)) {}

    /// Marks a string literal for lupdate. `%1` to `%9` stand for the arguments of `with`.
    static Text tr(const char* pattern);
    /// Leaves out the parts that are empty.
    static Text joined(std::vector<Text> parts, std::string_view separator);

    template <typename... Arguments>
    [[nodiscard]] Text with(const Arguments&... arguments) const {
        Text filled = *this;
        (filled.arguments_.push_back(argument(arguments)), ...);
        return filled;
    }

    /// Adds a sentence that names an option, and that the window therefore leaves out.
    [[nodiscard]] Text hinting(const char* hint) const;
    /// For the middle of a sentence: `precision`, but `NDCG`.
    [[nodiscard]] Text inSentence() const;
    [[nodiscard]] Text capitalised() const;

    [[nodiscard]] bool empty() const;
    /// For the command line.
    [[nodiscard]] std::string english() const { return render(nullptr); }
    /// For the window and for reports.
    [[nodiscard]] std::string translated() const;

    bool operator==(const Text& other) const;

private:
    enum class Case : std::uint8_t { AsWritten, Lower, Upper };

    [[nodiscard]] std::string render(Translator translate) const;
    [[nodiscard]] std::string filledIn(Translator translate) const;

    static Text argument(const Text& text) { return text; }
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
    const char* hint_ = nullptr;
    Case case_ = Case::AsWritten;
};

using Texts = std::vector<Text>;

inline Text operator+(const Text& first, const Text& second) {
    return Text::joined({first, second}, "");
}

inline Text sentences(Texts parts) {
    return Text::joined(std::move(parts), " ");
}

/// Picks the singular or the plural template, and puts the count in for `%1`.
Text counted(std::size_t count, const Text& one, const Text& many);

Text commaSeparated(const std::vector<std::string>& words);

} // namespace recscope
