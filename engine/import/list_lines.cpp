#include "engine/import/list_lines.h"

#include "engine/import/cell_values.h"
#include "engine/import/column_names.h"
#include "engine/text/strings.h"

#include <map>
#include <set>

namespace recscope {
namespace {

bool namesLineId(std::string_view name) {
    constexpr std::array others{"order",       "orderid",        "order_id", "basket", "basket_id",
                                "transaction", "transaction_id", "tid",      "invoice"};
    return nameFit(name, Role::User) > 0 || nameFit(name, Role::Id) > 0 ||
           std::ranges::count(others, caseFolded(name)) > 0;
}

std::optional<std::string_view> itemsStem(std::span<const std::string> names) {
    return numberedStem(names) ? numberedStem(names) : numberedStem(names.subspan(1));
}

bool headsLists(const Record& first, Records rest) {
    const std::span<const std::string> names = first.cells;
    if (namesLineId(names[0]) || (names[0].empty() && cellsDiffer(rest, 0)) ||
        (std::ranges::none_of(names, hasDigit) && mostPass(rest, 0, hasDigit) && !rest.empty() &&
         hasDigit(rest.front().cells.back()))) {
        return true;
    }
    // `Item 1, Item 2` or `0, 1, 2`, above items of another form.
    if (const std::optional<std::string_view> stem = itemsStem(names)) {
        return mostPass(rest, 1,
                        [&](std::string_view cell) { return !cell.starts_with(*stem) || !hasDigit(cell); });
    }
    constexpr std::array plurals{"items", "products", "item", "product"};
    return names.size() == 1 && std::ranges::count(plurals, caseFolded(names[0])) > 0;
}

/// Of lines such as `ann,"tea|jam"`. Spaces count only between numbered ids, since names hold them too.
std::string separatorInLastCell(Records lines, std::size_t width) {
    for (const char* separator : {"|", ",", ";", " "}) {
        const auto lists = std::ranges::count_if(lines, [&](const Record& line) {
            const std::string& last = line.cells.back();
            return line.cells.size() == width && !isValue(last) &&
                   (*separator == ' ' ? holdsSeveralValues(last) : splitAtAny(last, separator).size() > 1);
        });
        if (3 * lists > std::ssize(lines)) {
            return separator;
        }
    }
    return {};
}

std::size_t widestOf(Records lines) {
    std::size_t widest = 0;
    for (const Record& line : lines) {
        widest = std::max(widest, line.cells.size());
    }
    return widest;
}

/// The share of the cells from `column` up to `end` that another line has as its second.
double shareAlsoSecond(Records lines, std::size_t column, std::size_t end) {
    std::set<std::string_view> seconds;
    for (const Record& line : lines) {
        seconds.insert(line.cells.size() > 1 ? std::string_view(line.cells[1]) : "");
    }
    double cells = 0;
    double shared = 0;
    for (const Record& line : lines) {
        for (std::size_t place = column; place < std::min(end, line.cells.size()) && line.cells.size() > 1;
             ++place) {
            ++cells;
            shared += line.cells[place] != line.cells[1] && seconds.contains(line.cells[place]) ? 1 : 0;
        }
    }
    return shared / std::max(cells, 1.0);
}

/// What the cells after the first are like.
struct ItemCells {
    std::size_t all = 0;
    std::size_t numbered = 0;
    /// Times, fractions, and pairs such as `17:4`.
    std::size_t unlikeItems = 0;
    /// How many lines have each width.
    std::map<std::size_t, std::size_t> widths;

    explicit ItemCells(Records lines) {
        for (const Record& line : lines) {
            ++widths[line.cells.size()];
            for (const std::string& cell : std::span(line.cells).subspan(1)) {
                const std::size_t colon = cell.rfind(':');
                const bool isPair = colon != std::string::npos && parseDecimal(cell.substr(colon + 1));
                ++all;
                numbered += hasDigit(cell) ? 1U : 0U;
                unlikeItems += isPair || hasFraction(cell) || isWrittenTime(cell) ||
                                       (isRecentTime(cell) && !isRecentTime(line.cells[1]))
                                   ? 1U
                                   : 0U;
            }
        }
    }
};

bool holdsOneColon(std::string_view cell) {
    return std::ranges::count(cell, ':') == 1;
}

bool isBlockHeading(Cells cells) {
    return cells.size() == 1 && cells[0].ends_with(':') && hasDigit(cells[0]) &&
           cells[0].find(' ') == std::string_view::npos;
}

} // namespace

std::vector<std::string> ListLines::Form::valuesOf(Cells cells) const {
    std::vector<std::string> values;
    for (std::size_t column = skipsFirst ? 1 : 0; column < cells.size(); ++column) {
        const std::string_view cell = cells[column];
        if (!separator.empty() && column + 1 == cells.size()) {
            for (const std::string_view item : listedIn(cell, separator)) {
                values.emplace_back(item);
            }
        } else if (values.empty() && idEndsInColon) {
            for (const std::string_view piece : splitAtAny(cell, ":")) {
                values.emplace_back(piece);
            }
        } else if (values.empty() || !isMissing(cell)) {
            values.emplace_back(cell);
        }
    }
    return values;
}

ListLines::ListLines(Records records, Header header) {
    // A title may stand above the header.
    for (int above = 0; above < 2 && !records.empty() && header != Header::No; ++above) {
        const bool isTitle = above == 0 && records.size() > 1 && records[0].cells.size() == 1 &&
                             namesLineId(records[1].cells[0]);
        if (isTitle || (header == Header::Yes && above == 0) ||
            headsLists(records.front(), records.subspan(1))) {
            header_ = records.front();
            records = records.subspan(1);
        }
    }
    const bool hasIndex =
        header_.cells.size() > 1 && namesIndex(header_.cells[0]) && namesLineId(header_.cells[1]);
    if (hasIndex) {
        header_.cells.erase(header_.cells.begin());
    }
    const std::size_t widest = widestOf(records);
    startsWithCount_ =
        records.size() > 2 && widest > 2 && std::ranges::all_of(records, [](const Record& line) {
            return parseDigits(line.cells[0]) == line.cells.size() - 1;
        });
    form_ = {widest <= (hasIndex ? 3U : 2U) ? separatorInLastCell(records, widest) : "",
             hasIndex || startsWithCount_,
             mostPass(records, 0, holdsOneColon) && !mostPass(records, 1, holdsOneColon)};
    for (const Record& record : records) {
        const std::vector<std::string_view> cells(record.cells.begin(), record.cells.end());
        if (std::vector<std::string> values = form_.valuesOf(cells); !values.empty()) {
            lines_.push_back({record.line, std::move(values)});
        }
    }
    hasGaps_ = 4 * std::ranges::count_if(
                       records, [](const Record& line) { return std::ranges::count(line.cells, "") > 0; }) >
               std::ssize(records);
    hasIdCell_ = !form_.separator.empty() && widest > 1;
}

bool ListLines::surelyHasIds() const {
    return hasIdCell_ || form_.idEndsInColon ||
           (!startsWithCount_ && !header_.cells.empty() &&
            (header_.cells[0].empty() || namesLineId(header_.cells[0])));
}

Layout ListLines::likelyLayout() const {
    const bool areIds =
        (cellsDiffer(lines_, 0) && mostPass(lines_, 0, hasDigit)) || shareAlsoSecond(lines_, 0, 1) == 0;
    return surelyHasIds() || (areIds && !startsWithCount_) ? Layout::UserPerLine : Layout::BasketPerLine;
}

Likeness ListLines::likeness() const {
    const ItemCells cells(lines_);
    const std::size_t widest = widestOf(lines_);
    const bool namesEachColumn =
        header_.cells.size() > 2 && header_.cells.size() >= widest && !itemsStem(header_.cells);
    const bool differ = cellsDiffer(lines_, 0);
    if (lines_.size() < 3 || widest < 3 || namesEachColumn || 20 * cells.unlikeItems > cells.all ||
        (hasIdCell_ && !differ) || mostPass(lines_, 0, [](std::string_view first) {
            return holdsSeveralValues(first) || isWrittenTime(first);
        })) {
        return Likeness::No;
    }
    std::size_t commonest = 0;
    for (const auto& [width, count] : cells.widths) {
        commonest = std::max(commonest, width > 1 ? count : 0);
    }
    // A table whose rows lack a rating or a time has up to three widths.
    const bool isRagged = 3 * commonest <= 2 * lines_.size() &&
                          cells.widths.size() + cells.widths.count(1) + (differ ? 1 : 0) > 3;
    return 10 * cells.numbered >= 9 * cells.all ? likenessOfNumbered(isRagged, cells.widths.begin()->first)
                                                : likenessOfNames(isRagged);
}

Likeness ListLines::likenessOfNumbered(bool isRagged, std::size_t narrowest) const {
    constexpr std::size_t widestTable = 6;
    const bool differ = cellsDiffer(lines_, 0);
    if (hasGaps_) {
        return Likeness::No;
    }
    if (isRagged && !startsWithCount_ && (countsRows(lines_) || (surelyHasIds() && differ))) {
        return Likeness::Certain;
    }
    return isRagged || hasIdCell_ || (differ && narrowest > widestTable) ? Likeness::Likely : Likeness::No;
}

/// In a table, each column has words of its own. In lists, the same ones stand in every place.
Likeness ListLines::likenessOfNames(bool isRagged) const {
    const bool differ = cellsDiffer(lines_, 0);
    const double shared = shareAlsoSecond(lines_, 2, widestOf(lines_));
    if (isRagged && shared > 0.25 &&
        (surelyHasIds() ? differ : !differ && shareAlsoSecond(lines_, 0, 1) > 0.25)) {
        return Likeness::Certain;
    }
    return shared > (isRagged ? 0.1 : 0.5) || (isRagged && hasIdCell_) ? Likeness::Likely : Likeness::No;
}

Unfolding ListLines::unfolding(Layout layout, const Source& source) const {
    for (const std::string& name : header_.cells) {
        if (std::ranges::any_of(std::array{Role::Rating, Role::Timestamp, Role::Count, Role::Event},
                                [&](Role role) { return nameFit(name, role) > 0; }) &&
            !startsWithCount_) {
            throw source.error(
                header_.line,
                Text::tr("in this layout a line may contain only an id and items, and \"%1\" is neither.")
                    .with(name),
                Text::tr("Remove that column, or leave out --layout."));
        }
    }
    const bool hasIds = surelyHasIds() || (layout == Layout::UserPerLine && !startsWithCount_);
    const auto unfold = [form = form_, header = header_, hasIds](const TableReader& line,
                                                                 Unfolding::Rows& rows) {
        std::optional<Text> fault = line.fault(line.cells().size());
        const bool isMarkup = line.cell(0).starts_with("# ") || line.cell(0).starts_with("```");
        if (!fault && !repeatsHeader(line.cells(), header) && !isMarkup) {
            std::vector<std::string> values = form.valuesOf(line.cells());
            const std::string user =
                hasIds && !values.empty() ? values.front() : std::to_string(line.line() - header.line);
            for (std::size_t place = hasIds ? 1 : 0; place < values.size(); ++place) {
                rows.push_back({user, std::move(values[place])});
            }
        }
        return fault;
    };
    std::vector<Text> notes{
        hasIds ? Text::tr("Read each line as a user id followed by that user's items.")
               : Text::tr("Read each line as a basket of items, with the line number as the user id.")};
    if (header_.line > 0) {
        notes.push_back(Text::tr("Line %1 was read as a header.").with(std::to_string(header_.line)));
    }
    if (startsWithCount_) {
        notes.push_back(Text::tr("The first number on each line was read as its number of items."));
    }
    return {.names = {"user", "item"},
            .firstLine = lines_.empty() ? header_.line + 1 : lines_.front().line,
            .unfold = unfold,
            .note = Text::joined(notes, " "),
            .layout = layout};
}

std::optional<Unfolding> itemBlocksIn(Records records) {
    if (records.size() < 2 ||
        !isBlockHeading(std::vector<std::string_view>(records[0].cells.begin(), records[0].cells.end())) ||
        !hasDigit(records[1].cells[0])) {
        return std::nullopt;
    }
    const auto unfold = [item = std::string(), width = records[1].cells.size()](
                            const TableReader& line, Unfolding::Rows& rows) mutable -> std::optional<Text> {
        if (isBlockHeading(line.cells())) {
            item = line.cell(0).substr(0, line.cell(0).size() - 1);
            return std::nullopt;
        }
        std::optional<Text> fault = line.fault(width);
        if (!fault) {
            std::vector<std::string>& row = rows.emplace_back(line.cells().begin(), line.cells().end());
            row.insert(row.begin() + 1, item);
        }
        return fault;
    };
    return Unfolding{.firstLine = records[0].line,
                     .unfold = unfold,
                     .note = Text::tr("Read \"%1\" and similar lines as the item id for the rows below them, "
                                      "as in the Netflix Prize files.")
                                 .with(records[0].cells[0])};
}

} // namespace recscope
