#include "engine/evaluation/command_text.h"

#include "engine/data/filters.h"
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
    std::vector<std::string> words{"recscope", "evaluate"};
    const auto add = [&](const std::vector<std::pair<std::string, std::string>>& options) {
        for (const auto& [option, value] : options) {
            if (!option.starts_with('-')) {
                words.push_back(value.starts_with('-') ? "./" + value : value);
            } else if (value.starts_with('-')) {
                words.push_back(fmt::format("{}={}", option, value));
            } else {
                words.insert(words.end(), {option, value});
            }
        }
        std::erase(words, "");
    };
    add(optionsOf(importFields(), source));
    add(optionsOf(filterFields(), protocol.filters));
    if (source.test.empty()) {
        add({{"--split", protocol.split.settings.text()}});
    }
    add(optionsOf(protocolFields(), protocol));
    add({{"--top", std::to_string(run.top)}});
    add(runOptions(run));
    words.insert(words.end(), more.begin(), more.end());

    std::ranges::transform(words, words.begin(), shellWord);
    return joinedInLines(words, width);
}

} // namespace recscope
