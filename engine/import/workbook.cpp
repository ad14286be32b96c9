#include "engine/import/workbook.h"

#include "engine/import/row_limits.h"
#include "engine/import/table_reader.h"
#include "engine/import/xml_part.h"
#include "engine/text/strings.h"

#include <fmt/format.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>
#include <map>

namespace recscope {
namespace {

/// Far more sheets, links or styles than a spreadsheet allows.
constexpr std::size_t maxEntries = 100'000;

void requireFewEntries(std::size_t count, const Source& part) {
    if (count > maxEntries) {
        throw part.error(Text::tr("%1 exceeds the limit of %2 entries.").with(part.part, maxEntries));
    }
}

bool isBuiltInDate(std::size_t format) {
    return (format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
           (format >= 45 && format <= 47) || (format >= 50 && format <= 58);
}

bool showsDate(std::string_view code) {
    for (std::size_t at = 0; at < code.size(); ++at) {
        const char character = code[at];
        if (character == '"' || character == '[') {
            at = std::min(code.find(character == '"' ? '"' : ']', at + 1), code.size());
        } else if (character == '\\' || character == '_' || character == '*') {
            ++at;
        } else if (std::string_view("ymdhsYMDHS").find(character) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

/// A workbook writes what XML cannot hold as in `_x000D_`. These are units of UTF-16, so two may be one
/// character.
std::string unescaped(std::string_view text) {
    constexpr std::size_t length = 7;
    if (text.find("_x") == std::string_view::npos) {
        return std::string(trimmed(text));
    }
    icu::UnicodeString units;
    for (std::size_t at = text.find("_x"); at != std::string_view::npos; at = text.find("_x")) {
        const std::string_view escape = text.substr(at, length);
        std::uint16_t unit = 0;
        const bool isEscape = escape.size() == length && escape.back() == '_' &&
                              std::from_chars(&escape[2], &escape.back(), unit, 16).ptr == &escape.back();
        units.append(icu::UnicodeString::fromUTF8(text.substr(0, isEscape ? at : at + 1)));
        if (isEscape && unit != 0) {
            units.append(static_cast<char16_t>(unit));
        }
        text.remove_prefix(at + (isEscape ? length : 1));
    }
    std::string plain;
    return std::string(trimmed(units.append(icu::UnicodeString::fromUTF8(text)).toUTF8String(plain)));
}

} // namespace

std::size_t countIn(std::string_view attribute) {
    std::size_t count = 0;
    std::from_chars(attribute.data(), attribute.data() + attribute.size(), count);
    return count;
}

Workbook::Workbook(const Source& source, const Job& job) {
    const auto partAt = [&](std::string_view target) {
        const std::filesystem::path whole = (std::filesystem::path("/xl") / target).lexically_normal();
        return Source{source.path, source.member, whole.relative_path()};
    };
    std::map<std::string, Source, std::less<>> linked;
    std::optional<Source> texts;
    std::optional<Source> styles;
    const Source links = partAt("_rels/workbook.xml.rels");
    const auto takeLink = [&](const XmlElement& element) {
        const Source target = partAt(element.attribute("Target"));
        const std::string_view type = element.attribute("Type");
        if (type.ends_with("/worksheet")) {
            linked.emplace(element.attribute("Id"), target);
            requireFewEntries(linked.size(), links);
        }
        texts = type.ends_with("/sharedStrings") ? target : texts;
        styles = type.ends_with("/styles") ? target : styles;
    };
    const Job brief = job.part(0, 1000);
    XmlPart(links, {takeLink}, brief).parse();

    const auto takeSheet = [&](const XmlElement& element) {
        if (element.name == "workbookPr") {
            // Excel's extension has a second element of this name, without the flag.
            const std::string_view flag = element.attribute("date1904");
            countsFrom1904_ = countsFrom1904_ || flag == "1" || flag == "true";
        } else if (const auto link = linked.find(element.attribute("id"));
                   element.name == "sheet" && link != linked.end()) {
            sheets_.push_back({unescaped(element.attribute("name")), link->second,
                               element.attribute("state").ends_with("idden")});
            linked.erase(link);
        }
    };
    XmlPart(partAt("workbook.xml"), {takeSheet}, brief).parse();
    if (texts) {
        readSharedTexts(*texts, brief);
    }
    if (styles) {
        readStyles(*styles, brief);
    }
}

void Workbook::readSharedTexts(const Source& part, const Job& job) {
    std::string text;
    std::size_t bytes = 0;
    bool inText = false;
    bool inPronunciation = false;
    const auto open = [&](const XmlElement& element) {
        inPronunciation = inPronunciation || element.name == "rPh";
        inText = element.name == "t" && !inPronunciation;
    };
    const auto close = [&](std::string_view name) {
        inText = false;
        inPronunciation = inPronunciation && name != "rPh";
        if (name == "si") {
            // Twice, since the data set will hold it again.
            bytes += 3 * sizeof(std::string) + 2 * text.size();
            requireRoomForRows(0, part, bytes);
            sharedTexts_.push_back(unescaped(std::exchange(text, {})));
        }
    };
    const auto append = [&](std::string_view piece) {
        if (inText && text.append(piece).size() > TableReader::longestRow) {
            throw part.error(Text::tr("a cell is longer than the limit of 4 MiB."));
        }
    };
    XmlPart(part, {open, close, append}, job).parse();
}

void Workbook::readStyles(const Source& part, const Job& job) {
    constexpr std::size_t longestPadding = 40;
    std::map<std::size_t, NumberFormat> own;
    bool inCellStyles = false;
    const auto open = [&](const XmlElement& element) {
        const std::size_t id = countIn(element.attribute("numFmtId"));
        if (element.name == "numFmt") {
            const std::string_view code = element.attribute("formatCode");
            const bool pads =
                code.size() <= longestPadding && code.find_first_not_of('0') == std::string_view::npos;
            own.emplace(id, NumberFormat{showsDate(code), pads ? code.size() : 0});
        } else if (element.name == "xf" && inCellStyles) {
            styles_.push_back(own.contains(id) ? own.at(id) : NumberFormat{isBuiltInDate(id)});
        }
        inCellStyles = inCellStyles || element.name == "cellXfs";
        requireFewEntries(own.size() + styles_.size(), part);
    };
    const auto close = [&](std::string_view name) { inCellStyles = inCellStyles && name != "cellXfs"; };
    XmlPart(part, {open, close}, job).parse();
}

std::string Workbook::numberText(std::string_view value, NumberFormat format) const {
    constexpr double endOfYear9999 = 2'958'466;
    const std::optional<double> number = parseNumber(value);
    if (number && format.isDate && *number >= 0 && *number < endOfYear9999) {
        const double startOf1970 = countsFrom1904_ ? 24'107 : 25'569;
        const std::string text = exactIsoTime(std::llround((*number - startOf1970) * millisecondsPerDay));
        // A date alone or a time of day alone stays that, so that two such columns can be joined.
        const std::size_t middle = text.find('T');
        return *number < 1 ? text.substr(middle + 1)
                           : text.substr(0, *number == std::floor(*number) ? middle : text.size());
    }
    // Some programs write 7 as 7.0, which as an id would be another. From 16 digits on, a double has lost
    // some.
    if (number && *number == std::floor(*number) && std::abs(*number) < 1e15) {
        return fmt::format("{:0{}}", std::llround(*number), std::max<std::size_t>(format.minDigits, 1));
    }
    return std::string(value);
}

std::optional<std::string> Workbook::cellText(std::string_view type, std::size_t style,
                                              std::string_view value) const {
    if (value.empty()) {
        return "";
    }
    if (type == "s") {
        const std::size_t place = countIn(trimmed(value));
        return place < sharedTexts_.size() ? std::optional(sharedTexts_[place]) : std::nullopt;
    }
    if (type == "b") {
        return value == "0" || value == "false" ? "FALSE" : "TRUE";
    }
    if (type.empty() || type == "n") {
        return numberText(trimmed(value), style < styles_.size() ? styles_[style] : NumberFormat());
    }
    return unescaped(value);
}

} // namespace recscope
