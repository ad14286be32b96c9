#pragma once

#include "tests/support/fixtures.h"

#include <QJsonValue>

namespace recscope::test {

struct Ended {
    int status = -1;
    QString out;
    QString err;

    [[nodiscard]] QJsonValue json() const;
};

/// Runs the program with the scratch folder as its working folder and its home, and with no display.
Ended runRecScope(const Scratch& scratch, const QString& arguments);
/// The same for a line of the shell, in which `recscope` is the program.
Ended runInShell(const Scratch& scratch, const QString& line);

} // namespace recscope::test
