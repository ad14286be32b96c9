#include "engine/text/strings.h"

#include "engine/text/error.h"

#include <fast_float/fast_float.h>
#include <fmt/chrono.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace recscope {
namespace {

/// Takes the leading digits off `text`, and returns them without their leading zeros.
std::string_view takeDigits(std::string_view& text) {
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
    std::string_view digits = text.substr(0, length);
    text.remove_prefix(length);
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), length));
    return digits;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\u00a0";
    while (true) {
        if (text.starts_with(' ') || text.starts_with('\t')) {
            text.remove_prefix(1);
        } else if (text.ends_with(' ') || text.ends_with('\t')) {
            text.remove_suffix(1);
        } else if (text.starts_with(noBreakSpace)) {
            text.remove_prefix(noBreakSpace.size());
        } else if (text.ends_with(noBreakSpace)) {
            text.remove_suffix(noBreakSpace.size());
        } else {
            return text;
        }
    }
}

std::vector<std::string_view> splitAtAny(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (const std::string_view piece = trimmed(text.substr(start, end - start)); !piece.empty()) {
            pieces.push_back(piece);
        }
        start = end + 1;
    }
    return pieces;
}

std::vector<std::pair<std::string, std::string>> parseAssignments(std::string_view text) {
    std::vector<std::pair<std::string, std::string>> assignments;
    for (const std::string_view piece : splitAtAny(text, ",")) {
        const std::size_t equals = piece.find('=');
        if (equals == std::string_view::npos) {
            throw UsageError(Text::tr("\"%1\" is not of the form key=value.").with(piece));
        }
        const std::string_view key = trimmed(piece.substr(0, equals));
        if (std::ranges::any_of(assignments, [&](const auto& earlier) { return earlier.first == key; })) {
            throw UsageError(Text::tr("\"%1\" is given twice.").with(key));
        }
        assignments.emplace_back(key, trimmed(piece.substr(equals + 1)));
    }
    return assignments;
}

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    for (char& character : lower) {
        character =
            character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
    }
    return lower;
}

std::string caseFolded(std::string_view text) {
    std::string folded;
    return icu::UnicodeString::fromUTF8(text).foldCase().toUTF8String(folded);
}

std::string labelKey(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string key;
    icu::Normalizer2::getNFKCCasefoldInstance(status)
        ->normalize(icu::UnicodeString::fromUTF8(text), status)
        .toUTF8String(key);
    return key.size() > 1 && key.ends_with('.') ? key.substr(0, key.size() - 1) : key;
}

bool mentionsAny(std::string_view name, std::string_view words) {
    const auto isLower = [](char character) { return character >= 'a' && character <= 'z'; };
    const auto isUpper = [](char character) { return character >= 'A' && character <= 'Z'; };
    std::string spaced = " ";
    for (std::size_t at = 0; at < name.size(); ++at) {
        spaced += at > 0 && isLower(name[at - 1]) && isUpper(name[at]) ? " " : "";
        spaced += isLower(name[at]) || isUpper(name[at]) ? name[at] : ' ';
    }
    spaced = caseFolded(spaced + ' ');
    return std::ranges::any_of(splitAtAny(words, ","), [&](std::string_view word) {
        return isLower(word.front()) ? spaced.find(fmt::format(" {} ", word)) != std::string::npos
                                     : name.find(word) != std::string_view::npos;
    });
}

std::string looseId(std::string_view id) {
    if (const std::size_t last = id.find_last_not_of('0');
        last != std::string_view::npos && id[last] == '.') {
        id = id.substr(0, last);
    }
    return caseFolded(id.substr(std::min(id.find_first_not_of('0'), id.size())));
}

bool containsAny(std::string_view name, std::string_view pieces) {
    return std::ranges::any_of(splitAtAny(pieces, ","), [folded = caseFolded(name)](std::string_view piece) {
        return folded.find(piece) != std::string::npos;
    });
}

bool naturallyBefore(std::string_view left, std::string_view right) {
    std::string_view a = left;
    std::string_view b = right;
    while (!a.empty() && !b.empty()) {
        if (isDigit(a.front()) && isDigit(b.front())) {
            const std::string_view first = takeDigits(a);
            const std::string_view second = takeDigits(b);
            if (first != second) {
                return std::pair(first.size(), first) < std::pair(second.size(), second);
            }
        } else if (a.front() != b.front()) {
            return a.substr(0, 1) < b.substr(0, 1);
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.empty() && b.empty() ? left < right : a.empty();
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.size() > 1 && text.front() == '+' && text[1] != '-') {
        text.remove_prefix(1);
    }
    double number = 0;
    const char* end = text.data() + text.size();
    const auto result = fast_float::from_chars(text.data(), end, number);
    if (result.ec != std::errc() || result.ptr != end || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::size_t wholePercent(std::size_t part, std::size_t whole) {
    return part >= whole ? 100 : std::min<std::size_t>((100 * part + whole / 2) / whole, 99);
}

std::string minuteText(std::int64_t milliseconds) {
    std::string text = isoTime(milliseconds);
    text[text.find('T')] = ' ';
    return text.substr(0, text.rfind(':'));
}

std::string exactIsoTime(std::int64_t milliseconds) {
    const std::int64_t fraction = (milliseconds % 1000 + 1000) % 1000;
    std::string text = isoTime(milliseconds - fraction);
    return fraction == 0 ? text : text.insert(text.size() - 1, fmt::format(".{:03}", fraction));
}

std::string isoTime(std::int64_t milliseconds) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(std::chrono::milliseconds(milliseconds));
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(seconds.count()));
}

} // namespace recscope
