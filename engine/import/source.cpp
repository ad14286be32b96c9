#include "engine/import/source.h"

#include "engine/text/strings.h"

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

/// `outer` is kept for as long as the reader lives.
std::shared_ptr<archive> newReader(const std::shared_ptr<archive>& outer = nullptr) {
    std::shared_ptr<archive> reader(archive_read_new(),
                                    [outer](archive* inner) { archive_read_free(inner); });
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_filter_bzip2(reader.get());
    archive_read_support_filter_xz(reader.get());
    archive_read_support_filter_zstd(reader.get());
    archive_read_support_format_zip(reader.get());
    archive_read_support_format_tar(reader.get());
    archive_read_support_format_raw(reader.get());
    return reader;
}

std::shared_ptr<archive> openArchive(const Source& source) {
    requireReadableFile(source);
    std::shared_ptr<archive> reader = newReader();
    if (archive_read_open_filename(reader.get(), source.path.c_str(), 1U << 15U) != ARCHIVE_OK) {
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

std::shared_ptr<archive> atMember(std::shared_ptr<archive> reader, const Source& source,
                                  const std::string& name) {
    while (const std::optional<std::string> member = nextMember(source, reader.get())) {
        if (*member == name) {
            return reader;
        }
    }
    throw source.error(name == source.part && !name.empty()
                           ? Text::tr("the workbook is damaged: it lacks %1.").with(name)
                           : Text::tr("the archive does not hold this file."));
}

/// Reads the member that `outer` is at as an archive, or a compressed file, of its own.
std::shared_ptr<archive> openNested(const std::shared_ptr<archive>& outer, const Source& source) {
    const auto readBlock = [](archive* inner, void* from, const void** block) -> la_ssize_t {
        std::size_t size = 0;
        la_int64_t offset = 0;
        int status = ARCHIVE_OK;
        while (status == ARCHIVE_OK && size == 0) {
            status = archive_read_data_block(static_cast<archive*>(from), block, &size, &offset);
        }
        if (status < ARCHIVE_OK) {
            archive_copy_error(inner, static_cast<archive*>(from));
            return -1;
        }
        return status == ARCHIVE_EOF ? 0 : static_cast<la_ssize_t>(size);
    };
    std::shared_ptr<archive> reader = newReader(outer);
    if (archive_read_open(reader.get(), outer.get(), nullptr, readBlock, nullptr) != ARCHIVE_OK) {
        refuseArchive(source, reader.get());
    }
    return reader;
}

bool memberEndsInAny(const Source& source, std::initializer_list<std::string_view> endings) {
    const std::string name = caseFolded(source.member);
    return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

constexpr std::string_view workbookPart = "xl/workbook.xml";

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
        if (member->empty() || *member == workbookPart) {
            return {whole};
        }
        if (*member == "content.xml" || *member == "xl/workbook.bin") {
            throw whole.error(Text::tr("this kind of workbook cannot be read. Save it as xlsx or CSV."));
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

Error Source::error(const Text& cause, const Text& hint) const {
    return Error(Text::tr("%1: %2").with(displayName(), cause), hint);
}

Error Source::error(std::size_t line, const Text& cause, const Text& hint) const {
    const Text pattern = part.empty() ? Text::tr("%1, line %2: %3") : Text::tr("%1, row %2: %3");
    return line == 0 ? error(cause, hint)
                     : Error(pattern.with(displayName(), std::to_string(line), cause), hint);
}

Source onlyFileAmong(const std::vector<Source>& files, const fs::path& holder) {
    if (files.size() == 1) {
        return files.front();
    }
    if (files.empty()) {
        throw Source{holder}.error(Text::tr("it holds no files."));
    }
    constexpr std::size_t mostNamed = 8;
    std::vector<std::string> names(std::min(files.size(), mostNamed));
    std::ranges::transform(std::span(files).first(names.size()), names.begin(), &Source::fileName);
    throw Source{holder}.error(
        Text::tr("it holds %1 files (such as %2), and it is not clear which to read. Open one of them.")
            .with(files.size(), commaSeparated(names)));
}

Source onlyFileIn(const fs::path& path) {
    return onlyFileAmong(filesIn(path), path);
}

bool isWorkbook(const Source& source) {
    if (!source.member.empty()) {
        return memberEndsInAny(source, {".xlsx", ".xlsm"});
    }
    const std::shared_ptr<archive> reader = openArchive(source);
    std::optional<std::string> member = nextMember(source, reader.get());
    while (member && !member->empty() && *member != workbookPart) {
        member = nextMember(source, reader.get());
    }
    return member == workbookPart;
}

std::vector<Source> filesIn(const fs::path& path) {
    std::error_code ignored;
    std::vector<Source> files =
        fs::is_directory(path, ignored) ? filesInFolder(path) : filesInArchive({path});
    std::ranges::sort(files, {}, &Source::displayName);
    return files;
}

ByteStream::ByteStream(Source source)
    : source_(std::move(source)), file_(openArchive(source_)), archive_(file_) {
    std::error_code ignored;
    size_ = static_cast<double>(fs::file_size(source_.path, ignored));
    if (source_.member.empty()) {
        atMember(file_, source_, source_.part);
        return;
    }
    atMember(file_, source_, source_.member);
    if (!source_.part.empty() || memberEndsInAny(source_, {".gz", ".bz2", ".xz", ".zst"})) {
        archive_ = atMember(openNested(file_, source_), source_, source_.part);
    }
}

std::size_t ByteStream::read(std::span<char> buffer) {
    const la_ssize_t count = archive_read_data(archive_.get(), buffer.data(), buffer.size());
    if (count < 0) {
        refuseArchive(source_, archive_.get());
    }
    return static_cast<std::size_t>(count);
}

double ByteStream::shareRead() const {
    return std::min(1.0, static_cast<double>(archive_filter_bytes(file_.get(), -1)) / size_);
}

} // namespace recscope
