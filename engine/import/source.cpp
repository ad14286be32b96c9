#include "engine/import/source.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <fstream>
#include <optional>

namespace recscope {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseArchive(const Source& source, archive* reader) {
    const char* cause = archive_error_string(reader);
    throw source.error(
        Text::tr("the archive is cut short or damaged (%1).").with(cause != nullptr ? cause : "?"));
}

void requireReadableFile(const Source& source) {
    std::error_code failure;
    if (!fs::is_regular_file(source.path, failure)) {
        throw source.error(fs::exists(source.path, failure) ? Text::tr("this is not an ordinary file.")
                                                            : Text::tr("there is no such file or folder."));
    }
    if (!std::ifstream(source.path)) {
        throw source.error(Text::tr("there is no permission to read it."));
    }
    if (fs::file_size(source.path, failure) == 0) {
        throw source.error(Text::tr("the file is empty."));
    }
}

std::shared_ptr<archive> openArchive(const Source& source) {
    requireReadableFile(source);
    std::shared_ptr<archive> reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_filter_bzip2(reader.get());
    archive_read_support_filter_xz(reader.get());
    archive_read_support_filter_zstd(reader.get());
    archive_read_support_format_zip(reader.get());
    archive_read_support_format_tar(reader.get());
    archive_read_support_format_raw(reader.get());
    if (archive_read_open_filename(reader.get(), source.path.c_str(), 1U << 18U) != ARCHIVE_OK) {
        refuseArchive(source, reader.get());
    }
    return reader;
}

/// Moves to the next file and gives its path, which is empty if this is no archive. Nothing at the end.
std::optional<std::string> nextMember(const Source& source, archive* reader) {
    while (true) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(reader, &entry);
        if (status == ARCHIVE_EOF) {
            return std::nullopt;
        }
        if (status < ARCHIVE_WARN) {
            refuseArchive(source, reader);
        }
        if (archive_format(reader) == ARCHIVE_FORMAT_RAW) {
            return "";
        }
        if (const char* name = archive_entry_pathname(entry);
            name != nullptr && archive_entry_filetype(entry) == AE_IFREG) {
            return name;
        }
    }
}

bool isHidden(const Source& source) {
    return source.fileName().starts_with('.');
}

std::vector<Source> filesInFolder(const fs::path& folder) {
    std::vector<Source> files;
    std::vector<fs::path> subfolders;
    std::error_code failure;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
        if (std::error_code ignored; entry.is_directory(ignored)) {
            subfolders.push_back(entry.path());
        } else {
            files.push_back({entry.path()});
        }
    }
    if (failure) {
        throw Source{folder}.error(Text::tr("the folder cannot be read (%1).").with(failure.message()));
    }
    std::erase_if(files, isHidden);
    return files.empty() && subfolders.size() == 1 ? filesInFolder(subfolders.front()) : files;
}

std::vector<Source> filesInArchive(const Source& whole) {
    const std::shared_ptr<archive> reader = openArchive(whole);
    std::vector<Source> files;
    while (const std::optional<std::string> member = nextMember(whole, reader.get())) {
        if (member->empty()) {
            return {whole};
        }
        files.push_back({whole.path, *member});
    }
    std::erase_if(files, isHidden);
    return files;
}

} // namespace

std::string Source::fileName() const {
    return (member.empty() ? path : fs::path(member)).filename();
}

std::string Source::displayName() const {
    return member.empty() ? path.string() : path.string() + "/" + member;
}

Error Source::error(const Text& cause) const {
    return Error(Text::tr("%1: %2").with(displayName(), cause));
}

Error Source::error(std::size_t line, const Text& cause) const {
    return Error(Text::tr("%1, line %2: %3").with(displayName(), std::to_string(line), cause));
}

std::vector<Source> filesIn(const fs::path& path) {
    std::error_code ignored;
    std::vector<Source> files =
        fs::is_directory(path, ignored) ? filesInFolder(path) : filesInArchive({path});
    std::ranges::sort(files, {}, &Source::displayName);
    return files;
}

ByteStream::ByteStream(Source source) : source_(std::move(source)), archive_(openArchive(source_)) {
    std::error_code ignored;
    size_ = static_cast<double>(fs::file_size(source_.path, ignored));
    while (const std::optional<std::string> member = nextMember(source_, archive_.get())) {
        if (*member == source_.member) {
            return;
        }
    }
    throw source_.error(Text::tr("the archive does not hold this file."));
}

std::size_t ByteStream::read(std::span<char> buffer) {
    const la_ssize_t count = archive_read_data(archive_.get(), buffer.data(), buffer.size());
    if (count < 0) {
        refuseArchive(source_, archive_.get());
    }
    return static_cast<std::size_t>(count);
}

double ByteStream::shareRead() const {
    return std::min(1.0, static_cast<double>(archive_filter_bytes(archive_.get(), -1)) / size_);
}

} // namespace recscope
