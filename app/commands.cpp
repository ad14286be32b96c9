#include "app/commands.h"

#include "app/interruption.h"
#include "app/text_table.h"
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

void runCommand(Output (*command)(const Options&, const Job&), const Options& options) {
    Output output;
    {
        const auto progress = std::make_shared<Progress>();
        std::jthread display;
        if (isatty(STDERR_FILENO) != 0) {
            display = std::jthread(showProgress, std::cref(*progress));
        }
        std::stop_source stop;
        const Interruption interruption([&stop] { stop.request_stop(); });
        output = command(options, Job(stop.get_token(), progress));
    }
    const int writeError = std::cout << output.result << std::flush ? 0 : errno;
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
