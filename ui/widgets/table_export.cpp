#include "ui/widgets/table_export.h"

#include "engine/text/error.h"
#include "ui/common/wording.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <array>
#include <clocale>
#include <cmath>
#include <memory>

namespace recscope::ui {
namespace {

constexpr std::size_t maxSheetRows = 1'048'575; // Under the header.
constexpr std::size_t maxSheetColumns = 16'384;
constexpr qsizetype longestSheetCell = 32'767;

Error workbookError(const std::string& cause) {
    return Error(Text::tr("The workbook could not be created: %1").with(cause));
}

void requireWritten(lxw_error result) {
    if (result != LXW_NO_ERROR) {
        throw workbookError(lxw_strerror(result));
    }
}

template <typename Part>
Part* requireMade(Part* part) {
    requireWritten(part == nullptr ? LXW_ERROR_MEMORY_MALLOC_FAILED : LXW_NO_ERROR);
    return part;
}

/// Excel reads `_x0041_` as `A`, which is also how it holds the characters that XML cannot.
QByteArray sheetText(QString text) {
    static const QRegularExpression code("_(?=x[0-9A-Fa-f]{4}_)");
    return text.replace(code, "_x005F_")
        .replace(QChar(0), "_x0000_")
        .replace(QChar(0xfffe), "_xFFFE_")
        .replace(QChar(0xffff), "_xFFFF_")
        .toUtf8();
}

void writeSheetText(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const QString& text,
                    lxw_format* format) {
    if (text.size() > longestSheetCell) {
        throw Error(
            Text::tr(
                "A cell in row %1 has %2 characters, but Excel allows at most %3. Export as CSV instead.")
                .with(row, text.size(), longestSheetCell));
    }
    requireWritten(worksheet_write_string(sheet, row, column, sheetText(text).constData(), format));
}

void writeSheetRow(lxw_worksheet* sheet, lxw_row_t line, std::span<const Column> columns, std::size_t row,
                   lxw_format* bold) {
    lxw_col_t place = 0;
    for (const Column& column : columns) {
        lxw_format* format = column.isMarked(row) ? bold : nullptr;
        if (!column.number) {
            writeSheetText(sheet, line, place, toQString(column.text(row)), format);
        } else if (const std::optional<double> number = column.number(row);
                   number && std::isfinite(*number)) {
            requireWritten(worksheet_write_number(sheet, line, place, *number, format));
        } else if (number) {
            writeSheetText(sheet, line, place, QString::number(*number), format);
        }
        ++place;
    }
}

void fillWorkbook(lxw_workbook* workbook, std::span<const Column> columns,
                  std::span<const std::size_t> rows) {
    lxw_worksheet* sheet = requireMade(workbook_add_worksheet(workbook, nullptr));
    lxw_format* bold = requireMade(workbook_add_format(workbook));
    format_set_bold(bold);
    worksheet_freeze_panes(sheet, 1, 0);
    lxw_col_t place = 0;
    for (const Column& column : columns) {
        const qsizetype least = column.number || column.width > 0 ? 12 : 36;
        const auto characters =
            static_cast<double>(std::clamp<qsizetype>(toQString(column.title).size() + 3, least, 60));
        requireWritten(worksheet_set_column(sheet, place, place, characters, nullptr));
        writeSheetText(sheet, 0, place++, toQString(column.title), bold);
    }
    lxw_row_t line = 0;
    for (const std::size_t row : rows) {
        writeSheetRow(sheet, ++line, columns, row, bold);
    }
}

void writeWorkbook(const QString& path, QByteArray scratchFolder, std::span<const Column> columns,
                   std::span<const std::size_t> rows) {
    // The library prints numbers with printf, which in many locales would write a decimal comma.
    locale_t plain = requireMade(newlocale(LC_ALL_MASK, "C", nullptr));
    const auto restore = qScopeGuard([plain, before = uselocale(plain)] {
        uselocale(before);
        freelocale(plain);
    });
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = scratchFolder.data()};
    // Closing is the only way to free the library's own temporary files, even after a failure.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> workbook(
        requireMade(workbook_new_opt(QFile::encodeName(path).constData(), &options)), workbook_close);
    fillWorkbook(workbook.get(), columns, rows);
    requireWritten(workbook_close(workbook.release()));
}

} // namespace

std::string workbookOf(std::span<const Column> columns, std::span<const std::size_t> rows) {
    if (rows.size() > maxSheetRows) {
        throw Error(Text::tr("The table has %1 rows, but Excel allows at most %2. Export as CSV instead.")
                        .with(rows.size(), maxSheetRows));
    }
    if (columns.size() > maxSheetColumns) {
        throw Error(Text::tr("The table has %1 columns, but Excel allows at most %2. Export as CSV instead.")
                        .with(columns.size(), maxSheetColumns));
    }
    // This version of the library writes only to files.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw workbookError(folder.errorString().toStdString());
    }
    QFile file(folder.filePath("table.xlsx"));
    writeWorkbook(file.fileName(), QFile::encodeName(folder.path()), columns, rows);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        throw workbookError(file.errorString().toStdString());
    }
    return bytes.toStdString();
}

QString suffixOf(TableFormat format) {
    constexpr std::array suffixes{"csv", "xlsx", "md", "tex"};
    return suffixes.at(static_cast<std::size_t>(format));
}

std::string exportTable(const Table& table, TableFormat format, std::span<const std::size_t> rows) {
    switch (format) {
    case TableFormat::Xlsx:
        return workbookOf(exportedColumns(table, Details::InFull), rows);
    case TableFormat::Markdown:
        return markdownTable(exportedColumns(table, Details::AsShown), rows);
    case TableFormat::Latex:
        return latexTable(exportedColumns(table, Details::AsShown), rows);
    case TableFormat::Csv:
        break;
    }
    return delimitedTable(table, rows, ',');
}

} // namespace recscope::ui
