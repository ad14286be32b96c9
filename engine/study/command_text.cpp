#include "engine/study/command_text.h"

#include "engine/study/filter_words.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace recscope {

namespace {

/// Breaks only before an option.
std::string joinedInLines(std::span<const std::string> words, std::size_t width) {
    std::string text = words.front();
    std::size_t lineStart = 0;
    for (std::size_t place = 1; place < words.size(); ++place) {
        const std::size_t value = place + 1 < words.size() ? words[place + 1].size() : 0;
        if (width > 0 && words[place].starts_with("--") &&
            text.size() - lineStart + words[place].size() + value + 4 > width) {
            text += " \\\n";
            lineStart = text.size();
            text += ' ';
        }
        text += ' ';
        text += words[place];
    }
    return text;
}

} // namespace

std::string shellWord(std::string_view text) {
    const auto isPlain = [](char character) {
        return isDigit(character) || (character >= 'a' && character <= 'z') ||
               (character >= 'A' && character <= 'Z') ||
               std::string_view("-_./:,=+").find(character) != std::string_view::npos;
    };
    if (!text.empty() && !text.starts_with('=') && std::ranges::all_of(text, isPlain)) {
        return std::string(text);
    }
    std::string quoted = "'";
    for (const char character : text) {
        quoted += character == '\'' ? R"('\'')" : std::string(1, character);
    }
    return quoted + "'";
}

std::vector<std::string> tagArguments(const Tags& tags) {
    return tags.given().empty() ? std::vector<std::string>() : std::vector<std::string>{"--tags", "tags.csv"};
}

std::string evaluateCommandText(const ImportOptions& source, const Protocol& protocol, const Run& run,
                                const std::vector<std::string>& more, std::size_t width) {
    const std::string data = source.data.string();
    std::vector<std::string> words{"recscope", "evaluate", data.starts_with('-') ? "./" + data : data};
    const auto add = [&](const std::string& option, const std::string& value) {
        if (value.starts_with('-')) {
            words.push_back(option + "=" + value);
        } else if (!value.empty()) {
            words.insert(words.end(), {option, value});
        }
    };
    const auto count = [](std::size_t value) { return value == 0 ? "" : std::to_string(value); };
    const auto rating = [](std::optional<double> value) { return value ? fmt::to_string(*value) : ""; };

    add("--items", source.items);
    add("--users", source.users);
    add("--test", source.test);
    add("--columns", source.columns);
    add("--item-columns", source.itemColumns);
    add("--encoding", source.encoding);
    add("--unrated", source.unrated);
    add("--sheet", source.sheet);
    add("--delimiter", source.delimiter);
    add("--header",
        source.header == Header::FromData ? "" : headerWords.at(static_cast<std::size_t>(source.header)));
    if (source.dateOrder != DateOrder::FromData) {
        add("--date-order", dateOrderWords.at(static_cast<std::size_t>(source.dateOrder)));
    }
    if (source.layout != Layout::Rows) {
        add("--layout", layoutWords.at(static_cast<std::size_t>(source.layout)));
    }
    if (source.skipBadRows) {
        words.emplace_back("--skip-bad-rows");
    }
    for (const auto& [option, value] : filterOptions(protocol.filters)) {
        add(option, value);
    }
    add("--categories", protocol.categories);
    add("--split", source.test.empty() ? protocol.split.settings.text() : "");
    add("--seed", std::to_string(protocol.seed));
    add("--relevant", rating(protocol.relevant));
    add("--target", protocol.target);
    add("--repeats", protocol.repeats ? "allow" : "");
    add("--min-support", count(protocol.minSupport));
    add("--top", count(run.top));
    for (const auto& [option, value] : runOptions(run)) {
        add(option, value);
    }
    words.insert(words.end(), more.begin(), more.end());

    std::ranges::transform(words, words.begin(), shellWord);
    return joinedInLines(words, width);
}

} // namespace recscope
