#include "engine/import/json_objects.h"

#include "engine/import/record_splitter.h"
#include "engine/import/table_reader.h"

#include <nlohmann/json.hpp>

namespace recscope {
namespace {

/// Passes on an object's plain values, with numbers as they were written: an id may be too long for a double.
class Flattener final : public nlohmann::json::json_sax_t {
public:
    explicit Flattener(const JsonObjects::Visit& visit) : visit_(visit) {}

    bool null() override { return give(""); }
    bool boolean(bool value) override { return give(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return give(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return give(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return give(text); }
    bool string(string_t& value) override { return give(value); }
    bool binary(binary_t& /*value*/) override { return true; }

    bool start_object(std::size_t /*size*/) override {
        const bool hidden = !levels_.empty() && (levels_.back().hidden || levels_.back().isArray);
        levels_.push_back({name_.size(), false, hidden});
        return true;
    }
    bool start_array(std::size_t /*size*/) override {
        levels_.push_back({name_.size(), true, levels_.empty() || levels_.back().hidden});
        return true;
    }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        name_.resize(levels_.back().nameLength);
        levels_.pop_back();
        return true;
    }
    bool key(string_t& key) override {
        constexpr std::size_t longestKey = 200;
        name_.resize(levels_.back().nameLength);
        name_.append(levels_.size() > 1 ? "." : "").append(key.size() <= longestKey ? key : "…");
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& token,
                     const nlohmann::json::exception& /*error*/) override {
        constexpr std::size_t longestShown = 40;
        fault = token.empty() || token.size() > longestShown
                    ? Text::tr("this is not valid JSON.")
                    : Text::tr("this is not valid JSON, near %1.").with(token);
        return false;
    }

    std::optional<Text> fault;

private:
    struct Level {
        std::size_t nameLength = 0;
        bool isArray = false;
        /// Within an object in an array, which no single cell can hold.
        bool hidden = false;
    };

    bool give(std::string_view value) {
        if (!levels_.back().hidden) {
            visit_(name_, value);
        }
        return true;
    }

    const JsonObjects::Visit& visit_;
    std::string name_;
    std::vector<Level> levels_;
};

/// The place of the quote that closes the one at `at`, or else of the end of the line or the text.
std::size_t endOfString(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"' && text[at] != '\n'; ++at) {
        at += text[at] == '\\' ? 1U : 0U;
    }
    return std::min(at, text.size());
}

} // namespace

bool startsWithComment(std::string_view text) {
    return text.starts_with('#') || text.starts_with("//") || text.starts_with("```");
}

void JsonObjects::passLine() {
    while (true) {
        const std::size_t end = text_.unread().find_first_of("\r\n");
        text_.pass(std::min(end, text_.unread().size()), 0);
        if (end != std::string_view::npos || text_.isLast()) {
            return;
        }
        text_.widen();
    }
}

bool JsonObjects::passGap() {
    // Joined files bring their own byte-order marks along.
    constexpr std::string_view between = " \t\r\n,\ufeff";
    while (true) {
        const std::string_view rest = text_.unread();
        const std::string_view gap = rest.substr(0, rest.find_first_not_of(between));
        const bool more = gap.size() < rest.size();
        // A line end of two characters must not be counted twice.
        const std::size_t length = gap.size() - (!more && !text_.isLast() && gap.ends_with('\r') ? 1 : 0);
        text_.pass(length, countLineBreaks(gap.substr(0, length)));
        if (more && rest[gap.size()] == (inArray_ ? ']' : '[') && oneToALine_ != true) {
            inArray_ = !inArray_;
            oneToALine_ = false;
            text_.pass(1, 0);
        } else if (more && startsWithComment(text_.unread())) {
            passLine();
        } else if (more || text_.isLast()) {
            return more;
        } else {
            text_.widen();
        }
    }
}

std::optional<std::size_t> JsonObjects::measure(std::string_view text) {
    notNumbers_.clear();
    std::size_t depth = 0;
    const bool isObject = text.starts_with('{');
    for (std::size_t at = 0; at < text.size(); ++at) {
        at = text[at] == '"' ? endOfString(text, at) : at;
        const char character = at < text.size() ? text[at] : ' ';
        if ((character == '\n' || character == '\r') && oneToALine_ == true) {
            return at;
        }
        if ((character == '{' || character == '[') && ++depth > deepest) {
            throw source_.error(line_, Text::tr("this is nested deeper than the limit of %1.").with(deepest));
        }
        if ((character == '}' || character == ']') && isObject && --depth == 0) {
            return at + 1;
        }
        if (character == 'N' && text.substr(at).starts_with("NaN")) {
            notNumbers_.push_back(std::exchange(at, at + 2));
        }
    }
    return text_.isLast() ? std::optional(text.size()) : std::nullopt;
}

bool JsonObjects::next() {
    if (!passGap()) {
        if (inArray_) {
            throw source_.error(text_.line(), Text::tr("the array never closes. Is the file truncated?"));
        }
        return false;
    }
    line_ = text_.line();
    if (!text_.unread().starts_with('{') && oneToALine_ != true) {
        throw source_.error(line_, Text::tr("each row must be a JSON object, and this one is not."));
    }
    std::optional<std::size_t> length = measure(text_.unread());
    while (!length && text_.unread().size() <= TableReader::longestRow) {
        text_.widen();
        length = measure(text_.unread());
    }
    if (!length || *length > TableReader::longestRow) {
        throw source_.error(line_, Text::tr("%1 In JSON, each row must be an object.").with(rowTooLong()));
    }
    const std::string_view written = text_.unread().substr(0, *length);
    object_.clear();
    std::size_t copied = 0;
    for (const std::size_t place : notNumbers_) {
        object_.append(written.substr(copied, place - copied)).append("null");
        copied = place + 3;
    }
    object_.append(written.substr(copied));
    const std::size_t lineBreaks = countLineBreaks(written);
    oneToALine_ = oneToALine_.value_or(lineBreaks == 0);
    text_.pass(*length, lineBreaks);
    return true;
}

std::optional<Text> JsonObjects::visit(const Visit& visitor) const {
    if (!object_.starts_with('{')) {
        return Text::tr("this line is not a JSON object.");
    }
    Flattener flattener(visitor);
    nlohmann::json::sax_parse(object_, &flattener);
    return flattener.fault;
}

} // namespace recscope
