#include "app/commands.h"
#include "app/json.h"
#include "app/table_output.h"
#include "app/text_table.h"
#include "ui/results/survey_views.h"

#include <fmt/format.h>

namespace recscope::app {
namespace {

Json votesJson(const SurveyTally::Votes& votes) {
    const Difference test = votes.test();
    return {{"votes", votes.counts},
            {"share", test.p ? Json(test.value) : Json()},
            {"interval", intervalJson(test.interval)},
            {"p", orNull(test.p)}};
}

Json differenceJson(const Moments& first, const Moments& second, const Difference& test) {
    const auto mean = [](const Moments& sample) { return sample.count() > 0 ? Json(sample.mean()) : Json(); };
    return {{"means", Json::array({mean(first), mean(second)})},
            {"difference_interval", intervalJson(test.interval)},
            {"p", orNull(test.p)}};
}

Json tallyJson(const SurveyTally& tally) {
    const auto sharesJson = [](const SurveyTally::Shares& shares) {
        return differenceJson(shares.ofRun[0], shares.ofRun[1], meanTest(shares.firstLessSecond));
    };
    return {{"data", tally.data},
            {"runs", tally.runs},
            {"responses", tally.responses},
            {"too_few", tally.responses < enoughResponses},
            {"preferred", votesJson(tally.preferred)},
            {"trusted", votesJson(tally.trusted)},
            {"novelty", sharesJson(tally.novelty)},
            {"serendipity", sharesJson(tally.serendipity)},
            {"trust_with_and_without_reasons",
             differenceJson(tally.trustWithReasons, tally.trustWithoutReasons,
                            welchTest(tally.trustWithReasons, tally.trustWithoutReasons))}};
}

} // namespace

Output surveyCommand(const Options& options, const Job& job) {
    const std::vector<SurveyResponse> responses = readSurveyFiles(
        std::vector<std::filesystem::path>(options.responseFiles.begin(), options.responseFiles.end()), job);
    Output output;
    if (options.format == Format::Csv) {
        output.result = surveyCsvHeader();
        std::ranges::for_each(
            responses, [&](const SurveyResponse& response) { output.result += surveyCsvRow(response); });
        return output;
    }
    Json pairs = Json::array();
    for (const SurveyTally& tally : tallySurvey(responses)) {
        const ui::SurveyViews views(tally, {});
        pairs.push_back(tallyJson(tally));
        output.result += fmt::format(
            "{}{}\n{}\n\n{}", output.result.empty() ? "" : "\n", printable(views.conclusion().toStdString()),
            printable(views.legend().toStdString()), tableText(views.table(), options.format));
    }
    if (responses.empty()) {
        output.notes.push_back(Text::tr("There are no responses yet."));
    }
    output.result = options.format == Format::Json ? jsonText({{"pairs", pairs}}) + '\n' : output.result;
    return output;
}

} // namespace recscope::app
