#include "engine/import/survey_file.h"

#include "engine/import/column_names.h"
#include "engine/text/csv_writer.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <charconv>
#include <map>
#include <set>

namespace recscope {
namespace {

constexpr std::array surveyColumns{"response",  "time",       "data",        "picks",      "reasons",
                                   "left_run",  "left_name",  "left_items",  "left_knew",  "left_would_try",
                                   "right_run", "right_name", "right_items", "right_knew", "right_would_try",
                                   "preferred", "trusted",    "trust"};
constexpr std::array reasonWords{"hidden", "shown"};
constexpr std::array trustWords{"1", "2", "3", "4", "5"};

/// As in `ynny`, which no spreadsheet takes for a number.
std::string marksText(std::span<const SurveyResponse::Mark> marks, bool SurveyResponse::Mark::*which) {
    std::string text;
    std::ranges::transform(marks, std::back_inserter(text),
                           [which](const SurveyResponse::Mark& mark) { return mark.*which ? 'y' : 'n'; });
    return text;
}

class ResponseReader {
public:
    explicit ResponseReader(TableReader& reader) : reader_(reader) {
        const std::vector<Record> preview = reader.preview();
        const auto header = std::ranges::find_if(preview, [](const Record& record) {
            return std::ranges::all_of(surveyColumns, [&](const char* name) {
                return std::ranges::count(record.cells, name, caseFolded) > 0;
            });
        });
        if (header == preview.end()) {
            throw reader.source().error(
                Text::tr("this is not a survey response file: its header must have the columns %1.")
                    .with(commaSeparated({surveyColumns.begin(), surveyColumns.end()})));
        }
        header_ = *header;
    }

    /// Empty at the end.
    std::optional<SurveyResponse> next() {
        while (reader_.next()) {
            if (reader_.line() > header_.line && !repeatsHeader(reader_.cells(), header_)) {
                return response();
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] std::string text(std::string_view column) const {
        return std::string(withoutFormulaGuard(reader_.cell(static_cast<std::size_t>(
            std::ranges::find(header_.cells, column, caseFolded) - header_.cells.begin()))));
    }

    [[nodiscard]] int word(std::string_view column, std::span<const char* const> words) const {
        const auto found = std::ranges::find(words, caseFolded(text(column)));
        if (found == words.end()) {
            throw reader_.error(
                Text::tr("%1 is \"%2\". Allowed: %3.")
                    .with(column, text(column), commaSeparated({words.begin(), words.end()})));
        }
        return static_cast<int>(found - words.begin());
    }

    [[nodiscard]] SurveyResponse::Side side(const std::string& name) const {
        SurveyResponse::Side side{text(name + "_run"), text(name + "_name"), text(name + "_items")};
        const std::string knew = text(name + "_knew");
        const std::string wouldTry = text(name + "_would_try");
        if (knew.empty() || knew.size() != wouldTry.size() ||
            (knew + wouldTry).find_first_not_of("yn") != std::string::npos) {
            throw reader_.error(
                Text::tr("%1_knew and %1_would_try need a y or an n for each item.").with(name));
        }
        std::ranges::transform(knew, wouldTry, std::back_inserter(side.marks), [](char first, char second) {
            return SurveyResponse::Mark{first == 'y', second == 'y'};
        });
        return side;
    }

    [[nodiscard]] SurveyResponse response() const {
        if (const std::optional<Text> fault = reader_.fault(header_.cells.size())) {
            throw reader_.error(*fault, Text::tr("Correct or delete that line."));
        }
        SurveyResponse read{text("response"), text("time"), text("data"), text("picks"),
                            word("reasons", reasonWords) == 1};
        if (read.id.empty()) {
            throw reader_.error(Text::tr("the response has no id."));
        }
        read.sides[0] = side("left");
        read.sides[1] = side("right");
        read.preferred = static_cast<SurveyChoice>(word("preferred", surveyChoiceWords));
        read.trusted = static_cast<SurveyChoice>(word("trusted", surveyChoiceWords));
        read.trust = word("trust", trustWords) + 1;
        return read;
    }

    TableReader& reader_;
    Record header_;
};

/// A spreadsheet may have rewritten the time and the ids.
bool saysTheSame(const SurveyResponse& first, const SurveyResponse& second) {
    const auto answers = [](const SurveyResponse& each) {
        return std::tie(each.preferred, each.trusted, each.trust, each.reasonsShown, each.sides[0].marks,
                        each.sides[1].marks);
    };
    return answers(first) == answers(second);
}

std::filesystem::path surveyFile(const std::filesystem::path& first, std::size_t number) {
    return number == 1 ? first
                       : first.parent_path() / fmt::format("{}-{}{}", first.stem().string(), number,
                                                           first.extension().string());
}

/// From the folder's listing, since a file in the middle may have been deleted.
std::set<std::size_t> surveyFileNumbers(const std::filesystem::path& first) {
    std::set<std::size_t> numbers;
    std::error_code missing;
    for (const auto& entry :
         std::filesystem::directory_iterator(absolute(first, missing).parent_path(), missing)) {
        const std::string stem = entry.path().stem().string();
        std::size_t number = 1;
        if (stem != first.stem()) {
            std::from_chars(stem.data() + (stem.rfind('-') + 1), stem.data() + stem.size(), number);
        }
        if (entry.path().filename() == surveyFile(first, number).filename()) {
            numbers.insert(number);
        }
    }
    return numbers;
}

} // namespace

std::string surveyCsvHeader() {
    CsvWriter csv;
    std::ranges::for_each(surveyColumns, [&](const char* name) { csv.text(name); });
    csv.endRow();
    return csv.take();
}

std::string surveyCsvRow(const SurveyResponse& response) {
    CsvWriter csv;
    csv.text(response.id)
        .text(response.time)
        .text(response.data)
        .text(response.picks)
        .text(reasonWords.at(response.reasonsShown ? 1 : 0));
    for (const SurveyResponse::Side& side : response.sides) {
        csv.text(side.run).text(side.name).text(side.items);
        csv.text(marksText(side.marks, &SurveyResponse::Mark::knew))
            .text(marksText(side.marks, &SurveyResponse::Mark::wouldTry));
    }
    for (const SurveyChoice choice : {response.preferred, response.trusted}) {
        csv.text(surveyChoiceWords.at(static_cast<std::size_t>(choice)));
    }
    csv.number(response.trust).endRow();
    return csv.take();
}

std::vector<std::filesystem::path> surveyFiles(const std::filesystem::path& first) {
    std::vector<std::filesystem::path> files;
    for (const std::size_t number : surveyFileNumbers(first)) {
        files.push_back(surveyFile(first, number));
    }
    return files;
}

std::filesystem::path newSurveyFile(const std::filesystem::path& first) {
    const std::set<std::size_t> numbers = surveyFileNumbers(first);
    return surveyFile(first, numbers.empty() ? 1 : *numbers.rbegin() + 1);
}

std::vector<SurveyResponse> readSurveyFiles(std::span<const std::filesystem::path> files, const Job& job) {
    std::vector<SurveyResponse> responses;
    std::map<std::string, std::size_t> places;
    for (const std::filesystem::path& file : files) {
        const std::unique_ptr<TableReader> table = openTable(onlyFileIn(file), {}, job);
        ResponseReader reader(*table);
        while (std::optional<SurveyResponse> response = reader.next()) {
            const auto [place, isNew] = places.emplace(response->id, responses.size());
            if (isNew) {
                responses.push_back(std::move(*response));
            } else if (!saysTheSame(*response, responses[place->second])) {
                throw table->error(
                    Text::tr(
                        "the response %1 was already read with different answers. Keep only one of the two.")
                        .with(response->id));
            }
        }
    }
    return responses;
}

} // namespace recscope
