#include "engine/results/writers.h"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace recscope {
namespace {

/// Appends one character to a line.
using Escape = void (*)(std::string& line, const std::string& character);

/// Neither format can hold control characters, so they become spaces.
std::vector<std::string> escapedLines(const Text& text, Escape escape) {
    const icu::UnicodeString characters =
        icu::UnicodeString::fromUTF8(text.translated()).trim().findAndReplace("\r\n", "\n");
    std::vector<std::string> lines(1);
    for (std::int32_t at = 0; at < characters.length(); at = characters.moveIndex32(at, 1)) {
        const UChar32 code = characters.char32At(at);
        std::string character;
        if (std::u32string_view(U"\n\v\f\r\x85\u2028\u2029").find(static_cast<char32_t>(code)) !=
            std::u32string_view::npos) {
            lines.emplace_back();
        } else {
            escape(
                lines.back(),
                icu::UnicodeString(u_charType(code) == U_CONTROL_CHAR ? ' ' : code).toUTF8String(character));
        }
    }
    return lines;
}

void escapeMarkdown(std::string& line, const std::string& character) {
    static const std::map<std::string, const char*> entities{{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}};
    const auto entity = entities.find(character);
    line += character.find_first_of("\\`*_[]|~^#$") == 0 ? "\\" : "";
    line += entity != entities.end() ? entity->second : character;
}

std::string markdownCell(const Column& /*column*/, const Text& text, bool bold) {
    const std::string cell = fmt::to_string(fmt::join(escapedLines(text, escapeMarkdown), "<br>"));
    return bold && !cell.empty() ? "**" + cell + "**" : cell;
}

void escapeLatex(std::string& line, const std::string& character) {
    // Braces keep `[` and `*` from being read as part of the `\\` before them.
    static const std::map<std::string, const char*> commands{{"\\", "\\textbackslash{}"},
                                                             {"~", "\\textasciitilde{}"},
                                                             {"^", "\\textasciicircum{}"},
                                                             {"<", "\\textless{}"},
                                                             {">", "\\textgreater{}"},
                                                             {"|", "\\textbar{}"},
                                                             {"`", "\\textasciigrave{}"},
                                                             {"\"", "\\texttt{\\char34}"},
                                                             {"&", "\\&"},
                                                             {"%", "\\%"},
                                                             {"$", "\\$"},
                                                             {"#", "\\#"},
                                                             {"_", "\\_"},
                                                             {"{", "\\{"},
                                                             {"}", "\\}"},
                                                             {"[", "{[}"},
                                                             {"]", "{]}"},
                                                             {"*", "{*}"},
                                                             {"−", "$-$"},
                                                             {"±", "$\\pm$"},
                                                             {"–", "\\textendash{}"},
                                                             {"×", "$\\times$"},
                                                             {"≤", "$\\leq$"},
                                                             {"≥", "$\\geq$"},
                                                             {"↑", "$\\uparrow$"},
                                                             {"↓", "$\\downarrow$"},
                                                             {"Δ", "$\\Delta$"},
                                                             {"α", "$\\alpha$"},
                                                             {"β", "$\\beta$"},
                                                             {"λ", "$\\lambda$"}};
    const auto command = commands.find(character);
    // Two of these in a row would be set as one dash or one quotation mark.
    line += character.find_first_of("-',") == 0 && line.ends_with(character) ? "{}" : "";
    line += command != commands.end() ? command->second : character;
}

std::string latexCell(const Column& column, const Text& text, bool bold) {
    const std::vector<std::string> lines = escapedLines(text, escapeLatex);
    std::string cell = fmt::to_string(fmt::join(lines, "\\\\"));
    if (lines.size() > 1) {
        cell = std::string("\\begin{tabular}[t]{@{}") + (column.alignsRight() ? 'r' : 'l') + "@{}}" + cell +
               "\\end{tabular}";
    }
    // Unlike \textbf, this reaches the signs that are set as mathematics.
    return bold && !cell.empty() ? "{\\bfseries\\boldmath " + cell + '}' : cell;
}

/// Without a row, the header.
std::vector<std::string> markedUpRow(std::span<const Column> columns, std::optional<std::size_t> row,
                                     std::string (*markUp)(const Column& column, const Text& text,
                                                           bool bold)) {
    std::vector<std::string> cells;
    for (const Column& column : columns) {
        cells.push_back(row ? markUp(column, column.text(*row), column.isMarked(*row))
                            : markUp(column, column.title, false));
        if (row && column.hasSecondLine() && !column.detail(*row).empty()) {
            cells.back() += ' ' + markUp(column, column.detail(*row), false);
        }
    }
    return cells;
}

} // namespace

std::string markdownTable(std::span<const Column> columns, std::span<const std::size_t> rows) {
    const auto lineOf = [](const std::vector<std::string>& cells) {
        return fmt::format("| {} |\n", fmt::join(cells, " | "));
    };
    std::vector<std::string> rule;
    std::ranges::for_each(
        columns, [&](const Column& column) { rule.emplace_back(column.alignsRight() ? "---:" : "---"); });
    std::string table = lineOf(markedUpRow(columns, std::nullopt, markdownCell)) + lineOf(rule);
    std::ranges::for_each(rows,
                          [&](std::size_t row) { table += lineOf(markedUpRow(columns, row, markdownCell)); });
    return table;
}

std::string latexTable(std::span<const Column> columns, std::span<const std::size_t> rows) {
    const auto lineOf = [&](std::optional<std::size_t> row) {
        return fmt::format("{} \\\\\n", fmt::join(markedUpRow(columns, row, latexCell), " & "));
    };
    std::string table = "% Needs \\usepackage{booktabs}\n\\begin{tabular}{";
    std::ranges::for_each(columns, [&](const Column& column) { table += column.alignsRight() ? 'r' : 'l'; });
    table += "}\n\\toprule\n" + lineOf(std::nullopt) + "\\midrule\n";
    std::ranges::for_each(rows, [&](std::size_t row) { table += lineOf(row); });
    return table + "\\bottomrule\n\\end{tabular}\n";
}

} // namespace recscope
