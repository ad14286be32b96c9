#pragma once

namespace recscope::app {

/// Runs a subcommand or the window, and gives the exit status. Throws Error, or UsageError for wrong usage.
int runCommandLine(int argumentCount, char** arguments);

} // namespace recscope::app
