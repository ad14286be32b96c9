#include "engine/study/filter_words.h"

#include "engine/import/cell_values.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope {
namespace {

Time timeOfDayAt(DateBound bound) {
    return bound == DateBound::Until ? millisecondsPerDay - 1 : 0;
}

} // namespace

Time parseDateBound(std::string_view text, DateBound bound) {
    const TimeReadings readings = parseTime(trimmed(text));
    if (!readings.any() || !readings.certain() || readings.form == TimeForm::UnixTime) {
        throw UsageError(
            Text::tr("\"%1\" is no date. Write it as in 2021-04-30, or 2021-04-30 18:00.").with(text));
    }
    const Time time = *readings.byOrder.front();
    const bool isBare = time % millisecondsPerDay == 0 && text.find(':') == std::string_view::npos;
    return time + (isBare ? timeOfDayAt(bound) : 0);
}

std::string dateBoundText(std::optional<Time> time, DateBound bound) {
    if (!time) {
        return {};
    }
    const std::string text = exactIsoTime(*time);
    return (*time - timeOfDayAt(bound)) % millisecondsPerDay == 0 ? text.substr(0, text.find('T')) : text;
}

std::vector<std::pair<std::string, std::string>> filterOptions(const Filters& filters) {
    const Selection& selection = filters.selection;
    const auto unlessZero = [](std::size_t count) { return count == 0 ? "" : std::to_string(count); };
    std::vector<std::pair<std::string, std::string>> options{
        {"--events", fmt::to_string(fmt::join(selection.events, ","))},
        {"--since", dateBoundText(selection.since, DateBound::Since)},
        {"--until", dateBoundText(selection.until, DateBound::Until)},
        {"--user-share", selection.userShare < 1 ? fmt::to_string(selection.userShare) : ""},
        {"--max-user-rows", unlessZero(selection.maxUserRows)},
        {"--duplicates", filters.duplicates == Duplicates::Last
                             ? ""
                             : duplicatesWords.at(static_cast<std::size_t>(filters.duplicates))},
        {"--min-rating", filters.minRating ? fmt::to_string(*filters.minRating) : ""},
        {"--core", unlessZero(filters.core)}};
    std::erase_if(options, [](const auto& option) { return option.second.empty(); });
    return options;
}

} // namespace recscope
