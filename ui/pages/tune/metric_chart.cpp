#include "ui/pages/tune/metric_chart.h"

#include "ui/common/theme.h"
#include "ui/common/wording.h"

namespace recscope::ui {
namespace {

AxisData parameterAxis(const Parameter& parameter, const std::vector<SweepResults::RunCurve>& curves) {
    AxisData axis{.title = shown(parameter.label)};
    if (parameter.special) {
        axis.moved = {parameter.special->value, placeOnAxis(parameter, parameter.special->value)};
    }
    if (parameter.type == ParameterType::Flag || parameter.type == ParameterType::Choice) {
        axis.kind = AxisKind::Categories;
    } else if (parameter.scale == Scale::Logarithmic) {
        axis.kind = AxisKind::Logarithmic;
    }
    std::vector<double> values = curveValues(parameter);
    // A value typed beyond the grid gets a tick of its own.
    for (const auto& [style, curve] : curves) {
        if (!curve.values.empty() &&
            placeOnAxis(parameter, curve.values.back()) > placeOnAxis(parameter, values.back())) {
            values.push_back(curve.values.back());
        }
    }
    for (const double value : values) {
        axis.ticks.push_back({value, formatValue(parameter, value)});
    }
    return axis;
}

/// Without the axis's parameter, unless that is all that tells two runs apart.
QString legendName(const Study& study, int style) {
    const auto nameOf = [&](int each, std::string_view omitted) {
        const PinnedRun* pinned = study.findPinned(each);
        return pinned != nullptr ? pinned->name(omitted) : shown(runName(study.current, omitted));
    };
    const QString name = nameOf(style, study.axis);
    const bool shared = (style != primaryStyle && nameOf(primaryStyle, study.axis) == name) ||
                        std::ranges::any_of(study.pinned, [&](const PinnedRun& other) {
                            return other.style != style && nameOf(other.style, study.axis) == name;
                        });
    if (style == primaryStyle) {
        return shared ? SweepResults::tr("%1 (current)").arg(name) : name;
    }
    return shared ? nameOf(style, {}) : name;
}

struct KnownSeries {
    SeriesData series;
    bool whole = true;
};

KnownSeries seriesOf(const SweepResults::RunCurve& each, const Metric& metric, const Study& study,
                     const SweepResults& results) {
    const Curve& curve = each.curve;
    const bool level = curve.values.empty();
    KnownSeries known{{.name = legendName(study, each.style),
                       .kind = level ? SeriesKind::Level : SeriesKind::Curve,
                       .style = each.style,
                       .bold = each.style == primaryStyle}};
    const auto add = [&](const Run& run, double x, bool needed) {
        const SweepResults::Outcome* outcome = results.find(run);
        known.whole = known.whole && (outcome != nullptr || !needed);
        if (const std::optional<double> value =
                outcome != nullptr ? outcome->evaluation.leading(metric) : std::nullopt) {
            known.series.points.push_back({x, *value});
        }
    };
    if (level) {
        add(curve.run, 0, true);
        return known;
    }
    known.series.ringAt = valueOf(curve.run, study.axis);
    // A run that differs from an earlier one only along the axis is a ring on that one's curve.
    const auto first = std::ranges::find_if(results.curves(), [&](const SweepResults::RunCurve& other) {
        return !other.curve.values.empty() && withValue(other.curve.points.front(), study.axis,
                                                        curve.values.front()) == curve.points.front();
    });
    if (first->style != each.style) {
        add(curve.run, *known.series.ringAt, true);
        return known;
    }
    for (std::size_t point = 0; point < curve.values.size(); ++point) {
        // The curve stands while only the point under the slider is on its way.
        add(curve.points[point], curve.values[point], curve.values[point] != known.series.ringAt);
    }
    return known;
}

} // namespace

ChartData MetricChart::build(const Metric& metric, const Document& document, const SweepResults& results) {
    const Study& study = document.study();
    const Pipeline& pipeline = *document.pipeline();
    const bool alongTop = study.axis == topParameter().key;
    ChartData chart{.title = shown(alongTop ? metric.title.with("N") : metric.title.with(study.current.top)),
                    .subtitle = shown(metric.direction),
                    .help = explanationOf(metric),
                    .provenance = document.provenance(!alongTop),
                    .x = parameterAxis(*findParameter(study.current, study.axis), results.curves()),
                    .y = {.title = shown(metric.label),
                          .style = metric.unit == Unit::Share ? NumberStyle::Percent : NumberStyle::Plain},
                    .cursor = valueOf(study.current, study.axis),
                    .message = shown(pipeline.obstacle(metric)),
                    .clickable = true,
                    .partial = !results.complete()};

    const Key context = pipeline.dataset().fingerprint.with(metric.key).with(chart.x.title.toStdString());
    if (std::exchange(context_, context) != context) {
        lastWhole_.clear();
    }
    std::erase_if(lastWhole_, [&](const auto& entry) {
        return entry.first != primaryStyle && study.findPinned(entry.first) == nullptr;
    });
    std::vector<SeriesData> ghosts;
    for (const SweepResults::RunCurve& curve : results.curves()) {
        auto [series, whole] = seriesOf(curve, metric, study, results);
        if (whole) {
            lastWhole_[curve.style] = series;
        } else if (const auto last = lastWhole_.find(curve.style); last != lastWhole_.end()) {
            ghosts.push_back(last->second);
            ghosts.back().ghost = true;
            ghosts.back().ringAt.reset();
        }
        if (!series.points.empty() || !whole) {
            chart.series.push_back(std::move(series));
        }
    }
    chart.series.insert(chart.series.end(), ghosts.begin(), ghosts.end());

    const SweepResults::Outcome* current = results.find(study.current);
    if (current != nullptr && current->evaluation.leadsWithReturning) {
        chart.subtitle = SweepResults::tr("returning users; %1").arg(chart.subtitle);
    }
    if (metric.needsPredictions && chart.series.empty() && chart.message.isEmpty() &&
        !study.current.model.method->predictsRatings) {
        chart.message =
            SweepResults::tr("%1 needs a model that predicts ratings, such as matrix factorisation.")
                .arg(shown(metric.label));
    }
    if (chart.series.empty() && chart.message.isEmpty()) {
        chart.message =
            current != nullptr && !current->failure.isEmpty()
                ? current->failure
                : SweepResults::tr("%1 has no value for lists like these.").arg(shown(metric.label));
    }
    return chart;
}

} // namespace recscope::ui
