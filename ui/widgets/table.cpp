#include "ui/widgets/table.h"

namespace recscope::ui {

Column numberColumn(QString title, int width, std::function<std::optional<double>(std::size_t)> number,
                    QString (*format)(double), QString help) {
    const auto text = [number, format](std::size_t row) {
        const std::optional<double> value = number(row);
        return value ? format(*value) : QString();
    };
    return {.title = std::move(title),
            .kind = ColumnKind::Number,
            .width = width,
            .text = text,
            .number = std::move(number),
            .help = std::move(help)};
}

} // namespace recscope::ui
