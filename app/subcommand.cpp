#include "app/subcommand.h"

#include "app/interruption.h"
#include "engine/compute/memory.h"
#include "engine/compute/parallel.h"
#include "engine/text/error.h"

#include <fmt/format.h>
#include <unistd.h>

#include <condition_variable>
#include <cstring>
#include <iostream>
#include <thread>

namespace recscope::app {
namespace {

void showProgress(const std::stop_token& done, const Progress& progress) {
    constexpr std::string_view clearLine = "\r\x1b[K";
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any waiting;
    while (!waiting.wait_for(lock, done, std::chrono::milliseconds(250),
                             [&] { return done.stop_requested(); })) {
        std::cerr << clearLine
                  << fmt::format("{:3.0f}% {}", 100 * progress.share(),
                                 printable(progress.stage().english()));
    }
    std::cerr << clearLine;
}

} // namespace

Option& OptionList::addField(const FieldDescription& field, const FieldValue& defaultValue,
                             const std::function<void(const FieldValue&)>& write) {
    constexpr std::array placeholders{"", "N", "X", "", "TEXT", "PATH", "A,B", "A,B"};
    std::string placeholder =
        field.placeholder.empty() ? placeholders.at(static_cast<std::size_t>(field.kind)) : field.placeholder;
    for (const Choice& choice :
         field.kind == FieldKind::Word ? field.parameter.choices : std::vector<Choice>()) {
        placeholder += (placeholder.empty() ? "" : "|") + choice.key;
    }
    const std::string usual =
        field.kind == FieldKind::Word || (field.kind < FieldKind::Text && defaultValue != toFieldValue(0))
            ? field.text(defaultValue)
            : "";
    const auto store = [field, write](const std::string& text) {
        write(field.kind == FieldKind::Flag ? toFieldValue(true) : field.parse(text, field.option));
    };
    return options.emplace_back(
        Option{field.option, placeholder,
               field.parameter.help.english() + (usual.empty() ? "" : " (default: " + usual + ')'), store});
}

void OptionList::addResources() {
    options.push_back({"--memory", "SIZE",
                       "Memory limit, such as 4G (default: three quarters of the memory the system allows)",
                       [](const std::string& size) { setMemoryBudget(parseMemorySize(size)); }});
    options.push_back(
        {"--threads", "N", "Maximum number of threads (default: all cores)", [](const std::string& text) {
             limitThreads(static_cast<std::size_t>(
                 parseValue({.key = "--threads", .type = ParameterType::Count, .allowed = {1, 4096}}, text)));
         }});
}

Subcommand::Subcommand(std::string name, std::string summary)
    : word(std::move(name)), purpose(std::move(summary)) {
    options.push_back({"--json", "", "Write JSON", [this](const std::string&) { format = Format::AsJson; }});
    options.push_back({"--csv", "", "Write CSV", [this](const std::string&) { format = Format::AsCsv; }});
    options.back().excludes = {"--json"};
}

Output Subcommand::print(const Result& result, Texts notes) const {
    notes.insert(notes.end(), result.warnings.begin(), result.warnings.end());
    constexpr std::array writers{resultText, resultJson, resultCsv};
    return {writers.at(static_cast<std::size_t>(format))(result), std::move(notes)};
}

void Subcommand::execute() {
    Output output;
    {
        const auto progress = std::make_shared<Progress>();
        std::jthread display;
        if (isatty(STDERR_FILENO) != 0) {
            display = std::jthread(showProgress, std::cref(*progress));
        }
        std::stop_source stop;
        const Interruption interruption([&stop] { stop.request_stop(); });
        output = run(Job(stop.get_token(), progress));
    }
    const int writeError = std::cout << output.result << std::flush ? 0 : errno;
    std::erase(output.notes, Text());
    for (const Text& note : output.notes) {
        std::cerr << "Note: " << printable(note.english()) << '\n';
    }
    Interruption::passOn();
    if (writeError != 0) {
        throw Error(Text::tr("The result could not be written: %1.").with(std::strerror(writeError)));
    }
    if (!output.failure.empty()) {
        throw Error(output.failure);
    }
}

void printError(std::string_view message) {
    std::cerr << "recscope: " << printable(message) << '\n';
}

} // namespace recscope::app
