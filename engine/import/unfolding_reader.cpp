#include "engine/import/unfolding_reader.h"

namespace recscope {
namespace {

class UnfoldingReader final : public GridReader {
public:
    UnfoldingReader(std::unique_ptr<TableReader> lines, Unfolding unfolding)
        : GridReader(lines->source()), lines_(std::move(lines)), unfolding_(std::move(unfolding)) {}

    [[nodiscard]] TableForm form() const override {
        TableForm form = lines_->form();
        form.layout = unfolding_.layout;
        form.note = unfolding_.note;
        return form;
    }

    std::vector<Record> preview() override {
        std::vector<Record> records = GridReader::preview();
        if (!unfolding_.names.empty()) {
            records.insert(records.begin(), Record{0, unfolding_.names});
        }
        return records;
    }

    [[nodiscard]] double shareRead() const override { return lines_->shareRead(); }

private:
    bool parse(Parsed& parsed) override {
        while (given_ == rows_.size() && !parsed.fault) {
            if (!lines_->next()) {
                return false;
            }
            rows_.clear();
            given_ = 0;
            if (lines_->line() < unfolding_.firstLine) {
                continue;
            }
            if (lines_->spansLines()) {
                throw lines_->error(Text::tr("an id starts with a quote here that only closes on a later "
                                             "line. Remove the quote, or double it."));
            }
            parsed.fault = unfolding_.unfold(*lines_, rows_);
        }
        parsed.record.line = lines_->line();
        if (!parsed.fault) {
            parsed.record.cells = std::move(rows_[given_++]);
        }
        return true;
    }

    std::unique_ptr<TableReader> lines_;
    Unfolding unfolding_;
    /// Of the current line.
    Unfolding::Rows rows_;
    std::size_t given_ = 0;
};

} // namespace

std::unique_ptr<TableReader> unfolded(std::unique_ptr<TableReader> lines, Unfolding unfolding) {
    return std::make_unique<UnfoldingReader>(std::move(lines), std::move(unfolding));
}

} // namespace recscope
