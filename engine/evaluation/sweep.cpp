#include "engine/evaluation/sweep.h"

#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

constexpr std::size_t maxGridRuns = 100'000;

/// A blend's weights count before the data has chosen its members.
const Parameter* variedParameter(const Run& run, const std::string& key) {
    const Parameter* parameter = findParameter(run, key);
    return parameter != nullptr ? parameter : run.model.settings.find(key);
}

void requireKey(std::span<const Run> runs, const std::string& key) {
    std::vector<std::string> known;
    for (const Run& run : runs) {
        if (variedParameter(run, key) != nullptr) {
            return;
        }
        for (const RunParameter& each : parametersOf(run)) {
            if (std::ranges::count(known, each.key) == 0) {
                known.push_back(each.key);
            }
        }
    }
    refuseName(key, known);
}

std::vector<Run> varied(const std::vector<Run>& runs, const Variation& variation) {
    const Parameter* parameter = variedParameter(runs.front(), variation.key);
    if (parameter == nullptr) {
        return runs;
    }
    if (runs.size() * variation.values.size() > maxGridRuns) {
        throw UsageError(Text::tr("The grid exceeds the limit of %1 runs.").with(maxGridRuns));
    }
    std::vector<Run> grid;
    for (const Run& run : runs) {
        for (const std::string& value : variation.values) {
            grid.push_back(withValue(run, variation.key, parseValue(*parameter, value)));
        }
    }
    return grid;
}

} // namespace

Curve curveOf(const Run& run, std::string_view key, const Parameter& axis,
              const std::vector<double>& values) {
    Curve curve{.run = run};
    const Parameter* own = findParameter(run, key);
    // Two methods may use one key for different things, and then give it different labels or grids.
    if (own != nullptr && own->label.english() == axis.label.english() &&
        curveValues(*own) == curveValues(axis)) {
        curve.values = values.empty() ? curveValues(axis) : values;
        curve.values.push_back(valueOf(run, key));
        std::erase_if(curve.values, [&](double value) { return !allows(*own, value); });
        std::ranges::sort(curve.values, {}, [&](double value) { return placeOnAxis(axis, value); });
        curve.values.erase(std::unique(curve.values.begin(), curve.values.end()), curve.values.end());
    }
    for (const double value : curve.values) {
        curve.points.push_back(withValue(run, key, value));
    }
    curve.cacheDepth = cacheDepthOf(curve.points);
    // One fit then serves the whole slider of k, even while another parameter is the axis.
    for (const Parameter& parameter : run.model.method->about.parameters) {
        if (parameter.stage == Stage::FitDepth) {
            curve.cacheDepth.model =
                std::max(curve.cacheDepth.model, static_cast<std::size_t>(parameter.grid.back()));
        }
    }
    return curve;
}

Variation parseVariation(std::string_view text) {
    const std::size_t equals = text.find('=');
    Variation variation{.key = std::string(trimmed(text.substr(0, equals)))};
    if (equals != std::string_view::npos) {
        const std::vector<std::string_view> values = splitAtAny(text.substr(equals + 1), ",");
        variation.values.assign(values.begin(), values.end());
    }
    if (variation.values.empty()) {
        throw UsageError(Text::tr("\"%1\" is not of the form key=value,value,….").with(text));
    }
    return variation;
}

std::vector<std::vector<Run>> gridsOf(std::span<const Run> runs, std::span<const Variation> variations) {
    std::vector<std::vector<Run>> grids;
    for (const Run& run : runs) {
        grids.push_back({run});
    }
    for (const Variation& variation : variations) {
        requireKey(runs, variation.key);
        if (std::ranges::count(variations, variation.key, &Variation::key) > 1) {
            throw UsageError(Text::tr("\"%1\" is given twice.").with(variation.key));
        }
        for (std::vector<Run>& grid : grids) {
            grid = varied(grid, variation);
        }
    }
    return grids;
}

} // namespace recscope
