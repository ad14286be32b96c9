#pragma once

#include <functional>
#include <thread>

namespace recscope::app {

/// While it lives, Ctrl-C and SIGTERM call `react` on another thread. A second one ends the program at once.
class Interruption {
public:
    explicit Interruption(std::function<void()> react);
    ~Interruption();

    /// Ends the program by the signal that came, if one did, so that a shell's loop stops too.
    static void passOn();

private:
    std::thread waiter_;
};

} // namespace recscope::app
