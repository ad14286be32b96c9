#include "ui/widgets/table_markup.h"

#include <QRegularExpression>

#include <map>

namespace recscope::ui {
namespace {

/// Neither format can hold control characters.
QStringList printableLines(const QString& text) {
    static const QRegularExpression lineBreak("\\R");
    static const QRegularExpression control("\\p{Cc}");
    return text.trimmed().split(lineBreak).replaceInStrings(control, " ");
}

QString markdownLine(const QString& line) {
    static const QRegularExpression markup("([\\\\`*_\\[\\]|~^#$])");
    return QString(line)
        .replace(markup, "\\\\1")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
}

QString markdownCell(const Column& /*column*/, const QString& text, bool bold) {
    QStringList lines;
    std::ranges::transform(printableLines(text), std::back_inserter(lines), markdownLine);
    const QString cell = lines.join("<br>");
    return bold && !cell.isEmpty() ? "**" + cell + "**" : cell;
}

QString latexLine(const QString& line) {
    // Braces keep `[` and `*` from being read as part of the `\\` before them.
    static const std::map<QChar, const char*> commands{{u'\\', "\\textbackslash{}"},
                                                       {u'~', "\\textasciitilde{}"},
                                                       {u'^', "\\textasciicircum{}"},
                                                       {u'<', "\\textless{}"},
                                                       {u'>', "\\textgreater{}"},
                                                       {u'|', "\\textbar{}"},
                                                       {u'`', "\\textasciigrave{}"},
                                                       {u'"', "\\texttt{\\char34}"},
                                                       {u'&', "\\&"},
                                                       {u'%', "\\%"},
                                                       {u'$', "\\$"},
                                                       {u'#', "\\#"},
                                                       {u'_', "\\_"},
                                                       {u'{', "\\{"},
                                                       {u'}', "\\}"},
                                                       {u'[', "{[}"},
                                                       {u']', "{]}"},
                                                       {u'*', "{*}"},
                                                       {u'−', "$-$"},
                                                       {u'±', "$\\pm$"},
                                                       {u'–', "\\textendash{}"},
                                                       {u'×', "$\\times$"},
                                                       {u'≤', "$\\leq$"},
                                                       {u'≥', "$\\geq$"},
                                                       {u'↑', "$\\uparrow$"},
                                                       {u'↓', "$\\downarrow$"},
                                                       {u'Δ', "$\\Delta$"},
                                                       {u'α', "$\\alpha$"},
                                                       {u'β', "$\\beta$"},
                                                       {u'λ', "$\\lambda$"}};
    QString escaped;
    for (const QChar character : line) {
        if (const auto command = commands.find(character); command != commands.end()) {
            escaped += command->second;
        } else {
            // Two of these in a row would be set as one dash or one quotation mark.
            escaped += QStringView(u"-',").contains(character) && escaped.endsWith(character) ? "{}" : "";
            escaped += character;
        }
    }
    return escaped;
}

QString latexAlignment(const Column& column) {
    return column.alignsRight() ? "r" : "l";
}

QString latexCell(const Column& column, const QString& text, bool bold) {
    QStringList lines;
    std::ranges::transform(printableLines(text), std::back_inserter(lines), latexLine);
    QString cell = lines.join("\\\\");
    if (lines.size() > 1) {
        cell = "\\begin{tabular}[t]{@{}" + latexAlignment(column) + "@{}}" + cell + "\\end{tabular}";
    }
    // Unlike \textbf, this reaches the signs that are set as mathematics.
    return bold && !cell.isEmpty() ? "{\\bfseries\\boldmath " + cell + '}' : cell;
}

using CellMarkup = QString (*)(const Column& column, const QString& text, bool bold);

QStringList markedUpHeader(std::span<const Column> columns, CellMarkup markUp) {
    QStringList cells;
    for (const Column& column : columns) {
        cells << markUp(column, column.title, false);
    }
    return cells;
}

QStringList markedUpRow(std::span<const Column> columns, std::size_t row, CellMarkup markUp) {
    QStringList cells;
    for (const Column& column : columns) {
        const QString cell = markUp(column, column.text(row), column.isMarked(row));
        const QString detail = column.hasSecondLine() ? markUp(column, column.detail(row), false) : QString();
        cells << (detail.isEmpty() ? cell : cell + ' ' + detail);
    }
    return cells;
}

} // namespace

std::string markdownTable(std::span<const Column> columns, std::span<const std::size_t> rows) {
    const auto lineOf = [](const QStringList& cells) {
        return "| " + cells.join(" | ").toStdString() + " |\n";
    };
    QStringList rule;
    for (const Column& column : columns) {
        rule << (column.alignsRight() ? "---:" : "---");
    }
    std::string table = lineOf(markedUpHeader(columns, markdownCell)) + lineOf(rule);
    for (const std::size_t row : rows) {
        table += lineOf(markedUpRow(columns, row, markdownCell));
    }
    return table;
}

std::string latexTable(std::span<const Column> columns, std::span<const std::size_t> rows) {
    const auto lineOf = [](const QStringList& cells) { return cells.join(" & ").toStdString() + " \\\\\n"; };
    std::string table = "% Needs \\usepackage{booktabs}\n\\begin{tabular}{";
    for (const Column& column : columns) {
        table += latexAlignment(column).toStdString();
    }
    table += "}\n\\toprule\n" + lineOf(markedUpHeader(columns, latexCell)) + "\\midrule\n";
    for (const std::size_t row : rows) {
        table += lineOf(markedUpRow(columns, row, latexCell));
    }
    return table + "\\bottomrule\n\\end{tabular}\n";
}

} // namespace recscope::ui
