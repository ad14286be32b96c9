#include "ui/charts/chart_csv.h"

#include "engine/text/csv_writer.h"
#include "engine/text/strings.h"
#include "ui/charts/chart_layout.h"

namespace recscope::ui {
namespace {

/// The columns that only some charts have.
struct CsvExtras {
    bool shade = false;
    bool interval = false;
    bool label = false;
};

CsvExtras csvExtrasOf(const Chart& data) {
    CsvExtras extras{.shade = isHeatMap(data)};
    for (const Series& series : data.series) {
        for (const ChartPoint& point : series.points) {
            extras.interval = extras.interval || (point.interval && !series.ghost);
            extras.label = extras.label || !point.label.empty();
        }
    }
    return extras;
}

void writeAxisValue(CsvWriter& csv, const Axis& axis, double value) {
    if (axis.kind == AxisKind::Categories || (axis.moved && axis.moved->first == value)) {
        csv.text(axisValueText(axis, value).toStdString());
    } else if (axis.style == NumberStyle::Date) {
        csv.text(isoTime(std::llround(value)));
    } else {
        csv.number(value);
    }
}

void writeChartHeader(CsvWriter& csv, const Chart& data, CsvExtras extras) {
    csv.text("series")
        .text(data.x.title.translated())
        .text(data.y.title.empty() ? "category" : data.y.title.translated());
    if (extras.shade) {
        csv.text(data.shade.title.empty() ? "value" : data.shade.title.translated());
    }

    if (extras.label) {
        csv.text("label");
    }
    csv.text("source");
    if (extras.interval) {
        csv.text("low").text("high");
    }
    csv.endRow();
}

void writePointExtras(CsvWriter& csv, const ChartPoint& point, const std::string& source, CsvExtras extras) {
    if (extras.shade) {
        csv.number(point.shade);
    }
    if (extras.label) {
        csv.text(point.label.translated());
    }
    csv.text(source);
    if (extras.interval && point.interval) {
        csv.number(point.interval->low).number(point.interval->high);
    } else if (extras.interval) {
        csv.text("").text("");
    }
}

} // namespace

std::string chartCsv(const Chart& data) {
    const CsvExtras extras = csvExtrasOf(data);
    CsvWriter csv;
    writeChartHeader(csv, data, extras);
    const std::string source = data.provenance.translated();
    for (const Series& series : data.series) {
        if (series.ghost) {
            continue;
        }
        for (const ChartPoint& point : series.points) {
            csv.text((series.name.empty() ? data.title : series.name).translated());
            if (series.kind == SeriesKind::Level) {
                csv.text("");
            } else {
                writeAxisValue(csv, data.x, point.x);
            }
            writeAxisValue(csv, data.y, point.y);
            writePointExtras(csv, point, source, extras);
            csv.endRow();
        }
    }
    return csv.take();
}

} // namespace recscope::ui
