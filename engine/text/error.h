#pragma once

#include "engine/text/text.h"

#include <stdexcept>

namespace recscope {

/// Bad data or a run that cannot work. The text names the cause and, where there is one, the way out.
class Error : public std::runtime_error {
public:
    explicit Error(Text text, const Text& hint = {})
        : std::runtime_error(hint.empty() ? text.english() : text.english() + ' ' + hint.english()),
          text_(std::move(text)),
          hasHint_(!hint.empty()) {}

    /// Without the hint, which names the option of the command line that settles the matter.
    [[nodiscard]] const Text& text() const { return text_; }
    [[nodiscard]] bool hasHint() const { return hasHint_; }

private:
    Text text_;
    bool hasHint_;
};

/// A fault in a file that a run reads. Its text may quote the file's folders and ids.
class FileError : public Error {
public:
    explicit FileError(const Error& cause) : Error(cause) {}
};

/// An error in a name or a value, whatever the data.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace recscope
