#pragma once

#include "engine/compute/job.h"

#include <array>
#include <filesystem>
#include <span>

namespace recscope {

enum class SurveyChoice { Left, Right, Neither };
inline constexpr std::array surveyChoiceWords{"left", "right", "neither"};

/// What one participant saw and said.
struct SurveyResponse {
    struct Mark {
        bool knew = false;
        bool wouldTry = false;

        bool operator==(const Mark&) const = default;
    };
    struct Side {
        /// Its options on the command line, which tell runs apart, and its name.
        std::string run;
        std::string name;
        /// The ids, with bars between them.
        std::string items;
        /// One for each item.
        std::vector<Mark> marks;

        bool operator==(const Side&) const = default;
    };

    /// Unique among all machines, so that a response is counted once however often it is merged.
    std::string id;
    std::string time;
    std::string data;
    std::string picks;
    bool reasonsShown = false;
    std::array<Side, 2> sides;
    SurveyChoice preferred = SurveyChoice::Neither;
    SurveyChoice trusted = SurveyChoice::Neither;
    /// In the lists as a whole, from 1 to 5.
    int trust = 0;

    bool operator==(const SurveyResponse&) const = default;
};

/// With its line end, as a row has.
std::string surveyCsvHeader();
std::string surveyCsvRow(const SurveyResponse& response);

/// A study's file of responses, and those that continue it as `NAME-2.csv` and so on, as far as they exist.
std::vector<std::filesystem::path> surveyFiles(const std::filesystem::path& first);
/// The one that would come after them.
std::filesystem::path newSurveyFile(const std::filesystem::path& first);

/// The responses of all the files, each once. Throws Error with the file, the line and the cause, also for
/// two that differ under one id.
std::vector<SurveyResponse> readSurveyFiles(std::span<const std::filesystem::path> files, const Job& job);

} // namespace recscope
