#include "engine/import/source.h"

#include "engine/import/archive_reader.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

namespace fs = std::filesystem;

/// The names of a workbook's parts ignore case.
void moveToMember(ArchiveReader& reader, const Source& source, const std::string& name) {
    const bool isPart = name == source.part && !name.empty();
    while (const std::optional<std::string> member = reader.nextMember()) {
        if (isPart ? caseFolded(*member) == caseFolded(name) : *member == name) {
            return;
        }
    }
    throw source.error(isPart ? Text::tr("the workbook is damaged: %1 is missing.").with(name)
                              : Text::tr("the archive does not contain this file."));
}

bool memberEndsInAny(const Source& source, std::initializer_list<std::string_view> endings) {
    const std::string name = caseFolded(source.member);
    return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

bool isWorkbookPart(std::string_view member) {
    return caseFolded(member) == "xl/workbook.xml";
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
    ArchiveReader reader(whole);
    std::vector<Source> files;
    while (const std::optional<std::string> member = reader.nextMember()) {
        if (member->empty() || isWorkbookPart(*member)) {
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

Error Source::damaged(std::string_view cause) const {
    return error(Text::tr("the archive is truncated or damaged (%1).").with(cause));
}

Source onlyFileAmong(const std::vector<Source>& files, const fs::path& holder) {
    if (files.size() == 1) {
        return files.front();
    }
    if (files.empty()) {
        throw Source{holder}.error(Text::tr("it contains no files."));
    }
    constexpr std::size_t maxNamed = 8;
    std::vector<std::string> names(std::min(files.size(), maxNamed));
    std::ranges::transform(std::span(files).first(names.size()), names.begin(), &Source::fileName);
    throw Source{holder}.error(
        Text::tr("it contains %1 files (such as %2), and it is not clear which to read. Open one of them.")
            .with(files.size(), commaSeparated(names)));
}

Source onlyFileIn(const fs::path& path) {
    return onlyFileAmong(filesIn(path), path);
}

bool isWorkbook(const Source& source) {
    if (!source.member.empty()) {
        return memberEndsInAny(source, {".xlsx", ".xlsm"});
    }
    ArchiveReader reader(source);
    std::optional<std::string> member = reader.nextMember();
    while (member && !member->empty() && !isWorkbookPart(*member)) {
        member = reader.nextMember();
    }
    return member && !member->empty();
}

std::vector<Source> filesIn(const fs::path& path) {
    std::error_code ignored;
    std::vector<Source> files =
        fs::is_directory(path, ignored) ? filesInFolder(path) : filesInArchive({path});
    std::ranges::sort(files, {}, &Source::displayName);
    return files;
}

ByteStream::ByteStream(const Source& source)
    : file_(std::make_shared<ArchiveReader>(source)), archive_(file_) {
    std::error_code ignored;
    size_ = static_cast<double>(fs::file_size(source.path, ignored));
    moveToMember(*file_, source, source.member.empty() ? source.part : source.member);
    if (!source.member.empty() &&
        (!source.part.empty() || memberEndsInAny(source, {".gz", ".bz2", ".xz", ".zst"}))) {
        archive_ = std::make_shared<ArchiveReader>(file_.get());
        moveToMember(*archive_, source, source.part);
    }
}

std::size_t ByteStream::read(std::span<char> buffer) {
    return archive_->read(buffer);
}

double ByteStream::shareRead() const {
    return std::min(1.0, static_cast<double>(file_->bytesTaken()) / size_);
}

void refuseIfDamaged(const Source& source) {
    constexpr std::size_t pieceSize = 1U << 16U;
    constexpr std::size_t maxPieces = 1000;
    ByteStream bytes(source);
    std::vector<char> piece(pieceSize);
    for (std::size_t count = 0; count < maxPieces && bytes.read(piece) > 0; ++count) {
    }
}

} // namespace recscope
