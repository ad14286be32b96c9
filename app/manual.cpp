#include "app/subcommand.h"
#include "engine/models/registry.h"
#include "engine/ranking/reranker.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace recscope::app {
namespace {

std::string asRoff(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        escaped += letter == '-' ? "\\-" : letter == '\'' ? "\\(aq" : std::string(1, letter);
    }
    return escaped;
}

bool isNamed(const Option& option) {
    return option.name.starts_with("--");
}

std::string optionsAsRoff(const OptionList& command) {
    std::string text;
    for (const Option& option : command.options) {
        text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", asRoff(option.name),
                            isNamed(option) ? asRoff(option.placeholder) : "", asRoff(option.help));
    }
    return text;
}

template <typename Method>
std::string namesOf(std::span<const Method> methods) {
    std::string names;
    for (const Method& method : methods) {
        names += method.about.name + ' ';
    }
    return names;
}

/// The words that an option's value can start with. Empty for any other value.
std::string choicesOf(const Option& option) {
    if (option.placeholder == "SPEC") {
        return option.name == "--split"    ? namesOf(splitMethods())
               : option.name == "--rerank" ? namesOf(rerankMethods())
                                           : namesOf(modelMethods());
    }
    std::string words = option.placeholder;
    std::ranges::replace(words, '|', ' ');
    return words == option.placeholder ? "" : words;
}

} // namespace

std::string manPage(const std::string& summary, const OptionList& window, const Subcommands& subcommands) {
    std::string page = fmt::format(".TH RECSCOPE 1 \"\" \"RecScope {}\"\n"
                                   ".SH NAME\nrecscope \\- a workbench for recommender systems\n"
                                   ".SH SYNOPSIS\n\\fBrecscope\\fR [\\fIDATA\\fR]\n.br\n"
                                   "\\fBrecscope\\fR \\fISUBCOMMAND\\fR [\\fIOPTIONS\\fR]\n"
                                   ".SH DESCRIPTION\n{}\n{}.SH SUBCOMMANDS\n",
                                   RECSCOPE_VERSION, asRoff(summary), optionsAsRoff(window));
    for (const auto& command : subcommands) {
        page += fmt::format(".SS recscope {}\n{}.\n{}", command->word, asRoff(command->purpose),
                            optionsAsRoff(*command));
    }
    return page + ".SH EXIT STATUS\n0 on success, 1 for bad data or a run that cannot work, and 2 for a "
                  "usage error.\n.SH FILES\nRecScope uses a folder named \\fIrecscope\\fR in XDG_CONFIG_HOME "
                  "for settings, in XDG_CACHE_HOME for caches, and in XDG_DATA_HOME for recovery copies and "
                  "downloads.\n.SH SEE ALSO\nThe manual starts at \\fIshare/doc/recscope/README.md\\fR, "
                  "under the installation prefix.";
}

std::string bashCompletion(const OptionList& window, const Subcommands& subcommands) {
    std::map<std::string, std::string> values;
    const auto namesIn = [&](const OptionList& command) {
        std::string names = "--help ";
        for (const Option& option : command.options) {
            if (isNamed(option)) {
                names += option.name + ' ';
            }
            if (std::string words = choicesOf(option); !words.empty()) {
                values[option.name] = std::move(words);
            }
        }
        return names;
    };
    std::string commands;
    std::string script = "_recscope() {\n    local word=$2 options words=\n    case ${COMP_WORDS[1]} in\n";
    for (const auto& command : subcommands) {
        commands += command->word + ' ';
        script += fmt::format("    {}) options='{}' ;;\n", command->word, namesIn(*command));
    }
    script += fmt::format("    *) options='{}' ;;\n    esac\n    case $3 in\n", namesIn(window));
    for (const auto& [name, words] : values) {
        script += fmt::format("    {}) words='{}' ;;\n", name, words);
    }
    return script + fmt::format("    esac\n    ((COMP_CWORD == 1)) && words='{}'\n"
                                "    [[ $word == -* ]] && words=$options\n"
                                "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
                                "}}\ncomplete -o default -F _recscope recscope",
                                commands);
}

} // namespace recscope::app
