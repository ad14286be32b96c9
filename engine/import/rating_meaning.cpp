#include "engine/import/rating_meaning.h"

#include "engine/import/cell_values.h"
#include "engine/text/error.h"

#include <algorithm>
#include <unordered_map>

namespace recscope {
namespace {

bool zeroIsLowestAndCommonest(std::span<const float> ratings) {
    if (std::ranges::count(ratings, 0.0F) == 0) {
        return false;
    }
    std::unordered_map<float, std::size_t> counts;
    for (const float rating : ratings) {
        if (isRated(rating)) {
            ++counts[rating];
        }
    }
    return counts.size() > 1 && std::ranges::all_of(counts, [&](const auto& entry) {
               return entry.first == 0 || (entry.first > 0 && entry.second < counts.at(0));
           });
}

/// A code that lies outside the scale of all other ratings, as -1 beside 1 to 10, or 99 beside -10 to 10.
std::optional<float> codeOutsideScale(std::span<const float> ratings) {
    for (const float code : {-1.0F, -9.0F, -99.0F, -999.0F, 99.0F, 999.0F}) {
        if (std::ranges::count(ratings, code) == 0) {
            continue;
        }
        float lowest = std::numeric_limits<float>::infinity();
        float highest = -lowest;
        for (const float rating : ratings) {
            if (isRated(rating) && rating != code) {
                lowest = std::min(lowest, rating);
                highest = std::max(highest, rating);
            }
        }
        // -1, 0, 1, 2 is a scale of its own.
        const bool isOutside =
            code < 0 ? lowest >= 0 && highest >= (lowest > 0 ? 4.0F : 5.0F) : highest <= 10;
        if (lowest < highest && isOutside) {
            return code;
        }
    }
    return std::nullopt;
}

} // namespace

bool holdsOnlyYesAndNo(std::span<const float> ratings) {
    const auto onlyYesAnd = [&](float no) {
        return std::ranges::all_of(
            ratings, [&](float rating) { return rating == 1 || rating == no || !isRated(rating); });
    };
    return onlyYesAnd(0) || onlyYesAnd(-1);
}

RatingMeaning meaningOf(std::span<const float> ratings, const std::string& unratedOption) {
    if (unratedOption == "none") {
        return {};
    }
    if (!unratedOption.empty()) {
        const std::optional<float> value = parseRating(unratedOption);
        if (!value) {
            throw UsageError(Text::tr("The \"not rated\" value cannot be \"%1\". Allowed: a number, or none.")
                                 .with(unratedOption));
        }
        return {.unrated = value};
    }
    if (holdsOnlyYesAndNo(ratings) && std::ranges::count(ratings, 1.0F) > 0 &&
        std::ranges::any_of(ratings, [](float rating) { return rating <= 0; })) {
        return {.verdict = true};
    }
    return {.unrated = zeroIsLowestAndCommonest(ratings) ? std::optional(0.0F) : codeOutsideScale(ratings)};
}

Text applyMeaning(const RatingMeaning& meaning, RawRows& rows, RawRows& declined, const Text& column) {
    if (meaning.verdict) {
        const RawRows all = std::exchange(rows, {});
        rows = all.select([&](Index row) { return all.ratings[row] > 0; });
        declined = all.select([&](Index row) { return all.ratings[row] <= 0; });
        std::ranges::fill(rows.ratings, noRating);
        return Text::tr("Read %1 as a yes/no column. Rows dropped because they do not say yes: %2.")
            .with(column, all.size() - rows.size());
    }
    const float unrated = meaning.unrated.value_or(noRating);
    const auto count = std::ranges::count(rows.ratings, unrated);
    if (count == 0) {
        return {};
    }
    std::ranges::replace(rows.ratings, unrated, noRating);
    return Text::tr("Read the rating %1 as \"not rated\" (rows: %2). To keep it as a rating, set \"Not "
                    "rated\" to none in the import settings.")
        .hinting("Give --unrated none.")
        .with(unrated, count);
}

} // namespace recscope
