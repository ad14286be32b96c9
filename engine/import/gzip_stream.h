#pragma once

#include "engine/import/source.h"

#include <functional>

struct z_stream_s;

namespace recscope {

/// Unpacks gzip with zlib, which checks each member's checksum and length. libarchive checks neither.
class GzipStream {
public:
    /// Fills a buffer as far as it can, and returns 0 at the end.
    using Input = std::function<std::size_t(std::span<char>)>;

    GzipStream(Source source, Input input);

    /// Returns 0 at the end. Bytes that are no gzip pass unchanged. Throws Error for cut or damaged ones.
    std::size_t read(std::span<char> buffer);
    [[nodiscard]] bool isGzip() const { return stream_ != nullptr; }
    [[nodiscard]] std::size_t bytesTaken() const { return taken_; }

private:
    /// False at the end of the input.
    bool hasPending();
    std::size_t unpack(std::span<char> buffer);

    Source source_;
    Input input_;
    std::vector<char> packed_;
    std::span<char> pending_;
    std::size_t taken_ = 0;
    std::shared_ptr<z_stream_s> stream_;
    bool inMember_ = true;
};

} // namespace recscope
