#include "engine/results/writers.h"

#include "engine/text/csv_writer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <numeric>

namespace recscope {
namespace {

std::string csvOf(const Table& table, std::span<const std::size_t> rows, CsvWriter csv,
                  const std::function<std::string(const Column&)>& header) {
    const std::vector<Column> columns = exportedColumns(table, Details::InFull);
    std::ranges::for_each(columns, [&](const Column& column) { csv.text(header(column)); });
    csv.endRow();
    for (const std::size_t row : rows) {
        for (const Column& column : columns) {
            column.number ? csv.number(column.number(row)) : csv.text(column.text(row).translated());
        }
        csv.endRow();
    }
    return csv.take();
}

/// Chinese characters take two columns.
std::size_t terminalWidth(std::string_view text) {
    const icu::UnicodeString characters = icu::UnicodeString::fromUTF8(text);
    std::size_t columns = 0;
    for (std::int32_t at = 0; at < characters.length(); at = characters.moveIndex32(at, 1)) {
        const std::int32_t width = u_getIntPropertyValue(characters.char32At(at), UCHAR_EAST_ASIAN_WIDTH);
        columns += width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
    }
    return columns;
}

} // namespace

std::vector<Column> exportedColumns(const Table& table, Details details) {
    std::vector<Column> columns;
    for (const Column& column : table.columns) {
        columns.push_back(column);
        if (column.detail && !column.detailTitle.empty()) {
            columns.back().showsDetail = false;
            if (details == Details::InFull && !column.detailNumbers.empty()) {
                columns.insert(columns.end(), column.detailNumbers.begin(), column.detailNumbers.end());
            } else {
                columns.push_back({.title = column.detailTitle, .text = column.detail});
            }
        }
    }
    return columns;
}

std::vector<std::size_t> allRowsOf(const Table& table) {
    std::vector<std::size_t> rows(table.rows);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

std::string delimitedTable(const Table& table, std::span<const std::size_t> rows, char delimiter) {
    return csvOf(table, rows, CsvWriter(delimiter),
                 [](const Column& column) { return column.title.translated(); });
}

std::string resultText(const Result& result) {
    const auto line = [](const Text& text) { return text.empty() ? "" : printable(text.english()) + '\n'; };
    std::string text = line(result.conclusion) + line(result.note);
    for (const Table& table : result.tables) {
        std::vector<Column> shown = table.columns;
        std::erase_if(shown, std::mem_fn(&Column::hidden));
        TextTable aligned;
        std::vector<std::string> titles;
        for (const Column& column : shown) {
            aligned.addColumn(column.alignsRight());
            titles.push_back(column.title.english());
        }
        aligned.addRow(titles);
        for (std::size_t row = 0; row < table.rows; ++row) {
            std::vector<std::string> cells;
            for (const Column& column : shown) {
                const Text detail = column.hasSecondLine() ? column.detail(row) : Text();
                cells.push_back((column.isMarked(row) ? "» " : "") + column.text(row).english() +
                                (detail.empty() ? "" : " (" + detail.english() + ')'));
            }
            aligned.addRow(cells);
        }
        text += (text.empty() ? "" : "\n") + line(table.title) + line(table.legend) + aligned.text();
    }
    return text;
}

std::string resultCsv(const Result& result) {
    std::string csv;
    for (const Table& table : result.tables) {
        csv += (csv.empty() ? "" : "\n") + csvOf(table, allRowsOf(table), CsvWriter(), &Column::key);
    }
    return csv;
}

std::string resultJson(const Result& result) {
    using Json = nlohmann::ordered_json;
    Json json{{"conclusion", result.conclusion.english()}, {"tables", Json::array()}};
    for (const Table& table : result.tables) {
        Json rows = Json::array();
        for (const Column& column : exportedColumns(table, Details::InFull)) {
            for (std::size_t row = 0; row < table.rows; ++row) {
                const std::optional<double> number = column.number ? column.number(row) : std::nullopt;
                const Json other = column.number ? Json() : Json(column.text(row).english());
                const bool whole = number && *number == std::floor(*number) && std::abs(*number) < 1e15;
                rows[row][column.key] = whole ? Json(std::llround(*number)) : number ? Json(*number) : other;
            }
        }
        json["tables"].push_back({{"title", table.title.english()}, {"rows", rows}});
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Table tableOfCurves(const Chart& chart) {
    std::map<double, Text> labels;
    for (const Series& series : chart.series) {
        std::ranges::for_each(series.points, [&](const ChartPoint& point) { labels[point.x] = point.label; });
    }
    const TableRows rows(std::vector<std::pair<double, Text>>(labels.begin(), labels.end()));
    const auto xText = [](const auto& x) { return Text::joined({formatExact(x.first), x.second}, ": "); };
    Table table{chart.title, labels.size(), {{.title = chart.x.title, .text = rows(xText)}}, chart.subtitle};
    for (const Series& series : chart.series) {
        const auto y = [points = series.points](const auto& x) {
            const auto found = std::ranges::find(points, x.first, &ChartPoint::x);
            return found == points.end() ? std::nullopt : std::optional(found->y);
        };
        table.columns.push_back(numberColumn(
            series.name, 0, rows(y), chart.y.style == NumberStyle::Percent ? formatPercent : formatNumber));
    }
    return table;
}

std::string printable(std::string_view text) {
    std::string plain(text);
    std::ranges::replace_if(
        plain, [](unsigned char character) { return character < 0x20 || character == 0x7f; }, ' ');
    return plain;
}

void TextTable::addRow(const std::vector<std::string>& cells) {
    std::vector<std::string>& row = rows_.emplace_back();
    widths_.resize(std::max(widths_.size(), cells.size()));
    for (std::size_t column = 0; column < cells.size(); ++column) {
        widths_[column] =
            std::max(widths_[column], terminalWidth(row.emplace_back(printable(cells[column]))));
    }
}

std::string TextTable::text() const {
    std::string text;
    for (const std::vector<std::string>& row : rows_) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths_[column] - terminalWidth(row[column]), ' ');
            const bool right = alignments_[std::min(column, alignments_.size() - 1)] == 'r';
            line += (right ? padding + row[column] : row[column] + padding) + "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

} // namespace recscope
