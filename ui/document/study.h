#pragma once

#include "engine/study/pipeline.h"

#include <QString>

#include <array>

namespace recscope::ui {

struct PinnedRun {
    /// Its colour and marker, which also identify it: no two pinned runs have the same.
    int style = 1;
    Run run;
    /// Empty unless the user has named it.
    QString customName;

    [[nodiscard]] QString name(std::string_view omittedKey = {}) const;

    bool operator==(const PinnedRun&) const = default;
};

/// All that the user has set. It is small, so undo keeps whole copies.
struct Study {
    Protocol protocol;
    Run current;
    std::vector<PinnedRun> pinned;
    /// The style of the pinned run that the headline figures are held against.
    int baseline = 1;
    /// The key of the parameter along which curves are drawn.
    std::string axis;
    std::array<const Metric*, 4> chartMetrics{};

    /// Liu's method against the book's two, and the baseline that any model should beat.
    static Study initial();

    /// Null if there is none.
    [[nodiscard]] const PinnedRun* findPinned(int style) const;
    [[nodiscard]] bool currentIsPinned() const;
    void pinCurrent();

    /// Restores what must always hold: one list length for all runs, an axis that the current run has, and a
    /// baseline among the pinned runs.
    void mend();

    bool operator==(const Study&) const = default;
};

/// The run without the model, the re-ranker and the settings that this data cannot serve.
Run adaptedTo(const Pipeline& pipeline, Run run);

} // namespace recscope::ui
