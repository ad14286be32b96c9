#pragma once

#include "engine/import/header_lines.h"
#include "engine/import/unfolding_reader.h"

namespace recscope {

/// A file's first lines, taken as a matrix with a row for each user and a column for each item.
class MatrixLines {
public:
    /// `records` must outlive this.
    MatrixLines(Records records, Header header);

    [[nodiscard]] Likeness likeness() const;
    /// `unratedOption` is as for `--unrated`, and marks the cells that are no interaction.
    [[nodiscard]] Unfolding unfolding(const std::string& unratedOption) const;

private:
    /// What the cells beside the ids hold.
    struct Values {
        std::vector<float> numbers;
        /// Missing cells before a row's last value.
        std::size_t holes = 0;
        bool hasShortRows = false;
        /// Cells that are neither numbers nor missing.
        std::size_t others = 0;
    };
    /// Where the ids and the values are.
    struct Form {
        /// Has no cells without one.
        Record header;
        std::optional<std::size_t> idColumn;
        bool hasIndex = false;

        [[nodiscard]] bool holdsValues(std::size_t column) const;
        /// The name above the ids.
        [[nodiscard]] std::string_view corner() const;
        /// `none` is the value that stands for no interaction.
        std::optional<Text> unfold(const TableReader& line, std::optional<float> none,
                                   Unfolding::Rows& rows) const;
    };

    void findHeader(Header header);
    void findIds();
    [[nodiscard]] Values values() const;

    Records rows_;
    Form form_;
    std::size_t width_ = 0;
};

} // namespace recscope
