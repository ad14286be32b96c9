#include "engine/import/gzip_stream.h"

#include <zlib.h>

#include <algorithm>

namespace recscope {

GzipStream::GzipStream(Source source, Input input)
    : source_(std::move(source)), input_(std::move(input)), packed_(1U << 15U) {
    if (hasPending() && std::string_view(pending_.data(), pending_.size()).starts_with("\x1f\x8b")) {
        stream_.reset(new z_stream{}, [](z_stream* stream) {
            inflateEnd(stream);
            delete stream;
        });
        constexpr int gzipOnly = MAX_WBITS + 16;
        if (inflateInit2(stream_.get(), gzipOnly) != Z_OK) {
            throw std::bad_alloc();
        }
    }
}

bool GzipStream::hasPending() {
    if (pending_.empty()) {
        pending_ = std::span(packed_).first(input_(packed_));
        taken_ += pending_.size();
    }
    return !pending_.empty();
}

std::size_t GzipStream::unpack(std::span<char> buffer) {
    stream_->next_in = reinterpret_cast<Bytef*>(pending_.data());
    stream_->avail_in = static_cast<uInt>(pending_.size());
    stream_->next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream_->avail_out = static_cast<uInt>(buffer.size());
    const int status = inflate(stream_.get(), Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) {
        throw source_.damaged(stream_->msg != nullptr ? stream_->msg : "unexpected end of file");
    }
    pending_ = pending_.last(stream_->avail_in);
    inMember_ = status != Z_STREAM_END;
    if (!inMember_) {
        inflateReset(stream_.get());
    }
    return buffer.size() - stream_->avail_out;
}

std::size_t GzipStream::read(std::span<char> buffer) {
    std::size_t count = 0;
    while (count == 0 && (hasPending() || (isGzip() && inMember_))) {
        if (!isGzip()) {
            count = std::min(buffer.size(), pending_.size());
            std::ranges::copy(pending_.first(count), buffer.begin());
            pending_ = pending_.subspan(count);
        } else if (!inMember_ && (pending_[0] == '\0' || pending_[0] == '\r' || pending_[0] == '\n')) {
            // Padding after a member.
            pending_ = pending_.subspan(1);
        } else {
            count = unpack(buffer);
        }
    }
    return count;
}

} // namespace recscope
