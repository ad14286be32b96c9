#include "app/interruption.h"

#include <semaphore.h>

#include <array>
#include <atomic>
#include <csignal>

namespace recscope::app {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM};

sem_t signalled;
std::atomic<int> caughtSignal = 0;

/// A signal that the caller ignores, as for a job in the background, stays ignored.
void handleEndingSignals(void (*handler)(int)) {
    for (const int signal : endingSignals) {
        if (std::signal(signal, handler) == SIG_IGN) {
            static_cast<void>(std::signal(signal, SIG_IGN));
        }
    }
}

void noteSignal(int signal) {
    caughtSignal = signal;
    static_cast<void>(std::signal(signal, SIG_DFL));
    sem_post(&signalled);
}

} // namespace

Interruption::Interruption(std::function<void()> react) {
    sem_init(&signalled, 0, 0);
    waiter_ = std::thread([react = std::move(react)] {
        while (sem_wait(&signalled) != 0) {
        }
        if (caughtSignal != 0) {
            react();
        }
    });
    handleEndingSignals(noteSignal);
}

Interruption::~Interruption() {
    handleEndingSignals(SIG_DFL);
    sem_post(&signalled);
    waiter_.join();
}

void Interruption::passOn() {
    if (caughtSignal != 0) {
        static_cast<void>(std::raise(caughtSignal));
    }
}

} // namespace recscope::app
