#include "engine/import/text_window.h"

#include "engine/import/record_splitter.h"

#include <utility>

namespace recscope {

void TextWindow::widen() {
    job_.report(stream_.shareRead());
    text_.erase(0, std::exchange(position_, 0));
    const std::size_t start = text_.size();
    TextStream::State state = stream_.read(text_);
    // Doubling keeps the work on a very long row, which is tried again each time, in step with its length.
    while (state == TextStream::State::More && text_.size() < 2 * start) {
        state = stream_.read(text_);
    }
    last_ = state == TextStream::State::Ended;
    if (const std::size_t zero = text_.find('\0', start);
        zero != std::string::npos || (state == TextStream::State::Invalid && stream_.seemsBinary())) {
        throw source_.error(line_ + countLineBreaks(unread().substr(0, zero)),
                            Text::tr("this is not a text file, or it is UTF-16 without a byte-order mark."),
                            Text::tr("For that, give --encoding utf-16le or utf-16be."));
    }
    if (state == TextStream::State::Invalid) {
        throw source_.error(
            line_ + countLineBreaks(unread()),
            Text::tr("these bytes are not %1 text. If this is a text file, it has another encoding.")
                .with(stream_.encoding()),
            Text::tr("Name that with --encoding (such as windows-1252 or gbk)."));
    }
}

} // namespace recscope
