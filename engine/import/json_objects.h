#pragma once

#include "engine/import/text_stream.h"

#include <functional>

namespace recscope {

/// JSON has no comments, but people add them, and text pasted from a chat has code fences.
bool startsWithComment(std::string_view text);

/// Streams the objects of JSON Lines, or of an array, and never holds more than one.
class JsonObjects {
public:
    static constexpr std::size_t deepest = 64;

    /// A nested value is named as in `user.id`. An array gives each of its plain values under its own name.
    using Visit = std::function<void(const std::string& name, std::string_view value)>;

    JsonObjects(const Source& source, const std::string& encoding, Job job)
        : source_(source), text_(source, encoding, std::move(job)) {}

    /// False at the end. Throws Error past a limit, and where it cannot tell where the next object starts.
    bool next();
    /// Gives the fault instead, if the object is not valid.
    [[nodiscard]] std::optional<Text> visit(const Visit& visitor) const;
    [[nodiscard]] std::size_t line() const { return line_; }

private:
    bool passGap();
    void passLine();
    /// The length of the object that `text` starts with, or of its line. Empty if it needs more text.
    [[nodiscard]] std::optional<std::size_t> measure(std::string_view text);

    Source source_;
    TextWindow text_;
    std::string object_;
    /// Where `NaN` stands in it, which Python writes although JSON has no such word.
    std::vector<std::size_t> notNumbers_;
    std::size_t line_ = 0;
    bool inArray_ = false;
    /// Then a broken object ends with its line, and the next can be read. Settled by the first.
    std::optional<bool> oneToALine_;
};

} // namespace recscope
