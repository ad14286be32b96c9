#include "engine/text/text.h"

#include <fmt/format.h>

#include <locale>

namespace recscope {
namespace {

Text::Translator installedTranslator = [](const char* pattern) { return std::string(pattern); };

} // namespace

void Text::setTranslator(Translator translate) {
    installedTranslator = translate;
}

Text Text::tr(const char* pattern) {
    Text text;
    text.pattern_ = pattern;
    return text;
}

Text Text::joined(std::vector<Text> parts, std::string_view separator) {
    std::erase_if(parts, [](const Text& part) { return part.empty(); });
    Text text = parts.empty() ? "" : separator;
    text.arguments_ = std::move(parts);
    return text;
}

Text Text::groupedDigits(std::int64_t count) {
    return (count < 0 ? "-" : "") + fmt::to_string(fmt::group_digits(std::abs(count)));
}

Text Text::sixDigits(double number) {
    return fmt::format("{:g}", number);
}

bool Text::empty() const {
    return pattern_ == nullptr && literal_.empty() && arguments_.empty();
}

Text Text::hinting(const char* hint) const {
    Text text = *this;
    text.hint_ = hint;
    return text;
}

Text Text::inSentence() const {
    Text text = *this;
    text.case_ = Case::Lower;
    return text;
}

Text Text::capitalised() const {
    Text text = *this;
    text.case_ = Case::Upper;
    return text;
}

bool Text::operator==(const Text& other) const {
    const auto patternOf = [](const Text& text) {
        return std::string_view(text.pattern_ != nullptr ? text.pattern_ : "");
    };
    return patternOf(*this) == patternOf(other) && literal_ == other.literal_ &&
           arguments_ == other.arguments_ && case_ == other.case_;
}

std::string Text::translated() const {
    return render(installedTranslator);
}

std::string Text::render(Translator translate) const {
    std::string text = filledIn(translate);
    const std::locale& ascii = std::locale::classic();
    if (case_ != Case::AsWritten && text.size() > 1 && std::islower(text[1], ascii)) {
        text[0] = case_ == Case::Lower ? std::tolower(text[0], ascii) : std::toupper(text[0], ascii);
    }
    return translate == nullptr && hint_ != nullptr ? text + ' ' + hint_ : text;
}

std::string Text::filledIn(Translator translate) const {
    if (pattern_ == nullptr && arguments_.empty()) {
        return literal_;
    }
    std::vector<std::string> rendered;
    rendered.reserve(arguments_.size());
    for (const Text& part : arguments_) {
        rendered.push_back(part.render(translate));
    }
    if (pattern_ == nullptr) {
        return fmt::to_string(fmt::join(rendered, literal_));
    }
    const std::string pattern = translate != nullptr ? translate(pattern_) : pattern_;
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto slot = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && slot < rendered.size()) {
            result += rendered[slot];
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

Text counted(std::size_t count, const Text& one, const Text& many) {
    return (count == 1 ? one : many).with(count);
}

Text commaSeparated(const std::vector<std::string>& words) {
    return fmt::to_string(fmt::join(words, ", "));
}

} // namespace recscope
