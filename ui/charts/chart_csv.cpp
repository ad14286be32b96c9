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

CsvExtras csvExtrasOf(const ChartData& data) {
    CsvExtras extras{.shade = isHeatMap(data)};
    for (const SeriesData& series : data.series) {
        for (const ChartPoint& point : series.points) {
            extras.interval = extras.interval || (point.interval && !series.ghost);
            extras.label = extras.label || !point.label.isEmpty();
        }
    }
    return extras;
}

void writeAxisValue(CsvWriter& csv, const AxisData& axis, double value) {
    if (axis.kind == AxisKind::Categories || (axis.moved && axis.moved->first == value)) {
        csv.text(axisValueText(axis, value).toStdString());
    } else if (axis.style == NumberStyle::Date) {
        csv.text(isoTime(std::llround(value)));
    } else {
        csv.number(value);
    }
}

void writeChartHeader(CsvWriter& csv, const ChartData& data, CsvExtras extras) {
    csv.text("series")
        .text(data.x.title.toStdString())
        .text(data.y.title.isEmpty() ? "category" : data.y.title.toStdString());
    if (extras.shade) {
        csv.text(data.shade.title.isEmpty() ? "value" : data.shade.title.toStdString());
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
        csv.text(point.label.toStdString());
    }
    csv.text(source);
    if (extras.interval && point.interval) {
        csv.number(point.interval->first).number(point.interval->second);
    } else if (extras.interval) {
        csv.text("").text("");
    }
}

} // namespace

std::string chartCsv(const ChartData& data) {
    const CsvExtras extras = csvExtrasOf(data);
    CsvWriter csv;
    writeChartHeader(csv, data, extras);
    const std::string source = data.provenance.toStdString();
    for (const SeriesData& series : data.series) {
        if (series.ghost) {
            continue;
        }
        for (const ChartPoint& point : series.points) {
            csv.text((series.name.isEmpty() ? data.title : series.name).toStdString());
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
