#pragma once

#include "engine/import/record_splitter.h"
#include "engine/import/table_reader.h"
#include "engine/import/text_stream.h"

namespace recscope {

/// Reads CSV, TSV and other delimited text.
class DelimitedReader final : public TableReader {
public:
    /// Finds the dialect unless it is given.
    DelimitedReader(const Source& source, const std::string& encoding, const std::optional<Dialect>& dialect,
                    Job job);

    [[nodiscard]] TableForm form() const override;
    std::vector<Record> preview() override;
    bool next() override;
    [[nodiscard]] std::optional<Text> fault(std::size_t width) const override;
    [[nodiscard]] bool endsInCell() const override {
        return !splitter_.hasLineEnd() && width() == cells().size();
    }
    [[nodiscard]] bool spansLines() const override {
        return splitter_.lineBreaks() > (splitter_.hasLineEnd() ? 1 : 0);
    }

    [[nodiscard]] double shareRead() const override { return text_.shareRead(); }

    /// With the empty cells at the end.
    [[nodiscard]] std::size_t width() const { return splitter_.cells().size(); }

private:
    bool nextOfAnyForm();
    [[nodiscard]] bool seemsToHoldRows(std::string_view text, std::size_t tableWidth) const;
    /// Splits the first record of `text`, and returns whether it is whole. Throws Error past a limit.
    bool split(RecordSplitter& splitter, std::string_view text, std::size_t line) const;

    TextWindow text_;
    RecordSplitter splitter_;
};

/// `name` is as for `--delimiter`. Empty if it is. Throws UsageError.
std::optional<Dialect> dialectNamed(std::string_view name);

} // namespace recscope
