#include "app/subcommand.h"
#include "app/window.h"
#include "engine/compute/kernels.h"
#include "engine/text/error.h"

#include <CLI/CLI.hpp>

/// Declares the function where it calls it, so that a subcommand takes one line.
#define ADD_SUBCOMMAND(make)                                                                                 \
    extern std::unique_ptr<Subcommand> make();                                                               \
    all.push_back(make())

namespace recscope::app {
namespace {

CLI::Option* addOption(CLI::App& command, const Option& option) {
    if (option.placeholder.empty()) {
        return command.add_flag_callback(
            option.name, [&option] { option.store({}); }, option.help);
    }
    if (!option.repeats) {
        return command.add_option_function<std::string>(option.name, option.store, option.help);
    }
    const auto storeEach = [&option](const std::vector<std::string>& values) {
        std::ranges::for_each(values, option.store);
    };
    return command.add_option_function<std::vector<std::string>>(option.name, storeEach, option.help)
        ->allow_extra_args(!option.name.starts_with('-'));
}

void addOptions(CLI::App& command, const OptionList& list) {
    std::map<std::string, CLI::App*> groups{{"", &command}};
    for (const Option& option : list.options) {
        CLI::App*& group = groups[option.group];
        group = group != nullptr ? group : command.add_option_group(option.group)->require_option(1);
        CLI::Option* added =
            addOption(*group, option)->type_name(option.placeholder)->required(option.required);
        std::ranges::for_each(option.excludes, [added](const std::string& other) { added->excludes(other); });
    }
}

} // namespace

// Not in an unnamed namespace, or the functions that it declares would be there too.
Subcommands makeSubcommands() {
    Subcommands all;
    ADD_SUBCOMMAND(makeInspect);
    ADD_SUBCOMMAND(makeEvaluate);
    ADD_SUBCOMMAND(makeRecommend);
    ADD_SUBCOMMAND(makeSimilar);
    ADD_SUBCOMMAND(makeTune);
    ADD_SUBCOMMAND(makeRun);
    addPlainSubcommands(all);
    ADD_SUBCOMMAND(makeReplay);
    ADD_SUBCOMMAND(makeAttack);
    ADD_SUBCOMMAND(makeAssign);
    ADD_SUBCOMMAND(makeAbTest);
    ADD_SUBCOMMAND(makeSurvey);
    ADD_SUBCOMMAND(makeExport);
    ADD_SUBCOMMAND(makeDownload);
    ADD_SUBCOMMAND(makeModels);
    return all;
}

int runCommandLine(int argumentCount, char** arguments) {
    const Subcommands subcommands = makeSubcommands();
    ImportOptions windowData;
    OptionList window;
    window.addAll(importFields(), windowData);
    window.option("DATA").help =
        "A study, a file, a folder, an archive, or \"sample\" for the built-in sample data";
    window.addResources();
    CLI::App program("RecScope, a workbench for recommender systems. With no subcommand it opens the window.",
                     "recscope");
    program.set_version_flag(
        "--version", [] { return "RecScope " RECSCOPE_VERSION " (vector kernels: " + vectorTarget() + ")"; });
    program.require_subcommand(0, 1);
    window.options.push_back({"--man", "", "Write the man page", [&](const std::string&) {
                                  throw CLI::CallForVersion(
                                      manPage(program.get_description(), window, subcommands), 0);
                              }});
    window.options.push_back(
        {"--completion", "", "Write the completion script for Bash",
         [&](const std::string&) { throw CLI::CallForVersion(bashCompletion(window, subcommands), 0); }});
    addOptions(program, window);
    for (const std::unique_ptr<Subcommand>& each : subcommands) {
        CLI::App* command =
            program.add_subcommand(each->word, each->purpose)->callback([&each] { each->execute(); });
        // Declaring the options of all subcommands would add milliseconds to every call.
        if (std::count(arguments, arguments + argumentCount, each->word) > 0) {
            addOptions(*command, *each);
        }
    }
    const CLI::Option* given = program.get_option("DATA");
    // Runs before a subcommand does: what stands in front of one would otherwise be lost in silence.
    program.parse_complete_callback([&] {
        for (const CLI::Option* option : program.get_options()) {
            if (option->count() > 0 && !program.get_subcommands().empty()) {
                throw UsageError(Text::tr("Put the subcommand first, and give %1 once, after it.")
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
