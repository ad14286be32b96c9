#include "app/data_subcommand.h"
#include "app/result_output.h"
#include "engine/analysis/explore/health.h"
#include "engine/data/summary.h"
#include "engine/results/writers.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

Json factsOf(const Dataset& dataset, const Summary& summary) {
    const std::optional<RatingSummary>& ratings = summary.ratings;
    const std::optional<TimeSpan>& times = summary.times;
    return {{"name", dataset.name},
            {"users", summary.extent.users},
            {"items", summary.extent.items},
            {"interactions", summary.extent.rows},
            {"density", summary.density()},
            {"categories", summary.categories},
            {"duplicates", summary.duplicates},
            {"skipped", summary.skipped},
            {"rating_min", ratings ? Json(ratings->lowest) : Json()},
            {"rating_max", ratings ? Json(ratings->highest) : Json()},
            {"rating_mean", ratings ? Json(ratings->mean) : Json()},
            {"time_min", times ? Json(isoTime(times->first)) : Json()},
            {"time_max", times ? Json(isoTime(times->last)) : Json()}};
}

std::string factsCsv(const Json& facts) {
    CsvWriter csv;
    for (const auto& fact : facts.items()) {
        csv.text(fact.key());
    }
    csv.endRow();
    for (const Json& value : facts) {
        if (value.is_number()) {
            csv.number(value.get<double>());
        } else {
            csv.text(value.is_null() ? "" : value.get<std::string>());
        }
    }
    csv.endRow();
    return csv.take();
}

std::string factsTable(const Json& facts) {
    TextTable table("l");
    for (const auto& fact : facts.items()) {
        const Json& value = fact.value();
        std::string text = value.is_string() ? value.get<std::string>() : "-";
        if (value.is_number_float()) {
            text = fmt::format("{:g}", value.get<double>());
        } else if (value.is_number()) {
            text = fmt::to_string(fmt::group_digits(value.get<std::uint64_t>()));
        }
        table.addRow({fact.key(), text});
    }
    return table.text();
}

Json healthJson(const HealthFinding& each) {
    const auto unlessEmpty = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    return {{"kind", each.key},
            {"count", each.count},
            {"finding", each.finding.english()},
            {"option", unlessEmpty(each.option)},
            {"cost", unlessEmpty(each.cost.english())}};
}

Text healthNote(const HealthFinding& each) {
    if (each.option.empty()) {
        return each.cost.empty() ? each.finding : Text::joined({each.finding, each.cost}, " ");
    }
    return Text::tr("%1 Fix: %2. %3").with(each.finding, each.option, each.cost);
}

Text eventsNote(const std::vector<EventCount>& events) {
    constexpr std::size_t maxNamed = 20;
    std::vector<Text> parts;
    for (const EventCount& kind : std::span(events).first(std::min(events.size(), maxNamed))) {
        parts.push_back(Text::tr("%1 %2").with(kind.name, kind.rows));
    }
    return Text::tr("Events in the file: %1.").with(Text::joined(parts, ", "));
}

class InspectSubcommand final : public DataSubcommand {
public:
    InspectSubcommand()
        : DataSubcommand("inspect", "Show statistics and health checks for the data",
                         {"relevant", "min_support"}) {}

private:
    Output run(const Job& job) override {
        const Pipeline pipeline = openPipeline(SplitDefault::UseDefault, job);
        const Summary summary = summarise(pipeline.dataset(), *pipeline.prepared(job), pipeline.categories());
        Json facts = factsOf(pipeline.dataset(), summary);
        const std::vector<HealthFinding> health = healthOf(pipeline, job);
        std::vector<Text> notes = pipeline.dataset().notes;
        if (!summary.events.empty()) {
            notes.push_back(eventsNote(summary.events));
        }
        std::ranges::transform(health, std::back_inserter(notes), healthNote);
        if (format != Format::AsJson) {
            return {format == Format::AsCsv ? factsCsv(facts) : factsTable(facts), notes};
        }
        facts["events"] = nullptr;
        for (const EventCount& kind : summary.events) {
            facts["events"][kind.name] = kind.rows;
        }
        facts["health"] = Json::array();
        std::ranges::transform(health, std::back_inserter(facts["health"]), healthJson);
        facts["notes"] = Json::array();
        for (const Text& note : notes) {
            facts["notes"].push_back(note.english());
        }
        return {jsonText(facts) + '\n'};
    }
};

} // namespace

std::unique_ptr<Subcommand> makeInspect() {
    return std::make_unique<InspectSubcommand>();
}

} // namespace recscope::app
