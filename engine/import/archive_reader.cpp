#include "engine/import/archive_reader.h"

#include <archive.h>
#include <archive_entry.h>

#include <fstream>

namespace recscope {
namespace {

constexpr std::size_t archiveBlockSize = 1U << 15U;

std::shared_ptr<archive> newArchive() {
    std::shared_ptr<archive> reader(archive_read_new(), archive_read_free);
    // Only for gzip inside another compression, whose checksum covers it.
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_filter_bzip2(reader.get());
    archive_read_support_filter_xz(reader.get());
    archive_read_support_filter_zstd(reader.get());
    archive_read_support_format_zip(reader.get());
    archive_read_support_format_tar(reader.get());
    archive_read_support_format_raw(reader.get());
    return reader;
}

GzipStream::Input bytesOfFile(const Source& source) {
    namespace fs = std::filesystem;
    std::error_code failure;
    if (!fs::is_regular_file(source.path, failure)) {
        throw source.error(fs::exists(source.path, failure) ? Text::tr("this is not a regular file.")
                                                            : Text::tr("there is no such file or folder."));
    }
    const auto file = std::make_shared<std::ifstream>(source.path, std::ios::binary);
    if (!*file) {
        throw source.error(Text::tr("you do not have permission to read it."));
    }
    if (fs::file_size(source.path, failure) == 0) {
        throw source.error(Text::tr("the file is empty."));
    }
    return [file](std::span<char> buffer) {
        return static_cast<std::size_t>(file->read(buffer.data(), std::ssize(buffer)).gcount());
    };
}

} // namespace

ArchiveReader::ArchiveReader(Source source)
    : source_(std::move(source)),
      stream_(std::in_place, source_, bytesOfFile(source_)),
      reader_(newArchive()) {
    if (stream_->isGzip()) {
        openStream();
        return;
    }
    stream_.reset();
    if (archive_read_open_filename(reader_.get(), source_.path.c_str(), archiveBlockSize) != ARCHIVE_OK) {
        refuse();
    }
}

ArchiveReader::ArchiveReader(ArchiveReader* outer)
    : source_(outer->source_),
      stream_(std::in_place, source_, [outer](std::span<char> buffer) { return outer->read(buffer); }),
      reader_(newArchive()) {
    openStream();
}

void ArchiveReader::openStream() {
    block_.resize(2 * archiveBlockSize);
    const auto readBlock = [](archive*, void* from, const void** block) -> la_ssize_t {
        ArchiveReader& self = *static_cast<ArchiveReader*>(from);
        *block = self.block_.data();
        try {
            return static_cast<la_ssize_t>(self.stream_->read(self.block_));
        } catch (...) {
            self.failure_ = std::current_exception();
            return -1;
        }
    };
    if (archive_read_open(reader_.get(), this, nullptr, readBlock, nullptr) != ARCHIVE_OK || failure_) {
        refuse();
    }
}

void ArchiveReader::refuse() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (archive_format(reader_.get()) == ARCHIVE_FORMAT_ZIP &&
        archive_read_has_encrypted_entries(reader_.get()) > 0) {
        throw source_.error(
            Text::tr("the archive is password-protected. Unpack it and open the file inside."));
    }
    const char* cause = archive_error_string(reader_.get());
    throw source_.damaged(cause != nullptr ? cause : "?");
}

std::optional<std::string> ArchiveReader::nextMember() {
    while (true) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(reader_.get(), &entry);
        if (status < ARCHIVE_WARN || failure_) {
            refuse();
        }
        if (status == ARCHIVE_EOF) {
            // The checksum of a tar.gz comes after the end of its tar.
            while (stream_ && stream_->read(block_) > 0) {
            }
            return std::nullopt;
        }
        if (archive_format(reader_.get()) == ARCHIVE_FORMAT_RAW) {
            return "";
        }
        if (const char* name = archive_entry_pathname(entry);
            name != nullptr && archive_entry_filetype(entry) == AE_IFREG) {
            return name;
        }
    }
}

std::size_t ArchiveReader::read(std::span<char> buffer) {
    const la_ssize_t count = archive_read_data(reader_.get(), buffer.data(), buffer.size());
    if (count < 0 || failure_) {
        refuse();
    }
    return static_cast<std::size_t>(count);
}

std::size_t ArchiveReader::bytesTaken() const {
    return stream_ ? stream_->bytesTaken()
                   : static_cast<std::size_t>(archive_filter_bytes(reader_.get(), -1));
}

} // namespace recscope
