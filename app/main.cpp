#include "app/interruption.h"
#include "app/subcommand.h"
#include "engine/compute/result_store.h"
#include "engine/text/error.h"

#include <clocale>
#include <csignal>

int main(int argumentCount, char** arguments) {
    using namespace recscope;
    constexpr int failedStatus = 1;
    constexpr int usageStatus = 2;
    // Names inside archives are read in the locale's encoding.
    static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
    // A closed pipe and a file over quota then fail the write, which names the cause.
    for (const int signal : {SIGPIPE, SIGXFSZ}) {
        static_cast<void>(std::signal(signal, SIG_IGN));
    }
    try {
        deleteCopiesOfData();
        return app::runCommandLine(argumentCount, arguments);
    } catch (const Cancelled&) {
        app::printError("Stopped. No file was left half written.");
        app::Interruption::passOn();
    } catch (const UsageError& error) {
        app::printError(error.what());
        return usageStatus;
    } catch (const std::bad_alloc&) {
        app::printError("There is not enough memory for this run.");
    } catch (const std::exception& error) {
        app::printError(error.what());
    }
    return failedStatus;
}
