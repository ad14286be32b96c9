#include "engine/analysis/field/survey.h"

#include "app/result_output.h"
#include "app/subcommand.h"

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
        return differenceJson(shares.ofRun[0], shares.ofRun[1], oneSampleTest(shares.firstLessSecond));
    };
    return {{"data", tally.data},
            {"runs", tally.runs},
            {"responses", tally.responses},
            {"too_few", tally.responses < minResponses},
            {"preferred", votesJson(tally.preferred)},
            {"trusted", votesJson(tally.trusted)},
            {"novelty", sharesJson(tally.novelty)},
            {"serendipity", sharesJson(tally.serendipity)},
            {"trust_with_and_without_reasons",
             differenceJson(tally.trustWithReasons, tally.trustWithoutReasons,
                            welchTest(tally.trustWithReasons, tally.trustWithoutReasons))}};
}

class SurveySubcommand final : public Subcommand {
public:
    SurveySubcommand() : Subcommand("survey", "Summarise survey response files, or merge them with --csv") {
        add("FILE", "PATH", "Response files saved by the window's survey", responseFiles_).required = true;
    }

private:
    Output run(const Job& job) override {
        const std::vector<SurveyResponse> responses = readSurveyFiles(
            std::vector<std::filesystem::path>(responseFiles_.begin(), responseFiles_.end()), job);
        Output output;
        if (format == Format::AsCsv) {
            output.result = surveyCsvHeader();
            std::ranges::for_each(
                responses, [&](const SurveyResponse& response) { output.result += surveyCsvRow(response); });
            return output;
        }
        Json pairs = Json::array();
        for (const SurveyTally& tally : tallySurvey(responses)) {
            pairs.push_back(tallyJson(tally));
            output.result += (output.result.empty() ? "" : "\n") + resultText(recscope::resultOf(tally, {}));
        }
        if (responses.empty()) {
            output.notes.push_back(Text::tr("There are no responses yet."));
        }
        output.result = format == Format::AsJson ? jsonText({{"pairs", pairs}}) + '\n' : output.result;
        return output;
    }

    std::vector<std::string> responseFiles_;
};

} // namespace

std::unique_ptr<Subcommand> makeSurvey() {
    return std::make_unique<SurveySubcommand>();
}

} // namespace recscope::app
