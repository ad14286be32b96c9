#include "engine/analysis/search/space.h"

#include "engine/models/time_weights.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace recscope {
namespace {

bool isNumeric(const Parameter& parameter) {
    return parameter.type == ParameterType::Count || parameter.type == ParameterType::Number;
}

/// Turns values into shares of the slider's span, and back.
class SliderSpan {
public:
    explicit SliderSpan(const Parameter& parameter)
        : parameter_(parameter),
          shift_(parameter.grid.front() <= 0 ? 1 : 0),
          low_(scaled(parameter.grid.front())),
          length_(scaled(placeOnAxis(parameter, curveValues(parameter).back())) - low_) {}

    [[nodiscard]] double shareOf(double value) const {
        return (scaled(placeOnAxis(parameter_, value)) - low_) / length_;
    }

    /// With two significant digits, as a person would set it.
    [[nodiscard]] double valueAt(double share) const {
        const double last = parameter_.grid.back();
        if (parameter_.special && share > (1 + shareOf(last)) / 2) {
            return parameter_.special->value;
        }
        const double place = low_ + length_ * share;
        const double exact = parameter_.scale == Scale::Logarithmic ? std::exp(place) - shift_ : place;
        const bool whole = parameter_.type == ParameterType::Count || (shift_ > 0 && last >= 100);
        const bool hundredths = parameter_.scale == Scale::Linear && last <= 2;
        const double rounded = whole ? std::round(exact) : exact;
        const std::string text = hundredths ? fmt::format("{:.2f}", rounded) : fmt::format("{:.2g}", rounded);
        return std::clamp(parseNumber(text).value_or(last), parameter_.grid.front(), last) + 0.0;
    }

private:
    [[nodiscard]] double scaled(double value) const {
        return parameter_.scale == Scale::Logarithmic ? std::log(value + shift_) : value;
    }

    const Parameter& parameter_;
    double shift_;
    double low_;
    double length_;
};

double anyValueOf(const Parameter& parameter, RandomStream& random) {
    // What the form keeps under "More" seldom helps, so it often stays as it is.
    if (parameter.advanced && isNumeric(parameter) && random.uniform() < 0.6) {
        return parameter.defaultValue;
    }
    return isNumeric(parameter) ? SliderSpan(parameter).valueAt(random.uniform())
                                : static_cast<double>(random.below(curveValues(parameter).size()));
}

bool movesWith(const RunParameter& each, SearchSpace::Refit refit) {
    return refit == SearchSpace::Refit::Allowed || each.parameter->stage > Stage::Fit;
}

void addAssignedKeys(std::vector<std::string>& keys, std::string_view spec, std::string_view prefix) {
    for (const auto& [key, value] : parseAssignments(splitSpec(spec).assignments)) {
        keys.push_back(std::string(prefix) + key);
    }
}

} // namespace

SearchSpace::SearchSpace(std::string_view model, std::string_view rerank, std::size_t top,
                         const ColdStartModels& coldStart)
    : start_(parseRun(model, rerank, top)), free_(parametersOf(start_)) {
    start_.coldStart = coldStart;
    std::vector<std::string> held{topParameter().key};
    addAssignedKeys(held, model, "");
    addAssignedKeys(held, rerank, rerankPrefix);
    std::erase_if(free_, [&](const RunParameter& each) {
        // Moving a parameter that takes another's place would only hide that one.
        const bool overrules =
            std::ranges::any_of(start_.model.method->about.parameters, [&](const Parameter& other) {
                return std::ranges::count(other.overruledBy, each.key) > 0;
            });
        return overrules || each.parameter->isControl || std::ranges::count(held, each.key) > 0 ||
               valueOf(start_, each.key) != each.parameter->defaultValue;
    });
}

void SearchSpace::adaptTo(const Pipeline& pipeline) {
    const SplitMethod& split = *pipeline.protocol().split.method;
    const bool testsTheFuture = !split.seeded || split.about.need != DataRequirement::Nothing;
    std::erase_if(free_, [&](const RunParameter& each) {
        // Weights over time cannot help where the test set is a random sample.
        const bool weighsTime = each.key == halfLifeParameter().key || each.key == recencyParameter().key;
        return (weighsTime && !testsTheFuture) ||
               !pipeline.unmetRequirement({}, each.parameter->need).empty();
    });
}

CacheDepth SearchSpace::cacheDepth() const {
    Run deepest = start_;
    for (const auto& [key, parameter] : free_) {
        if (parameter->stage == Stage::FitDepth) {
            deepest = withValue(deepest, key, parameter->grid.back());
        }
    }
    return cacheDepthOf(std::span(&deepest, 1));
}

SearchPoint SearchSpace::pointOf(const Run& run) const {
    SearchPoint point;
    for (const auto& [key, parameter] : free_) {
        const double value = valueOf(run, key);
        const std::vector<double> options = curveValues(*parameter);
        if (isNumeric(*parameter)) {
            point.push_back(SliderSpan(*parameter).shareOf(value));
            continue;
        }
        // One coordinate for each option but the first, which is their origin.
        for (const double option : std::span(options).subspan(1)) {
            point.push_back(value == option ? 0.5 : 0);
        }
    }
    return point;
}

Run SearchSpace::anywhere(Run from, Refit refit, RandomStream& random) const {
    for (const RunParameter& each : free_) {
        if (movesWith(each, refit)) {
            from = withValue(std::move(from), each.key, anyValueOf(*each.parameter, random));
        }
    }
    return from;
}

Run SearchSpace::near(Run from, Refit refit, RandomStream& random) const {
    constexpr double parametersMoved = 2.5;
    for (const RunParameter& each : free_) {
        if (!movesWith(each, refit) ||
            random.uniform() * static_cast<double>(free_.size()) > parametersMoved) {
            continue;
        }
        double value = anyValueOf(*each.parameter, random);
        if (isNumeric(*each.parameter)) {
            const SliderSpan span(*each.parameter);
            const double share = span.shareOf(valueOf(from, each.key)) + 0.15 * random.normal();
            value = span.valueAt(std::clamp(share, 0.0, 1.0));
        }
        from = withValue(std::move(from), each.key, value);
    }
    return from;
}

} // namespace recscope
