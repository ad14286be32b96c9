#pragma once

#include "tests/support/fixtures.h"
#include "tests/support/workbench.h"

#include <QRandomGenerator>

namespace recscope::test {

/// Works the real window at random, mostly without waiting for it, and answers each dialog that opens.
class Walker {
public:
    /// All files that it opens or writes are in `scratch`.
    Walker(Workbench& bench, const Scratch& scratch, quint32 seed);

    void step();
    /// Closes what is open, resumes what was cancelled, and waits.
    void comeToRest();
    /// Closes the window while a job runs.
    void quitAtWork();

private:
    template <typename Widget>
    Widget* any();
    int below(qsizetype count) { return static_cast<int>(random_.bounded(static_cast<qint64>(count))); }

    void clickButton();
    void chooseEntry();
    void dragSlider();
    void typeText();
    void clickTable();
    void clickChart();
    void triggerAction();
    void triggerOneOf(const QStringList& texts);
    void answer();

    Workbench& bench_;
    const Scratch& scratch_;
    QRandomGenerator random_;
    QTimer answering_;
};

} // namespace recscope::test
