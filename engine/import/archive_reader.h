#pragma once

#include "engine/import/gzip_stream.h"

struct archive;

namespace recscope {

/// Walks through an archive from its start. Any other file, compressed or not, is one member with no name.
/// Everything here throws Error for what is cut short, damaged or locked.
class ArchiveReader {
public:
    /// Of the file on disk.
    explicit ArchiveReader(Source source);
    /// Of the member that `outer` is at. `outer` must outlive this.
    explicit ArchiveReader(ArchiveReader* outer);
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;
    ~ArchiveReader() = default;

    /// Moves to the next file and gives its path. Nothing at the end.
    std::optional<std::string> nextMember();
    /// Of the member. Returns 0 at its end.
    std::size_t read(std::span<char> buffer);
    /// Of the file on disk, so far.
    [[nodiscard]] std::size_t bytesTaken() const;

private:
    void openStream();
    [[noreturn]] void refuse() const;

    Source source_;
    /// Empty where libarchive reads the file itself, since it must seek in a zip.
    std::optional<GzipStream> stream_;
    std::vector<char> block_;
    /// What `stream_` threw, which must not pass through libarchive's C.
    std::exception_ptr failure_;
    std::shared_ptr<archive> reader_;
};

} // namespace recscope
