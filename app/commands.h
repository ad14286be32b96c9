#pragma once

#include "app/options.h"

namespace recscope::app {

/// What a subcommand has to say. Nothing is printed until it has succeeded.
struct Output {
    std::string result;
    std::vector<Text> notes;
    /// Why the subcommand has failed although it has a result. Mostly empty.
    Text failure;
};

Output inspectCommand(const Options& options, const Job& job);
Output evaluateCommand(const Options& options, const Job& job);
Output recommendCommand(const Options& options, const Job& job);
Output similarCommand(const Options& options, const Job& job);
Output tuneCommand(const Options& options, const Job& job);
Output runStudyCommand(const Options& options, const Job& job);
Output replayCommand(const Options& options, const Job& job);
Output attackCommand(const Options& options, const Job& job);
Output assignCommand(const Options& options, const Job& job);
Output abTestCommand(const Options& options, const Job& job);
Output surveyCommand(const Options& options, const Job& job);
Output exportCommand(const Options& options, const Job& job);
Output downloadCommand(const Options& options, const Job& job);
Output modelsCommand(const Options& options, const Job& job);

/// Runs a subcommand with progress on a terminal, and prints its output. Throws Error if that fails.
void runCommand(Output (*command)(const Options&, const Job&), const Options& options);

void printError(std::string_view message);

} // namespace recscope::app
