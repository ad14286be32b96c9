#include "engine/results/table.h"

namespace recscope {

Column numberColumn(Text title, int width, const PerRow<std::optional<double>>& number,
                    std::string (*format)(double), Text help) {
    const auto text = [number, format](std::size_t row) {
        const std::optional<double> value = number(row);
        return value ? format(*value) : "";
    };
    return {.title = std::move(title),
            .kind = ColumnKind::Number,
            .width = width,
            .text = text,
            .number = number,
            .help = std::move(help)};
}

Column countColumn(Text title, int width, const PerRow<std::size_t>& count, Text help) {
    const auto number = [count](std::size_t row) { return static_cast<double>(count(row)); };
    return numberColumn(std::move(title), width, number, formatCount, std::move(help));
}

Column textColumn(Text title, ColumnKind kind, const Texts& cells, int width) {
    return {
        .title = std::move(title), .kind = kind, .width = width, .text = TableRows(cells)(std::identity())};
}

Column twoLineColumn(Text title, const Texts& cells, Text detailTitle, const Texts& details) {
    Column column = textColumn(std::move(title), ColumnKind::TwoLines, cells);
    column.detail = TableRows(details)(std::identity());
    column.detailTitle = std::move(detailTitle);
    return column;
}

Column keyed(std::string key, Column column) {
    column.key = std::move(key);
    return column;
}

Column barColumn(Column column) {
    column.kind = ColumnKind::Bar;
    return column;
}

Column withDetail(Column column, const Text& name, PerRow<Text> detail) {
    column.minWidth = std::max(std::exchange(column.width, 0), 120);
    column.detail = std::move(detail);
    column.detailTitle = Text::tr("%1: %2").with(column.title, name);
    column.showsDetail = true;
    return column;
}

void addDetailNumber(Column& column, const std::string& key, const Text& name,
                     const PerRow<std::optional<double>>& number) {
    column.detailNumbers.push_back(
        keyed(column.key + '_' + key,
              numberColumn(Text::tr("%1: %2").with(column.title, name), 0, number, formatExact)));
}

void addDetailInterval(Column& column, const PerRow<std::optional<Interval>>& interval) {
    const auto end = [&](double Interval::*bound) {
        return [=](std::size_t row) {
            return interval(row) ? std::optional(*interval(row).*bound) : std::nullopt;
        };
    };
    addDetailNumber(column, "low", Text::tr("low"), end(&Interval::low));
    addDetailNumber(column, "high", Text::tr("high"), end(&Interval::high));
}

Column withInterval(Column column, const PerRow<std::optional<Interval>>& interval,
                    const std::function<Text(const Interval&)>& format, const Text& name) {
    addDetailInterval(column, interval);
    return withDetail(std::move(column), name,
                      [=](std::size_t row) { return interval(row) ? format(*interval(row)) : Text(); });
}

} // namespace recscope
