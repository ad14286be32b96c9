#include "engine/import/xml_part.h"

#include "engine/import/table_reader.h"

#include <expat.h>

namespace recscope {
namespace {

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

} // namespace

std::string_view XmlElement::attribute(std::string_view wanted) const {
    for (const char** pair = attributes; *pair != nullptr; pair += 2) {
        if (withoutPrefix(*pair) == wanted) {
            return pair[1];
        }
    }
    return {};
}

/// An exception must not pass through expat, which is C.
template <typename Handle>
void XmlPart::guarded(void* self, Handle handle) {
    XmlPart& part = *static_cast<XmlPart*>(self);
    part.bytesWithoutEvent_ = 0;
    try {
        if (!part.failure_) {
            handle(part);
        }
    } catch (...) {
        part.failure_ = std::current_exception();
        XML_StopParser(part.parser_.get(), XML_FALSE);
    }
}

XmlPart::XmlPart(const Source& part, Handlers handlers, Job job)
    : part_(part),
      handlers_(std::move(handlers)),
      job_(std::move(job)),
      bytes_(part),
      parser_(XML_ParserCreate(nullptr), XML_ParserFree) {
    XML_SetUserData(parser_.get(), this);
    XML_SetStartElementHandler(parser_.get(), [](void* self, const char* name, const char** attributes) {
        guarded(self, [&](XmlPart& xml) {
            constexpr std::size_t deepest = 64;
            if (++xml.depth_ > deepest) {
                throw xml.damaged("nested too deeply");
            }
            xml.handlers_.open({withoutPrefix(name), attributes});
        });
    });
    XML_SetEndElementHandler(parser_.get(), [](void* self, const char* name) {
        guarded(self, [&](XmlPart& xml) {
            --xml.depth_;
            if (xml.handlers_.close) {
                xml.handlers_.close(withoutPrefix(name));
            }
        });
    });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int length) {
        guarded(self, [&](XmlPart& xml) {
            if (xml.handlers_.text) {
                xml.handlers_.text({text, static_cast<std::size_t>(length)});
            }
        });
    });
    XML_SetStartDoctypeDeclHandler(parser_.get(), [](void* self, const char*, const char*, const char*, int) {
        guarded(self, [](const XmlPart& xml) { throw xml.damaged("it declares entities"); });
    });
}

Error XmlPart::damaged(std::string_view cause) const {
    return part_.error(Text::tr("the workbook is damaged in %1 (%2).").with(part_.part, cause));
}

void XmlPart::pause() {
    XML_StopParser(parser_.get(), XML_TRUE);
}

bool XmlPart::parse() {
    constexpr std::size_t pieceSize = 1U << 15U;
    while (true) {
        XML_ParsingStatus state{};
        XML_GetParsingStatus(parser_.get(), &state);
        if (state.parsing == XML_FINISHED) {
            return false;
        }
        XML_Status status = XML_STATUS_OK;
        if (state.parsing == XML_SUSPENDED) {
            status = XML_ResumeParser(parser_.get());
        } else {
            job_.report(bytes_.shareRead());
            auto* buffer = static_cast<char*>(XML_GetBuffer(parser_.get(), pieceSize));
            if (buffer == nullptr || bytesWithoutEvent_ > TableReader::longestRow) {
                throw damaged("a tag is longer than the limit of 4 MiB");
            }
            const std::size_t count = bytes_.read({buffer, pieceSize});
            bytesWithoutEvent_ += count;
            status = XML_ParseBuffer(parser_.get(), static_cast<int>(count), count == 0 ? 1 : 0);
        }
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (status == XML_STATUS_ERROR) {
            throw damaged(XML_ErrorString(XML_GetErrorCode(parser_.get())));
        }
        if (status == XML_STATUS_SUSPENDED) {
            return true;
        }
    }
}

} // namespace recscope
