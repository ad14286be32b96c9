#include "app/command_line.h"

#include "app/commands.h"
#include "app/manual.h"
#include "app/window.h"
#include "engine/compute/kernels.h"
#include "engine/compute/memory.h"
#include "engine/compute/parallel.h"
#include "engine/study/filter_words.h"
#include "engine/study/search/search.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace recscope::app {
namespace {

/// An option whose value is checked, and refused, in the words used for parameters.
template <typename Store>
CLI::Option* addValue(CLI::App& command, const Parameter& parameter, const std::string& help, Store store) {
    const auto parse = [parameter, store](const std::string& text) { store(parseValue(parameter, text)); };
    return command.add_option_function<std::string>(parameter.key, parse, help)
        ->type_name(parameter.type == ParameterType::Count ? "N" : "X");
}

template <typename Integer>
void addCount(CLI::App& command, const std::string& name, Integer& target, Range allowed,
              const std::string& help) {
    addValue(command, {.key = name, .type = ParameterType::Count, .allowed = allowed}, help,
             [&target](double value) { target = static_cast<Integer>(value); });
}

void addRating(CLI::App& command, const std::string& name, std::optional<double>& target,
               const std::string& help) {
    addValue(command, {.key = name, .allowed = {-1e9, 1e9}}, help,
             [&target](double value) { target = value; });
}

/// `words` are in the order of the enumeration.
template <typename Enum>
void addChoice(CLI::App& command, const std::string& name, Enum& target, std::span<const char* const> words,
               const std::string& help) {
    Parameter parameter{.key = name, .type = ParameterType::Choice};
    for (const char* word : words) {
        parameter.choices.push_back({.key = word});
    }
    addValue(command, parameter, help, [&target](double value) {
        target = static_cast<Enum>(value);
    })->type_name(fmt::to_string(fmt::join(words, "|")));
}

CLI::Option* addPath(CLI::App& command, const std::string& name, std::filesystem::path& target,
                     const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&target](const std::string& path) { target = path; }, help)
        ->type_name("PATH");
}

template <typename Store>
void addText(CLI::App& command, const std::string& name, const std::string& typeName, const std::string& help,
             Store store) {
    command.add_option_function<std::string>(name, store, help)->type_name(typeName);
}

void addResources(CLI::App& command) {
    addText(command, "--memory", "SIZE",
            "At most this much memory, as in 4G (default: three quarters of what is allowed)",
            [](const std::string& size) { setMemoryBudget(parseMemorySize(size)); });
    addValue(command, {.key = "--threads", .type = ParameterType::Count, .allowed = {1, 4096}},
             "At most this many threads (default: all cores)",
             [](double threads) { limitThreads(static_cast<std::size_t>(threads)); });
}

void addTableOptions(CLI::App& command, ImportOptions& import) {
    command.add_option("--sheet", import.sheet, "A workbook's sheet (default: the first with a table)");
    command.add_option("--delimiter", import.delimiter, "As it stands in the file, or tab, or space");
    addChoice(command, "--header", import.header, headerWords, "Whether the first line names the columns");
    command.add_option("--encoding", import.encoding, "Text encoding (default: the layout's, else UTF-8)");
    command.add_flag("--skip-bad-rows", import.skipBadRows, "Drop and count rows that cannot be read");
}

CLI::Option* addImportOptions(CLI::App& command, ImportOptions& import) {
    CLI::Option* data =
        addPath(command, "DATA", import.data, "A file, a folder, an archive, or the word sample");
    addPath(command, "--items", import.items, "Item attributes: title, categories, text");
    addPath(command, "--users", import.users, "User attributes");
    addPath(command, "--test", import.test,
            "These rows are the test set, and the rest of DATA is for training");
    command.add_option("--columns", import.columns,
                       "user=A,item=B, and rating=, time=, event=, count=, title=, categories=; by name or "
                       "by number from 1");
    addChoice(command, "--layout", import.layout, layoutWords,
              "For a table that does not have one row for each interaction");
    addTableOptions(command, import);
    command.add_option("--item-columns", import.itemColumns, "id=A,title=B,categories=C,text=D");
    command.add_option("--unrated", import.unrated, "The rating that means \"not rated\", or none");
    addChoice(command, "--date-order", import.dateOrder, dateOrderWords,
              "How to read a date such as 03/04/2021");
    addResources(command);
    return data;
}

CLI::App& addCommand(CLI::App& program, const std::string& name, const std::string& help, Options& options,
                     Output (*run)(const Options&, const Job&)) {
    CLI::App& command = *program.add_subcommand(name, help);
    CLI::Option* json = command.add_flag_callback(
        "--json", [&options] { options.format = Format::Json; }, "Write JSON");
    command
        .add_flag_callback(
            "--csv", [&options] { options.format = Format::Csv; }, "Write CSV")
        ->excludes(json);
    command.callback([run, &options] { runCommand(run, options); });
    return command;
}

void addSelection(CLI::App& command, Selection& selection) {
    addText(command, "--events", "A,B", "Keep only the rows of these events",
            [&selection](const std::string& names) {
                const std::vector<std::string_view> events = splitAtAny(names, ",");
                selection.events.assign(events.begin(), events.end());
            });
    addText(
        command, "--since", "DATE", "Keep only the rows from this day or time on",
        [&selection](const std::string& date) { selection.since = parseDateBound(date, DateBound::Since); });
    addText(
        command, "--until", "DATE", "Keep only the rows up to and including this day or time",
        [&selection](const std::string& date) { selection.until = parseDateBound(date, DateBound::Until); });
    addValue(command, {.key = "--user-share", .allowed = userShareRange},
             "Keep a random share of the users, as in 0.1",
             [&selection](double share) { selection.userShare = share; });
    addCount(command, "--max-user-rows", selection.maxUserRows, {0, 1e9}, "Drop users with more rows");
}

void addDataOptions(CLI::App& command, Options& options) {
    addImportOptions(command, options.import)->required();
    addSelection(command, options.filters.selection);
    command.add_option("--split", options.split, "name:key=value,... (see recscope models)")
        ->type_name("SPEC")
        ->excludes("--test");
    command.add_option("--target", options.target, "Count only test pairs with this event")
        ->type_name("EVENT");
    addChoice(command, "--repeats", options.repeats, repeatsWords,
              "Whether seen items can be recommended and tested (default: forbid)");
    addChoice(command, "--duplicates", options.filters.duplicates, duplicatesWords,
              "What a repeated user-item pair becomes (default: last)");
    addRating(command, "--min-rating", options.filters.minRating, "Keep only rows rated this or more");
    addCount(command, "--core", options.filters.core, {0, 1e9},
             "Drop users and items with fewer rows, repeatedly");
    command.add_option("--categories", options.categories, "The item attribute that taste is measured in");
    addPath(command, "--tags", options.tags, "Your own tags for items, as the window exports them");
    addCount(command, "--seed", options.seed, {0, 4'294'967'295}, "For splits and models (default: 1)");
}

/// Returns `--model`.
CLI::Option* addRunOptions(CLI::App& command, Options& options) {
    addDataOptions(command, options);
    for (const StandInRole& role : standInRoles()) {
        addText(
            command, role.option, "SPEC", role.help.english(),
            [&options, &role](const std::string& spec) { options.standIns.*role.member = role.parse(spec); });
    }
    addCount(command, "--top", options.top, topParameter().allowed, "List length (default: 10)");
    addCount(command, "--min-support", options.minSupport, {0, 1e9},
             "Recommend only items with this many training rows");
    return command
        .add_option("--model", options.models, "name:key=value,... or a preset (see recscope models)")
        ->type_name("SPEC")
        ->allow_extra_args(false)
        ->required();
}

void addRerank(CLI::App& command, Options& options) {
    command.add_option("--rerank", options.rerank, "name:key=value,... (see recscope models)")
        ->type_name("SPEC");
}

void addRelevant(CLI::App& command, Options& options) {
    addRating(command, "--relevant", options.relevant, "Count only test rows rated this or more");
}

void addTune(CLI::App& program, Options& options) {
    CLI::App& tune = addCommand(program, "tune", "Search for the best settings", options, tuneCommand);
    addRunOptions(tune, options)->description("A model to search; the settings that it names are held");
    tune.add_option("--rerank", options.reranks, "A re-ranker to try with each model, or none")
        ->type_name("SPEC")
        ->allow_extra_args(false);
    CLI::App& aim = *tune.add_option_group("What for")->require_option(1);
    aim.add_option("--maximize", options.maximize, "Seek this metric's highest value")->type_name("METRIC");
    aim.add_option("--minimize", options.minimize, "Seek this metric's lowest value")->type_name("METRIC");
    tune.add_option("--require", options.requirements, "A floor or a ceiling, as in 'coverage>=0.3'")
        ->type_name("BOUND")
        ->allow_extra_args(false);
    addCount(tune, "--trials", options.trials, {1, mostTrials}, "How many settings to try (default: 40)");
    addRelevant(tune, options);
    tune.add_option("--metrics", options.metrics, "Measure the winner in these alone");
}

void addRunStudy(CLI::App& program, Options& options) {
    CLI::App& run =
        addCommand(program, "run", "Write a study's results and report", options, runStudyCommand);
    addPath(run, "STUDY", options.study, "A study's file, or the name of a recipe")->required();
    addPath(run, "--out", options.out, "The folder to write to")->required();
    addPath(run, "--data", options.otherData, "The data, in place of where the study says it is");
    addText(run, "--shard", "I/N", "Compute only the Ith of N parts, for a later run to report",
            [&options](const std::string& text) { options.shard = parseShard(text); });
    addResources(run);
}

/// The option `--KEY`, with the parameter's help.
template <typename Target>
void addParameter(CLI::App& command, Parameter parameter, Target& target) {
    parameter.key = "--" + parameter.key;
    addValue(command, parameter, parameter.help.english(),
             [&target](double value) { target = static_cast<Target>(value); });
}

void addShares(CLI::App& command, AbPlan& plan) {
    addText(command, "--shares", "A,B", "The groups' planned shares, the control's first (default: equal)",
            [&plan](const std::string& text) { plan.shares = parseShares(text); });
}

void addSimulations(CLI::App& program, Options& options) {
    CLI::App& replay = addCommand(program, "replay", "Judge models period by period", options, replayCommand);
    CLI::App& attack =
        addCommand(program, "attack", "Simulate fake profiles on one item", options, attackCommand);
    for (CLI::App* command : {&replay, &attack}) {
        addRunOptions(*command, options);
        addRerank(*command, options);
        addRelevant(*command, options);
    }
    addParameter(replay, periodsParameter(), options.replay.periods);
    addParameter(replay, refitParameter(), options.replay.refit);
    replay.add_option("--metrics", options.metrics, "Compute only these, and ssd");
    attack.add_option("--item", options.attack.item, "The target's id")->required();
    addChoice(attack, "--kind", options.attack.kind, attackKindWords, attackKindParameter().help.english());
    addParameter(attack, profilesParameter(), options.attack.profiles);
    addParameter(attack, fillerParameter(), options.attack.filler);
    attack.add_flag("--nuke", options.attack.nuke, "Give the target the lowest rating");
    attack.add_flag("--curve", options.curve, "Also measure at four smaller numbers of profiles");
}

void addTrialsWithPeople(CLI::App& program, Options& options) {
    AbPlan& plan = options.abTest;
    CLI::App& assign = addCommand(program, "assign", "Assign users to runs, and write each group's lists",
                                  options, assignCommand);
    addRunOptions(assign, options)->description("A group's model; the first is the control");
    addRerank(assign, options);
    assign.add_option("--salt", plan.salt, "Names the test: another salt gives other groups")->required();
    addShares(assign, plan);
    addPath(assign, "--out", options.out, "The CSV file to write")->required();

    CLI::App& abTest = addCommand(program, "abtest", "Compare the groups of an A/B test, or plan its size",
                                  options, abTestCommand);
    addPath(abTest, "LOG", plan.log.file.data, "A table of group, user and outcome");
    abTest.add_option("--columns", plan.log.file.columns,
                      "group=A,user=B,outcome=C,event=D; by name or by number from 1");
    addTableOptions(abTest, plan.log.file);
    abTest.add_option("--target", plan.log.event, "In a log of events, only this one has an outcome")
        ->type_name("EVENT");
    addChoice(abTest, "--outcome", plan.log.perUser, perUserWords,
              "What a user's rows become (default: sum for amounts and events, mean for rates)");
    abTest
        .add_option("--control", plan.control,
                    "The baseline (default: a name such as control or old, else the first)")
        ->type_name("GROUP");
    addShares(abTest, plan);
    addParameter(abTest, plannedLiftParameter(), plan.lift);
    addParameter(abTest, plannedMeanParameter(), options.plannedMean);
    addParameter(abTest, plannedDeviationParameter(), plan.deviation);
    addResources(abTest);

    addCommand(program, "survey", "Tally files of survey responses, or merge them with --csv", options,
               surveyCommand)
        .add_option("FILE", options.responseFiles, "As the window writes them")
        ->required();
}

void addCommands(CLI::App& program, Options& options) {
    addDataOptions(addCommand(program, "inspect", "Say what is in the data", options, inspectCommand),
                   options);

    CLI::App& evaluate =
        addCommand(program, "evaluate", "Measure one or more models", options, evaluateCommand);
    addRunOptions(evaluate, options);
    addRerank(evaluate, options);
    evaluate
        .add_option("--vary", options.variations, "One run per value, as in k=5,10,20; several make a grid")
        ->type_name("KEY=V1,V2")
        ->allow_extra_args(false);
    addRelevant(evaluate, options);
    evaluate.add_option("--metrics", options.metrics, "Compute only these, as in precision,coverage");
    evaluate.add_option("--per-user", options.perUserFile, "Also write each judged user's figures as CSV")
        ->type_name("PATH");

    CLI::App& recommend =
        addCommand(program, "recommend", "Give lists, with their reasons", options, recommendCommand);
    addRunOptions(recommend, options)->expected(1);
    addRerank(recommend, options);
    CLI::App& whom = *recommend.add_option_group("Whom for")->require_option(1);
    whom.add_option_function<std::string>(
        "--user", [&options](const std::string& id) { options.user = id; }, "A user of the data");
    whom.add_option_function<std::string>(
        "--history", [&options](const std::string& ids) { options.history = ids; },
        "Someone new, by their items: ID,ID=RATING,...");
    addText(whom, "--attributes", "KEY=VALUE,...", "Someone new, by their attributes: age=30,gender=F",
            [&options](const std::string& values) { options.attributes = values; });
    addText(whom, "--answers", "A,B,...",
            "Someone new, by their answers to the interview: like, dislike or unknown",
            [&options](const std::string& replies) { options.answers = replies; });
    whom.add_flag("--all")->description("Every user");

    CLI::App& similar =
        addCommand(program, "similar", "Give the items most like one", options, similarCommand);
    addRunOptions(similar, options)->expected(1);
    similar.add_option("--item", options.item, "The item's id")->required();

    addTune(program, options);
    addRunStudy(program, options);
    addSimulations(program, options);
    addTrialsWithPeople(program, options);

    CLI::App& exporting = addCommand(program, "export", "Write the prepared rows and their split as CSV",
                                     options, exportCommand);
    addDataOptions(exporting, options);
    addRelevant(exporting, options);
    addPath(exporting, "--out", options.out, "The folder to write to")->required();

    CLI::App& download = addCommand(program, "download", "Fetch a MovieLens data set, and print its path",
                                    options, downloadCommand);
    download.add_option("NAME", options.download, "Such as ml-100k or ml-1m")->required();

    addCommand(program, "models", "List models, re-rankers, splits and metrics", options, modelsCommand)
        .add_flag_callback(
            "--markdown", [&options] { options.format = Format::Markdown; },
            "Write the manual's reference page")
        ->excludes("--json", "--csv");
}

CommandHelp helpOf(const CLI::App& command) {
    CommandHelp help{command.get_name(), command.get_description()};
    for (const CLI::Option* option : command.get_options()) {
        help.options.push_back({option->get_name(),
                                option->get_expected_max() > 0 ? option->get_type_name() : "",
                                option->get_description()});
    }
    for (const CLI::App* inner : command.get_subcommands({})) {
        CommandHelp part = helpOf(*inner);
        if (part.name.empty()) { // A group of options.
            std::ranges::copy_if(part.options, std::back_inserter(help.options),
                                 [](const OptionHelp& option) { return option.name != "--help"; });
        } else {
            help.subcommands.push_back(std::move(part));
        }
    }
    return help;
}

void addManual(CLI::App& program) {
    const auto add = [&](const char* name, std::string (*write)(const CommandHelp&), const char* help) {
        program.add_flag_callback(
            name, [&program, write] { throw CLI::CallForVersion(write(helpOf(program)), 0); }, help);
    };
    add("--man", manPage, "Write the man page");
    add("--completion", bashCompletion, "Write the completion script for Bash");
}

} // namespace

int runCommandLine(int argumentCount, char** arguments) {
    Options options;
    ImportOptions windowData;
    CLI::App program("RecScope, a workbench for recommender systems. With no subcommand it opens the window.",
                     "recscope");
    program.set_version_flag(
        "--version", [] { return "RecScope " RECSCOPE_VERSION " (vector kernels: " + vectorTarget() + ")"; });
    program.require_subcommand(0, 1);
    addManual(program);
    addCommands(program, options);
    const CLI::Option* given = addImportOptions(program, windowData)
                                   ->description("A study, a file, a folder, an archive, or the word sample");
    // Runs before a subcommand does: what stands in front of one would otherwise be lost in silence.
    program.parse_complete_callback([&] {
        for (const CLI::Option* option : program.get_options()) {
            if (option->count() > 0 && !program.get_subcommands().empty()) {
                throw UsageError(Text::tr("The subcommand must come first, and %1 once, after it.")
                                     .with(option->get_name()));
            }
        }
    });
    try {
        program.parse(argumentCount, arguments);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    } catch (const CLI::ParseError& error) {
        if (program.get_subcommands().empty() && !program.remaining().empty() && !windowData.isSample() &&
            !exists(windowData.data)) {
            throw UsageError(Text::tr("\"%1\" is neither a subcommand nor a file (see recscope --help).")
                                 .with(windowData.data.string()));
        }
        throw UsageError(Text::tr("%1 (see recscope --help)").with(error.what()));
    }
    if (!program.get_subcommands().empty()) {
        return 0;
    }
    if (given->count() == 0 && !windowData.items.empty()) {
        windowData.data = windowData.items;
    }
    return showWindow(given->count() > 0 || !windowData.items.empty() ? std::optional(windowData)
                                                                      : std::nullopt,
                      *arguments);
}

} // namespace recscope::app
