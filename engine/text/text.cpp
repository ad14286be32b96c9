#include "engine/text/text.h"

#include <fmt/format.h>

namespace recscope {

Text Text::tr(const char* pattern) {
    Text text;
    text.pattern_ = pattern;
    return text;
}

Text Text::verbatim(std::string_view text) {
    Text result;
    result.literal_ = text;
    return result;
}

Text Text::joined(std::vector<Text> parts, std::string_view separator) {
    Text text = verbatim(parts.empty() ? "" : separator);
    text.arguments_ = std::move(parts);
    return text;
}

Text Text::groupedDigits(std::int64_t count) {
    return verbatim((count < 0 ? "-" : "") + fmt::to_string(fmt::group_digits(std::abs(count))));
}

Text Text::sixDigits(double number) {
    return verbatim(fmt::format("{:g}", number));
}

bool Text::empty() const {
    return pattern_ == nullptr && literal_.empty() && arguments_.empty();
}

std::string Text::english() const {
    return render([](const char* pattern) { return std::string(pattern); });
}

std::string Text::render(const Translator& translate) const {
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
    const std::string pattern = translate(pattern_);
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
    return Text::verbatim(fmt::to_string(fmt::join(words, ", ")));
}

} // namespace recscope
