#pragma once

#include "engine/compute/job.h"
#include "engine/import/source.h"

namespace recscope {

/// What the sheets of an xlsx file share, which gives their cells a meaning.
class Workbook {
public:
    struct Sheet {
        std::string name;
        Source part;
        bool hidden = false;
    };

    Workbook(const Source& source, const Job& job);

    [[nodiscard]] const std::vector<Sheet>& sheets() const { return sheets_; }
    [[nodiscard]] bool countsFrom1904() const { return countsFrom1904_; }

    /// The cell as CSV would have it. `type` and `style` are its attributes. Empty if it points to a shared
    /// text that is not there.
    [[nodiscard]] std::optional<std::string> cellText(std::string_view type, std::size_t style,
                                                      std::string_view value) const;

private:
    struct NumberFormat {
        bool isDate = false;
        /// Of a format such as `00000`, which is how a sheet keeps an id's leading zeros.
        std::size_t minDigits = 0;
    };

    void readSharedTexts(const Source& part, const Job& job);
    void readStyles(const Source& part, const Job& job);
    [[nodiscard]] std::string numberText(std::string_view value, NumberFormat format) const;

    std::vector<Sheet> sheets_;
    std::vector<std::string> sharedTexts_;
    std::vector<NumberFormat> styles_;
    bool countsFrom1904_ = false;
};

/// The number that fills an attribute, or 0.
std::size_t countIn(std::string_view attribute);

} // namespace recscope
