#pragma once

#include "engine/compute/job.h"
#include "engine/import/source.h"

#include <functional>

struct XML_ParserStruct;

namespace recscope {

/// An element that opens. Names come without their prefixes.
struct XmlElement {
    std::string_view name;
    const char** attributes = nullptr;

    /// Empty if it has none of that name.
    [[nodiscard]] std::string_view attribute(std::string_view wanted) const;
};

/// Streams one XML part of a workbook through handlers, which may throw.
class XmlPart {
public:
    struct Handlers {
        std::function<void(const XmlElement&)> open;
        /// These two may be empty.
        std::function<void(std::string_view name)> close;
        std::function<void(std::string_view text)> text;
    };

    XmlPart(const Source& part, Handlers handlers, Job job);
    XmlPart(const XmlPart&) = delete;
    XmlPart& operator=(const XmlPart&) = delete;
    ~XmlPart() = default;

    /// Goes on until a handler calls `pause`, and then returns true, or to the end.
    bool parse();
    void pause();

private:
    template <typename Handle>
    static void guarded(void* self, Handle handle);
    [[nodiscard]] Error damaged(std::string_view cause) const;

    Source part_;
    Handlers handlers_;
    Job job_;
    ByteStream bytes_;
    std::shared_ptr<XML_ParserStruct> parser_;
    std::exception_ptr failure_;
    std::size_t depth_ = 0;
    /// Expat holds all of an unfinished tag, however long.
    std::size_t bytesWithoutEvent_ = 0;
};

} // namespace recscope
