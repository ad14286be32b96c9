#pragma once

#include "engine/analysis/analysis.h"
#include "engine/data/tags.h"
#include "engine/import/import_options.h"
#include "engine/study/first_runs.h"

#include <set>

namespace recscope {

/// A part of a report that a study may leave out: the opening, an analysis that is not optional, or the
/// close.
struct ReportSection {
    std::string key;
    Text label;
    Text help;
};

/// In the order in which a report has them.
std::vector<ReportSection> reportSections();

enum class Paper { A4, Letter };

/// The sections and paper size of a report.
struct ReportLayout {
    /// What is left out, so that a section which a later release adds is in.
    std::set<std::string, std::less<>> without;
    Paper paper = Paper::A4;

    [[nodiscard]] bool has(std::string_view section) const { return !without.contains(section); }
    [[nodiscard]] bool has(const Analysis& analysis, const Experiment& experiment) const {
        return analysis.applies(experiment) &&
               (analysis.optional ? experiment.reported.contains(analysis.key) : has(analysis.key));
    }

    bool operator==(const ReportLayout&) const = default;
};

/// All that the user has set: data, protocol, experiments and report. It is small, so undo keeps whole
/// copies.
struct Study {
    std::string title;
    std::string notes;
    ImportOptions source;
    /// Of the data when it was last read. Empty if it never was.
    std::string checksum;
    Protocol protocol;
    Tags tags;
    /// Until data is read: the split is whichever suits it.
    bool splitFollowsData = true;
    std::size_t top = 10;
    /// What curves are measured on. Empty until the data is read, for a study of format 1 or 2 that does not
    /// say.
    std::optional<EvaluationSet> tuneOn = EvaluationSet::Validation;
    /// Never empty.
    std::vector<Experiment> experiments;
    /// The one that the window shows.
    std::size_t shown = 0;
    ReportLayout report;
    /// Of the charts that have no style of their own.
    FigureStyle figureLook;

    /// Liu's method against the book's two, and the baseline that any model should beat.
    static Study initial();

    [[nodiscard]] const Experiment& experiment() const { return experiments.at(shown); }
    Experiment& experiment() { return experiments.at(shown); }
    [[nodiscard]] Protocol protocolOf(const Experiment& each) const;
    /// `tuneOn`, but lists from a file can be measured only on the test set.
    [[nodiscard]] EvaluationSet tuningSetOf(const Experiment& each) const;
    [[nodiscard]] EvaluationSet tuningSet() const { return tuningSetOf(experiment()); }
    /// `pipeline` may have another experiment's split.
    [[nodiscard]] AnalysisInput inputFor(const Experiment& each, const Pipeline& pipeline) const;
    [[nodiscard]] FigureStyle figureStyleOf(const Experiment& each, const std::string& chart) const;

    /// Settles what follows the data, and notes its checksum. Returns whether the data is not the one that
    /// the study was last on.
    bool settleOn(const Dataset& dataset, const std::string& dataChecksum);
    /// Drops what this data cannot serve from the filters, the protocol and the splits, and names each loss.
    /// The runs stay, and say for themselves what they lack.
    std::vector<Text> dropWhatDataLacks(const Dataset& dataset);
    void normalize();
    /// Changes the path of each run's file, and of the field tests' files.
    void moveExperimentFiles(const PathChange& place);
    /// Changes the protocol of the experiment that is shown.
    void setProtocol(Protocol changed);
    /// Allowing repeats pins Buy it again as the baseline, and adds the metrics that tell repeats from new
    /// items. Forbidding them takes both away.
    void setRepeats(bool allowed);
    /// If the first pinned runs are untouched: the recent best-sellers are among them where time makes them
    /// differ from the popular ones, and UserCF is not where comparing all pairs of users would take minutes.
    /// A shop with many repeats starts with them allowed.
    void suitFirstRunsTo(const Dataset& dataset, const FirstLook& look);
    /// Allows or forbids repeats, with the baseline that is strongest then.
    void chooseQuestion(bool withRepeats, const FirstLook& look);

    bool operator==(const Study&) const = default;
};

} // namespace recscope
