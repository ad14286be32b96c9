#include "engine/study/file/toml_lines.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <utility>

namespace recscope {
namespace {

std::string escapedLine(std::string_view line) {
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(line), toml::format_flags::allow_unicode_strings);
    return std::string(stream.view().substr(1, stream.view().size() - 2));
}

} // namespace

std::string TomlLines::quoted(std::string_view text) {
    if (text.find('\n') == std::string_view::npos) {
        return fmt::format(R"("{}")", escapedLine(text));
    }
    std::string lines = R"(""")";
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        lines += fmt::format("\n{}", escapedLine(text.substr(start, end - start)));
        start = end + 1;
    }
    return lines + R"(""")";
}

std::string TomlLines::listOf(const std::vector<std::string>& values) {
    return fmt::format("[{}]", fmt::join(values, ", "));
}

void TomlLines::raw(std::string_view key, std::string_view value) {
    if (!header_.empty()) {
        lines_ += fmt::format("\n{}\n", std::exchange(header_, {}));
    }
    lines_ += fmt::format("{} = {}\n", key, value);
}

void TomlLines::text(std::string_view key, std::string_view value) {
    if (!value.empty()) {
        raw(key, quoted(value));
    }
}

void TomlLines::texts(std::string_view key, std::vector<std::string> values) {
    if (!values.empty()) {
        std::ranges::transform(values, values.begin(), quoted);
        raw(key, listOf(values));
    }
}

void TomlLines::field(const FieldDescription& described, const FieldValue& value) {
    const std::string& key = described.parameter.key;
    if (!described.isWritten(value)) {
        return;
    }
    if (described.kind == FieldKind::Flag) {
        raw(key, fmt::to_string(std::get<double>(value) != 0));
    } else if (described.kind == FieldKind::Count || described.kind == FieldKind::Number) {
        raw(key, described.text(value));
    } else if (described.kind == FieldKind::TextList) {
        texts(key, std::get<std::vector<std::string>>(value));
    } else {
        raw(key, described.kind == FieldKind::NumberList ? listOf(std::get<std::vector<std::string>>(value))
                                                         : quoted(described.text(value)));
    }
}

void TomlLines::flag(std::string_view key, bool value) {
    if (value) {
        raw(key, "true");
    }
}

void TomlLines::number(std::string_view key, std::optional<double> value) {
    if (value) {
        raw(key, fmt::to_string(*value));
    }
}

} // namespace recscope
