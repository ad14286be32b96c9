#pragma once

#include <string>
#include <vector>

namespace recscope::app {

struct OptionHelp {
    /// As in `--top`, or `DATA`.
    std::string name;
    /// Empty for a flag. Choices have bars between them.
    std::string value;
    std::string meaning;
};

struct CommandHelp {
    std::string name;
    std::string summary;
    std::vector<OptionHelp> options;
    std::vector<CommandHelp> subcommands;
};

std::string manPage(const CommandHelp& program);
std::string bashCompletion(const CommandHelp& program);

} // namespace recscope::app
