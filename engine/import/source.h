#pragma once

#include "engine/text/error.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace recscope {

class ArchiveReader;

/// A file on disk, or a file inside an archive.
struct Source {
    std::filesystem::path path;
    /// The path inside the archive. Empty for the file itself.
    std::string member;
    /// Of a workbook, which is an archive itself.
    std::string part;

    [[nodiscard]] std::string fileName() const;
    /// For messages: `ml-1m.zip/ml-1m/ratings.dat`.
    [[nodiscard]] std::string displayName() const;

    [[nodiscard]] Error error(const Text& cause, const Text& hint = {}) const;
    /// Line 0 is left out.
    [[nodiscard]] Error error(std::size_t line, const Text& cause, const Text& hint = {}) const;
    /// `cause` is in a library's own words.
    [[nodiscard]] Error damaged(std::string_view cause) const;
};

/// The files of a folder (and, if it has only one subfolder and no files, of that) or of an archive, by name.
/// A workbook, or any other file, gives itself. Throws Error for what is missing, empty or unreadable.
std::vector<Source> filesIn(const std::filesystem::path& path);

/// Both throw Error unless there is exactly one.
Source onlyFileAmong(const std::vector<Source>& files, const std::filesystem::path& holder);
Source onlyFileIn(const std::filesystem::path& path);

bool isWorkbook(const Source& source);

/// A source's bytes, decompressed as they are read.
class ByteStream {
public:
    explicit ByteStream(const Source& source);

    /// Returns 0 at the end. Throws Error for a cut or damaged archive.
    std::size_t read(std::span<char> buffer);
    [[nodiscard]] double shareRead() const;

private:
    std::shared_ptr<ArchiveReader> file_;
    /// The same, unless the file's member is packed once more.
    std::shared_ptr<ArchiveReader> archive_;
    double size_ = 1;
};

/// Damage shows as odd rows before a checksum is reached. This reads on to it, for up to 65 MB.
void refuseIfDamaged(const Source& source);

} // namespace recscope
