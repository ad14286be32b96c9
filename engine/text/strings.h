#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace recscope {

inline bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

inline bool hasDigit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

/// Without the spaces, tabs and no-break spaces around it.
std::string_view trimmed(std::string_view text);

/// The trimmed, non-empty pieces between any of the separators.
std::vector<std::string_view> splitAtAny(std::string_view text, std::string_view separators);

/// Reads `a=1,b=2`. Throws UsageError for a piece that is not `key=value`, or a key given twice.
std::vector<std::pair<std::string, std::string>> parseAssignments(std::string_view text);

std::string caseFolded(std::string_view text);
std::string asciiLower(std::string_view text);
/// The same for labels that differ only in case, width, the coding of accents or a final full stop.
std::string labelKey(std::string_view text);

/// The same for ids that differ only in case, in leading zeros or in an ending such as `.0`.
std::string looseId(std::string_view id);

/// Whether a name such as `totalRevenue_2` holds one of the comma-separated, lower-case words. Words that are
/// not ASCII match anywhere, since Chinese has no spaces.
bool mentionsAny(std::string_view name, std::string_view words);

/// The same for pieces of words, such as `cart` in `addtocart`.
bool containsAny(std::string_view name, std::string_view pieces);

/// Orders runs of digits by value, so `2` comes before `10`. Only identical texts are equivalent.
bool naturallyBefore(std::string_view left, std::string_view right);

/// A finite number that fills the whole text.
std::optional<double> parseNumber(std::string_view text);

/// A rounded percentage, which is 100 only if `part` equals `whole`.
std::size_t wholePercent(std::size_t part, std::size_t whole);

/// As in `1997-09-20T03:05:10Z`.
std::string isoTime(std::int64_t milliseconds);
/// As in `1997-09-20 03:05`.
std::string minuteText(std::int64_t milliseconds);
/// As `isoTime`, with any fraction of a second.
std::string exactIsoTime(std::int64_t milliseconds);

} // namespace recscope
