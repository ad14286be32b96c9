#pragma once

#include "engine/import/header_lines.h"
#include "engine/import/unfolding_reader.h"

namespace recscope {

/// A file's first lines, taken as a list of items on each line, with or without an id before it.
class ListLines {
public:
    ListLines(Records records, Header header);

    [[nodiscard]] Likeness likeness() const;
    /// `UserPerLine` if the lines seem to start with an id, and else `BasketPerLine`.
    [[nodiscard]] Layout likelyLayout() const;
    /// Throws Error if the header names a column that holds no items.
    [[nodiscard]] Unfolding unfolding(Layout layout, const Source& source) const;

private:
    /// What it takes to get at a line's id and items.
    struct Form {
        /// Between the items, where they share the last cell.
        std::string separator;
        /// Whether an index, or the number of the items, stands before the rest.
        bool skipsFirst = false;
        /// As in `17: 4, 8, 15`.
        bool idEndsInColon = false;

        [[nodiscard]] std::vector<std::string> valuesOf(Cells cells) const;
    };

    [[nodiscard]] bool surelyHasIds() const;
    [[nodiscard]] Likeness likenessOfNumbered(bool isRagged, std::size_t narrowest) const;
    [[nodiscard]] Likeness likenessOfNames(bool isRagged) const;

    /// Has no cells without one.
    Record header_;
    Form form_;
    bool startsWithCount_ = false;
    /// Whether a cell stands before the one that holds the list.
    bool hasIdCell_ = false;
    /// Whether many lines have an empty cell before their last, as a matrix's do.
    bool hasGaps_ = false;
    /// As `form_` gives them.
    std::vector<Record> lines_;
};

/// For the Netflix Prize's files, in which a line such as `812:` names the item of the rows under it. Nothing
/// for any other.
std::optional<Unfolding> itemBlocksIn(Records records);

} // namespace recscope
