#include "engine/import/text_stream.h"

#include "engine/import/binary_formats.h"

#include <unicode/ucnv.h>

#include <array>

namespace recscope {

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

} // namespace recscope
