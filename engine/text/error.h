#pragma once

#include "engine/text/text.h"

#include <stdexcept>

namespace recscope {

/// Bad data or a run that cannot work. The text names the cause and, where there is one, the way out.
class Error : public std::runtime_error {
public:
    explicit Error(Text text) : std::runtime_error(text.english()), text_(std::move(text)) {}

    [[nodiscard]] const Text& text() const { return text_; }

private:
    Text text_;
};

/// A name or a value that is wrong whatever the data.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace recscope
