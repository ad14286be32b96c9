#pragma once

#include "engine/compute/job.h"
#include "engine/results/writers.h"
#include "engine/settings/fields.h"

#include <deque>
#include <set>

namespace recscope::app {

enum class Format { AsText, AsJson, AsCsv };

/// What a subcommand has to say. Nothing is printed until it has succeeded.
struct Output {
    std::string result;
    Texts notes;
    /// Why the subcommand has failed although it has a result. Mostly empty.
    Text failure;
};

struct Option {
    /// As in `--top`, or `DATA` for an argument.
    std::string name;
    /// What `--help` calls its value. Empty for a flag. Choices have bars between them.
    std::string placeholder;
    std::string help;
    /// Throws UsageError for a value that is not allowed.
    std::function<void(const std::string&)> store;
    bool required = false;
    bool repeats = false;
    /// Exactly one option of a group must be given.
    std::string group;
    std::vector<std::string> excludes;
};

/// The options of a subcommand, or of the window. They write to their owner's members.
class OptionList {
public:
    OptionList() = default;
    OptionList(const OptionList&) = delete;
    OptionList& operator=(const OptionList&) = delete;
    virtual ~OptionList() = default;

    std::deque<Option> options;

    template <typename Target>
    Option& add(std::string name, std::string placeholder, std::string help, Target& target) {
        const auto store = [&target](const std::string& text) {
            if constexpr (std::is_same_v<Target, std::vector<std::string>>) {
                target.push_back(text);
            } else if constexpr (std::is_same_v<Target, bool>) {
                target = true;
            } else {
                target = text;
            }
        };
        return options.emplace_back(Option{std::move(name), std::move(placeholder), std::move(help), store,
                                           false, std::is_same_v<Target, std::vector<std::string>>});
    }

    template <typename Owner>
    Option& add(const Field<Owner>& field, Owner& owner) {
        return addField(field, field.read(owner),
                        [field, &owner](const FieldValue& value) { field.write(owner, value); });
    }

    template <typename Owner>
    void addAll(const Fields<Owner>& fields, Owner& owner, const std::set<std::string>& except = {}) {
        for (const Field<Owner>& field : fields) {
            if (!except.contains(field.parameter.key)) {
                add(field, owner);
            }
        }
    }

    /// `--memory` and `--threads`.
    void addResources();
    Option& option(std::string_view name) { return *std::ranges::find(options, name, &Option::name); }

private:
    Option& addField(const FieldDescription& field, const FieldValue& defaultValue,
                     const std::function<void(const FieldValue&)>& write);
};

/// A subcommand, with the options that it owns.
class Subcommand : public OptionList {
public:
    Subcommand(std::string name, std::string summary);

    std::string word;
    std::string purpose;

    /// Runs it with progress on a terminal, and prints its output. Throws Error if that fails.
    void execute();

protected:
    virtual Output run(const Job& job) = 0;
    /// The result in the format that was asked for, with its warnings after the other notes.
    [[nodiscard]] Output print(const Result& result, Texts notes = {}) const;

    Format format = Format::AsText;
};

using Subcommands = std::vector<std::unique_ptr<Subcommand>>;

/// A subcommand for each analysis that asks for a plain one.
void addPlainSubcommands(Subcommands& subcommands);

std::string manPage(const std::string& summary, const OptionList& window, const Subcommands& subcommands);
std::string bashCompletion(const OptionList& window, const Subcommands& subcommands);

/// Runs a subcommand or the window, and gives the exit status. Throws Error, or UsageError for wrong usage.
int runCommandLine(int argumentCount, char** arguments);

void printError(std::string_view message);

} // namespace recscope::app
