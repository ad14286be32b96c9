#include "engine/import/text_stream.h"

#include "engine/import/record_splitter.h"

#include <unicode/ucnv.h>

#include <algorithm>
#include <array>
#include <utility>

namespace recscope {

void refuseBinaryFormat(std::string_view start, const Source& source) {
    // A text may begin with the same letters.
    if (std::ranges::none_of(start, [](char byte) { return static_cast<unsigned char>(byte) < '\t'; })) {
        return;
    }
    if (start.starts_with("\xd0\xcf\x11\xe0")) {
        throw source.error(Text::tr("this is an old Excel workbook (xls) or a password-protected one. Save "
                                    "it as xlsx without a password, or as CSV."));
    }
    if (start.starts_with("7z\xbc\xaf") || start.starts_with("Rar!") ||
        start.starts_with("\x04\x22\x4d\x18")) {
        throw source.error(Text::tr(
            "7z, RAR and LZ4 archives cannot be read. Unpack the archive and open the file inside."));
    }
    struct Signature {
        const char* format;
        std::string_view bytes;
        std::size_t offset = 0;
    };
    static constexpr auto signatures =
        std::to_array<Signature>({{"Parquet", "PAR1"},           {"Arrow (Feather)", "ARROW1"},
                                  {"Feather", "FEA1"},           {"ORC", "ORC"},
                                  {"Avro", "Obj\x01"},           {"SQLite", "SQLite format 3"},
                                  {"DuckDB", "DUCK", 8},         {"Access", "Standard ", 4},
                                  {"HDF5", "\x89HDF"},           {"NumPy", "\x93NUMPY"},
                                  {"Python pickle", "\x80\x02"}, {"Python pickle", "\x80\x03"},
                                  {"Python pickle", "\x80\x04"}, {"Python pickle", "\x80\x05"},
                                  {"MATLAB", "MATLAB "},         {"RData", "RDX"},
                                  {"RDS", {"X\n\0\0", 4}},       {"SPSS", "$FL"},
                                  {"Stata", "<stata_dta>"},      {"PDF", "%PDF"}});
    for (const auto& [format, bytes, offset] : signatures) {
        if (start.substr(std::min(offset, start.size())).starts_with(bytes)) {
            throw source.error(
                Text::tr("this file is in the %1 format, which cannot be read. Export its table as CSV.")
                    .with(format));
        }
    }
}

struct TextStream::Converter {
    icu::LocalUConverterPointer from;
    icu::LocalUConverterPointer toUtf8;
    std::array<UChar, 4096> pivot{};
    UChar* pivotRead = pivot.data();
    UChar* pivotWrite = pivot.data();
};

TextStream::TextStream(const Source& source, const std::string& encoding)
    : bytes_(source), encoding_(encoding), buffer_(1U << 15U), converter_(std::make_unique<Converter>()) {
    pending_ = std::span(buffer_).first(bytes_.read(buffer_));
    const std::string_view start(pending_.data(), pending_.size());
    refuseBinaryFormat(start, source);
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markLength = 0;
    if (const char* marked = ucnv_detectUnicodeSignature(
            pending_.data(), static_cast<std::int32_t>(pending_.size()), &markLength, &status)) {
        encoding_ = marked;
        pending_ = pending_.subspan(static_cast<std::size_t>(markLength));
    }
    converter_->from.adoptInstead(ucnv_open(encoding_.c_str(), &status));
    converter_->toUtf8.adoptInstead(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(converter_->from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    if (U_FAILURE(status) != 0) {
        throw UsageError(
            Text::tr("The encoding \"%1\" is not known. Common ones: utf-8, windows-1252, gbk, utf-16.")
                .with(encoding));
    }
    seemsBinary_ =
        start.find('\0') != std::string_view::npos && ucnv_getMinCharSize(converter_->from.getAlias()) == 1;
}

TextStream::~TextStream() = default;

TextStream::State TextStream::read(std::string& text) {
    if (pending_.empty()) {
        pending_ = std::span(buffer_).first(bytes_.read(buffer_));
    }
    const bool ended = pending_.empty();
    const std::size_t start = text.size();
    text.resize(start + pending_.size() + 3 * converter_->pivot.size());
    char* target = text.data() + start;
    const char* source = pending_.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(converter_->toUtf8.getAlias(), converter_->from.getAlias(), &target,
                   text.data() + text.size(), &source, source + pending_.size(), converter_->pivot.data(),
                   &converter_->pivotRead, &converter_->pivotWrite,
                   converter_->pivot.data() + converter_->pivot.size(), 0, static_cast<UBool>(ended),
                   &status);
    text.resize(static_cast<std::size_t>(target - text.data()));
    pending_ = pending_.subspan(static_cast<std::size_t>(source - pending_.data()));
    if (U_FAILURE(status) != 0 && status != U_BUFFER_OVERFLOW_ERROR) {
        return State::Invalid;
    }
    return ended ? State::Ended : State::More;
}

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
                            Text::tr("If it is UTF-16, give --encoding utf-16le or utf-16be."));
    }
    if (state == TextStream::State::Invalid) {
        throw source_.error(
            line_ + countLineBreaks(unread()),
            Text::tr("this is not valid %1 text. If it is a text file, it uses another encoding.")
                .with(stream_.encoding()),
            Text::tr("Give the encoding with --encoding (such as windows-1252 or gbk)."));
    }
}

} // namespace recscope
