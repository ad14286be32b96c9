#include "engine/data/split.h"

#include "engine/data/cuts.h"

namespace recscope {
namespace {

Parameter shareParameter(std::string key, Text label, Text help) {
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .stage = Stage::Split,
            .initial = 0.2,
            .allowed = {0.001, 0.999},
            .grid = {0.05, 0.5}};
}

Parameter testShare() {
    return shareParameter(
        "test", Text::tr("Test share"),
        Text::tr("The share of rows kept from the model to judge it. More gives steadier figures, "
                 "and leaves less to learn from."));
}

Parameter coldShare() {
    return shareParameter(
        "share", Text::tr("Share held out"),
        Text::tr("The share whose rows are all kept from the model. More gives steadier figures."));
}

Parameter foldsParameter(double initial) {
    return {.key = "folds",
            .label = Text::tr("Folds"),
            .help = Text::tr("How many parts take their turn as the test set. More take longer."),
            .type = ParameterType::Count,
            .stage = Stage::Split,
            .initial = initial,
            .allowed = {2, 100},
            .grid = {2, 10}};
}

std::vector<SplitMethod> describeSplits() {
    const Parameter times{.key = "times",
                          .label = Text::tr("Draws"),
                          .help =
                              Text::tr("How often the test rows are drawn anew. More gives a steadier mean."),
                          .type = ParameterType::Count,
                          .stage = Stage::Split,
                          .initial = 1,
                          .allowed = {1, 100},
                          .grid = {1, 10}};
    const Parameter count{
        .key = "count",
        .label = Text::tr("Rows per user"),
        .help = Text::tr("How many of each user's latest rows are held out. More are easier to hit."),
        .type = ParameterType::Count,
        .stage = Stage::Split,
        .initial = 1,
        .allowed = {1, 10'000},
        .grid = {1, 10}};
    return {
        {.about = {.name = "holdout",
                   .label = Text::tr("Hold out"),
                   .summary = Text::tr("A random share of all rows is the test set."),
                   .parameters = {testShare(), times}},
         .foldsKey = "times",
         .cut = cutHoldout},
        {.about = {.name = "kfold",
                   .label = Text::tr("K-fold"),
                   .summary = Text::tr("The rows fall into folds, and each in turn is the test set."),
                   .parameters = {foldsParameter(8)}},
         .foldsKey = "folds",
         .cut = cutKFold},
        {.about = {.name = "userfolds",
                   .label = Text::tr("User folds"),
                   .summary = Text::tr(
                       "The users fall into folds. In turn, a share of one fold's rows is the test set."),
                   .parameters = {foldsParameter(5), testShare()}},
         .foldsKey = "folds",
         .cut = cutUserFolds},
        {.about = {.name = "temporal",
                   .label = Text::tr("By time"),
                   .summary = Text::tr("The latest share of all rows is the test set, as in real use."),
                   .need = Need::Times,
                   .parameters = {testShare()}},
         .seeded = false,
         .filtersAfterCut = true,
         .cut = cutTemporal},
        {.about = {.name = "leavelast",
                   .label = Text::tr("Leave last"),
                   .summary = Text::tr("Each user's latest rows are the test set."),
                   .need = Need::Times,
                   .parameters = {count}},
         .cut = cutLeaveLast},
        {.about = {.name = "coldusers",
                   .label = Text::tr("Cold users"),
                   .summary = Text::tr("All rows of a random share of users are the test set."),
                   .parameters = {coldShare()}},
         .cold = ColdSide::Users,
         .cut = cutColdUsers},
        {.about = {.name = "colditems",
                   .label = Text::tr("Cold items"),
                   .summary =
                       Text::tr("All rows of a random share of items are the test set, and only those items "
                                "can be recommended."),
                   .parameters = {coldShare()}},
         .cold = ColdSide::Items,
         .cut = cutColdItems},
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

SplitSpec replaySplit(std::size_t periods) {
    static const SplitMethod method{.about = {.name = "replay",
                                              .label = Text::tr("Replay"),
                                              .need = Need::Times,
                                              .parameters = {{.key = "judged",
                                                              .type = ParameterType::Count,
                                                              .stage = Stage::Split,
                                                              .allowed = {1, 1000}}}},
                                    .foldsKey = "judged",
                                    .seeded = false,
                                    .filtersAfterCut = true,
                                    .cut = cutPeriod};
    SplitSpec split(method);
    split.settings.set("judged", static_cast<double>(periods - 1));
    return split;
}

SplitSpec shuffledSplit() {
    static const SplitMethod method{
        .about = {.name = "shuffled", .label = Text::tr("Hold out"), .parameters = {testShare()}},
        .filtersAfterCut = true,
        .cut = cutShuffled};
    return SplitSpec(method);
}

SplitSpec noSplit() {
    static const SplitMethod method{
        .about = {.name = "none", .label = Text::tr("No split")}, .seeded = false, .cut = cutNothing};
    return SplitSpec(method);
}

SplitSpec defaultSplit(const Dataset& dataset) {
    static const SplitMethod testFile{
        .about = {.name = "file",
                  .label = Text::tr("Test file"),
                  .summary = Text::tr("The rows of the test file are the test set.")},
        .seeded = false,
        .cut = cutTestFile};
    if (dataset.testRows.size() > 0) {
        return SplitSpec(testFile);
    }
    return parseSplit(dataset.origin == Origin::OwnData && dataset.hasTimes ? "temporal" : "holdout");
}

std::size_t foldCount(const SplitSpec& split) {
    return split.method->foldsKey.empty() ? 1 : split.settings.count(split.method->foldsKey);
}

} // namespace recscope
