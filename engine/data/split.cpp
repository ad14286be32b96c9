#include "engine/data/split.h"

#include "engine/data/split_methods.h"

namespace recscope {
namespace {

Parameter shareParameter(std::string key, Text label, Text help) {
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .stage = Stage::Split,
            .defaultValue = 0.2,
            .allowed = {0.001, 0.999},
            .grid = {0.05, 0.5}};
}

Parameter testShare() {
    return shareParameter("test", Text::tr("Test share"),
                          Text::tr("The share of interactions held out as the test set. A larger share gives "
                                   "more stable results, but leaves less to train on."));
}

Parameter coldShare() {
    return shareParameter("share", Text::tr("Share held out"),
                          Text::tr("The share of users or items whose interactions are all held out for "
                                   "testing. A larger share gives more stable results."));
}

Parameter foldsParameter(double defaultValue) {
    return {
        .key = "folds",
        .label = Text::tr("Folds"),
        .help = Text::tr(
            "The number of cross-validation folds. Each is the test set once, so more folds take longer."),
        .type = ParameterType::Count,
        .stage = Stage::Split,
        .defaultValue = defaultValue,
        .allowed = {2, 100},
        .grid = {2, 10}};
}

std::vector<Parameter> temporalParameters() {
    constexpr double noDate = -1e18;
    Parameter share = testShare();
    share.overruledBy = {"from", "days"};
    return {
        share,
        {.key = "from",
         .label = Text::tr("Test from"),
         .help = Text::tr("The UTC date on which the test set starts, such as 2021-04-01."),
         .type = ParameterType::Date,
         .stage = Stage::Split,
         .defaultValue = noDate,
         .allowed = {-1e15, 1e15},
         .special = SpecialValue{noDate, "none", Text::tr("none")}},
        {.key = "days",
         .label = Text::tr("Test days"),
         .help = Text::tr(
             "The length of the test period. Without a start date, the test set is this many final days."),
         .type = ParameterType::Count,
         .stage = Stage::Split,
         .allowed = {1, 36'500},
         .special = SpecialValue{0, "none", Text::tr("none")}}};
}

std::vector<SplitMethod> describeSplits() {
    const Parameter times{
        .key = "times",
        .label = Text::tr("Repetitions"),
        .help = Text::tr(
            "How many times the random split is repeated. More repetitions give a more stable mean."),
        .type = ParameterType::Count,
        .stage = Stage::Split,
        .defaultValue = 1,
        .allowed = {1, 100},
        .grid = {1, 10}};
    const Parameter count{.key = "count",
                          .label = Text::tr("Held out per user"),
                          .help = Text::tr("How many of each user's latest interactions are held out for "
                                           "testing. With more, a hit is more likely."),
                          .type = ParameterType::Count,
                          .stage = Stage::Split,
                          .defaultValue = 1,
                          .allowed = {1, 10'000},
                          .grid = {1, 10}};
    return {
        {.about = {.name = "holdout",
                   .label = Text::tr("Hold-out"),
                   .summary = Text::tr("A random share of all interactions is the test set."),
                   .parameters = {testShare(), times}},
         .foldsKey = "times",
         .split = splitHoldout},
        {.about = {.name = "kfold",
                   .label = Text::tr("K-fold"),
                   .summary = Text::tr(
                       "The interactions are divided into folds, and each fold is the test set once."),
                   .parameters = {foldsParameter(8)}},
         .foldsKey = "folds",
         .split = splitKFold},
        {.about = {.name = "userfolds",
                   .label = Text::tr("User folds"),
                   .summary = Text::tr("The users are divided into folds. For each fold, a share of its "
                                       "users' interactions is the test set."),
                   .parameters = {foldsParameter(5), testShare()}},
         .foldsKey = "folds",
         .split = splitUserFolds},
        {.about = {.name = "temporal",
                   .label = Text::tr("Temporal"),
                   .summary = Text::tr("The most recent interactions are the test set, as in production."),
                   .need = DataRequirement::Times,
                   .parameters = temporalParameters()},
         .seeded = false,
         .filtersAfterSplit = true,
         .split = splitTemporal},
        {.about = {.name = "leavelast",
                   .label = Text::tr("Leave-last-out"),
                   .summary = Text::tr("Each user's latest interactions are the test set."),
                   .need = DataRequirement::Order,
                   .parameters = {count}},
         .split = splitLeaveLast},
        {.about = {.name = "lastbasket",
                   .label = Text::tr("Last basket"),
                   .summary = Text::tr("Each user's last basket is the test set."),
                   .need = DataRequirement::Baskets},
         .split = splitLastBasket},
        {.about =
             {.name = "coldusers",
              .label = Text::tr("Cold users"),
              .summary = Text::tr(
                  "A random share of the users is held out, and all their interactions are the test set."),
              .parameters = {coldShare()}},
         .cold = ColdSide::Users,
         .split = splitColdUsers},
        {.about = {.name = "colditems",
                   .label = Text::tr("Cold items"),
                   .summary = Text::tr("A random share of the items is held out, and all their interactions "
                                       "are the test set. Only these items can be recommended."),
                   .parameters = {coldShare()}},
         .cold = ColdSide::Items,
         .split = splitColdItems},
    };
}

} // namespace

std::span<const SplitMethod> splitMethods() {
    static const std::vector<SplitMethod> methods = describeSplits();
    return methods;
}

SplitSpec parseSplit(std::string_view text) {
    return parseSpec(splitMethods(), text);
}

SplitSpec replaySplit(std::size_t periods, CalendarPeriod calendar) {
    static const SplitMethod method{.about = {.name = "replay",
                                              .label = Text::tr("Replay"),
                                              .need = DataRequirement::Times,
                                              .parameters = {{.key = "judged",
                                                              .type = ParameterType::Count,
                                                              .stage = Stage::Split,
                                                              .allowed = {1, 1000}},
                                                             {.key = "by",
                                                              .type = ParameterType::Choice,
                                                              .stage = Stage::Split,
                                                              .choices = {{"count"},
                                                                          {"week", Text::tr("by week")},
                                                                          {"month", Text::tr("by month")}}}}},
                                    .foldsKey = "judged",
                                    .seeded = false,
                                    .filtersAfterSplit = true,
                                    .split = splitPeriod};
    SplitSpec split(method);
    split.settings.set("judged", static_cast<double>(periods - 1));
    split.settings.set("by", static_cast<double>(calendar));
    return split;
}

SplitSpec latestUsersSplit() {
    static const SplitMethod method{
        .about = {.name = "latest", .label = Text::tr("Latest sessions"), .parameters = {testShare()}},
        .seeded = false,
        .split = splitLatestUsers};
    SplitSpec split(method);
    split.settings.set("test", 0.08);
    return split;
}

SplitSpec shuffledSplit() {
    static const SplitMethod method{
        .about = {.name = "shuffled", .label = Text::tr("Hold-out"), .parameters = {testShare()}},
        .filtersAfterSplit = true,
        .split = splitShuffled};
    return SplitSpec(method);
}

SplitSpec noSplit() {
    static const SplitMethod method{
        .about = {.name = "none", .label = Text::tr("No split")}, .seeded = false, .split = splitNothing};
    return SplitSpec(method);
}

SplitSpec defaultSplit(const Dataset& dataset) {
    static const SplitMethod testFile{
        .about = {.name = "file",
                  .label = Text::tr("Test file"),
                  .summary = Text::tr("The interactions in the test file are the test set.")},
        .seeded = false,
        .split = splitTestFile};
    if (dataset.testRows.size() > 0) {
        return SplitSpec(testFile);
    }
    if (dataset.origin == Origin::Benchmark || (dataset.origin == Origin::Synthetic && !dataset.hasBaskets) ||
        (!dataset.hasTimes && !dataset.hasPositions)) {
        return parseSplit("holdout");
    }
    if (dataset.hasTimes) {
        return parseSplit("temporal");
    }
    return parseSplit(dataset.hasBaskets ? "lastbasket" : "leavelast");
}

bool isOffered(const SplitSpec& split) {
    return std::ranges::any_of(splitMethods(),
                               [&](const SplitMethod& method) { return &method == split.method; });
}

std::size_t foldCount(const SplitSpec& split) {
    return split.method->foldsKey.empty() ? 1 : split.settings.count(split.method->foldsKey);
}

} // namespace recscope
